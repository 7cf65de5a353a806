// Cuts a phrase into pieces.
#include "rewrite/phrase/phrase.h"

#include "rewrite/phrase/patterns.h"
#include "source/lexemes.h"

enum { BODY_MARK = '\x01' };

typedef struct Cutter {
  Arena *arena;
  const PhraseText *text;
  Lexemes lexemes; // Of the text, with a BODY_MARK in place of each body.
  size_t next, next_body;
  size_t skipped; // How many more bytes the source has, up to the next lexeme.
  size_t depth;   // Of brackets.
  size_t done;    // The offset in the source of the end of the last piece.
  bool may_spill; // The last piece ends in a pattern that matches anything.
  Phrase phrase;
} Cutter;

static String without_bodies(Arena *arena, const PhraseText *text) {
  const char *lexed = text->masked ? text->masked : text->source.data;
  Buffer out = {.arena = arena};
  size_t copied = 0;
  for (size_t i = 0; i < text->bodies.count; i++) {
    size_t begin = (size_t)(text->bodies.items[i].data - text->source.data);
    buffer_append(&out, (String){lexed + copied, begin - copied});
    buffer_append_char(&out, BODY_MARK);
    copied = begin + text->bodies.items[i].size;
  }
  buffer_append(&out, (String){lexed + copied, text->source.size - copied});
  return buffer_string(&out);
}

static const Lexeme *lexeme_at(const Cutter *c, size_t index) { return &c->lexemes.items[index]; }

static bool is_glued(const Cutter *c, size_t index) {
  return index && lexeme_at(c, index - 1)->end == lexeme_at(c, index)->begin;
}

// Returns the offset in the source of the next body, or SIZE_MAX.
static size_t next_body_offset(const Cutter *c) {
  const Bodies *bodies = &c->text->bodies;
  return c->next_body < bodies->count
             ? (size_t)(bodies->items[c->next_body].data - c->text->source.data)
             : SIZE_MAX;
}

// Passes the bodies before an offset in the lexed text, and returns that offset in the source.
static size_t move_to(Cutter *c, size_t offset) {
  while (next_body_offset(c) < offset + c->skipped)
    c->skipped += c->text->bodies.items[c->next_body++].size - 1;
  return offset + c->skipped;
}

static Mark mark_at(const Cutter *c, size_t offset) {
  return c->text->marks && offset < c->text->source.size ? (Mark)c->text->marks[offset] : MARK_TEXT;
}

static bool has_mark(const Cutter *c, size_t begin, size_t end, Mark first, Mark last) {
  for (size_t offset = begin; c->text->marks && offset < end; offset++)
    if (mark_at(c, offset) >= first && mark_at(c, offset) <= last)
      return true;
  return false;
}

// Whether the lexemes from the next up to `end` hold any pattern but an escape.
static bool has_pattern(const Cutter *c, size_t end) {
  return has_mark(c, lexeme_at(c, c->next)->begin + c->skipped,
                  lexeme_at(c, end - 1)->end + c->skipped, MARK_WILDCARD, MARK_SPILL);
}

// In `%arg0{{.*}}` and `%[[A]]{{.*}}` the name looks whole without the wildcard.
static bool spills_on_purpose(const Cutter *c) {
  size_t start = c->done;
  while (start && mark_at(c, start - 1) == MARK_SPILL)
    start--;
  const char *source = c->text->source.data;
  return c->may_spill && start && (is_digit(source[start - 1]) || source[start - 1] == ']');
}

static Hiding hiding_before(const Cutter *c, size_t begin) {
  if (!c->phrase.is_pattern || !c->phrase.pieces.count)
    return HIDES_NOTHING;
  if (has_mark(c, c->done, begin, MARK_WILDCARD, MARK_WILDCARD) || spills_on_purpose(c))
    return MEANS_TO_HIDE;
  bool has_break = memchr(c->text->source.data + c->done, BREAK_SAME, begin - c->done);
  return has_break || c->may_spill ? MAY_HIDE : HIDES_NOTHING;
}

// Adds a piece for the source from `begin` up to `end`.
static void add_piece(Cutter *c, PieceKind kind, String text, size_t begin, size_t end) {
  const char *source = c->text->source.data;
  while (mark_at(c, end) == MARK_ESCAPED && !c->text->masked[end])
    end++;
  Piece piece = {.kind = kind,
                 .text = text,
                 .begin = mark_at(c, begin) == MARK_ESCAPED ? NULL : source + begin,
                 .end = mark_at(c, end) == MARK_ESCAPED ? NULL : source + end,
                 .gap = string_between(source + c->done, source + begin),
                 .hiding = hiding_before(c, begin),
                 .is_glued = begin == c->done};
  VECTOR_PUSH(c->arena, &c->phrase.pieces, piece);
  c->done = end;
  c->may_spill = end > begin && mark_at(c, end - 1) == MARK_SPILL;
}

// Adds a piece for the lexemes from the next up to `end`.
static void take(Cutter *c, PieceKind kind, String text, size_t end) {
  size_t begin = move_to(c, lexeme_at(c, c->next)->begin);
  add_piece(c, kind, text, begin, move_to(c, lexeme_at(c, end - 1)->end));
  c->next = end;
}

