// A pattern becomes a program whose paths are all followed at once, so the time is at most the
// program's size times the text's. The C library's takes exponential time on some short patterns,
// and gives escapes such as \w a meaning that they lack in LLVM.
#include "support/regex.h"

#include "support/vector.h"

#include <ctype.h>
#include <wctype.h>

enum {
  PART_LIMIT = 8192,
  GROUP_DEPTH_LIMIT = 1024,
  COUNT_LIMIT = 255,
  ENDLESS = COUNT_LIMIT + 1,
  BYTE_COUNT = UINT8_MAX + 1,
  ITEMS_PER_STEP = 16, // Of those that are only copied or cleared.
};

typedef enum Action {
  TAKE_BYTE,
  TAKE_FROM_SET,
  TAKE_ANY,
  AT_START,
  AT_END,
  AT_WORD_START,
  AT_WORD_END,
  FORK,
  JUMP
} Action;

// Offsets are relative, so that a counted repetition is plain copies.
typedef struct Instruction {
  Action action;
  union {
    uint8_t byte;
    const bool *set;
    ptrdiff_t offset; // Where a FORK may go, or a JUMP goes.
  };
} Instruction;

// The places in the program that are reached at one position in the text.
typedef struct Places {
  size_t *items, count;
  bool *is_listed;
} Places;

struct Regex {
  const Instruction *program;
  size_t size;
  Places now, next; // Empty between searches.
};

// Compiling.

typedef struct Compiler {
  Arena *arena;
  const char *at;
  unsigned depth;
  VECTOR(Instruction) program;
  RegexWork *work;
  RegexFault *fault;
} Compiler;

static bool fail(const Compiler *c, const char *reason) {
  *c->fault = (RegexFault){.reason = reason};
  return false;
}

static bool fail_at_limit(const Compiler *c, const char *message) {
  *c->fault = (RegexFault){.reason = message, .is_limit = true};
  return false;
}

static bool consume(Compiler *c, const char *text) {
  bool is_there = strncmp(c->at, text, strlen(text)) == 0;
  c->at += is_there ? strlen(text) : 0;
  return is_there;
}

static bool insert(Compiler *c, size_t place, Instruction instruction) {
  size_t moved = c->program.count - place;
  c->work->steps += 1 + moved / ITEMS_PER_STEP;
  if (c->work->steps > c->work->limit)
    return fail_at_limit(c, "regexes take more steps than the limit");
  if (c->program.count == PART_LIMIT)
    return fail_at_limit(
        c, string_format(c->arena, "regex expands to more than the limit of %d parts", PART_LIMIT));
  VECTOR_PUSH(c->arena, &c->program, instruction);
  memmove(c->program.items + place + 1, c->program.items + place, moved * sizeof(instruction));
  c->program.items[place] = instruction;
  return true;
}

static bool append(Compiler *c, Instruction instruction) {
  return insert(c, c->program.count, instruction);
}

static ptrdiff_t size_since(const Compiler *c, size_t start) {
  return (ptrdiff_t)(c->program.count - start);
}

static const char open_bracket[] = "brackets ([ ]) not balanced";
static const char open_parenthesis[] = "parentheses not balanced";
static const char bad_range[] = "invalid character range";
static const char bad_count[] = "invalid repetition count(s)";
static const char nothing_to_repeat[] = "repetition-operator operand invalid";

// class ::= `[:` name `:]`
static bool parse_class(Compiler *c, bool *set) {
  if (!*c->at)
    return fail(c, open_bracket);
  const char *name = c->at;
  while (isalpha((uint8_t)*c->at))
    c->at++;
  wctype_t class = wctype(string_copy(c->arena, string_between(name, c->at)));
  if (!class || !consume(c, ":]"))
    return fail(c, class && !*c->at ? open_bracket : "invalid character class");
  for (wint_t byte = 0; byte <= INT8_MAX; byte++)
    set[byte] |= iswctype(byte, class) != 0;
  return true;
}

// member ::= byte | `[.` byte `.]` | `[=` byte `=]`
static bool parse_member(Compiler *c, uint8_t *byte) {
  const char *closing = consume(c, "[.") ? ".]" : consume(c, "[=") ? "=]" : "";
  if (!*c->at || !strstr(c->at, closing))
    return fail(c, open_bracket);
  *byte = (uint8_t)*c->at++;
  return consume(c, closing) || fail(c, "invalid collating element");
}

// range ::= member (`-` member)?
static bool parse_range(Compiler *c, bool *set) {
  uint8_t first;
  if (!parse_member(c, &first))
    return false;
  uint8_t last = first;
  if (*c->at == '-' && c->at[1] && c->at[1] != ']' && consume(c, "-") && !parse_member(c, &last))
    return false;
  if (first > last)
    return fail(c, bad_range);
  memset(set + first, true, last - first + 1u);
  return true;
}

