// The bufferization dialect.
#include "asmform/shapes.h"
#include "dialects/registry.h"

static const af_type *parse_tensor_type(af_parser *parser) {
  af_position position = af_parser_position(parser);
  const af_type *type = af_parse_type(parser);
  if (!type || af_type_is_tensor(type))
    return type;
  af_parser_error(parser, position, "invalid kind of type specified");
  return NULL;
}

// alloc-tensor ::= `(` values `)` (`copy` `(` value `)`)? (`size_hint` `=` value)? attr-dict
//                  `:` tensor-type
static bool parse_alloc_tensor(af_parser *parser, af_op_state *state) {
  af_operand_list sizes = {0};
  af_operand copy, hint;
  if (!af_expect(parser, AF_TOKEN_LEFT_PAREN) ||
      !af_parse_operands(parser, AF_DELIMITER_NONE, &sizes) ||
      !af_expect(parser, AF_TOKEN_RIGHT_PAREN))
    return false;
  bool has_copy = af_consume_keyword(parser, "copy");
  if (has_copy && (!af_expect(parser, AF_TOKEN_LEFT_PAREN) || !af_parse_operand(parser, &copy) ||
                   !af_expect(parser, AF_TOKEN_RIGHT_PAREN)))
    return false;
  bool has_hint = af_consume_keyword(parser, "size_hint");
  if ((has_hint && (!af_expect(parser, AF_TOKEN_EQUAL) || !af_parse_operand(parser, &hint))) ||
      !af_parse_op_attributes(parser, state) || !af_expect(parser, AF_TOKEN_COLON))
    return false;
  af_context *context = af_parser_context(parser);
  const af_type *type = parse_tensor_type(parser), *index = af_make_index_type(context);
  return type && af_resolve_operands_as(parser, state, sizes.items, sizes.count, index) &&
         af_resolve_operands_as(parser, state, &copy, has_copy, type) &&
         af_resolve_operands_as(parser, state, &hint, has_hint, index) &&
         af_op_state_add_result(state, type) &&
         af_add_operand_segments(parser, state, (size_t[]){sizes.count, has_copy, has_hint}, 3);
}

static void print_alloc_tensor(af_printer *printer, const af_op *op) {
  af_values copy = af_part_values(op, "copy"), hint = af_part_values(op, "size_hint");
  af_print(printer, "(");
  af_print_values(printer, af_part_values(op, "dynamic_sizes"));
  af_print(printer, copy.count ? ") copy(" : "");
  af_print_values(printer, copy);
  af_print(printer, hint.count ? ") size_hint=" : ")");
  af_print_values(printer, hint);
  af_print_op_attributes(printer, op, (const char *const[]){"operandSegmentSizes", NULL});
  af_print(printer, " : ");
  af_print_value_types(printer, af_op_results(op));
}

static bool verify_alloc_tensor(af_context *context, const af_op *op) {
  (void)context;
  af_values sizes = af_part_values(op, "dynamic_sizes"), copy = af_part_values(op, "copy");
  if (!copy.count)
    return af_verify_dynamic_sizes(op, sizes);
  if (sizes.count)
    return af_op_plain_error(op, "dynamic sizes not needed when copying a tensor");
  return af_value_type(copy.items[0]) == af_op_result_type(op, 0) ||
         af_op_plain_error(op, "expected that `copy` and return type match");
}

static bool verify_dealloc(af_context *context, const af_op *op) {
  (void)context;
  if (af_part_values(op, "memrefs").count != af_part_values(op, "conditions").count)
    return af_op_error(op, "must have the same number of conditions as memrefs to deallocate");
  return af_part_values(op, "retained").count == af_op_results(op).count ||
         af_op_error(
             op, "must have the same number of updated conditions (results) as retained operands");
}

static bool verify_materialize(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *target = af_part_type(op, "dest");
  const af_type *result = af_op_result_type(op, 0);
  bool to_memref = af_type_is_memref(target), is_writable = af_op_attribute(op, "writable");
  if (!to_memref && !af_type_is_tensor(target))
    return af_op_error(op, "'dest' must be a tensor or a memref");
  if (!to_memref && !result)
    return af_op_error(op, "tensor 'dest' implies exactly one tensor result");
  if (!to_memref && result != target)
    return af_op_error(op, "result and 'dest' types must match");
  if (to_memref && result)
    return af_op_error(op, "memref 'dest' implies zero results");
  if (!to_memref && af_op_attribute(op, "restrict"))
    return af_op_error(op, "'restrict' is valid only for memref destinations");
  if (is_writable != to_memref)
    return af_op_error(
        op, "'writable' must be specified if and only if the destination is of memref type");
  bool both_or_neither = af_type_is_ranked(source) == af_type_is_ranked(target);
  if (both_or_neither && af_type_rank(source) != af_type_rank(target))
    return af_op_error(op, "rank mismatch between source and destination shape");
  return (both_or_neither && af_shapes_compatible(source, target)) ||
         af_op_error(op, "source/destination shapes are incompatible");
}

