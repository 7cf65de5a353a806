// Looks at the next few tokens to tell which branch of a rule is written. It reads nothing.
//
// A probe follows the steps for as long as each is one token. Of a longer one, such as a type, it
// sees only the first token, and then stops.
#include "interp/codec/classes.h"
#include "interp/def/defs.h"
#include "interp/rules/reader.h"
#include "interp/rules/starts.h"
#include "schema/enums.h"

enum { MOST_TOKENS = 8, DEEPEST_DEF = 8 };

// What a matching token adds to a branch's score. The more particular step wins.
enum { SCORE_HOOK = 1, SCORE_ATTRIBUTE, SCORE_TYPE, SCORE_LEAF, SCORE_LITERAL };

typedef struct Probe {
  af_parser *parser;
  Reader *reader; // NULL in the rule of another def, whose conditions are then not tested.
  const RuleBinding *rule;
  Buffer *expected;
  Token token;
  int score;
  unsigned token_count, def_depth;
  bool is_brief; // It looks at one token only.
  bool is_over;
} Probe;

static bool probe_steps(Probe *p, Steps steps);

static bool advance_to(Probe *p, const char *at, int score) {
  // The key of a remembered op has only the first token of the next line.
  const char *start = p->parser->previous_end;
  if (p->token.begin > start && memchr(start, '\n', (size_t)(p->token.begin - start)))
    p->parser->context->interpreter->uncacheable_reads++;
  p->score += score;
  p->is_over = ++p->token_count == MOST_TOKENS || p->is_brief;
  if (p->is_over)
    return true;
  lex_token(at, p->parser->source->end, &p->token);
  // Text that is cut short fits whatever it has begun.
  p->is_over = p->token.kind == AF_TOKEN_END && parser_is_completing(p->parser);
  return true;
}

static bool advance(Probe *p, int score) { return advance_to(p, p->token.end, score); }

static bool stop(Probe *p, int score) {
  p->score += score;
  p->token_count++;
  p->is_over = true;
  return true;
}

static bool miss(Probe *p, const char *format, const char *what) {
  if (!p->expected || p->token_count)
    return false;
  const char *text = string_format(p->parser->scratch, format, what);
  if (!strstr(buffer_string(p->expected).data, text))
    buffer_format(p->expected, "%s%s", p->expected->size ? " or " : "", text);
  return false;
}

static bool at(const Probe *p, af_token kind) { return p->token.kind == kind; }

static void offer(const Probe *p, Expectation expectation, const char *spelling) {
  if (!p->token_count)
    parser_expects(p->parser, expectation, spelling);
}

static bool probe_token(Probe *p, af_token kind, int score) {
  if (at(p, kind))
    return advance(p, score);
  if (kind >= AF_TOKEN_ARROW)
    offer(p, EXPECT_TOKEN, token_spelling(kind));
  return miss(p, kind >= AF_TOKEN_ARROW ? "'%s'" : "%s", token_spelling(kind));
}

static bool probe_keyword(Probe *p, const char *keyword) {
  if (at(p, AF_TOKEN_KEYWORD) && string_is(token_text(p->token), keyword))
    return advance(p, SCORE_LITERAL);
  if (at(p, AF_TOKEN_KEYWORD) && strcmp(keyword, "x") == 0 && *p->token.begin == 'x')
    return advance_to(p, p->token.begin + 1, SCORE_TYPE);
  offer(p, EXPECT_KEYWORD, keyword);
  return miss(p, "'%s'", keyword);
}

static bool probe_literal(Probe *p, const FormatBinding *format, const af_step *literal) {
  af_token token = step_plan(format, literal)->token;
  return token == AF_TOKEN_KEYWORD ? probe_keyword(p, literal->text)
                                   : probe_token(p, token, SCORE_LITERAL);
}

static bool probe_opening(Probe *p, af_token kind, int score) {
  return at(p, kind) ? stop(p, score) : probe_token(p, kind, score);
}

