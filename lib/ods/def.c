// Reads an `AttrDef` or `TypeDef` record.
#include "ods/reader.h"

static bool is_raw_apint(const OdsParameter *parameter) {
  static const char *const names[] = {"APInt", "llvm::APInt", "::llvm::APInt"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (strcmp(parameter->cpp_type, names[i]) == 0)
      return !record_has(parameter->record, "comparator");
  return false;
}

// The constraints of an op's arguments look as if they would serve as parameters, but do not.
static void suggest_parameter_class(OdsReader *reader, const Record *record) {
  bool is_attribute = record_is_a(record, "Attr");
  if (!is_attribute && !record_is_a(record, "Property"))
    return;
  Arena *arena = reader->scratch;
  const char *type = ods_code_field(arena, record, "storageType");
  const char *parameter_class =
      record_is_a(reader->record, "TypeDef") ? "TypeParameter" : "AttrParameter";
  const char *rest = ", \"a description\"";
  if (ods_code_field(arena, record, "defaultValue")) {
    parameter_class = "DefaultValuedParameter";
    rest = ", \"its default in C++\"";
  } else if (record_bit(record, "isOptional")) {
    parameter_class = "OptionalParameter";
    rest = "";
  }
  report_note(reader->sink, (Span){0},
              "%s constraint can only be an argument of an op; as a parameter, use %s<\"%s\"%s>",
              is_attribute ? "an attribute" : "a property", parameter_class,
              type ? type : "::mlir::Attribute", rest);
}

static bool read_parameter(OdsReader *reader, const TdValue *value, const TdValue *name,
                           OdsParameter *parameter) {
  const Record *record = td_def(value);
  *parameter = (OdsParameter){
      .record = record,
      .name = td_string(name).data,
      .name_value = name,
      .cpp_type = record ? record_string(record, "cppType").data : td_string(value).data,
      .default_value = ods_code_field(reader->arena, record, "defaultValue"),
      .is_self_type = record_is_a(record, "AttributeSelfTypeParameter"),
      .constraint = record_is_a(record, "Constraint") ? ods_constraint(reader->ods, record) : NULL,
  };
  if (!*parameter->name)
    return ods_error(reader, NULL, "all parameters must have a name");
  if (!record && td_kind(value) != TD_STRING)
    return ods_error(reader, name,
                     "Parameters DAG arguments must be either strings or defs which inherit from "
                     "AttrOrTypeParameter");
  if (record && !record_has(record, "cppType")) {
    ods_error(reader, name, "Missing `cppType` field in Attribute/Type parameter: %s",
              record_name(record).data);
    suggest_parameter_class(reader, record);
    return false;
  }
  // The rule came with APIntParameter, and MLIR's own files broke it until then.
  if (is_raw_apint(parameter) && record_bit(reader->record, "genStorageClass") &&
      records_find_class(reader->ods->records, AF_STRING("APIntParameter")))
    return ods_error(reader, name,
                     "Using a raw APInt parameter without a custom comparator is not supported "
                     "because an assert in the equality operator is triggered when the two APInts "
                     "have different bit widths. This can lead to unexpected crashes. Use an "
                     "`APIntParameter` or provide a custom comparator.");
  return true;
}

static bool read_parameters(OdsReader *reader, OdsDef *def) {
  const TdValue *dag = record_field(def->record, "parameters");
  OdsParameter *parameters = NEW_ARRAY(reader->arena, OdsParameter, td_count(dag));
  def->parameters = parameters;
  def->parameter_count = td_count(dag);
  StringMap names = {0};
  for (size_t i = 0; i < def->parameter_count; i++) {
    const TdValue *name = td_dag_name(dag, i);
    if (!read_parameter(reader, td_item(dag, i), name, &parameters[i]))
      return false;
    if (string_map_get(&names, td_string(name)))
      return ods_error(reader, name, "two parameters have the same name '%s'", parameters[i].name);
    string_map_set(reader->scratch, &names, td_string(name), name);
  }
  return true;
}

static bool check_syntax(OdsReader *reader, const OdsDef *def) {
  bool has_syntax = def->format || def->has_custom_format;
  if (def->mnemonic && def->format && def->has_custom_format)
    return ods_error(reader, NULL,
                     "cannot specify both 'assemblyFormat' and 'hasCustomAssemblyFormat'");
  if (def->mnemonic && def->parameter_count && !has_syntax)
    return ods_error(reader, NULL,
                     "must specify either 'assemblyFormat' or 'hasCustomAssemblyFormat' when "
                     "'mnemonic' is set");
  if (!def->mnemonic && has_syntax)
    return ods_error(reader, NULL,
                     "'assemblyFormat' or 'hasCustomAssemblyFormat' can only be used when "
                     "'mnemonic' is set");
  if (def->format && record_has(def->record, "genAccessors") &&
      !record_bit(def->record, "genAccessors"))
    return ods_error(reader, NULL, "'assemblyFormat' requires 'genAccessors' to be true");
  return true;
}

const OdsDef *ods_read_def(OdsReader *reader) {
  const Record *record = reader->record;
  const OdsDialect *dialect = ods_read_dialect(reader, "dialect");
  if (!dialect)
    return NULL;
  bool is_type = record_is_a(record, "TypeDef");
  const TdValue *mnemonic = ods_string_field(record, "mnemonic");
  OdsDef *def = NEW(reader->arena, OdsDef);
  *def = (OdsDef){
      .record = record,
      .dialect = dialect,
      .is_type = is_type,
      .class_name = record_string(record, "cppClassName").data,
      .full_name = record_string(record, is_type ? "typeName" : "attrName").data,
      .mnemonic = mnemonic ? td_string(mnemonic).data : NULL,
      .summary = record_string(record, "summary").data,
      .description = record_string(record, "description").data,
      .has_verifier = record_bit(record, "genVerifyDecl"),
      .has_custom_format = record_bit(record, "hasCustomAssemblyFormat"),
      .format = ods_string_field(record, "assemblyFormat"),
  };
  bool ok = ods_read_traits(reader, &def->traits) && read_parameters(reader, def) &&
            check_syntax(reader, def);
  return ok ? def : NULL;
}
