// Runs the printer on one op or node at a time, with a limit on what that may expand to.
#include "rewrite/op_text.h"

#include "interp/bind/binding.h"

enum { TEXT_LIMIT = 1 << 26 };

static bool append_within_limit(void *user, const char *data, size_t size) {
  Buffer *text = user;
  buffer_append(text, (String){data, size});
  return text->size < TEXT_LIMIT;
}

void text_printer_init(TextPrinter *t, Arena *arena, af_context *context, const af_module *module) {
  *t = (TextPrinter){.text = {.arena = arena}};
  printer_init(&t->printer, context, (af_writer){append_within_limit, &t->text});
  t->printer.ops = &t->ops;
  t->printer.has_plain_aliases = true;
  size_t count = module ? module->value_count : 0;
  t->ops.names = NEW_ARRAY(t->printer.arena, ValueName, count);
  for (size_t id = 0; id < count; id++)
    t->ops.names[id].kind = NAME_NUMBER;
}

void text_printer_finish(TextPrinter *t) { printer_finish(&t->printer); }

void text_printer_add_alias(TextPrinter *t, const Node *node, String name) {
  af_printer *p = &t->printer;
  pointer_map_set(p->arena, &p->aliases, node, arena_copy(p->arena, &name, sizeof(name)));
  printer_forget_texts(p);
}

static String take_text(TextPrinter *t) {
  String text = printer_flush(&t->printer) ? buffer_string(&t->text) : (String){0};
  t->text = (Buffer){.arena = t->text.arena};
  t->printer.out.size = 0;
  t->printer.failed = false;
  return text;
}

static bool has_forward_operand(const af_op *op) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (op_operands(op)[i]->kind == VALUE_FORWARD)
      return true;
  return false;
}

static bool is_printable(af_context *context, const af_op *op) {
  if (!op_has_trait(op, OP_CUSTOM_PRINTER) || has_forward_operand(op))
    return false;
  return !op->kind->binding->hooks.print || context->methods->verify_op(context, op);
}

String text_of_op(TextPrinter *t, String name, const af_op *op) {
  if (!is_printable(t->printer.context, op) || !print_custom_form(&t->printer, name, op))
    return (String){0};
  return take_text(t);
}

String text_of_generic_op(TextPrinter *t, const af_op *op) {
  af_print_generic_op(&t->printer, op, true);
  return take_text(t);
}

String text_of_node(TextPrinter *t, String prefix, const Node *node, TypeElision elision) {
  print_slice(&t->printer, prefix);
  print_node_definition(&t->printer, node, elision);
  return take_text(t);
}