static bool probe_number(Probe *p, bool is_float) {
  if (at(p, AF_TOKEN_MINUS)) {
    Token next;
    lex_token(p->token.end, p->parser->source->end, &next);
    if (next.kind == AF_TOKEN_INTEGER || (is_float && next.kind == AF_TOKEN_FLOAT))
      p->token = next;
  }
  if (!at(p, AF_TOKEN_INTEGER) && !(is_float && at(p, AF_TOKEN_FLOAT)))
    return miss(p, "%s", is_float ? "a float" : "an integer");
  bool is_split = p->rule->has_dimensions && string_starts_with(token_text(p->token), "0x");
  // An integer token is a float only as its bits, so there an integer comes first.
  return advance_to(p, is_split ? p->token.begin + 1 : p->token.end,
                    is_float && at(p, AF_TOKEN_INTEGER) ? SCORE_TYPE : SCORE_LEAF);
}

static bool at_type(const Probe *p) { return token_starts_type(p->parser, p->token); }

static bool probe_type(Probe *p) {
  offer(p, EXPECT_TYPE, NULL);
  return at_type(p) ? stop(p, SCORE_TYPE) : miss(p, "%s", "a type");
}

#define BIT(index) (UINT64_C(1) << (index))

static bool at_attribute(const Probe *p) {
  const uint64_t tokens = BIT(AF_TOKEN_AT_NAME) | BIT(AF_TOKEN_FLOAT) | BIT(AF_TOKEN_INTEGER) |
                          BIT(AF_TOKEN_MINUS) | BIT(AF_TOKEN_HASH_NAME) | BIT(AF_TOKEN_LEFT_BRACE) |
                          BIT(AF_TOKEN_LEFT_SQUARE) | BIT(AF_TOKEN_STRING);
  const uint64_t keywords =
      BIT(KEYWORD_AFFINE_MAP) | BIT(KEYWORD_AFFINE_SET) | BIT(KEYWORD_ARRAY) | BIT(KEYWORD_DENSE) |
      BIT(KEYWORD_DENSE_RESOURCE) | BIT(KEYWORD_DISTINCT) | BIT(KEYWORD_FALSE) | BIT(KEYWORD_TRUE) |
      BIT(KEYWORD_LOC) | BIT(KEYWORD_SPARSE) | BIT(KEYWORD_STRIDED) | BIT(KEYWORD_UNIT);
  return (tokens & BIT(p->token.kind)) || (keywords & BIT(p->token.keyword)) || at_type(p);
}

// For what only a hook knows: anything that does not end something else.
static bool probe_unknown(Probe *p) {
  const uint64_t ends = BIT(AF_TOKEN_END) | BIT(AF_TOKEN_RIGHT_PAREN) | BIT(AF_TOKEN_RIGHT_SQUARE) |
                        BIT(AF_TOKEN_RIGHT_BRACE) | BIT(AF_TOKEN_GREATER);
  return ends & BIT(p->token.kind) ? false : stop(p, SCORE_HOOK);
}

static bool probe_enum(Probe *p, const af_enum_schema *enumeration, bool is_whole_token) {
  uint64_t value;
  if (at(p, AF_TOKEN_KEYWORD) && enum_from_text(enumeration, token_text(p->token), &value))
    return is_whole_token || !(enumeration->flags & AF_ENUM_BITS) ? advance(p, SCORE_LITERAL)
                                                                  : stop(p, SCORE_LITERAL);
  if (!is_whole_token && at(p, AF_TOKEN_STRING))
    return advance(p, SCORE_LEAF);
  for (size_t i = 0; i < enumeration->case_count; i++) {
    offer(p, EXPECT_KEYWORD, enumeration->cases[i].keyword);
    miss(p, "'%s'", enumeration->cases[i].keyword);
  }
  return false;
}

