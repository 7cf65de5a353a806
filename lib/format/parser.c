// The parser core: literals, strings, variables, optional groups, and the shared directives.
#include "format/parser.h"

#include "format/report.h"
#include "support/characters.h"
#include "support/depth.h"

static void advance(FormatParser *p) {
  p->previous = p->token.text;
  p->token = p->front_end->lex(p->previous.data + p->previous.size, p->text.data + p->text.size);
  if (p->token.kind != FORMAT_TOKEN_ERROR)
    return;
  format_error(p, p->token.text, "%s", p->token.fault);
  if (!p->trial)
    note_hidden_character(p->sink, p->token.text.data);
}

String format_take(FormatParser *p) {
  advance(p);
  return p->previous;
}

static String unquote(String text) { return (String){text.data + 1, text.size - 2}; }

bool format_at(const FormatParser *p, char punctuation) {
  return p->token.kind == FORMAT_TOKEN_PUNCTUATION && p->token.text.data[0] == punctuation;
}

bool format_consume(FormatParser *p, char punctuation) {
  if (!format_at(p, punctuation))
    return false;
  advance(p);
  return true;
}

bool format_expect(FormatParser *p, char punctuation, const char *message) {
  return format_consume(p, punctuation) || format_error(p, p->token.text, "%s", message);
}

bool format_open_arguments(FormatParser *p) {
  return format_expect(p, '(', "expected '(' before argument list");
}

bool format_close_arguments(FormatParser *p) {
  return format_expect(p, ')', "expected ')' after argument list");
}

FormatElement *format_new_element(FormatParser *p, af_step_kind kind, String source) {
  FormatElement *element = NEW(p->arena, FormatElement);
  element->kind = kind;
  element->source = source;
  return element;
}

bool format_add_child(FormatElement *parent, FormatElement *child) {
  if (!child)
    return false;
  *(parent->last ? &parent->last->next : &parent->first) = child;
  parent->last = child;
  return true;
}

void format_finish_element(const FormatParser *p, FormatElement *element) {
  element->source = string_between(element->source.data, p->previous.data + p->previous.size);
}

static bool check_literal(FormatParser *p, FormatToken token, FormatContext context) {
  if (context != IN_TOP_LEVEL)
    return format_error(p, token.text,
                        "literals may only be used in the top-level section of the format");
  return token.kind == FORMAT_TOKEN_LITERAL ||
         format_error(p, token.text, "expected literal, but got '%.*s'", STRING_ARGS(token.text));
}

// literal ::= '`' (keyword | punctuation) '`'
// whitespace ::= '``' | '` `' | '`\n`'
FormatElement *format_parse_literal(FormatParser *p, FormatContext context) {
  FormatToken token = p->token;
  advance(p);
  if (!check_literal(p, token, context))
    return NULL;
  String text = unquote(token.text);
  bool is_newline = string_is(text, "\\n");
  bool is_whitespace = is_newline || !text.size || string_is(text, " ");
  const char *fault = is_whitespace ? NULL : format_literal_fault(text);
  if (fault) {
    format_error(p, token.text, "expected valid literal but got '%.*s': %s", STRING_ARGS(text),
                 fault);
    return NULL;
  }
  FormatElement *literal =
      format_new_element(p, is_whitespace ? AF_STEP_WHITESPACE : AF_STEP_LITERAL, token.text);
  literal->text = is_newline ? AF_STRING("\n") : text;
  return literal;
}

// string ::= '"' C++ '"'
static FormatElement *parse_string(FormatParser *p, FormatContext context) {
  FormatElement *string = format_new_element(p, AF_STEP_STRING, format_take(p));
  if (context != IN_CUSTOM) {
    format_error(p, string->source, "strings may only be used as 'custom' directive arguments");
    return NULL;
  }
  // mlir-tblgen unescapes by dropping every backslash.
  String quoted = unquote(string->source);
  Buffer text = {.arena = p->arena};
  for (size_t i = 0; i < quoted.size; i++)
    if (quoted.data[i] != '\\')
      buffer_append_char(&text, quoted.data[i]);
  string->text = buffer_string(&text);
  return string;
}

// variable ::= `$` name
static FormatElement *parse_variable(FormatParser *p, FormatContext context) {
  String source = format_take(p), name = {source.data + 1, source.size - 1};
  FormatVariable *variable = format_find_variable(p, name);
  if (!variable) {
    p->front_end->report_unknown_variable(p, source, name);
    format_suggest_variable(p, name);
    return NULL;
  }
  FormatElement *use = format_new_element(p, variable->kind, source);
  use->variable = variable;
  return p->front_end->use_variable(p, use, context) ? use : NULL;
}

