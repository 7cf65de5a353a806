// The interpreter as lib/ir and lib/asm see it: each method picks between a hook and the schema.
#include "asm/parse/op_parser.h"
#include "interp/bind/advice.h"
#include "interp/bind/registry.h"
#include "interp/def/defs.h"
#include "interp/op/format.h"
#include "interp/op/properties.h"
#include "interp/rules/rules.h"
#include "interp/verify/checks.h"
#include "interp/verify/dialect_attributes.h"
#include "support/crew.h"

static const Dialect *find_dialect(af_context *context, String name) {
  return (const Dialect *)registry_find_dialect(context, name);
}

static bool run_parser(af_parser *parser, const OpBinding *op, af_op_state *state) {
  if (op->hooks.parse)
    return op->hooks.parse(parser, state);
  if (op->format.missing)
    return report_missing_hook(parser, op);
  if (op->schema->format.syntax == AF_SYNTAX_NONE && !op->format.rule)
    return af_parser_error(parser, af_parser_name_position(parser), "has no custom assembly form");
  return op_run_parser(parser, op, state);
}

// Whether what was read depends on nothing but its text.
static bool was_plain(const af_parser *parser, const OpBinding *op, const af_op_state *state) {
  return op->has_plain_syntax || (parser_implied_only_region(parser, state) && op->format.rule &&
                                  op->format.rule->may_imply_region && !op->parser_infers);
}

static bool parse_op(af_parser *parser, const OpKind *kind, af_op_state *state) {
  const Interpreter *interpreter = parser->context->interpreter;
  size_t uncacheable_reads = interpreter->uncacheable_reads;
  bool succeeded = run_parser(parser, kind->binding, state);
  parser->side_effects += !was_plain(parser, kind->binding, state) || interpreter->tracer ||
                          interpreter->uncacheable_reads != uncacheable_reads;
  return succeeded;
}

static void print_op(af_printer *printer, const af_op *op, const void *plan) {
  const OpBinding *binding = op->kind->binding;
  if (binding->hooks.print)
    binding->hooks.print(printer, op);
  else
    op_run_printer(printer, op, plan);
}

void af_name_value(af_namer *namer, const af_value *value, af_string name) {
  if (value)
    namer->name(namer, value, name);
}

void af_name_value_format(af_namer *namer, const af_value *value, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  namer->formatted.size = 0;
  buffer_format_list(&namer->formatted, format, arguments);
  va_end(arguments);
  af_name_value(namer, value, buffer_string(&namer->formatted));
}

static void *find_or_add(Arena *arena, PointerMap *map, const void *key, size_t size) {
  void *value = pointer_map_get(map, key);
  if (!value) {
    value = arena_allocate_zeroed(arena, 1, size);
    pointer_map_set(arena, map, key, value);
  }
  return value;
}

void *af_namer_note(af_namer *namer, const void *key, size_t size) {
  abandon_attempt(); // All batches share the notes.
  NamerNotes *notes = namer->notes;
  PointerMap *own = find_or_add(notes->arena, &notes->by_kind, namer->kind, sizeof *own);
  return find_or_add(notes->arena, own, key, size);
}

static void name_values(af_context *context, const af_op *op, af_namer *namer) {
  const OpBinding *binding = op->kind->binding;
  if (binding->hooks.name_values) {
    namer->kind = op->kind;
    binding->hooks.name_values(context, op, namer);
    return;
  }
  if (binding->hooks.result_name) {
    af_name_value(namer, af_op_result(op, 0), string_from(binding->hooks.result_name));
    return;
  }
  for (size_t i = 0; binding->names_results && i < binding->schema->result_count; i++) {
    af_range range = af_op_result_range(op, i);
    if (range.count)
      af_name_value(namer, op_results(op)[range.first],
                    string_from(binding->schema->results[i].name));
  }
}

void *af_verifier_allocate(af_context *context, size_t count, size_t item_size) {
  return arena_allocate_zeroed(context->scratch, count, item_size);
}

static bool check_symbol_uses(af_context *context, const af_op *op) {
  ArenaMark mark = arena_mark(context->scratch);
  bool is_valid = op->kind->binding->hooks.verify_symbol_uses(context, op);
  arena_rewind(context->scratch, mark);
  return is_valid;
}

static RegionKind region_kind(const af_op *op, size_t index) {
  af_datum kind = af_op_call_at(op, "getRegionKind", (int64_t)index);
  if (kind.kind != AF_DATUM_INTEGER)
    return REGION_KIND_UNKNOWN;
  return kind.integer == AF_GRAPH_REGION ? REGION_GRAPH : REGION_CONTROL_FLOW;
}

static const af_type *parse_type(af_parser *parser, const Dialect *dialect, String body) {
  return (const af_type *)dialect_parse_body(parser, (const DialectBinding *)dialect, true, body,
                                             NULL);
}

static const af_attribute *parse_attribute(af_parser *parser, const Dialect *dialect, String body,
                                           const af_type *type) {
  return (const af_attribute *)dialect_parse_body(parser, (const DialectBinding *)dialect, false,
                                                  body, type);
}

static void print_type(af_printer *printer, const af_type *type) {
  dialect_print_body(printer, &type->node);
}

static void print_attribute(af_printer *printer, const af_attribute *attribute) {
  dialect_print_body(printer, &attribute->node);
}

static String type_alias(af_context *context, const af_type *type) {
  return def_alias(context, &type->node);
}

static String attribute_alias(af_context *context, const af_attribute *attribute) {
  return def_alias(context, &attribute->node);
}

static String encoding_fault(af_context *context, const af_type *tensor) {
  af_datum arguments[] = {af_datum_attribute(af_type_encoding(tensor)), af_datum_type(tensor)};
  return af_call(context, "getEncodingFault", arguments, COUNT_OF(arguments)).string;
}

const DialectMethods interpreter_methods = {
    .start_worker = registry_start_worker,
    .allows_threads = registry_allows_threads,
    .find_dialect = find_dialect,
    .find_def = def_find_by_mnemonic,
    .list_dialects = registry_list_dialects,
    .schema_at = registry_schema_at,
    .bind_op = op_bind,
    .explain_unknown = explain_unknown_name,
    .parse_op = parse_op,
    .plan_op = op_plan_printer,
    .print_op = print_op,
    .name_values = name_values,
    .set_properties = properties_set,
    .check_inherent = properties_check_inherent,
    .set_inherent = properties_set_inherent,
    .complete_properties = properties_complete,
    .verify_op = checks_before_regions,
    .verify_regions = checks_after_regions,
    .verify_symbol_uses = check_symbol_uses,
    .verify_dialect_attributes = verify_dialect_attributes,
    .region_kind = region_kind,
    .parse_type = parse_type,
    .parse_attribute = parse_attribute,
    .encoding_fault = encoding_fault,
    .print_type = print_type,
    .print_attribute = print_attribute,
    .type_alias = type_alias,
    .attribute_alias = attribute_alias,
    .type_text = af_type_text,
    .attribute_text = af_attribute_text,
};