// Probes the rule of another def or value. It must read something.
static bool probe_other_rule(Probe *p, const RuleBinding *rule) {
  Probe inner = *p;
  inner.reader = NULL;
  inner.rule = rule;
  Steps steps = steps_of_rule(rule->rule);
  if (++inner.def_depth > DEEPEST_DEF || !steps.begin || !probe_steps(&inner, steps) ||
      inner.score == p->score)
    return false;
  return stop(p, inner.score - p->score);
}

static bool probe_codec(Probe *p, const af_codec *codec, uint32_t flags);

static bool probe_stripped(Probe *p, const DefBinding *def) {
  if (!def_has_stripped_form(def))
    return false;
  if (def->format.rule)
    return probe_other_rule(p, def->format.rule);
  const af_def_schema *schema = def->kind.schema;
  const af_step *first = steps_first_parsed(steps_of_format(&schema->format));
  if (def->format.missing || !schema->format.step_count)
    return probe_opening(p, AF_TOKEN_LESS, SCORE_LEAF);
  if (first == steps_of_format(&schema->format).end)
    return false;
  if (first->kind == AF_STEP_GROUP)
    first = steps_first_parsed(step_group(first).then_steps);
  bool fits;
  if (first->kind == AF_STEP_LITERAL)
    fits = probe_literal(p, &def->format, first);
  else if (first->kind == AF_STEP_PARAMETER && p->def_depth++ < DEEPEST_DEF)
    fits = probe_codec(p, schema->parameters[first->index].codec, 0);
  else
    fits = probe_unknown(p);
  p->is_over |= fits;
  return fits;
}

static bool probe_class(Probe *p, const af_class *value_class, bool is_type, uint32_t flags) {
  ClassStart start = class_start(p->parser->context, value_class, is_type);
  if (start.def && !(flags & AF_STEP_QUALIFIED) && probe_stripped(p, start.def))
    return true;
  if (is_type)
    return probe_type(p);
  offer(p, EXPECT_ATTRIBUTE, NULL);
  if (start.is_dense_array && !(flags & AF_STEP_QUALIFIED) && !at(p, AF_TOKEN_HASH_NAME))
    return probe_opening(p, AF_TOKEN_LEFT_SQUARE, SCORE_LEAF);
  bool fits = at(p, AF_TOKEN_HASH_NAME) ||
              (!start.def && (start.token ? at(p, start.token) : at_attribute(p)));
  return fits ? stop(p, start.token || start.def ? SCORE_TYPE : SCORE_ATTRIBUTE)
              : miss(p, "%s", "an attribute");
}

static bool probe_codec(Probe *p, const af_codec *codec, uint32_t flags) {
  if (codec->rule)
    return probe_other_rule(p, rule_of_codec(p->parser->context, codec));
  if (flags & AF_STEP_AS_TYPE)
    return probe_type(p);
  if ((flags & AF_STEP_QUALIFIED) && codec->kind != AF_CODEC_TYPE)
    return probe_class(p, codec->kind == AF_CODEC_LIST ? NULL : codec->value_class, false, flags);
  switch (codec->kind) {
  case AF_CODEC_UNIT:
    return true;
  case AF_CODEC_BOOL:
    return probe_keyword(p, "true") || probe_keyword(p, "false");
  case AF_CODEC_INTEGER:
  case AF_CODEC_FLOAT:
    return probe_number(p, codec->kind == AF_CODEC_FLOAT);
  case AF_CODEC_STRING:
    return probe_token(p, AF_TOKEN_STRING, SCORE_LEAF);
  case AF_CODEC_ENUM:
    return codec->mnemonic ? probe_keyword(p, codec->mnemonic) && stop(p, 0)
                           : probe_enum(p, codec->enumeration, false);
  case AF_CODEC_AFFINE_MAP:
    return probe_opening(p, AF_TOKEN_LEFT_PAREN, SCORE_LEAF);
  case AF_CODEC_OPTIONAL:
  case AF_CODEC_LIST:
    return probe_codec(p, codec->element, flags) && stop(p, 0);
  default:
    return probe_class(p, codec->value_class, codec->kind == AF_CODEC_TYPE, flags);
  }
}

