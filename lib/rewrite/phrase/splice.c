// The new text is a row of segments. Each is a run of the author's tokens, or a token from the new
// printer, or in a CHECK line something that the line does not show.
#include "rewrite/phrase/splice.h"

#include "rewrite/phrase/patterns.h"

typedef enum Origin { FROM_AUTHOR, FROM_PRINTER, HIDDEN } Origin;

typedef struct Segment {
  Origin origin;
  const Atom *first, *last;
  // How many of the author's line breaks go before it.
  size_t break_count;
} Segment;

typedef struct Splicer {
  const Splice *splice;
  const Stretch **stretches; // For each lexeme of the specimen.
  VECTOR(Segment) segments;
  VECTOR(String) breaks; // The author's gaps that hold a line break, and that no segment covers.
  size_t next_break;
  Buffer out;
  const char *fault;
} Splicer;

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

// A `<` brings along the name before it, if the printer strips that.
static size_t first_lexeme(const Splicer *s, const Atom *atom) {
  const Alignment *alignment = s->splice->alignment;
  unsigned flags = alignment->written.items[atom->begin].flags;
  bool has_prefix =
      s->splice->keeps_extras && (flags & LEXEME_IS_BODY) && (flags & LEXEME_OPENS) &&
      !(atom->first->flags & LEXEME_IS_BODY) &&
      alignment->printed_before[atom->begin - 1] == alignment->printed_before[atom->begin];
  return atom->begin - has_prefix;
}

static const Piece *first_piece(const Splicer *s, const Atom *atom) {
  return atom->begin == UNMATCHED ? NULL : s->stretches[first_lexeme(s, atom)]->piece;
}

static const Piece *last_piece(const Splicer *s, const Atom *atom) {
  return atom->begin == UNMATCHED ? NULL : s->stretches[atom->end - 1]->piece;
}

// Segments.

static bool may_start_run(const Splicer *s, const Atom *atom) {
  const Piece *piece = first_piece(s, atom);
  return piece && piece->begin &&
         s->stretches[atom->begin]->begin == s->splice->alignment->written.items[atom->begin].begin;
}

static bool may_end_run(const Splicer *s, const Atom *atom) {
  const Piece *piece = last_piece(s, atom);
  return piece && piece->end &&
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

static bool is_literal(const Atom *atom) {
  if (atom->first->kind == AF_TOKEN_KEYWORD)
    return atom->first->keyword < KEYWORD_INTEGER_TYPE && !(atom->first[1].flags & LEXEME_IS_BODY);
  if (atom->first->kind == AF_TOKEN_HASH_NAME || atom->first->kind == AF_TOKEN_EXCLAMATION_NAME)
    return true;
  return atom->first->kind >= AF_TOKEN_ARROW && atom->text.size <= 3 &&
         (atom->first->kind != AF_TOKEN_LESS || atom->text.size == 1);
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
  return piece && last_piece(s, atom) ? FROM_PRINTER : HIDDEN;
}

// The printer adds `: i64` to a number in a dictionary.
static bool is_implied_type(const Splicer *s, const Atom *atom, const Atom *end) {
  return s->splice->keeps_extras && s->segments.count && atom + 1 < end &&
         VECTOR_LAST(&s->segments).origin == FROM_AUTHOR && atom->first->kind == AF_TOKEN_COLON &&
         atom->begin == UNMATCHED && atom[1].begin == UNMATCHED && atom->old == atom[-1].old + 1 &&
         atom[1].old == atom->old + 1 && !s->splice->phrase->is_pattern;
}

// A `<...>` that a CHECK line shows only the start of.
static const Piece *last_shown_piece(const Splicer *s, const Atom *atom) {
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
                       last ? last : atom, 0};
    VECTOR_PUSH(s->splice->arena, &s->segments, segment);
    atom = segment.last;
  }
}

static Splicer start(const Splice *splice) {
  Splicer s = {splice, map_stretches(splice), .out = {.arena = splice->arena}};
  cut_segments(&s);
  return s;
}

