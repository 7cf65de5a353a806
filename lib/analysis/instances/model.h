// An op, attribute or type as a row of knobs. An instance is one choice for each.
#ifndef ASMFORM_ANALYSIS_INSTANCES_MODEL_H
#define ASMFORM_ANALYSIS_INSTANCES_MODEL_H

#include "analysis/values/values.h"

enum { MODEL_DEPTH_LIMIT = 32 };

typedef struct Model Model;
typedef Choice *Instance;

// Each kind notes what its choices are.
typedef enum KnobKind {
  KNOB_COUNT,      // A Length: how many operands, results, regions or successors a part has.
  KNOB_TYPE,       // Their type.
  KNOB_LAST_TYPE,  // That of the last of several, or NULL for the same.
  KNOB_VALUE,      // A property or parameter.
  KNOB_BODY,       // A Body.
  KNOB_TERMINATOR, // An Instance of the implicit terminator.
  KNOB_NOTE,       // A discardable attribute.
  KNOB_SETTING,    // A Setting.
} KnobKind;

// The knobs of an operand or result are these, in order. A region has a count and then a body.
enum { PART_COUNT, PART_TYPE, PART_LAST_TYPE, PART_KNOBS, PART_BODY = 1, REGION_KNOBS = 2 };

typedef struct Length {
  unsigned total;
  unsigned group_count; // Of a variadic of variadics,
  int64_t groups[2];    // and their sizes.
} Length;

enum { LONGEST_LIST = 4 };
extern const Length plain_lengths[LONGEST_LIST + 1];

typedef struct Body {
  const char *label;
  unsigned block_count;
  bool has_argument, has_op, has_terminator;
} Body;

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

// Where an instance stands.
typedef struct Setting {
  Follower follower;
  const char *label;
  const char *host; // The op that holds it, unless it needs a parent. NULL is an unregistered op.
  const char *next_op; // For FOLLOWER_NAMED.
} Setting;

// In a function, before its `return`.
extern const Setting function_setting;

typedef struct Knob {
  KnobKind kind;
  af_step_kind variable; // The kind of step that names its part, with `index`.
  uint32_t index;
  const char *name;
  size_t count_knob;  // That of its part; or its own index, if it belongs to none.
  Choices choices;    // Those worth trying, the simplest first.
  size_t plain_count; // So many of the first are fit for an example.
  bool is_optional;   // The first choice leaves something out, and the second puts it in.
  Choices domain;     // All that the solver may choose.
  const af_constraint *constraint;
  bool has_stand_ins; // None of its values is known to meet the constraint.

  // Where the format writes it. Its required literals cut a format into stretches, and elements
  // can collide only within one.
  const af_step *step;
  uint64_t stretches;
  const af_step *fence; // A group or clause around it that starts with a keyword, or NULL.
} Knob;

// A valid instance that differs from the base in one knob, and in what that knob drags along.
typedef struct Move {
  size_t knob;
  size_t rank; // Of its choice, among the knob's.
  Instance instance;
} Move;

typedef enum Progress { NOT_STARTED, UNDER_WAY, FINISHED } Progress;

struct Model {
  Analysis *analysis;
  const OpKind *kind; // One of these two is set, unless the definition cannot be run.
  const DefBinding *def;
  const af_format *format;

  VECTOR(Knob) knobs;
  // Where each sort of knob starts. Operands, or a def's parameters, come first.
  size_t result_knobs, region_knobs, successor_knobs, property_knobs;
  size_t note_knob, terminator_knob, setting_knob;
  uint64_t last_stretch;
  Model *terminator; // The implicit one, or NULL.
  Model *parent;     // The one that it needs, or NULL.

  const char *obstacle; // Why it has no instance, or NULL.
  const char *gap;      // Why some of its instances cannot be made, or NULL.
  Instance first;       // The first choice of each knob, which may not be valid.

  // solver.h fills these.
  Progress base_progress, move_progress;
  Instance base; // The simplest valid instance, or NULL.
  Instance full; // A valid one with as many optional parts as can be.
  VECTOR(Move) moves;
  bool has_sound_instances;
  Choices sound_instances; // Of a def, as types or attributes. See def_values.c.
};

Model *model_of(Analysis *analysis, const SummarySubject *subject);
// Returns NULL if no such op is registered.
Model *model_of_op(Analysis *analysis, const char *name);

static inline const Knob *model_knob(const Model *model, size_t index) {
  return &model->knobs.items[index];
}

static inline Instance instance_copy(Arena *arena, const Model *model, const Choice *instance) {
  return (Instance)arena_copy(arena, (const void *)instance, model->knobs.count * sizeof(Choice));
}

static inline void instance_assign(const Model *model, Instance to, const Choice *from) {
  memcpy((void *)to, (const void *)from, model->knobs.count * sizeof(Choice));
}

static inline unsigned instance_count(const Choice *instance, size_t count_knob) {
  return ((const Length *)instance[count_knob])->total;
}

// Returns NULL unless the variable is a property or a parameter.
const af_codec *variable_codec(const Model *model, af_step_kind kind, size_t index);

// Whether the knob has any effect: a list of none has no type.
bool knob_is_live(const Model *model, const Choice *instance, size_t knob);

// Whether the instance, or an op that it needs, has a value that may not be valid.
bool instance_has_stand_in(const Model *model, const Choice *instance);

// In placement.c. Finds where the format writes each knob.
void model_place_knobs(Model *model);
// In settings.c. Returns the settings that could matter to the format.
Choices model_settings(const Model *model);

#endif
