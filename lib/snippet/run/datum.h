// What the parts of the snippet evaluator share: its values, and the form of its functions.
#ifndef ASMFORM_SNIPPET_RUN_DATUM_H
#define ASMFORM_SNIPPET_RUN_DATUM_H

#include "interp/codec/codec.h"
#include "ir/nodes/affine.h"
#include "snippet/names.h"
#include "snippet/run/run.h"
#include "snippet/snippet.h"

enum {
  SNIPPET_REPEAT_LIMIT = 1 << 22, // Elements that `SmallVector<Type>(n, type)` and its like make.
  SNIPPET_WORK_LIMIT = 1 << 22,   // In one run: calls of lambdas, recursions, and elements made.
  SNIPPET_NESTING_LIMIT = 64,     // Binding a def, or parsing a constant, runs snippets in turn.
};

typedef enum DatumKind {
  DATUM_UNKNOWN,
  DATUM_CRASH, // The C++ would crash, or its behaviour is undefined.
  DATUM_NULL,  // Any null handle, or an empty optional.
  DATUM_INTEGER,
  DATUM_FLOAT,
  DATUM_STRING,
  DATUM_LIST,
  DATUM_TYPE,
  DATUM_ATTRIBUTE,
  DATUM_AFFINE_EXPR,
  DATUM_VALUE,
  DATUM_OP,
  DATUM_REGION,
  DATUM_BLOCK,
  DATUM_CONTEXT, // Also a builder.
  DATUM_CLASS,
} DatumKind;

// What a list's `data` points at. Lists are views, so most cost nothing to make.
typedef enum ListSource {
  LIST_DATA,
  LIST_REPEAT,  // One Datum.
  LIST_INDICES, // Nothing: each element is its index.
  LIST_INTEGERS,
  LIST_BOOLS,
  LIST_TYPES,
  LIST_ATTRIBUTES,
  LIST_ENTRIES, // Named attributes. Each is a list of its name and its value.
  LIST_AFFINE_EXPRS,
  LIST_VALUES,
  LIST_VALUE_TYPES,
  LIST_REGIONS,
  LIST_ELEMENTS, // A dense array or dense elements.
} ListSource;

typedef struct List {
  const void *data;
  size_t first, count;
} List;

typedef struct Instruction Instruction;

struct Datum {
  uint8_t kind;     // A DatumKind.
  uint8_t source;   // The ListSource of a list.
  bool is_optional; // It is inside a std::optional, so it is true whatever it is.
  bool is_unsigned; // A negative `integer` stands for one of 2^63 or more.
  uint32_t width;   // Of an APInt, whose `integer` is sign-extended. Otherwise 0.
  union {
    int64_t integer;
    double real;
    String text;
    List list;
    const void *handle; // Any of the pointers that follow.
    const Node *node;
    const af_type *type;
    const af_attribute *attribute;
    const af_affine_expr *expr;
    const af_value *value;
    const af_op *op;
    const af_region *region;
    const af_block *block;
    const Instruction *class_of;
  };
};

// The evaluation of a snippet.
struct Run {
  af_context *context;
  Arena *arena;
  const Subject *subject;
  Datum *slots;
  size_t slot_count;
  size_t work;
  unsigned depth; // Of the instructions being evaluated, through all recursions.
};

// Counts work that is about to be done. Past the limit, returns false: the result is unknown.
static inline bool run_spend(Run *run, size_t work) {
  run->work += work <= SNIPPET_WORK_LIMIT ? work : SNIPPET_WORK_LIMIT + 1;
  return run->work <= SNIPPET_WORK_LIMIT;
}

// Call it on looking past an op's types and attributes, so that the answer is not used for another.
static inline void run_mark_uncacheable(const Run *run) {
  run->context->interpreter->uncacheable_reads++;
}

// No argument is unknown or a crash, and their number is one that the function's row allows.
typedef struct Call {
  Run *run;
  const char *name;
  const Datum *arguments;
  size_t count;
} Call;

typedef Datum SnippetFunction(Call call);
// Evaluates its own arguments.
typedef Datum SnippetForm(Run *run, const Instruction *call);

typedef struct BuiltinClassRow BuiltinClassRow;

