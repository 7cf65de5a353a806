// Places the author's line breaks in the new text. Each goes with the next token that is kept.
#include "rewrite/phrase/patterns.h"
#include "rewrite/splice/splicer.h"

bool has_break(String gap) {
  return memchr(gap.data, '\n', gap.size) || memchr(gap.data, '\r', gap.size);
}

static bool is_closer(const Segment *segment) {
  return (segment->first->first->flags & LEXEME_CLOSES) ||
         segment->first->first->kind == AF_TOKEN_COMMA;
}

// Returns where the break before `piece` goes. One that came before a literal that is gone comes
// before those that replace it.
static Segment *follow_owner(Splicer *s, Segment *owner, const Piece *piece) {
  if (first_piece(s, owner->first) == piece)
    return owner;
  while (owner > s->segments.items + 1 && owner[-1].origin == FROM_PRINTER &&
         !is_closer(&owner[-1]))
    owner--;
  return owner;
}

// Whether a wildcard earlier in the line will stop at this, rather than run on to another like it.
static bool is_distinctive(const Splicer *s, const Segment *segment) {
  return segment->origin != HIDDEN && segment->last->first->kind < AF_TOKEN_ARROW &&
         !(segment->origin == FROM_AUTHOR && (pattern_ends_in_wildcard(source_of(s, segment)) ||
                                              pattern_ends_in_capture(source_of(s, segment))));
}

// The line before a `-SAME` picks the line of output, so it must keep all that it had. Nor may a
// wildcard in it match what is left for the next. Returns the first place from `at` that will do.
static Segment *settle_same_line(Splicer *s, Segment *at, const Piece *piece) {
  Segment *end = s->segments.items + s->segments.count;
  for (Segment *segment = at; segment < end; segment++)
    if (segment->origin == FROM_AUTHOR && first_piece(s, segment->first) < piece)
      at = segment + 1;
  if (at[-1].origin == FROM_AUTHOR && last_shown_piece(s, at[-1].last) + 1 == piece)
    return at;
  bool has_wildcard = false;
  for (const Segment *segment = s->segments.items + 1; segment < at; segment++)
    has_wildcard |= segment->origin == HIDDEN || segment->follows_unknown ||
                    (segment->origin == FROM_AUTHOR &&
                     memchr(source_of(s, segment).data, '*', source_of(s, segment).size));
  while (at < end && has_wildcard && !is_distinctive(s, &at[-1]))
    at++;
  while (at < end && at->origin == HIDDEN)
    at++;
  return at;
}

// `owner` is NULL if nothing of the author's is kept after the break.
static void place_break(Splicer *s, const Piece *piece, Segment *owner) {
  VECTOR_PUSH(s->splice->arena, &s->breaks, piece->gap);
  if (!owner)
    return;
  Segment *at = follow_owner(s, owner, piece);
  if (s->splice->phrase->is_pattern && !memchr(piece->gap.data, BREAK_NEXT, piece->gap.size))
    at = settle_same_line(s, at > s->last_break ? at : s->last_break, piece);
  s->last_break = at;
  if (at < s->segments.items + s->segments.count)
    at->break_count++;
}

// If a region's label is gone, its line stays in the region. Returns the piece that it goes before.
static size_t skip_label(const Piece *pieces, size_t index, size_t owner) {
  if (!string_is(pieces[index].text, "^bb0"))
    return owner;
  while (pieces[index].kind != PIECE_END && !string_starts_with(pieces[index].text, BODY_PREFIX))
    index++;
  return index;
}

void place_breaks(Splicer *s) {
  const Piece *pieces = s->splice->phrase->pieces.items;
  size_t count = s->splice->phrase->pieces.count - 1;
  Segment **starting = NEW_ARRAY(s->splice->arena, Segment *, count + 1);
  for (size_t i = s->segments.count; i--;)
    if (s->segments.items[i].origin == FROM_AUTHOR)
      starting[first_piece(s, s->segments.items[i].first) - pieces] = &s->segments.items[i];
  s->last_break = s->segments.items + 1;
  for (size_t i = 0, owner = 0; i < count; i++) {
    while (owner < count && (owner < i || !starting[owner]))
      owner++;
    if (has_break(pieces[i].gap))
      place_break(s, &pieces[i], starting[owner == i ? i : skip_label(pieces, i, owner)]);
    if (starting[i])
      i = (size_t)(last_shown_piece(s, starting[i]->last) - pieces);
  }
}