// custom ::= `custom` `<` identifier `>` `(` element (`,` element)* `)`
static bool parse_custom(FormatParser *p, FormatElement *custom, FormatContext context) {
  (void)context;
  if (!format_expect(p, '<', "expected '<' before custom directive name"))
    return false;
  if (p->token.kind != FORMAT_TOKEN_IDENTIFIER && !string_is(p->token.text, "enum"))
    return format_error(p, p->token.text, "expected custom directive name identifier");
  custom->text = format_take(p);
  if (!format_expect(p, '>', "expected '>' after custom directive name") ||
      !format_expect(p, '(', "expected '(' before custom directive parameters"))
    return false;
  do {
    if (!format_add_child(custom, format_parse_element(p, IN_CUSTOM)))
      return false;
  } while (format_consume(p, ','));
  return format_expect(p, ')', "expected ')' after custom directive parameters") &&
         (!p->front_end->check_custom || p->front_end->check_custom(p, custom));
}

// ref ::= `ref` `(` element `)`
static bool parse_ref(FormatParser *p, FormatElement *ref, FormatContext context) {
  (void)context;
  return format_open_arguments(p) && format_add_child(ref, format_parse_element(p, IN_REF)) &&
         format_close_arguments(p);
}

// qualified ::= `qualified` `(` element `)`
// It has no node of its own: the directive becomes its argument, with a flag.
static bool parse_qualified(FormatParser *p, FormatElement *directive, FormatContext context) {
  const FormatElement *argument =
      format_open_arguments(p) ? format_parse_element(p, context) : NULL;
  if (!argument || !p->front_end->check_qualified(p, argument))
    return false;
  String source = directive->source;
  *directive = *argument;
  directive->source = source;
  directive->flags |= AF_STEP_QUALIFIED;
  return format_close_arguments(p);
}

const FormatDirective format_shared_directives[] = {
    {"custom", AF_STEP_CUSTOM, IN_TOP_LEVEL | IN_STRUCT, parse_custom,
     "`custom` can only be used at the top-level context or within a `struct` directive"},
    {"qualified", AF_STEP_BRANCH, IN_ANY, parse_qualified, NULL},
    {"ref", AF_STEP_REF, IN_CUSTOM, parse_ref, "'ref' is only valid within a `custom` directive"},
    {0},
};

static const FormatDirective *find_directive(const FormatDirective *rows, String name) {
  for (; rows->name; rows++)
    if (string_is(name, rows->name))
      return rows;
  return NULL;
}

// directive ::= name arguments?
static FormatElement *parse_directive(FormatParser *p, FormatContext context) {
  String name = format_take(p);
  const FormatDirective *row = find_directive(format_shared_directives, name);
  if (!row)
    row = find_directive(p->front_end->directives, name);
  if (!row) {
    format_error(p, name, "unsupported directive kind");
    format_note(p, NOWHERE, "'%.*s' is only for the formats of %s", STRING_ARGS(name),
                record_is_a(p->record, "Op") ? "attributes and types" : "ops");
    return NULL;
  }
  if (!(row->contexts & context)) {
    format_error(p, name, "%s", row->misplaced);
    return NULL;
  }
  FormatElement *directive = format_new_element(p, row->kind, name);
  if (row->parse && !row->parse(p, directive, context))
    return NULL;
  format_finish_element(p, directive);
  return directive;
}

// branch ::= `(` (element `^`?)+ `)`, whose `(` has been read
static bool parse_branch(FormatParser *p, FormatElement *group, const FormatElement **anchor) {
  FormatElement *branch = format_new_element(p, AF_STEP_BRANCH, p->previous);
  do {
    bool is_unclosed = p->token.kind == FORMAT_TOKEN_END || format_at(p, '?');
    if (!format_add_child(branch, format_parse_element(p, IN_TOP_LEVEL))) {
      if (is_unclosed)
        format_note(p, branch->source, "this '(' is not closed");
      return false;
    }
    if (!format_at(p, '^'))
      continue;
    if (*anchor) {
      format_error(p, p->token.text,
                   "only one element can be marked as the anchor of an optional group");
      format_note(p, (*anchor)->source, "this is the anchor already");
      return false;
    }
    advance(p);
    branch->last->flags |= AF_STEP_ANCHOR;
    *anchor = branch->last;
  } while (!format_consume(p, ')'));
  format_finish_element(p, branch);
  return format_add_child(group, branch);
}

