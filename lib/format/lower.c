// Lowers ops, attributes and types, and gathers them into dialects.
#include "format/lowering.h"
#include "ods/effects.h"

#include <stdlib.h>

Lowering *lowering_create(Arena *arena, Ods *ods) {
  Lowering *lowering = NEW(ods->arena, Lowering);
  lowering->arena = arena;
  lowering->ods = ods;
  lowering->snippets = snippet_compiler_create(arena, ods->arena, ods->records);
  for (size_t i = 0; i < ods->dialects.count; i++)
    pointer_map_set(ods->arena, &lowering->dialects, ods->dialects.items[i],
                    NEW(ods->arena, DialectLowering));
  return lowering;
}

const char *lower_text(Lowering *lowering, const char *text) {
  if (!text)
    return NULL;
  String key = string_from(text);
  const char *copy = string_map_get(&lowering->texts, key);
  if (!copy) {
    copy = string_copy(lowering->arena, key);
    string_map_set(lowering->ods->arena, &lowering->texts, (String){copy, key.size}, copy);
  }
  return copy;
}

const af_snippet *lower_snippet(Lowering *lowering, const Record *scope, String code) {
  return snippet_compile(lowering->snippets, code, scope);
}

static const af_snippet *lower_code(Lowering *lowering, const char *code) {
  return code ? lower_snippet(lowering, lowering->scope, string_from(code)) : NULL;
}

void lowering_enter(Lowering *lowering, const Record *record, const OdsDialect *dialect) {
  lowering->scope = record;
  lowering->dialect = pointer_map_get(&lowering->dialects, dialect);
}

void lowering_add_def(Lowering *lowering, const Record *record, LoweredDef def) {
  Arena *arena = lowering->ods->arena;
  def.record = record;
  VECTOR_PUSH(arena, &lowering->defs, arena_copy(arena, &def, sizeof def));
  pointer_map_set(arena, &lowering->defs_by_record, record, VECTOR_LAST(&lowering->defs));
}

const LoweredDef *lowered_def_named(Lowering *lowering, String cpp_name, const Record *scope) {
  const Record *record = snippet_find_class(lowering->snippets, cpp_name, scope);
  return record ? pointer_map_get(&lowering->defs_by_record, record) : NULL;
}

static af_syntax syntax_of(const TdValue *format, bool has_custom_format) {
  if (format)
    return AF_SYNTAX_DECLARATIVE;
  return has_custom_format ? AF_SYNTAX_HAND_WRITTEN : AF_SYNTAX_NONE;
}

static const af_part_schema *lower_parts(Lowering *lowering, const OdsPart *parts, size_t count) {
  if (!count)
    return NULL;
  af_part_schema *schemas = NEW_ARRAY(lowering->arena, af_part_schema, count);
  for (size_t i = 0; i < count; i++) {
    const char *cpp_type = parts[i].constraint->cpp_type;
    schemas[i] = (af_part_schema){
        .name = lower_text(lowering, parts[i].name),
        .arity = parts[i].arity,
        .segments = (uint32_t)parts[i].segments,
        .constraint = lower_constraint(lowering, parts[i].constraint->record),
        .type_class = *cpp_type ? lower_class(lowering, string_from(cpp_type)) : NULL,
    };
  }
  return schemas;
}

static const af_snippet *lower_default(Lowering *lowering, const OdsProperty *property) {
  if (property->is_native || !property->default_value)
    return lower_code(lowering, property->default_value);
  return snippet_compile_default(lowering->snippets,
                                 record_string(property->constraint->record, "constBuilderCall"),
                                 string_from(property->default_value), lowering->scope);
}

static af_property_schema lower_property(Lowering *lowering, const OdsProperty *property) {
  return (af_property_schema){
      .name = lower_text(lowering, property->name),
      .kind = property->is_native ? AF_PROPERTY_NATIVE : AF_PROPERTY_ATTRIBUTE,
      .flags = (property->is_optional ? AF_PROPERTY_OPTIONAL : 0) |
               (property->default_value ? AF_PROPERTY_HAS_DEFAULT : 0) |
               (property->is_unit ? AF_PROPERTY_UNIT : 0) |
               (property->is_symbol_name ? AF_PROPERTY_SYMBOL_NAME : 0),
      .codec = lower_property_codec(lowering, property),
      .constraint = lower_constraint(lowering, property->constraint->record),
      .default_value = lower_default(lowering, property),
      .value_type =
          property->value_type ? lower_code(lowering, property->value_type->builder_call) : NULL,
  };
}

