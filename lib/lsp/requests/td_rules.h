// Requests about a rule of a syntax file.
#ifndef ASMFORM_LSP_REQUESTS_TD_RULES_H
#define ASMFORM_LSP_REQUESTS_TD_RULES_H

#include "format/rules/syntax.h"
#include "lsp/requests/requests.h"

typedef struct RuleCursor {
  const SyntaxRecord *record; // NULL if the place is in no rule.
  String text;                // The rule's.
  size_t offset;
  // The first definition that the rule is for, and its file. They are NULL if there is none.
  const LoadedFile *file;
  const Record *definition;
  const af_op_schema *op;   // Either this,
  const af_def_schema *def; // or this.
} RuleCursor;

// `at` is in the load's own copy of a file, which need not be a syntax file.
RuleCursor rule_cursor_at(Arena *arena, const Load *load, const char *at);

// Returns where the Rule that `custom<Name>` at the cursor calls has its name, or else nowhere. The
// cursor may also be in a declarative format, and then has no `record`.
Span rule_called_at(const SyntaxFiles *files, RuleCursor cursor);

void rule_complete(Completions *completions, RuleCursor cursor);
// Returns how the directive at the cursor is written, or NULL if it is on none.
const char *rule_usage_at(RuleCursor cursor);

#endif