// set ::= `[` `^`? (`]` | `-`)? (class | range)* `-`? `]`
static bool parse_set(Compiler *c) {
  c->work->steps += BYTE_COUNT / ITEMS_PER_STEP;
  bool *set = NEW_ARRAY(c->arena, bool, BYTE_COUNT), is_inverted = consume(c, "^");
  if (*c->at == ']' || *c->at == '-')
    set[(uint8_t)*c->at++] = true;
  while (!consume(c, "]")) {
    if (*c->at == '-' && c->at[1] != ']')
      return fail(c, bad_range);
    if (!(consume(c, "[:") ? parse_class(c, set) : parse_range(c, set)))
      return false;
  }
  for (size_t i = 0; i < BYTE_COUNT; i++)
    set[i] ^= is_inverted;
  return append(c, (Instruction){TAKE_FROM_SET, .set = set});
}

// escape ::= `\` byte
static bool parse_escape(Compiler *c) {
  if (!*c->at)
    return fail(c, "trailing backslash (\\)");
  if (*c->at >= '1' && *c->at <= '9')
    return fail_at_limit(c, "regex has a back-reference, whose work has no limit");
  return append(c, (Instruction){TAKE_BYTE, .byte = (uint8_t)*c->at++});
}

static bool at_repetition(const Compiler *c) {
  return *c->at && (strchr("*+?", *c->at) || (*c->at == '{' && isdigit((uint8_t)c->at[1])));
}

static bool parse_choice(Compiler *c);

// group ::= `(` choice? `)`
static bool parse_group(Compiler *c) {
  if (*c->at && *c->at != ')' && !parse_choice(c))
    return false;
  return consume(c, ")") || fail(c, open_parenthesis);
}

// atom ::= group | `[[:<:]]` | `[[:>:]]` | set | `^` | `$` | `.` | escape | byte
static bool parse_atom(Compiler *c) {
  static const struct {
    const char *text;
    Action action;
  } fixed[] = {{"[[:<:]]", AT_WORD_START},
               {"[[:>:]]", AT_WORD_END},
               {"^", AT_START},
               {"$", AT_END},
               {".", TAKE_ANY}};
  if (at_repetition(c))
    return fail(c, nothing_to_repeat);
  for (size_t i = 0; i < COUNT_OF(fixed); i++)
    if (consume(c, fixed[i].text))
      return fixed[i].action == AT_START && at_repetition(c)
                 ? fail(c, nothing_to_repeat)
                 : append(c, (Instruction){.action = fixed[i].action});
  if (consume(c, "("))
    return parse_group(c);
  if (consume(c, "["))
    return parse_set(c);
  if (consume(c, "\\"))
    return parse_escape(c);
  return append(c, (Instruction){TAKE_BYTE, .byte = (uint8_t)*c->at++});
}

static bool parse_count(Compiler *c, size_t *count) {
  for (*count = 0; isdigit((uint8_t)*c->at) && *count <= COUNT_LIMIT; c->at++)
    *count = 10 * *count + (size_t)(*c->at - '0');
  return *count <= COUNT_LIMIT || fail(c, bad_count);
}

// counts ::= `{` count (`,` count?)? `}`
static bool parse_counts(Compiler *c, size_t *least, size_t *most) {
  if (!parse_count(c, least))
    return false;
  *most = consume(c, ",") ? ENDLESS : *least;
  if (isdigit((uint8_t)*c->at) && !parse_count(c, most))
    return false;
  if (*least > *most)
    return fail(c, bad_count);
  return consume(c, "}") || fail(c, strchr(c->at, '}') ? bad_count : "braces not balanced");
}

// Replaces the program from `start` on with its repetitions.
static bool repeat(Compiler *c, size_t start, size_t least, size_t most) {
  ptrdiff_t size = size_since(c, start);
  if (!size)
    return true;
  const Instruction *atom =
      arena_copy(c->arena, c->program.items + start, (size_t)size * sizeof(*atom));
  c->program.count = start;
  size_t copies = most != ENDLESS ? most : least + !least;
  for (size_t copy = 0; copy < copies; copy++) {
    if (copy >= least && !append(c, (Instruction){FORK, .offset = size + 1 + (most == ENDLESS)}))
      return false;
    for (ptrdiff_t i = 0; i < size; i++)
      if (!append(c, atom[i]))
        return false;
  }
  return most != ENDLESS || append(c, (Instruction){FORK, .offset = -size});
}

