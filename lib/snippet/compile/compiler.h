// What the parts of the snippet compiler share. snippet.c has the entry points, snippet_terms.c
// walks expressions, and snippet_calls.c decides what each name in them means.
#ifndef ASMFORM_SNIPPET_COMPILE_COMPILER_H
#define ASMFORM_SNIPPET_COMPILE_COMPILER_H

#include "snippet/compile/compile.h"
#include "snippet/compile/parser.h"
#include "snippet/compile/scope.h"

// Predicates and inlined methods can grow exponentially. Past these, a snippet is unknown.
enum { SNIPPET_TEXT_LIMIT = 1 << 20, SNIPPET_NODE_LIMIT = 1 << 18 };

// A snippet as a tree. Terms may be shared.
typedef struct Term {
  af_snippet_kind kind;
  String text;
  int64_t number;
  const struct Term *const *operands;
  size_t operand_count;
  const Record *owner; // The op or def whose C++ class the value has, if that is known.
} Term;

typedef struct Terms {
  const Term *const *items;
  size_t count;
} Terms;

#define TERMS(...)                                                                                 \
  ((Terms){(const Term *const[]){__VA_ARGS__},                                                     \
           sizeof((const Term *const[]){__VA_ARGS__}) / sizeof(const Term *)})

typedef struct Variable {
  String name;
  const Term *term;
  const struct Variable *outer;
} Variable;

// Where a piece of C++ stands.
typedef struct Frame {
  const Variable *variables;
  const Term *object; // `*this`, or NULL.
  String space;       // The enclosing namespace.
  size_t slot;        // The first that no enclosing lambda uses.
} Frame;

struct SnippetCompiler {
  Arena *output, *work;
  CppClasses classes;
  StringMap library;       // A name to its first LibraryRow.
  PointerMap expressions;  // Code that lives as long as the compiler, to its CppExpression.
  PointerMap declarations; // An op or def to the tokens of its extra C++.
  PointerMap conditions;   // A `Pred` to its C++, a String.
  StringMap compiled;      // A namespace and code, to a snippet that needs no more of its scope.
  StringMap texts;         // The strings in `output`.
  Table snippets;          // The snippets in `output`.
  // Of the snippet being compiled:
  unsigned depth;
  size_t term_count;
  bool needs_scope;
};

// snippet_terms.c

Term *term_create(SnippetCompiler *c, af_snippet_kind kind, String text, Terms operands);
const Term *term_integer(SnippetCompiler *c, int64_t value);
const Term *term_unknown(SnippetCompiler *c, String what);
// `function` must be a row of snippet_names.h.
Term *term_call(SnippetCompiler *c, const char *function, Terms arguments);
const Term *term_with_owner(SnippetCompiler *c, const Term *term, const Record *owner);
bool term_is_call(const Term *term, const char *function);

const Term *compile_expression(SnippetCompiler *c, Frame frame, const CppExpression *expression);
// Compiles `body` with each of `names` standing for the argument in the same place. The name `this`
// sets the frame's object. `body` may be NULL; then the result is unknown, and `what` says why.
const Term *compile_inlined(SnippetCompiler *c, Frame frame, const CppExpression *body,
                            const String *names, Terms arguments, String what);
// The same for an expression from a record or the library, in which `$_self` is `self`.
const Term *compile_with_self(SnippetCompiler *c, Frame frame, String code, const Term *self);
// Parses an expression that outlives the compiler, once.
const CppExpression *cached_expression(SnippetCompiler *c, String code);

// snippet_calls.c

const Term *compile_name(SnippetCompiler *c, Frame frame, const CppName *name);
const Term *compile_call(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments,
                         bool braced);
// The object is the first of `arguments`.
const Term *compile_method(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments);
const Term *compile_field(SnippetCompiler *c, const Term *object, String name);
// Returns NULL if neither snippet_names.h nor the library has such a function.
const Term *compile_known_function(SnippetCompiler *c, Frame frame, String name, Terms arguments);
// The TypeDef or AttrDef that a C++ type names, or NULL.
const Record *def_named(SnippetCompiler *c, Frame frame, String type);

// snippet_library.c

// A function that is defined in C++, in terms of others. `$0`, `$1`... are its arguments.
typedef struct LibraryRow {
  const char *name;
  size_t argument_count;
  const char *code;
} LibraryRow;

// Rows with the same name are adjacent, and a row with no name ends the table.
extern const LibraryRow snippet_library[];

// snippet.c

// The C++ that mlir-tblgen would write for a `Pred`. It is empty past a limit.
String predicate_condition(SnippetCompiler *c, const Record *predicate);

#endif
