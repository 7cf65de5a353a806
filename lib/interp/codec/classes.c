// The C++ classes of types and attributes, as far as syntax depends on them.
#include "interp/codec/classes.h"

#include "asm/elements_syntax.h"
#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/codec/codec.h"
#include "interp/def/defs.h"
#include "snippet/run/run.h"
#include "snippet/snippet.h"

typedef struct BuiltinClass {
  const char *name;
  const char *type_name;         // What MLIR calls it when another type is found.
  const char *element;           // Of a dense array, which is written `[1, 2]`.
  af_attribute_kind first_token; // An optional one must start as this kind does.
} BuiltinClass;

static const BuiltinClass builtin_classes[] = {
    {"ArrayAttr", .first_token = AF_ATTRIBUTE_ARRAY},
    {"StringAttr", .first_token = AF_ATTRIBUTE_STRING},
    {"SymbolRefAttr", .first_token = AF_ATTRIBUTE_SYMBOL_REF},
    {"FlatSymbolRefAttr", .first_token = AF_ATTRIBUTE_SYMBOL_REF},
    {"DenseBoolArrayAttr", .element = "i1"},
    {"DenseI8ArrayAttr", .element = "i8"},
    {"DenseI16ArrayAttr", .element = "i16"},
    {"DenseI32ArrayAttr", .element = "i32"},
    {"DenseI64ArrayAttr", .element = "i64"},
    {"DenseF32ArrayAttr", .element = "f32"},
    {"DenseF64ArrayAttr", .element = "f64"},
    {"BFloat16Type", .type_name = "builtin.bf16"},
    {"ComplexType", .type_name = "builtin.complex"},
    {"Float16Type", .type_name = "builtin.f16"},
    {"Float32Type", .type_name = "builtin.f32"},
    {"Float64Type", .type_name = "builtin.f64"},
    {"Float80Type", .type_name = "builtin.f80"},
    {"Float128Type", .type_name = "builtin.f128"},
    {"FunctionType", .type_name = "builtin.function"},
    {"IndexType", .type_name = "builtin.index"},
    {"IntegerType", .type_name = "builtin.integer"},
    {"MemRefType", .type_name = "builtin.memref"},
    {"NoneType", .type_name = "builtin.none"},
    {"OpaqueType", .type_name = "builtin.opaque"},
    {"RankedTensorType", .type_name = "builtin.tensor"},
    {"TupleType", .type_name = "builtin.tuple"},
    {"UnrankedMemRefType", .type_name = "builtin.unranked_memref"},
    {"UnrankedTensorType", .type_name = "builtin.unranked_tensor"},
    {"VectorType", .type_name = "builtin.vector"},
};

typedef struct ClassBinding {
  BuiltinClass builtin;
  const DefBinding *def;
  const af_type *element;
  uint32_t sure_kinds[2]; // Every type, and every attribute, of these kinds is in the class.
} ClassBinding;

static BuiltinClass find_builtin(const char *cpp_name) {
  const char *last_colon = strrchr(cpp_name, ':');
  for (size_t i = 0; i < COUNT_OF(builtin_classes); i++)
    if (strcmp(last_colon ? last_colon + 1 : cpp_name, builtin_classes[i].name) == 0)
      return builtin_classes[i];
  return (BuiltinClass){0};
}

// The class may be a def of another dialect, whose file is not included.
static const DefBinding *find_def(af_context *context, const af_class *value_class, bool is_type) {
  if (value_class->dialect)
    return registry_find_def(context, value_class->dialect, value_class->class_name, is_type);
  const DefBinding *def = snippet_first_unknown(value_class->test)
                              ? snippet_foreign_def(context, value_class->cpp_name)
                              : NULL;
  return def && def->kind.is_type == is_type ? def : NULL;
}

static const ClassBinding *new_binding(af_context *context, const af_class *value_class,
                                       bool is_type) {
  ClassBinding *binding = NEW(context->arena, ClassBinding);
  binding->def = find_def(context, value_class, is_type);
  if (!binding->def && !value_class->dialect)
    binding->builtin = find_builtin(value_class->cpp_name);
  NodeFamily family = is_type ? NODE_TYPE : NODE_ATTRIBUTE;
  if (!binding->def && value_class->test)
    binding->sure_kinds[family] = snippet_sure_kinds(context, value_class->test, family);
  const char *element = binding->builtin.element;
  if (element)
    binding->element = af_type_from_text(context, (af_source){"", element, strlen(element)});
  pointer_map_set(context->arena, &context->interpreter->classes, value_class, binding);
  return binding;
}

static inline const ClassBinding *bind_class(af_context *context, const af_class *value_class,
                                             bool is_type) {
  const ClassBinding *binding = pointer_map_get(&context->interpreter->classes, value_class);
  return binding ? binding : new_binding(context, value_class, is_type);
}

static bool is_root_class(const af_class *value_class) {
  return !value_class || (!value_class->test && !value_class->dialect);
}

Truth class_includes(af_context *context, const af_class *value_class, const af_type *type,
                     const af_attribute *attribute) {
  if (is_root_class(value_class))
    return TRUTH_TRUE;
  const ClassBinding *binding = bind_class(context, value_class, type != NULL);
  const Node *node = type ? &type->node : &attribute->node;
  if (binding->sure_kinds[node->family] >> node->kind & 1)
    return TRUTH_TRUE;
  if (binding->def)
    return def_includes(binding->def, node);
  return value_class->test ? snippet_test_node(context, value_class->test, node) : TRUTH_UNKNOWN;
}

