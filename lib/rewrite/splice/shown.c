// Chooses what a CHECK line shows of the new text.
#include "rewrite/phrase/patterns.h"
#include "rewrite/splice/splicer.h"

// A literal among hidden things is hidden too.
static void hide_lone_literals(Splicer *s) {
  Segment *segments = s->segments.items;
  for (size_t first = 1, end; first < s->segments.count; first = end + 1) {
    for (end = first; end < s->segments.count && segments[end].origin == FROM_PRINTER;)
      end++;
    bool is_lone = segments[first - 1].origin == HIDDEN &&
                   (end == s->segments.count || segments[end].origin == HIDDEN);
    for (size_t i = first; is_lone && i < end; i++)
      segments[i].origin = HIDDEN;
  }
}

// A bracket that is shown has a partner, whatever is hidden between them.
static void show_partners(Splicer *s) {
  const Lexeme *lexemes = s->segments.items[0].first->first;
  bool *is_shown = NEW_ARRAY(s->splice->arena, bool,
                             (size_t)(VECTOR_LAST(&s->segments).last->first - lexemes) + 1);
  for (Segment *segment = s->segments.items; segment < s->segments.items + s->segments.count;
       segment++) {
    const Lexeme *first = segment->first->first;
    if (segment->origin == HIDDEN && (first->flags & LEXEME_CLOSES) && is_shown[first->partner] &&
        first->kind != AF_TOKEN_GREATER) {
      segment->origin = FROM_PRINTER;
      segment->follows_unknown = true;
    }
    for (const Atom *atom = segment->first; segment->origin != HIDDEN && atom <= segment->last;
         atom++)
      is_shown[atom->first - lexemes] = true;
  }
}

// `%[[A:.*]]` captures up to the next literal, so if a literal ended it before, one must now.
static bool needs_anchor(const Splicer *s, const Segment *segment) {
  const Piece *piece = segment->origin == FROM_AUTHOR ? last_shown_piece(s, segment->last) : NULL;
  return piece && piece->begin && piece[1].kind != PIECE_END &&
         pattern_ends_in_capture(string_between(piece->begin, piece->end));
}

// Returns how many segments the line shows. It stops about where the author's did.
static size_t choose_shown(Splicer *s) {
  Segment *segments = s->segments.items;
  size_t count = 1, depth = 0;
  for (size_t i = 0; i < s->segments.count; i++) {
    bool is_anchor = i && needs_anchor(s, &segments[i - 1]) && is_literal(segments[i].first);
    if (is_anchor && segments[i].origin == HIDDEN)
      segments[i].origin = FROM_PRINTER;
    count = is_anchor || segments[i].origin == FROM_AUTHOR ? i + 1 : count;
  }
  const Piece *last = &VECTOR_LAST(&s->splice->phrase->pieces) - 1;
  bool shows_last = false;
  for (size_t i = 0; i < count; i++) {
    unsigned flags = segments[i].origin == FROM_PRINTER ? segments[i].first->first->flags : 0;
    depth += (size_t)!!(flags & LEXEME_OPENS) - (size_t)(depth && (flags & LEXEME_CLOSES));
    shows_last |=
        segments[i].origin == FROM_AUTHOR && last_shown_piece(s, segments[i].last) == last;
  }
  shows_last |= is_trailing_comma(s, last);
  bool is_whole = VECTOR_LAST(&s->splice->specimen->stretches).piece && !last->is_cut_short;
  for (; count < s->segments.count && segments[count].origin == FROM_PRINTER; count++) {
    bool closes =
        depth && !last->is_cut_short && (segments[count].first->first->flags & LEXEME_CLOSES);
    if (shows_last && !closes && !(is_whole && depth))
      break;
    depth -= closes;
  }
  return count;
}

void choose_what_to_show(Splicer *s) {
  hide_lone_literals(s);
  s->segments.count = choose_shown(s);
  show_partners(s);
}
