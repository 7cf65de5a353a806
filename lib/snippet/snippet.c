// Reading a compiled snippet without running it.
#include "snippet/snippet.h"

const char *snippet_first_unknown(const af_snippet *snippet) {
  return snippet_first_unsupplied(snippet, NULL, NULL);
}

const char *snippet_first_unsupplied(const af_snippet *snippet,
                                     bool (*has_hook)(const void *user, const char *name),
                                     const void *user) {
  for (size_t i = 0; snippet && i < snippet_length(snippet); i++) {
    const af_snippet *node = &snippet[i];
    if (node->kind == AF_SNIPPET_UNKNOWN)
      return node->text;
    bool needs_hook = node->kind == AF_SNIPPET_CLASS
                          ? node->number == AF_CLASS_IS_FOREIGN
                          : node->kind == AF_SNIPPET_EXTERNAL && !node->number;
    if (needs_hook && !(has_hook && has_hook(user, node->text)))
      return node->text + (*node->text == '.');
  }
  return NULL;
}

bool snippet_mentions(const af_snippet *snippet, size_t input) {
  for (size_t i = 0; snippet && i < snippet_length(snippet); i++)
    if (snippet[i].kind == AF_SNIPPET_INPUT && (size_t)snippet[i].number == input)
      return true;
  return false;
}
