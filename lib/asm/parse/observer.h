// How lib/source follows the parser: it learns where names are defined and used and what may come
// after the end of the text, and it can take over after an error. With no observer, this costs
// nothing.
#ifndef ASMFORM_ASM_PARSE_OBSERVER_H
#define ASMFORM_ASM_PARSE_OBSERVER_H

#include "support/text.h"

// Each comment says what the event's `entity` is.
typedef enum ParseEventKind {
  PARSED_VALUE,       // An af_value. A use before the definition gives a ForwardValue.
  PARSED_VALUE_AGAIN, // None. An affine map repeats a name, which is resolved only once.
  PARSED_BLOCK,       // An af_block.
  PARSED_ALIAS,   // The af_attribute or af_type. NULL for a location alias that is not yet defined.
  PARSED_SYMBOL,  // A string attribute: the name after an `@`, be that a definition or a use.
  PARSED_DEF,     // The DefKind of a dialect's type or attribute, or NULL. The text is its name.
  PARSED_OP_NAME, // An OpKind, before the rest of the op is read.
  PARSED_OP,      // An af_op, once it is complete. The text runs from its name to its end.
  PARSED_REGION,  // An af_region, with its braces. It is a definition unless it never closes.

  // These have no entity. They say what the parser could not understand, and come before any error
  // that follows from that.
  PARSED_UNKNOWN_DIALECT, // The text is a type or attribute of a dialect that is not registered.
  PARSED_KEPT_TEXT,       // The text is the body of a type or attribute that lacks a hook.
  PARSED_MISSING_HOOK,    // The parser is about to fail for want of a hook. The text is empty.
  PARSED_MAYBE_STRIPPED,  // The text may start a stripped form that only C++ can read.

  // Only source/reader.h gives these.
  PARSED_UNCERTAIN_OP, // The open op holds something that the parser did not understand.
  PARSED_FAILURE,      // The parser has failed on the op or alias definition that is the text.
  PARSED_SKIPPED_OP,   // As PARSED_OP, with its stand-in. NULL for an op that a hook had nested.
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
  EXPECT_BLOCK,
  EXPECT_SYMBOL,
  EXPECT_NAME, // A symbol, block or alias, once its `@`, `^`, `#` or `!` has been typed.
  EXPECT_OP,
  EXPECT_TYPE,
  EXPECT_ATTRIBUTE,
} Expectation;

struct af_block;
struct af_parser;

typedef struct Observer {
  void (*on_event)(struct Observer *observer, ParseEvent event);
  // Called for each thing that the parser looks for once the text has ended. It may be NULL.
  void (*expect)(struct Observer *observer, const struct af_parser *parser, Expectation expectation,
                 const char *spelling);

  // An observer that reads past errors has both of these, and any other has neither. Each returns
  // false if the parser must stop after all.

  // Called in place of `rule`, which reads one op into `block`, or else one item at the top level.
  bool (*read_item)(struct Observer *observer, struct af_parser *parser, struct af_block *block,
                    bool (*rule)(struct af_parser *parser, struct af_block *block));
  // Called when the parser has failed in a block's label, whose name ends at `after_name`.
  bool (*skip_label)(struct Observer *observer, struct af_parser *parser, struct af_block *block,
                     const char *after_name);
} Observer;

static inline void observe(Observer *observer, ParseEvent event) {
  if (observer)
    observer->on_event(observer, event);
}

#endif