enum { NO_SLOT = INT16_MAX };

// A node of a snippet, with its name looked up.
struct Instruction {
  af_snippet node; // Its `nested` counts instructions.
  SnippetForm *evaluate;
  uint32_t argument_count;
  // The lowest slot that it reads and does not bind. It is NO_SLOT if there is none, and -1 if it
  // looks at the subject, or is part of a recursion.
  int16_t lowest_free_slot;
  bool is_getter; // It calls a method whose name starts with `get`.
  bool is_long;   // Running it costs more than remembering its answer.
  union {
    SnippetFunction *function;      // Of a call.
    const BuiltinClassRow *builtin; // Of a class.
    const Instruction *target;      // Of a recursion, or of a postponed operand that is reached.
    double real;
  };
  af_function *hook;
  union {
    const DefBinding *def;       // Of a class.
    const af_snippet *postponed; // The operand that it stands for: see programs.c.
    // Of a call whose value is always the same: how to work that out, and later the value.
    SnippetForm *evaluate_once;
    const Datum *constant;
  };
};

typedef struct Program {
  size_t slot_count;
  uint32_t sure_kinds[2]; // As snippet_sure_kinds(), for each NodeFamily that a subject may have.
  Instruction instructions[];
} Program;

// What a predicate, a lambda in one, or to_string() made of a type or attribute.
typedef struct Answer {
  const void *question; // Such as an af_snippet or an Instruction.
  const Node *node;
  union {
    int64_t value;
    const char *text;
  };
} Answer;

enum { ANSWER_COUNT = 2048 };

// What the evaluator keeps for one worker.
typedef struct SnippetState {
  PointerMap programs; // From an af_snippet.
  StringMap programs_by_bytes;
  PointerMap names; // From the text of a call or a class, to the last Instruction to look it up.
  Arena *arena;     // For runs.
  Arena *constants; // For the values of calls that never change.
  unsigned nesting;
  size_t work;                   // Of the run that has called a hook, while that hook runs.
  unsigned depth;                // Likewise.
  VECTOR(const af_type *) types; // The last SnippetTypes.
  StringMap parsed[2];           // The text of an attribute, or of a type, to its node.
  Answer answers[ANSWER_COUNT];  // A new one replaces the one in its place.
} SnippetState;

static inline Answer *answer_place(SnippetState *state, const void *question, const Node *node) {
  return &state->answers[hash_word((uintptr_t)question << 20, (uintptr_t)node) % ANSWER_COUNT];
}

#define DECLARE(name, least, most, implementation) SnippetFunction snippet_call_##implementation;
SNIPPET_FUNCTIONS(DECLARE)
#undef DECLARE
#define DECLARE(name, least, most, implementation) SnippetForm snippet_form_##implementation;
SNIPPET_FORMS(DECLARE)
#undef DECLARE

static inline const Instruction *next_sibling(const Instruction *instruction) {
  return instruction + snippet_length(&instruction->node);
}

static inline Datum datum_unknown(void) { return (Datum){.kind = DATUM_UNKNOWN}; }
static inline Datum datum_crash(void) { return (Datum){.kind = DATUM_CRASH}; }
static inline Datum datum_null(void) { return (Datum){.kind = DATUM_NULL}; }
static inline Datum datum_integer(int64_t n) { return (Datum){DATUM_INTEGER, .integer = n}; }
static inline Datum datum_float(double real) { return (Datum){DATUM_FLOAT, .real = real}; }
static inline Datum datum_string(String text) { return (Datum){DATUM_STRING, .text = text}; }

static inline Datum datum_handle(DatumKind kind, const void *handle) {
  return (Datum){handle ? (uint8_t)kind : DATUM_NULL, .handle = handle};
}

static inline Datum datum_type(const af_type *type) { return datum_handle(DATUM_TYPE, type); }

static inline Datum datum_attribute(const af_attribute *attribute) {
  return datum_handle(DATUM_ATTRIBUTE, attribute);
}

