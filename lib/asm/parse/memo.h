// Remembers what a piece of text meant, so that it is not parsed again.
//
// IR repeats its types and dictionaries, and within a file the same text always means the same
// node, since an alias cannot be redefined. A rule guesses where its text ends and looks that up. A
// wrong guess only costs time: nothing is remembered unless the rule really ended there.
#ifndef ASMFORM_ASM_PARSE_MEMO_H
#define ASMFORM_ASM_PARSE_MEMO_H

#include "asm/parse/parser.h"
#include "support/recent.h"

typedef struct Memo {
  Arena *arena;
  Recent nodes;
  Recent signatures;    // See function_parser.c.
  Recent ops;           // See op_memo.h.
  struct OpKey *op_key; // Likewise. It is made on first use.
} Memo;

// Returns the parser's, which is made on first use.
Memo *memo_of(af_parser *p);
// Returns one for all the attempts of a worker on one file. Put it in the OpParser's `memos`, which
// memo_free_all() frees.
Memo *memo_create(Heap *heap);
void memo_free_all(af_parser *p);

// An editor must see every alias, and inside a recursive type a name means something else. Far
// down, a text that passed before may be past the limit on depth.
static inline bool memo_is_usable(const af_parser *p) {
  return !p->observer && !p->cycles.count && p->depth < DEPTH_LIMIT / 2;
}

// Where a rule's text probably ends. No rule may look past such an end to decide what it read.
typedef enum MemoEnd {
  MEMO_TO_BRACE, // After the next `}`.
  MEMO_TO_ANGLE, // After the next run of `>`.
  MEMO_TO_LINE_END,
} MemoEnd;

typedef struct MemoKey {
  String text; // Its `data` is NULL if this text is not to be remembered.
  uint64_t hash;
  size_t side_effects;
} MemoKey;

// Fills in the key of the coming text. Returns false if that is not to be remembered.
bool memo_guess(const af_parser *p, MemoEnd end, MemoKey *key);

// Returns what the coming text meant before, and moves past it. Or else returns NULL, and fills in
// `key` for memo_store().
const void *memo_recall(af_parser *p, MemoEnd end, MemoKey *key);
// Call it right after the rule. `node` may be NULL.
void memo_store(const af_parser *p, const MemoKey *key, const void *node);

#endif
