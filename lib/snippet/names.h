// The functions and classes that a snippet may name. Generated C holds these names, so a released
// row keeps its meaning for good. What can be said in terms of them belongs in
// snippet/compile/library.c instead.
#ifndef ASMFORM_SNIPPET_NAMES_H
#define ASMFORM_SNIPPET_NAMES_H

#include "support/text.h"

// ROW(name, least and most arguments, implementation). A method's object is its first argument.

// These choose which of their arguments to evaluate.
#define SNIPPET_FORMS(ROW)                                                                         \
  ROW("&&", 2, ANY_COUNT, conjunction)                                                             \
  ROW("||", 2, ANY_COUNT, disjunction)                                                             \
  ROW("?:", 3, 3, choice)                                                                          \
  ROW("apply", 1, ANY_COUNT, apply)                                                                \
  ROW("all_of", 2, 2, all_of)                                                                      \
  ROW("any_of", 2, 2, any_of)                                                                      \
  ROW("none_of", 2, 2, none_of)                                                                    \
  ROW("filter", 2, 2, filter)                                                                      \
  ROW("count_if", 2, 2, count_if)                                                                  \
  ROW("accumulate", 3, 3, accumulate)                                                              \
  ROW("map_range", 2, 2, map_range)

#define SNIPPET_FUNCTIONS(ROW)                                                                     \
  /* snippet/run/operators.c */                                                                    \
  ROW("!", 1, 1, negation)                                                                         \
  ROW("==", 2, 2, equal)                                                                           \
  ROW("!=", 2, 2, unequal)                                                                         \
  ROW("<", 2, 2, compare)                                                                          \
  ROW("<=", 2, 2, compare)                                                                         \
  ROW(">", 2, 2, compare)                                                                          \
  ROW(">=", 2, 2, compare)                                                                         \
  ROW("+", 2, 2, arithmetic)                                                                       \
  ROW("-", 2, 2, arithmetic)                                                                       \
  ROW("*", 2, 2, arithmetic)                                                                       \
  ROW("/", 2, 2, arithmetic)                                                                       \
  ROW("%", 2, 2, arithmetic)                                                                       \
  ROW("&", 2, 2, arithmetic)                                                                       \
  ROW("|", 2, 2, arithmetic)                                                                       \
  ROW("^", 2, 2, arithmetic)                                                                       \
  ROW("<<", 2, 2, arithmetic)                                                                      \
  ROW(">>", 2, 2, arithmetic)                                                                      \
  ROW("negate", 1, 1, negate)                                                                      \
  ROW("~", 1, 1, complement)                                                                       \
  ROW("to_signed", 2, 2, to_signed)                                                                \
  ROW("to_unsigned", 2, 2, to_unsigned)                                                            \
  ROW("to_double", 1, 1, to_double)                                                                \
  ROW("APInt", 2, 3, sized_integer)                                                                \
  ROW(".getBitWidth", 1, 1, bit_width)                                                             \
  ROW(".isNegative", 1, 1, is_negative)                                                            \
  ROW(".getSExtValue", 1, 1, sign_extended)                                                        \
  ROW(".getZExtValue", 1, 1, zero_extended)                                                        \
  ROW("nullptr", 0, 0, null)                                                                       \
  ROW("mlirHas", 1, 1, mlir_has)                                                                   \
  ROW("context", 0, 0, context)                                                                    \
  ROW("make_optional", 1, 1, make_optional)                                                        \
  ROW("dereference", 1, 1, dereference)                                                            \
  /* snippet/run/ranges.c */                                                                       \
  ROW("{}", 0, ANY_COUNT, list)                                                                    \
  ROW("to_vector", 1, 1, to_vector)                                                                \
  ROW("repeat", 2, 2, repeat)                                                                      \
  ROW("range", 1, 2, range)                                                                        \
  ROW("concat", 1, ANY_COUNT, concat)                                                              \
  ROW("flatten", 1, 1, flatten)                                                                    \
  ROW("zip", 2, ANY_COUNT, zip)                                                                    \
  ROW("[]", 2, 2, element)                                                                         \
  ROW(".size", 1, 1, size)                                                                         \
  ROW(".slice", 3, 3, slice)                                                                       \
  ROW("with_element", 3, 3, with_element)                                                          \
  ROW("count", 2, 2, count)                                                                        \
  ROW("index_of", 2, 2, index_of)                                                                  \
  ROW(".contains", 2, 2, contains)                                                                 \
  ROW("sorted", 1, 1, sorted)                                                                      \
  ROW("is_sorted", 1, 1, is_sorted)                                                                \
  ROW("from_first_repeat", 2, 2, from_first_repeat)                                                \
  ROW("product_of", 1, 1, product)                                                                 \
  /* snippet/run/strings.c */                                                                      \
  ROW("join", 2, 2, join)                                                                          \
  ROW("split", 2, 2, split)                                                                        \
  ROW(".rfind", 2, 2, find_last)                                                                   \
  ROW(".lower", 1, 1, lower)                                                                       \
  ROW(".upper", 1, 1, upper)                                                                       \
  ROW(".str", 1, 1, text)                                                                          \
  ROW("to_digits", 2, 2, to_digits)                                                                \
  ROW("to_scientific", 1, 1, to_scientific)                                                        \
  ROW("to_string", 1, 1, to_string)                                                                \
  ROW("to_integer", 1, 1, to_integer)                                                              \
  /* snippet/run/run.c */                                                                          \
  ROW("parseType", 1, 2, parse_type)                                                               \
  ROW("parseAttribute", 1, 2, parse_attribute)                                                     \
  /* snippet/run/classes.c */                                                                      \
  ROW("isa", 2, 2, isa)                                                                            \
  ROW("hasTrait", 2, 2, has_trait)                                                                 \
  ROW("isTypeOrAttribute", 1, 1, is_node)                                                          \
  ROW(".getDialect", 1, 1, dialect)                                                                \
  ROW("cast", 2, 2, cast)                                                                          \
  ROW("get", 1, ANY_COUNT, get)                                                                    \
  ROW(".getTypeID", 1, 1, type_id)                                                                 \
  /* snippet/run/types.c */                                                                        \
  ROW(".isInteger", 1, 2, is_integer)                                                              \
  ROW(".isSignlessInteger", 1, 2, is_signless)                                                     \
  ROW(".isSignedInteger", 1, 2, is_signed)                                                         \
  ROW(".isUnsignedInteger", 1, 2, is_unsigned)                                                     \
  ROW(".getWidth", 1, 1, width)                                                                    \
  ROW(".getSignedness", 1, 1, signedness)                                                          \
  ROW(".getElementType", 1, 1, element_type)                                                       \
  ROW("getElementTypeOrSelf", 1, 1, element_type_or_self)                                          \
  ROW(".hasRank", 1, 1, has_rank)                                                                  \
  ROW(".getShape", 1, 1, shape)                                                                    \
  ROW(".getScalableDims", 1, 1, scalable_dimensions)                                               \
  ROW(".getEncoding", 1, 1, encoding)                                                              \
  ROW(".getLayout", 1, 1, layout)                                                                  \
  ROW(".getMemorySpace", 1, 1, memory_space)                                                       \
  ROW(".isStrided", 1, 1, is_strided)                                                              \
  ROW(".getInputs", 1, 1, inputs)                                                                  \
  ROW("getFlattenedTypes", 1, 1, flattened_types)                                                  \
  ROW("isOpaqueTypeWithName", 3, 3, is_opaque_named)                                               \
  ROW("areCompatibleShapes", 2, 2, are_compatible)                                                 \
  ROW("areBroadcastable", 2, 2, are_broadcastable)                                                 \
  ROW(".cloneWith", 3, 3, clone_with)                                                              \
  ROW("IntegerType::get", 2, 3, integer_type)                                                      \
  ROW("ComplexType::get", 1, 1, complex_type)                                                      \
  ROW("TupleType::get", 2, 2, tuple_type)                                                          \
  ROW("FunctionType::get", 3, 3, function_type)                                                    \
  ROW("OpaqueType::get", 2, 2, opaque_type)                                                        \
  ROW("VectorType::get", 2, 3, vector_type)                                                        \
  ROW("RankedTensorType::get", 2, 3, tensor_type)                                                  \
  ROW("UnrankedTensorType::get", 1, 1, unranked_tensor_type)                                       \
  ROW("MemRefType::get", 2, 4, memref_type)                                                        \
  ROW("UnrankedMemRefType::get", 2, 2, unranked_memref_type)                                       \
  /* snippet/run/attributes.c */                                                                   \
  ROW(".getValue", 1, 1, value)                                                                    \
  ROW(".getValues", 1, 1, values)                                                                  \
  ROW(".get", 2, 2, entry)                                                                         \
  ROW(".isSplat", 1, 1, is_splat)                                                                  \
  ROW(".getSplatValue", 1, 1, splat_value)                                                         \
  ROW("partsOf", 1, 1, parts)                                                                      \
  ROW(".getName", 1, 1, name)                                                                      \
  ROW(".getStrides", 1, 1, strides)                                                                \
  ROW(".getOffset", 1, 1, offset)                                                                  \
  ROW(".getReferencedAttr", 1, 1, referenced)                                                      \
  ROW(".getIndices", 1, 1, sparse_indices)                                                         \
  ROW(".getAttrData", 1, 1, opaque_text)                                                           \
  ROW("fileRangeOf", 1, 1, file_range)                                                             \
  ROW("IntegerAttr::get", 2, 2, integer_attribute)                                                 \
  ROW("FloatAttr::get", 2, 2, float_attribute)                                                     \
  ROW("StringAttr::get", 2, 2, string_attribute)                                                   \
  ROW("TypeAttr::get", 1, 1, type_attribute)                                                       \
  ROW("ArrayAttr::get", 2, 2, array_attribute)                                                     \
  ROW("DictionaryAttr::get", 1, 2, dictionary_attribute)                                           \
  ROW("SymbolRefAttr::get", 1, 3, symbol_attribute)                                                \
  ROW("StridedLayoutAttr::get", 3, 3, strided_attribute)                                           \
  ROW("OpaqueAttr::get", 3, 3, opaque_attribute)                                                   \
  ROW("FileLineColLoc::get", 3, 4, file_location)                                                  \
  ROW("NameLoc::get", 1, 2, name_location)                                                         \
  ROW("CallSiteLoc::get", 2, 2, call_site_location)                                                \
  ROW("FusedLoc::get", 2, 3, fused_location)                                                       \
  ROW("makeDenseArray", 2, 2, dense)                                                               \
  ROW("DenseElementsAttr::get", 2, 2, dense)                                                       \
  /* snippet/run/affine.c */                                                                       \
  ROW("getAffineConstantExpr", 1, 2, affine_constant)                                              \
  ROW("getAffineDimExpr", 1, 2, affine_dimension)                                                  \
  ROW("getAffineSymbolExpr", 1, 2, affine_symbol)                                                  \
  ROW(".floorDiv", 2, 2, floor_division)                                                           \
  ROW(".ceilDiv", 2, 2, ceiling_division)                                                          \
  ROW(".getKind", 1, 1, affine_kind)                                                               \
  ROW(".getPosition", 1, 1, affine_position)                                                       \
  ROW(".getLHS", 1, 1, affine_left)                                                                \
  ROW(".getRHS", 1, 1, affine_right)                                                               \
  ROW(".getNumDims", 1, 1, dimension_count)                                                        \
  ROW(".getNumSymbols", 1, 1, symbol_count)                                                        \
  ROW(".getConstraints", 1, 1, affine_expressions)                                                 \
  ROW(".getEqFlags", 1, 1, equality_flags)                                                         \
  ROW(".isIdentity", 1, 1, is_identity)                                                            \
  ROW(".isMinorIdentity", 1, 1, is_minor_identity)                                                 \
  ROW(".isProjectedPermutation", 1, 2, is_projected_permutation)                                   \
  ROW("AffineMap::get", 3, 4, affine_map)                                                          \
  ROW("IntegerSet::get", 4, 4, integer_set)                                                        \
  /* snippet/run/ops.c */                                                                          \
  ROW("shouldPrintDebugInfo", 0, 0, prints_locations)                                              \
  ROW("op", 0, 0, op)                                                                              \
  ROW(".getType", 1, 1, type_of)                                                                   \
  ROW(".getTypes", 1, 1, types_of)                                                                 \
  ROW(".getOperands", 1, 1, operands)                                                              \
  ROW(".getResults", 1, 1, results)                                                                \
  ROW(".getRegions", 1, 1, regions)                                                                \
  ROW(".getArguments", 1, 1, arguments)                                                            \
  ROW(".getParentOp", 1, 1, parent_op)                                                             \
  ROW("isOp", 2, 2, is_op)                                                                         \
  ROW("lookupNearestSymbolFrom", 2, 2, nearest_symbol)                                             \
  ROW(".getDefiningOp", 1, 1, defining_op)                                                         \
  ROW(".getArgNumber", 1, 1, value_number)                                                         \
  ROW(".getBlock", 1, 1, block)                                                                    \
  ROW(".getParent", 1, 1, region)                                                                  \
  ROW(".getTerminator", 1, 1, terminator)                                                          \
  ROW(".getSuccessors", 1, 1, successors)                                                          \
  ROW(".getLoc", 1, 1, location)                                                                   \
  ROW(".getAttrs", 1, 1, op_attributes)                                                            \
  ROW(".getAttr", 2, 2, op_attribute)