// piece ::= atom (`*` | `+` | `?` | counts)?
static bool parse_piece(Compiler *c) {
  size_t start = c->program.count;
  if (!parse_atom(c))
    return false;
  if (!at_repetition(c))
    return true;
  char mark = *c->at++;
  size_t least = mark == '+', most = mark == '?' ? 1 : ENDLESS;
  return (mark != '{' || parse_counts(c, &least, &most)) && repeat(c, start, least, most);
}

// branch ::= piece+
static bool parse_branch(Compiler *c) {
  if (*c->at == ')' && c->depth == 1)
    return fail(c, open_parenthesis);
  if (strchr("|)", *c->at))
    return fail(c, "empty (sub)expression");
  while (!strchr("|)", *c->at))
    if (!parse_piece(c))
      return false;
  return true;
}

// choice ::= branch (`|` branch)*
static bool parse_choice(Compiler *c) {
  if (c->depth++ > GROUP_DEPTH_LIMIT)
    return fail_at_limit(
        c, string_format(c->arena, "regex nested deeper than the limit of %d", GROUP_DEPTH_LIMIT));
  VECTOR(size_t) jumps = {0};
  for (;;) {
    size_t start = c->program.count;
    if (!parse_branch(c))
      return false;
    if (!consume(c, "|"))
      break;
    if (!insert(c, start, (Instruction){FORK, .offset = size_since(c, start) + 2}) ||
        !append(c, (Instruction){.action = JUMP}))
      return false;
    VECTOR_PUSH(c->arena, &jumps, c->program.count - 1);
  }
  for (size_t i = 0; i < jumps.count; i++)
    c->program.items[jumps.items[i]].offset = size_since(c, jumps.items[i]);
  c->depth--;
  return true;
}

static Places places_create(Arena *arena, size_t capacity) {
  return (Places){NEW_ARRAY(arena, size_t, capacity), 0, NEW_ARRAY(arena, bool, capacity)};
}

Regex *regex_compile(Arena *arena, const char *pattern, RegexWork *work, RegexFault *fault) {
  Compiler c = {.arena = arena, .at = pattern, .work = work, .fault = fault};
  work->steps += strlen(pattern);
  if (!parse_choice(&c))
    return NULL;
  if (*c.at) {
    fail(&c, open_parenthesis);
    return NULL;
  }
  Regex *regex = NEW(arena, Regex);
  size_t size = c.program.count;
  *regex = (Regex){c.program.items, size, places_create(arena, size + 1),
                   places_create(arena, size + 1)};
  return regex;
}

// Searching.

static void reach(Places *places, size_t place) {
  if (!places->is_listed[place])
    places->items[places->count++] = place;
  places->is_listed[place] = true;
}

static void clear(Places *places) {
  while (places->count)
    places->is_listed[places->items[--places->count]] = false;
}

static bool is_in_word(String text, size_t position) {
  return position < text.size &&
         (isalnum((uint8_t)text.data[position]) || text.data[position] == '_');
}

static bool takes(Instruction step, uint8_t byte) {
  return step.action == TAKE_ANY || (step.action == TAKE_BYTE && step.byte == byte) ||
         (step.action == TAKE_FROM_SET && step.set[byte]);
}

// Whether the next instruction is reached without taking a byte.
static bool falls_through(Action action, String text, size_t position) {
  switch (action) {
  case AT_START:
    return !position;
  case AT_END:
    return position == text.size;
  case AT_WORD_START:
    return !is_in_word(text, position - 1) && is_in_word(text, position);
  case AT_WORD_END:
    return is_in_word(text, position - 1) && !is_in_word(text, position);
  default:
    return action == FORK;
  }
}

// Follows every path at `position`. Returns whether one comes to the end of the program.
static bool advance(Regex *regex, String text, size_t position) {
  Places *now = &regex->now;
  reach(now, 0);
  for (size_t i = 0; i < now->count; i++) {
    size_t place = now->items[i];
    if (place == regex->size)
      return true;
    Instruction step = regex->program[place];
    if (position < text.size && takes(step, (uint8_t)text.data[position]))
      reach(&regex->next, place + 1);
    if (step.action == FORK || step.action == JUMP)
      reach(now, place + (size_t)step.offset);
    if (falls_through(step.action, text, position))
      reach(now, place + 1);
  }
  return false;
}

bool regex_search(Regex *regex, String text, RegexWork *work) {
  bool is_found = false;
  for (size_t at = 0; at <= text.size && !is_found && work->steps <= work->limit; at++) {
    is_found = advance(regex, text, at);
    work->steps += regex->now.count;
    clear(&regex->now);
    Places emptied = regex->now;
    regex->now = regex->next;
    regex->next = emptied;
  }
  clear(&regex->now);
  return is_found;
}
