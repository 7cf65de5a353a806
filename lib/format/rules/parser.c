// The grammar of rules. A rule that fails has reported why, and returns NULL or false.
#include "format/rules/parser.h"

#include "format/report.h"
#include "support/depth.h"
#include "support/spelling.h"

#include <ctype.h>

static RuleElement *parse_element(FormatParser *p);
static RuleElement *parse_alternatives(FormatParser *p);

RuleElement *rule_new_element(Arena *arena, RuleElementKind kind, String source) {
  RuleElement *element = NEW(arena, RuleElement);
  *element = (RuleElement){.kind = kind, .source = source, .text = source};
  return element;
}

bool rule_add_child(RuleElement *parent, RuleElement *child) {
  if (!child)
    return false;
  *(parent->last ? &parent->last->next : &parent->first) = child;
  parent->last = child;
  return true;
}

const char *rule_literal_fault(String text) {
  bool is_space = !text.size || string_is(text, " ") || string_is(text, "\\n");
  return is_space || string_is(text, "|") || string_is(text, "/") ? NULL
                                                                  : format_literal_fault(text);
}

static String unquote(String text) { return (String){text.data + 1, text.size - 2}; }

static RuleElement *finish(const FormatParser *p, RuleElement *element) {
  const char *end = p->previous.data + p->previous.size;
  if (end > element->source.data)
    element->source = string_between(element->source.data, end);
  return element;
}

// Makes an element of the current token.
static RuleElement *take(FormatParser *p, RuleElementKind kind) {
  RuleElement *element = rule_new_element(p->arena, kind, format_take(p));
  if (kind == RULE_LITERAL)
    element->text = unquote(element->source);
  else if (kind == RULE_VARIABLE)
    element->text = (String){element->source.data + 1, element->source.size - 1};
  return element;
}

static RuleElement *expected(FormatParser *p, const char *what) {
  format_error(p, p->token.text, "expected %s", what);
  return NULL;
}

// expression ::= '"' C++ '"'
static RuleElement *parse_expression(FormatParser *p) {
  if (p->token.kind != FORMAT_TOKEN_STRING)
    return expected(p, "an expression in double quotes");
  return rule_scan_expression(p->arena, unquote(format_take(p)));
}

// An anchor may stand deep inside an element, and then marks the whole of it.
static bool add_argument(RuleElement *parent, RuleElement *child) {
  if (!rule_add_child(parent, child))
    return false;
  parent->flags |= child->flags & AF_STEP_ANCHOR;
  child->flags &= ~(uint32_t)AF_STEP_ANCHOR;
  return true;
}

// target ::= variable | a directive that names one
static RuleElement *parse_target(FormatParser *p) {
  if (p->token.kind != FORMAT_TOKEN_VARIABLE && p->token.kind != FORMAT_TOKEN_IDENTIFIER)
    return expected(p, "a variable");
  RuleElement *target = parse_element(p);
  if (!target || target->kind == RULE_VARIABLE || target->directive->resolve)
    return target;
  format_error(p, target->source, "expected a variable, but '%s' names none",
               target->directive->name);
  return NULL;
}

// value ::= expression | '`' type or attribute '`' | target
static RuleElement *parse_value(FormatParser *p) {
  if (p->token.kind == FORMAT_TOKEN_STRING)
    return parse_expression(p);
  return p->token.kind == FORMAT_TOKEN_LITERAL ? take(p, RULE_LITERAL) : parse_target(p);
}

// pattern ::= class (`(` (pattern (`,` pattern)*)? `)`)? | value
static RuleElement *parse_pattern(FormatParser *p) {
  if (p->token.kind != FORMAT_TOKEN_IDENTIFIER || rule_find_directive(p->token.text))
    return parse_value(p);
  RuleElement *pattern = take(p, RULE_PATTERN);
  if (!format_consume(p, '(') || format_consume(p, ')'))
    return finish(p, pattern);
  if (!depth_enter(&p->depth, p->sink, record_span(p->record), "rule"))
    return NULL;
  do {
    if (!rule_add_child(pattern, parse_pattern(p)))
      return NULL;
  } while (format_consume(p, ','));
  depth_leave(&p->depth);
  return format_close_arguments(p) ? finish(p, pattern) : NULL;
}

static RuleElement *parse_argument(FormatParser *p, char letter) {
  switch (tolower(letter)) {
  case 't':
    return parse_target(p);
  case 'v':
    return parse_value(p);
  case 'e':
    return parse_expression(p);
  case 'p':
    return parse_pattern(p);
  case 's':
    return parse_alternatives(p);
  case 'l':
    return p->token.kind == FORMAT_TOKEN_VARIABLE ? take(p, RULE_VARIABLE)
                                                  : expected(p, "a name, such as '$x'");
  case 'w':
    return p->token.kind == FORMAT_TOKEN_IDENTIFIER ? take(p, RULE_WORD) : expected(p, "a name");
  case 'm':
    return p->token.kind == FORMAT_TOKEN_STRING
               ? rule_scan_template(p->arena, unquote(format_take(p)))
               : expected(p, "a text in double quotes");
  default:
    if (p->token.kind == FORMAT_TOKEN_STRING || p->token.kind == FORMAT_TOKEN_LITERAL)
      return parse_value(p);
    return parse_element(p);
  }
}

