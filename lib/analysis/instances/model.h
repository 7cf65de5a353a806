// An op, attribute or type as a list of factors: the things that can differ between two of its
// instances. An instance is one choice for each factor.
#ifndef ASMFORM_ANALYSIS_INSTANCES_MODEL_H
#define ASMFORM_ANALYSIS_INSTANCES_MODEL_H

#include "analysis/values/values.h"
#include "asmform/rule.h"

enum { MODEL_DEPTH_LIMIT = 32 };

typedef struct Model Model;
typedef Choice *Instance;

// Each kind notes what its choices are.
typedef enum FactorKind {
  FACTOR_COUNT,       // A Length: how many operands, results, regions or successors a part has.
  FACTOR_TYPE,        // The type of a part's operands or results.
  FACTOR_LAST_TYPE,   // The type of the last value of a list, or NULL if it is like the rest.
  FACTOR_VALUE,       // A property or parameter.
  FACTOR_BODY,        // A Body.
  FACTOR_TERMINATOR,  // An Instance of the implicit terminator.
  FACTOR_DISCARDABLE, // A discardable attribute.
  FACTOR_PLACEMENT,   // A Placement.
} FactorKind;

// The factors of an operand or result are these, in order. A region has a count and then a body.
enum { PART_COUNT, PART_TYPE, PART_LAST_TYPE, PART_FACTORS, PART_BODY = 1, REGION_FACTORS = 2 };

typedef struct Length {
  unsigned total;
  unsigned group_count; // Of a variadic of variadics,
  int64_t groups[2];    // and their sizes.
} Length;

enum { LONGEST_LIST = 4 };
extern const Length plain_lengths[LONGEST_LIST + 1];

typedef enum Arguments { NO_ARGUMENT, ONE_INTEGER, ONE_INDEX, LIKE_OPERANDS } Arguments;

typedef struct Body {
  const char *label;
  unsigned block_count;
  Arguments arguments;
  bool has_op, has_terminator;
  bool carries_lists; // After `arguments`, it has one for each operand in a list, as a loop has.
} Body;

// Returns the like of `body` that carries lists, or `body` itself if there is none.
const Body *body_carrying_lists(const Body *body);

// What comes right after an op. An attribute or type is followed by a bracket or a comma.
typedef enum Follower {
  FOLLOWER_END,
  FOLLOWER_LABEL,
  FOLLOWER_RESULT,
  FOLLOWER_GENERIC,
  FOLLOWER_NAMED,
  FOLLOWER_LOCATION,
  FOLLOWER_COMMA,
} Follower;

// Where an instance is put: inside which op, and before what.
typedef struct Placement {
  Follower follower;
  const char *label;
  const char *host; // The op that holds it, unless it needs a parent. NULL is an unregistered op.
  const char *next_op; // For FOLLOWER_NAMED.
} Placement;

// In a function, before its `return`.
extern const Placement function_placement;

typedef struct Factor {
  FactorKind kind;
  af_step_kind variable; // The kind of step that names its part, with `index`.
  uint32_t index;
  const char *name;
  size_t count_factor; // The index of its part's FACTOR_COUNT, or its own if it is not in a part.
  Choices choices;     // Those worth trying, the simplest first.
  size_t plain_count;  // How many of the first choices are ordinary enough for a sample.
  bool is_optional;    // The first choice leaves something out, and the second puts it in.
  Choices domain;      // All that the solver may choose.
  const af_constraint *constraint;
  bool has_placeholders; // None of its values is known to meet the constraint.

  // Where the format writes it. Required literals cut a format into sections, and only elements of
  // one section can collide. `sections` has a bit for each section in which the factor is written.
  const af_step *step;
  uint64_t sections;
  const af_step *keyword_guard; // A group or clause around it that starts with a keyword, or NULL.
} Factor;

// A valid instance that differs from the base in one factor, and in the others that had to change
// to keep it valid.
typedef struct Variant {
  size_t factor;
  size_t rank; // The index of its choice in the factor's `choices`.
  Instance instance;
} Variant;

typedef enum Progress { NOT_STARTED, UNDER_WAY, FINISHED } Progress;

struct Model {
  Analysis *analysis;
  const OpKind *kind; // One of these two is set, unless the definition cannot be run.
  const DefBinding *def;
  const af_format *format; // If a rule stands in for the format, this has the rule's steps.
  const af_rule *rule;     // That rule, or NULL.

  VECTOR(Factor) factors;
  // Where each sort of factor starts. Operands, or a def's parameters, come first.
  size_t result_factors, region_factors, successor_factors, property_factors;
  size_t discardable_factor, terminator_factor, placement_factor;
  uint64_t last_section;
  Model *terminator; // The implicit one, or NULL.
  Model *parent;     // The one that it needs, or NULL.

  const char *obstacle; // Why it has no instance, or NULL.
  const char *gap;      // Why some of its instances cannot be made, or NULL.
  Instance first;       // The first choice of each factor, which may not be valid.

  // solver.h fills these.
  Progress base_progress, variant_progress;
  bool is_held_to_rules; // An instance that its rules cannot write does not count as valid.
  bool is_never_written; // No instance was found that they can.
  Instance base;         // The simplest valid instance, or NULL.
  Instance full;         // A valid one with as many optional parts as can be.
  VECTOR(Variant) variants;
  bool has_sound_instances;
  Choices sound_instances; // Of a def, as types or attributes. See def_values.c.
};

Model *model_of(Analysis *analysis, const SummarySubject *subject);
// Returns NULL if no such op is registered.
Model *model_of_op(Analysis *analysis, const char *name);

static inline bool model_is_struct(const Model *model) {
  return model->def && (model->def->kind.schema->flags & AF_DEF_STRUCT);
}

static inline const Factor *model_factor(const Model *model, size_t index) {
  return &model->factors.items[index];
}

static inline Instance instance_copy(Arena *arena, const Model *model, const Choice *instance) {
  return (Instance)arena_copy(arena, (const void *)instance, model->factors.count * sizeof(Choice));
}

static inline void instance_assign(const Model *model, Instance to, const Choice *from) {
  memcpy((void *)to, (const void *)from, model->factors.count * sizeof(Choice));
}

static inline unsigned instance_count(const Choice *instance, size_t count_factor) {
  return ((const Length *)instance[count_factor])->total;
}

// Returns NULL unless the variable is a property or a parameter.
const af_codec *variable_codec(const Model *model, af_step_kind kind, size_t index);

// Whether the factor has any effect: a list of none has no type.
bool factor_is_live(const Model *model, const Choice *instance, size_t factor);

// Whether the instance, or an op that it needs, has a value that may not be valid.
bool instance_has_placeholder(const Model *model, const Choice *instance);

// In format_positions.c. Whether a variable of a rule stands for the factor's part, or its type.
bool variable_names_factor(const af_variable *variable, const Factor *factor);
// Finds where the format writes each factor.
void model_place_factors(Model *model);
// In placements.c. Returns the placements that could matter to the format.
Choices model_placements(const Model *model);

#endif
