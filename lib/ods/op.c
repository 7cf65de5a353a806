// Reads an `Op` record.
#include "ods/reader.h"

// The dags other than `arguments`, each of which lists one kind of part.
typedef struct PartList {
  const char *field, *directive;
  const char *noun;
  const char *missing; // What an entry that is no def lacks.
  const char *constraint_class;
  const char *variadic_class; // NULL if the type constraint tells the arity.
} PartList;

static const PartList result_list = {"results", "outs", "result", "type", "TypeConstraint", NULL};
static const PartList region_list = {"regions", "region",     "region",
                                     "kind",    "Constraint", "VariadicRegion"};
static const PartList successor_list = {"successors", "successor",  "successor",
                                        "kind",       "Constraint", "VariadicSuccessor"};

// Looks through `Arg<...>` and `Res<...>`.
static const Record *entry_constraint(const TdValue *dag, size_t index) {
  const Record *record = td_def(td_item(dag, index));
  return record_is_a(record, "OpVariable") ? record_def(record, "constraint") : record;
}

static af_arity type_arity(const Record *constraint) {
  if (record_is_a(constraint, "VariadicOfVariadic"))
    return AF_VARIADIC_OF_VARIADIC;
  if (record_is_a(constraint, "Variadic"))
    return AF_VARIADIC;
  return record_is_a(constraint, "Optional") ? AF_OPTIONAL : AF_SINGLE;
}

static OdsPart read_part(Ods *ods, const Record *constraint, const TdValue *name, af_arity arity) {
  return (OdsPart){td_string(name).data, name, arity, ods_constraint(ods, constraint), 0};
}

static bool check_variadic_part(OdsReader *reader, const PartList *list, const OdsPart *part,
                                bool is_last) {
  if (part->arity == AF_VARIADIC_OF_VARIADIC)
    return ods_error(reader, part->name_value,
                     "'VariadicOfVariadic' results are currently not supported");
  if (!list->variadic_class)
    return true;
  if (!is_last)
    return ods_error(reader, part->name_value, "only the last %s can be variadic", list->noun);
  if (list == &region_list && !*part->name)
    return ods_error(reader, NULL, "variadic regions must be named");
  return true;
}

static bool read_parts(OdsReader *reader, const PartList *list, const OdsPart **result,
                       size_t *count) {
  const TdValue *dag = record_field(reader->record, list->field);
  if (dag && !string_is(record_name(td_def(td_dag_operator(dag))), list->directive))
    return ods_error(reader, NULL, "'%s' must have '%s' directive", list->field, list->directive);
  *count = td_count(dag);
  OdsPart *parts = NEW_ARRAY(reader->arena, OdsPart, *count);
  *result = parts;
  for (size_t i = 0; i < *count; i++) {
    const Record *constraint = entry_constraint(dag, i);
    const TdValue *name = td_dag_name(dag, i);
    if (!record_is_a(constraint, list->constraint_class))
      return ods_error(reader, name, "undefined %s for %s #%zu", list->missing, list->noun, i);
    af_arity arity = !list->variadic_class                           ? type_arity(constraint)
                     : record_is_a(constraint, list->variadic_class) ? AF_VARIADIC
                                                                     : AF_SINGLE;
    parts[i] = read_part(reader->ods, constraint, name, arity);
    if (arity != AF_SINGLE && !check_variadic_part(reader, list, &parts[i], i + 1 == *count))
      return false;
  }
  return true;
}

static OdsProperty read_property(Ods *ods, const Record *record, const TdValue *name) {
  bool is_native = !record_is_a(record, "Attr");
  const Record *base = record;
  // A base is always an older record, unless a def names itself.
  for (const Record *next; (next = record_def(base, is_native ? "baseProperty" : "baseAttr")) &&
                           record_index(next) < record_index(base);)
    base = next;
  bool is_keyword = record_is_a(base, "EnumAttrInfo") &&
                    record_string(base, "underlyingType").size &&
                    record_string(base, "constBuilderCall").size;
  return (OdsProperty){
      .name = td_string(name).data,
      .name_value = name,
      .is_native = is_native,
      .constraint = ods_constraint(ods, record),
      .base = base,
      .is_optional = record_bit(record, "isOptional"),
      .is_unit = string_is(record_name(base), is_native ? "UnitProp" : "UnitAttr"),
      .is_symbol_name = string_is(record_name(base), "SymbolNameAttr"),
      .default_value = ods_code_field(ods->arena, record, "defaultValue"),
      .value_type = ods_constraint(ods, record_def(record, "valueType")),
      .enumeration = is_keyword ? ods_enum(ods, base) : NULL,
  };
}

