// Remembers what a piece of text meant, so that it is not parsed again.
//
// IR repeats its types and dictionaries, and within a file the same text always means the same
// node, since an alias cannot be redefined. A rule guesses where its text ends and looks that up. A
// wrong guess only costs time: nothing is remembered unless the rule really ended there.
#ifndef ASMFORM_ASM_PARSE_MEMO_H
#define ASMFORM_ASM_PARSE_MEMO_H

#include "asm/parse/parser.h"
#include "support/recent.h"

typedef struct Memo Memo;

// A parser makes its own on demand. It may instead be given one that has served for the same file.
Memo *memo_create(Arena *arena, const Source *source);

// Where a rule's text probably ends. No rule may look past such an end to decide what it read.
typedef enum MemoEnd {
  MEMO_TO_BRACE, // After the next `}`.
  MEMO_TO_ANGLE, // After the next run of `>`.
  MEMO_TO_LINE_END,
} MemoEnd;

typedef struct MemoKey {
  struct MemoSlot *slot; // NULL if this text is not to be remembered.
  String text;
  uint32_t check;
  size_t side_effects;
} MemoKey;

// Returns what the coming text meant before, and moves past it. Or else returns NULL, and fills in
// `key` for memo_store().
const void *memo_recall(af_parser *p, MemoEnd end, MemoKey *key);
// Call it right after the rule. `node` may be NULL.
void memo_store(const af_parser *p, const MemoKey *key, const void *node);

// Where lib/interp remembers whole ops. It lasts as long as the rest of the memo.
typedef struct OpMemo {
  Arena *arena;
  Recent texts;
} OpMemo;

OpMemo *memo_of_ops(af_parser *p);

#endif