String splice_specimen(const Splice *splice) {
  Splicer s = start(splice);
  for (size_t i = 0; i < s.segments.count; i++) {
    const Segment *segment = &s.segments.items[i];
    buffer_append_text(&s.out, segment->first->space ? " " : "");
    buffer_append(&s.out, segment->origin == FROM_AUTHOR
                              ? lexemes_text(&splice->alignment->written,
                                             first_lexeme(&s, segment->first), segment->last->end)
                              : segment->first->text);
  }
  return buffer_string(&s.out);
}

// Line breaks. Each goes with the author's next token that is kept.

static bool has_break(String gap) {
  return memchr(gap.data, '\n', gap.size) || memchr(gap.data, '\r', gap.size);
}

static bool is_closer(const Segment *segment) {
  return (segment->first->first->flags & LEXEME_CLOSES) ||
         segment->first->first->kind == AF_TOKEN_COMMA;
}

// A break that came before a literal that is gone comes before those that replace it.
static void place_break(Splicer *s, Segment *owner, bool was_just_before) {
  while (!was_just_before && owner > s->segments.items + 1 && owner[-1].origin == FROM_PRINTER &&
         !is_closer(&owner[-1]))
    owner--;
  owner->break_count++;
}

static void place_breaks(Splicer *s) {
  const Phrase *phrase = s->splice->phrase;
  Segment **starting = NEW_ARRAY(s->splice->arena, Segment *, phrase->pieces.count);
  for (size_t i = s->segments.count; i--;)
    if (s->segments.items[i].origin == FROM_AUTHOR)
      starting[first_piece(s, s->segments.items[i].first) - phrase->pieces.items] =
          &s->segments.items[i];
  size_t waiting = 0;
  for (size_t i = 0; i + 1 < phrase->pieces.count; i++) {
    bool is_broken = has_break(phrase->pieces.items[i].gap);
    if (is_broken)
      VECTOR_PUSH(s->splice->arena, &s->breaks, phrase->pieces.items[i].gap);
    waiting += is_broken;
    if (!starting[i])
      continue;
    for (; waiting; waiting--)
      place_break(s, starting[i], is_broken && waiting == 1);
    i = (size_t)(last_shown_piece(s, starting[i]->last) - phrase->pieces.items);
  }
}

// Writing.

static void trim_blanks(Buffer *out) {
  while (out->size && (out->data[out->size - 1] == ' ' || out->data[out->size - 1] == '\t'))
    out->size--;
}

static void write_breaks(Splicer *s, size_t count) {
  for (; count && s->next_break < s->breaks.count; count--) {
    trim_blanks(&s->out);
    edits_apply(s->splice->inner, s->breaks.items[s->next_break++], &s->out);
  }
}

static bool is_open_at_end(Splicer *s) {
  String text = buffer_string(&s->out);
  return pattern_ends_in_wildcard(text) || text.data[text.size - 1] == BREAK_SAME;
}

static bool follows_as_before(const Splicer *s, const Segment *before, const Segment *segment) {
  return before->origin == FROM_AUTHOR && segment->origin == FROM_AUTHOR &&
         last_shown_piece(s, before->last) + 1 == first_piece(s, segment->first) &&
         segment->first->space == segment->first->old_space;
}

