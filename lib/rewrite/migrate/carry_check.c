// A line that hides something has many specimens. Those that it really matches are its examples,
// along with the ops of the chunk's code. The first whose new form passes the trial is taken.
#include "rewrite/migrate/carry_check.h"

#include "rewrite/phrase/fill.h"
#include "rewrite/phrase/patterns.h"

enum { MOST_SPECIMENS_CARRIED = 8 };

typedef struct Check {
  Carrier *carrier;
  Arena *arena;
  const Phrase *phrase;
  const Edits *inner;
  String source; // With the inner edits.
  Trial trial;
  bool has_new_format; // Otherwise no examples are made up for it.
} Check;

// Whether it shows nothing but the name of an op, and that name is still good.
static bool checks_only_a_name(const Carrier *carrier, const Phrase *phrase) {
  const Piece *pieces = phrase->pieces.items;
  return phrase->subject == SUBJECT_OP && pieces[1].kind == PIECE_END && !pieces[1].gap.size &&
         op_kind_named(carrier->new_side.context, pieces[0].text)->schema;
}

// If a line stops at a comma in a dictionary, its first specimen ends the dictionary there. So the
// line does not match that specimen, though it is the best one to carry over.
static bool lacks_only_a_comma(const Phrase *phrase, size_t specimen_index) {
  return specimen_index == 0 && phrase->stops_between_entries;
}

// Adds the phrase's specimens to the trial, and returns those that it matches.
static Specimens add_specimens(Check *c) {
  Specimens all = fill_phrase_with_variants(c->arena, &c->carrier->old, c->phrase, LARGE_BUDGET);
  Specimens matched = {0};
  for (size_t i = 0; i < all.count; i++)
    if (trial_add(&c->trial, print_example(c->carrier, c->arena, c->phrase, all.items[i])) ||
        lacks_only_a_comma(c->phrase, i))
      VECTOR_PUSH(c->arena, &matched, all.items[i]);
  return matched;
}

// A trial follows values, but not what other patterns stand for.
static bool can_be_followed(Line line) {
  for (const Unit *unit = line.items; unit < line.items + line.count; unit++)
    if (unit->kind == UNIT_TERM || (unit->kind == UNIT_TEXT && unit->name.size))
      return false;
  return true;
}

static bool holds_as_it_is(const Check *c) {
  return can_be_followed(c->trial.old_line) && can_be_followed(c->trial.old_outline) &&
         c->trial.targets.count && trial_passes(&c->trial, c->source, TAKE_MOST);
}

static bool is_carried(Carried carried) {
  return carried.verdict == PHRASE_REWRITTEN || carried.verdict == PHRASE_UNCHANGED;
}

// A line that the old syntax does not read keeps all its words, since their meaning is not known.
static Carried put_to_trial(const Check *c, Carried carried) {
  if (carried.verdict == PHRASE_STUCK)
    return carried;
  String text = carried.verdict == PHRASE_REWRITTEN ? carried.text : c->source;
  carried.text = trial_widen(&c->trial, text, !is_carried(carried));
  if (!carried.text.data)
    return (Carried){PHRASE_FAILS_TRIAL,
                     .reason = "no one line of the new syntax matches all that it may stand for"};
  if (!string_equal(carried.text, text))
    carried.verdict = string_equal(carried.text, c->source) ? PHRASE_UNCHANGED : PHRASE_REWRITTEN;
  return carried;
}

static Carried carry_one_of(const Check *c, Specimens specimens) {
  Carried first = {0};
  for (size_t i = 0; i < specimens.count && i < MOST_SPECIMENS_CARRIED; i++) {
    Carried carried = put_to_trial(
        c, carry_specimen(c->carrier, c->arena, c->phrase, specimens.items[i], c->inner, true));
    if (is_carried(carried))
      return carried;
    first = i ? first : carried;
  }
  return first;
}

static bool has_wildcard(Line line) {
  for (size_t i = 0; i < line.count; i++)
    if (line.items[i].kind == UNIT_WILDCARD || line.items[i].spills)
      return true;
  return false;
}

