// An implied region is parsed once, as a model. The parser copies that, and the printer compares
// with it.
#include "interp/rules/implied.h"

#include "asm/parse/parser.h"
#include "asmform/op_parser.h"
#include "interp/bind/binding.h"

enum { DEEPEST_MODEL = 8 };

typedef struct Model {
  const af_region *region;
  const char *fault;
  Arena *arena;
} Model;

static void keep_first_error(void *user, const af_diagnostic *diagnostic) {
  Model *model = user;
  if (diagnostic->severity == AF_ERROR && !model->fault)
    model->fault = string_copy(model->arena, diagnostic->message);
}

// Whether each value is defined before it is used, and no op branches.
static bool is_straight(const af_region *region, bool *is_defined) {
  const af_block *block = region->first_block;
  for (uint32_t i = 0; block && i < block->argument_count; i++)
    is_defined[block->arguments[i]->id] = true;
  for (const af_op *op = block ? block->first_op : NULL; op; op = op->next) {
    for (uint32_t i = 0; i < op->operand_count; i++)
      if (!is_defined[op_operands(op)[i]->id])
        return false;
    for (uint32_t i = 0; i < op->region_count; i++)
      if (!is_straight(op_regions(op)[i], is_defined))
        return false;
    for (uint32_t i = 0; i < op->result_count; i++)
      is_defined[op_results(op)[i]->id] = true;
  }
  return region->block_count <= 1;
}

static void parse_model(af_context *context, String text, Model *model) {
  const char *whole = string_format(context->arena, "\"builtin.module\"() ({%.*s\n}) : () -> ()",
                                    STRING_ARGS(text));
  Diagnostics outer = context->diagnostics;
  diagnostics_init(&context->diagnostics, context->arena,
                   (af_diagnostic_handler){keep_first_error, model});
  context->interpreter->implied_depth++;
  const af_module *module =
      af_parse_module_with(context, (af_source){"an implied region", whole, strlen(whole)},
                           &(af_parse_options){.flags = AF_PARSE_UNVERIFIED});
  context->interpreter->implied_depth--;
  context->diagnostics = outer;
  const af_region *region = module ? op_regions(module->top->first_op)[0] : NULL;
  if (region && is_straight(region, NEW_ARRAY(context->arena, bool, module->value_count)))
    model->region = region;
  else if (!model->fault)
    model->fault = "it must be one block, in which each value is defined before it is used";
}

const af_region *implied_model(af_context *context, String text, const char **fault) {
  Interpreter *interpreter = context->interpreter;
  Model *model = string_map_get(&interpreter->implied_models, text);
  if (!model && interpreter->implied_depth == DEEPEST_MODEL) {
    *fault = "implied regions are nested too deeply";
    return NULL;
  }
  if (!model) {
    model = NEW(context->arena, Model);
    model->arena = context->arena;
    text.data = string_copy(context->arena, text);
    parse_model(context, text, model);
    string_map_set(context->arena, &interpreter->implied_models, text, model);
  }
  *fault = model->fault;
  return model->region;
}

typedef struct Comparison {
  const af_value **twins; // For each value of the model, the one that stands for it.
  ImpliedMatch match;
} Comparison;

static bool pair_values(Comparison c, const af_value *const *model, const af_value *const *values,
                        size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (model[i]->type != values[i]->type)
      return false;
    c.twins[model[i]->id] = values[i];
  }
  return true;
}

static bool same_region(Comparison c, const af_region *model, const af_region *region);

static bool same_slot(Comparison c, const af_op *model, const af_op *op, size_t slot) {
  const af_attribute *a = op_slots(model)[slot], *b = op_slots(op)[slot];
  return a == b || (c.match == MATCH_WITH_DEFAULTS && op->kind->binding && !(a && b) &&
                    (a ? a : b) == op->kind->binding->defaults[slot].value);
}

static bool same_op(Comparison c, const af_op *model, const af_op *op) {
  if (model->kind != op->kind || model->attributes != op->attributes ||
      model->operand_count != op->operand_count || model->result_count != op->result_count ||
      model->region_count != op->region_count || model->slot_count != op->slot_count ||
      op->successor_count)
    return false;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (c.twins[op_operands(model)[i]->id] != op_operands(op)[i])
      return false;
  for (uint32_t i = 0; i < op->slot_count; i++)
    if (!same_slot(c, model, op, i))
      return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!same_region(c, op_regions(model)[i], op_regions(op)[i]))
      return false;
  return pair_values(c, op_results(model), op_results(op), op->result_count);
}

static bool same_region(Comparison c, const af_region *model, const af_region *region) {
  const af_block *from = model->first_block, *block = region->first_block;
  if (model->block_count != region->block_count || !from)
    return model->block_count == region->block_count;
  if (from->argument_count != block->argument_count ||
      !pair_values(c, from->arguments, block->arguments, from->argument_count))
    return false;
  const af_op *a = from->first_op, *b = block->first_op;
  for (; a && b; a = a->next, b = b->next)
    if (!same_op(c, a, b))
      return false;
  return a == b;
}

bool implied_matches(Arena *scratch, const af_region *model, const af_region *region,
                     ImpliedMatch match) {
  Comparison c = {NEW_ARRAY(scratch, const af_value *, model->module->value_count), match};
  return same_region(c, model, region);
}
