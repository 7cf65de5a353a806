// Type resolution: where the parser gets each type that an op's format does not write.
//
// This follows mlir-tblgen to the letter. A source must be written in the format under its own
// name, so rules never chain. Of two traits that speak of one variable, the later wins. Rules are
// kept by name, so all unnamed operands and results share one.
#include "format/op_parser.h"

// Returns the variable of this name if the parser reads its type, else NULL.
static const FormatVariable *find_source(const OpFormatParser *p, String name) {
  const FormatVariable *variable = format_find_variable(&p->core, name);
  if (!variable || variable->kind != AF_STEP_PROPERTY)
    return variable && variable->type_binding.data ? variable : NULL;
  bool is_attribute = !op_format_property(p->op, variable)->is_native;
  return is_attribute && variable->binding.data ? variable : NULL;
}

static void offer_source(OpFormatParser *p, String target, const FormatVariable *source,
                         String code) {
  FormatTypeRule *rule = NEW(p->core.arena, FormatTypeRule);
  *rule = (FormatTypeRule){.source = source, .code = code};
  string_map_set(p->core.arena, &p->type_sources, target, rule);
}

static void apply_all_types_match(OpFormatParser *p, const TdValue *names) {
  const FormatVariable *source = NULL;
  for (size_t i = td_count(names); i > 0 && !source; i--)
    source = find_source(p, td_string(td_item(names, i - 1)));
  for (size_t i = 0; source && i < td_count(names); i++)
    offer_source(p, td_string(td_item(names, i)), source, (String){0});
}

static const FormatVariable *first_with_type(const FormatParts *parts) {
  for (size_t i = 0; i < parts->count; i++)
    if (parts->variables[i].type_binding.data)
      return &parts->variables[i];
  return NULL;
}

static void offer_to_all(OpFormatParser *p, const FormatParts *parts,
                         const FormatVariable *source) {
  for (size_t i = 0; source && i < parts->count; i++)
    offer_source(p, parts->variables[i].name, source, (String){0});
}

static const char element_types[] =
    "::llvm::SmallVector<::mlir::Type>(::llvm::cast<::mlir::ShapedType>($_self).getNumElements(), "
    "::llvm::cast<::mlir::ShapedType>($_self).getElementType())";

static void apply_trait(OpFormatParser *p, const Record *trait) {
  if (record_is_a(trait, "AllTypesMatch")) {
    apply_all_types_match(p, record_field(trait, "values"));
  } else if (string_is(record_name(trait), "SameTypeOperands")) {
    offer_to_all(p, &p->operands, first_with_type(&p->operands));
  } else if (string_is(record_name(trait), "SameOperandsAndResultType")) {
    const FormatVariable *source = first_with_type(&p->operands);
    source = source ? source : first_with_type(&p->results);
    offer_to_all(p, &p->operands, source);
    offer_to_all(p, &p->results, source);
  } else if (record_is_a(trait, "TypesMatchWith")) {
    const FormatVariable *source = find_source(p, record_string(trait, "lhs"));
    if (source)
      offer_source(p, record_string(trait, "rhs"), source, record_string(trait, "transformer"));
  } else if (record_is_a(trait, "ShapedTypeMatchesElementCountAndTypes")) {
    const FormatVariable *source = find_source(p, record_string(trait, "shaped"));
    if (source)
      offer_source(p, record_string(trait, "elements"), source, string_from(element_types));
  }
}

// Only an inferReturnTypes() written by hand counts, not the one that ODS generates.
static bool has_own_inference(const OdsOp *op) {
  for (size_t i = 0; i < op->traits.count && !op->inference_count; i++) {
    const Record *trait = op->traits.items[i].record;
    if (string_is(record_string(trait, "cppInterfaceName"), "InferTypeOpInterface") &&
        string_is(record_string(trait, "cppNamespace"), "::mlir"))
      return true;
  }
  return false;
}

static bool report_unresolved(FormatParser *p, const FormatParts *parts, size_t index) {
  const FormatVariable *variable = &parts->variables[index];
  const char *name = variable->name.data;
  format_error(p, variable->binding.data ? variable->binding : format_end(p),
               "type of %s #%zu, named '%s', is not buildable and a buildable type cannot be "
               "inferred",
               parts->noun, index, name);
  format_note(p, NOWHERE,
              "suggest adding a type constraint to the operation or adding a 'type(%s)' directive "
              "to the custom assembly format",
              *name ? string_format(p->arena, "$%s", name)
                    : string_format(p->arena, "%ss", parts->noun));
  return false;
}

bool op_format_find_type_rule(const OpFormatParser *p, const FormatParts *parts, size_t index,
                              bool knows_count, FormatTypeRule *rule) {
  const FormatVariable *target = &parts->variables[index];
  const FormatTypeRule *offered = string_map_get(&p->type_sources, target->name);
  const char *builder = parts->declared[index].constraint->builder_call;
  if (!offered && (!builder || (target->is_optional && !knows_count)))
    return false;
  *rule = offered ? *offered : (FormatTypeRule){.code = string_from(builder)};
  rule->target = target;
  return true;
}

static bool resolve(OpFormatParser *p, const FormatParts *parts, size_t index, bool knows_count) {
  if (parts->type_binding.data || parts->variables[index].type_binding.data)
    return true;
  FormatTypeRule rule;
  if (!op_format_find_type_rule(p, parts, index, knows_count, &rule))
    return report_unresolved(&p->core, parts, index);
  VECTOR_PUSH(p->core.arena, &p->checked->type_rules, rule);
  return true;
}

void op_format_apply_traits(OpFormatParser *p) {
  for (size_t i = 0; i < p->op->traits.count; i++)
    apply_trait(p, p->op->traits.items[i].record);
}

bool op_format_resolve_results(OpFormatParser *p) {
  op_format_apply_traits(p);
  const FormatParts *results = &p->results;
  bool writes_none = results->count && !results->type_binding.data && !first_with_type(results);
  p->checked->infers_results = writes_none && has_own_inference(p->op);
  for (size_t i = 0; i < results->count && !p->checked->infers_results; i++)
    if (!resolve(p, results, i, false))
      return false;
  return true;
}

bool op_format_resolve_operand(OpFormatParser *p, size_t index) {
  return resolve(p, &p->operands, index, !p->operands.binding.data);
}