// ROW(name, the members of a BuiltinClassRow in snippet/run/classes.c).
#define SNIPPET_CLASSES(ROW)                                                                       \
  ROW("Type", .types = ALL_KINDS)                                                                  \
  ROW("IntegerType", .types = TYPE(INTEGER))                                                       \
  ROW("IndexType", .types = TYPE(INDEX))                                                           \
  ROW("TokenType", .types = TYPE(TOKEN))                                                           \
  ROW("NoneType", .types = TYPE(NONE))                                                             \
  ROW("FloatType", .types = TYPE(FLOAT), .is_interface = true)                                     \
  ROW("Float4E2M1FNType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F4E2M1FN))                  \
  ROW("Float6E2M3FNType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F6E2M3FN))                  \
  ROW("Float6E3M2FNType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F6E3M2FN))                  \
  ROW("Float8E5M2Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E5M2))                      \
  ROW("Float8E4M3Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E4M3))                      \
  ROW("Float8E4M3FNType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E4M3FN))                  \
  ROW("Float8E5M2FNUZType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E5M2FNUZ))              \
  ROW("Float8E4M3FNUZType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E4M3FNUZ))              \
  ROW("Float8E4M3B11FNUZType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E4M3B11FNUZ))        \
  ROW("Float8E3M4Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E3M4))                      \
  ROW("Float8E5M3FNUType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E5M3FNU))                \
  ROW("Float8E8M0FNUType", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F8E8M0FNU))                \
  ROW("BFloat16Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_BF16))                          \
  ROW("Float16Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F16))                            \
  ROW("FloatTF32Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_TF32))                         \
  ROW("Float32Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F32))                            \
  ROW("Float64Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F64))                            \
  ROW("Float80Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F80))                            \
  ROW("Float128Type", .types = TYPE(FLOAT), TEST(has_format, FLOAT_F128))                          \
  ROW("ComplexType", .types = TYPE(COMPLEX))                                                       \
  ROW("TupleType", .types = TYPE(TUPLE))                                                           \
  ROW("FunctionType", .types = TYPE(FUNCTION))                                                     \
  ROW("GraphType", .types = 0)                                                                     \
  ROW("OpaqueType", .types = TYPE(OPAQUE), TEST(is_unregistered, 0))                               \
  ROW("VectorType", .types = TYPE(VECTOR))                                                         \
  ROW("FixedVectorType", .types = TYPE(VECTOR), TEST(is_scalable, false))                          \
  ROW("ScalableVectorType", .types = TYPE(VECTOR), TEST(is_scalable, true))                        \
  ROW("RankedTensorType", .types = TYPE(TENSOR))                                                   \
  ROW("UnrankedTensorType", .types = TYPE(UNRANKED_TENSOR))                                        \
  ROW("TensorType", .types = TENSORS)                                                              \
  ROW("MemRefType", .types = TYPE(MEMREF))                                                         \
  ROW("UnrankedMemRefType", .types = TYPE(UNRANKED_MEMREF))                                        \
  ROW("BaseMemRefType", .types = MEMREFS)                                                          \
  ROW("ShapedType", .types = TYPE(VECTOR) | TENSORS | MEMREFS, .is_interface = true)               \
  ROW("ValueSemantics", .types = TYPE(VECTOR) | TENSORS, .is_interface = true)                     \
  ROW("PtrLikeTypeInterface", .types = MEMREFS, .is_interface = true)                              \
  ROW("Attribute", .attributes = ALL_KINDS)                                                        \
  ROW("UnitAttr", .attributes = ATTRIBUTE(UNIT))                                                   \
  ROW("IntegerAttr", .attributes = ATTRIBUTE(INTEGER))                                             \
  ROW("BoolAttr", .attributes = ATTRIBUTE(INTEGER), TEST(is_bool, 0))                              \
  ROW("FloatAttr", .attributes = ATTRIBUTE(FLOAT))                                                 \
  ROW("StringAttr", .attributes = ATTRIBUTE(STRING))                                               \
  ROW("TypeAttr", .attributes = ATTRIBUTE(TYPE))                                                   \
  ROW("ArrayAttr", .attributes = ATTRIBUTE(ARRAY))                                                 \
  ROW("DictionaryAttr", .attributes = ATTRIBUTE(DICTIONARY))                                       \
  ROW("SymbolRefAttr", .attributes = ATTRIBUTE(SYMBOL_REF))                                        \
  ROW("FlatSymbolRefAttr", .attributes = ATTRIBUTE(SYMBOL_REF), TEST(is_flat, 0))                  \
  ROW("StridedLayoutAttr", .attributes = ATTRIBUTE(STRIDED))                                       \
  ROW("DistinctAttr", .attributes = ATTRIBUTE(DISTINCT))                                           \
  ROW("AffineMapAttr", .attributes = ATTRIBUTE(AFFINE_MAP))                                        \
  ROW("IntegerSetAttr", .attributes = ATTRIBUTE(INTEGER_SET))                                      \
  ROW("OpaqueAttr", .attributes = ATTRIBUTE(OPAQUE), TEST(is_unregistered, 0))                     \
  ROW("DenseArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY))                                      \
  ROW("DenseBoolArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_signless, 1))         \
  ROW("DenseI8ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_signless, 8))           \
  ROW("DenseI16ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_signless, 16))         \
  ROW("DenseI32ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_signless, 32))         \
  ROW("DenseI64ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_signless, 64))         \
  ROW("DenseF32ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_format, FLOAT_F32))    \
  ROW("DenseF64ArrayAttr", .attributes = ATTRIBUTE(DENSE_ARRAY), TEST(holds_format, FLOAT_F64))    \
  ROW("DenseElementsAttr", .attributes = DENSES)                                                   \
  ROW("DenseIntOrFPElementsAttr", .attributes = ATTRIBUTE(DENSE))                                  \
  ROW("DenseIntElementsAttr", .attributes = ATTRIBUTE(DENSE), TEST(holds_integers, 0))             \
  ROW("DenseFPElementsAttr", .attributes = ATTRIBUTE(DENSE), TEST(holds_floats, 0))                \
  ROW("DenseStringElementsAttr", .attributes = ATTRIBUTE(DENSE_STRINGS))                           \
  ROW("SplatElementsAttr", .attributes = DENSES, TEST(is_splat, 0))                                \
  ROW("DenseResourceElementsAttr", .attributes = ATTRIBUTE(DENSE_RESOURCE))                        \
  ROW("SparseElementsAttr", .attributes = ATTRIBUTE(SPARSE))                                       \
  ROW("ElementsAttr", .attributes = ELEMENTS, .is_interface = true)                                \
  ROW("TypedAttr", .attributes = TYPED, .is_interface = true)                                      \
  ROW("MemRefLayoutAttrInterface", .attributes = ATTRIBUTE(AFFINE_MAP) | ATTRIBUTE(STRIDED),       \
      .is_interface = true)                                                                        \
  ROW("LocationAttr", .attributes = LOCATIONS)                                                     \
  ROW("Location", .attributes = LOCATIONS)                                                         \
  ROW("UnknownLoc", .attributes = LOCATION(UNKNOWN))                                               \
  ROW("FileLineColRange", .attributes = LOCATION(FILE))                                            \
  ROW("FileLineColLoc", .attributes = LOCATION(FILE), TEST(is_point, 0))                           \
  ROW("NameLoc", .attributes = LOCATION(NAME))                                                     \
  ROW("CallSiteLoc", .attributes = LOCATION(CALL_SITE))                                            \
  ROW("FusedLoc", .attributes = LOCATION(FUSED))                                                   \
  ROW("AffineMap", .attributes = ATTRIBUTE(AFFINE_MAP))                                            \
  ROW("IntegerSet", .attributes = ATTRIBUTE(INTEGER_SET))                                          \
  ROW("AffineExpr", .expressions = ALL_KINDS)                                                      \
  ROW("AffineConstantExpr", .expressions = EXPRESSION(CONSTANT))                                   \
  ROW("AffineDimExpr", .expressions = EXPRESSION(DIM))                                             \
  ROW("AffineSymbolExpr", .expressions = EXPRESSION(SYMBOL))                                       \
  ROW("AffineBinaryOpExpr", .expressions = BINARY_EXPRESSIONS)                                     \
  ROW("Value", .values = ALL_KINDS)                                                                \
  ROW("OpResult", .values = 1u << VALUE_RESULT)                                                    \
  ROW("BlockArgument", .values = 1u << VALUE_ARGUMENT)

enum { ANY_COUNT = 1 << 30 };

// Whether there is such a function, and it takes that many arguments.
bool snippet_function_exists(String name, size_t argument_count);
bool snippet_function_is_named(String name);
bool snippet_class_exists(String name);

#endif
