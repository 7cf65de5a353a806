// A best-first search, which the parser guides: given a text that stops short, it says what may
// come next. What it looks for last is what it needs, so that is tried first.
#include "rewrite/phrase/fill.h"

#include "rewrite/phrase/stand_ins.h"

enum {
  COST_OF_ALTERNATIVE = 1, // Any stand-in but the likeliest.
  COST_OF_EMPTY_WILDCARD = 1,
  COST_OF_HIDING = 3, // Filling in a gap that has no wildcard.
  COST_OF_OPTION = 3, // Filling in something that the parser can do without.
  COST_LIMIT = 16,
  MOST_FILLS_IN_A_GAP = 48,
  BUDGET_OF_VARIANT = 200,
  FIRST_NUMBER = 71, // Unlike any number that an author is likely to use, and small enough for i8.
};

// A text so far: that of `parent`, and one more stretch.
typedef struct State {
  const struct State *parent;
  String text;
  const Piece *piece; // What the stretch stands for, or NULL.
  const Piece *next;
  bool is_past_gap; // Nothing more goes before `next`.
  unsigned fills;   // In the gap before `next`.
  unsigned cost, number;
  size_t value_count;
} State;

typedef struct Search {
  Arena *arena, *scratch;
  const Side *side;
  const Phrase *phrase;
  const af_op_schema *op; // NULL unless the phrase is an op in custom form.
  StandIns defined;
  VECTOR(const State *) open[COST_LIMIT]; // By cost. Among equals, the newest is taken first.
} Search;

static const State *new_state(const Search *s, State state) {
  return arena_copy(s->arena, &state, sizeof(state));
}

// `piece` is NULL for a fill.
static State extended(const State *parent, String text, const Piece *piece) {
  return (State){.parent = parent,
                 .text = text,
                 .piece = piece,
                 .next = piece ? piece + 1 : parent->next,
                 .fills = piece ? 0 : parent->fills + 1,
                 .cost = parent->cost,
                 .number = parent->number + (!piece || piece->kind == PIECE_UNKNOWN),
                 .value_count = parent->value_count + string_starts_with(text, "%")};
}

static bool is_at_gap(const State *state) {
  return state->next->hiding != HIDES_NOTHING && !state->is_past_gap;
}

static const State *take_known_pieces(const Search *s, const State *state) {
  while (!is_at_gap(state) && state->next->kind <= PIECE_STAND_IN)
    state = new_state(s, extended(state, state->next->text, state->next));
  return state;
}

static bool is_glued(const State *state, const State *before) {
  if (state->piece && before->piece && state->piece->kind == PIECE_TOKEN &&
      before->piece->kind == PIECE_TOKEN)
    return state->piece->is_glued;
  return string_is(state->text, "<") &&
         (string_starts_with(before->text, "!") || string_starts_with(before->text, "#"));
}

static Specimen build_specimen(Arena *arena, const Search *s, const State *last) {
  VECTOR(const State *) chain = {0};
  for (const State *state = last; state; state = state->parent)
    if (state->text.size)
      VECTOR_PUSH(arena, &chain, state);
  Specimen specimen = {.subject = s->phrase->subject};
  Buffer text = {.arena = arena};
  for (size_t i = chain.count; i--;) {
    const State *state = chain.items[i];
    if (text.size && !is_glued(state, chain.items[i + 1]))
      buffer_append_char(&text, ' ');
    Stretch stretch = {(uint32_t)text.size, (uint32_t)(text.size + state->text.size), state->piece};
    VECTOR_PUSH(arena, &specimen.stretches, stretch);
    buffer_append(&text, state->text);
  }
  buffer_append_char(&text, ' ');
  specimen.text = buffer_string(&text);
  return specimen;
}

static void offer(Search *s, State state, unsigned cost) {
  state.cost += cost;
  if (state.cost < COST_LIMIT)
    VECTOR_PUSH(s->arena, &s->open[state.cost], new_state(s, state));
}

static void offer_each(Search *s, const State *state, const Piece *piece, StandIns stand_ins,
                       unsigned cost) {
  for (size_t i = stand_ins.count; i--;) {
    String text = string_from(string_copy(s->arena, string_from(stand_ins.items[i])));
    offer(s, extended(state, text, piece), cost + (i ? COST_OF_ALTERNATIVE : 0));
  }
}

