// The state of a rule that is reading text.
#ifndef ASMFORM_INTERP_RULES_READER_H
#define ASMFORM_INTERP_RULES_READER_H

#include "asm/parse/parser.h"
#include "interp/rules/singles.h"

// An operand or argument as it was written. Expressions see it as a value with no type.
typedef struct WrittenValue {
  af_value value;
  af_operand name;
  af_written_location location;
} WrittenValue;

typedef struct ReadCell ReadCell;

// What a VARIABLE meant when the parser passed it.
typedef struct ReadPlace {
  ReadCell *cell;
  size_t item;
} ReadPlace;

// A value that is worked out when it is needed, since it may depend on text that follows.
typedef struct Deferred {
  const af_step *step; // A value or a MATCH.
  ReadPlace *places;   // For each step from that one on, as far as they are inputs.
  af_position position;
  bool is_running;
} Deferred;

typedef VECTOR(const void *) ItemList;

// An item that was read, or else one that is deferred.
typedef struct Piece {
  const void *item;
  Deferred *deferred;
} Piece;

// A cell's share of a PACK.
typedef struct Share {
  ReadCell *pack;
  size_t member;
  const struct Share *next;
} Share;

// What the text has given one variable. A local gets a new cell each time that it is declared.
struct ReadCell {
  const af_variable *variable;
  ItemList items;              // One that is deferred is NULL.
  VECTOR(Deferred *) deferred; // For each item, as far as the last that is deferred.
  Piece rest;                  // Data as a whole, or all the items after those.
  bool has_items;              // Data is given item by item.
  bool is_complete;            // The text has given the whole of a list.
  bool is_written;             // Some of it is in the text.
  af_position position;
  const af_attribute *default_value;
  const Share *shares;
  VECTOR(ReadCell *) members;           // Of a pack.
  ReadCell *arguments, *argument_types; // Of a region.
  const ReadCell *typed;                // The values whose types these are.
  size_t mark;                          // Where the current round of a loop began.
  unsigned gift_count;                  // How often it has been given something.
  unsigned loop_count;                  // How many open loops take its items.

  // What it comes to. That is kept once all the text is read.
  bool is_settled;
  bool is_broadcast; // It is a pack whose one item serves every member.
  Things things;
  const af_attribute *data;
  const Datum *datum, *names; // What expressions see, if that cannot change unless the cell does.
};

enum { MOST_PASSED_STEPS = 8 };

typedef struct Reader {
  af_parser *parser;
  const RuleBinding *rule;
  OpParse *op; // NULL in an attribute or type.
  Run run;
  // For each variable. A single that the rule binds has no cell until something needs one, and till
  // then `singles` has what it was given, or NULL.
  ReadCell **cells;
  const void **singles;
  StringMap values; // From a name to the WrittenValue that expressions see for it.
  size_t error_count;
  unsigned depth;   // Of the deferred values being worked out.
  bool is_finished; // All the text is read.
  // A branch that was passed over although its first tokens were there. If the parser fails at the
  // same place, that branch has the better error.
  const af_step *near_miss;
  af_position near_miss_position;
  // The steps that found no text for them at one place. If the parser fails there, a note names
  // them.
  const af_step *passed[MOST_PASSED_STEPS];
  size_t passed_count;
  af_position passed_position;
  // The last location that was read, and where it ends. A `loc` that comes there shares it.
  af_written_location location;
  af_position location_end;
  bool near_miss_is_separator;
  af_position last_read; // Where the last element of this branch that had text begins, or NULL.
  af_position optional_start; // Where a hook may find nothing, since another branch is left to try.
} Reader;

// read.c

// Reads the whole rule. With `is_optional`, it is absent if it would read nothing.
af_match reader_run(Reader *r, bool is_optional);
// Reports the error of the branch that came closest and returns true, if one began here.
bool reader_follow_near_miss(Reader *r);
// Sets `$_index` of an EACH.
void reader_start_round(Reader *r, const af_step *each, size_t round);

// cells.c

// Only reader_cell() needs it.
ReadCell *reader_missing_cell(Reader *r, const af_step *use);

static inline ReadCell *reader_cell(Reader *r, const af_step *use) {
  return r->cells[use->index] ? r->cells[use->index] : reader_missing_cell(r, use);
}

// Whether the variable is a single that has neither a cell nor an item yet.
static inline bool reader_awaits_single(const Reader *r, const af_step *use) {
  return !r->cells[use->index] && !r->singles[use->index] && is_single(step_variable(r->rule, use));
}

// Gives a local a new cell.
ReadCell *reader_declare(Reader *r, uint32_t variable);
// Gives a computed local its value.
void reader_declare_value(Reader *r, uint32_t variable, Datum value);
// Declares the locals of a LET, a MATCH or a PACK.
void reader_declare_locals(Reader *r, const af_step *step);
const WrittenValue *reader_new_value(Reader *r, af_operand name);
// Reports an error and returns false if the variable has its value already.
bool reader_give(Reader *r, const af_step *use, const void *item);
// With `is_written`, the value stands for text, as that of a `match` does.
void reader_defer(Reader *r, const af_step *use, const af_step *value, bool is_written);

// Returns what the op's dictionary gives the variable, or NULL. It comes before what a rule sets.
const af_attribute *reader_dictionary_entry(const Reader *r, const af_variable *variable);
// These work a cell out, as far as the text has been read. They report what they cannot.
bool reader_things(Reader *r, ReadCell *cell, Things *things);
bool reader_data(Reader *r, ReadCell *cell, const af_attribute **data);
Datum reader_evaluate(Reader *r, const af_step *value);
// As rule_undefined_call(), for a value that has come to `datum`.
const char *reader_undefined_call(Reader *r, const af_step *value, Datum datum);

// lookahead.c

// What the next tokens say of some steps.
typedef struct Outlook {
  bool fits;
  int score; // How closely the tokens match. It is 0 if the steps would read none of them.
} Outlook;

// Looks at `first` and then `second`, which may be NULL. What is missed at the very first token is
// added to `expected`, which may be NULL too.
Outlook reader_look(Reader *r, const af_step *first, const af_step *second, Buffer *expected);

// Returns the branch of a choice that the next token leaves no doubt about, or NULL.
const af_step *reader_obvious_branch(Reader *r, const af_step *choice);
// Whether the next token starts `step`, and cannot be meant for what follows `outer`.
bool reader_obviously_starts(Reader *r, const af_step *step, const af_step *outer);

// read_parts.c

// Returns the cell of one of the op's parts, which it makes for a single that has none.
ReadCell *reader_part_cell(Reader *r, size_t variable);
af_match reader_call_hook(Reader *r, const af_step *custom);

// read_leaves.c

bool reader_read_literal(Reader *r, const af_step *literal);
// Reads any other step that stands for one thing: a variable, a leaf, a dictionary or a hook.
af_match reader_read_leaf(Reader *r, const af_step *step);

#endif