// `before` is the last segment that was shown. `hidden` is the first since then that was not.
static void write_gap(Splicer *s, const Segment *before, const Segment *hidden,
                      const Segment *segment) {
  if (segment->break_count) {
    write_breaks(s, segment->break_count);
    return;
  }
  const Atom *atom = segment->first;
  const Piece *piece = segment->origin == FROM_AUTHOR ? first_piece(s, atom) : NULL;
  bool was_filled = piece && atom->begin && !s->stretches[first_lexeme(s, atom) - 1]->piece;
  if (piece && follows_as_before(s, before, segment) && !has_break(piece->gap) &&
      (hidden ? piece->hiding != HIDES_NOTHING : !was_filled)) {
    buffer_append(&s->out, piece->gap);
    return;
  }
  // A wildcard that nothing was made up for may still hide something optional.
  bool keeps_wildcard = piece && piece->hiding == MEANS_TO_HIDE && !was_filled;
  bool is_cut_short = before->origin == FROM_AUTHOR &&
                      (!last_piece(s, before->last) || last_piece(s, before->last)->is_cut_short);
  if ((hidden || is_cut_short || keeps_wildcard) && !is_open_at_end(s))
    buffer_append_text(&s->out,
                       hidden && hidden->first->space && !is_cut_short ? " " WILDCARD : WILDCARD);
  if (atom->space || (piece && piece->gap.size && first_lexeme(s, atom) < atom->begin))
    buffer_append_char(&s->out, ' ');
}

static void write_segment(Splicer *s, const Segment *segment) {
  if (segment->origin != FROM_AUTHOR) {
    (s->splice->phrase->is_pattern ? pattern_append_literal : buffer_append)(&s->out,
                                                                             segment->first->text);
    return;
  }
  String source = string_between(first_piece(s, segment->first)->begin,
                                 last_shown_piece(s, segment->last)->end);
  // FileCheck would take `[[[` or `{{{` for the start of a pattern one byte too soon.
  char *last = s->out.size && source.size ? &s->out.data[s->out.size - 1] : NULL;
  if (s->splice->phrase->is_pattern && last && *last == source.data[0] &&
      (*last == '[' || *last == '{')) {
    s->out.size--;
    buffer_format(&s->out, "{{\\%c}}", source.data[0]);
  }
  edits_apply(s->splice->inner, source, &s->out);
}

// In CHECK lines.

// A literal among hidden things is hidden too.
static void hide_lone_literals(Splicer *s) {
  Segment *segments = s->segments.items;
  for (size_t first = 1, end; first < s->segments.count; first = end + 1) {
    for (end = first; end < s->segments.count && segments[end].origin == FROM_PRINTER;)
      end++;
    bool is_lone = segments[first - 1].origin == HIDDEN &&
                   (end == s->segments.count || segments[end].origin == HIDDEN);
    for (size_t i = first; is_lone && i < end; i++)
      segments[i].origin = segments[i].break_count ? FROM_PRINTER : HIDDEN;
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

// A region's ops are on lines of their own, so no line can check what lies on both sides of them.
static void check_lines(Splicer *s, size_t shown_count) {
  for (size_t i = 0; i < shown_count; i++) {
    const Segment *segment = &s->segments.items[i];
    if (segment->first->space == '\n' && !segment->break_count)
      s->fault = "what it checks is no longer printed on one line";
  }
}

String splice_source(const Splice *splice, const char **fault) {
  Splicer s = start(splice);
  size_t shown_count = s.segments.count;
  place_breaks(&s);
  if (splice->phrase->is_pattern) {
    hide_lone_literals(&s);
    shown_count = choose_shown(&s);
    check_lines(&s, shown_count);
  }
  const Segment *before = NULL, *hidden = NULL;
  for (const Segment *segment = s.segments.items; segment < s.segments.items + shown_count;
       segment++) {
    if (segment->origin == HIDDEN) {
      hidden = hidden ? hidden : segment;
      continue;
    }
    if (before)
      write_gap(&s, before, hidden, segment);
    write_segment(&s, segment);
    before = segment;
    hidden = NULL;
  }
  write_breaks(&s, s.breaks.count);
  trim_blanks(&s.out);
  String text = buffer_string(&s.out);
  if (!s.fault && splice->phrase->is_pattern &&
      !(text = pattern_order_variables(splice->arena, splice->phrase->source, text)).data)
    s.fault = "the new syntax has no place for a variable that it defines";
  *fault = s.fault;
  return s.fault ? (String){0} : text;
}
