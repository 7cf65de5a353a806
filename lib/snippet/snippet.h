// Reading a compiled snippet without running it.
#ifndef ASMFORM_SNIPPET_SNIPPET_H
#define ASMFORM_SNIPPET_SNIPPET_H

#include "asmform/snippet.h"

// The number of nodes in a snippet.
static inline size_t snippet_length(const af_snippet *snippet) { return snippet->nested + 1u; }

// Returns the first piece of C++ in a snippet that cannot be run, or NULL. `snippet` may be NULL.
const char *snippet_first_unknown(const af_snippet *snippet);

// The same, but passes over the calls that `has_hook` says a hook supplies.
const char *snippet_first_unsupplied(const af_snippet *snippet,
                                     bool (*has_hook)(const void *user, const char *name),
                                     const void *user);

// Whether a snippet, which may be NULL, reads the input with this index.
bool snippet_mentions(const af_snippet *snippet, size_t input);

#endif
