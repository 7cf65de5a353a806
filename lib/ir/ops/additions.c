// Adding a discardable attribute to an op, now or later.
#include "ir/ops/additions.h"

#include "ir/ops/module_view.h"

static bool add_now(af_context *context, Addition addition) {
  const af_op *op = addition.op;
  if (op_attribute(op, af_attribute_string(addition.entry.name)))
    return false;
  size_t count;
  const af_named_attribute *old = af_attribute_entries(op->attributes, &count);
  ArenaMark mark = arena_mark(context->scratch);
  af_named_attribute *entries = NEW_ARRAY(context->scratch, af_named_attribute, count + 1);
  for (size_t i = 0; i < count; i++)
    entries[i] = old[i];
  entries[count] = addition.entry;
  const af_attribute *dictionary = af_make_dictionary(context, NULL, entries, count + 1);
  arena_rewind(context->scratch, mark);
  if (dictionary)
    op_set_attributes((af_op *)op, dictionary);
  return dictionary != NULL;
}

bool af_op_add_discardable_attribute(const af_op *op, const char *name, const af_attribute *value) {
  if (!op || !value || af_op_attribute(op, name))
    return false;
  af_context *context = af_op_context(op);
  CONTEXT_PROTECT(context, bool, af_op_add_discardable_attribute(op, name, value));
  af_module *header = module_header(op_module(op));
  Addition addition = {op, {af_make_string(context, string_from(name)), value}};
  if (!header->holds_additions)
    return add_now(context, addition);
  VECTOR_PUSH(header->arena, &header->additions, addition);
  return true;
}

void module_apply_additions(af_module *module) {
  for (size_t i = 0; i < module->additions.count; i++)
    add_now(module->context, module->additions.items[i]);
  module->additions.count = 0;
}
