// Accessors are inline calls of the public API, so a header needs no object file of its own.
#include "gen/api/accessors.h"

#include <inttypes.h>

typedef struct Accessors {
  CSource *source;
  const EnumTypes *enums;
  const GenSubject *subject;
  const char *self; // The parameter that they all take.
} Accessors;

// How a value is taken out of the attribute that holds it: `before`, the attribute, `after`.
typedef struct Reading {
  const char *type, *before, *after;
} Reading;

// clang-format off
#define READ_ATTRIBUTE {"const af_attribute *", "", ""}
#define READ_TYPE {"const af_type *", "af_attribute_held_type(", ")"}
#define READ_INTEGER {"int64_t", "af_attribute_integer(", ")"}
#define READ_BOOL {"bool", "af_attribute_integer(", ") != 0"}
#define READ_UNIT {"bool", "af_attribute_kind_of(", ") == AF_ATTRIBUTE_UNIT"}
#define READ_FLOAT {"double", "af_attribute_float(", ")"}
#define READ_STRING {"af_string", "af_attribute_string(", ")"}
// clang-format on

static const Reading codec_readings[AF_CODEC_OPTIONAL + 1] = {
    [AF_CODEC_TYPE] = READ_TYPE,   [AF_CODEC_BOOL] = READ_BOOL,     [AF_CODEC_UNIT] = READ_UNIT,
    [AF_CODEC_FLOAT] = READ_FLOAT, [AF_CODEC_STRING] = READ_STRING,
};

// Attributes that are plain values. Those with an `element` are lists of it.
static const struct {
  const char *name;
  Reading reading, element;
} class_readings[] = {
    {"BoolAttr", .reading = READ_BOOL},
    {"FlatSymbolRefAttr", .reading = READ_STRING},
    {"FloatAttr", .reading = READ_FLOAT},
    {"IntegerAttr", .reading = READ_INTEGER},
    {"StringAttr", .reading = READ_STRING},
    {"TypeAttr", .reading = READ_TYPE},
    {"UnitAttr", .reading = READ_UNIT},
    {"DenseBoolArrayAttr", .element = {"bool", "af_elements_integer(", ", index) != 0"}},
    {"DenseF32ArrayAttr", .element = {"float", "(float)af_elements_float(", ", index)"}},
    {"DenseF64ArrayAttr", .element = {"double", "af_elements_float(", ", index)"}},
    {"DenseI8ArrayAttr", .element = {"int8_t", "(int8_t)af_elements_integer(", ", index)"}},
    {"DenseI16ArrayAttr", .element = {"int16_t", "(int16_t)af_elements_integer(", ", index)"}},
    {"DenseI32ArrayAttr", .element = {"int32_t", "(int32_t)af_elements_integer(", ", index)"}},
    {"DenseI64ArrayAttr", .element = {"int64_t", "af_elements_integer(", ", index)"}},
};

// Returns the row of `class_readings`, or their count if there is none.
static size_t find_class(const af_codec *codec) {
  if (codec->kind != AF_CODEC_ATTRIBUTE || (codec->value_class && codec->value_class->dialect))
    return COUNT_OF(class_readings);
  const char *colon = strrchr(codec->cpp_name, ':');
  size_t row = 0;
  while (row < COUNT_OF(class_readings) &&
         strcmp(class_readings[row].name, colon ? colon + 1 : codec->cpp_name) != 0)
    row++;
  return row;
}

static Reading cast_integer(Arena *arena, const af_codec *codec, const char *call,
                            const char *after) {
  const char *type = string_format(arena, "%sint%" PRIu32 "_t",
                                   codec->flags & AF_CODEC_UNSIGNED ? "u" : "", codec->width);
  return (Reading){type, string_format(arena, "(%s)%s(", type, call), after};
}

