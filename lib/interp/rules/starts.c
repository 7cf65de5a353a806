// Works out the FIRST and FOLLOW sets of a rule's steps. Where only running a step can tell, as of
// a hook or a condition, its set is all tokens.
#include "interp/rules/starts.h"

#include "interp/rules/things.h"

static const TokenSet type_tokens =
    TYPE_KEYWORDS | TOKEN_BIT(AF_TOKEN_LEFT_PAREN) | TOKEN_BIT(AF_TOKEN_EXCLAMATION_NAME);
static const TokenSet integer_tokens = TOKEN_BIT(AF_TOKEN_INTEGER) | TOKEN_BIT(AF_TOKEN_MINUS);

typedef struct Start {
  TokenSet first;
  bool may_be_empty;
} Start;

static Start find_start(const RuleBinding *rule, const af_step *step);

static Start start_of_literal(const RuleBinding *rule, const af_step *literal) {
  af_token token = step_plan(&rule->format, literal)->token;
  bool is_word = token == AF_TOKEN_KEYWORD && strcmp(literal->text, "x") != 0;
  return (Start){is_word ? keyword_bit(string_from(literal->text)) : TOKEN_BIT(token), false};
}

static Start start_of_data(const af_variable *variable, uint32_t flags) {
  const af_codec *codec = syntax_codec(variable, flags);
  if (!codec->rule && (flags & AF_STEP_AS_TYPE))
    return (Start){type_tokens, false};
  return (Start){ALL_TOKENS, true};
}

static Start start_of_variable(const RuleBinding *rule, const af_step *use) {
  const af_variable *variable = step_variable(rule, use);
  bool is_list = is_whole_list(variable, use->flags);
  switch (variable->sort) {
  case AF_SORT_VALUE:
    return (Start){TOKEN_BIT(AF_TOKEN_PERCENT_NAME), is_list};
  case AF_SORT_TYPE:
    return (Start){use->flags & AF_STEP_STRIPPED ? ALL_TOKENS : type_tokens, is_list};
  case AF_SORT_REGION:
    return (Start){TOKEN_BIT(AF_TOKEN_LEFT_BRACE), is_list};
  case AF_SORT_SUCCESSOR:
    return (Start){TOKEN_BIT(AF_TOKEN_CARET_NAME), is_list};
  default:
    return start_of_data(variable, use->flags);
  }
}

static Start start_of_sequence(const RuleBinding *rule, Steps steps) {
  Start all = {0, true};
  FOR_EACH_STEP (step, steps) {
    Start start = find_start(rule, step);
    if (all.may_be_empty)
      all = (Start){all.first | start.first, start.may_be_empty};
  }
  return all;
}

static Start start_of_branches(const RuleBinding *rule, Steps branches) {
  Start any = {0, false};
  FOR_EACH_STEP (branch, branches) {
    Start start = find_start(rule, branch);
    any = (Start){any.first | start.first, any.may_be_empty || start.may_be_empty};
  }
  return any;
}

// Returns the branches of an OILIST or an EACH that come after its separator.
static Steps repeated_branches(const af_step *step) {
  return (Steps){step_next(step + 1),
                 step->kind == AF_STEP_EACH ? step_loop(step).lists : step_next(step)};
}

static Start start_of_leaf(const af_step *step) {
  switch (step->kind) {
  case AF_STEP_WHITESPACE:
  case AF_STEP_SET:
  case AF_STEP_DROP:
  case AF_STEP_IMPLIED:
    return (Start){0, true};
  case AF_STEP_IF:
    return (Start){is_guard(step) ? ALL_TOKENS : 0, true};
  case AF_STEP_INTEGER:
    return (Start){integer_tokens, false};
  case AF_STEP_FLOAT:
    return (Start){integer_tokens | TOKEN_BIT(AF_TOKEN_FLOAT), false};
  case AF_STEP_KEYWORD:
  case AF_STEP_UNPREFIXED:
    return (Start){TOKEN_BIT(AF_TOKEN_KEYWORD), false};
  case AF_STEP_QUOTED:
    return (Start){TOKEN_BIT(AF_TOKEN_STRING), false};
  case AF_STEP_SYMBOL:
    return (Start){TOKEN_BIT(step->flags & AF_STEP_NAME ? AF_TOKEN_PERCENT_NAME : AF_TOKEN_AT_NAME),
                   false};
  case AF_STEP_FUNCTIONAL_TYPE:
    return (Start){TOKEN_BIT(AF_TOKEN_LEFT_PAREN), false};
  case AF_STEP_ATTR_DICT:
  case AF_STEP_DICTIONARY:
    return (Start){step->flags & AF_STEP_WITH_KEYWORD ? keyword_bit(AF_STRING("attributes"))
                                                      : TOKEN_BIT(AF_TOKEN_LEFT_BRACE),
                   true};
  case AF_STEP_PROP_DICT:
    return (Start){TOKEN_BIT(AF_TOKEN_LESS), true};
  case AF_STEP_LOCATION:
    return (Start){keyword_bit(AF_STRING("loc")), true};
  default:
    return (Start){ALL_TOKENS, true};
  }
}

