// The regular expressions of !match and !instances: POSIX extended ones, as LLVM reads them.
//
// A pattern becomes a program whose paths are all followed at once, so the time is at most the
// program's size times the text's. The C library's takes exponential time on some short patterns.
#include "tablegen/fold/operators.h"

#include <ctype.h>
#include <wctype.h>

enum { COUNT_LIMIT = 255, ENDLESS = COUNT_LIMIT + 1, GROUP_DEPTH_LIMIT = 1024 };

typedef enum Action { TAKE, AT_START, AT_END, FORK, JUMP } Action;

// Offsets are relative, so that a counted repetition is plain copies.
typedef struct Instruction {
  Action action;
  ptrdiff_t offset;  // Where a FORK may go, or a JUMP goes.
  const bool *bytes; // Those that a TAKE accepts.
} Instruction;

typedef struct Pattern {
  TdEvaluator *e;
  const Record *record;
  const char *text, *at;
  unsigned depth;
  VECTOR(Instruction) program;
} Pattern;

static void require(const Pattern *p, bool condition) {
  if (!condition)
    td_fail_in(p->e, p->record, "invalid regex '%s'", p->text);
}

static bool consume(Pattern *p, const char *text) {
  bool is_there = strncmp(p->at, text, strlen(text)) == 0;
  p->at += is_there ? strlen(text) : 0;
  return is_there;
}

static void insert(Pattern *p, size_t place, Instruction instruction) {
  if (p->program.count == TD_PATTERN_LIMIT)
    td_fail_in(p->e, p->record, "regex expands to more than the limit of %d parts",
               TD_PATTERN_LIMIT);
  size_t moved = p->program.count - place;
  td_spend(p->e, 1 + moved / TD_UNIT_SIZE);
  VECTOR_PUSH(p->e->scratch, &p->program, instruction);
  memmove(p->program.items + place + 1, p->program.items + place, moved * sizeof(instruction));
  p->program.items[place] = instruction;
}

static void append(Pattern *p, Instruction instruction) {
  insert(p, p->program.count, instruction);
}

static ptrdiff_t size_since(const Pattern *p, size_t start) {
  return (ptrdiff_t)(p->program.count - start);
}

// Appends a TAKE of no bytes, for the caller to fill in.
static bool *append_take(Pattern *p) {
  td_spend(p->e, (UINT8_MAX + 1) / TD_UNIT_SIZE);
  bool *bytes = NEW_ARRAY(p->e->scratch, bool, UINT8_MAX + 1);
  append(p, (Instruction){TAKE, .bytes = bytes});
  return bytes;
}

static uint8_t parse_byte(Pattern *p) {
  require(p, *p->at);
  return (uint8_t)*p->at++;
}

// class ::= `[:` name `:]`
static void parse_class(Pattern *p, bool *bytes) {
  String name = {p->at, strcspn(p->at, ":")};
  wctype_t class = wctype(string_copy(p->e->scratch, name));
  p->at += name.size;
  require(p, class && consume(p, ":]"));
  for (wint_t c = 0; c <= INT8_MAX; c++)
    bytes[c] |= iswctype(c, class) != 0;
}

// member ::= byte | `[.` byte `.]` | `[=` byte `=]`
static uint8_t parse_member(Pattern *p) {
  const char *closing = consume(p, "[.") ? ".]" : consume(p, "[=") ? "=]" : "";
  uint8_t byte = parse_byte(p);
  require(p, consume(p, closing));
  return byte;
}

// set ::= `[` `^`? (class | member (`-` member)?)+ `]`
static void parse_set(Pattern *p) {
  bool *bytes = append_take(p), is_inverted = consume(p, "^");
  do {
    if (consume(p, "[:")) {
      parse_class(p, bytes);
      continue;
    }
    uint8_t first = parse_member(p), last = first;
    if (*p->at == '-' && p->at[1] != ']' && consume(p, "-"))
      last = parse_member(p);
    require(p, first <= last);
    memset(bytes + first, true, last - first + 1u);
  } while (!consume(p, "]"));
  for (size_t i = 0; i <= UINT8_MAX; i++)
    bytes[i] ^= is_inverted;
}

static bool at_repetition(const Pattern *p) {
  return *p->at && (strchr("*+?", *p->at) || (*p->at == '{' && isdigit((uint8_t)p->at[1])));
}

static void parse_choice(Pattern *p);

// atom ::= `(` choice? `)` | set | `^` | `$` | `.` | `\`? byte
static void parse_atom(Pattern *p) {
  require(p, !at_repetition(p) && !strchr("|)", *p->at));
  if (*p->at == '\\' && p->at[1] >= '1' && p->at[1] <= '9')
    td_fail_in(p->e, p->record, "regex has a back-reference, whose work has no limit");
  if (consume(p, "(")) {
    if (*p->at != ')')
      parse_choice(p);
    require(p, consume(p, ")"));
  } else if (consume(p, "[")) {
    parse_set(p);
  } else if (consume(p, "^")) {
    require(p, !at_repetition(p));
    append(p, (Instruction){.action = AT_START});
  } else if (consume(p, "$")) {
    append(p, (Instruction){.action = AT_END});
  } else if (consume(p, ".")) {
    memset(append_take(p), true, UINT8_MAX + 1);
  } else {
    consume(p, "\\");
    append_take(p)[parse_byte(p)] = true;
  }
}