// Integer attributes are sign-extended, so the bits above the enum's width are masked off.
static Reading enum_reading(const Accessors *a, const af_codec *codec,
                            const af_enum_schema *enumeration) {
  Arena *arena = a->source->arena;
  const char *type = string_map_get(a->enums, string_from(enumeration->cpp_name));
  bool is_boxed = !codec->enumeration || (codec->flags & AF_CODEC_ENUM_BOXED);
  return (Reading){type,
                   string_format(arena, "(%s)((uint64_t)af_attribute_integer(%s", type,
                                 is_boxed ? "af_attribute_parameter(" : ""),
                   string_format(arena, "%s) & %#" PRIx64 "u)", is_boxed ? ", 0)" : "",
                                 UINT64_MAX >> (64 - enumeration->width))};
}

static Reading reading_of(const Accessors *a, const af_codec *codec) {
  const af_enum_schema *enumeration = gen_codec_enum(a->source->loaded, codec);
  size_t row = find_class(codec);
  if (enumeration)
    return enum_reading(a, codec, enumeration);
  if (row < COUNT_OF(class_readings) && class_readings[row].reading.type)
    return class_readings[row].reading;
  if (codec->kind == AF_CODEC_INTEGER && codec->width)
    return cast_integer(a->source->arena, codec, "af_attribute_integer", ")");
  return codec_readings[codec->kind].type ? codec_readings[codec->kind] : (Reading)READ_ATTRIBUTE;
}

// Starts a function, up to its opening brace. It is named for `part`, between two other words.
static void open_function(const Accessors *a, const char *result, const char *prefix,
                          const char *part, const char *suffix, bool takes_index) {
  CSource *source = a->source;
  source_signature(
      source, string_format(source->arena, "static inline %s", result),
      source_name(source, "%s %s %s %s", a->subject->class_name, prefix, part, suffix),
      string_format(source->arena, "%s%s", a->self, takes_index ? ", size_t index" : ""));
  buffer_append_text(source->out, " {\n");
}

static void write_getter(const Accessors *a, const char *part, Reading reading, const char *holder,
                         bool takes_index) {
  open_function(a, reading.type, "", part, "", takes_index);
  buffer_format(a->source->out, "  return %s%s%s;\n}\n", reading.before, holder, reading.after);
}

static void write_has(const Accessors *a, const char *part, const char *holder) {
  open_function(a, "bool", "has", part, "", false);
  buffer_format(a->source->out, "  return %s != NULL;\n}\n", holder);
}

static void write_dense_list(const Accessors *a, const char *part, Reading element,
                             const char *holder) {
  write_getter(a, part, element, holder, true);
  open_function(a, "size_t", "", part, "count", false);
  buffer_format(a->source->out, "  return af_elements_count(%s);\n}\n", holder);
}

static void write_list(const Accessors *a, const char *part, const af_codec *element,
                       const char *holder) {
  Buffer *out = a->source->out;
  write_getter(a, part, reading_of(a, element),
               string_format(a->source->arena, "af_attribute_element(%s, index)", holder), true);
  open_function(a, "size_t", "", part, "count", false);
  buffer_format(out, "  size_t count = 0;\n  af_attribute_elements(%s, &count);\n", holder);
  buffer_append_text(out, "  return count;\n}\n");
}

// `holder` is the expression for the attribute that holds the value.
static void write_value(const Accessors *a, const char *part, const af_codec *codec,
                        const char *holder) {
  Arena *arena = a->source->arena;
  size_t row = find_class(codec);
  if (row < COUNT_OF(class_readings) && class_readings[row].element.type)
    write_dense_list(a, part, class_readings[row].element, holder);
  else if (codec->kind != AF_CODEC_LIST)
    write_getter(a, part, reading_of(a, codec), holder, false);
  else if (codec->flags & AF_CODEC_DENSE)
    write_dense_list(
        a, part, cast_integer(arena, codec->element, "af_elements_integer", ", index)"), holder);
  else
    write_list(a, part, codec->element, holder);
}

