// Reads all definitions of a file, and the small records that they share: dialects, constraints and
// enums.
#include "ods/reader.h"

// Whether `span` was written in the def itself, rather than in a class that it derives from.
static bool is_within_def(Span span, Span def) {
  return span.source == def.source && span.begin >= def.begin;
}

bool ods_error(OdsReader *reader, const TdValue *name, const char *format, ...) {
  Span def = record_span(reader->record);
  Span span = td_string_span(name, 0, td_string(name).size);
  if (!span.source)
    span = def;
  va_list arguments;
  va_start(arguments, format);
  report_list(reader->sink, AF_ERROR, span, format, arguments);
  va_end(arguments);
  if (!is_within_def(span, def))
    report_note(reader->sink, def, "in the definition of '%s'", record_name(reader->record).data);
  return false;
}

const char *ods_code_field(Arena *arena, const Record *record, const char *field) {
  String text = record_string(record, field), code = string_trim(text);
  if (!code.size)
    return NULL;
  return code.size == text.size ? text.data : string_copy(arena, code);
}

const TdValue *ods_string_field(const Record *record, const char *field) {
  const TdValue *value = record_field(record, field);
  return td_kind(value) == TD_STRING ? value : NULL;
}

static bool declares(const Record *dialect, const char *method) {
  const char *declarations = record_string(dialect, "extraClassDeclaration").data;
  return declarations && strstr(declarations, method);
}

// Whether `code` names a class that is directly in the namespace `space` and ends in `suffix`.
static bool names_class_in(const char *code, const char *space, const char *suffix) {
  for (const char *at = code; (at = strstr(at, space)); at++) {
    const char *name = at + strlen(space), *end = name;
    while (is_letter(*end) || is_digit(*end) || *end == '_')
      end++;
    if ((at == code || !is_letter(at[-1])) && string_ends_with(string_between(name, end), suffix))
      return true;
  }
  return false;
}

// Whether the file shows that the dialect has types, or attributes, that only C++ defines: it has a
// DialectType that is no TypeDef, or a predicate that names a class in the dialect's namespace.
static bool has_cpp_only_values(Ods *ods, const Record *dialect, bool of_types) {
  const char *cpp_namespace = record_string(dialect, "cppNamespace").data;
  const char *colon = strrchr(cpp_namespace, ':'), *innermost = colon ? colon + 1 : cpp_namespace;
  if (*innermost && strcmp(innermost, "mlir") != 0) {
    const char *space = string_format(ods->arena, "%s::", innermost);
    RecordList predicates = records_derived_from(ods->records, "CPred", ods->arena);
    for (size_t i = 0; i < predicates.count; i++)
      if (names_class_in(record_string(predicates.items[i], "predExpr").data, space,
                         of_types ? "Type" : "Attr"))
        return true;
  }
  RecordList values =
      records_derived_from(ods->records, of_types ? "DialectType" : "DialectAttr", ods->arena);
  for (size_t i = 0; i < values.count; i++)
    if (record_def(values.items[i], "dialect") == dialect &&
        !record_is_a(values.items[i], "AttrOrTypeDef"))
      return true;
  return false;
}

// Some dialects declare their whole class in C++, so the .td file need not mention their parser.
static bool has_own_parser(Ods *ods, const Record *dialect, bool of_types) {
  return declares(dialect, of_types ? "parseType(" : "parseAttribute(") ||
         (!record_bit(dialect, of_types ? "useDefaultTypePrinterParser"
                                        : "useDefaultAttributePrinterParser") &&
          has_cpp_only_values(ods, dialect, of_types));
}

static void add_dialect(Ods *ods, const Record *record) {
  OdsDialect *dialect = NEW(ods->arena, OdsDialect);
  *dialect = (OdsDialect){
      .record = record,
      .name = record_string(record, "name").data,
      .cpp_namespace = record_string(record, "cppNamespace").data,
      .summary = record_string(record, "summary").data,
      .description = record_string(record, "description").data,
      .default_attribute_syntax = record_bit(record, "useDefaultAttributePrinterParser"),
      .default_type_syntax = record_bit(record, "useDefaultTypePrinterParser"),
      .own_attribute_syntax = has_own_parser(ods, record, false),
      .own_type_syntax = has_own_parser(ods, record, true),
      .is_strict = record_bit(record, "useStrictPropertiesInAssemblyFormat"),
      .mlir_version = records_mlir_version(ods->records),
      .avoids_properties = record_has(record, "usePropertiesForAttributes") &&
                           !record_bit(record, "usePropertiesForAttributes"),
  };
  pointer_map_set(ods->arena, &ods->cache->dialects, record, dialect);
  VECTOR_PUSH(ods->arena, &ods->dialects, dialect);
}

const OdsDialect *ods_read_dialect(OdsReader *reader, const char *field) {
  const OdsDialect *dialect =
      pointer_map_get(&reader->ods->cache->dialects, record_def(reader->record, field));
  if (!dialect)
    ods_error(reader, NULL, "Record `%s', field `%s' does not have a def initializer!",
              record_name(reader->record).data, field);
  return dialect;
}

static const char *constraint_cpp_type(Arena *arena, const Record *record) {
  bool is_type = record_is_a(record, "TypeConstraint");
  const char *type = ods_code_field(arena, record, is_type ? "cppType" : "storageType");
  if (type)
    return type;
  if (!is_type)
    return record_is_a(record, "AttrConstraint") ? "::mlir::Attribute" : "";
  type = ods_code_field(arena, record, "cppClassName"); // The field's name before LLVM 20.
  return type ? type : "::mlir::Type";
}

