// The memo is a table of fixed size, in which a new text replaces an old one.
#include "asm/parse/memo.h"

typedef struct MemoSlot {
  const char *text;
  const void *node;
  uint32_t size;
  uint32_t check; // More bits of the hash, so that a miss need not read the old text.
} MemoSlot;

struct Memo {
  OpMemo ops;
  size_t size;
  MemoSlot slots[];
};

enum { LONGEST_TEXT = 512, MOST_SLOTS = 1 << 14, SOURCE_BYTES_PER_SLOT = 64 };

static const char *guess_end(const char *at, size_t room, MemoEnd end) {
  static const char marks[] = {
      [MEMO_TO_BRACE] = '}', [MEMO_TO_ANGLE] = '>', [MEMO_TO_LINE_END] = '\n'};
  const char *mark = memchr(at, marks[end], room);
  if (!mark)
    return NULL;
  if (end == MEMO_TO_LINE_END)
    return mark - (mark > at && mark[-1] == '\r');
  do
    mark++;
  while (end == MEMO_TO_ANGLE && mark < at + room && *mark == '>');
  return mark;
}

Memo *memo_create(Arena *arena, const Source *source) {
  size_t wanted = (size_t)(source->end - source->begin) / SOURCE_BYTES_PER_SLOT;
  size_t size = 1;
  while (size < wanted && size < MOST_SLOTS)
    size *= 2;
  Memo *memo = arena_allocate_zeroed(arena, 1, sizeof(Memo) + size * sizeof(MemoSlot));
  memo->ops.arena = arena;
  memo->size = size;
  return memo;
}

static Memo *memo_of(af_parser *p) {
  if (!p->memo)
    p->memo = memo_create(p->arena, p->source);
  return p->memo;
}

OpMemo *memo_of_ops(af_parser *p) { return &memo_of(p)->ops; }

const void *memo_recall(af_parser *p, MemoEnd end, MemoKey *key) {
  const char *begin = p->token.begin;
  size_t room = (size_t)(p->source->end - begin);
  const char *guess = guess_end(begin, room < LONGEST_TEXT ? room : LONGEST_TEXT, end);
  key->slot = NULL;
  // An editor must see every alias, and inside a recursive type a name means something else.
  if (!guess || p->observer || p->cycles.count)
    return NULL;
  Memo *memo = memo_of(p);
  String text = string_between(begin, guess);
  uint64_t hash = hash_string(text);
  MemoSlot *slot = &memo->slots[hash & (memo->size - 1)];
  *key = (MemoKey){slot, text, (uint32_t)(hash >> 32), p->side_effects};
  if (slot->check != key->check || !string_equal((String){slot->text, slot->size}, text))
    return NULL;
  slot->text = begin; // The latest copy is the likeliest to be in the processor's cache.
  parser_reset(p, guess);
  return slot->node;
}

void memo_store(const af_parser *p, const MemoKey *key, const void *node) {
  if (node && key->slot && p->previous_end == key->text.data + key->text.size &&
      p->side_effects == key->side_effects)
    *key->slot = (MemoSlot){key->text.data, node, (uint32_t)key->text.size, key->check};
}