static void describe(const Accessors *a, const char *noun, const char *name,
                     const af_constraint *constraint, const char *cpp_name) {
  const char *summary = constraint && *constraint->summary ? constraint->summary : cpp_name;
  buffer_append_char(a->source->out, '\n');
  source_comment(a->source, "///", "%s '%s'%s%s", noun, name, *summary ? ": " : "", summary);
}

static void write_property(const Accessors *a, const af_property_schema *property) {
  Arena *arena = a->source->arena;
  const af_codec *codec = property->codec;
  const char *name = source_literal(a->source, property->name);
  const char *given = string_format(arena, "af_op_attribute(op, %s)", name);
  const char *holder = property->flags & AF_PROPERTY_HAS_DEFAULT
                           ? string_format(arena, "af_op_attribute_or_default(op, %s)", name)
                           : given;
  bool is_native = property->kind == AF_PROPERTY_NATIVE;
  describe(a, is_native ? "Property" : "Attribute", property->name, property->constraint,
           codec->cpp_name);
  bool is_wrapped = codec->kind == AF_CODEC_OPTIONAL;
  if (is_wrapped)
    holder = given = string_format(arena, "af_attribute_element(%s, 0)", holder);
  write_value(a, property->name, is_wrapped ? codec->element : codec, holder);
  if (is_wrapped ||
      ((property->flags & AF_PROPERTY_OPTIONAL) && !(property->flags & AF_PROPERTY_UNIT)))
    write_has(a, property->name, given);
}

static void write_parameter(const Accessors *a, size_t index) {
  const af_parameter_schema *parameter = &a->subject->definition.def->parameters[index];
  const af_codec *codec = parameter->codec;
  const char *self = a->subject->definition.is_type ? "type" : "attribute";
  const char *holder = string_format(a->source->arena, "af_%s_part(%s, %s)", self, self,
                                     source_literal(a->source, parameter->name));
  describe(a, "Parameter", parameter->name, parameter->constraint, codec->cpp_name);
  bool is_wrapped = codec->kind == AF_CODEC_OPTIONAL;
  write_value(a, parameter->name, is_wrapped ? codec->element : codec, holder);
  bool can_be_null = codec->kind == AF_CODEC_ATTRIBUTE || codec->kind == AF_CODEC_TYPE;
  if (is_wrapped || (can_be_null && (parameter->flags & AF_PARAMETER_OPTIONAL)))
    write_has(a, parameter->name, holder);
}

// The four kinds of part that an op has. `word` is what the public API calls one.
typedef struct PartKind {
  const char *title, *word, *type;
} PartKind;

static void write_groups(const Accessors *a, const char *name, const af_part_schema *part,
                         size_t index) {
  Buffer *out = a->source->out;
  const char *sizes =
      source_literal(a->source, a->subject->definition.op->properties[part->segments].name);
  open_function(a, "af_values", "", name, "", true);
  buffer_format(out,
                "  const af_attribute *sizes = af_op_attribute(op, %s);\n"
                "  size_t first = af_op_operand_range(op, %zu).first;\n"
                "  for (size_t i = 0; i < index; i++)\n"
                "    first += (size_t)af_elements_integer(sizes, i);\n"
                "  return af_values_slice(af_op_operands(op), first,\n"
                "                         (size_t)af_elements_integer(sizes, index));\n"
                "}\n",
                sizes, index);
  open_function(a, "size_t", "", name, "count", false);
  buffer_format(out, "  return af_elements_count(af_op_attribute(op, %s));\n}\n", sizes);
}

static void write_values(const Accessors *a, const char *word, const char *name,
                         const af_part_schema *part, size_t index) {
  Buffer *out = a->source->out;
  bool is_list = part->arity == AF_VARIADIC;
  open_function(a, is_list ? "af_values" : "const af_value *", "", name, "", false);
  if (*part->name) {
    buffer_format(out, "  return af_part_value%s(op, %s);\n}\n", is_list ? "s" : "",
                  source_literal(a->source, part->name));
    return;
  }
  buffer_format(out, "  af_range range = af_op_%s_range(op, %zu);\n", word, index);
  buffer_format(out,
                is_list ? "  return af_values_slice(af_op_%ss(op), range.first, range.count);\n}\n"
                        : "  return range.count ? af_op_%s(op, range.first) : NULL;\n}\n",
                word);
}