// For a new type or attribute that holds others, and so may be past a limit.
static inline Datum datum_built(const void *built) {
  const Node *node = built;
  if (!node || node_limit_fault(node, 0))
    return datum_unknown();
  if (node->family == NODE_AFFINE_EXPR)
    return datum_handle(DATUM_AFFINE_EXPR, node);
  return datum_handle(node->family == NODE_TYPE ? DATUM_TYPE : DATUM_ATTRIBUTE, node);
}

static inline Datum datum_list(ListSource source, const void *data, size_t count) {
  return (Datum){DATUM_LIST, (uint8_t)source, .list = {data, 0, count}};
}

static inline Datum datum_truth(Truth truth) {
  return truth == TRUTH_UNKNOWN ? datum_unknown() : datum_integer(truth == TRUTH_TRUE);
}

static inline bool datum_is_known(Datum datum) { return datum.kind > DATUM_CRASH; }

// The result of a function that is given something that it does not take.
static inline Datum datum_misfit(Datum given) {
  return given.kind == DATUM_NULL || given.kind == DATUM_CRASH ? datum_crash() : datum_unknown();
}

// These return NULL for a datum of another kind.

static inline const af_type *datum_as_type(Datum datum) {
  return datum.kind == DATUM_TYPE ? datum.type : NULL;
}

static inline const af_attribute *datum_as_attribute(Datum datum) {
  return datum.kind == DATUM_ATTRIBUTE ? datum.attribute : NULL;
}

// What a datum is as a bool.
typedef enum Condition {
  CONDITION_FALSE,
  CONDITION_TRUE,
  CONDITION_UNKNOWN,
  CONDITION_CRASH
} Condition;

static inline Condition condition_of(const Datum *datum) {
  if (datum->kind == DATUM_INTEGER)
    return datum->integer || datum->is_optional ? CONDITION_TRUE : CONDITION_FALSE;
  if (datum->kind <= DATUM_CRASH)
    return datum->kind == DATUM_CRASH ? CONDITION_CRASH : CONDITION_UNKNOWN;
  if (datum->is_optional)
    return CONDITION_TRUE;
  if (datum->kind == DATUM_STRING || datum->kind == DATUM_LIST)
    return CONDITION_UNKNOWN;
  bool is_false = datum->kind == DATUM_FLOAT ? datum->real == 0 : datum->kind == DATUM_NULL;
  return is_false ? CONDITION_FALSE : CONDITION_TRUE;
}

static inline Datum datum_of_condition(Condition condition) {
  if (condition <= CONDITION_TRUE)
    return datum_integer(condition == CONDITION_TRUE);
  return condition == CONDITION_CRASH ? datum_crash() : datum_unknown();
}

// Converts to bool. The result is 0, 1, unknown or a crash.
static inline Datum datum_condition(Datum datum) {
  return datum_of_condition(condition_of(&datum));
}

// Reads a string or a string attribute. Returns false for anything else.
static inline bool datum_text(Datum datum, String *text) {
  bool is_attribute = af_attribute_kind_of(datum_as_attribute(datum)) == AF_ATTRIBUTE_STRING;
  if (is_attribute || datum.kind == DATUM_STRING)
    *text = is_attribute ? af_attribute_string(datum.attribute) : datum.text;
  return is_attribute || datum.kind == DATUM_STRING;
}

// run.c

SnippetState *snippet_state_create(af_context *context);

static inline SnippetState *snippet_state(af_context *context) {
  SnippetState *state = context->interpreter->snippets;
  return state ? state : snippet_state_create(context);
}

// Starts a run for a caller that wants results of any kind. Their lists and strings are in `arena`.
static inline Run run_begin(af_context *context, Arena *arena) {
  return (Run){.context = context, .arena = arena};
}

// Evaluates a snippet; the functions below convert the result. An input may call it in turn.
Datum run_snippet(Run *run, const af_snippet *snippet, const Subject *subject);
// The same for a caller that has kept what program_of() returned.
Datum run_program(Run *run, const Program *program, const Subject *subject);

// A hook may run snippets in turn. These make their work count towards this run's limits. If the
// first returns false, a limit is reached.
bool run_enter_hook(Run *run);
void run_leave_hook(Run *run);

static inline Datum evaluate(Run *run, const Instruction *instruction) {
  run->depth++;
  Datum value = instruction->evaluate(run, instruction);
  run->depth--;
  return value;
}