// The generated parser decides whether a group is present by trying its first element.
static bool check_guard(FormatParser *p, const FormatElement *branch) {
  const FormatElement *guard = branch->first;
  while (guard->kind == AF_STEP_WHITESPACE && guard->next)
    guard = guard->next;
  if (guard->variable || guard->kind == AF_STEP_LITERAL || guard->kind == AF_STEP_CUSTOM)
    return true;
  return format_error(p, guard->source,
                      "first parsable element of an optional group must be a literal, variable, "
                      "or custom directive");
}

// optional-group ::= branch (`:` branch)? `?`
static bool parse_group_body(FormatParser *p, FormatElement *group) {
  const FormatElement *anchor = NULL;
  if (!parse_branch(p, group, &anchor))
    return false;
  if (format_consume(p, ':') &&
      !(format_expect(p, '(', "expected '(' to start else branch of optional group") &&
        parse_branch(p, group, &anchor)))
    return false;
  if (!format_expect(p, '?', "expected '?' after optional group")) {
    if (!anchor)
      format_note(p, group->source, "to match a bracket in the IR, write `(` in backticks");
    return false;
  }
  format_finish_element(p, group);
  if (!anchor) {
    format_error(p, group->source, "optional group has no anchor element");
    format_note(p, NOWHERE, "put '^' after the variable that decides if the group is printed");
    return false;
  }
  return p->front_end->check_group(p, group) && check_guard(p, group->first);
}

static FormatElement *parse_optional_group(FormatParser *p, FormatContext context) {
  FormatElement *group = format_new_element(p, AF_STEP_GROUP, format_take(p));
  if (context != IN_TOP_LEVEL) {
    format_error(p, group->source, "optional groups can only be used as top-level elements");
    return NULL;
  }
  return parse_group_body(p, group) ? group : NULL;
}

// element ::= literal | whitespace | string | variable | directive | optional-group
static FormatElement *parse_any_element(FormatParser *p, FormatContext context) {
  switch (p->token.kind) {
  case FORMAT_TOKEN_LITERAL:
    return format_parse_literal(p, context);
  case FORMAT_TOKEN_STRING:
    return parse_string(p, context);
  case FORMAT_TOKEN_VARIABLE:
    return parse_variable(p, context);
  case FORMAT_TOKEN_DIRECTIVE:
    return parse_directive(p, context);
  default:
    if (format_at(p, '('))
      return parse_optional_group(p, context);
    format_error(p, p->token.text, "expected literal, variable, directive, or optional group");
    format_suggest_element(p, context);
    return NULL;
  }
}

FormatElement *format_parse_element(FormatParser *p, FormatContext context) {
  // A span is slow to find, so look for one only when the guard is about to refuse.
  if (p->depth == DEPTH_LIMIT && p->trial)
    format_error(p, p->text, "too deep");
  else if (p->depth == DEPTH_LIMIT)
    p->error_span = format_span(p->record, p->token.text);
  if (!depth_enter(&p->depth, p->sink, p->error_span, "format"))
    return NULL;
  FormatElement *element = parse_any_element(p, context);
  depth_leave(&p->depth);
  return element;
}

void format_parser_init(FormatParser *p, Arena *arena, Diagnostics *sink,
                        const FormatFrontEnd *front_end, const Record *record, FormatTrial *trial) {
  *p = (FormatParser){
      .arena = arena, .sink = sink, .front_end = front_end, .record = record, .trial = trial};
  p->text = trial ? trial->text : record_string(record, "assemblyFormat");
  p->token.text = (String){p->text.data, 0};
}

void format_declare(FormatParser *p, FormatVariable *variable) {
  VECTOR_PUSH(p->arena, &p->variables, variable);
  if (!format_find_variable(p, variable->name))
    string_map_set(p->arena, &p->variables_by_name, variable->name, variable);
}

FormatVariable *format_find_variable(const FormatParser *p, String name) {
  return string_map_get(&p->variables_by_name, name);
}

// format ::= element*
FormatElement *format_parse(FormatParser *p) {
  FormatElement *format = format_new_element(p, AF_STEP_BRANCH, p->text);
  bool valid = true;
  advance(p);
  while (valid && p->token.kind != FORMAT_TOKEN_END)
    valid = format_add_child(format, format_parse_element(p, IN_TOP_LEVEL));
  if (p->trial) {
    p->trial->variables = p->variables.items;
    p->trial->variable_count = p->variables.count;
    p->trial->directives = p->front_end->directives;
    return NULL;
  }
  if (valid && p->front_end->check_format(p, format))
    return format;
  format_note_def(p->sink, p->record, p->error_span);
  return NULL;
}