static void lower_properties(Lowering *lowering, const OdsOp *op, af_op_schema *schema) {
  size_t count = op->property_count + op->has_operand_segments + op->has_result_segments;
  if (!count)
    return;
  af_property_schema *next = NEW_ARRAY(lowering->arena, af_property_schema, count);
  schema->properties = next;
  schema->property_count = count;
  for (size_t i = 0; i < op->property_count; i++)
    *next++ = lower_property(lowering, &op->properties[i]);
  if (op->has_operand_segments)
    *next++ =
        (af_property_schema){.name = "operandSegmentSizes", .kind = AF_PROPERTY_OPERAND_SEGMENTS};
  if (op->has_result_segments)
    *next = (af_property_schema){.name = "resultSegmentSizes", .kind = AF_PROPERTY_RESULT_SEGMENTS};
}

static const af_type_rule *lower_inference(Lowering *lowering, const OdsOp *op) {
  if (!op->inference_count)
    return NULL;
  af_type_rule *rules = NEW_ARRAY(lowering->arena, af_type_rule, op->inference_count);
  for (size_t i = 0; i < op->inference_count; i++) {
    const OdsInference *inference = &op->inference[i];
    rules[i] =
        (af_type_rule){AF_HOLDER_RESULT, (uint32_t)inference->result, inference->source.kind,
                       (uint32_t)inference->source.index, lower_code(lowering, inference->code)};
  }
  return rules;
}

// One native property makes the op's attributes properties too.
static bool avoids_properties(const OdsOp *op) {
  for (size_t i = 0; i < op->property_count; i++)
    if (op->properties[i].is_native)
      return false;
  return op->dialect->avoids_properties;
}

static uint32_t format_flags(const OdsOp *op) {
  if (!op->format)
    return 0;
  return (op->dialect->is_strict ? AF_OP_STRICT : 0) |
         (mlir_has(op->dialect->mlir_version, MLIR_KEYED_PROPERTIES) ? AF_OP_KEYED_PROPERTIES : 0);
}

af_op_schema *lower_op(Lowering *lowering, const OdsOp *op) {
  lowering_enter(lowering, op->record, op->dialect);
  af_op_schema *schema = NEW(lowering->arena, af_op_schema);
  *schema = (af_op_schema){
      .name = lower_text(lowering, op->name),
      .def_name = lower_text(lowering, record_name(op->record).data),
      .cpp_name = lower_text(lowering, op_cpp_name(lowering->ods->arena, op)),
      .summary = lower_text(lowering, op->summary),
      .default_dialect = lower_text(lowering, op->default_dialect),
      .flags = (op->has_verifier ? AF_OP_HAS_VERIFIER : 0) |
               (op->has_region_verifier ? AF_OP_HAS_REGION_VERIFIER : 0) |
               (avoids_properties(op) ? AF_OP_NO_PROPERTIES : 0) | format_flags(op) |
               ods_op_effects(op),
      .operand_count = op->operand_count,
      .result_count = op->result_count,
      .region_count = op->region_count,
      .successor_count = op->successor_count,
      .format.syntax = syntax_of(op->format, op->has_custom_format),
      .inference_count = op->inference_count,
  };
  schema->operands = lower_parts(lowering, op->operands, op->operand_count);
  schema->results = lower_parts(lowering, op->results, op->result_count);
  schema->regions = lower_parts(lowering, op->regions, op->region_count);
  schema->successors = lower_parts(lowering, op->successors, op->successor_count);
  lower_properties(lowering, op, schema);
  schema->traits = lower_traits(lowering, op->traits, &schema->trait_count);
  schema->methods = lower_methods(lowering, op->traits, &op->methods, &schema->method_count);
  schema->inference = lower_inference(lowering, op);
  VECTOR_PUSH(lowering->ods->arena, &lowering->dialect->ops, schema);
  VECTOR_PUSH(lowering->ods->arena, &lowering->ops, (LoweredOp){op, schema});
  return schema;
}

// OptionalParameter's default is `T()`.
static bool defaults_to_empty(const OdsParameter *parameter) {
  String type = string_trim(record_string(parameter->record, "cppStorageType"));
  return strncmp(parameter->default_value, type.data, type.size) == 0 &&
         string_is(string_trim(string_from(parameter->default_value + type.size)), "()");
}

static af_parameter_schema lower_parameter(Lowering *lowering, const OdsParameter *parameter) {
  bool has_default = parameter->default_value && !defaults_to_empty(parameter);
  return (af_parameter_schema){
      .name = lower_text(lowering, parameter->name),
      .flags = (parameter->default_value ? AF_PARAMETER_OPTIONAL : 0) |
               (parameter->is_self_type ? AF_PARAMETER_SELF_TYPE : 0),
      .codec = lower_parameter_codec(lowering, parameter),
      .constraint = parameter->constraint ? lower_constraint(lowering, parameter->record) : NULL,
      .default_value = has_default ? lower_code(lowering, parameter->default_value) : NULL,
  };
}

