// Collects the targets of a trial, and tries lines on them.
#include "rewrite/trial/trial.h"

// A longer line or example is not tried. docs/ir-format.md has these.
enum { MOST_UNITS = 256, MOST_WIDENED_UNITS = 4 * MOST_UNITS, LONGEST_EXAMPLE = 4096 };

Trial trial_start(Arena *arena, String old_source) {
  return (Trial){arena, .old_line = line_read(arena, old_source, false),
                 .old_outline = line_read(arena, old_source, true)};
}

static bool same_values(NamedValues a, NamedValues b) {
  for (size_t i = 0; i < a.count && i < b.count; i++)
    if (!string_equal(a.items[i].value, b.items[i].value))
      return false;
  return a.count == b.count;
}

static String first_line(String text) { return string_take_line(&text); }

static bool may_be_tried(String text) { return text.size && text.size <= LONGEST_EXAMPLE; }

bool trial_old_line_matches(const Trial *trial, String text, bool is_made_up) {
  Line line = is_made_up ? trial->old_outline : trial->old_line;
  return may_be_tried(text) && line.count <= MOST_UNITS &&
         line_matches(trial->arena, line, first_line(text), TAKE_MOST, (NamedValues){0});
}

bool trial_add(Trial *trial, Example example) {
  if (!may_be_tried(example.new_text) ||
      !trial_old_line_matches(trial, example.old_text, example.is_made_up))
    return false;
  Arena *arena = trial->arena;
  Line line = example.is_made_up ? trial->old_outline : trial->old_line;
  String old_text = first_line(example.old_text), new_text = first_line(example.new_text);
  // Next to a wildcard, a name may stand for the first of several values as well as the last.
  size_t count = trial->targets.count;
  for (Greed greed = TAKE_LEAST; greed <= TAKE_MOST; greed++) {
    bool has_target = trial->targets.count > count;
    if (has_target && greed == TAKE_MOST)
      break;
    NamedValues values = line_find_values(arena, line, old_text, greed);
    if (!(has_target && same_values(values, VECTOR_LAST(&trial->targets).values)) &&
        line_matches(arena, line, old_text, TAKE_MOST, values))
      VECTOR_PUSH(arena, &trial->targets, (Target){new_text, values, example.is_made_up});
  }
  return true;
}

bool trial_passes(const Trial *trial, String source, Greed greed) {
  ArenaMark mark = arena_mark(trial->arena);
  Line line = line_read(trial->arena, source, false);
  Line outline = line_read(trial->arena, source, true);
  bool passes = true;
  for (size_t i = 0; passes && i < trial->targets.count; i++) {
    Target target = trial->targets.items[i];
    passes = line.count <= MOST_WIDENED_UNITS &&
             line_matches(trial->arena, target.is_made_up ? outline : line, target.text, greed,
                          target.values);
  }
  arena_rewind(trial->arena, mark);
  return passes;
}