// The elements in the sequence of `each` or `indent` pass their anchors on to it. Those of `oilist`
// belong to its clauses.
static void lift_anchors(RuleElement *directive, RuleElement *sequence) {
  if (sequence->kind != RULE_SEQUENCE || rule_is_directive(directive, "oilist"))
    return;
  for (RuleElement *element = sequence->first; element; element = element->next) {
    directive->flags |= element->flags & AF_STEP_ANCHOR;
    element->flags &= ~(uint32_t)AF_STEP_ANCHOR;
  }
}

// arguments ::= `(` (argument (`,` argument)*)? `)`
static bool parse_arguments(FormatParser *p, RuleElement *directive) {
  if (!format_open_arguments(p))
    return false;
  for (const char *letter = directive->directive->arguments; *letter; letter += *letter != '*') {
    if ((*letter == '*' || isupper(*letter)) && format_at(p, ')'))
      break;
    if (directive->first && !format_expect(p, ',', "expected ',' and another argument"))
      return false;
    if (!add_argument(directive, parse_argument(p, *letter)))
      return false;
    lift_anchors(directive, directive->last);
  }
  return format_close_arguments(p);
}

// flags ::= word (`,` word)*
static bool parse_flags(FormatParser *p, RuleElement *directive) {
  do {
    const RuleOption *option = directive->directive->options;
    while (option->name && !string_is(p->token.text, option->name))
      option++;
    if (!option->name) {
      Buffer names = {.arena = p->arena};
      for (option = directive->directive->options; option->name; option++)
        buffer_format(&names, "%s'%s'", names.size ? ", " : "one of ", option->name);
      return expected(p, buffer_string(&names).data);
    }
    directive->flags |= option->flag;
    format_take(p);
  } while (format_consume(p, ','));
  return true;
}

// separator ::= literal* (expression | target)?
static bool parse_separator(FormatParser *p, RuleElement *directive) {
  RuleElement *separator = rule_new_element(p->arena, RULE_SEQUENCE, p->token.text);
  while (p->token.kind == FORMAT_TOKEN_LITERAL)
    if (!rule_add_child(separator, parse_element(p)))
      return false;
  bool has_count = !format_at(p, '>') && rule_is_directive(directive, "each");
  if (separator->first || !has_count)
    directive->separator = separator;
  return !has_count || (directive->count = parse_value(p));
}

// options ::= `<` (name | flags | separator) `>`
static bool parse_options(FormatParser *p, RuleElement *directive) {
  bool ok = true;
  if (rule_is_directive(directive, "custom")) {
    ok = format_expect(p, '<', "expected '<' before custom directive name") &&
         (p->token.kind == FORMAT_TOKEN_IDENTIFIER || expected(p, "the name of a rule or hook"));
    directive->text = ok ? format_take(p) : directive->text;
  } else if (directive->directive->options && format_consume(p, '<')) {
    ok = parse_flags(p, directive);
  } else if ((rule_is_directive(directive, "each") || rule_is_directive(directive, "oilist")) &&
             format_consume(p, '<')) {
    ok = parse_separator(p, directive);
  } else {
    return true;
  }
  return ok && format_expect(p, '>', "expected '>'");
}

static void report_unknown_directive(FormatParser *p) {
  String word = p->token.text;
  format_error(p, word, "'%.*s' is not a directive", STRING_ARGS(word));
  Spelling spelling = {.word = word};
  for (const RuleDirective *row = rule_directives; row->name; row++)
    spelling_offer(&spelling, string_from(row->name));
  if (spelling.nearest.size)
    format_note(p, NOWHERE, "did you mean '%.*s'?", STRING_ARGS(spelling.nearest));
  format_note(p, NOWHERE, "a variable is written '$%.*s', and a keyword of the IR `%.*s`",
              STRING_ARGS(word), STRING_ARGS(word));
}

// directive ::= name options? arguments?
static RuleElement *parse_directive(FormatParser *p) {
  const RuleDirective *row = rule_find_directive(p->token.text);
  if (!row) {
    report_unknown_directive(p);
    return NULL;
  }
  RuleElement *directive = take(p, RULE_DIRECTIVE);
  directive->directive = row;
  size_t errors = p->sink->error_count;
  if (parse_options(p, directive) && (!row->arguments || parse_arguments(p, directive)))
    return finish(p, directive);
  // Only the innermost directive explains itself.
  if (p->sink->error_count > errors && !p->is_explained)
    format_note(p, NOWHERE, "it is written %s", row->usage);
  p->is_explained = true;
  return NULL;
}

