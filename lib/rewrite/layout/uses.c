// Follows the scopes of value names by the outline alone.
#include "rewrite/layout/uses.h"

static bool is_undecided(const Habits *habits, const Lexeme *lexemes, const uint32_t *rules,
                         size_t index) {
  const Habit *habit = rule_habit(habits, rules[index]);
  if (!habit || habit->is_learned || lexemes[index].kind != AF_TOKEN_COLON || index < 2)
    return false;
  af_token before = lexemes[index - 1].kind;
  return (before == AF_TOKEN_PERCENT_NAME && lexemes[index - 2].kind != AF_TOKEN_COLON) ||
         (before == AF_TOKEN_HASH_NAME && lexemes[index - 2].kind == AF_TOKEN_PERCENT_NAME);
}

// Returns the item at whose end the names that `item` defines go out of scope.
static const OutlineItem *enclosing(const Outline *outline, const OutlineItem *item) {
  static const OutlineItem whole_text = {.end = UINT32_MAX};
  return item->parent == NO_ITEM ? &whole_text : &outline->items.items[item->parent];
}

void space_typed_uses(Arena *scratch, const Habits *habits, const Outline *outline,
                      uint32_t *rules) {
  const Lexemes *lexemes = &outline->lexemes;
  size_t last = lexemes->count;
  while (last && !is_undecided(habits, lexemes->items, rules, last - 1))
    last--;
  StringMap scopes = {0};
  for (size_t k = 0; k < outline->items.count && outline->items.items[k].first < last; k++) {
    const OutlineItem *item = &outline->items.items[k];
    for (size_t i = item->first; i < item->end; i = outline_next(outline, i)) {
      if (lexemes->items[i].kind != AF_TOKEN_PERCENT_NAME)
        continue;
      const OutlineItem *scope = string_map_get(&scopes, lexeme_text(lexemes, i));
      size_t colon = i + 1 + (lexemes->items[i + 1].kind == AF_TOKEN_HASH_NAME);
      bool outlives_item = i < item->name || item->kind == ITEM_LABEL;
      if (outlives_item || !scope || scope->end <= i)
        string_map_set(scratch, &scopes, lexeme_text(lexemes, i),
                       outlives_item ? enclosing(outline, item) : item);
      else if (colon < last && is_undecided(habits, lexemes->items, rules, colon) &&
               lexeme_role(&lexemes->items[colon]) == ROLE_TYPE_COLON)
        rules[colon] = SPACE_ONE;
    }
  }
}
