// Decides how the value of an attribute, property or parameter is written and held.
//
// That follows from its C++ type, as long as its parser and printer are the ones that MLIR's own
// .td files supply. With any other C++ in their place, the codec is unknown.
#include "format/lowering.h"

// Lists and optionals nested deeper than this are unknown.
enum { CODEC_DEPTH_LIMIT = 32 };

typedef struct PlainType {
  const char *name; // With no namespace.
  af_codec_kind kind;
  uint32_t width, flags;
} PlainType;

static const PlainType plain_types[] = {
    {"bool", AF_CODEC_BOOL, 0, 0},
    {"char", AF_CODEC_INTEGER, 8, 0},
    {"short", AF_CODEC_INTEGER, 16, 0},
    {"int", AF_CODEC_INTEGER, 32, 0},
    {"signed", AF_CODEC_INTEGER, 32, 0},
    {"long", AF_CODEC_INTEGER, 64, 0},
    {"long long", AF_CODEC_INTEGER, 64, 0},
    {"int8_t", AF_CODEC_INTEGER, 8, 0},
    {"int16_t", AF_CODEC_INTEGER, 16, 0},
    {"int32_t", AF_CODEC_INTEGER, 32, 0},
    {"int64_t", AF_CODEC_INTEGER, 64, 0},
    {"ssize_t", AF_CODEC_INTEGER, 64, 0},
    {"intptr_t", AF_CODEC_INTEGER, 64, 0},
    {"ptrdiff_t", AF_CODEC_INTEGER, 64, 0},
    {"unsigned char", AF_CODEC_INTEGER, 8, AF_CODEC_UNSIGNED},
    {"unsigned short", AF_CODEC_INTEGER, 16, AF_CODEC_UNSIGNED},
    {"unsigned", AF_CODEC_INTEGER, 32, AF_CODEC_UNSIGNED},
    {"unsigned int", AF_CODEC_INTEGER, 32, AF_CODEC_UNSIGNED},
    {"unsigned long", AF_CODEC_INTEGER, 64, AF_CODEC_UNSIGNED},
    {"unsigned long long", AF_CODEC_INTEGER, 64, AF_CODEC_UNSIGNED},
    {"uint8_t", AF_CODEC_INTEGER, 8, AF_CODEC_UNSIGNED},
    {"uint16_t", AF_CODEC_INTEGER, 16, AF_CODEC_UNSIGNED},
    {"uint32_t", AF_CODEC_INTEGER, 32, AF_CODEC_UNSIGNED},
    {"uint64_t", AF_CODEC_INTEGER, 64, AF_CODEC_UNSIGNED},
    {"size_t", AF_CODEC_INTEGER, 64, AF_CODEC_UNSIGNED},
    {"uintptr_t", AF_CODEC_INTEGER, 64, AF_CODEC_UNSIGNED},
    {"APInt", AF_CODEC_INTEGER, 0, 0},
    {"float", AF_CODEC_FLOAT, 32, 0},
    {"double", AF_CODEC_FLOAT, 64, 0},
    {"string", AF_CODEC_STRING, 0, AF_CODEC_BARE},
    {"StringRef", AF_CODEC_STRING, 0, AF_CODEC_BARE},
    {"AffineMap", AF_CODEC_AFFINE_MAP, 0, 0},
    {"ArrayRef", AF_CODEC_LIST, 0, 0},
    {"SmallVector", AF_CODEC_LIST, 0, 0},
    {"vector", AF_CODEC_LIST, 0, 0},
    {"optional", AF_CODEC_OPTIONAL, 0, 0},
};

// `a::b<c, 4>` has the name `b` and the argument `c`.
typedef struct CppType {
  String name, argument;
} CppType;

static CppType split_type(String text) {
  const char *end = text.data + text.size, *open = memchr(text.data, '<', text.size);
  CppType type = {0};
  if (open) {
    const char *c = open + 1;
    for (int depth = 0; c < end && (depth || (*c != ',' && *c != '>')); c++)
      depth += (*c == '<') - (*c == '>');
    type.argument = string_trim(string_between(open + 1, c));
    end = open;
  }
  const char *begin = end;
  while (begin > text.data && begin[-1] != ':')
    begin--;
  type.name = string_trim(string_between(begin, end));
  return type;
}

