// A schema is written bottom-up: whatever a struct points to becomes a `static const` variable
// before it. Equal variables are written once, and fields that are zero are left out.
#include "gen/c/tables.h"

#include "gen/c/layout.h"
#include "gen/c/spelling.h"
#include "support/table.h"
#include "support/vector.h"

#include <inttypes.h>

enum { LINE_WIDTH = 100, INDENT = 4, LABEL_WIDTH = 40 };

typedef struct Emitter {
  Arena *arena;
  Buffer *out;
  PointerMap text_by_address; // Of what is pointed to, which many owners share.
  StringMap name_by_text;
  StringMap uses_by_stem;
} Emitter;

// The pieces of an initialiser, which lines may break between.
typedef VECTOR(const char *) Pieces;

static const char *struct_text(Emitter *e, const Layout *layout, const char *object,
                               const char *label, size_t column);

static uint64_t read_number(const char *at, size_t size) {
  uint32_t narrow = 0;
  uint64_t wide = 0;
  memcpy(size == sizeof(narrow) ? (void *)&narrow : (void *)&wide, at, size);
  return narrow | wide;
}

static const void *read_pointer(const char *at) {
  const void *pointer = NULL;
  memcpy((void *)&pointer, at, sizeof(pointer));
  return pointer;
}

static size_t read_count(const Field *field, const char *object) {
  return field->count_name ? read_number(object + field->count_offset, sizeof(size_t)) : 0;
}

// Returns `{a, b}`, filling lines that start at `column`.
static const char *braced(Emitter *e, Pieces pieces, size_t column) {
  Buffer text = {.arena = e->arena};
  size_t at = column + 1;
  for (size_t i = 0; i < pieces.count; i++) {
    size_t width = strlen(pieces.items[i]) + 2;
    if (i > 0 && at + width > LINE_WIDTH) {
      at = column + 1;
      buffer_format(&text, ",\n%*s", (int)at, "");
    } else if (i > 0) {
      buffer_append_text(&text, ", ");
    }
    buffer_append_text(&text, pieces.items[i]);
    at += width;
  }
  return string_format(e->arena, "{%s}", text.size ? buffer_string(&text).data : "0");
}

// Returns a new name, such as `steps_of_AddOp`. The field's name keeps it from being a keyword.
static const char *fresh_name(Emitter *e, const Field *field, const char *label) {
  const char *stem = string_format(e->arena, "%s_of_%.*s", field->name, LABEL_WIDTH, label);
  size_t *uses = string_map_get(&e->uses_by_stem, string_from(stem));
  const char *name = stem;
  while (string_map_get(&e->uses_by_stem, string_from(name)))
    name = string_format(e->arena, "%s_%zu", stem, ++*uses + 1);
  string_map_set(e->arena, &e->uses_by_stem, string_from(name), NEW(e->arena, size_t));
  return name;
}

// Defines a variable, unless an equal one exists, and returns its name.
static const char *define(Emitter *e, const Field *field, const char *label, const char *brackets,
                          const char *value) {
  const char *type = field->layout ? field->layout->type_name : "char *const";
  String key = string_from(string_format(e->arena, "%s%s%s", type, brackets, value));
  const char *name = string_map_get(&e->name_by_text, key);
  if (name)
    return name;
  name = fresh_name(e, field, label);
  string_map_set(e->arena, &e->name_by_text, key, name);
  const char *head = string_format(e->arena, "static const %s %s%s =", type, name, brackets);
  if (*brackets || strlen(head) + strlen(value) + 2 <= LINE_WIDTH)
    buffer_format(e->out, "%s %s;\n", head, value);
  else
    buffer_format(e->out, "%s\n%*s%s;\n", head, INDENT, "", value);
  return name;
}

static const char *label_of(Emitter *e, const Layout *layout, const char *object,
                            const char *owner_label) {
  for (const Field *field = layout->fields; layout->label && field->name; field++) {
    const char *text = strcmp(field->name, layout->label) == 0 //
                           ? read_pointer(object + field->offset)
                           : NULL;
    if (text && *text)
      return c_identifier(e->arena, string_from(text));
  }
  return owner_label;
}

static const char *literal_text(Emitter *e, const char *value) {
  Buffer text = {.arena = e->arena};
  c_append_literal(&text, string_from(value));
  return buffer_string(&text).data;
}

static const char *array_text(Emitter *e, const Field *field, const char *items, size_t count,
                              const char *label) {
  const Layout *layout = field->layout;
  Buffer text = {.arena = e->arena};
  buffer_append_text(&text, "{\n");
  for (size_t i = 0; i < count; i++) {
    const char *item = items + i * (layout ? layout->size : sizeof(char *));
    const char *value = layout
                            ? struct_text(e, layout, item, label_of(e, layout, item, label), INDENT)
                            : literal_text(e, read_pointer(item));
    buffer_format(&text, "%*s%s,\n", INDENT, "", value);
  }
  buffer_append_char(&text, '}');
  return define(e, field, label, "[]", buffer_string(&text).data);
}

