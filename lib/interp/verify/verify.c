// The checks that ODS generates, in the order of the generated class: counts, structural traits,
// the constraints that the op states, and then its other traits.
#include "interp/verify/verify.h"

#include "interp/bind/hook_lookup.h"
#include "interp/op/likeness.h"
#include "interp/verify/traits.h"
#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"

typedef enum TraitTime {
  TRAIT_STRUCTURAL, // Before the constraints that ODS states.
  TRAIT_ORDINARY,   // After them.
  TRAIT_WITH_REGIONS,
  TRAIT_TIME_COUNT
} TraitTime;

typedef struct TraitCheck {
  TraitVerifier *verify;
  const af_trait *trait;
} TraitCheck;

// How many operands, results, regions or successors an op may have.
typedef struct Count {
  size_t least;
  bool is_exact;
} Count;

// What is worked out once for each kind of op.
typedef struct OpChecks {
  Count operands, results, regions, successors;
  VECTOR(TraitCheck) traits[TRAIT_TIME_COUNT];
  VECTOR(const af_constraint *) predicates;
} OpChecks;

Truth constraint_on_type(af_context *context, const af_constraint *constraint,
                         const af_type *type) {
  if (!constraint || !constraint->predicate)
    return TRUTH_TRUE;
  return snippet_test_node(context, constraint->predicate, &type->node);
}

Truth constraint_on_attribute(af_context *context, const af_constraint *constraint,
                              const af_attribute *attribute) {
  if (!constraint || !constraint->predicate)
    return TRUTH_TRUE;
  return snippet_test_node(context, constraint->predicate, &attribute->node);
}

static bool violates(af_context *context, const af_constraint *constraint, Subject self) {
  return constraint && constraint->predicate &&
         snippet_test(context, constraint->predicate, self) == TRUTH_FALSE;
}

static Count count_of(const af_part_schema *parts, size_t count) {
  size_t least = 0;
  for (size_t i = 0; i < count; i++)
    least += parts[i].arity == AF_SINGLE;
  return (Count){least, least == count};
}

const OpChecks *ods_plan_checks(af_context *context, const DialectBinding *dialect,
                                const af_op_schema *schema) {
  Arena *arena = context->arena;
  OpChecks *checks = NEW(arena, OpChecks);
  checks->operands = count_of(schema->operands, schema->operand_count);
  checks->results = count_of(schema->results, schema->result_count);
  checks->regions = count_of(schema->regions, schema->region_count);
  checks->successors = count_of(schema->successors, schema->successor_count);
  for (size_t i = 0; i < schema->trait_count; i++) {
    const af_trait *trait = &schema->traits[i];
    if (trait->kind == AF_TRAIT_PREDICATE) {
      VECTOR_PUSH(arena, &checks->predicates, trait->constraint);
      continue;
    }
    const af_trait_hooks *hooks = find_trait_hooks(context, dialect, trait);
    if (!hooks)
      continue;
    TraitVerifier *verifiers[] = {hooks->verify_structure, hooks->verify, hooks->verify_regions};
    for (TraitTime time = TRAIT_STRUCTURAL; time < TRAIT_TIME_COUNT; time++)
      if (verifiers[time])
        VECTOR_PUSH(arena, &checks->traits[time], (TraitCheck){verifiers[time], trait});
  }
  return checks;
}

static bool allows(Count count, size_t actual) {
  return count.is_exact ? actual == count.least : actual >= count.least;
}

// MLIR words the count of regions and that of results alike.
static bool report_count(const af_op *op, Count count, const char *noun) {
  if (count.is_exact && count.least < 2)
    return af_op_error(op, count.least ? "requires one %s" : "requires zero %ss", noun);
  return af_op_error(op, "expected %zu %s%ss", count.least, count.is_exact ? "" : "or more ", noun);
}

static bool report_successor_count(const af_op *op, Count count) {
  return af_op_error(op, "requires %s%zu successor%s but found %u",
                     count.is_exact ? "" : "at least ", count.least,
                     count.is_exact && count.least == 1 ? "" : "s", op->successor_count);
}

static bool report_operand_count(const af_op *op, Count count) {
  if (count.is_exact && count.least < 2)
    return af_op_error(op, "requires %s", count.least ? "a single operand" : "zero operands");
  return af_op_error(op, "expected %zu %soperands, but found %u", count.least,
                     count.is_exact ? "" : "or more ", op->operand_count);
}

static bool verify_counts(const af_op *op, const OpChecks *checks) {
  if (!allows(checks->regions, op->region_count))
    return report_count(op, checks->regions, "region");
  if (!allows(checks->results, op->result_count))
    return report_count(op, checks->results, "result");
  if (!allows(checks->successors, op->successor_count))
    return report_successor_count(op, checks->successors);
  return allows(checks->operands, op->operand_count) || report_operand_count(op, checks->operands);
}

