// Mutations that keep a text close to valid, so that it gets past the lexer and the brackets to the
// code that checks its meaning. They know only numbers, words, commas and brackets.
#include "support/table.h"

#include <ctype.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

enum { TRIES = 64, PIECE_LIMIT = 256 };

static const char numbers[] = "0 1 2 3 -1 ? 63 64 65 2147483647 4294967296 4611686018427387904 "
                              "9223372036854775807 -9223372036854775807 -9223372036854775808 ";

// Types and attributes that code which expects another kind tends to trip over.
static const char oddities[] =
    "i0 i1 i200 index f80 none unit [] {} () \"\" tuple<> complex<f32> vector<f32> vector<[2]xi1> "
    "tensor<*xf32> tensor<0x?xi8> tensor<i1> memref<*xi8> memref<f32> memref<?x?xf32,1> !u.t #u.a "
    "memref<2xi8,strided<[?]>> array<i32> array<i64:-1> array<i32:1,0> affine_map<()->()> @a::@b "
    "affine_map<(d)[s]->(s,d)> affine_set<():()> dense<1>:tensor<1xi32> dense<>:tensor<0xi64> ";

typedef struct Mutation {
  char *text;
  size_t size, capacity;
  uint64_t random;
} Mutation;

static size_t below(Mutation *m, size_t count) {
  m->random = hash_word(m->random, 0x9E3779B97F4A7C15);
  return (m->random >> 24) % count;
}

static String pick_from(Mutation *m, const char *words) {
  const char *begin = words + below(m, strlen(words));
  while (begin > words && begin[-1] != ' ')
    begin--;
  return (String){begin, strcspn(begin, " ")};
}

static bool is_one_of(char c, const char *set) { return c && strchr(set, c); }
static bool is_in_word(char c) { return isalnum((unsigned char)c) || is_one_of(c, "_.%$#!@^"); }

// Returns some longest run of characters that belong, or an empty string.
static String find_run(Mutation *m, bool (*belongs)(char)) {
  size_t begin = below(m, m->size);
  for (int i = 0; i < TRIES && !belongs(m->text[begin]); i++)
    begin = below(m, m->size);
  size_t end = begin;
  while (begin && belongs(m->text[begin - 1]))
    begin--;
  while (end < m->size && belongs(m->text[end]))
    end++;
  return string_between(m->text + begin, m->text + end);
}

static bool is_opening(char c) { return is_one_of(c, "([{<,:=\n"); }

// Returns what follows some bracket or separator, up to the next comma or closing bracket.
static String find_item(Mutation *m) {
  String opening = find_run(m, is_opening);
  const char *begin = opening.data + opening.size, *end = begin;
  for (size_t depth = 0; end < m->text + m->size; end++) {
    bool closes = is_one_of(*end, ")]}>") && !(end > begin && end[-1] == '-');
    if (!depth && (closes || is_one_of(*end, ",\n")))
      break;
    depth = depth + is_one_of(*end, "([{<") - closes;
  }
  return string_between(begin, end);
}

static String with_separator(const Mutation *m, String item) {
  const char *end = item.data + item.size;
  if (end < m->text + m->size && is_one_of(*end, ",\n"))
    return (String){item.data, item.size + 1};
  return item.data > m->text && item.data[-1] == ',' ? string_between(item.data - 1, end) : item;
}

static void replace(Mutation *m, String old, String piece) {
  char copy[PIECE_LIMIT];
  if (piece.size > PIECE_LIMIT || m->size - old.size + piece.size > m->capacity)
    return;
  memcpy(copy, piece.data, piece.size);
  size_t at = (size_t)(old.data - m->text);
  memmove(m->text + at + piece.size, old.data + old.size, m->size - at - old.size);
  memcpy(m->text + at, copy, piece.size);
  m->size += piece.size - old.size;
}

// A type must change at each of its uses for the IR to stay valid.
static void replace_all(Mutation *m, String old, String piece) {
  char pattern[PIECE_LIMIT], copy[PIECE_LIMIT];
  if (!old.size || old.size > PIECE_LIMIT || piece.size > PIECE_LIMIT)
    return;
  memcpy(pattern, old.data, old.size);
  memcpy(copy, piece.data, piece.size);
  for (size_t at = 0; at + old.size <= m->size; at++)
    if (memcmp(m->text + at, pattern, old.size) == 0) {
      replace(m, (String){m->text + at, old.size}, (String){copy, piece.size});
      at += piece.size;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  Mutation m = {(char *)data, size, capacity, seed};
  if (!size || size > capacity)
    return LLVMFuzzerMutate(data, size, capacity);
  String item = find_item(&m), listed = with_separator(&m, item);
  void (*change)(Mutation *, String, String) = below(&m, 2) ? replace : replace_all;
  switch (below(&m, 9)) {
  case 0:
  case 1:
    change(&m, find_run(&m, is_digit), pick_from(&m, numbers));
    return m.size;
  case 2:
    replace(&m, find_run(&m, is_in_word), find_run(&m, is_in_word));
    return m.size;
  case 3:
    change(&m, string_trim(item), pick_from(&m, oddities));
    return m.size;
  case 4:
    change(&m, item, find_item(&m));
    return m.size;
  case 5:
    change(&m, listed, AF_STRING(""));
    return m.size;
  case 6:
    replace(&m, (String){listed.data, 0}, listed);
    return m.size;
  default:
    return LLVMFuzzerMutate(data, size, capacity);
  }
}
