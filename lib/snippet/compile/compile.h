// Compiles the C++ that ODS embeds into snippets.
//
// Compiling reports nothing: what cannot be parsed or named becomes an unknown or external
// node, which snippet_first_unknown() finds. Equal code gives the same pointer.
//
// `scope` is the op, AttrDef or TypeDef that the code is generated for, or NULL. It decides the C++
// namespace, and what `$_op`, `$name` and getters such as `getLhs()` mean.
#ifndef ASMFORM_SNIPPET_COMPILE_COMPILE_H
#define ASMFORM_SNIPPET_COMPILE_COMPILE_H

#include "snippet/snippet.h"
#include "tablegen/records.h"

typedef struct SnippetCompiler SnippetCompiler;

// Snippets and their text live in `output`, and point nowhere else. The compiler lives in `work`,
// which must not be rewound while it is in use.
SnippetCompiler *snippet_compiler_create(Arena *output, Arena *work, const Records *records);

// Compiles an expression: a builderCall, a transformer, or the default value of a parameter or
// property. Returns NULL if `code` is blank.
const af_snippet *snippet_compile(SnippetCompiler *compiler, String code, const Record *scope);

// Compiles a `Pred` record, with all that it combines. Returns NULL if `predicate` is NULL or is
// plainly `true`.
const af_snippet *snippet_compile_predicate(SnippetCompiler *compiler, const Record *predicate,
                                            const Record *scope);

// Compiles an attribute's `constBuilderCall`, with its `defaultValue` as `$0`.
const af_snippet *snippet_compile_default(SnippetCompiler *compiler, String builder, String value,
                                          const Record *scope);

// Compiles `isa<cpp_name>($_self)`. Returns NULL for Type and Attribute themselves.
const af_snippet *snippet_compile_class_test(SnippetCompiler *compiler, String cpp_name,
                                             const Record *scope);

// Compiles a method of an op or def, from its .td file or a syntax file. `$_self` is the object,
// and the parameters are inputs. Unless the .td file has it (`is_declared`), the result may be
// NULL.
// It is a lone unknown node unless all that it lacks could come from hooks.
const af_snippet *snippet_compile_method(SnippetCompiler *compiler, const Record *owner,
                                         String name, size_t parameter_count, bool is_declared);

// Returns the AttrDef, TypeDef, enum or type or attribute interface that a C++ name denotes, or
// NULL.
const Record *snippet_find_class(SnippetCompiler *compiler, String cpp_name, const Record *scope);

// Code from syntax files, in which what cannot be run is the writer's mistake. All of it may be an
// expression, or statements that end in `return`.

typedef enum SnippetFaultKind {
  SNIPPET_FAULT_NONE,
  SNIPPET_FAULT_SYNTAX,
  SNIPPET_FAULT_NAME,
  SNIPPET_FAULT_CALL, // Of an unknown function or method. A C hook may still supply it.
  SNIPPET_FAULT_LIMIT,
} SnippetFaultKind;

// The first reason why some code cannot be run. Its texts live as long as the compiler.
typedef struct SnippetFault {
  SnippetFaultKind kind;
  enum { SNIPPET_IN_CODE, SNIPPET_IN_PARAMETERS, SNIPPET_IN_RECEIVER } part;
  size_t offset, size; // The bytes of that part to point at.
  String name;         // What is unknown, for a NAME or CALL.
  const char *message; // Such as "unknown function 'f'".
} SnippetFault;

// A variable whose value the caller supplies, through Subject's `input`.
typedef struct SnippetInput {
  String name;     // With no `$`.
  String cpp_type; // May be empty. The class of a def gives the variable that def's own methods.
} SnippetInput;

// Compiles code in which `$name` is the input of that name; see snippet_mentions(). Any other is a
// part of the op that is the `scope`. If that is a def, `$_self` is an instance of it, and its
// getters and methods need no object. `scope` may also be a dialect. Always sets `fault`, and
// returns NULL only for a fault of syntax.
const af_snippet *snippet_compile_with(SnippetCompiler *compiler, String code, const Record *scope,
                                       const SnippetInput *inputs, size_t input_count,
                                       SnippetFault *fault);

// Adds a type or attribute that a syntax file declares. Its record, which may be of any Records
// that outlive the compiler, has a `cppClassName` and `parameters`.
void snippet_compiler_add_def(SnippetCompiler *compiler, const Record *def, String dialect,
                              String cpp_namespace, bool is_type);

typedef enum SnippetDefinitionKind {
  SNIPPET_DEFINES_FUNCTION, // With no parameters, it is also a constant.
  SNIPPET_DEFINES_METHOD,   // `$_self` is the object.
  SNIPPET_DEFINES_CLASS,    // The body says whether `$_self` is an instance.
} SnippetDefinitionKind;

// What only C++ defines, restated as a snippet. A function or class answers to every C++ name that
// ends in its own, so `hw::f` is also `circt::hw::f`, and `f` inside `circt::hw`.
typedef struct SnippetDefinition {
  SnippetDefinitionKind kind;
  String name;       // `isLegal`, `hw::FooType::get`, `getWidth`, `FooType`.
  String parameters; // Such as `$a, FooType $b`. A class gives a parameter its methods.
  String receiver;   // A method may be for only one class. Other objects go on to other methods.
  String body;
  const Record *scope; // A dialect, op or def whose namespace the body is in, or NULL.
} SnippetDefinition;

// Adds a definition, for all that is compiled from now on, ODS's own C++ included. It comes before
// older ones and those that are built in. Definitions may call each other and themselves. The texts
// are copied. Returns false for a fault of syntax.
bool snippet_compiler_define(SnippetCompiler *compiler, SnippetDefinition definition,
                             SnippetFault *fault);

// How many definitions were added. The next one gets this index.
size_t snippet_definition_count(const SnippetCompiler *compiler);
// Returns false if a definition names something unknown. Call it once all are added.
bool snippet_check_definition(SnippetCompiler *compiler, size_t index, SnippetFault *fault);

#endif
