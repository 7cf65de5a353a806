// Runs snippets over the IR. Nothing here reports an error; call it under heap_protect().
//
// Answers are three-way. TRUTH_UNKNOWN means that the answer depends on C++ that cannot be run, or
// on an opaque type or attribute. Where the C++ would crash, as on a bad cast, it is TRUTH_FALSE.
#ifndef ASMFORM_SNIPPET_RUN_RUN_H
#define ASMFORM_SNIPPET_RUN_RUN_H

#include "interp/bind/binding.h"
#include "ir/nodes/node.h"

// snippet/run/datum.h has these, and run_snippet(), which gives a result of any kind.
typedef struct Datum Datum;
typedef struct Run Run;

// What `$_self` stands for. Set one member, or none. `op` may be set beside another, as `$_op`.
typedef struct Subject {
  const af_type *type;
  const af_attribute *attribute; // With a `codec`, the value that it holds; then it may be NULL.
  const af_codec *codec;
  bool is_parameter; // The value is a parameter of a type or attribute, not a property.
  const af_region *region;
  const af_block *successor;
  const af_op *op;
  bool prints_locations; // The snippet runs for a printer that writes locations.
  // Gives the value of an input, each time that it is read. It may allocate from the run's arena.
  Datum (*input)(Run *run, void *user, size_t index);
  void *user;
} Subject;

typedef struct SnippetTypes {
  const af_type *const *items; // Valid until the next snippet runs in this context.
  size_t count;
  bool is_range; // Otherwise the snippet gave one type.
} SnippetTypes;

// Tests a predicate. NULL holds for anything.
Truth snippet_test(af_context *context, const af_snippet *predicate, Subject self);
// The same for a type or attribute alone. Recent answers are remembered.
Truth snippet_test_node(af_context *context, const af_snippet *predicate, const Node *node);
// Returns a bit for each kind of type, or of attribute, that is enough for the predicate to hold.
uint32_t snippet_sure_kinds(af_context *context, const af_snippet *predicate, NodeFamily family);

// The rest return TRUTH_TRUE if they set their result.

// Runs a builderCall, with an empty subject, or a transformer that gives one type.
Truth snippet_build_type(af_context *context, const af_snippet *snippet, Subject self,
                         const af_type **type);
// Runs a transformer that gives one type or a range of them.
Truth snippet_build_types(af_context *context, const af_snippet *snippet, Subject self,
                          SnippetTypes *types);

// Evaluates a default, or a string argument of a custom directive, to the attribute that holds such
// a value under `codec`. With a NULL codec, the value's own kind decides. The result is NULL for a
// null attribute or type and for `std::nullopt`; any other value of an AF_CODEC_OPTIONAL is the
// element itself, not an array of it.
Truth snippet_build_value(af_context *context, const af_snippet *snippet, const af_codec *codec,
                          const af_attribute **value);

// Runs the body of an af_method_schema. The object is the first argument. A list or string in the
// result is in the context's scratch arena.
af_datum snippet_run_method(af_context *context, const af_snippet *body, const af_datum *arguments,
                            size_t count);

// Whether a hook or a registered dialect supplies what snippet_first_unsupplied() asks about.
bool snippet_is_supplied(af_context *context, const char *name);

// Returns the def that a snippet would find for a class that no included file defines, or NULL.
const DefBinding *snippet_foreign_def(af_context *context, const char *cpp_name);

// Returns the hook for the `text` of an AF_SNIPPET_EXTERNAL, or NULL.
af_function *snippet_find_hook(const Registry *registry, const char *name);

#endif
