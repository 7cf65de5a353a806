/// The C++ expressions that ODS embeds, compiled to plain constant data. Like schema.h, this header
/// is for generated code.
///
/// A snippet is an array of nodes in prefix order, so `nested + 1` of the first is its length:
///
///     // ::llvm::isa<::mlir::IndexType>($_self) || $_self.isInteger(32)
///     static const af_snippet index_or_i32[] = {
///         {AF_SNIPPET_CALL, 6, "||", 0},
///           {AF_SNIPPET_CALL, 2, "isa", 0},
///             {AF_SNIPPET_SELF, 0, NULL, 0},
///             {AF_SNIPPET_CLASS, 0, "IndexType", 0},
///           {AF_SNIPPET_CALL, 2, ".isInteger", 0},
///             {AF_SNIPPET_SELF, 0, NULL, 0},
///             {AF_SNIPPET_INTEGER, 0, NULL, 32},
///     };
///
/// A function, class or def that the reader does not know evaluates as AF_SNIPPET_UNKNOWN does.
#ifndef ASMFORM_SNIPPET_H
#define ASMFORM_SNIPPET_H

#include "asmform/schema.h"

AF_BEGIN_DECLARATIONS

typedef enum af_snippet_kind {
  AF_SNIPPET_UNKNOWN,       ///< C++ that cannot be run. `text` says which.
  AF_SNIPPET_INTEGER,       ///< `number`. Also a bool or an enum case.
  AF_SNIPPET_FLOAT,         ///< `text` is the literal, with no sign or suffix.
  AF_SNIPPET_STRING,        ///< `text`, unescaped.
  AF_SNIPPET_SELF,          ///< `$_self`.
  AF_SNIPPET_CALL,          ///< `text` is a function, operator or `.method`. Holds the arguments.
  AF_SNIPPET_LAMBDA,        ///< Holds its body. Its parameters take the slots from `number` on.
  AF_SNIPPET_VARIABLE,      ///< The parameter in slot `number`.
  AF_SNIPPET_CLASS,         ///< `text` is a class, such as "VectorType": see AF_CLASS_IS_FOREIGN.
  AF_SNIPPET_TYPE_DEF,      ///< `text` is a dialect, `.`, and the `class_name` of its TypeDef.
  AF_SNIPPET_ATTRIBUTE_DEF, ///< Likewise for an AttrDef.
  AF_SNIPPET_TRAIT,         ///< `text` is the name of an af_trait, used as a class.
  AF_SNIPPET_PARAMETER,     ///< The parameter named `text` of the type or attribute that it holds.
  AF_SNIPPET_OPERAND,       ///< This and the next three are parts of the op: `number` is the index
  AF_SNIPPET_RESULT,        ///< in its schema, and `text` the name. They may hold another op.
  AF_SNIPPET_PROPERTY,
  AF_SNIPPET_REGION,
  AF_SNIPPET_INPUT,     ///< The variable `text` of a syntax file's rule. `number` is its index.
  AF_SNIPPET_FUNCTION,  ///< Calls a function that calls itself. Holds a lambda and the arguments.
  AF_SNIPPET_RECURSION, ///< Calls the enclosing FUNCTION with the same `number`. Holds arguments.
  /// As a CALL, of a name that is left to hooks. `number` is 1 if the snippet can do without one,
  /// because this is only the last of the ways that a method may go.
  AF_SNIPPET_EXTERNAL,
} af_snippet_kind;

/// The `number` of a CLASS that is not one of MLIR's own, and that no included file defines. Its
/// `text` has a namespace. A hook may test for it, or the dialect of that name may have such a def.
enum { AF_CLASS_IS_FOREIGN = 1 };

struct af_snippet {
  af_snippet_kind kind;
  uint32_t nested; ///< How many of the following nodes it holds, at any depth.
  const char *text;
  int64_t number;
};

AF_END_DECLARATIONS

#endif