static bool is_repeated(const Reading *reading, size_t index) {
  Expected wanted = reading->expected.items[index];
  for (size_t i = index + 1; i < reading->expected.count; i++) {
    Expected later = reading->expected.items[i];
    if (later.what == wanted.what &&
        (!wanted.spelling || strcmp(later.spelling, wanted.spelling) == 0))
      return true;
  }
  return false;
}

// The parser finds only later that an operand lacks its type, or a key its value.
static bool is_seldom_left_out(Expected expected) {
  return expected.what == EXPECT_TYPE || (expected.spelling && strcmp(expected.spelling, "=") == 0);
}

static bool expects(const Reading *reading, Expectation wanted) {
  for (size_t i = 0; i < reading->expected.count; i++)
    if (reading->expected.items[i].what == wanted)
      return true;
  return false;
}

// Offers what may come next: in place of `piece`, or if that is NULL, in the gap.
static void offer_expected(Search *s, const State *state, const Piece *piece,
                           const Reading *reading) {
  Vacancy vacancy = {s->scratch, state->number, state->value_count, &s->defined};
  if (piece && (string_is(piece->text, "!") || string_is(piece->text, "#"))) {
    // A type may also be written where an attribute is expected.
    Expected kind = {.what = string_is(piece->text, "!") ? EXPECT_TYPE : EXPECT_ATTRIBUTE};
    if (expects(reading, kind.what) || expects(reading, EXPECT_ATTRIBUTE))
      offer_each(s, state, piece, stand_ins_for(&vacancy, kind), 0);
    return;
  }
  if (piece && piece->text.size) {
    offer_each(s, state, piece, stand_ins_with_head(&vacancy, piece->text), 0);
    return;
  }
  size_t count = reading->expected.count;
  bool has_offer = false;
  for (size_t i = 0; i < count; i++) {
    Expected expected = reading->expected.items[i];
    if (is_repeated(reading, i) ||
        (piece && (expected.what == EXPECT_TOKEN || expected.what == EXPECT_OP)))
      continue;
    bool is_needed =
        piece || (!reading->is_complete && (i + 1 == count || is_seldom_left_out(expected)));
    offer_each(s, state, piece, stand_ins_for(&vacancy, expected), is_needed ? 0 : COST_OF_OPTION);
    has_offer = true;
  }
  offer_each(s, state, piece, stand_ins_unannounced(&vacancy),
             has_offer ? COST_OF_ALTERNATIVE + COST_OF_ALTERNATIVE : 0);
}

static void expand(Search *s, const State *state, const Reading *reading) {
  if (!is_at_gap(state)) {
    offer_expected(s, state, state->next, reading);
    return;
  }
  State filling = *state;
  if (!state->fills && state->next->hiding == MAY_HIDE && state->next->kind != PIECE_END)
    filling.cost += COST_OF_HIDING;
  if (state->fills < MOST_FILLS_IN_A_GAP)
    offer_expected(s, new_state(s, filling), NULL, reading);
  if (state->next->kind == PIECE_END)
    return;
  State past = *state;
  past.is_past_gap = true;
  offer(s, past,
        !state->fills && state->next->hiding == MEANS_TO_HIDE ? COST_OF_EMPTY_WILDCARD : 0);
}

static const State *take_best(Search *s) {
  for (size_t cost = 0; cost < COST_LIMIT; cost++)
    if (s->open[cost].count)
      return s->open[cost].items[--s->open[cost].count];
  return NULL;
}

static bool is_solution(Search *s, const State *state) {
  ArenaMark mark = arena_mark(s->scratch);
  Reading reading;
  specimen_parse(s->scratch, s->side, s->phrase->subject, build_specimen(s->scratch, s, state).text,
                 &reading);
  named_ir_free(&reading.ir);
  bool is_done = reading.is_complete && state->next->kind == PIECE_END;
  if (!is_done && reading.wants_more)
    expand(s, state, &reading);
  arena_rewind(s->scratch, mark);
  return is_done;
}

