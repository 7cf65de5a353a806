// Writing enums into a dialect's header.
#include "gen/api/enums.h"

#include <inttypes.h>

static bool is_bits(const af_enum_schema *enumeration) { return enumeration->flags & AF_ENUM_BITS; }

// An enum of C holds only what an int does, and in C++ it cannot hold a union of its bits.
static bool fits_c_enum(const af_enum_schema *enumeration) {
  for (size_t i = 0; i < enumeration->case_count; i++)
    if (enumeration->cases[i].value > INT32_MAX)
      return false;
  return enumeration->case_count && !is_bits(enumeration);
}

static void write_type(CSource *source, const af_enum_schema *enumeration, const char *type) {
  Buffer *out = source->out;
  bool is_c_enum = fits_c_enum(enumeration);
  buffer_append_char(out, '\n');
  source_comment(source, "///", "%s%s%s", enumeration->name, *enumeration->summary ? ": " : "",
                 enumeration->summary);
  buffer_format(out, is_c_enum ? "typedef enum %s {\n" : "typedef uint64_t %s;\n", type);
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *item = &enumeration->cases[i];
    buffer_format(out, is_c_enum ? "  %s = %" PRIu64 ",\n" : "#define %s UINT64_C(%#" PRIx64 ")\n",
                  source_constant(source, "%s %s", enumeration->name, item->symbol), item->value);
  }
  if (is_c_enum)
    buffer_format(out, "} %s;\n", type);
}

// The tables are inside a function, so that a file that does not use them gets no warning.
static const char *write_schema(CSource *source, const af_enum_schema *enumeration) {
  Buffer *out = source->out;
  const char *name = source_name(source, "%s schema", enumeration->name);
  buffer_format(out, "\nstatic inline const af_enum_schema *%s(void) {\n", name);
  buffer_append_text(out, "  static const af_enum_case cases[] = {\n");
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *item = &enumeration->cases[i];
    buffer_format(out, "      {%s, %s, %" PRIu64 "u, %" PRIu32 "},\n",
                  source_literal(source, item->symbol), source_literal(source, item->keyword),
                  item->value, item->is_group);
  }
  buffer_format(out, "%s  };\n", enumeration->case_count ? "" : "      {NULL, NULL, 0, 0},\n");
  buffer_format(out, "  static const af_enum_schema schema = {\n      %s, %s,\n      %s,\n",
                source_literal(source, enumeration->name),
                source_literal(source, enumeration->cpp_name),
                source_literal(source, enumeration->summary));
  buffer_format(out, "      %s, %" PRIu32 ", %s%s%s, cases, %zu};\n  return &schema;\n}\n",
                enumeration->separator ? source_literal(source, enumeration->separator) : "NULL",
                enumeration->width, is_bits(enumeration) ? "AF_ENUM_BITS" : "0",
                enumeration->flags & AF_ENUM_PRIMARY_GROUPS ? " | AF_ENUM_PRIMARY_GROUPS" : "",
                enumeration->flags & AF_ENUM_QUOTED ? " | AF_ENUM_QUOTED" : "",
                enumeration->case_count);
  return name;
}

static void write_to_string(CSource *source, const af_enum_schema *enumeration, const char *type,
                            const char *schema) {
  Buffer *out = source->out;
  const char *name = source_name(source, "%s to string", enumeration->name);
  if (is_bits(enumeration)) {
    buffer_append_text(out,
                       "\n/// Spells the value as snprintf() would, and returns its length.\n");
    source_signature(source, "static inline size_t", name,
                     string_format(source->arena, "%s value, char *text, size_t size", type));
    buffer_format(out, " {\n  return af_enum_to_text(%s(), value, text, size);\n}\n", schema);
    return;
  }
  buffer_append_text(out, "\n/// Returns the value's spelling in IR, or NULL if it has none.\n");
  source_signature(source, "static inline const char *", name,
                   string_format(source->arena, "%s value", type));
  buffer_format(out,
                " {\n"
                "  const af_enum_schema *schema = %s();\n"
                "  for (size_t i = 0; i < schema->case_count; i++)\n"
                "    if (schema->cases[i].value == (uint64_t)value)\n"
                "      return schema->cases[i].keyword;\n"
                "  return NULL;\n"
                "}\n",
                schema);
}

static void write_from_string(CSource *source, const af_enum_schema *enumeration, const char *type,
                              const char *schema) {
  buffer_append_text(source->out, "\n/// Returns false if the text spells no value.\n");
  source_signature(source, "static inline bool",
                   source_name(source, "%s from string", enumeration->name),
                   string_format(source->arena, "af_string text, %s *value", type));
  buffer_format(source->out,
                " {\n"
                "  uint64_t number = 0;\n"
                "  if (!af_enum_from_text(%s(), text, &number))\n"
                "    return false;\n"
                "  *value = (%s)number;\n"
                "  return true;\n"
                "}\n",
                schema, type);
}

static void write_enum(CSource *source, EnumTypes *types, const af_enum_schema *enumeration) {
  if (!enumeration || string_map_get(types, string_from(enumeration->cpp_name)))
    return;
  const char *type = source_name(source, "%s", enumeration->name);
  string_map_set(source->arena, types, string_from(enumeration->cpp_name), type);
  write_type(source, enumeration, type);
  const char *schema = write_schema(source, enumeration);
  write_to_string(source, enumeration, type, schema);
  write_from_string(source, enumeration, type, schema);
}

static void write_codec_enums(CSource *source, EnumTypes *types, const af_codec *codec) {
  for (; codec; codec = codec->element)
    write_enum(source, types, gen_codec_enum(source->loaded, codec));
}

static const char *without_root(const char *cpp_namespace) {
  return cpp_namespace + strspn(cpp_namespace, ":");
}

EnumTypes write_enums(CSource *source) {
  EnumTypes types = {0};
  Ods *ods = source->loaded->ods;
  const char *home = without_root(gen_ods_dialect(source->loaded, source->dialect)->cpp_namespace);
  RecordList defs = records_defs(ods->records);
  for (size_t i = 0; i < defs.count; i++)
    if (record_has(defs.items[i], "enumerants") && record_has(defs.items[i], "className") &&
        strcmp(without_root(record_string(defs.items[i], "cppNamespace").data), home) == 0)
      write_enum(source, &types, &ods_enum(ods, defs.items[i])->schema);
  for (size_t i = 0; i < source->subjects.count; i++) {
    const SummarySubject *subject = &source->subjects.items[i].definition;
    for (size_t k = 0; subject->op && k < subject->op->property_count; k++)
      write_codec_enums(source, &types, subject->op->properties[k].codec);
    for (size_t k = 0; subject->def && k < subject->def->parameter_count; k++)
      write_codec_enums(source, &types, subject->def->parameters[k].codec);
  }
  return types;
}
