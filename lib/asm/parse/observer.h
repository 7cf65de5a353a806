// How an editor learns where names are defined and used, and what may follow the end of the text.
// With no observer, it costs nothing.
#ifndef ASMFORM_ASM_PARSE_OBSERVER_H
#define ASMFORM_ASM_PARSE_OBSERVER_H

#include "support/text.h"

// Each notes what a sighting's `entity` is.
typedef enum SightingKind {
  SEEN_VALUE,  // An af_value. A use before the definition gives a ForwardValue.
  SEEN_BLOCK,  // An af_block.
  SEEN_ALIAS,  // The af_attribute or af_type. NULL for a location alias that is not yet defined.
  SEEN_SYMBOL, // A string attribute: the name after an `@`, be that a definition or a use.
  SEEN_DEF,    // The DefKind of a dialect's type or attribute, or NULL. The text has no parameters.
  SEEN_OP_NAME, // An OpKind, before the rest of the op is read.
  SEEN_OP,      // An af_op, once it is complete. The text runs from its name to its end.
} SightingKind;

typedef struct Sighting {
  SightingKind kind;
  bool is_definition;
  String text; // In the source, with its `%`, `^`, `#` or `!`.
  const void *entity;
} Sighting;

typedef enum Expectation {
  EXPECT_TOKEN,   // The punctuation that comes with it.
  EXPECT_KEYWORD, // Likewise.
  EXPECT_VALUE,
  EXPECT_OP,
  EXPECT_TYPE,
  EXPECT_ATTRIBUTE,
} Expectation;

struct af_parser;

typedef struct Observer {
  void (*see)(struct Observer *observer, Sighting sighting);
  // Called for each thing that the parser looks for once the text has ended. It may be NULL.
  void (*expect)(struct Observer *observer, const struct af_parser *parser, Expectation expectation,
                 const char *spelling);
} Observer;

static inline void observe(Observer *observer, Sighting sighting) {
  if (observer)
    observer->see(observer, sighting);
}

#endif
