// Values, and the expressions that become them. Both are immutable nodes with an array of items.
#ifndef ASMFORM_TABLEGEN_EVAL_VALUE_H
#define ASMFORM_TABLEGEN_EVAL_VALUE_H

#include "tablegen/eval/type.h"

// The forms of expression, which carry on from the kinds of value in TdKind.
enum {
  TD_VARIABLE = TD_UNRESOLVED, // A template argument, a field, or the variable of a `foreach`.
  TD_LOCAL,                    // The variable of a !foreach, !filter or !foldl.
  TD_PENDING_NAME,             // An anonymous def's name, which changes if a loop repeats the def.
  TD_BIT_OF,                   // items[0]{integer}
  TD_FIELD_OF,                 // items[0].name
  TD_INSTANCE,                 // Class<items>, with NULL for an argument that is left out.
  TD_OPERATION,                // !operator<type_argument>(items)
};

// What an expression waits for.
enum {
  TD_MENTIONS_CLASS_ARGUMENT = 1,
  TD_MENTIONS_MULTICLASS_ARGUMENT = 2,
  TD_MENTIONS_NAME = 4, // A field or the variable of a `foreach`, which go by their plain names.
  TD_MENTIONS_PENDING_NAME = 8,
  TD_MENTIONS_DEF_LOOKUP = 16, // Finds defs by name, so it is tried again when a def is completed.
};

enum { TD_NO_LOCAL = UINT16_MAX };

// Where the bytes of a string come from.
typedef enum TdOrigin {
  TD_COMPUTED,
  TD_VERBATIM, // `source` at `offset`, but for the CR of each CRLF.
  TD_ESCAPED,  // `source` at `offset`, with backslash escapes.
  TD_JOINED,   // Its items, one after another.
  TD_SLICED,   // items[0] from `offset`.
} TdOrigin;

// One use of a class or multiclass.
typedef struct TdUse {
  const Record *class_record;
  Span span;
  uint32_t argument_count; // Given or not.
  uint32_t positional_count;
} TdUse;

struct TdValue {
  uint8_t form;     // A TdKind, or a form of expression.
  uint8_t variant;  // An operation's row in td_operators, or a string's TdOrigin.
  uint8_t mentions; // Of this node and all below it.
  bool is_concrete : 1;
  bool is_code : 1;
  uint16_t depth;
  // Each local has the level of the operator that binds it, from 1 for the outermost. This is the
  // least level of those that occur free, or TD_NO_LOCAL.
  uint16_t free_level;
  uint32_t weight; // What TD_VALUE_SIZE_LIMIT counts.
  uint32_t count;
  uint32_t hash;      // 0 until td_hash() is asked.
  uint32_t stamp;     // The resolver that last turned this node into `resolved`.
  const TdType *type; // NULL for `?`.
  union {
    int64_t integer;
    const Record *record;
    const Name *name;
    const TdUse *use;
    const TdType *type_argument;
    struct {
      uint32_t size, offset;
    } string;
  };
  union {
    const TdValue *resolved;
    Source *source;
  };
  // A dag has a value and a name (or NULL) for its operator, then for each argument. The text of a
  // string follows its items.
  const TdValue *items[];
};

typedef VECTOR(const TdValue *) TdValueVector;

void td_init_values(TdEvaluator *e);

// Makes a node in two steps: the caller fills in the items in between.
TdValue *td_begin_value(TdEvaluator *e, unsigned form, const TdType *type, size_t count);
const TdValue *td_end_value(TdEvaluator *e, TdValue *value);
// Begins a node like `model`, with the same items.
TdValue *td_begin_copy(TdEvaluator *e, const TdValue *model);
TdValue *td_begin_list(TdEvaluator *e, const TdType *element, size_t count);

const TdValue *td_make_int(TdEvaluator *e, int64_t integer);
const TdValue *td_make_bits(TdEvaluator *e, uint64_t bits, size_t width);
const TdValue *td_make_list(TdEvaluator *e, const TdType *element, const TdValue *const *items,
                            size_t count);
const TdValue *td_make_variable(TdEvaluator *e, const Name *name, const TdType *type,
                                unsigned mention);
const TdValue *td_make_local(TdEvaluator *e, const Name *name, const TdType *type, unsigned level);
const TdValue *td_make_pending_name(TdEvaluator *e);
// "anonymous_N", for the next N.
const Name *td_next_anonymous_name(TdEvaluator *e);

// Where an argument of a dag is among its items. Its name comes next.
static inline size_t td_dag_slot(size_t index) { return 2 * index + 2; }

static inline bool td_has_variables(const TdValue *value) {
  return (value->mentions & ~TD_MENTIONS_DEF_LOOKUP) || value->free_level != TD_NO_LOCAL;
}

static inline bool td_has_type(const TdValue *value, TdKind kind) {
  return value->type && value->type->kind == kind;
}

// Whether it is neither `?` nor a list or bits that hold one.
bool td_is_complete(const TdValue *value);
bool td_mentions_variable(const TdValue *value, const TdValue *variable);
// Both go by structure and ignore where strings were written. They take NULL.
uint32_t td_hash(const TdValue *value);
bool td_identical(const TdValue *a, const TdValue *b);

// strings.c

static inline String td_text(const TdValue *string) {
  return (String){(const char *)(string->items + string->count), string->string.size};
}

const TdValue *td_make_string(TdEvaluator *e, String text);
// The string that is written at `span`, without its delimiters. `origin` says how to read it.
const TdValue *td_make_literal(TdEvaluator *e, Span span, TdOrigin origin, bool is_code);
// The result is code if any part is.
TdValue *td_join_strings(TdEvaluator *e, const TdValue *const *parts, size_t count);
TdValue *td_slice_string(TdEvaluator *e, const TdValue *string, size_t offset, size_t size);

// convert.c

// Sets `*integer` if the value is an int, a bit, or bits that are all known.
bool td_as_integer(const TdValue *value, int64_t *integer);
// Returns the value as one of `type`, or NULL if it cannot be that now.
const TdValue *td_convert(TdEvaluator *e, const TdValue *value, const TdType *type);
// As td_convert(), but what may convert later becomes a !cast.
const TdValue *td_cast(TdEvaluator *e, const TdValue *value, const TdType *type);
// As td_cast(), but bits are spelt out one by one, as a field holds them.
const TdValue *td_cast_for_field(TdEvaluator *e, const TdValue *value, const TdType *type);
const TdValue *td_bit_of(TdEvaluator *e, const TdValue *value, size_t index);

// print.c

void td_print_type(Buffer *buffer, const TdType *type);
void td_print_record(Buffer *buffer, const Record *record);
// These return text for a message, cut short if it is very long.
const char *td_show(TdEvaluator *e, const TdValue *value);
const char *td_show_unquoted(TdEvaluator *e, const TdValue *value);
const char *td_show_type(TdEvaluator *e, const TdType *type);

#endif