// An op's property has the syntax that a declarative format gives it.
static bool probe_property(Probe *p, const af_variable *variable, uint32_t flags) {
  const af_property_schema *property = &p->reader->op->schema->properties[variable->index];
  const af_codec *codec = codec_unwrapped(property->codec);
  if (property->kind == AF_PROPERTY_NATIVE)
    return codec->kind == AF_CODEC_LIST && !codec->rule
               ? probe_opening(p, AF_TOKEN_LEFT_SQUARE, SCORE_LEAF)
               : probe_codec(p, codec, flags);
  if (flags & AF_STEP_QUALIFIED)
    return probe_class(p, codec->value_class, false, flags);
  if (property->flags & AF_PROPERTY_SYMBOL_NAME)
    return probe_token(p, AF_TOKEN_AT_NAME, SCORE_LEAF);
  if (codec->enumeration)
    return probe_enum(p, codec->enumeration, false);
  af_codec_kind kind = variable->codec->kind;
  if (kind == AF_CODEC_ATTRIBUTE || kind == AF_CODEC_LIST || kind == AF_CODEC_ENUM)
    return probe_class(p, codec->value_class, false, flags);
  return (kind != AF_CODEC_UNIT && at(p, AF_TOKEN_HASH_NAME)) ? stop(p, SCORE_ATTRIBUTE)
                                                              : probe_codec(p, variable->codec, 0);
}

static bool probe_value(Probe *p) {
  offer(p, EXPECT_VALUE, NULL);
  if (!at(p, AF_TOKEN_PERCENT_NAME))
    return miss(p, "%s", "SSA operand");
  advance(p, SCORE_LEAF);
  if (at(p, AF_TOKEN_HASH_NAME) && is_digit(p->token.begin[1]))
    lex_token(p->token.end, p->parser->source->end, &p->token);
  return true;
}

static bool probe_one(Probe *p, const af_variable *variable, uint32_t flags) {
  switch (variable->sort) {
  case AF_SORT_VALUE:
    return probe_value(p);
  case AF_SORT_TYPE:
    return flags & AF_STEP_STRIPPED && at(p, AF_TOKEN_LESS) ? stop(p, SCORE_TYPE) : probe_type(p);
  case AF_SORT_REGION:
    return probe_opening(p, AF_TOKEN_LEFT_BRACE, SCORE_LEAF);
  case AF_SORT_SUCCESSOR:
    return probe_token(p, AF_TOKEN_CARET_NAME, SCORE_LEAF);
  default:
    if (variable->kind == AF_VARIABLE_PROPERTY && !(flags & (AF_STEP_ITEM | AF_STEP_AS_TYPE)))
      return probe_property(p, variable, flags);
    return probe_codec(p, syntax_codec(variable, flags), flags);
  }
}

static bool probe_variable(Probe *p, const af_step *use) {
  const af_variable *variable = step_variable(p->rule, use);
  bool fits = probe_one(p, variable, use->flags);
  if (!is_whole_list(variable, use->flags))
    return fits;
  p->is_over |= fits;
  return true;
}

static bool probe_unprefixed(Probe *p, const af_step *step) {
  const DialectBinding *dialect =
      registry_find_dialect(p->parser->context, string_from(step->text));
  bool is_type = holds_types(step_variable(p->rule, step + 1), step[1].flags);
  if (!dialect || !at(p, AF_TOKEN_KEYWORD))
    return miss(p, is_type ? "a type of %s" : "an attribute of %s", step->text);
  if (def_find_by_mnemonic(&dialect->dialect, is_type, token_text(p->token)))
    return stop(p, SCORE_LEAF);
  if (is_type ? dialect->own.parse_type != NULL : dialect->own.parse_attribute != NULL)
    return stop(p, SCORE_HOOK);
  const DefTable *table = is_type ? &dialect->types : &dialect->attributes;
  for (size_t i = 0; i < table->without_mnemonic.count; i++) {
    const DefBinding *def =
        def_binding(p->parser->context, &table->without_mnemonic.items[i]->kind);
    int before = p->score;
    if (def->format.rule && probe_other_rule(p, def->format.rule)) {
      // Its keyword may be that of a builtin type, too.
      p->score = p->score < before + SCORE_LEAF ? before + SCORE_LEAF : p->score;
      return true;
    }
  }
  // As a near miss, it gets the dialect's own error.
  p->score += table->unknown_error ? SCORE_HOOK : 0;
  return false;
}

