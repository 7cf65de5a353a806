// Reading a compiled snippet without running it.
#include "snippet/snippet.h"

const char *snippet_kind_name(af_snippet_kind kind) {
#define KIND(name) [name] = #name
  static const char *const names[] = {
      KIND(AF_SNIPPET_UNKNOWN),       KIND(AF_SNIPPET_INTEGER),  KIND(AF_SNIPPET_FLOAT),
      KIND(AF_SNIPPET_STRING),        KIND(AF_SNIPPET_SELF),     KIND(AF_SNIPPET_CALL),
      KIND(AF_SNIPPET_LAMBDA),        KIND(AF_SNIPPET_VARIABLE), KIND(AF_SNIPPET_CLASS),
      KIND(AF_SNIPPET_TYPE_DEF),      KIND(AF_SNIPPET_TRAIT),    KIND(AF_SNIPPET_PARAMETER),
      KIND(AF_SNIPPET_ATTRIBUTE_DEF), KIND(AF_SNIPPET_OPERAND),  KIND(AF_SNIPPET_RESULT),
      KIND(AF_SNIPPET_PROPERTY),      KIND(AF_SNIPPET_REGION),
  };
#undef KIND
  return names[kind];
}

const char *snippet_first_unknown(const af_snippet *snippet) {
  for (size_t i = 0; snippet && i < snippet_length(snippet); i++)
    if (snippet[i].kind == AF_SNIPPET_UNKNOWN)
      return snippet[i].text;
  return NULL;
}