// A dialect's own tensor and buffer types are matched by its C++.
static bool verify_conversion(const af_op *op, const af_type *from) {
  const af_type *to = af_op_result_type(op, 0);
  if (!af_type_is_shaped(from) || !af_type_is_shaped(to))
    return true;
  bool same_shape = af_integers_equal(af_shape_of(from), af_shape_of(to));
  if (same_shape && af_type_element(from) == af_type_element(to))
    return true;
  af_op_plain_error(op, "%s do not match", same_shape ? "element types" : "shapes");
  return af_op_error(op, "failed to verify that specified tensor and buffer types match");
}

static bool verify_to_buffer(af_context *context, const af_op *op) {
  (void)context;
  return verify_conversion(op, af_part_type(op, "tensor"));
}

static bool verify_to_tensor(af_context *context, const af_op *op) {
  (void)context;
  return verify_conversion(op, af_part_type(op, "buffer"));
}

static bool is_layout(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  return kind == AF_ATTRIBUTE_AFFINE_MAP || kind == AF_ATTRIBUTE_STRIDED ||
         kind == AF_ATTRIBUTE_OPAQUE ||
         af_attribute_has_trait(attribute, "MemRefLayoutAttrInterface");
}

static bool is_access(af_string text) {
  return af_string_is(text, "none") || af_string_is(text, "read") || af_string_is(text, "write") ||
         af_string_is(text, "read-write");
}

// The message for an unknown name has another name in it, as MLIR's does.
static bool verify_argument_attribute(af_context *context, const af_op *function, size_t index,
                                      af_named_attribute attribute) {
  (void)index;
  af_string name = af_attribute_string(attribute.name);
  af_attribute_kind kind = af_attribute_kind_of(attribute.value);
  if (af_string_is(name, "bufferization.writable")) {
    if (kind != AF_ATTRIBUTE_INTEGER ||
        af_attribute_type(attribute.value) != af_make_bool_type(context))
      return af_op_plain_error(function, "'%s' is expected to be a boolean attribute", name.data);
    return af_region_entry(af_op_region(function, 0)) ||
           af_op_plain_error(function, "'%s' is invalid on external functions", name.data);
  }
  if (af_string_is(name, "bufferization.access")) {
    if (kind != AF_ATTRIBUTE_STRING)
      return af_op_plain_error(function, "'%s' is expected to be a string attribute", name.data);
    return is_access(af_attribute_string(attribute.value)) ||
           af_op_plain_error(function, "invalid value for '%s'", name.data);
  }
  if (af_string_is(name, "bufferization.buffer_layout"))
    return is_layout(attribute.value) ||
           af_op_plain_error(function, "'%s' is expected to be a memref layout attribute",
                             name.data);
  return af_op_plain_error(function,
                           "attribute 'bufferization.buffer_layout' not supported as a region arg "
                           "attribute by the bufferization dialect");
}

static bool verify_op_attribute(af_context *context, const af_op *op,
                                af_named_attribute attribute) {
  af_string name = af_attribute_string(attribute.name);
  if (!af_string_is(name, "bufferization.manual_deallocation"))
    return af_op_plain_error(
        op, "attribute '%s' not supported as an op attribute by the bufferization dialect",
        af_attribute_text(context, attribute.name));
  return af_op_has_effect(op, AF_OP_ALLOCATES | AF_OP_FREES) != AF_NO ||
         af_op_error(op,
                     "attribute '%s' can be used only on ops that have an allocation and/or free "
                     "side effect",
                     name.data);
}

static const af_op_hooks ops[] = {
    {"bufferization.alloc_tensor", .parse = parse_alloc_tensor, .print = print_alloc_tensor,
     .verify = verify_alloc_tensor, .parts = "dynamic_sizes copy size_hint"},
    {"bufferization.dealloc", .verify = verify_dealloc, .parts = "memrefs conditions retained"},
    {"bufferization.materialize_in_destination", .verify = verify_materialize,
     .parts = "source dest", .methods = AF_METHODS({"getDpsInitsMutable", .part = "dest"})},
    {"bufferization.to_buffer", .verify_before_traits = verify_to_buffer, .parts = "tensor"},
    {"bufferization.to_tensor", .verify_before_traits = verify_to_tensor, .parts = "buffer"},
    {0},
};

// The dialect attaches its type interfaces to builtin types. Others may do so to their own.
static af_datum has_kind(const af_datum *arguments, size_t count, af_type_kind ranked,
                         af_type_kind unranked) {
  af_type_kind kind = af_type_kind_of(count ? arguments[0].type : NULL);
  return kind == AF_TYPE_DIALECT || kind == AF_TYPE_OPAQUE
             ? af_datum_unknown()
             : af_datum_integer(kind == ranked || kind == unranked);
}

static af_datum is_tensor_like(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return has_kind(arguments, count, AF_TYPE_TENSOR, AF_TYPE_UNRANKED_TENSOR);
}

static af_datum is_buffer_like(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return has_kind(arguments, count, AF_TYPE_MEMREF, AF_TYPE_UNRANKED_MEMREF);
}

static const af_function_hook functions[] = {
    {"bufferization::TensorLikeType", is_tensor_like},
    {"bufferization::BufferLikeType", is_buffer_like},
    {0},
};

const af_dialect_hooks bufferization_hooks = {
    .dialect = "bufferization",
    .ops = ops,
    .verify_op_attribute = verify_op_attribute,
    .verify_argument_attribute = verify_argument_attribute,
    .functions = functions,
};
