// What reader.c, which follows the parser, shares with skip.c, which takes over when that fails.
#ifndef ASMFORM_SOURCE_READER_STATE_H
#define ASMFORM_SOURCE_READER_STATE_H

#include "asm/parse/op_parser.h"
#include "source/outline.h"
#include "source/reader.h"

// The parser's attempt at one op or alias definition.
typedef struct Attempt {
  struct Attempt *outer;
  const char *start;     // Where the token before it ends.
  String name;           // Of the op or alias. Empty until the parser has come to it.
  const OpKind *kind;    // NULL likewise, and for an alias.
  size_t open_op_count;  // Ops whose end the observer still awaits. A hook may nest them.
  bool is_complete;      // The parser has made the op.
  size_t first_region;   // Where its own begin among the reader's `regions`.
  bool is_in_region;     // An error now is about the blocks of one of those, and not its own text.
  bool is_cut_short;     // One of its regions never closes.
  bool is_uncertain;     // It holds something that we do not understand, so an error may be ours.
  const char *reason;    // What that is, for the remark. If NULL, the error itself says it.
  String maybe_stripped; // An error here may be ours too.
  bool has_remark, has_error;
  enum { TRYING, SKIPPING_QUIETLY, SKIPPING } stage;
} Attempt;

typedef struct Reader {
  Observer observer; // First, so that callbacks can find the rest.
  Observer *client;
  af_context *context;
  af_parser *parser;
  Arena *arena;
  af_diagnostic_handler handler; // The context's own.
  bool allows_unregistered;      // Likewise its AF_ALLOW_UNREGISTERED.
  jmp_buf *outer_recovery;       // That of the context's heap, unless the parser is running.
  bool drops_notes;              // The diagnostic that they belong to was dropped.
  size_t broken_count;           // Of the items that had an error.
  Attempt *attempt;              // The innermost, or NULL.
  VECTOR(ParseEvent) regions;    // Those that the open attempts have read.
  StringMap uncertain_aliases;   // By name, with its `#` or `!`.
  Outline outline;               // Built when something first fails.
} Reader;

// These move the parser past what it has failed to read, and return false if it must stop.
bool skip_item(Reader *reader, af_block *block);
bool skip_label(Reader *reader, af_block *block, const char *after_name);

// Tells the client of the aliases and symbols in a text that the parser does not look into.
void report_names_in(Reader *reader, String text);

#endif
