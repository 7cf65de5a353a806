// Finds the rule for each gap of an op, in the author's text and in the printer's alike.
#include "rewrite/layout/habits.h"

// An item, or a bracket in it that is open.
typedef struct Bracket {
  Grammar grammar;
  bool is_in_body, is_brace;
  uint64_t place; // A hash of the op or type, and of the brackets that lead here from its name.
  Role far_left, left;
  uint64_t left_word; // A hash of the spelling of a ROLE_WORD, or 0.
} Bracket;

static uint32_t habit_rule(Habits *habits, uint64_t key, Space convention, bool is_in_body) {
  Habit habit = {.space = convention, .is_in_body = is_in_body};
  uint32_t rule = (uint32_t)habits->all.count + FIRST_HABIT_RULE;
  VECTOR_PUSH(habits->arena, &habits->all, habit);
  pointer_map_set(habits->arena, &habits->rules, (const void *)(uintptr_t)key,
                  (const void *)(uintptr_t)rule);
  return rule;
}

static uint32_t known_rule(const Habits *habits, uint64_t key) {
  return (uint32_t)(uintptr_t)pointer_map_get(&habits->rules, (const void *)(uintptr_t)key);
}

static uint32_t custom_rule(Habits *habits, const Bracket *at, Role right, uint64_t right_word) {
  uint64_t roles = (uint64_t)at->far_left << 16 | (uint64_t)at->left << 8 | right;
  uint64_t key = hash_word(hash_word(at->place ^ roles, at->left_word), right_word);
  uint32_t rule = known_rule(habits, key);
  if (rule)
    return rule;
  Space space = conventional_space(at->grammar, (Neighbours){at->far_left, at->left, right});
  bool is_at_brace = at->is_brace && (at->left == ROLE_OPENER || right == ROLE_CLOSER);
  return habit_rule(habits, key, is_at_brace ? SPACE_EITHER : space, at->is_in_body);
}

static uint32_t builtin_rule(const Bracket *at, Role right) {
  Space space = conventional_space(at->grammar, (Neighbours){at->far_left, at->left, right});
  return space == SPACE_NONE && at->grammar == GRAMMAR_SHAPE ? DIMENSION_RULE : space;
}

// Dimensions, such as `x4xf32`, are too many to tell apart.
static uint64_t word_hash(const Lexemes *lexemes, size_t index, Role role) {
  if (role != ROLE_WORD && role != ROLE_OPERATOR_WORD)
    return 0;
  String word = lexeme_text(lexemes, index);
  return word.size > 1 && word.data[0] == 'x' && is_digit(word.data[1]) ? 1 : hash_string(word);
}

// Whether a token is part of the one before it, as in `%x#1` and `tensor<`.
static bool is_suffix(const Lexeme *lexeme, const Bracket *at) {
  if (lexeme->kind == AF_TOKEN_HASH_NAME)
    return lexeme[-1].kind == AF_TOKEN_PERCENT_NAME && lexeme[-1].end == lexeme->begin;
  if (lexeme->kind != AF_TOKEN_LESS || !(lexeme->flags & LEXEME_OPENS))
    return false;
  return (lexeme->flags & LEXEME_IS_BODY) || lexeme[-1].keyword == KEYWORD_COMPLEX ||
         lexeme[-1].keyword >= KEYWORD_TENSOR || lexeme[-1].keyword == KEYWORD_MEMREF ||
         (at->left == ROLE_ATTRIBUTE && lexeme[-1].kind == AF_TOKEN_KEYWORD);
}

// A type's body has the same habits wherever it stands.
static uint32_t open_body(Habits *habits, String name, Bracket *inner) {
  inner->is_in_body = true;
  inner->place = hash_string(name);
  uint32_t rule = known_rule(habits, inner->place);
  return rule ? rule : habit_rule(habits, inner->place, SPACE_NONE, true);
}

// Reads one lexeme, and returns the rule for the gap before it.
static uint32_t find_rule(Habits *habits, const Lexemes *lexemes, size_t index) {
  const Lexeme *lexeme = &lexemes->items[index];
  Bracket *at = &VECTOR_LAST(&habits->brackets);
  uint32_t rule = SPACE_NONE;
  uint64_t place = hash_word(at->place, at->left_word + at->left);
  if (!is_suffix(lexeme, at)) {
    Role role = lexeme_role(lexeme);
    bool is_custom = grammar_is_custom(at->grammar);
    uint64_t word = is_custom ? word_hash(lexemes, index, role) : 0;
    rule = is_custom ? custom_rule(habits, at, role, word) : builtin_rule(at, role);
    at->far_left = at->left;
    at->left = role;
    at->left_word = word;
  }
  if (lexeme->flags & LEXEME_CLOSES) {
    habits->brackets.count -= habits->brackets.count > 1;
  } else if ((lexeme->flags & LEXEME_OPENS) && !(lexeme->flags & LEXEME_IS_REGION)) {
    Bracket inner = {.grammar = grammar_inside(lexemes, index, at->grammar),
                     .is_in_body = at->is_in_body,
                     .is_brace = lexeme->kind == AF_TOKEN_LEFT_BRACE,
                     .place = hash_word(place, lexeme->kind)};
    if (lexeme->flags & LEXEME_IS_BODY)
      rule = open_body(habits, lexeme_text(lexemes, index - 1), &inner);
    VECTOR_PUSH(habits->arena, &habits->brackets, inner);
  }
  return rule;
}

