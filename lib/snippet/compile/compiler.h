// What the parts of the snippet compiler share. compile.c has the entry points, terms.c walks
// expressions, and calls.c decides what each name in them means, with the help of the other files.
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
  const Record *owner;        // The op or def whose C++ class the value has, if that is known.
  const struct Term *unknown; // The first part of it that cannot be run, or NULL.
  String site;                // Of such a part: what led to it, in the code being compiled.
  bool names_dialect;         // Of a foreign class: whether it was written with a namespace.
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

// The template arguments of a call, and the namespace that they were written in.
typedef struct Templates {
  const CppName *name;
  String space;
} Templates;

// Where a piece of C++ stands.
typedef struct Frame {
  const Variable *variables;
  const Term *object;         // `*this`, or NULL.
  String space;               // The enclosing namespace.
  const Templates *templates; // What `T` stands for, or NULL.
  size_t slot;                // The first that no enclosing lambda uses.
  bool is_library;            // It is a row of the library, whose functions nothing redefines.
  bool is_described;          // It is from a syntax file.
  bool is_last_resort;        // Other ways to run this call of a method have been compiled.
} Frame;

struct SnippetCompiler {
  Arena *output, *work;
  CppClasses classes;
  StringMap library;       // A name to its first LibraryRow.
  PointerMap expressions;  // Code that lives as long as the compiler, to its CppExpression.
  PointerMap declarations; // An op or def to the tokens of its extra C++.
  PointerMap methods;      // An op or def to its CppMethods.
  PointerMap conditions;   // A `Pred` to its C++, a String.
  StringMap compiled;      // A namespace and code, to a snippet that needs no more of its scope.
  StringMap texts;         // The strings in `output`.
  Table snippets;          // The snippets in `output`.
  StringMap definitions;   // A name with no namespace, to its newest Definition.
  VECTOR(const struct Definition *) defined;
  // Of the snippet being compiled:
  String code;
  String site; // The innermost name in `code` that is being compiled.
  struct ActiveCall *active;
  unsigned depth;
  size_t term_count;
  bool names_other_dialect; // The snippet has named a class of a dialect that is not included.
  bool needs_scope;
};

static inline Terms terms_rest(Terms terms) { return (Terms){terms.items + 1, terms.count - 1}; }

// The op or def that a term is an instance of, or NULL. (The owner of a value is of its type.)
static inline const Record *term_class(const Term *term) {
  return term->kind == AF_SNIPPET_OPERAND || term->kind == AF_SNIPPET_RESULT ? NULL : term->owner;
}

// terms.c

Term *term_create(SnippetCompiler *c, af_snippet_kind kind, String text, Terms operands);
const Term *term_integer(SnippetCompiler *c, int64_t value);
const Term *term_unknown(SnippetCompiler *c, String what);
const Term *term_string(SnippetCompiler *c, String text);
// A call that is left to hooks. Unless it `is_needed`, the snippet counts as known without it.
const Term *term_external(SnippetCompiler *c, String name, Terms arguments, bool is_needed);
// `function` must be a row of snippet/names.h.
Term *term_call(SnippetCompiler *c, const char *function, Terms arguments);
const Term *term_with_owner(SnippetCompiler *c, const Term *term, const Record *owner);
bool term_is_call(const Term *term, const char *function);
Terms terms_prepend(SnippetCompiler *c, const Term *first, Terms rest);

void frame_bind(SnippetCompiler *c, Frame *frame, String name, const Term *term);

// Arguments on their way into a body. Those that hold nothing stand for themselves there, and the
// others are evaluated once, into slots.
typedef struct Passing {
  Terms arguments; // What stands for each in the body.
  Terms evaluated;
  size_t first_slot;
} Passing;

Passing pass_arguments(SnippetCompiler *c, Frame *frame, Terms arguments, bool all_in_slots);
// The body as a lambda, then the arguments that it is applied to.
Terms passing_operands(SnippetCompiler *c, const Passing *passing, const Term *body);
const Term *passing_finish(SnippetCompiler *c, const Passing *passing, const Term *body);

const Term *compile_expression(SnippetCompiler *c, Frame frame, const CppExpression *expression);
// Compiles `body` with each of `names` standing for the argument in the same place.
// `body` may be NULL; then the result is unknown, and `what` says why.
const Term *compile_inlined(SnippetCompiler *c, Frame frame, const CppExpression *body,
                            const String *names, Terms arguments, String what);
// The same for an expression from a record or the library, in which `$_self` is `self`.
const Term *compile_with_self(SnippetCompiler *c, Frame frame, String code, const Term *self);
// Parses an expression that outlives the compiler, once.
const CppExpression *cached_expression(SnippetCompiler *c, String code);

// calls.c

String join_text(SnippetCompiler *c, String left, const char *separator, String right);
const Term *compile_name(SnippetCompiler *c, Frame frame, const CppName *name);
const Term *compile_call(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments,
                         bool braced);