static bool matches_new_syntax(const Check *c) {
  for (size_t i = 0; i < c->trial.targets.count; i++) {
    Target target = c->trial.targets.items[i];
    if (trial_old_line_matches(&c->trial, target.text, target.is_made_up))
      return true;
  }
  const Side *side = &c->carrier->new_side;
  Specimens specimens = fill_phrase_with_variants(c->arena, side, c->phrase, LARGE_BUDGET);
  bool matches = false;
  for (size_t i = 0; i < specimens.count && !matches; i++) {
    String text = specimens.items[i].text;
    Reading reading;
    specimen_parse(c->arena, side, c->phrase->subject, text, &reading);
    text = specimen_print(c->arena, side, &reading.ir, text.data[0] == '"', NULL, 0);
    named_ir_free(&reading.ir);
    matches = trial_old_line_matches(&c->trial, text, true);
  }
  return matches;
}

// A parser takes any spaces and any stand-in, so both may read a line that matches the text of only
// one printer, or that checks the same in both. And a line with a wildcard may match the new text
// even if the new parser cannot read the line.
static Carried settle_syntax(const Check *c, Carried carried) {
  if (carried.verdict == PHRASE_UNCHANGED)
    return carried;
  bool is_in_doubt = carried.is_ambiguous ||
                     (carried.verdict == PHRASE_REWRITTEN && has_wildcard(c->trial.old_line));
  bool may_stay = carried.verdict != PHRASE_REWRITTEN || is_in_doubt;
  // The examples lack the entries that a line may hide in a dictionary.
  if (may_stay && !carried.moves_entries && holds_as_it_is(c))
    return (Carried){.verdict = PHRASE_UNCHANGED};
  if (is_in_doubt) {
    bool is_old = c->trial.targets.count, is_new = matches_new_syntax(c);
    if (is_new && !is_old)
      return (Carried){.verdict = PHRASE_ALREADY_NEW};
    if (!is_old && c->has_new_format)
      return (Carried){PHRASE_FAILS_TRIAL, .reason = "it matches no example in either syntax"};
    carried.is_ambiguous = is_new || (carried.is_ambiguous && !is_old);
  }
  return carried;
}

static Carried carry_and_try(Carrier *carrier, Arena *arena, const Phrase *phrase,
                             const Edits *inner, bool has_new_format, Examples in_code) {
  if (checks_only_a_name(carrier, phrase))
    return (Carried){.verdict = PHRASE_UNCHANGED};
  // No example has the ops that it checks in a region.
  if (memchr(phrase->source.data, BREAK_NEXT, phrase->source.size))
    return carry_phrase(carrier, arena, phrase, inner, has_new_format);
  Buffer source = {.arena = arena};
  edits_apply(inner, phrase->source, &source);
  Check c = {carrier,
             arena,
             phrase,
             inner,
             buffer_string(&source),
             trial_start(arena, phrase->source),
             has_new_format};
  Specimens specimens = has_new_format ? add_specimens(&c) : (Specimens){0};
  for (size_t i = 0; i < in_code.count; i++)
    trial_add(&c.trial, in_code.items[i]);
  Carried carried =
      specimens.count
          ? carry_one_of(&c, specimens)
          : put_to_trial(&c, carry_phrase(carrier, arena, phrase, inner, has_new_format));
  return settle_syntax(&c, carried);
}

// Whether a second run would take `text`, the phrase's new form, for old, and change it again.
static bool changes_again(Carrier *carrier, Arena *arena, const Phrase *phrase, String text) {
  static const Edits no_edits;
  const Piece *name = phrase->pieces.items;
  size_t name_size = name->end ? (size_t)(name->end - phrase->source.data) : 0;
  if (text.size < name_size || !bytes_equal(text.data, phrase->source.data, name_size) ||
      memchr(text.data, BREAK_NEXT, text.size) || !has_wildcard(line_read(arena, text, false)))
    return false;
  MaskedText masked = {.text = {.arena = arena}, .marks = {.arena = arena}};
  mask_append(&masked, text, false);
  Phrase again =
      phrase_read(arena, &(PhraseText){phrase->subject, text, buffer_string(&masked.text).data,
                                       masked.marks.data, .op_name = name->text});
  return carry_and_try(carrier, arena, &again, &no_edits, true, (Examples){0}).verdict ==
         PHRASE_REWRITTEN;
}

Carried carry_check(Carrier *carrier, Arena *arena, const Phrase *phrase, const Edits *inner,
                    bool has_new_format, Examples in_code) {
  Carried carried = carry_and_try(carrier, arena, phrase, inner, has_new_format, in_code);
  if (carried.verdict == PHRASE_REWRITTEN && has_new_format && !carried.is_ambiguous &&
      !carried.becomes_ambiguous)
    carried.becomes_ambiguous = changes_again(carrier, arena, phrase, carried.text);
  return carried;
}
