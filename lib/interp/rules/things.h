// What the variables of a rule hold, and how that is passed to and from expressions.
//
// An item of any sort is a `const void *`: an attribute, a value, a type, a region or a block. A
// variable of data holds one attribute, which a loop sees as a list of them.
#ifndef ASMFORM_INTERP_RULES_THINGS_H
#define ASMFORM_INTERP_RULES_THINGS_H

#include "interp/rules/rules.h"
#include "schema/codecs.h"
#include "schema/steps.h"
#include "snippet/run/datum.h"

typedef struct Things {
  const void *const *items;
  size_t count;
} Things;

static inline Steps steps_of_rule(const af_rule *rule) {
  return rule->step_count ? (Steps){rule->steps, rule->steps + rule->step_count} : (Steps){0};
}

static inline const af_variable *step_variable(const RuleBinding *rule, const af_step *use) {
  return &rule->rule->variables[use->index];
}

// Returns the codec of what one use of a variable stands for, or NULL if that is not data.
static inline const af_codec *use_codec(const af_variable *variable, uint32_t flags) {
  if (variable->sort != AF_SORT_DATA)
    return NULL;
  return codec_unwrapped(flags & AF_STEP_ITEM ? codec_of_items(variable->codec) : variable->codec);
}

// The same, but an optional that has a rule of its own is not looked through.
static inline const af_codec *syntax_codec(const af_variable *variable, uint32_t flags) {
  return variable->codec->rule && !(flags & AF_STEP_ITEM) ? variable->codec
                                                          : use_codec(variable, flags);
}

// Locals have cells only while they are declared, and arguments are in their region's.
static inline bool is_part(const af_variable *variable) {
  return variable->kind >= AF_VARIABLE_OPERAND && variable->kind <= AF_VARIABLE_PARAMETER;
}

// Whether a use stands for any number of values, types, regions or successors.
static inline bool is_whole_list(const af_variable *variable, uint32_t flags) {
  return variable->sort != AF_SORT_DATA && (variable->flags & AF_VARIABLE_LIST) &&
         !(flags & AF_STEP_ITEM);
}

static inline bool holds_types(const af_variable *variable, uint32_t flags) {
  return variable->sort == AF_SORT_TYPE || (flags & AF_STEP_AS_TYPE) ||
         (variable->sort == AF_SORT_DATA && use_codec(variable, flags)->kind == AF_CODEC_TYPE);
}

// Whether an IF decides which branch the parser takes. One that has a message reports it instead.
static inline bool is_guard(const af_step *condition) {
  return !(condition->flags & AF_STEP_PRINTER_ONLY) &&
         step_next(condition + 1) == step_next(condition);
}

// The parts of an EACH step.
typedef struct Loop {
  const af_step *separator, *body, *lists;
  const af_step *count; // Or NULL.
} Loop;

static inline Loop step_loop(const af_step *each) {
  const af_step *body = step_next(each + 1), *lists = step_next(body);
  return (Loop){each + 1, body, lists,
                step_next(lists) == step_next(each) ? NULL : step_next(lists)};
}

// Returns the BRANCH of a LET, a MATCH or a PACK.
static inline const af_step *step_scope(const af_step *step) {
  const af_step *last = step + 1;
  while (step_next(last) != step_next(step))
    last = step_next(last);
  return last;
}

// `flags` are those of the use. An absent item or attribute gives a null.
Datum item_datum(Run *run, const af_variable *variable, uint32_t flags, const void *item);
// For a variable that is not data. One that is no list gives its item.
Datum things_datum(Run *run, const af_variable *variable, Things things);
// Returns false if the datum does not fit. A null gives a NULL item.
bool datum_item(Run *run, const af_variable *variable, uint32_t flags, Datum datum,
                const void **item);

// Returns false if the attribute is no list under that codec.
bool data_split(Run *run, const af_codec *codec, const af_attribute *list, Things *items);
const af_attribute *data_join(af_context *context, const af_codec *codec, Things items);
bool is_empty_dictionary(const af_attribute *attribute);

// A type as the item of a variable, and back. The latter is NULL if the item is no type.
const void *type_item(af_context *context, const af_variable *variable, const af_type *type);
const af_type *item_type(const af_variable *variable, const void *item);

// Returns the class whose prefix a use of an op's type leaves out, or NULL.
const af_class *stripped_class(const af_op_schema *op, const af_variable *variable,
                               const af_step *use);
// Whether `symbol` holds the name as a reference, and not as a string.
bool codec_is_symbol_reference(const af_codec *codec);

// A slot as a variable sees it, and back: an optional native property is its element.
const af_attribute *slot_data(const af_variable *variable, const af_attribute *slot);
const af_attribute *data_slot(af_context *context, const af_variable *variable,
                              const af_attribute *data);
// What a variable of data holds if the text gives it nothing. `declared` is its default, or NULL.
const af_attribute *data_when_absent(af_context *context, const af_variable *variable,
                                     const af_attribute *declared);

// Returns the def that a MATCH names, which is looked up once.
const DefBinding *matched_def(af_context *context, const af_step *match);

// Returns the input of an EXPRESSION with that index.
static inline const af_step *expression_input(const af_step *expression, size_t index) {
  const af_step *input = expression + 1;
  while (index--)
    input = step_next(input);
  return input;
}

#endif