// A class that the loaded files do not define may have a stripped form, which only C++ can read.
static void beware_of_stripped_form(af_parser *parser, const af_class *value_class, bool is_type) {
  if ((parser->fallback != FALLBACK_READY && !parser->observer) ||
      af_peek(parser) == (is_type ? AF_TOKEN_EXCLAMATION_NAME : AF_TOKEN_HASH_NAME) ||
      string_ends_with(string_from(value_class->cpp_name), "Interface"))
    return;
  if (value_class->dialect || snippet_first_unknown(value_class->test)) {
    observe(parser->observer,
            (ParseEvent){PARSED_MAYBE_STRIPPED, .text = token_text(parser->token)});
    parser_arm_fallback(parser);
  }
}

const af_type *class_parse_type(af_parser *parser, const af_class *value_class) {
  if (is_root_class(value_class))
    return af_parse_type(parser);
  af_context *context = parser->context;
  const ClassBinding *binding = bind_class(context, value_class, true);
  if (binding->def && !value_class->stripped)
    return (const af_type *)def_parse_instance(parser, binding->def, NULL);
  af_position start = af_parser_position(parser);
  const af_attribute *held = NULL;
  if (value_class->stripped)
    codec_parse_parameter(parser, value_class->stripped, &held);
  else
    beware_of_stripped_form(parser, value_class, true);
  const af_type *type =
      value_class->stripped ? af_attribute_held_type(held) : af_parse_type(parser);
  if (!type || class_includes(context, value_class, type, NULL) != TRUTH_FALSE)
    return type;
  report_wrong_type(parser, start, binding->builtin.type_name, type);
  return NULL;
}

static const af_attribute *check_attribute(af_parser *parser, const af_class *value_class,
                                           af_position start, const af_attribute *attribute) {
  if (!attribute || class_includes(parser->context, value_class, NULL, attribute) != TRUTH_FALSE)
    return attribute;
  af_parser_error(parser, start, "invalid kind of attribute specified");
  return NULL;
}

const af_attribute *class_parse_full_attribute(af_parser *parser, const af_class *value_class,
                                               const af_type *type) {
  af_position start = af_parser_position(parser);
  return check_attribute(parser, value_class, start, af_parse_attribute(parser, type));
}

const af_attribute *class_parse_attribute(af_parser *parser, const af_class *value_class,
                                          const af_type *type) {
  if (is_root_class(value_class))
    return af_parse_attribute(parser, type);
  const ClassBinding *binding = bind_class(parser->context, value_class, false);
  if (binding->def)
    return (const af_attribute *)def_parse_instance(parser, binding->def, type);
  if (binding->element && af_peek(parser) != AF_TOKEN_HASH_NAME)
    return parse_stripped_dense_array(parser, binding->element);
  beware_of_stripped_form(parser, value_class, false);
  return class_parse_full_attribute(parser, value_class, type);
}

af_match class_parse_optional_attribute(af_parser *parser, const af_class *value_class,
                                        const af_type *type, const af_attribute **attribute) {
  af_attribute_kind kind =
      is_root_class(value_class)
          ? AF_ATTRIBUTE_NULL
          : bind_class(parser->context, value_class, false)->builtin.first_token;
  return kind == AF_ATTRIBUTE_NULL ? af_parse_optional_attribute(parser, type, attribute)
                                   : af_parse_optional_attribute_of(parser, kind, type, attribute);
}

ClassStart class_start(af_context *context, const af_class *value_class, bool is_type) {
  if (is_root_class(value_class))
    return (ClassStart){0};
  const ClassBinding *binding = bind_class(context, value_class, is_type);
  af_attribute_kind kind = binding->builtin.first_token;
  af_token token = kind == AF_ATTRIBUTE_ARRAY        ? AF_TOKEN_LEFT_SQUARE
                   : kind == AF_ATTRIBUTE_STRING     ? AF_TOKEN_STRING
                   : kind == AF_ATTRIBUTE_SYMBOL_REF ? AF_TOKEN_AT_NAME
                                                     : AF_TOKEN_END;
  return (ClassStart){binding->def, token, binding->element != NULL};
}

void class_print_type(af_printer *printer, const af_class *value_class, const af_type *type) {
  const DefBinding *def =
      is_root_class(value_class) ? NULL : bind_class(printer->context, value_class, true)->def;
  if (value_class && value_class->stripped)
    codec_print(printer, value_class->stripped, IN_PARAMETER, false,
                af_make_type_attribute(printer->context, type));
  else if (def && def_includes(def, &type->node) != TRUTH_FALSE)
    def_print_stripped(printer, def, &type->node);
  else
    af_print_type(printer, type);
}

void class_print_attribute(af_printer *printer, const af_class *value_class,
                           const af_attribute *attribute) {
  const ClassBinding *binding =
      is_root_class(value_class) ? NULL : bind_class(printer->context, value_class, false);
  if (binding && binding->def && def_includes(binding->def, &attribute->node) != TRUTH_FALSE)
    def_print_stripped(printer, binding->def, &attribute->node);
  else if (binding && binding->element && attribute_kind(attribute) == AF_ATTRIBUTE_DENSE_ARRAY)
    print_stripped_dense_array(printer, attribute);
  else
    af_print_attribute(printer, attribute);
}
