// The state and the rules that the parsers of files, ops and regions share.
#ifndef ASMFORM_ASM_PARSE_OP_PARSER_H
#define ASMFORM_ASM_PARSE_OP_PARSER_H

#include "asm/parse/scopes.h"

// `%name` or `%name:count`, before an op's `=`.
typedef struct ResultGroup {
  String name;
  uint32_t count;
} ResultGroup;

typedef struct ResultNames {
  VECTOR(ResultGroup) groups;
  size_t count;
} ResultNames;

// The op whose custom form is being read.
typedef struct CustomOp {
  const af_op_state *state;
  const ResultNames *results;
  String outer_dialect; // The default dialect of the block that it is in.
} CustomOp;

// A `loc(#alias)` that came before the alias's definition.
typedef struct DeferredLocation {
  // An op's LazyLocation points at this field. It is the first, so that also finds the struct.
  const af_attribute *location;
  const char *position;
  // With its `#`. It is a copy, since the source may have been given back by the end of the file.
  char alias[];
} DeferredLocation;

// A region that an op's syntax has copied, and not read.
typedef struct ImpliedRegion {
  const af_region *model, *copy; // The model lives as long as the context.
} ImpliedRegion;

enum { MOST_LOGGED_USES = 16 };

typedef struct OpParser {
  af_module *module;
  Scopes scopes;
  const CustomOp *custom; // The innermost, or NULL.
  String default_dialect;
  size_t result_count; // Of all ops so far.
  // The first operands that were resolved since op_memo.h reset the count, which counts them all.
  af_operand uses[MOST_LOGGED_USES];
  size_t use_count;
  ImpliedRegion implied; // The last one since then.
  VECTOR(DeferredLocation *) deferred_locations;
  bool makes_batches;             // See batch_parser.h.
  struct Memo **memos;            // For the attempts of each member of the crew.
  _Atomic size_t *attempted_size; // How much all attempts on the file have read.
  const char *paid_end;           // In an attempt, how far it may read before it pays for more.
} OpParser;

// Reports an error and returns false if the parser is not in an op's custom form.
bool parser_is_in_op(af_parser *p);

// Whether the parser goes on after the error that it has just reported.
static inline bool parser_recovers(const af_parser *p) {
  return p->observer && p->observer->read_item && !p->past_limit;
}

// Runs `rule`, which reads one op or top-level item, or lets the observer do so.
static inline bool parser_read_item(af_parser *p, af_block *block,
                                    bool (*rule)(af_parser *p, af_block *block)) {
  return parser_recovers(p) ? p->observer->read_item(p->observer, p, block, rule) : rule(p, block);
}

bool parser_has_room_for_results(const af_parser *p, size_t count);
// Adds to the count of all results, and reports an error at `at` if the file now has too many.
bool parser_count_results(af_parser *p, size_t count, const char *at);
// Reads `%a, %b:2 =`, if a `%` comes next.
bool parse_optional_results(af_parser *p, ResultNames *results);

bool parse_operation(af_parser *p, af_block *block);
bool parse_region(af_parser *p, af_region *region, const af_argument *arguments, size_t count,
                  bool is_isolated);
af_block *parse_successor(af_parser *p);
bool parse_value_name(af_parser *p, bool allow_number, af_operand *operand);
// Reads `%a, %b`, if a `%` comes next.
bool parse_optional_uses(af_parser *p, af_operand_list *operands);
bool resolve_use(af_parser *p, af_op_state *state, const af_operand *operand, const af_type *type);

// Whether the op has just one region, and its syntax has implied that.
static inline bool parser_implied_only_region(const af_parser *p, const af_op_state *state) {
  return state->regions.count == 1 && state->regions.items[0] == p->ops->implied.copy;
}

// Whether the next token is a word that cannot follow the custom op that is being read.
bool parser_at_stray_word(af_parser *p);
// Reads `loc(...)` into `location`, if it comes next.
bool parse_trailing_location(af_parser *p, LazyLocation *location);
// Fills in the deferred locations that `root` and the ops in it use.
bool resolve_deferred_locations(af_parser *p, const af_op *root);

#endif
