// Writes the segments, and what goes between them.
#include "rewrite/phrase/patterns.h"
#include "rewrite/splice/splicer.h"

OffsetRanges splice_hidden_ranges(const Splice *splice) {
  Splicer s = splicer_start(splice);
  const Atoms *atoms = &splice->alignment->old_atoms;
  OffsetRanges ranges = {0};
  size_t shown_end = 0;
  bool hides = false;
  for (const Atom *atom = atoms->items; atom < atoms->items + atoms->count; atom++) {
    const Piece *piece = first_piece(&s, atom);
    hides |= piece ? piece->hiding != HIDES_NOTHING : atom->begin != UNMATCHED;
    if (!piece)
      continue;
    if (hides)
      VECTOR_PUSH(splice->arena, &ranges, (OffsetRange){shown_end, atom->first->begin});
    shown_end = atom->first->begin + atom->text.size;
    hides = false;
  }
  VECTOR_PUSH(splice->arena, &ranges, (OffsetRange){shown_end, SIZE_MAX});
  return ranges;
}

bool splice_keeps_trailing_comma(const Splice *splice) {
  Splicer s = splicer_start(splice);
  const Atoms *atoms = &splice->alignment->atoms;
  for (const Atom *atom = atoms->items + 1; atom < atoms->items + atoms->count; atom++)
    if (first_piece(&s, atom) && is_trailing_comma(&s, last_shown_piece(&s, atom)))
      return atom->old == atom[-1].old + 1 && !atom->follows_open_place;
  return false;
}

String splice_specimen(const Splice *splice) {
  Splicer s = splicer_start(splice);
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

static void write_wildcard(Splicer *s, bool has_space) {
  buffer_append_text(&s->out, has_space ? " " : "");
  pattern_append_wildcard(&s->out);
}

// The line may have stopped inside a type, or after the key of an attribute.
static bool may_be_cut_short(const Splicer *s, const Segment *segment, const Segment *next) {
  if (segment->origin != FROM_AUTHOR || !s->splice->phrase->is_pattern)
    return false;
  const Piece *piece = last_piece(s, segment->last);
  af_token follower = next->first->first->kind;
  return !piece || piece->is_cut_short ||
         (piece[1].kind == PIECE_END && segment->last->first->keyword == KEYWORD_PLAIN &&
          (follower == AF_TOKEN_COMMA || follower == AF_TOKEN_RIGHT_BRACE));
}

// If so, the line also matches text that has no space there.
static bool is_glued_to_wildcard(const Splicer *s, const Segment *segment) {
  const Piece *piece = segment->origin == FROM_AUTHOR ? last_shown_piece(s, segment->last) : NULL;
  return piece && piece[1].hiding == MEANS_TO_HIDE && string_starts_with(piece[1].gap, WILDCARD);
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
  bool is_open = hidden || segment->follows_unknown;
  if (piece && follows_as_before(s, before, segment) && !has_break(piece->gap) &&
      (is_open ? piece->hiding != HIDES_NOTHING : !was_filled)) {
    buffer_append(&s->out, piece->gap);
    return;
  }
  bool is_cut_short = may_be_cut_short(s, before, segment);
  bool is_spaced = atom->space || (piece && piece->gap.size && first_lexeme(s, atom) < atom->begin);
  if ((is_open || is_cut_short) && !is_open_at_end(s)) {
    // What may be absent must not have a space on each side.
    bool has_space = !is_cut_short && (hidden ? hidden->first->space : atom->space);
    write_wildcard(s, has_space && !(hidden && is_glued_to_wildcard(s, before)));
    is_spaced &= hidden || is_cut_short;
  }
  if (is_spaced)
    buffer_append_char(&s->out, ' ');
}

static void write_segment(Splicer *s, const Segment *segment) {
  if (segment->origin != FROM_AUTHOR) {
    (s->splice->phrase->is_pattern ? pattern_append_literal : buffer_append)(&s->out,
                                                                             segment->first->text);
    return;
  }
  String source = source_of(s, segment);
  if (s->splice->phrase->is_pattern && source.size)
    pattern_prepare_for(&s->out, source.data[0]);
  edits_apply(s->splice->inner, source, &s->out);
}

// A region's ops are on lines of their own, so no line can check what lies on both sides of them.
static void check_lines(Splicer *s) {
  for (size_t i = 0; i < s->segments.count; i++) {
    const Segment *segment = &s->segments.items[i];
    if (segment->first->space == '\n' && !segment->break_count)
      s->fault = "what it checks is no longer printed on one line";
  }
}

static void write_segments(Splicer *s) {
  const Segment *before = NULL, *hidden = NULL;
  for (const Segment *segment = s->segments.items; segment < s->segments.items + s->segments.count;
       segment++) {
    if (segment->origin == HIDDEN) {
      hidden = hidden ? hidden : segment;
      continue;
    }
    if (before)
      write_gap(s, before, hidden, segment);
    write_segment(s, segment);
    before = segment;
    hidden = NULL;
  }
  write_breaks(s, s->breaks.count);
  trim_blanks(&s->out);
}

String splice_source(const Splice *splice, const char **fault) {
  Splicer s = splicer_start(splice);
  bool is_pattern = splice->phrase->is_pattern;
  if (is_pattern)
    choose_what_to_show(&s);
  place_breaks(&s);
  if (is_pattern)
    check_lines(&s);
  write_segments(&s);
  String text = buffer_string(&s.out);
  if (!s.fault && is_pattern &&
      !(text = pattern_order_variables(splice->arena, splice->phrase->source, text)).data)
    s.fault = "the new syntax has no place for a variable that it defines";
  *fault = s.fault;
  return s.fault ? (String){0} : text;
}