static bool at_sequence_end(const FormatParser *p) {
  return p->token.kind == FORMAT_TOKEN_END || format_at(p, ')') || format_at(p, '|');
}

// sequence ::= element*
static RuleElement *parse_sequence(FormatParser *p) {
  RuleElement *sequence = rule_new_element(p->arena, RULE_SEQUENCE, p->token.text);
  while (!at_sequence_end(p))
    if (!rule_add_child(sequence, parse_element(p)))
      return NULL;
  return finish(p, sequence);
}

// alternatives ::= sequence (`|` sequence)*
static RuleElement *parse_alternatives(FormatParser *p) {
  RuleElement *first = parse_sequence(p);
  if (!first || !format_at(p, '|'))
    return first;
  RuleElement *choice = rule_new_element(p->arena, RULE_CHOICE, first->source);
  rule_add_child(choice, first);
  while (format_consume(p, '|'))
    if (!rule_add_child(choice, parse_sequence(p)))
      return NULL;
  return finish(p, choice);
}

static RuleElement *parse_bracketed(FormatParser *p) {
  String open = p->token.text;
  RuleElement *inside = format_expect(p, '(', "expected '('") ? parse_alternatives(p) : NULL;
  if (!inside || format_expect(p, ')', "expected ')'"))
    return inside;
  format_note(p, open, "this '(' is not closed; to match a bracket in the IR, write `(`");
  p->is_explained = true;
  return NULL;
}

// group ::= `(` alternatives `)` ((`:` `(` sequence `)`)? `?`)?
static RuleElement *parse_group(FormatParser *p) {
  RuleElement *choice = rule_new_element(p->arena, RULE_CHOICE, p->token.text);
  RuleElement *inside = parse_bracketed(p);
  if (!inside || (!format_at(p, '?') && !format_at(p, ':')))
    return inside;
  if (inside->kind == RULE_CHOICE)
    *choice = *inside;
  else
    rule_add_child(choice, inside);
  RuleElement *otherwise = format_consume(p, ':')
                               ? parse_bracketed(p)
                               : rule_new_element(p->arena, RULE_SEQUENCE, p->token.text);
  return rule_add_child(choice, otherwise) &&
                 format_expect(p, '?', "expected '?' after optional group")
             ? finish(p, choice)
             : NULL;
}

static RuleElement *parse_literal(FormatParser *p) {
  RuleElement *literal = take(p, RULE_LITERAL);
  const char *fault = rule_literal_fault(literal->text);
  if (!fault)
    return literal;
  format_error(p, literal->source, "expected valid literal but got '%.*s': %s",
               STRING_ARGS(literal->text), fault);
  return NULL;
}

static RuleElement *parse_unmarked_element(FormatParser *p) {
  if (p->token.kind == FORMAT_TOKEN_LITERAL)
    return parse_literal(p);
  if (p->token.kind == FORMAT_TOKEN_VARIABLE)
    return take(p, RULE_VARIABLE);
  if (p->token.kind == FORMAT_TOKEN_IDENTIFIER)
    return parse_directive(p);
  if (format_at(p, '('))
    return parse_group(p);
  expected(p, "a literal, a variable, a directive or a group");
  if (p->token.kind == FORMAT_TOKEN_PUNCTUATION && !format_at(p, '^'))
    format_note(p, NOWHERE, "to match this text in the IR, write `%.*s` in backticks",
                STRING_ARGS(p->token.text));
  return NULL;
}

// element ::= (literal | variable | directive | group) `^`?
static RuleElement *parse_element(FormatParser *p) {
  if (p->token.kind == FORMAT_TOKEN_ERROR ||
      !depth_enter(&p->depth, p->sink, record_span(p->record), "rule"))
    return NULL;
  RuleElement *element = parse_unmarked_element(p);
  depth_leave(&p->depth);
  if (element && format_consume(p, '^'))
    element->flags |= AF_STEP_ANCHOR;
  return element;
}

const RuleElement *rule_parse(Arena *arena, Diagnostics *sink, const Record *record) {
  static const FormatFrontEnd front_end = {.lex = rule_lex};
  FormatParser p;
  format_parser_init(&p, arena, sink, &front_end, record, NULL);
  format_take(&p);
  const RuleElement *rule = parse_alternatives(&p);
  if (!rule || p.token.kind == FORMAT_TOKEN_END)
    return rule;
  format_error(&p, p.token.text, "this ')' closes nothing");
  format_note(&p, NOWHERE, "to match a bracket in the IR, write `)` in backticks");
  return NULL;
}
