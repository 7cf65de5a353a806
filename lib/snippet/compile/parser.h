// Parses the subset of C++ that ODS embeds: expressions, and function bodies that only name values
// and return. A body becomes an expression too, made of CPP_LET and `?:`.
#ifndef ASMFORM_SNIPPET_COMPILE_PARSER_H
#define ASMFORM_SNIPPET_COMPILE_PARSER_H

#include "snippet/compile/lexer.h"

// A name such as `::llvm::isa<A, B>`. Those of types leave out `const`, `*` and `&`.
typedef struct CppName {
  String path;                          // Without template arguments.
  String written;                       // All of it, where it stands in the code.
  VECTOR(struct CppName) template_list; // Of whichever part of the path has one.
} CppName;

typedef struct CppParameter {
  CppName type;
  String name;
} CppParameter;

typedef enum CppKind {
  CPP_LITERAL,  // `token` is a number or a string.
  CPP_NAME,     // `name`.
  CPP_CALL,     // `name(operands)`. Also a constructor or a C-style cast.
  CPP_BRACED,   // `name{operands}`. The name may be empty.
  CPP_METHOD,   // `operands[0].name(the other operands)`.
  CPP_FIELD,    // `operands[0].name`.
  CPP_APPLY,    // `operands[0](the other operands)`.
  CPP_OPERATOR, // `name` is such as "+", "[]" or "?:". `&&` and `||` take any number of operands.
  CPP_LAMBDA,   // `parameters`; operands[0] is the body.
  CPP_LET,      // The one parameter is operands[0] within operands[1].
} CppKind;

typedef struct CppExpression {
  CppKind kind;
  unsigned height;
  CppToken token;
  CppName name;
  VECTOR(const struct CppExpression *) operands;
  VECTOR(CppParameter) parameters;
} CppExpression;

// These return NULL for anything outside the subset, or nested deeper than DEPTH_LIMIT. A NUL must
// follow `code`.

const CppExpression *cpp_parse_expression(Arena *arena, String code);
const CppExpression *cpp_parse_body(Arena *arena, String code);
// Parses an expression or a body as a lambda with these `parameters`, such as `$a, VectorType $b`.
// On failure, `stop` is the token that does not fit.
const CppExpression *cpp_parse_function(Arena *arena, String parameters, String code, String *stop);

// A method that a class declares or defines.
typedef struct CppMethod {
  String name;
  size_t parameter_count;
  const CppToken *tokens; // From the `(` of its parameters on.
  bool is_outside;        // It is written `$cppClass::name`, so it is declared elsewhere too.
} CppMethod;

typedef VECTOR(CppMethod) CppMethods;

// Adds the methods that are among the declarations of a class.
void cpp_list_methods(Arena *arena, const CppToken *declarations, CppMethods *methods);
// Returns the one method with this name and number of parameters, as a lambda.
const CppExpression *cpp_parse_method(Arena *arena, const CppMethods *methods, String name,
                                      size_t parameter_count);
// Finds the value of a constant among the declarations of a class.
const CppExpression *cpp_parse_constant(Arena *arena, const CppToken *declarations, String name);

#endif