const OdsConstraint *ods_constraint(Ods *ods, const Record *record) {
  if (!record)
    return NULL;
  OdsConstraint *constraint = pointer_map_get(&ods->cache->constraints, record);
  if (constraint)
    return constraint;
  bool wraps_type = record_is_a(record, "Variadic") || record_is_a(record, "Optional");
  const Record *type = wraps_type ? record_def(record, "baseType") : record;
  constraint = NEW(ods->arena, OdsConstraint);
  *constraint = (OdsConstraint){
      .record = record,
      .predicate = record_def(record, "predicate"),
      .summary = record_has(record, "summary") ? record_string(record, "summary").data
                                               : record_name(record).data,
      .cpp_type = constraint_cpp_type(ods->arena, record),
      .builder_call = ods_code_field(ods->arena, type, "builderCall"),
  };
  pointer_map_set(ods->arena, &ods->cache->constraints, record, constraint);
  return constraint;
}

static uint32_t enum_flags(const Record *record) {
  if (!record_has(record, "separator"))
    return 0;
  return AF_ENUM_BITS |
         (record_bit(record, "printBitEnumPrimaryGroups") ? AF_ENUM_PRIMARY_GROUPS : 0) |
         (record_bit(record, "printBitEnumQuoted") ? AF_ENUM_QUOTED : 0);
}

const OdsEnum *ods_enum(Ods *ods, const Record *record) {
  if (!record)
    return NULL;
  OdsEnum *enumeration = pointer_map_get(&ods->cache->enums, record);
  if (enumeration)
    return enumeration;

  const TdValue *enumerants = record_field(record, "enumerants");
  af_enum_case *cases = NEW_ARRAY(ods->arena, af_enum_case, td_count(enumerants));
  for (size_t i = 0; i < td_count(enumerants); i++) {
    const Record *item = td_def(td_item(enumerants, i));
    cases[i] = (af_enum_case){record_string(item, "symbol").data, record_string(item, "str").data,
                              (uint64_t)record_int(item, "value"),
                              record_is_a(item, "BitEnumCaseGroup") ||
                                  record_is_a(item, "BitEnumAttrCaseGroup")};
  }
  // Before LLVM 21, only the attribute's type gave the width.
  int64_t width = record_int(
      record_has(record, "bitwidth") ? record : record_def(record, "valueType"), "bitwidth");
  enumeration = NEW(ods->arena, OdsEnum);
  enumeration->record = record;
  enumeration->is_attribute = record_is_a(record, "EnumAttrInfo");
  enumeration->schema = (af_enum_schema){
      .name = record_string(record, "className").data,
      .cpp_name = string_format(ods->arena, "%s::%s", record_string(record, "cppNamespace").data,
                                record_string(record, "className").data),
      .summary = record_string(record, "summary").data,
      .separator = record_has(record, "separator") ? record_string(record, "separator").data : NULL,
      .width = width > 0 && width <= 64 ? (uint32_t)width : 64,
      .flags = enum_flags(record),
      .cases = cases,
      .case_count = td_count(enumerants),
  };
  pointer_map_set(ods->arena, &ods->cache->enums, record, enumeration);
  return enumeration;
}

const OdsOp *ods_op_of(const Ods *ods, const Record *record) {
  return pointer_map_get(&ods->cache->ops, record);
}

const OdsDef *ods_def_of(const Ods *ods, const Record *record) {
  return pointer_map_get(&ods->cache->defs, record);
}

static bool add_op(OdsReader *reader) {
  const OdsOp *op = ods_read_op(reader);
  if (!op)
    return false;
  pointer_map_set(reader->arena, &reader->ods->cache->ops, op->record, op);
  VECTOR_PUSH(reader->arena, &reader->ods->ops, op);
  return true;
}

static bool add_def(OdsReader *reader) {
  const OdsDef *def = ods_read_def(reader);
  if (!def)
    return false;
  pointer_map_set(reader->arena, &reader->ods->cache->defs, def->record, def);
  VECTOR_PUSH(reader->arena, &reader->ods->defs, def);
  return true;
}

Ods *ods_read(Arena *arena, Diagnostics *sink, const Records *records, OdsVisitor visitor) {
  Ods *ods = NEW(arena, Ods);
  *ods = (Ods){.records = records, .arena = arena, .cache = NEW(arena, OdsCache)};
  const Record *dialect_class = records_find_class(records, AF_STRING("Dialect"));
  const Record *op_class = records_find_class(records, AF_STRING("Op"));
  const Record *def_class = records_find_class(records, AF_STRING("AttrOrTypeDef"));

  OdsReader reader = {ods, arena, arena_create(arena->heap), sink, NULL};
  RecordList defs = records_defs(records);
  for (size_t i = 0; i < defs.count; i++) {
    ArenaMark mark = arena_mark(reader.scratch);
    reader.record = defs.items[i];
    if (record_derives_from(reader.record, dialect_class))
      add_dialect(ods, reader.record);
    else if (record_derives_from(reader.record, op_class))
      ods->has_errors |= !add_op(&reader);
    else if (record_derives_from(reader.record, def_class))
      ods->has_errors |= !add_def(&reader);
    arena_rewind(reader.scratch, mark);
    if (visitor.visit)
      visitor.visit(visitor.user, ods, reader.record);
  }
  arena_destroy(reader.scratch);
  return ods;
}
