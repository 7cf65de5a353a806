// A model of what FileCheck does with one line and its `-SAME` lines. The output that the line is
// meant for is not at hand, so a value matches under any name, and a regex matches any one term.
#ifndef ASMFORM_REWRITE_TRIAL_LINE_H
#define ASMFORM_REWRITE_TRIAL_LINE_H

#include "support/text.h"
#include "support/vector.h"

typedef enum UnitKind {
  UNIT_TEXT,
  UNIT_VALUE,
  UNIT_TERM, // A regex, a variable, an alias, or a builtin type that is not all spelled out.
  UNIT_END,  // `{{$}}`.
  // These make up the gaps between the others.
  UNIT_BLANK,
  UNIT_OPTIONAL_BLANK,
  UNIT_WILDCARD,
  UNIT_BREAK, // Before a `-SAME` line.
} UnitKind;

typedef struct Unit {
  UnitKind kind;
  String source;      // Those of all units, in order, are the line.
  String text;        // What a UNIT_TEXT matches.
  String name;        // Of the value or variable, if it has one.
  bool is_definition; // Of that variable.
  bool spills;        // It also matches any text after that.
} Unit;

typedef VECTOR(Unit) Line;

// For `tensor<4x{{.*}}>`, a made-up example has just any tensor, such as `tensor<71xf32>`. To match
// those, pass `skips_builtins`: a word and the `<...>` after it are then one unit, and if that
// holds a pattern, what is between the brackets is not compared.
Line line_read(Arena *arena, String source, bool skips_builtins);

static inline bool unit_is_gap(const Unit *unit) { return unit->kind >= UNIT_BLANK; }

// A value of the text, and what a line calls it.
typedef struct NamedValue {
  String name, value;
} NamedValue;

typedef VECTOR(NamedValue) NamedValues;

// Which match is taken where there are several.
typedef enum Greed {
  TAKE_LEAST,
  TAKE_MOST_IN_GAPS,
  TAKE_MOST, // As FileCheck does, even if that leaves nothing for a `-SAME` line.
} Greed;

// `text` is one line, which starts with the name of an op, type or attribute. A name that is among
// `values` matches only a value that it has there.
bool line_matches(Arena *arena, Line line, String text, Greed greed, NamedValues values);

// Returns the values that the line's names stand for, if it matches.
NamedValues line_find_values(Arena *arena, Line line, String text, Greed greed);

#endif
