// Lowers the values in a rule. The variables that an expression mentions become the inputs of its
// snippet, and a template becomes an expression that joins its pieces.
#include "format/rules/lowering.h"

#include "schema/codecs.h"
#include "schema/steps.h"

// C++ in the making, and where each byte of it was written.
typedef struct Code {
  Buffer text;
  VECTOR(const char *) origins;
  VECTOR(SnippetInput) inputs;
  size_t step; // Its EXPRESSION, which holds those.
} Code;

static void append_own(Code *code, const char *text, const char *origin) {
  for (; *text; text++) {
    buffer_append_char(&code->text, *text);
    VECTOR_PUSH(code->text.arena, &code->origins, origin);
  }
}

// Inside a rule's double quotes, a string stands in single ones, or in escaped double ones.
static void append_written(Code *code, String text) {
  const char *end = text.data + text.size;
  char quote = 0;
  for (const char *at = text.data; at < end; at++) {
    bool is_escaped_quote = *at == '\\' && at + 1 < end && at[1] == '"';
    at += is_escaped_quote;
    char piece[] = {*at, 0};
    bool is_quote = *at == '"' || *at == '\'';
    if (is_quote && (!quote || quote == *at)) {
      quote = quote ? 0 : *at;
      piece[0] = '"';
    } else if (*at == '"') {
      append_own(code, "\\", at);
    }
    append_own(code, piece, at);
  }
}

String rule_plain_code(Arena *arena, String text) {
  Code code = {.text.arena = arena};
  append_written(&code, text);
  return buffer_string(&code.text);
}

static size_t getter_size(String rest) {
  static const char *const getters[] = {".getType()", ".getTypes()"};
  for (size_t i = 0; i < COUNT_OF(getters); i++)
    if (string_starts_with(rest, getters[i]))
      return strlen(getters[i]);
  return 0;
}

// The parser has no values yet, only their types. So `$x.getType()` means `type($x)`.
static bool lower_mention(RuleLowering *l, const RuleScope *scope, const RuleElement *mention,
                          String *rest) {
  const RuleScope *home = scope;
  const RuleElement *element = rule_follow(&home, mention);
  size_t size = getter_size(*rest);
  bool is_string = element->argument && element->argument->kind == AF_STEP_STRING;
  if (!size || is_string || element->kind == RULE_EXPRESSION || element->kind == RULE_LITERAL)
    return lower_value(l, scope, mention);
  Target target;
  if (!resolve_target(l, scope, mention, &target))
    return false;
  const af_variable *variable = rule_variable(l, target.variable);
  if (variable->sort == AF_SORT_DATA) {
    target.flags |= AF_STEP_QUALIFIED;
  } else if (variable->sort != AF_SORT_TYPE &&
             (variable->kind != AF_VARIABLE_LOCAL || element->kind == RULE_DIRECTIVE)) {
    RuleElement type = {.source = mention->source, .first = (RuleElement *)mention};
    if (!resolve_type(l, scope, &type, &target))
      return false;
    *rest = (String){rest->data + size, rest->size - size};
  }
  rule_mention(l, scope, mention->source, target);
  return true;
}

// An input that is an instance of a def has that def's methods.
static String class_of_input(const RuleLowering *l, const af_step *input) {
  const af_codec *codec =
      input->kind == AF_STEP_VARIABLE ? rule_variable(l, input->index)->codec : NULL;
  const af_class *value_class = codec && codec->kind != AF_CODEC_ENUM ? codec->value_class : NULL;
  return value_class && value_class->dialect ? string_from(value_class->cpp_name) : (String){0};
}

// Returns which of the expression's inputs the step `input`, the last, is. If an earlier one is the
// same variable, it takes the step back, so that the variable is read once.
static size_t share_input(RuleLowering *l, const Code *code, size_t input) {
  const af_step *added = &l->steps.items[input], *earlier = &l->steps.items[code->step + 1];
  for (size_t i = 0; added->kind == AF_STEP_VARIABLE && earlier != added; i++) {
    if (earlier->kind == added->kind && earlier->index == added->index &&
        earlier->flags == added->flags) {
      l->steps.count = l->sources.count = input;
      if (l->loop)
        l->loop->mentions.count--;
      return i;
    }
    earlier = step_next(earlier);
  }
  return code->inputs.count;
}