static const char *pointer_text(Emitter *e, const Field *field, const char *target,
                                const char *label) {
  const char *text = pointer_map_get(&e->text_by_address, target);
  if (text)
    return text;
  const Layout *layout = field->layout;
  label = label_of(e, layout, target, label);
  if (layout->length) {
    text = array_text(e, field, target, layout->length(target), label);
  } else {
    const char *value = struct_text(e, layout, target, label, INDENT);
    text = string_format(e->arena, "&%s", define(e, field, label, "", value));
  }
  pointer_map_set(e->arena, &e->text_by_address, target, text);
  return text;
}

static const char *unsigned_text(Emitter *e, uint64_t value) {
  return string_format(e->arena, "%" PRIu64 "%s", value, value > INT64_MAX ? "u" : "");
}

static const char *signed_text(Emitter *e, int64_t value) {
  return value == INT64_MIN ? "INT64_MIN" : string_format(e->arena, "%" PRId64, value);
}

static const char *choice_text(Emitter *e, const Constant *constants, uint64_t value) {
  for (const Constant *constant = constants; constant->name; constant++)
    if (constant->value == value)
      return constant->name;
  return unsigned_text(e, value);
}

static const char *flags_text(Emitter *e, const Constant *constants, uint64_t value) {
  Buffer text = {.arena = e->arena};
  for (uint64_t rest = value; rest; rest &= rest - 1)
    buffer_format(&text, "%s%s", text.size ? " | " : "", choice_text(e, constants, rest & -rest));
  return buffer_string(&text).data;
}

// Returns the field's initialiser, or NULL if it is zero. A `kind` is worth showing even then.
static const char *field_text(Emitter *e, const Field *field, const char *object, const char *label,
                              size_t column) {
  const char *at = object + field->offset;
  uint64_t number = read_number(at, field->size);
  size_t count = read_count(field, object);
  switch (field->kind) {
  case FIELD_UNSIGNED:
    return number ? unsigned_text(e, number) : NULL;
  case FIELD_SIGNED:
    return number ? signed_text(e, (int64_t)number) : NULL;
  case FIELD_CHOICE:
    return number || field->offset == 0 ? choice_text(e, field->constants, number) : NULL;
  case FIELD_FLAGS:
    return number ? flags_text(e, field->constants, number) : NULL;
  case FIELD_TEXT:
    return read_pointer(at) ? literal_text(e, read_pointer(at)) : NULL;
  case FIELD_INLINE:
    return struct_text(e, field->layout, at, label, column + strlen(field->name) + strlen("{. = "));
  case FIELD_POINTER:
    return read_pointer(at) ? pointer_text(e, field, read_pointer(at), label) : NULL;
  case FIELD_ARRAY:
  case FIELD_TEXTS:
    return count ? array_text(e, field, read_pointer(at), count, label) : NULL;
  }
  return NULL;
}

static const char *struct_text(Emitter *e, const Layout *layout, const char *object,
                               const char *label, size_t column) {
  Pieces pieces = {0};
  for (const Field *field = layout->fields; field->name; field++) {
    const char *value = field_text(e, field, object, label, column);
    if (!value)
      continue;
    const char *piece = string_format(e->arena, ".%s = %s", field->name, value);
    if (field->count_name)
      piece = string_format(e->arena, "%s, .%s = %zu", piece, field->count_name,
                            read_count(field, object));
    VECTOR_PUSH(e->arena, &pieces, piece);
  }
  return braced(e, pieces, column);
}

static void append_file_head(Buffer *out, const af_dialect_schema *schema) {
  buffer_append_text(out, "// The dialect '");
  c_append_comment_text(out, string_from(schema->name));
  buffer_format(out, "', generated by fmt-gen from its .td file. Do not edit.\n"
                     "#include \"asmform/hooks.h\"\n"
                     "#include \"asmform/rule.h\"\n"
                     "#include \"asmform/snippet.h\"\n\n");
}

static void append_schema(Buffer *out, const af_dialect_schema *schema, const char *symbol) {
  Emitter e = {.arena = arena_create(out->arena->heap), .out = out};
  const char *label = c_identifier(e.arena, string_from(schema->name));
  const char *value = struct_text(&e, &dialect_schema_layout, (const char *)schema, label, INDENT);
  buffer_format(out, "\nextern const af_dialect_schema %s;\n", symbol);
  buffer_format(out, "const af_dialect_schema %s =\n%*s%s;\n", symbol, INDENT, "", value);
  arena_destroy(e.arena);
}

void gen_c_dialect(Buffer *out, const af_dialect_schema *schema) {
  const char *name = c_identifier(out->arena, string_from(schema->name));
  append_file_head(out, schema);
  append_schema(out, schema, string_format(out->arena, "%s_schema", name));
  buffer_format(out,
                "\n#ifdef ASMFORM_PLUGIN\n"
                "static const af_dialect_schema *const schemas[] = {&%s_schema};\n"
                "AF_API extern const af_plugin asmform_plugin;\n"
                "const af_plugin asmform_plugin =\n"
                "    {.abi_version = AF_ABI_VERSION, .schemas = schemas, .schema_count = 1};\n"
                "#else\n"
                "bool %s_register(af_context *context);\n"
                "bool %s_register(af_context *context) {\n"
                "  return af_register_dialect(context, &%s_schema);\n"
                "}\n"
                "#endif\n",
                name, name, name, name);
}