static af_codec *new_codec(Lowering *lowering, af_codec_kind kind, String cpp_name) {
  af_codec *codec = NEW(lowering->arena, af_codec);
  codec->kind = kind;
  codec->cpp_name = string_copy(lowering->arena, cpp_name);
  return codec;
}

static af_codec *make_unknown(af_codec *codec) {
  *codec = (af_codec){.kind = AF_CODEC_UNKNOWN, .cpp_name = codec->cpp_name};
  return codec;
}

static af_codec *make_enum(Lowering *lowering, af_codec *codec, const Record *record) {
  codec->kind = AF_CODEC_ENUM;
  codec->enumeration = lower_enum(lowering, ods_enum(lowering->ods, record));
  codec->width = codec->enumeration->width;
  return codec;
}

// A hand-written type class shows itself as the `cppType` of some constraint.
static bool is_constrained_type(Lowering *lowering, String name) {
  Ods *ods = lowering->ods;
  if (!lowering->type_classes.table.count) {
    RecordList types = records_derived_from(ods->records, "TypeConstraint", ods->arena);
    for (size_t i = 0; i < types.count; i++)
      string_map_set(ods->arena, &lowering->type_classes,
                     split_type(record_string(types.items[i], "cppType")).name, types.items[i]);
  }
  return string_map_get(&lowering->type_classes, name) != NULL;
}

static af_codec *class_codec(Lowering *lowering, String cpp_name, String name) {
  af_codec *codec = new_codec(lowering, AF_CODEC_UNKNOWN, cpp_name);
  const Record *record =
      snippet_find_class(lowering->snippets, string_from(codec->cpp_name), lowering->scope);
  if (record_has(record, "enumerants") && string_equal(name, record_string(record, "className")))
    return make_enum(lowering, codec, record);

  const af_class *value_class = lower_class(lowering, cpp_name);
  bool is_known = !snippet_first_unknown(value_class->test);
  if (record)
    codec->kind = record_is_a(record, "TypeConstraint") || record_is_a(record, "CxxType")
                      ? AF_CODEC_TYPE
                      : AF_CODEC_ATTRIBUTE;
  else if (string_ends_with(name, "Attr") || string_ends_with(name, "AttrInterface") ||
           string_is(name, "Attribute") || (is_known && string_ends_with(name, "Loc")))
    codec->kind = AF_CODEC_ATTRIBUTE;
  else if ((is_known && string_ends_with(name, "Type")) || is_constrained_type(lowering, name))
    codec->kind = AF_CODEC_TYPE;
  if (codec->kind != AF_CODEC_UNKNOWN)
    codec->value_class = value_class;
  return codec;
}

// The codec of MLIR's FieldParser and of `printer << value`.
static af_codec *type_codec(Lowering *lowering, String cpp_name, unsigned depth) {
  CppType type = split_type(cpp_name);
  const char *held_as = string_map_get(&lowering->dialect->held_as, type.name);
  if (held_as && depth < CODEC_DEPTH_LIMIT) {
    af_codec *codec = type_codec(lowering, string_trim(string_from(held_as)), depth + 1);
    codec->cpp_name = string_copy(lowering->arena, cpp_name);
    codec->flags |= AF_CODEC_HAND_WRITTEN;
    return codec;
  }
  const PlainType *plain = plain_types;
  while (plain < plain_types + COUNT_OF(plain_types) && !string_is(type.name, plain->name))
    plain++;
  if (plain == plain_types + COUNT_OF(plain_types))
    return class_codec(lowering, cpp_name, type.name);

  af_codec *codec = new_codec(lowering, plain->kind, cpp_name);
  codec->width = plain->width;
  codec->flags = plain->flags;
  if (codec->kind != AF_CODEC_LIST && codec->kind != AF_CODEC_OPTIONAL)
    return codec;
  if (!type.argument.size || depth == CODEC_DEPTH_LIMIT)
    return make_unknown(codec);
  codec->element = type_codec(lowering, type.argument, depth + 1);
  bool is_usable = codec->element->kind != AF_CODEC_UNKNOWN || lowering->dialect->syntax.count;
  return is_usable ? codec : make_unknown(codec);
}

// Whether a field is unset, or was last set by one of MLIR's own classes.
static bool is_stock(const Lowering *lowering, const Record *record, const char *field) {
  static const char *const classes[] = {"AttrOrTypeParameter", "EnumAttrInfo", "Property"};
  if (!record_has(record, field))
    return true;
  const Source *source = record_field_span(record, field).source;
  for (size_t i = 0; i < COUNT_OF(classes); i++) {
    const Record *stock = records_find_class(lowering->ods->records, string_from(classes[i]));
    if (source == record_span(stock).source)
      return true;
  }
  return false;
}

