/// Affine expressions, and the two attributes made of them: affine maps and integer sets.
///
/// Expressions are interned and simplified as MLIR simplifies them, so what a builder returns may
/// be of another kind than was asked for. The conventions are those of types.h.
#ifndef ASMFORM_AFFINE_H
#define ASMFORM_AFFINE_H

#include "asmform/parser.h"
#include "asmform/printer.h"

AF_BEGIN_DECLARATIONS

typedef struct af_affine_expr af_affine_expr;

typedef enum af_affine_kind {
  AF_AFFINE_NONE, ///< The kind of NULL.
  AF_AFFINE_CONSTANT,
  AF_AFFINE_DIM,
  AF_AFFINE_SYMBOL,
  AF_AFFINE_ADD,
  AF_AFFINE_MUL,
  AF_AFFINE_MOD,
  AF_AFFINE_FLOOR_DIV,
  AF_AFFINE_CEIL_DIV,
} af_affine_kind;

// Expressions.

/// Returns a constant.
AF_API const af_affine_expr *af_make_affine_constant(af_context *context, int64_t value);

/// Returns the dimension `d<position>`.
AF_API const af_affine_expr *af_make_affine_dim(af_context *context, uint32_t position);

/// Returns the symbol `s<position>`.
AF_API const af_affine_expr *af_make_affine_symbol(af_context *context, uint32_t position);

/// Combines two expressions. `a - b` is `a + b * -1`.
AF_API const af_affine_expr *af_make_affine_binary(af_context *context, af_affine_kind kind,
                                                   const af_affine_expr *left,
                                                   const af_affine_expr *right);

/// Returns what an expression is.
AF_API af_affine_kind af_affine_expr_kind(const af_affine_expr *expr);

/// Returns the value of a constant, or the position of a dimension or symbol.
AF_API int64_t af_affine_expr_value(const af_affine_expr *expr);

/// Returns the left operand of a binary expression.
AF_API const af_affine_expr *af_affine_expr_left(const af_affine_expr *expr);

/// Returns the right operand of a binary expression.
AF_API const af_affine_expr *af_affine_expr_right(const af_affine_expr *expr);

// Maps and sets.

/// Returns the map `(d0, ...)[s0, ...] -> (results)`.
AF_API const af_attribute *af_make_affine_map(af_context *context, const af_attribute *location,
                                              size_t dim_count, size_t symbol_count,
                                              const af_affine_expr *const *results, size_t count);

/// Returns the map from `dim_count` dimensions to the last `count` of them. With the two equal,
/// that is the identity.
AF_API const af_attribute *af_make_minor_identity_map(af_context *context,
                                                      const af_attribute *location,
                                                      size_t dim_count, size_t count);

/// Returns the set where each constraint is `== 0` if its flag is set, and otherwise `>= 0`.
AF_API const af_attribute *af_make_integer_set(af_context *context, const af_attribute *location,
                                               size_t dim_count, size_t symbol_count,
                                               const af_affine_expr *const *constraints,
                                               const bool *is_equality, size_t count);

/// Returns an equal expression without the divisions that cancel, as those in
/// `(d0 floordiv 4) * 4 + d0 mod 4` do. If some `mod` or `floordiv` would remain, returns `expr`.
AF_API const af_affine_expr *af_affine_cancel_divisions(af_context *context,
                                                        const af_affine_expr *expr);

/// Returns how many dimensions a map or set has.
AF_API size_t af_affine_dim_count(const af_attribute *map_or_set);

/// Returns how many symbols a map or set has.
AF_API size_t af_affine_symbol_count(const af_attribute *map_or_set);

/// Returns how many results a map has, or how many constraints a set has.
AF_API size_t af_affine_expr_count(const af_attribute *map_or_set);

/// Returns a result of a map, or a constraint of a set.
AF_API const af_affine_expr *af_affine_expr_at(const af_attribute *map_or_set, size_t index);

/// Returns whether a constraint of a set is `== 0` rather than `>= 0`.
AF_API bool af_integer_set_is_equality(const af_attribute *set, size_t index);

/// Returns whether a map's results are its dimensions, in order. It may have symbols.
AF_API bool af_affine_map_is_identity(const af_attribute *map);

/// Returns whether a map has no symbols, and its results are its last dimensions, in order.
AF_API bool af_affine_map_is_minor_identity(const af_attribute *map);

/// Returns whether a map has no symbols, and each result is a different dimension or, if
/// `allow_zeros`, the constant 0.
AF_API bool af_affine_map_is_projected_permutation(const af_attribute *map, bool allow_zeros);

// Syntax, for hooks.

/// A name that an expression may use.
typedef struct af_affine_name {
  af_string name;
  const af_affine_expr *expr;
} af_affine_name;

/// Reads an expression over `count` names. Each call goes through them all.
AF_API const af_affine_expr *af_parse_affine_expr(af_parser *parser, const af_affine_name *names,
                                                  size_t count);

/// A table of names that many expressions share, in scratch memory.
typedef struct af_affine_scope af_affine_scope;

/// Returns a scope with no names.
AF_API af_affine_scope *af_new_affine_scope(af_parser *parser);

/// Adds a name, whose text must last as long as the scope. Returns false, and changes nothing, if
/// the scope has it already.
AF_API bool af_declare_affine_name(af_parser *parser, af_affine_scope *scope, af_affine_name name);

/// Reads an expression over the names of a scope.
AF_API const af_affine_expr *af_parse_affine_expr_in(af_parser *parser,
                                                     const af_affine_scope *scope);

/// Reads `(dims)[symbols] -> (results)`, with no `affine_map<>` around it.
AF_API const af_attribute *af_parse_affine_map(af_parser *parser);

/// Reads `(dims)[symbols] : (constraints)`, with no `affine_set<>` around it.
AF_API const af_attribute *af_parse_integer_set(af_parser *parser);

/// Writes an expression.
AF_API void af_print_affine_expr(af_printer *printer, const af_affine_expr *expr);

/// Writes a map or a set as the two functions above read it.
AF_API void af_print_affine(af_printer *printer, const af_attribute *map_or_set);

AF_END_DECLARATIONS

#endif