// results ::= `%name` (`:` integer)? (`,` ...)* `=`
static void find_result_rules(const Lexeme *lexemes, const OutlineItem *item, uint32_t *rules) {
  for (size_t i = item->first + 1; i <= item->name; i++) {
    bool is_spaced = lexemes[i].kind == AF_TOKEN_EQUAL || lexemes[i - 1].kind == AF_TOKEN_EQUAL ||
                     lexemes[i - 1].kind == AF_TOKEN_COMMA;
    rules[i] = is_spaced ? SPACE_ONE : SPACE_NONE;
  }
}

static Bracket outermost_bracket(const Lexemes *lexemes, const OutlineItem *item) {
  const Lexeme *name = &lexemes->items[item->name];
  if (item->kind == ITEM_OP && name->kind == AF_TOKEN_STRING)
    return (Bracket){.grammar = GRAMMAR_GENERIC_OP, .left = ROLE_STRING};
  if (item->kind == ITEM_OP)
    return (Bracket){.grammar = GRAMMAR_CUSTOM_OP,
                     .place = hash_string(lexeme_text(lexemes, item->name)),
                     .left = ROLE_WORD};
  return (Bracket){.grammar = item->kind == ITEM_ALIAS ? GRAMMAR_BUILTIN : GRAMMAR_KEYED,
                   .left = item->kind == ITEM_OTHER ? ROLE_OPENER : ROLE_WORD};
}

void habits_find_rules(Habits *habits, const Outline *outline, const OutlineItem *item,
                       uint32_t *rules) {
  const Lexemes *lexemes = &outline->lexemes;
  if (item->kind == ITEM_OTHER && lexemes->items[item->first].kind != AF_TOKEN_METADATA_BEGIN)
    return;
  find_result_rules(lexemes->items, item, rules);
  habits->brackets.count = 0;
  VECTOR_PUSH(habits->arena, &habits->brackets, outermost_bracket(lexemes, item));
  for (size_t i = item->name + 1; i < item->end; i++) {
    rules[i] = find_rule(habits, lexemes, i);
    if (lexemes->items[i].flags & LEXEME_IS_REGION) {
      size_t closer = lexemes->items[i].partner;
      rules[closer] = closer == i + 1 ? SPACE_EITHER : SPACE_ONE;
      i = closer;
    }
  }
}

static void learn_gap(Habit *habit, const Lexemes *lexemes, size_t index) {
  const Lexeme *lexeme = &lexemes->items[index];
  Space space = lexeme[-1].end == lexeme->begin ? SPACE_NONE : SPACE_ONE;
  if (habit->is_learned) {
    habit->space = space == habit->space ? space : SPACE_EITHER;
    return;
  }
  habit->is_learned = true;
  habit->space = space;
  habit->breaks_line = lexeme->flags & LEXEME_STARTS_LINE;
  if (habit->breaks_line)
    habit->indent = (uint32_t)lexeme_column(lexemes, index);
  if (lexeme->flags & LEXEME_IS_REGION)
    habit->region_indent = (uint32_t)lexeme_column(lexemes, lexeme->partner);
}

void habits_learn(Habits *habits, Arena *scratch, String printed, const StringMap *parsed_names) {
  Outline outline = {.lexemes = lexemes_read(scratch, printed)};
  Lexemes *lexemes = &outline.lexemes;
  if (!lexemes->is_balanced)
    return;
  for (Lexeme *brace = lexemes->items; brace->kind != AF_TOKEN_END; brace++)
    if (brace->kind == AF_TOKEN_LEFT_BRACE && brace[1].kind == AF_TOKEN_RIGHT_BRACE &&
        (brace[1].flags & LEXEME_STARTS_LINE))
      brace->flags |= LEXEME_IS_REGION;
  bool is_alias = lexemes->items[0].kind == AF_TOKEN_HASH_NAME;
  OutlineItem item = {is_alias ? ITEM_ALIAS : ITEM_OP, .end = (uint32_t)lexemes->count};
  uint32_t *rules = NEW_ARRAY(scratch, uint32_t, lexemes->count);
  habits_find_rules(habits, &outline, &item, rules);
  for (size_t i = 1; i < lexemes->count; i++) {
    if ((lexemes->items[i].flags & LEXEME_IS_BODY) && (lexemes->items[i].flags & LEXEME_OPENS) &&
        !string_map_get(parsed_names, lexeme_text(lexemes, i - 1)))
      i = lexemes->items[i].partner;
    else if (rule_habit(habits, rules[i]))
      learn_gap(rule_habit(habits, rules[i]), lexemes, i);
  }
}