static void take_stand_in(Cutter *c, const char *prefix, const char *suffix, size_t end) {
  const char *text = string_format(c->arena, "%s%zu%s", prefix, c->phrase.pieces.count, suffix);
  take(c, PIECE_STAND_IN, string_from(text), end);
}

static void take_body(Cutter *c) {
  take_stand_in(c, BODY_PREFIX, BODY_SUFFIX, c->next + 1);
  c->may_spill = false;
}

static bool is_word(const Lexeme *lexeme) {
  return lexeme->kind >= AF_TOKEN_KEYWORD && lexeme->kind <= AF_TOKEN_FLOAT;
}

// Returns the index after the next lexeme, and after those like it that it runs into.
static size_t word_end(const Cutter *c) {
  size_t end = c->next + 1;
  while (is_word(lexeme_at(c, end - 1)) && is_word(lexeme_at(c, end)) && is_glued(c, end) &&
         lexeme_at(c, end)->kind != AF_TOKEN_PERCENT_NAME)
    end++;
  return end;
}

static bool has_builtin_body(const Lexeme *lexeme) {
  switch (lexeme->keyword) {
  case KEYWORD_AFFINE_MAP:
  case KEYWORD_AFFINE_SET:
  case KEYWORD_ARRAY:
  case KEYWORD_DENSE:
  case KEYWORD_DENSE_RESOURCE:
  case KEYWORD_SPARSE:
  case KEYWORD_STRIDED:
    return true;
  default:
    return lexeme->keyword >= KEYWORD_COMPLEX && lexeme->keyword != KEYWORD_INDEX &&
           lexeme->keyword != KEYWORD_NONE;
  }
}

// The aliases in CHECK lines are those of the output, which is not at hand.
static bool is_alias(const Cutter *c, size_t index) {
  String name = lexeme_text(&c->lexemes, index);
  return (name.data[0] == '#' || name.data[0] == '!') && !memchr(name.data, '.', name.size) &&
         !(lexeme_at(c, index + 1)->flags & LEXEME_IS_BODY);
}

// A blank in a builtin type follows a comma or a colon. Any other is past its end.
static bool goes_past_builtin(const Cutter *c, size_t first) {
  for (size_t i = first; i < c->lexemes.count; i++) {
    size_t begin = lexeme_at(c, i)->begin + c->skipped;
    af_token before = lexeme_at(c, i - 1)->kind;
    if (c->text->source.data[begin - 1] == ' ' && before != AF_TOKEN_COMMA &&
        before != AF_TOKEN_COLON)
      return true;
  }
  return false;
}

// Returns the index after a builtin type or attribute whose `>` is not shown. Either the line ends
// in it, or a wildcard hides its end.
static size_t unclosed_end(const Cutter *c) {
  for (size_t i = c->next + 2; i < c->lexemes.count; i++) {
    size_t begin = lexeme_at(c, i - 1)->begin + c->skipped,
           end = lexeme_at(c, i)->begin + c->skipped;
    if (has_mark(c, begin, end, MARK_WILDCARD, MARK_WILDCARD) ||
        has_mark(c, begin, end, MARK_SPILL, MARK_SPILL))
      return goes_past_builtin(c, i) ? i : c->lexemes.count;
  }
  return c->lexemes.count;
}

// Takes a builtin type or attribute as one unknown, unless all of it is there to be parsed.
static bool take_builtin(Cutter *c) {
  const Lexeme *opener = lexeme_at(c, c->next + 1);
  bool is_cut_short = opener->kind == AF_TOKEN_END ||
                      (opener->kind == AF_TOKEN_LESS && !(opener->flags & LEXEME_OPENS));
  if (!is_cut_short && opener->kind != AF_TOKEN_LESS)
    return false;
  if (is_cut_short && c->next_body < c->text->bodies.count)
    return false;
  size_t end = is_cut_short ? unclosed_end(c) : opener->partner + 1;
  bool is_unknown = is_cut_short || has_pattern(c, end);
  for (size_t i = c->next + 1; !is_unknown && i < end; i++)
    is_unknown = is_alias(c, i) || (lexeme_at(c, i)->flags & LEXEME_STARTS_LINE);
  if (is_unknown) {
    take(c, PIECE_UNKNOWN, lexeme_text(&c->lexemes, c->next), end);
    VECTOR_LAST(&c->phrase.pieces).is_cut_short = is_cut_short;
  }
  return is_unknown;
}