static bool verify_traits(af_context *context, const af_op *op, const OpChecks *checks,
                          TraitTime time) {
  for (size_t i = 0; i < checks->traits[time].count; i++) {
    TraitCheck check = checks->traits[time].items[i];
    ArenaMark mark = arena_mark(context->scratch);
    bool is_valid = check.verify(context, op, check.trait);
    arena_rewind(context->scratch, mark);
    if (!is_valid)
      return false;
  }
  return true;
}

// Native properties come first; then the missing attribute whose name sorts first.
static bool verify_properties(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  const char *missing = NULL;
  for (size_t i = 0; i < schema->property_count; i++) {
    const af_property_schema *property = &schema->properties[i];
    const af_attribute *value = op_slots(op)[i];
    if (property->kind == AF_PROPERTY_NATIVE && value &&
        violates(context, property->constraint,
                 (Subject){.attribute = value, .codec = property->codec, .op = op}))
      return af_op_error(op, "property '%s' failed to satisfy constraint: %s", property->name,
                         property->constraint->summary);
    if (property->kind == AF_PROPERTY_ATTRIBUTE && !value &&
        !(property->flags & (AF_PROPERTY_OPTIONAL | AF_PROPERTY_HAS_DEFAULT)) &&
        (!missing || strcmp(property->name, missing) < 0))
      missing = property->name;
  }
  return !missing || af_op_error(op, "requires attribute '%s'", missing);
}

static bool verify_attributes(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  for (size_t i = 0; i < schema->property_count; i++) {
    const af_property_schema *property = &schema->properties[i];
    const af_attribute *value = op_slots(op)[i];
    if (property->kind != AF_PROPERTY_ATTRIBUTE || !value)
      continue;
    Truth truth = constraint_on_attribute(context, property->constraint, value);
    // A constraint that looks at the rest of the op has no answer for the attribute alone.
    if (truth == TRUTH_FALSE ||
        (truth == TRUTH_UNKNOWN &&
         violates(context, property->constraint, (Subject){.attribute = value, .op = op})))
      return af_op_error(op, "attribute '%s' failed to satisfy constraint: %s", property->name,
                         property->constraint->summary);
  }
  return true;
}

// An op's operands or its results.
typedef struct ValueList {
  const char *noun;
  const af_value *const *values;
  const af_part_schema *parts;
  size_t part_count;
  af_range (*range_of)(const af_op *op, size_t index);
} ValueList;

static bool verify_group_size(const af_op *op, const ValueList *list, const af_part_schema *part,
                              size_t first, size_t count) {
  if (part->arity == AF_OPTIONAL && count > 1)
    return af_op_error(op, "%s group starting at #%zu requires 0 or 1 element, but found %zu",
                       list->noun, first, count);
  if (part->arity != AF_VARIADIC_OF_VARIADIC)
    return true;
  return verify_segment_sizes(op, op_slots(op)[part->segments],
                              op->kind->schema->properties[part->segments].name, part->name, count);
}

static bool verify_values(af_context *context, const af_op *op, ValueList list) {
  size_t index = 0;
  for (size_t i = 0; i < list.part_count; i++) {
    const af_part_schema *part = &list.parts[i];
    af_range range = list.range_of(op, i);
    if (part->arity != AF_SINGLE && !verify_group_size(op, &list, part, index, range.count))
      return false;
    for (size_t j = 0; j < range.count; j++, index++) {
      const af_type *type = list.values[range.first + j]->type;
      if (constraint_on_type(context, part->constraint, type) == TRUTH_FALSE)
        return af_op_error(op, "%s #%zu must be %s, but got '%s'", list.noun, index,
                           part->constraint->summary, af_type_text(context, type));
    }
  }
  return true;
}

// MLIR checks neither of these, and then prints an op with other values than it has.
static bool verify_division(const af_op *op, ValueList list, size_t count) {
  size_t total = 0;
  for (size_t i = 0; i < list.part_count; i++) {
    size_t size = list.range_of(op, i).count;
    if (list.parts[i].arity == AF_SINGLE && size != 1)
      return af_op_error(op, "%s group starting at #%zu requires 1 element, but found %zu",
                         list.noun, total, size);
    total += size;
  }
  return total == count ||
         af_op_error(op, "has %zu %ss, which its variadic groups cannot share equally", count,
                     list.noun);
}

static bool verify_predicates(af_context *context, const af_op *op, const OpChecks *checks) {
  for (size_t i = 0; i < checks->predicates.count; i++)
    if (violates(context, checks->predicates.items[i], (Subject){.op = op}))
      return af_op_error(op, "failed to verify that %s", checks->predicates.items[i]->summary);
  return true;
}

// Only the last declared region or successor can stand for several.
static const af_part_schema *part_at(const af_part_schema *parts, size_t count, size_t index) {
  return &parts[index < count ? index : count - 1];
}

static bool verify_region_constraints(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  for (size_t i = 0; i < op->region_count; i++) {
    const af_part_schema *part = part_at(schema->regions, schema->region_count, i);
    if (!violates(context, part->constraint, (Subject){.region = op_regions(op)[i], .op = op}))
      continue;
    const char *summary = part->constraint->summary;
    if (!*part->name)
      return af_op_error(op, "region #%zu failed to verify constraint: %s", i, summary);
    return af_op_error(op, "region #%zu ('%s') failed to verify constraint: %s", i, part->name,
                       summary);
  }
  return true;
}