static bool is_name(const CppExpression *expression, const char *name) {
  return expression->kind == CPP_NAME && string_is(expression->name.path, name);
}

// Whether its printer is `$_printer.printString($_self)`.
static bool prints_quoted(Lowering *lowering, const Record *parameter) {
  const CppExpression *call =
      cpp_parse_expression(lowering->ods->arena, record_string(parameter, "printer"));
  return call && call->kind == CPP_METHOD && string_is(call->name.path, "printString") &&
         call->operands.count == 2 && is_name(call->operands.items[0], "$_printer") &&
         is_name(call->operands.items[1], "$_self");
}

// Returns the first token with this text in a field's C++, or NULL.
static const CppToken *find_token(Lowering *lowering, const Record *record, const char *field,
                                  const char *text) {
  const CppToken *token = cpp_tokenize(lowering->ods->arena, record_string(record, field));
  while (token->kind != CPP_END && !string_is(token->text, text))
    token++;
  return token->kind == CPP_END ? NULL : token;
}

// A rule can still use a value whose syntax is C++. Without one, a hook may hold it as it likes.
static af_codec *make_hand_written(const Lowering *lowering, af_codec *codec) {
  codec->flags |= AF_CODEC_HAND_WRITTEN;
  return lowering->dialect->syntax.count ? codec : make_unknown(codec);
}

const af_codec *lower_parameter_codec(Lowering *lowering, const OdsParameter *parameter) {
  const Record *record = parameter->record;
  af_codec *codec = type_codec(lowering, string_trim(string_from(parameter->cpp_type)), 0);
  if (!is_stock(lowering, record, "parser"))
    return make_hand_written(lowering, codec);
  if (codec->kind == AF_CODEC_STRING && prints_quoted(lowering, record))
    codec->flags &= ~(uint32_t)AF_CODEC_BARE;
  else if (!is_stock(lowering, record, "printer"))
    return make_hand_written(lowering, codec);
  if (codec->kind != AF_CODEC_ENUM || !record_has(record, "parser"))
    return codec;

  codec->flags |= AF_CODEC_ENUM_INFO;
  const Record *info =
      snippet_find_class(lowering->snippets, string_from(codec->cpp_name), lowering->scope);
  bool stock =
      is_stock(lowering, info, "parameterParser") && is_stock(lowering, info, "parameterPrinter");
  return stock ? codec : make_hand_written(lowering, codec);
}

// Whether `code` holds the C++ of `inner`, with `storage` in place of `$_storage`.
static bool embeds(Buffer *scratch, String code, String inner, const char *storage) {
  scratch->size = 0;
  const char *rest = inner.data;
  for (const char *use; (use = strstr(rest, "$_storage")); rest = use + strlen("$_storage")) {
    buffer_append(scratch, string_between(rest, use));
    buffer_append_text(scratch, storage);
  }
  buffer_append_text(scratch, rest);
  return inner.size && strstr(code.data, buffer_string(scratch).data);
}

// ArrayProp and OptionalProp do not keep the property that they wrap, but they paste its C++ into
// their own. So it is the newest older property whose C++ is found there.
static const Record *find_wrapped_property(Lowering *lowering, const Record *outer, bool is_list) {
  Ods *ods = lowering->ods;
  if (!lowering->properties.count)
    lowering->properties = records_derived_from(ods->records, "Property", ods->arena);
  String storage_type = split_type(record_string(outer, "storageType")).argument;
  String parser = record_string(outer, "parser"), printer = record_string(outer, "printer");
  String convert = record_string(outer, "convertToAttribute");
  const char *present = "(*($_storage))";
  Buffer scratch = {.arena = ods->arena};
  for (size_t i = lowering->properties.count; i-- > 0;) {
    const Record *inner = lowering->properties.items[i];
    if (inner != outer &&
        string_equal(storage_type, string_trim(record_string(inner, "storageType"))) &&
        embeds(&scratch, printer, record_string(inner, "printer"), is_list ? "elemVal" : present) &&
        (embeds(&scratch, parser, record_string(inner, "parser"), "propStorage") ||
         embeds(&scratch, parser, record_string(inner, "optionalParser"), "propStorage")) &&
        (record_is_a(outer, "IntArrayProp") ||
         embeds(&scratch, convert, record_string(inner, "convertToAttribute"),
                is_list ? "propStorage" : present)))
      return inner;
  }
  return NULL;
}

