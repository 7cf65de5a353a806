// How an editor learns where names are defined and used, and what may follow the end of the text.
// With no observer, it costs nothing.
#ifndef ASMFORM_ASM_PARSE_OBSERVER_H
#define ASMFORM_ASM_PARSE_OBSERVER_H

#include "support/text.h"

// Each notes what an event's `entity` is.
typedef enum ParseEventKind {
  PARSED_VALUE,  // An af_value. A use before the definition gives a ForwardValue.
  PARSED_BLOCK,  // An af_block.
  PARSED_ALIAS,  // The af_attribute or af_type. NULL for a location alias that is not yet defined.
  PARSED_SYMBOL, // A string attribute: the name after an `@`, be that a definition or a use.
  PARSED_DEF, // The DefKind of a dialect's type or attribute, or NULL. The text has no parameters.
  PARSED_OP_NAME, // An OpKind, before the rest of the op is read.
  PARSED_OP,      // An af_op, once it is complete. The text runs from its name to its end.
} ParseEventKind;

typedef struct ParseEvent {
  ParseEventKind kind;
  bool is_definition;
  String text; // In the source, with its `%`, `^`, `#` or `!`.
  const void *entity;
} ParseEvent;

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
  void (*on_event)(struct Observer *observer, ParseEvent event);
  // Called for each thing that the parser looks for once the text has ended. It may be NULL.
  void (*expect)(struct Observer *observer, const struct af_parser *parser, Expectation expectation,
                 const char *spelling);
} Observer;

static inline void observe(Observer *observer, ParseEvent event) {
  if (observer)
    observer->on_event(observer, event);
}

#endif