// The message counts only constrained successors, and misplaces a quote, as MLIR's does.
static bool verify_successor_constraints(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  for (size_t i = 0, index = 0; i < op->successor_count; i++) {
    const af_part_schema *part = part_at(schema->successors, schema->successor_count, i);
    if (violates(context, part->constraint, (Subject){.successor = op_successors(op)[i], .op = op}))
      return af_op_error(op, "successor #%zu ('%s)' failed to verify constraint: %s", index,
                         part->name, part->constraint->summary);
    index += part->constraint && part->constraint->predicate;
  }
  return true;
}

static bool verify_types_and_attributes(af_context *context, const af_op *op,
                                        const OpChecks *checks) {
  const af_op_schema *schema = op->kind->schema;
  ValueList operands = {"operand", op_operands(op), schema->operands, schema->operand_count,
                        af_op_operand_range};
  ValueList results = {"result", op_results(op), schema->results, schema->result_count,
                       af_op_result_range};
  return verify_properties(context, op) && verify_attributes(context, op) &&
         verify_values(context, op, operands) && verify_values(context, op, results) &&
         verify_division(op, operands, op->operand_count) &&
         verify_division(op, results, op->result_count) && verify_predicates(context, op, checks);
}

static bool verify_unless_alike(af_context *context, const af_op *op, const OpChecks *checks) {
  Interpreter *interpreter = context->interpreter;
  Likeness likeness;
  bool has_likeness = likeness_of(op, 0, &likeness);
  if (has_likeness && likeness_find(&interpreter->accepted, &likeness))
    return true;
  size_t uncacheable_reads = interpreter->uncacheable_reads;
  if (!verify_types_and_attributes(context, op, checks))
    return false;
  if (has_likeness && interpreter->uncacheable_reads == uncacheable_reads)
    likeness_add(context->arena, &interpreter->accepted, &likeness, 0);
  return true;
}

bool ods_verify_constraints(af_context *context, const af_op *op) {
  const OpChecks *checks = op->kind->binding->checks;
  return verify_counts(op, checks) && verify_traits(context, op, checks, TRAIT_STRUCTURAL) &&
         verify_unless_alike(context, op, checks) && verify_region_constraints(context, op) &&
         verify_successor_constraints(context, op);
}

bool ods_verify_traits(af_context *context, const af_op *op) {
  return verify_traits(context, op, op->kind->binding->checks, TRAIT_ORDINARY);
}

// A hand-written parser can give such an attribute one of the wrong class, which is dropped. Text
// without it would be read with the default.
bool ods_verify_defaults(const af_op *op) {
  const OpBinding *binding = op->kind->binding;
  for (size_t i = 0; binding->has_defaults && i < op->slot_count; i++) {
    const af_property_schema *property = &binding->schema->properties[i];
    if (!op_slots(op)[i] && binding->defaults[i].value && property->kind == AF_PROPERTY_ATTRIBUTE &&
        !(property->flags & AF_PROPERTY_OPTIONAL))
      return af_op_error(op, "attribute '%s' failed to satisfy constraint: %s", property->name,
                         property->constraint ? property->constraint->summary
                                              : property->codec->cpp_name);
  }
  return true;
}

bool ods_verify_regions(af_context *context, const af_op *op) {
  return verify_traits(context, op, op->kind->binding->checks, TRAIT_WITH_REGIONS);
}

bool ods_verifies_regions(const OpChecks *checks) {
  return checks->traits[TRAIT_WITH_REGIONS].count;
}

static Truth test_parameter(af_context *context, const af_parameter_schema *parameter,
                            const af_attribute *value) {
  if (!value || !parameter->constraint)
    return TRUTH_TRUE;
  if (parameter->codec->kind == AF_CODEC_TYPE && attribute_kind(value) == AF_ATTRIBUTE_TYPE)
    return constraint_on_type(context, parameter->constraint, af_attribute_held_type(value));
  if (parameter->codec->kind == AF_CODEC_ATTRIBUTE)
    return constraint_on_attribute(context, parameter->constraint, value);
  return snippet_test(
      context, parameter->constraint->predicate,
      (Subject){.attribute = value, .codec = parameter->codec, .is_parameter = true});
}

bool ods_verify_parameters(af_context *context, const DefKind *kind,
                           const af_attribute *const *parameters, Complaint *complaint) {
  for (size_t i = 0; i < kind->schema->parameter_count; i++) {
    const af_parameter_schema *parameter = &kind->schema->parameters[i];
    if (test_parameter(context, parameter, parameters[i]) == TRUTH_FALSE) {
      buffer_format(complaint, "failed to verify '%s': %s", parameter->name,
                    parameter->constraint->summary);
      return false;
    }
  }
  return true;
}