static bool check_property(OdsReader *reader, const Record *record, const TdValue *name) {
  bool is_attribute = record_is_a(record, "Attr");
  if (!is_attribute && !record_is_a(record, "Property"))
    return ods_error(reader, name,
                     "unexpected def type; only defs deriving from TypeConstraint or Attr or "
                     "Property are allowed");
  if (!td_string(name).size)
    return ods_error(reader, NULL, "%s must be named", is_attribute ? "attributes" : "properties");
  if (record_is_a(record, "DerivedAttr"))
    return ods_error(reader, name, "derived attributes not allowed in argument list");
  if (is_attribute && record_bit(record, "isOptional") &&
      ods_code_field(reader->scratch, record, "defaultValue") &&
      !ods_code_field(reader->scratch, record, "constBuilderCall"))
    return ods_error(reader, name, "DefaultValuedAttr of type %s must have a constBuilder",
                     record_name(read_property(reader->ods, record, name).base).data);
  return true;
}

static void add_holder(OdsReader *reader, OdsOp *op, const char *name, OdsHolder holder) {
  if (*name)
    string_map_set(reader->arena, &op->holders, string_from(name),
                   arena_copy(reader->arena, &holder, sizeof holder));
}

OdsHolder ods_find_holder(const OdsOp *op, String name) {
  const OdsHolder *holder = string_map_get(&op->holders, name);
  return holder ? *holder : (OdsHolder){AF_HOLDER_NONE, 0};
}

static bool find_segments(OdsReader *reader, const OdsOp *op, OdsPart *operand) {
  const TdValue *name = record_field(operand->constraint->record, "segmentAttrName");
  OdsHolder holder = ods_find_holder(op, td_string(name));
  if (holder.kind != AF_HOLDER_PROPERTY)
    return ods_error(reader, name, "op has no attribute '%s' to hold the segment sizes of '%s'",
                     td_string(name).data, operand->name);
  operand->segments = holder.index;
  return true;
}

static const char *const symbol_properties[] = {"sym_name", "sym_visibility"};

// A symbol that declares no name was written for an MLIR in which it needed none. It gets the
// properties that such ops were given when that changed.
static void add_symbol_properties(OdsReader *reader, OdsOp *op) {
  const Record *string = records_find_def(reader->ods->records, AF_STRING("StrAttr"));
  if (!string || !mlir_has(op->dialect->mlir_version, MLIR_INHERENT_SYMBOLS) ||
      !ods_find_trait(op->traits, "SymbolOpInterface"))
    return;
  for (size_t i = 0; i < COUNT_OF(symbol_properties); i++) {
    bool is_declared = false;
    for (size_t k = 0; k < op->property_count; k++)
      is_declared |= strcmp(op->properties[k].name, symbol_properties[i]) == 0;
    if (is_declared)
      return;
    add_holder(reader, op, symbol_properties[i],
               (OdsHolder){AF_HOLDER_PROPERTY, (uint32_t)op->property_count});
    OdsProperty *added = (OdsProperty *)&op->properties[op->property_count++];
    *added = read_property(reader->ods, string, NULL);
    added->name = symbol_properties[i];
    added->is_optional = true;
  }
}

