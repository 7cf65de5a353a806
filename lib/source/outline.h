// The ops, regions and labels of a text, found by brackets and line starts alone. So an op that no
// parser can read still has an extent, results, operands and regions.
//
// An op ends where the next one starts, which is at the start of a line. Two ops on one line count
// as one, unless the second names its results.
#ifndef ASMFORM_SOURCE_OUTLINE_H
#define ASMFORM_SOURCE_OUTLINE_H

#include "source/lexemes.h"

#define NO_ITEM UINT32_MAX

typedef enum ItemKind {
  ITEM_OP,
  ITEM_LABEL, // `^bb(...):`
  ITEM_ALIAS, // `#name = ...` or `!name = ...`
  ITEM_OTHER, // `{-# ... #-}`, or text that starts like none of the above.
} ItemKind;

// `first`, `name` and `end` are indices of lexemes. An op's results are the `%` names before its
// name. Its regions are the braces in it that are marked LEXEME_IS_REGION.
typedef struct OutlineItem {
  ItemKind kind;
  uint32_t first, name, end;
  uint32_t parent; // The index of the op whose region holds it, or NO_ITEM.
} OutlineItem;

typedef struct Outline {
  Lexemes lexemes;
  VECTOR(OutlineItem) items; // In the order in which they start.
} Outline;

// `text` is as for lexemes_read(). `context` may be NULL; it tells a name with no dialect, such as
// `return`, from a word that continues an op.
Outline outline_build(Arena *arena, struct af_context *context, String text);

// Returns the innermost item that holds the token at or after `at`, or NULL.
const OutlineItem *outline_item_at(const Outline *outline, const char *at);

// Returns the index of the lexeme that follows `index` in an op's own text. From the `{` of a
// region that is the `}`, so a walk meets the op's operands and regions, and nothing inside those.
static inline size_t outline_next(const Outline *outline, size_t index) {
  const Lexeme *lexeme = &outline->lexemes.items[index];
  if (!(lexeme->flags & LEXEME_IS_REGION) || !(lexeme->flags & LEXEME_OPENS))
    return index + 1;
  return lexeme->partner + !!(lexeme->flags & LEXEME_UNCLOSED);
}

#endif
