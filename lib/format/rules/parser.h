// The third front end of the format engine: the grammar of the rules in syntax files.
#ifndef ASMFORM_FORMAT_RULES_PARSER_H
#define ASMFORM_FORMAT_RULES_PARSER_H

#include "format/parser.h"
#include "format/rules/directives.h"

// Parses the record's `assemblyFormat` as a rule. Returns a SEQUENCE or a CHOICE, or NULL after
// reporting an error.
const RuleElement *rule_parse(Arena *arena, Diagnostics *sink, const Record *record);

// Returns why the text between backticks is no literal of a rule, or NULL.
const char *rule_literal_fault(String text);

FormatToken rule_lex(const char *cursor, const char *end);

RuleElement *rule_new_element(Arena *arena, RuleElementKind kind, String source);
// Returns false if `child` is NULL, so that it can take the result of a grammar rule.
bool rule_add_child(RuleElement *parent, RuleElement *child);

// mentions.c. These never fail: what is not a variable is left to the compiler of snippets.

// Finds the variables that some C++ mentions.
RuleElement *rule_scan_expression(Arena *arena, String code);
// Finds the expressions in a template.
RuleElement *rule_scan_template(Arena *arena, String text);

#endif
