// A CHECK line cannot be proven as IR is, so it is tried on examples. Whichever of them the old
// line matches in the old syntax, the new line must match in the new.
#ifndef ASMFORM_REWRITE_TRIAL_TRIAL_H
#define ASMFORM_REWRITE_TRIAL_TRIAL_H

#include "rewrite/trial/line.h"

// One op, type or attribute, as each printer writes it. No two of its operands have the same name.
typedef struct Example {
  String old_text, new_text;
  bool is_made_up; // It is from a specimen of the line, not from IR.
} Example;

typedef VECTOR(Example) Examples;

// A text that the new line must match, with the values that the old line named.
typedef struct Target {
  String text;
  NamedValues values;
  bool is_made_up;
} Target;

typedef struct Trial {
  Arena *arena;
  Line old_line, old_outline; // The second skips builtin types, for what is made up.
  VECTOR(Target) targets;
} Trial;

// The source of a line includes its `-SAME` lines, and no others.
Trial trial_start(Arena *arena, String old_source);

// Returns false, and adds nothing, unless the old line matches the example.
bool trial_add(Trial *trial, Example example);

// Whether the old line matches a text of either syntax, which may have NULL data.
bool trial_old_line_matches(const Trial *trial, String text, bool is_made_up);

// Whether the line matches each target.
bool trial_passes(const Trial *trial, String source, Greed greed);

// Returns the line as it is if it matches each target. Otherwise adds the fewest wildcards that
// make it match. Returns NULL data if a wildcard would have to replace something that the old line
// checks and the new syntax still prints, or with `keeps_words`, anything but punctuation.
String trial_widen(const Trial *trial, String source, bool keeps_words);

#endif
