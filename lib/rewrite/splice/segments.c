// Cuts the new text into the longest runs of the author's that it can.
#include "rewrite/splice/splicer.h"

static const Stretch **map_stretches(const Splice *splice) {
  const Lexemes *lexemes = &splice->alignment->written;
  const Stretch **stretches = NEW_ARRAY(splice->arena, const Stretch *, lexemes->count);
  const Stretch *stretch = splice->specimen->stretches.items;
  for (size_t i = 0; i < lexemes->count; i++) {
    while (stretch->end <= lexemes->items[i].begin)
      stretch++;
    stretches[i] = stretch;
  }
  return stretches;
}

size_t first_lexeme(const Splicer *s, const Atom *atom) {
  const Alignment *alignment = s->splice->alignment;
  unsigned flags = alignment->written.items[atom->begin].flags;
  bool has_prefix =
      s->splice->keeps_extras && (flags & LEXEME_IS_BODY) && (flags & LEXEME_OPENS) &&
      !(atom->first->flags & LEXEME_IS_BODY) &&
      alignment->printed_before[atom->begin - 1] == alignment->printed_before[atom->begin];
  return atom->begin - has_prefix;
}

const Piece *first_piece(const Splicer *s, const Atom *atom) {
  return atom->begin == UNMATCHED ? NULL : s->stretches[first_lexeme(s, atom)]->piece;
}

const Piece *last_piece(const Splicer *s, const Atom *atom) {
  return atom->begin == UNMATCHED ? NULL : s->stretches[atom->end - 1]->piece;
}

static bool may_start_run(const Splicer *s, const Atom *atom) {
  const Piece *piece = first_piece(s, atom);
  return piece && piece->begin &&
         s->stretches[atom->begin]->begin == s->splice->alignment->written.items[atom->begin].begin;
}

bool is_trailing_comma(const Splicer *s, const Piece *piece) {
  return s->splice->phrase->is_pattern && piece[1].kind == PIECE_END && string_is(piece->text, ",");
}

static bool may_end_run(const Splicer *s, const Atom *atom) {
  const Piece *piece = last_piece(s, atom);
  return piece && piece->end && !is_trailing_comma(s, piece) &&
         s->stretches[atom->end - 1]->end == s->splice->alignment->written.items[atom->end - 1].end;
}

// Returns the last atom of the longest run from `first` that is in one piece in the old text, and
// that the author wrote in one piece too, in whatever order. Returns NULL if there is none.
static const Atom *run_end(const Splicer *s, const Atom *first, const Atom *end) {
  const uint32_t *printed_before = s->splice->alignment->printed_before;
  const Atom *last = NULL;
  uint32_t matched = 0, reach = 0;
  for (const Atom *atom = first; atom < end && (atom == first || atom->old == atom[-1].old + 1);
       atom++) {
    if (atom > first && atom->follows_open_place)
      break;
    if (atom->begin == UNMATCHED)
      continue;
    if (atom->begin < first->begin)
      break;
    matched++;
    reach = atom->end > reach ? atom->end : reach;
    if (atom->end == reach && printed_before[reach] - printed_before[first->begin] == matched &&
        may_end_run(s, atom))
      last = atom;
    if (last && !s->splice->keeps_extras)
      break;
  }
  return last;
}

bool is_literal(const Atom *atom) {
  if (atom->first->kind == AF_TOKEN_KEYWORD)
    return atom->first->keyword < KEYWORD_INTEGER_TYPE && !(atom->first[1].flags & LEXEME_IS_BODY);
  if (atom->first->kind == AF_TOKEN_HASH_NAME || atom->first->kind == AF_TOKEN_EXCLAMATION_NAME)
    return true;
  return atom->first->kind >= AF_TOKEN_ARROW && atom->text.size <= 3 &&
         (atom->first->kind != AF_TOKEN_LESS || atom->text.size == 1);
}

// An atom may be all of a `<...>`, of which a CHECK line shows only the middle.
static bool shows_a_word(const Splicer *s, const Atom *atom) {
  for (size_t i = atom->begin; i < atom->end; i++)
    if (s->stretches[i]->piece && s->splice->alignment->written.items[i].kind < AF_TOKEN_ARROW)
      return true;
  return false;
}

// For an atom that is in no run.
static Origin origin_of(Splicer *s, const Atom *atom, bool is_made_up) {
  if (atom == s->splice->alignment->atoms.items)
    return FROM_PRINTER;
  if (atom->begin == UNMATCHED)
    return is_made_up && (atom->old != UNMATCHED || !is_literal(atom)) ? HIDDEN : FROM_PRINTER;
  const Piece *piece = first_piece(s, atom);
  if (piece && piece->kind != PIECE_TOKEN)
    s->fault = "a pattern in it would have to be split";
  if (piece && last_piece(s, atom) && !is_trailing_comma(s, piece))
    return FROM_PRINTER;
  if (!s->fault && shows_a_word(s, atom))
    s->fault = "a wildcard hides the brackets around what it checks";
  return HIDDEN;
}

// The printer adds `: i64` to a number in a dictionary.
static bool is_implied_type(const Splicer *s, const Atom *atom, const Atom *end) {
  return s->splice->keeps_extras && s->segments.count && atom + 1 < end &&
         VECTOR_LAST(&s->segments).origin == FROM_AUTHOR && atom->first->kind == AF_TOKEN_COLON &&
         atom->begin == UNMATCHED && atom[1].begin == UNMATCHED && atom->old == atom[-1].old + 1 &&
         atom[1].old == atom->old + 1 && !s->splice->phrase->is_pattern;
}

const Piece *last_shown_piece(const Splicer *s, const Atom *atom) {
  size_t end = atom->end;
  while (!s->stretches[end - 1]->piece)
    end--;
  return s->stretches[end - 1]->piece;
}

static void cut_segments(Splicer *s) {
  const Alignment *alignment = s->splice->alignment;
  bool is_made_up = specimen_is_made_up(s->splice->specimen);
  const Atom *end = alignment->atoms.items + alignment->atoms.count;
  for (const Atom *atom = alignment->atoms.items; atom < end; atom++) {
    if (is_implied_type(s, atom, end)) {
      atom++;
      continue;
    }
    const Atom *last = may_start_run(s, atom) ? run_end(s, atom, end) : NULL;
    if (!last && may_start_run(s, atom) && !last_piece(s, atom) && last_shown_piece(s, atom)->end)
      last = atom;
    Segment segment = {last ? FROM_AUTHOR : origin_of(s, atom, is_made_up), atom,
                       last ? last : atom, .follows_unknown = atom->follows_open_place};
    VECTOR_PUSH(s->splice->arena, &s->segments, segment);
    atom = segment.last;
  }
}

Splicer splicer_start(const Splice *splice) {
  Splicer s = {splice, map_stretches(splice), .out = {.arena = splice->arena}};
  cut_segments(&s);
  return s;
}

String source_of(const Splicer *s, const Segment *segment) {
  return string_between(first_piece(s, segment->first)->begin,
                        last_shown_piece(s, segment->last)->end);
}