// The object is the first of `arguments`.
const Term *compile_method(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments);
const Term *compile_field(SnippetCompiler *c, Frame frame, const Term *object, String name);
// Returns NULL if neither snippet/names.h nor the library has such a function.
const Term *compile_known_function(SnippetCompiler *c, Frame frame, String name, Terms arguments);

// classes.c

const CppClass *class_named(SnippetCompiler *c, Frame frame, String path);
bool class_is_def(const CppClass *found);
// The TypeDef, AttrDef or op that a C++ type names, or NULL.
const Record *def_named(SnippetCompiler *c, Frame frame, String type);
const Term *def_term(SnippetCompiler *c, const Record *def);
const Term *foreign_class_term(SnippetCompiler *c, Frame frame, String path);
// Returns NULL if the name has no template arguments.
const Templates *templates_of(SnippetCompiler *c, Frame frame, const CppName *name);
const Term *class_term(SnippetCompiler *c, const CppClass *found, String path);
// These compile `isa<...>(value)`, for a C++ name or for the record of a def or op.
const Term *test_class(SnippetCompiler *c, Frame frame, String path, const Term *value);
const Term *test_record(SnippetCompiler *c, const Record *record, const Term *value);
const Term *compile_template(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments);

// builders.c. These return NULL if no builder takes such arguments.

// `Class::get(arguments)`. The context may be left out.
const Term *compile_builder(SnippetCompiler *c, Frame frame, const CppClass *found,
                            Terms arguments);
const Term *build_def(SnippetCompiler *c, Frame frame, const Record *def, Terms arguments);
const Term *default_builder(SnippetCompiler *c, const Record *def, Terms parameters);

// members.c

// Compiles a call of the method `name`, whose object is the first argument.
typedef const Term *MethodCompiler(SnippetCompiler *c, Frame frame, String name, Terms arguments);

Frame frame_inside(SnippetCompiler *c, Frame frame, const Record *owner);
// Returns NULL unless the object's own op or def has such a method.
MethodCompiler own_method;
// The same, but unknown in place of NULL.
MethodCompiler written_method;
// Tries the method of that name in every def, and leaves other objects to hooks.
MethodCompiler method_of_any_class;
const Term *inline_constant(SnippetCompiler *c, Frame frame, const Record *owner, String name);
// A syntax file holds a C++ struct as an attribute, whose parameters are its fields. May be NULL.
const Term *parameter_as_field(SnippetCompiler *c, Frame frame, const Term *object, String name);
const Term *member_term(SnippetCompiler *c, const Term *op, const OpMember *member);

// callee.c

// One body that a call may run.
typedef struct Overload {
  const CppExpression *function; // A lambda.
  String space;
  const Record *owner; // A method is for objects of this op or def,
  String receiver;     // or else of this C++ class, or else for any.
  bool is_described;   // It is from a syntax file.
  const struct Overload *next;
} Overload;

typedef struct Callee {
  String name;
  const void *identity;          // With the name, it tells when a callee calls itself.
  const Overload *overloads;     // The first that is for the object runs.
  const Overload *all_overloads; // If some were left out for this object, the list with those.
  const Templates *templates;
  bool is_method;
  MethodCompiler *otherwise; // For an object that none is for. If NULL, the first is for all.
} Callee;

const Term *compile_callee(SnippetCompiler *c, Frame frame, const Callee *callee, Terms arguments);

// definitions.c. These return NULL if no syntax file defines such a thing.

const Term *compile_defined_function(SnippetCompiler *c, Frame frame, const CppName *name,
                                     Terms arguments);
const Term *compile_defined_class(SnippetCompiler *c, Frame frame, String path, const Term *value);
const Term *compile_defined_method(SnippetCompiler *c, Frame frame, String name, Terms arguments,
                                   MethodCompiler *otherwise);
// Whether one defines the method for just this op or def.
bool class_has_defined_method(SnippetCompiler *c, const Record *owner, String name,
                              size_t parameter_count);

// faults.c

// As cpp_parse_function().
const CppExpression *parse_checked(SnippetCompiler *c, String parameters, String code,
                                   SnippetFault *fault);
// The fault of the snippet just compiled.
SnippetFault fault_of(SnippetCompiler *c, const Term *term);

// library.c

// A function that is defined in C++, in terms of others. `$0`, `$1`... are its arguments.
typedef struct LibraryRow {
  const char *name;
  size_t argument_count;
  const char *code;
} LibraryRow;

// Rows with the same name are adjacent, and a row with no name ends the table.
extern const LibraryRow snippet_library[];

// compile.c

void start_snippet(SnippetCompiler *c, String code);
// The C++ that mlir-tblgen would write for a `Pred`. It is empty past a limit.
String predicate_condition(SnippetCompiler *c, const Record *predicate);

#endif