static bool append_expression(RuleLowering *l, const RuleScope *scope, Code *code,
                              const RuleElement *expression) {
  String rest = expression->text;
  FOR_EACH_ELEMENT (mention, expression) {
    append_written(code, string_between(rest.data, mention->source.data));
    rest = string_between(mention->source.data + mention->source.size, rest.data + rest.size);
    size_t input = l->steps.count;
    if (!lower_mention(l, scope, mention, &rest))
      return false;
    size_t number = share_input(l, code, input);
    const char *name = string_format(l->arena, "$v%zu", number);
    append_own(code, name, mention->source.data);
    if (number == code->inputs.count)
      VECTOR_PUSH(l->arena, &code->inputs,
                  (SnippetInput){string_from(name + 1), class_of_input(l, &l->steps.items[input])});
  }
  append_written(code, rest);
  return true;
}

static void append_piece(Code *code, const char *begin, const char *end) {
  append_own(code, "\"", begin);
  for (const char *at = begin; at < end; at++) {
    at += *at == '\\' && at + 1 < end && at[1] == '"';
    char piece[] = {*at == '\n' || *at == '\r' ? ' ' : *at, 0};
    append_own(code, *at == '"' || *at == '\\' ? "\\" : "", at);
    append_own(code, piece, at);
  }
  append_own(code, "\"", end);
}

static bool append_template(RuleLowering *l, const RuleScope *scope, Code *code,
                            const RuleElement *template) {
  const char *at = template->text.data;
  FOR_EACH_ELEMENT (expression, template) {
    append_piece(code, at, expression->text.data - strlen("${"));
    append_own(code, " + to_string(", at);
    if (!append_expression(l, scope, code, expression))
      return false;
    at = expression->text.data + expression->text.size + strlen("}");
    append_own(code, ") + ", at);
  }
  append_piece(code, at, template->text.data + template->text.size);
  return true;
}

// A call of an unknown function is no fault: a hook may supply it.
static bool compile(RuleLowering *l, const RuleScope *scope, String at, Code *code, size_t step) {
  SnippetFault fault;
  l->steps.items[step].snippet =
      snippet_compile_with(l->lowering->snippets, buffer_string(&code->text), l->subject->scope,
                           code->inputs.items, code->inputs.count, &fault);
  if (fault.kind == SNIPPET_FAULT_NONE || fault.kind == SNIPPET_FAULT_CALL)
    return rule_close(l, step, true);
  if (fault.offset < code->origins.count)
    at = (String){code->origins.items[fault.offset], fault.name.size};
  return rule_misfit(l, scope, at, "%s", fault.message);
}

static bool lower_code(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  size_t step = rule_open(l, scope, element->source, (af_step){.kind = AF_STEP_EXPRESSION});
  Code code = {.text.arena = l->arena, .step = step};
  return (element->kind == RULE_TEMPLATE ? append_template : append_expression)(l, scope, &code,
                                                                                element) &&
         compile(l, scope, element->source, &code, step);
}

bool lower_fixed_code(RuleLowering *l, const RuleScope *scope, String at, const char *text,
                      const Target *inputs, size_t input_count) {
  size_t step = rule_open(l, scope, at, (af_step){.kind = AF_STEP_EXPRESSION});
  Code code = {.text.arena = l->arena};
  buffer_append_text(&code.text, text);
  for (size_t i = 0; i < input_count; i++) {
    rule_mention(l, scope, at, inputs[i]);
    VECTOR_PUSH(l->arena, &code.inputs,
                (SnippetInput){.name = string_from(string_format(l->arena, "v%zu", i))});
  }
  return compile(l, scope, at, &code, step);
}

bool lower_value(RuleLowering *l, const RuleScope *scope, const RuleElement *written) {
  const RuleScope *home = scope;
  const RuleElement *element = rule_follow(&home, written);
  if (l->steps.count > RULE_STEP_LIMIT)
    return rule_misfit(l, scope, written->source, "it is past the limit of %d steps",
                       RULE_STEP_LIMIT);
  if (element->kind == RULE_EXPRESSION || element->kind == RULE_TEMPLATE)
    return lower_code(l, home, element);
  if (element->kind == RULE_LITERAL) {
    const char *text = lower_text(l->lowering, string_copy(l->arena, element->text));
    rule_open(l, home, element->source, (af_step){.kind = AF_STEP_CONSTANT, .text = text});
  } else if (element->argument && element->argument->kind == AF_STEP_STRING) {
    rule_open(l, scope, written->source,
              (af_step){.kind = AF_STEP_EXPRESSION, .snippet = element->argument->snippet});
  } else {
    Target target;
    if (!resolve_target(l, scope, written, &target))
      return false;
    rule_mention(l, scope, written->source, target);
  }
  return true;
}