// Only the last region or successor can be variadic.
static void write_child(const Accessors *a, const PartKind *kind, const char *name,
                        const af_part_schema *part, size_t index) {
  Buffer *out = a->source->out;
  bool is_list = part->arity == AF_VARIADIC;
  open_function(a, kind->type, "", name, "", is_list);
  if (*part->name && !is_list)
    buffer_format(out, "  return af_part_%s(op, %s);\n}\n", kind->word,
                  source_literal(a->source, part->name));
  else
    buffer_format(out, "  return af_op_%s(op, %zu%s);\n}\n", kind->word, index,
                  is_list ? " + index" : "");
  if (!is_list)
    return;
  open_function(a, "size_t", "", name, "count", false);
  buffer_format(out, "  size_t count = af_op_%s_count(op);\n", kind->word);
  buffer_format(out, "  return count > %zu ? count - %zu : 0;\n}\n", index, index);
}

static void write_parts(const Accessors *a, PartKind kind, const af_part_schema *parts,
                        size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char *name = parts[i].name;
    if (!*name)
      name = count == 1 ? kind.word : string_format(a->source->arena, "%s %zu", kind.word, i);
    describe(a, kind.title, name, parts[i].constraint, "");
    if (kind.type)
      write_child(a, &kind, name, &parts[i], i);
    else if (parts[i].arity == AF_VARIADIC_OF_VARIADIC)
      write_groups(a, name, &parts[i], i);
    else
      write_values(a, kind.word, name, &parts[i], i);
  }
}

static void write_op(const Accessors *a, const af_op_schema *op) {
  buffer_format(a->source->out, "  return af_op_is(op, %s);\n}\n",
                source_literal(a->source, op->name));
  write_parts(a, (PartKind){"Operand", "operand", NULL}, op->operands, op->operand_count);
  write_parts(a, (PartKind){"Result", "result", NULL}, op->results, op->result_count);
  for (size_t i = 0; i < op->property_count; i++)
    if (op->properties[i].kind == AF_PROPERTY_ATTRIBUTE ||
        op->properties[i].kind == AF_PROPERTY_NATIVE)
      write_property(a, &op->properties[i]);
  write_parts(a, (PartKind){"Region", "region", "af_region *"}, op->regions, op->region_count);
  write_parts(a, (PartKind){"Successor", "successor", "af_block *"}, op->successors,
              op->successor_count);
}

static void write_def(const Accessors *a, const af_def_schema *def) {
  const char *self = a->subject->definition.is_type ? "type" : "attribute";
  buffer_format(a->source->out, "  return af_%s_is_instance(%s, %s, %s);\n}\n", self, self,
                source_literal(a->source, a->source->dialect->name),
                source_literal(a->source, def->class_name));
  for (size_t i = 0; i < def->parameter_count; i++)
    write_parameter(a, i);
}

void write_accessors(CSource *source, const EnumTypes *enums, const GenSubject *subject) {
  const SummarySubject *definition = &subject->definition;
  Accessors a = {source, enums, subject,
                 definition->op        ? "const af_op *op"
                 : definition->is_type ? "const af_type *type"
                                       : "const af_attribute *attribute"};
  buffer_append_char(source->out, '\n');
  source_comment(source, "///", "Whether it is '%s'%s%s", subject->name,
                 *subject->summary ? ": " : ".", subject->summary);
  source_signature(source, "static inline bool", source_name(source, "is %s", subject->class_name),
                   a.self);
  buffer_append_text(source->out, " {\n");
  if (definition->op)
    write_op(&a, definition->op);
  else
    write_def(&a, definition->def);
}