af_def_schema *lower_def(Lowering *lowering, const OdsDef *def) {
  lowering_enter(lowering, def->record, def->dialect);
  af_parameter_schema *parameters =
      NEW_ARRAY(lowering->arena, af_parameter_schema, def->parameter_count);
  for (size_t i = 0; i < def->parameter_count; i++)
    parameters[i] = lower_parameter(lowering, &def->parameters[i]);
  af_def_schema *schema = NEW(lowering->arena, af_def_schema);
  *schema = (af_def_schema){
      .class_name = lower_text(lowering, def->class_name),
      .full_name = lower_text(lowering, def->full_name),
      .mnemonic = lower_text(lowering, def->mnemonic),
      .def_name = lower_text(lowering, record_name(def->record).data),
      .summary = lower_text(lowering, def->summary),
      .flags =
          (def->has_verifier ? AF_DEF_HAS_VERIFIER : 0) |
          (record_bit(def->record, "genMnemonicAlias") ? AF_DEF_MNEMONIC_ALIAS : 0) |
          (mlir_has(def->dialect->mlir_version, MLIR_SINGLE_SPACE) ? AF_DEF_NO_LEADING_SPACE : 0),
      .parameters = def->parameter_count ? parameters : NULL,
      .parameter_count = def->parameter_count,
      .format.syntax = syntax_of(def->format, def->has_custom_format),
  };
  schema->traits = lower_traits(lowering, def->traits, &schema->trait_count);
  CppMethods declared = ods_read_methods(lowering->ods->arena, def->record, def->traits);
  schema->methods = lower_methods(lowering, def->traits, &declared, &schema->method_count);
  lowering_add_def(lowering, def->record,
                   (LoweredDef){NULL, def->dialect, def->class_name, def->is_type, schema});
  if (def->is_type)
    VECTOR_PUSH(lowering->ods->arena, &lowering->dialect->types, schema);
  else
    VECTOR_PUSH(lowering->ods->arena, &lowering->dialect->attributes, schema);
  return schema;
}

// Two defs may give one name. The order must not then depend on qsort().
static int compare_ops(const void *left, const void *right) {
  const af_op_schema *a = left, *b = right;
  int order = strcmp(a->name, b->name);
  return order ? order : strcmp(a->def_name, b->def_name);
}

static const af_op_schema *gather_ops(Arena *arena, af_op_schema *const *ops, size_t count) {
  if (!count)
    return NULL;
  af_op_schema *array = NEW_ARRAY(arena, af_op_schema, count);
  for (size_t i = 0; i < count; i++)
    array[i] = *ops[i];
  qsort(array, count, sizeof *array, compare_ops);
  return array;
}

static const af_def_schema *gather_defs(Arena *arena, af_def_schema *const *defs, size_t count) {
  af_def_schema *array = count ? NEW_ARRAY(arena, af_def_schema, count) : NULL;
  for (size_t i = 0; i < count; i++)
    array[i] = *defs[i];
  return array;
}

const af_dialect_schema *lowering_finish(Lowering *lowering, size_t *count) {
  Arena *arena = lowering->arena;
  *count = lowering->ods->dialects.count;
  af_dialect_schema *schemas = NEW_ARRAY(arena, af_dialect_schema, *count);
  for (size_t i = 0; i < *count; i++) {
    const OdsDialect *dialect = lowering->ods->dialects.items[i];
    const DialectLowering *lowered = pointer_map_get(&lowering->dialects, dialect);
    schemas[i] = (af_dialect_schema){
        .abi_version = AF_ABI_NUMBER,
        .flags = (dialect->default_attribute_syntax ? AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX : 0) |
                 (dialect->default_type_syntax ? AF_DIALECT_DEFAULT_TYPE_SYNTAX : 0) |
                 (dialect->own_attribute_syntax ? AF_DIALECT_OWN_ATTRIBUTE_SYNTAX : 0) |
                 (dialect->own_type_syntax ? AF_DIALECT_OWN_TYPE_SYNTAX : 0),
        .name = lower_text(lowering, dialect->name),
        .summary = lower_text(lowering, dialect->summary),
        .ops = gather_ops(arena, lowered->ops.items, lowered->ops.count),
        .op_count = lowered->ops.count,
        .attributes = gather_defs(arena, lowered->attributes.items, lowered->attributes.count),
        .attribute_count = lowered->attributes.count,
        .types = gather_defs(arena, lowered->types.items, lowered->types.count),
        .type_count = lowered->types.count,
    };
  }
  return schemas;
}
