// Compiles the C++ that ODS embeds into snippets.
//
// Compiling never fails and reports nothing: what cannot be parsed or named becomes an unknown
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

// Returns the AttrDef, TypeDef, enum or type or attribute interface that a C++ name denotes, or
// NULL.
const Record *snippet_find_class(SnippetCompiler *compiler, String cpp_name, const Record *scope);

#endif
