// The checks that ODS generates from what an op or def declares.
#include "interp/verify/verify.h"

#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"

// How many operands, results, regions or successors an op may have.
typedef struct Count {
  size_t least;
  bool is_exact;
} Count;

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

bool verify_counts(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  const af_op_schema *schema = op->kind->schema;
  Count regions = count_of(schema->regions, schema->region_count),
        results = count_of(schema->results, schema->result_count),
        successors = count_of(schema->successors, schema->successor_count),
        operands = count_of(schema->operands, schema->operand_count);
  if (!allows(regions, op->region_count))
    return report_count(op, regions, "region");
  if (!allows(results, op->result_count))
    return report_count(op, results, "result");
  if (!allows(successors, op->successor_count))
    return report_successor_count(op, successors);
  return allows(operands, op->operand_count) || report_operand_count(op, operands);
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

bool verify_predicate(af_context *context, const af_op *op, const af_trait *trait) {
  return !violates(context, trait->constraint, (Subject){.op = op}) ||
         af_op_error(op, "failed to verify that %s", trait->constraint->summary);
}

// Only the last declared region or successor can stand for several.
static const af_part_schema *part_at(const af_part_schema *parts, size_t count, size_t index) {
  return &parts[index < count ? index : count - 1];
}

bool verify_region_constraints(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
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
bool verify_successor_constraints(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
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

bool verify_types_and_attributes(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  const af_op_schema *schema = op->kind->schema;
  ValueList operands = {"operand", op_operands(op), schema->operands, schema->operand_count,
                        af_op_operand_range};
  ValueList results = {"result", op_results(op), schema->results, schema->result_count,
                       af_op_result_range};
  return verify_properties(context, op) && verify_attributes(context, op) &&
         verify_values(context, op, operands) && verify_values(context, op, results) &&
         verify_division(op, operands, op->operand_count) &&
         verify_division(op, results, op->result_count);
}

// A hand-written parser can give such an attribute one of the wrong class, which is dropped. Text
// without it would be read with the default.
bool verify_defaults(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  const OpBinding *binding = op->kind->binding;
  for (size_t i = 0; i < op->slot_count; i++) {
    const af_property_schema *property = &binding->schema->properties[i];
    if (!op_slots(op)[i] && binding->defaults[i].value && property->kind == AF_PROPERTY_ATTRIBUTE &&
        !(property->flags & AF_PROPERTY_OPTIONAL))
      return af_op_error(op, "attribute '%s' failed to satisfy constraint: %s", property->name,
                         property->constraint ? property->constraint->summary
                                              : property->codec->cpp_name);
  }
  return true;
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