// As evaluate(), for what is wanted as a bool.
static inline Condition evaluate_condition(Run *run, const Instruction *instruction) {
  run->depth++;
  Datum value = instruction->evaluate(run, instruction);
  run->depth--;
  return condition_of(&value);
}

// programs.c

// Returns NULL past the nesting limit.
const Program *program_of(af_context *context, const af_snippet *snippet);

// instructions.c

// Evaluates `count` siblings. Returns the worst kind among them: a crash, unknown, or DATUM_NULL.
DatumKind evaluate_all(Run *run, const Instruction *first, Datum *values, size_t count);
// Returns its value if that is known never to change, or else NULL.
const Datum *instruction_constant(const Instruction *instruction);
// Looks up the name of a node, and chooses how to evaluate it. The `nested` instructions that
// follow are those that it holds, and are ready.
void instruction_init(af_context *context, Instruction *instruction, const af_snippet *node,
                      size_t nested);
// Whether the node itself looks at the subject's type, attribute, op or options.
bool snippet_node_reads_subject(const af_snippet *node);
// As `lowest_free_slot`, but for the node alone.
int16_t slot_read_by(const af_snippet *node);

// forms.c

SnippetForm evaluate_recursion;
SnippetForm evaluate_negation;
// As `apply`, with one argument.
SnippetForm apply_to_one;
// As `apply`, for a lambda that looks at nothing but its one argument.
SnippetForm apply_closed_lambda;

// hooks.c

// Lists and strings are copied: to `arena`, or to the run's. What has no counterpart is unknown.
af_datum datum_export(Run *run, Arena *arena, Datum datum);
Datum datum_import(Run *run, af_datum given);
// Leaves a call to the object's own methods, and then to `function`, which may be NULL.
Datum call_hook(Call call, af_function *function);

// operators.c

// `==`, where the second argument is an integer literal.
SnippetForm evaluate_equals_literal;
Truth datum_equal(Run *run, Datum a, Datum b);

// ranges.c

Datum list_at(Datum list, size_t index);
// Views whatever C++ can iterate over as a list. Anything else is a misfit.
Datum datum_as_list(Run *run, Datum datum);
// The same, but a lone number, string, type, expression or value is a list of one.
Datum datum_to_list(Run *run, Datum datum);
// These copy a list into an array, or return NULL if it is no list of such elements.
int64_t *list_integers(Run *run, Datum list);
const double *list_floats(Run *run, Datum list);
const void *list_handles(Run *run, Datum list, DatumKind kind);

// strings.c

// Joins strings and string attributes. Anything else among them is a misfit.
Datum strings_join(Run *run, Datum list, String separator);

// affine.c

// `a + b` and the like, where either is an affine expression.
Datum affine_arithmetic(Run *run, char operation, Datum a, Datum b);

// classes.c

// `isa` and `cast`, where the second argument is plainly a class.
SnippetForm evaluate_class_test, evaluate_cast;
// Sets the `sure_kinds` of a program, if this first instruction of it tests the class of `$_self`.
void class_test_sure_kinds(const Instruction *test, uint32_t kinds[2]);
// Looks up the name of a node that is a class.
void class_resolve(af_context *context, Instruction *instruction);
// The name of the dialect of a type or attribute.
String datum_dialect(Datum datum);
// Whether it is a registered dialect's type or attribute that is kept as text.
bool datum_is_kept_text(Datum datum);
// Returns NULL unless it is the type or attribute of a def.
const DefKind *datum_def(Datum datum);

// codec.c

Datum datum_decode(Run *run, const af_codec *codec, CodecUse use, const af_attribute *held);
// `codec` may be NULL. Returns false if the datum does not fit it.
bool datum_encode(Run *run, const af_codec *codec, Datum datum, const af_attribute **held);
// Finds a parameter by its name, or by its getter's without the `get`.
bool datum_parameter(Run *run, Datum owner, const char *name, Datum *parameter);

// ops.c

// Evaluates an operand, result, property or region of an op, which may be NULL.
Datum op_member_datum(Run *run, const af_op *op, const af_snippet *node);

#endif