// Takes what it spends from `budget`.
static const State *search(Search *s, const State *state, size_t *budget) {
  for (size_t cost = 0; cost < COST_LIMIT; cost++)
    s->open[cost].count = 0;
  for (; state && *budget; state = take_best(s), --*budget) {
    state = take_known_pieces(s, state);
    if (is_solution(s, state))
      return state;
  }
  return NULL;
}

// Variants.

// Returns the likeliest text of each thing that the parser would take after `state`.
static StandIns find_options(const Search *s, const State *state) {
  Reading reading;
  specimen_parse(s->arena, s->side, s->phrase->subject, build_specimen(s->arena, s, state).text,
                 &reading);
  named_ir_free(&reading.ir);
  Vacancy vacancy = {s->arena, state->number, state->value_count, &s->defined};
  StandIns options = stand_ins_unannounced(&vacancy);
  for (size_t i = 0; i < reading.expected.count; i++) {
    StandIns texts = stand_ins_for(&vacancy, reading.expected.items[i]);
    // A dictionary comes whole, or what the line shows next would be taken for an entry.
    if (texts.count && !is_repeated(&reading, i))
      VECTOR_PUSH(s->arena, &options, text_equal(texts.items[0], "{") ? "{w}" : texts.items[0]);
  }
  // The only entry of a dictionary may be one that leaves it.
  for (size_t i = 0; s->op && string_is(state->text, "{") && i < s->op->property_count; i++)
    VECTOR_PUSH(s->arena, &options, s->op->properties[i].name);
  return options;
}

// Goes on from a state of the solution in each way but that which it `took`.
static void add_variants_at(Search *s, State state, String took, size_t *budget, Specimens *found) {
  state.is_past_gap = false;
  state.cost = 0;
  const State *fork = new_state(s, state);
  StandIns options = find_options(s, fork);
  for (size_t i = 0; i < options.count && *budget; i++) {
    if (string_is(took, options.items[i]))
      continue;
    size_t share = *budget < BUDGET_OF_VARIANT ? *budget : BUDGET_OF_VARIANT;
    *budget -= share;
    const State *variant =
        search(s, new_state(s, extended(fork, string_from(options.items[i]), NULL)), &share);
    *budget += share - (share > 0);
    if (variant)
      VECTOR_PUSH(s->arena, found, build_specimen(s->arena, s, variant));
  }
}

static void add_variants(Search *s, const State *solution, size_t budget, Specimens *found) {
  String took = AF_STRING("");
  for (const State *state = solution; state && budget; state = state->parent) {
    // A line break is taken to hide nothing, unless it must hide something.
    if (state->next->hiding == MEANS_TO_HIDE || state->next->kind == PIECE_END || state->fills ||
        took.size)
      add_variants_at(s, *state, took, &budget, found);
    took = state->piece ? AF_STRING("") : state->text;
  }
}

static Specimens fill(Arena *arena, const Side *side, const Phrase *phrase, size_t budget,
                      bool wants_variants) {
  Search s = {.arena = arena, .side = side, .phrase = phrase};
  const State *state = new_state(&s, (State){.next = phrase->pieces.items, .number = FIRST_NUMBER});
  Specimens found = {0};
  if (!phrase->is_pattern) {
    VECTOR_PUSH(arena, &found, build_specimen(arena, &s, take_known_pieces(&s, state)));
    return found;
  }
  if (phrase->subject == SUBJECT_OP)
    s.op = op_kind_named(side->context, phrase->pieces.items[0].text)->schema;
  if (s.op)
    s.defined = stand_ins_of_defs(arena, side->context, s.op);
  s.scratch = arena_create(arena->heap);
  state = search(&s, state, &budget);
  if (state)
    VECTOR_PUSH(arena, &found, build_specimen(arena, &s, state));
  if (wants_variants)
    add_variants(&s, state, budget, &found);
  arena_destroy(s.scratch);
  return found;
}

bool fill_phrase(Arena *arena, const Side *side, const Phrase *phrase, size_t budget,
                 Specimen *result) {
  Specimens found = fill(arena, side, phrase, budget, false);
  if (found.count)
    *result = found.items[0];
  return found.count;
}

Specimens fill_phrase_with_variants(Arena *arena, const Side *side, const Phrase *phrase,
                                    size_t budget) {
  return fill(arena, side, phrase, budget, true);
}