static af_codec *enum_property_codec(Lowering *lowering, const Record *record, af_codec *codec) {
  make_enum(lowering, codec, record_def(record, "enum"));
  if (record_has(record, "mnemonic"))
    codec->mnemonic = lower_text(lowering, record_string(record, "mnemonic").data);
  const Record *form = record_def(record, "attrForm");
  if (form)
    codec->value_class = lower_class(lowering, string_trim(record_string(form, "storageType")));
  if (record_bit(record, "storeInCustomAttribute"))
    codec->flags |= AF_CODEC_ENUM_BOXED;
  return codec;
}

static af_codec *native_codec(Lowering *lowering, const Record *record, unsigned depth);

static af_codec *wrapper_codec(Lowering *lowering, const Record *record, af_codec *codec,
                               unsigned depth) {
  bool is_list = record_is_a(record, "ArrayProp");
  codec->kind = is_list ? AF_CODEC_LIST : AF_CODEC_OPTIONAL;
  if (record_is_a(record, "IntArrayProp"))
    codec->flags |= AF_CODEC_DENSE;
  // An optional that delegates starts by looking for `none` alone.
  const CppToken *call = find_token(lowering, record, "parser", "parseOptionalKeyword");
  if (!is_list && call && string_is(call[1].text, "(") && string_is(call[2].text, "\"none\""))
    codec->flags |= AF_CODEC_DELEGATES;
  codec->element =
      native_codec(lowering, find_wrapped_property(lowering, record, is_list), depth + 1);
  return codec->element->kind == AF_CODEC_UNKNOWN ? make_unknown(codec) : codec;
}

static af_codec *native_codec(Lowering *lowering, const Record *record, unsigned depth) {
  static const char *const code_fields[] = {"parser", "optionalParser", "printer",
                                            "convertToAttribute", "convertFromAttribute"};
  String type = string_trim(record_string(record, "storageType"));
  af_codec *codec = new_codec(lowering, AF_CODEC_UNKNOWN, type);
  if (!record || depth == CODEC_DEPTH_LIMIT)
    return codec;
  for (size_t i = 0; i < COUNT_OF(code_fields); i++)
    if (!is_stock(lowering, record, code_fields[i]))
      return codec;

  if (record_def(record, "baseProperty"))
    return native_codec(lowering, record_def(record, "baseProperty"), depth + 1);
  if (record_is_a(record, "EnumProp") && record_def(record, "enum"))
    return enum_property_codec(lowering, record, codec);
  if (record_is_a(record, "ArrayProp") || record_is_a(record, "OptionalProp"))
    return wrapper_codec(lowering, record, codec, depth);

  // Of the rest, MLIR can convert only these to and from attributes.
  codec = type_codec(lowering, type, CODEC_DEPTH_LIMIT);
  if (codec->kind == AF_CODEC_BOOL && find_token(lowering, record, "printer", "\"unit_absent\""))
    codec->kind = AF_CODEC_UNIT;
  else if (codec->kind == AF_CODEC_STRING && record_string(record, "optionalParser").size)
    codec->flags &= ~(uint32_t)AF_CODEC_BARE;
  else if (codec->kind != AF_CODEC_BOOL && codec->kind != AF_CODEC_STRING &&
           codec->kind != AF_CODEC_INTEGER)
    make_unknown(codec);
  return codec;
}

const af_codec *lower_property_codec(Lowering *lowering, const OdsProperty *property) {
  const Record *record = property->constraint->record;
  af_codec *codec = pointer_map_get(&lowering->dialect->codecs, record);
  if (codec)
    return codec;
  if (property->is_native) {
    codec = native_codec(lowering, record, 0);
  } else {
    String storage_type = string_from(property->constraint->cpp_type);
    codec = new_codec(lowering, AF_CODEC_ATTRIBUTE, storage_type);
    codec->value_class = lower_class(lowering, storage_type);
    codec->enumeration = lower_enum(lowering, property->enumeration);
  }
  pointer_map_set(lowering->ods->arena, &lowering->dialect->codecs, record, codec);
  return codec;
}
