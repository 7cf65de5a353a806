// The memo keeps copies of the texts, which are closer together than those in the source.
#include "asm/parse/memo.h"

#include "asm/parse/op_parser.h"
#include "support/crew.h"

enum { LONGEST_TEXT = 512 };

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

Memo *memo_create(Heap *heap) {
  Arena *arena = arena_create(heap);
  Memo *memo = NEW(arena, Memo);
  memo->arena = arena;
  return memo;
}

void memo_free_all(af_parser *p) {
  for (size_t i = 0; p->ops && p->ops->memos && i < LARGEST_CREW; i++)
    if (p->ops->memos[i])
      arena_destroy(p->ops->memos[i]->arena);
}

Memo *memo_of(af_parser *p) {
  if (!p->memo) {
    p->memo = NEW(p->arena, Memo);
    p->memo->arena = p->arena;
  }
  return p->memo;
}

bool memo_guess(const af_parser *p, MemoEnd end, MemoKey *key) {
  const char *begin = p->token.begin;
  size_t room = (size_t)(p->source->end - begin);
  const char *guess = guess_end(begin, room < LONGEST_TEXT ? room : LONGEST_TEXT, end);
  key->text.data = NULL;
  if (!guess || !memo_is_usable(p))
    return false;
  String text = string_between(begin, guess);
  *key = (MemoKey){text, hash_string(text), p->side_effects};
  return true;
}

const void *memo_recall(af_parser *p, MemoEnd end, MemoKey *key) {
  const void *const *node =
      memo_guess(p, end, key)
          ? (const void *const *)recent_find(&memo_of(p)->nodes, key->text, key->hash)
          : NULL;
  if (!node)
    return NULL;
  parser_reset(p, key->text.data + key->text.size);
  return *node;
}

void memo_store(const af_parser *p, const MemoKey *key, const void *node) {
  if (node && key->text.data && p->previous_end == key->text.data + key->text.size &&
      p->side_effects == key->side_effects)
    *(const void **)recent_add(p->memo->arena, &p->memo->nodes, key->text, key->hash, sizeof node) =
        node;
}