static size_t parse_count(Pattern *p) {
  size_t count = 0;
  while (isdigit((uint8_t)*p->at) && count <= COUNT_LIMIT)
    count = 10 * count + (size_t)(*p->at++ - '0');
  require(p, count <= COUNT_LIMIT);
  return count;
}

// Replaces the program from `start` on with its repetitions.
static void repeat(Pattern *p, size_t start, size_t least, size_t most) {
  ptrdiff_t size = size_since(p, start);
  if (!size)
    return;
  td_spend(p->e, (size_t)size);
  const Instruction *atom =
      arena_copy(p->e->scratch, p->program.items + start, (size_t)size * sizeof(*atom));
  p->program.count = start;
  size_t copies = most != ENDLESS ? most : least + !least;
  for (size_t copy = 0; copy < copies; copy++) {
    if (copy >= least)
      append(p, (Instruction){FORK, .offset = size + 1 + (most == ENDLESS)});
    for (ptrdiff_t i = 0; i < size; i++)
      append(p, atom[i]);
  }
  if (most == ENDLESS)
    append(p, (Instruction){FORK, .offset = -size});
}

// piece ::= atom (`*` | `+` | `?` | `{` count (`,` count?)? `}`)?
static void parse_piece(Pattern *p) {
  size_t start = p->program.count;
  parse_atom(p);
  if (!at_repetition(p))
    return;
  char mark = *p->at++;
  size_t least = mark == '+', most = mark == '?' ? 1 : ENDLESS;
  if (mark == '{') {
    least = most = parse_count(p);
    if (consume(p, ","))
      most = *p->at == '}' ? ENDLESS : parse_count(p);
    require(p, least <= most && consume(p, "}"));
  }
  repeat(p, start, least, most);
}

// choice ::= piece+ (`|` piece+)*
static void parse_choice(Pattern *p) {
  if (p->depth++ > GROUP_DEPTH_LIMIT)
    td_fail_in(p->e, p->record, "regex nested deeper than the limit of %d", GROUP_DEPTH_LIMIT);
  VECTOR(size_t) jumps = {0};
  for (;;) {
    size_t start = p->program.count;
    do
      parse_piece(p);
    while (!strchr("|)", *p->at));
    if (!consume(p, "|"))
      break;
    insert(p, start, (Instruction){FORK, .offset = size_since(p, start) + 2});
    VECTOR_PUSH(p->e->scratch, &jumps, p->program.count);
    append(p, (Instruction){.action = JUMP});
  }
  for (size_t i = 0; i < jumps.count; i++)
    p->program.items[jumps.items[i]].offset = size_since(p, jumps.items[i]);
  p->depth--;
}

// The places in the program that are reached at one position in the text.
typedef struct Places {
  size_t *items, count;
  bool *is_listed;
} Places;

static Places places_create(const Pattern *p) {
  size_t capacity = p->program.count + 1;
  td_spend(p->e, capacity / TD_UNIT_SIZE);
  return (Places){NEW_ARRAY(p->e->scratch, size_t, capacity), 0,
                  NEW_ARRAY(p->e->scratch, bool, capacity)};
}

static void reach(Places *places, size_t place) {
  if (!places->is_listed[place])
    places->items[places->count++] = place;
  places->is_listed[place] = true;
}

static bool occurs_in(const Pattern *p, String text) {
  Places now = places_create(p), next = places_create(p);
  for (size_t position = 0; position <= text.size; position++) {
    reach(&now, 0);
    for (size_t i = 0; i < now.count; i++) {
      size_t place = now.items[i];
      if (place == p->program.count)
        return true;
      Instruction step = p->program.items[place];
      if (step.action == TAKE && step.bytes[(uint8_t)text.data[position]])
        reach(&next, place + 1);
      if (step.action == FORK || step.action == JUMP)
        reach(&now, place + (size_t)step.offset);
      if (step.action == FORK || (step.action == AT_START && !position) ||
          (step.action == AT_END && position == text.size))
        reach(&now, place + 1);
    }
    td_spend(p->e, now.count);
    while (now.count)
      now.is_listed[now.items[--now.count]] = false;
    Places emptied = now;
    now = next;
    next = emptied;
  }
  return false;
}

size_t td_keep_matches(TdEvaluator *e, const Record *record, String pattern, String *texts,
                       size_t count) {
  ArenaMark start = arena_mark(e->scratch);
  Pattern p = {e, record, pattern.data, .at = pattern.data};
  td_spend(e, pattern.size);
  parse_choice(&p);
  require(&p, !*p.at);
  ArenaMark compiled = arena_mark(e->scratch);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    if (occurs_in(&p, texts[i]))
      texts[kept++] = texts[i];
    arena_rewind(e->scratch, compiled);
  }
  arena_rewind(e->scratch, start);
  return kept;
}