static Start start_of(const RuleBinding *rule, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return start_of_literal(rule, step);
  case AF_STEP_VARIABLE:
  case AF_STEP_BODY:
    return start_of_variable(rule, step + (step->kind == AF_STEP_BODY));
  case AF_STEP_BRANCH:
  case AF_STEP_INDENT:
    return start_of_sequence(rule, steps_inside(step));
  case AF_STEP_CHOICE:
    return start_of_branches(rule, steps_inside(step));
  case AF_STEP_OILIST:
  case AF_STEP_EACH:
    find_start(rule, step + 1);
    return (Start){start_of_branches(rule, repeated_branches(step)).first, true};
  case AF_STEP_LET:
  case AF_STEP_MATCH:
  case AF_STEP_PACK:
    return find_start(rule, step_scope(step));
  default:
    return start_of_leaf(step);
  }
}

static Start find_start(const RuleBinding *rule, const af_step *step) {
  Start start = start_of(rule, step);
  step_facts(rule, step)->first = start.first;
  step_facts(rule, step)->may_be_empty = start.may_be_empty;
  return start;
}

static void find_follow(Arena *scratch, const RuleBinding *rule, const af_step *step,
                        TokenSet follow);

static void follow_sequence(Arena *scratch, const RuleBinding *rule, Steps steps, TokenSet follow) {
  VECTOR(const af_step *) sequence = {0};
  FOR_EACH_STEP (step, steps)
    VECTOR_PUSH(scratch, &sequence, step);
  for (size_t i = sequence.count; i--;) {
    const StepFacts *facts = step_facts(rule, sequence.items[i]);
    find_follow(scratch, rule, sequence.items[i], follow);
    follow = facts->first | (facts->may_be_empty ? follow : 0);
  }
}

static void follow_rounds(Arena *scratch, const RuleBinding *rule, const af_step *step,
                          TokenSet follow) {
  const StepFacts *separator = step_facts(rule, step + 1);
  TokenSet round = step_facts(rule, step)->first;
  find_follow(scratch, rule, step + 1, round | separator->first | follow);
  FOR_EACH_STEP (branch, repeated_branches(step))
    find_follow(scratch, rule, branch,
                separator->first | (separator->may_be_empty ? round : 0) | follow);
}

static void find_follow(Arena *scratch, const RuleBinding *rule, const af_step *step,
                        TokenSet follow) {
  step_facts(rule, step)->follow = follow;
  switch (step->kind) {
  case AF_STEP_BRANCH:
  case AF_STEP_INDENT:
    follow_sequence(scratch, rule, steps_inside(step), follow);
    break;
  case AF_STEP_CHOICE:
    FOR_EACH_STEP (branch, steps_inside(step))
      find_follow(scratch, rule, branch, follow);
    break;
  case AF_STEP_OILIST:
  case AF_STEP_EACH:
    follow_rounds(scratch, rule, step, follow);
    break;
  case AF_STEP_LET:
  case AF_STEP_MATCH:
  case AF_STEP_PACK:
    find_follow(scratch, rule, step_scope(step), follow);
    break;
  default:
    break;
  }
}

void rule_find_starts(Arena *scratch, RuleBinding *rule) {
  ArenaMark mark = arena_mark(scratch);
  start_of_sequence(rule, steps_of_rule(rule->rule));
  follow_sequence(scratch, rule, steps_of_rule(rule->rule), ALL_TOKENS);
  arena_rewind(scratch, mark);
}