// Returns false if the next lexeme is plain text.
static bool take_pattern(Cutter *c) {
  const Lexeme *lexeme = lexeme_at(c, c->next);
  if (has_builtin_body(lexeme) && take_builtin(c))
    return true;
  size_t end = word_end(c);
  if (!has_pattern(c, end) && !is_alias(c, c->next))
    return false;
  if (lexeme->kind == AF_TOKEN_STRING || lexeme->kind == AF_TOKEN_AT_NAME) {
    take_stand_in(c, lexeme->kind == AF_TOKEN_STRING ? "\"s" : "@s",
                  lexeme->kind == AF_TOKEN_STRING ? "\"" : "", end);
    return true;
  }
  bool is_number = lexeme->kind == AF_TOKEN_INTEGER || lexeme->kind == AF_TOKEN_FLOAT;
  if (!is_number && is_glued(c, end) && lexeme_at(c, end)->kind == AF_TOKEN_LESS)
    end = lexeme_skip(&c->lexemes, end);
  String head = lexeme_text(&c->lexemes, c->next);
  if (!is_number)
    head.size = head.data[0] == '!' || head.data[0] == '#';
  take(c, PIECE_UNKNOWN, head, end);
  return true;
}

// The printer writes no location, so an argument's stays with the piece before it.
static bool take_location(Cutter *c) {
  const Lexeme *lexeme = lexeme_at(c, c->next);
  if (lexeme->keyword != KEYWORD_LOC || lexeme[1].kind != AF_TOKEN_LEFT_PAREN || !c->depth ||
      !(is_word(&lexeme[-1]) || (lexeme[-1].flags & LEXEME_CLOSES)))
    return false;
  c->next = lexeme_skip(&c->lexemes, c->next + 1);
  c->done = move_to(c, lexeme_at(c, c->next - 1)->end);
  VECTOR_LAST(&c->phrase.pieces).end = c->text->source.data + c->done;
  return true;
}

static void take_piece(Cutter *c) {
  const Lexeme *lexeme = lexeme_at(c, c->next);
  String text = lexeme_text(&c->lexemes, c->next);
  size_t begin = move_to(c, lexeme->begin);
  if (begin == next_body_offset(c)) {
    take_body(c);
  } else if (lexeme->kind == AF_TOKEN_PERCENT_NAME) {
    take_stand_in(c, "%", "", word_end(c));
  } else if (lexeme->kind == AF_TOKEN_CARET_NAME && lexeme[-1].kind == AF_TOKEN_LEFT_BRACE) {
    take(c, PIECE_STAND_IN, AF_STRING("^bb0"), c->next + 1);
  } else if (lexeme->kind == AF_TOKEN_CARET_NAME) {
    take_stand_in(c, "^bb", "", word_end(c));
  } else if (!take_location(c) && !(c->phrase.is_pattern && take_pattern(c))) {
    c->depth += (size_t)!!(lexeme->flags & LEXEME_OPENS) - !!(lexeme->flags & LEXEME_CLOSES);
    take(c, PIECE_TOKEN, text, c->next + 1);
  }
}

static bool is_at_end(const Cutter *c) {
  const Lexeme *lexeme = lexeme_at(c, c->next);
  if (lexeme->kind == AF_TOKEN_END || *lexeme_begin(&c->lexemes, c->next) == ';')
    return true;
  if (c->depth)
    return false;
  if (c->phrase.subject != SUBJECT_OP)
    return c->next > 1 || !(lexeme->flags & LEXEME_IS_BODY);
  return lexeme->keyword == KEYWORD_LOC && lexeme[1].kind == AF_TOKEN_LEFT_PAREN &&
         lexeme_skip(&c->lexemes, c->next + 1) == c->lexemes.count;
}

// The entries of a dictionary within another bracket are no parts of the op, and stay together.
static bool ends_in_comma_of_dictionary(const Cutter *c) {
  if (!string_is(VECTOR_LAST(&c->phrase.pieces).text, ",") || c->depth != 1)
    return false;
  size_t opener = c->next - 1;
  while (opener && !(lexeme_at(c, opener)->flags & LEXEME_UNCLOSED))
    opener--;
  return lexeme_at(c, opener)->kind == AF_TOKEN_LEFT_BRACE;
}

// The wildcards after an op's last piece are part of its line, and so is a `{{$}}`.
static bool has_tail(const Cutter *c) {
  return c->phrase.is_pattern && c->phrase.subject == SUBJECT_OP &&
         lexeme_at(c, c->next)->keyword != KEYWORD_LOC;
}

Phrase phrase_read(Arena *arena, const PhraseText *text) {
  Cutter c = {arena, text, lexemes_read(arena, without_bodies(arena, text)),
              .phrase = {.subject = text->subject, .is_pattern = text->marks}};
  take(&c, PIECE_TOKEN, text->op_name.size ? text->op_name : lexeme_text(&c.lexemes, 0), 1);
  while (!is_at_end(&c))
    take_piece(&c);
  String tail = {text->source.data + c.done, has_tail(&c) ? text->source.size - c.done : 0};
  c.phrase.source = (String){text->source.data, c.done + tail.size};
  c.phrase.stops_between_entries = c.phrase.is_pattern && ends_in_comma_of_dictionary(&c);
  c.phrase.pieces.count -= c.phrase.stops_between_entries;
  Piece end = {
      .kind = PIECE_END, .gap = tail, .hiding = c.phrase.is_pattern ? MAY_HIDE : HIDES_NOTHING};
  VECTOR_PUSH(arena, &c.phrase.pieces, end);
  return c.phrase;
}