static bool probe_text(Probe *p, const af_step *leaf) {
  const af_codec *codec = use_codec(step_variable(p->rule, leaf + 1), leaf[1].flags);
  if (leaf->kind == AF_STEP_QUOTED)
    return probe_token(p, AF_TOKEN_STRING, SCORE_LEAF);
  if (codec->kind == AF_CODEC_ENUM)
    return probe_enum(p, codec->enumeration, true);
  return at(p, AF_TOKEN_KEYWORD) ? advance(p, SCORE_ATTRIBUTE) : miss(p, "%s", "a keyword");
}

// Takes the best of the branches, as the parser will.
static bool probe_best(Probe *p, Steps branches, bool may_be_absent) {
  Probe best = *p;
  bool has_best = may_be_absent;
  FOR_EACH_STEP (branch, branches) {
    Probe tried = *p;
    if (probe_steps(&tried, steps_inside(branch)) && (!has_best || tried.score > best.score)) {
      best = tried;
      has_best = true;
    }
  }
  *p = best;
  return has_best;
}

// A part that repeats ends the probe if it is there.
static bool probe_repeated(Probe *p, Steps branches) {
  int before = p->score;
  probe_best(p, branches, true);
  p->is_over |= p->score != before;
  return true;
}

static bool probe_optional(Probe *p, bool fits) {
  p->is_over |= fits;
  return true;
}

static bool probe_condition(Probe *p, const af_step *step) {
  if (!is_guard(step) || p->token_count || !p->reader)
    return true;
  Datum holds = datum_condition(reader_evaluate(p->reader, step + 1));
  return holds.kind == DATUM_INTEGER && holds.integer;
}

static bool probe_step(Probe *p, const af_step *step) {
  bool tests_conditions = p->reader && !p->token_count && p->rule->has_conditions;
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return probe_literal(p, &p->rule->format, step);
  case AF_STEP_VARIABLE:
    return probe_variable(p, step);
  case AF_STEP_BRANCH:
  case AF_STEP_INDENT:
    return probe_steps(p, steps_inside(step));
  case AF_STEP_CHOICE:
    return probe_best(p, steps_inside(step), false);
  case AF_STEP_OILIST:
    return probe_repeated(p, (Steps){step_next(step + 1), step_next(step)});
  case AF_STEP_EACH:
    if (tests_conditions)
      reader_start_round(p->reader, step, 0);
    return probe_repeated(p, (Steps){step_loop(step).body, step_loop(step).lists});
  case AF_STEP_LET:
  case AF_STEP_MATCH:
  case AF_STEP_PACK:
    if (tests_conditions)
      reader_declare_locals(p->reader, step);
    return probe_step(p, step_scope(step));
  case AF_STEP_IF:
    return probe_condition(p, step);
  case AF_STEP_INTEGER:
  case AF_STEP_FLOAT:
    return (step->flags & AF_STEP_HEXADECIMAL) && at(p, AF_TOKEN_INTEGER)
               ? advance(p, SCORE_LEAF)
               : probe_number(p, step->kind == AF_STEP_FLOAT);
  case AF_STEP_KEYWORD:
  case AF_STEP_QUOTED:
    return probe_text(p, step);
  case AF_STEP_SYMBOL:
    return probe_token(p, step->flags & AF_STEP_NAME ? AF_TOKEN_PERCENT_NAME : AF_TOKEN_AT_NAME,
                       SCORE_LEAF);
  case AF_STEP_TYPED:
    return probe_class(p, NULL, false, 0);
  case AF_STEP_UNPREFIXED:
    return probe_unprefixed(p, step);
  case AF_STEP_FUNCTIONAL_TYPE:
    return probe_opening(p, AF_TOKEN_LEFT_PAREN, SCORE_LEAF);
  case AF_STEP_BODY:
    return probe_variable(p, step + 1);
  case AF_STEP_ATTR_DICT:
  case AF_STEP_DICTIONARY:
    return probe_optional(p, step->flags & AF_STEP_WITH_KEYWORD
                                 ? probe_keyword(p, "attributes")
                                 : probe_opening(p, AF_TOKEN_LEFT_BRACE, SCORE_TYPE));
  case AF_STEP_PROP_DICT:
    return probe_optional(p, probe_opening(p, AF_TOKEN_LESS, SCORE_TYPE));
  case AF_STEP_LOCATION:
    return probe_optional(p, probe_keyword(p, "loc"));
  case AF_STEP_CUSTOM:
    return probe_optional(p, probe_unknown(p));
  default:
    return true;
  }
}