static bool read_arguments(OdsReader *reader, OdsOp *op) {
  const TdValue *dag = record_field(op->record, "arguments");
  OdsPart *operands = NEW_ARRAY(reader->arena, OdsPart, td_count(dag));
  OdsProperty *properties =
      NEW_ARRAY(reader->arena, OdsProperty, td_count(dag) + COUNT_OF(symbol_properties));
  op->operands = operands;
  op->properties = properties;
  for (size_t i = 0; i < td_count(dag); i++) {
    const Record *record = entry_constraint(dag, i);
    const TdValue *name = td_dag_name(dag, i);
    if (!record)
      return ods_error(reader, name, "undefined type for argument #%zu", i);
    OdsHolder holder;
    if (record_is_a(record, "TypeConstraint")) {
      holder = (OdsHolder){AF_HOLDER_OPERAND, op->operand_count++};
      operands[holder.index] = read_part(reader->ods, record, name, type_arity(record));
    } else {
      if (!check_property(reader, record, name))
        return false;
      holder = (OdsHolder){AF_HOLDER_PROPERTY, op->property_count++};
      properties[holder.index] = read_property(reader->ods, record, name);
    }
    add_holder(reader, op, td_string(name).data, holder);
  }
  for (size_t i = 0; i < op->operand_count; i++)
    if (operands[i].arity == AF_VARIADIC_OF_VARIADIC && !find_segments(reader, op, &operands[i]))
      return false;
  return true;
}

// Derived attributes are fields of the op itself.
static void read_derived_attributes(OdsReader *reader, OdsOp *op) {
  VECTOR(OdsProperty) derived = {0};
  for (size_t i = 0; i < record_field_count(op->record); i++) {
    const Record *record = td_def(record_field_at(op->record, i));
    if (!record_is_a(record, "DerivedAttr"))
      continue;
    OdsProperty attribute = read_property(reader->ods, record, NULL);
    attribute.name = record_field_name_at(op->record, i).data;
    VECTOR_PUSH(reader->arena, &derived, attribute);
  }
  op->derived_attributes = derived.items;
  op->derived_attribute_count = derived.count;
}

static const char *read_default_dialect(OdsReader *reader, const OdsOp *op) {
  const CppExpression *name = ods_method_result(reader->arena, &op->methods, "getDefaultDialect");
  if (!ods_find_trait(op->traits, "OpAsmOpInterface") || !name || name->token.kind != CPP_STRING)
    return NULL;
  return string_copy(reader->arena, (String){name->token.text.data + 1, name->token.text.size - 2});
}

// The first `_` of the def's name ends a prefix that C++ does not use.
static const char *class_name_of(const Record *record) {
  const char *name = record_name(record).data, *separator = strchr(name, '_');
  return separator && separator != name && separator[1] ? separator + 1 : name;
}

const OdsOp *ods_read_op(OdsReader *reader) {
  const Record *record = reader->record;
  const OdsDialect *dialect = ods_read_dialect(reader, "opDialect");
  if (!dialect)
    return NULL;
  OdsOp *op = NEW(reader->arena, OdsOp);
  *op = (OdsOp){
      .record = record,
      .dialect = dialect,
      .name = string_format(reader->arena, "%s%s%s", dialect->name, *dialect->name ? "." : "",
                            record_string(record, "opName").data),
      .class_name = class_name_of(record),
      .summary = record_string(record, "summary").data,
      .description = record_string(record, "description").data,
      .has_verifier = record_bit(record, "hasVerifier"),
      .has_region_verifier = record_bit(record, "hasRegionVerifier"),
      .has_custom_format = record_bit(record, "hasCustomAssemblyFormat"),
      .format = ods_string_field(record, "assemblyFormat"),
  };
  if (!read_arguments(reader, op) ||
      !read_parts(reader, &result_list, &op->results, &op->result_count) ||
      !read_parts(reader, &successor_list, &op->successors, &op->successor_count) ||
      !ods_read_traits(reader, &op->traits) ||
      !read_parts(reader, &region_list, &op->regions, &op->region_count))
    return NULL;
  for (size_t i = 0; i < op->result_count; i++)
    add_holder(reader, op, op->results[i].name, (OdsHolder){AF_HOLDER_RESULT, i});
  add_symbol_properties(reader, op);
  op->has_operand_segments = ods_find_trait(op->traits, "AttrSizedOperandSegments") != NULL;
  op->has_result_segments = ods_find_trait(op->traits, "AttrSizedResultSegments") != NULL;
  op->methods = ods_read_methods(reader->arena, record, op->traits);
  op->default_dialect = read_default_dialect(reader, op);
  read_derived_attributes(reader, op);
  if (!ods_check_op(reader, op))
    return NULL;
  ods_infer_results(reader, op);
  return op;
}
