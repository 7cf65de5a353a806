// Finds the variables in the C++ of a rule, and the C++ in a template.
#include "format/rules/parser.h"

static bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

static String scan_word(const char *at, const char *end, const char *also) {
  const char *stop = at;
  while (stop < end && *stop && (is_word_character(*stop) || strchr(also, *stop)))
    stop++;
  return string_between(at, stop);
}

// `$_self`, `$_op` and their like belong to the compiler of snippets.
static RuleElement *scan_variable(Arena *arena, const char *at, const char *end) {
  String name = scan_word(at + 1, end, "");
  if (!name.size || (name.data[0] == '_' && !string_is(name, "_index")))
    return NULL;
  RuleElement *variable = rule_new_element(arena, RULE_VARIABLE, (String){at, name.size + 1});
  variable->text = name;
  return variable;
}

// target ::= variable | name | name `(` (target | word) `)`
static RuleElement *scan_target(Arena *arena, const char *at, const char *end, unsigned depth) {
  enum { DEEPEST_TARGET = 8 };
  if (at < end && *at == '$')
    return scan_variable(arena, at, end);
  String name = scan_word(at, end, "");
  const RuleDirective *row = rule_find_directive(name);
  if (!row || !row->resolve || depth == DEEPEST_TARGET)
    return NULL;
  RuleElement *directive = rule_new_element(arena, RULE_DIRECTIVE, name);
  directive->directive = row;
  const char *open = at + name.size;
  if (!row->arguments)
    return directive;
  if (open == end || *open != '(')
    return NULL;
  RuleElement *inside = row->arguments[0] == 'w'
                            ? rule_new_element(arena, RULE_WORD, scan_word(open + 1, end, ".-"))
                            : scan_target(arena, open + 1, end, depth + 1);
  const char *close = inside ? inside->source.data + inside->source.size : end;
  if (close == end || *close != ')')
    return NULL;
  rule_add_child(directive, inside);
  directive->source = string_between(at, close + 1);
  return directive;
}

// Returns the end of the string whose quote is at `at`.
static const char *skip_string(const char *at, const char *end) {
  const char *close = memchr(at + 1, *at, (size_t)(end - at - 1));
  return close ? close + 1 : end;
}

RuleElement *rule_scan_expression(Arena *arena, String code) {
  RuleElement *expression = rule_new_element(arena, RULE_EXPRESSION, code);
  const char *end = code.data + code.size;
  for (const char *at = code.data; at < end;) {
    bool is_member =
        at > code.data && (at[-1] == '.' || (at - code.data > 1 && at[-1] == ':' && at[-2] == ':'));
    RuleElement *target = is_member ? NULL : scan_target(arena, at, end, 0);
    if (rule_add_child(expression, target))
      at += target->source.size;
    else if (*at == '\'' || *at == '"')
      at = skip_string(at, end);
    else
      at += is_word_character(*at) ? scan_word(at, end, "").size : 1;
  }
  return expression;
}

// Returns the brace that closes the one at `at`, or `end`.
static const char *closing_brace(const char *at, const char *end) {
  for (size_t depth = 0; at < end; at = *at == '\'' ? skip_string(at, end) : at + 1) {
    depth += (size_t)(*at == '{') - (size_t)(*at == '}');
    if (!depth)
      return at;
  }
  return end;
}

RuleElement *rule_scan_template(Arena *arena, String text) {
  RuleElement *template = rule_new_element(arena, RULE_TEMPLATE, text);
  const char *end = text.data + text.size;
  for (const char *at = text.data; at + 1 < end; at++) {
    if (at[0] != '$' || at[1] != '{')
      continue;
    const char *close = closing_brace(at + 1, end);
    if (close == end)
      break;
    rule_add_child(template, rule_scan_expression(arena, string_between(at + 2, close)));
    at = close;
  }
  return template;
}
