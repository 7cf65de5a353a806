// Opens a line as far as it may be opened, and then closes each place again that can be closed.
#include "rewrite/phrase/patterns.h"
#include "rewrite/trial/trial.h"

// How a gap is written, from the strictest form to the loosest.
typedef enum GapForm {
  GAP_AS_IT_WAS,
  GAP_SPACED,      // `a {{.*}} b`
  GAP_BLANK_FIRST, // `a {{.*}}b`
  GAP_BLANK_LAST,  // `a{{.*}} b`
  GAP_OPEN         // `a{{.*}}b`
} GapForm;

// A unit that is no gap, and the gap after it, which may be empty.
typedef struct Word {
  const Unit *unit, *gap_end;
  bool is_hidden;
  GapForm gap;
} Word;

typedef struct Widener {
  const Trial *trial;
  bool keeps_words;
  VECTOR(Word) words;
  bool joins_lines; // All is written on the first line, and the `-SAME` lines are left empty.
  Buffer out;
  bool owes_wildcard; // It is not written next to a line break, or twice.
} Widener;

// Writing.

static void write_text(Widener *w, String text) {
  String out = buffer_string(&w->out);
  if (w->owes_wildcard && !pattern_ends_in_wildcard(out) && out.data[out.size - 1] != BREAK_SAME)
    pattern_append_wildcard(&w->out);
  w->owes_wildcard = false;
  buffer_append(&w->out, text);
}

static size_t count_units(const Word *word, UnitKind kind) {
  size_t count = 0;
  for (const Unit *unit = word->unit + 1; unit < word->gap_end; unit++)
    count += unit->kind == kind;
  return count;
}

static void write_breaks(Widener *w, size_t count) {
  w->owes_wildcard = false;
  while (w->out.data[w->out.size - 1] == ' ')
    w->out.size--;
  for (; count; count--)
    buffer_append_char(&w->out, BREAK_SAME);
}

static void write_blank(Widener *w) {
  if (w->out.data[w->out.size - 1] != BREAK_SAME)
    write_text(w, AF_STRING(" "));
}

static void write_gap(Widener *w, const Word *word) {
  size_t break_count = count_units(word, UNIT_BREAK);
  if (break_count && !w->joins_lines) {
    write_breaks(w, break_count);
  } else if (word->gap == GAP_AS_IT_WAS && !break_count) {
    for (const Unit *unit = word->unit + 1; unit < word->gap_end; unit++)
      if (unit->kind == UNIT_BLANK)
        write_blank(w);
      else
        write_text(w, unit->source);
  } else {
    if (word->gap == GAP_SPACED || word->gap == GAP_BLANK_FIRST)
      write_blank(w);
    w->owes_wildcard = true;
    if (word->gap == GAP_SPACED || word->gap == GAP_BLANK_LAST)
      write_blank(w);
  }
}

static String write_line(Widener *w) {
  size_t break_count = 0;
  w->out.size = 0;
  for (size_t i = 0; i < w->words.count; i++) {
    const Word *word = &w->words.items[i];
    if (word->is_hidden)
      w->owes_wildcard = true;
    else
      write_text(w, word->unit->source);
    write_gap(w, word);
    break_count += w->joins_lines ? count_units(word, UNIT_BREAK) : 0;
  }
  if (count_units(&VECTOR_LAST(&w->words), UNIT_WILDCARD))
    write_text(w, AF_STRING(""));
  write_breaks(w, break_count);
  return buffer_string(&w->out);
}

// Choosing.

static bool contains(String text, String part) { return string_find(text, part) >= 0; }

static bool is_printed(const Trial *trial, String word) {
  for (size_t i = 0; i < trial->targets.count; i++)
    if (contains(trial->targets.items[i].text, word))
      return true;
  return false;
}

// Punctuation may go, and so may a word that the old line lacks, or that is no longer printed. A
// word with a body, such as `tensor<4xi8>`, may be printed in another form, so it stays.
static bool may_hide(const Widener *w, const Unit *unit) {
  const Trial *trial = w->trial;
  if (unit->kind != UNIT_TEXT || unit->spills)
    return false;
  if (unit->text.size && strchr("()[]{}<>,:=-", *unit->text.data))
    return true;
  if (w->keeps_words || contains(unit->text, AF_STRING("<")))
    return false;
  for (size_t i = 0; i < trial->old_line.count; i++)
    if (string_equal(trial->old_line.items[i].text, unit->text))
      return !is_printed(trial, unit->text);
  return true;
}

static void open_all(Widener *w, Line line) {
  w->words.count = 0;
  for (size_t i = 0; i < line.count; i++) {
    const Unit *unit = &line.items[i];
    if (!unit_is_gap(unit))
      VECTOR_PUSH(w->trial->arena, &w->words,
                  (Word){unit, .is_hidden = i && may_hide(w, unit), .gap = GAP_OPEN});
    VECTOR_LAST(&w->words).gap_end = unit + 1;
  }
}

// A wildcard that is yet to be closed may take too much, so greed counts only in the end.
static bool passes(Widener *w) { return trial_passes(w->trial, write_line(w), TAKE_LEAST); }

// A gap gets no blank that it did not have, since the examples cannot show that one is always
// there.
static bool has_blanks_for(const Word *word) {
  size_t count = count_units(word, UNIT_BLANK);
  return word->gap == GAP_AS_IT_WAS || count > (word->gap == GAP_SPACED);
}

static void close_gap(Widener *w, Word *word) {
  for (word->gap = GAP_AS_IT_WAS; word->gap != GAP_OPEN; word->gap++)
    if (has_blanks_for(word) && passes(w))
      return;
}

static bool widen(Widener *w, Line line) {
  open_all(w, line);
  if (!passes(w))
    return false;
  Word *words = w->words.items;
  for (size_t i = 0; i < w->words.count; i++) {
    if (words[i].is_hidden) {
      words[i].is_hidden = false;
      words[i].is_hidden = !passes(w);
    }
  }
  for (size_t i = 0; i < w->words.count; i++)
    if (!words[i].is_hidden || (i + 1 < w->words.count && !words[i + 1].is_hidden))
      close_gap(w, &words[i]);
  return trial_passes(w->trial, write_line(w), TAKE_MOST);
}

// A line loses the name of a type if its specimen took that type for another part.
static bool has_lost_a_name(const Trial *trial, String source) {
  for (size_t i = 0; i < trial->old_line.count; i++) {
    const Unit *unit = &trial->old_line.items[i];
    if (unit->kind == UNIT_TEXT && unit->text.size && strchr("!#", *unit->text.data) &&
        is_printed(trial, unit->text) && !contains(source, unit->source))
      return true;
  }
  return false;
}

String trial_widen(const Trial *trial, String source, bool keeps_words) {
  if (has_lost_a_name(trial, source))
    return (String){0};
  if (trial_passes(trial, source, TAKE_MOST))
    return source;
  Line line = line_read(trial->arena, source, true);
  Widener w = {trial, keeps_words, .out = {.arena = trial->arena}};
  if (widen(&w, line))
    return buffer_string(&w.out);
  // A wildcard may have taken the text that a `-SAME` line is meant to match.
  w.joins_lines = memchr(source.data, BREAK_SAME, source.size);
  return w.joins_lines && widen(&w, line) ? buffer_string(&w.out) : (String){0};
}
