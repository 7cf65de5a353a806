// Runs the parser, and the printer, on one op, type or attribute.
#include "rewrite/phrase/specimen.h"

#include "asm/parse/op_parser.h"
#include "rewrite/op_text.h"

#include <stdlib.h>

bool specimen_has_fills(const Specimen *specimen) {
  for (size_t i = 0; i < specimen->stretches.count; i++)
    if (!specimen->stretches.items[i].piece)
      return true;
  return false;
}

bool specimen_is_made_up(const Specimen *specimen) {
  if (specimen_has_fills(specimen))
    return true;
  for (size_t i = 0; i < specimen->stretches.count; i++)
    if (specimen->stretches.items[i].piece->kind == PIECE_UNKNOWN)
      return true;
  return false;
}

// The number in a name such as `^bb3`.
static uint32_t name_number(String name) {
  return (uint32_t)strtoul(name.data + strcspn(name.data, "0123456789"), NULL, 10);
}

static void on_event(Observer *observer, ParseEvent event) {
  Reading *reading = (Reading *)observer;
  named_ir_observe(&reading->ir, event);
  if (event.kind == PARSED_ALIAS && event.entity)
    VECTOR_PUSH(reading->ir.arena, &reading->aliases, event);
  if (event.kind == PARSED_BLOCK && !event.is_definition && event.entity)
    ((af_block *)event.entity)->position = name_number(event.text);
}

static void on_expectation(Observer *observer, const af_parser *parser, Expectation what,
                           const char *spelling) {
  (void)parser;
  Reading *reading = (Reading *)observer;
  Arena *arena = reading->ir.arena;
  Expected expected = {what, spelling ? string_copy(arena, string_from(spelling)) : NULL};
  VECTOR_PUSH(arena, &reading->expected, expected);
  reading->wants_more = true;
}

// MLIR puts an error about a missing token at the end of the token before.
static void on_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Reading *reading = user;
  if (diagnostic->severity != AF_ERROR || reading->error)
    return;
  reading->error = string_copy(reading->ir.arena, diagnostic->message);
  const Span *span = &diagnostic->span;
  reading->wants_more |= span->source && span->begin + 1 >= span->source->end;
}

static void define_operands(NamedIr *ir) {
  af_block *block = block_create(ir->module);
  for (size_t i = 0; i < ir->values.count; i++) {
    Name name = *ir->values.items[i];
    ForwardValue *forward = (ForwardValue *)name.value;
    if (name.value->kind != VALUE_FORWARD || forward->definition)
      continue;
    name.value = block_add_argument(block, name.value->type, (LazyLocation){0});
    forward_value_define(forward, name.value);
    named_ir_add(ir, name.value, name);
  }
}

static bool parse_op(af_parser *p, NamedIr *ir) {
  OpParser ops = {.module = ir->module, .default_dialect = AF_STRING("builtin")};
  Scope scope;
  p->ops = &ops;
  scope_enter(p, &scope, true);
  bool succeeded = parse_operation(p, ir->module->top);
  p->ops = NULL;
  if (!succeeded)
    return false;
  ir->op = ir->module->top->last_op;
  define_operands(ir);
  return true;
}

void specimen_parse(Arena *arena, const Side *side, Subject subject, String text, Reading *result) {
  af_context *context = side->context;
  *result = (Reading){{.on_event = on_event, .expect = on_expectation}, .ir = {.arena = arena}};
  NamedIr *ir = &result->ir;
  ir->module = module_create(context);
  ir->module->source =
      source_create(ir->module->arena, (af_source){"<specimen>", text.data, text.size});
  af_diagnostic_handler handler = context->diagnostics.handler;
  context->diagnostics.handler = (af_diagnostic_handler){on_diagnostic, result};
  af_parser p;
  parser_init(&p, context, ir->module->source);
  p.type_aliases = side->type_aliases;
  p.attribute_aliases = side->attribute_aliases;
  p.observer = &result->observer;
  if (subject != SUBJECT_OP)
    ir->node = subject == SUBJECT_TYPE ? (const Node *)af_parse_type(&p)
                                       : (const Node *)af_parse_attribute(&p, NULL);
  bool succeeded = subject == SUBJECT_OP ? parse_op(&p, ir) : ir->node != NULL;
  result->is_complete = succeeded && p.token.kind == AF_TOKEN_END;
  if (succeeded && !result->is_complete)
    result->error = string_format(arena, "it ends before '%.*s'", STRING_ARGS(token_text(p.token)));
  parser_finish(&p);
  context->diagnostics.handler = handler;
}

String specimen_print(Arena *arena, const Side *side, const NamedIr *ir, bool is_generic,
                      const ParseEvent *aliases, size_t alias_count) {
  TextPrinter t;
  text_printer_init(&t, arena, side->context, ir->module);
  named_ir_name_values(ir, &t);
  for (size_t i = 0; i < alias_count; i++)
    if (aliases[i].entity)
      text_printer_add_alias(&t, aliases[i].entity, aliases[i].text);
  String text = !ir->op      ? text_of_node(&t, AF_STRING(""), ir->node, ELIDE_ALWAYS)
                : is_generic ? text_of_generic_op(&t, ir->op)
                             : text_of_op(&t, ir->op->kind->name, ir->op);
  text_printer_finish(&t);
  return text;
}