static bool probe_steps(Probe *p, Steps steps) {
  for (const af_step *step = steps.begin; step != steps.end && !p->is_over; step = step_next(step))
    if (!probe_step(p, step))
      return false;
  return true;
}

Outlook reader_look(Reader *r, const af_step *first, const af_step *second, Buffer *expected) {
  const StepFacts *facts = step_facts(r->rule, first);
  TokenSet next = next_token_bits(r->parser);
  if (!expected && !(facts->first & next) && !(second && facts->may_be_empty))
    return (Outlook){facts->may_be_empty, 0};
  Probe p = {r->parser, r, r->rule, expected, .token = r->parser->token};
  bool fits = probe_step(&p, first);
  if (!second)
    return (Outlook){fits, p.score};
  int before = p.score;
  // A condition at the start of the second part still guards it.
  unsigned token_count = p.token_count;
  p.token_count = parser_is_completing(r->parser) ? token_count : 0;
  fits = fits && (p.is_over || (probe_step(&p, second) && p.score > before));
  return (Outlook){fits, p.score};
}

// Keywords share their bits, so only a probe can tell them apart.
static bool surely_starts(Reader *r, const af_step *step, TokenSet next) {
  if (step_facts(r->rule, step)->first == ALL_TOKENS || next == ALL_TOKENS)
    return false;
  if (!(next & TOKEN_BIT(AF_TOKEN_KEYWORD)))
    return true;
  Probe p = {r->parser, r, r->rule, .token = r->parser->token, .is_brief = true};
  return probe_step(&p, step) && p.score;
}

const af_step *reader_obvious_branch(Reader *r, const af_step *choice) {
  TokenSet next = next_token_bits(r->parser);
  const af_step *candidate = NULL, *empty = NULL;
  FOR_EACH_STEP (branch, steps_inside(choice)) {
    const StepFacts *facts = step_facts(r->rule, branch);
    if ((facts->first & next) && candidate)
      return NULL;
    if (facts->first & next)
      candidate = branch;
    else if (facts->may_be_empty && !empty)
      empty = branch;
  }
  if (!candidate)
    return empty;
  bool may_follow = empty && (step_facts(r->rule, choice)->follow & next);
  return !may_follow && surely_starts(r, candidate, next) ? candidate : NULL;
}

bool reader_obviously_starts(Reader *r, const af_step *step, const af_step *outer) {
  TokenSet next = next_token_bits(r->parser);
  return (step_facts(r->rule, step)->first & next) &&
         !(step_facts(r->rule, outer)->follow & next) && surely_starts(r, step, next);
}

int rule_fit(af_parser *parser, const RuleBinding *rule) {
  Probe p = {parser, .rule = rule, .token = parser->token};
  return probe_other_rule(&p, rule) ? p.score : 0;
}
