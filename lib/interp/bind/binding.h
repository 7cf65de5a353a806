// A schema bound to one context: its hooks found, its defaults built. Binding happens on first use,
// so a registered dialect costs nothing until the input names it.
#ifndef ASMFORM_INTERP_BIND_BINDING_H
#define ASMFORM_INTERP_BIND_BINDING_H

#include "asmform/hooks.h"
#include "ir/dialect.h"
#include "support/recent.h"
#include "support/shared_table.h"

typedef struct StockBinding {
  const char *name, *stock;
} StockBinding;

// What a context knows of dialects. It is `context->registry`. All workers share it, so its tables
// grow in context_shared_arena(), and a binding does not change once it is complete.
typedef struct Registry {
  VECTOR(const af_dialect_schema *) schemas; // Oldest first, like the next three.
  VECTOR(const struct DeferredDialect *) deferred;
  VECTOR(const af_dialect_hooks *) hooks;
  VECTOR(StockBinding) stock_bindings;
  VECTOR(const af_dialect_hooks *) attribute_verifiers; // Those of `hooks` that check attributes.
  size_t builtin_hook_count; // The first so many hooks are those of MLIR's dialects.
  const af_dialect_hooks *stock;
  SharedTable dialects;                                 // Of DialectBinding, by name.
  VECTOR(const struct DialectBinding *) bound_dialects; // The same, for a worker that is alone.
} Registry;

// Where af_part_group() last was in an array of sizes, so that going through them takes linear
// time.
typedef struct GroupCursor {
  const af_attribute *sizes;
  size_t index, first;
} GroupCursor;

// What the interpreter keeps for one worker. It is `context->interpreter`. Anything that changes
// while IR is parsed, printed or verified belongs here, and not in a binding.
typedef struct Interpreter {
  PointerMap classes;            // af_class to ClassBinding.
  PointerMap enums;              // af_enum_schema to EnumKeywords.
  struct FoundMethod **methods;  // Recent searches: see hooks/calls.c. Made on first use.
  struct SnippetState *snippets; // The evaluator's own, made on first use.
  // By op/likeness.h: the ops that have met their constraints, and the texts of op/printed.h. They
  // are needed one after the other, so they share its memory.
  Recent alike;
  // How often a snippet has read more of an op than its types and attributes. An answer that did so
  // is not reused for similar ops.
  size_t uncacheable_reads;
  size_t block_reads;        // How many of those only listed the ops of a block that was at hand.
  struct StepTracer *tracer; // Usually NULL.
  PointerMap rule_lookups;   // From a rule, or a step of one, to what it names.
  StringMap implied_models;  // From the text of an implied region.
  unsigned implied_depth;    // How many of those are being parsed.
  size_t unwritable_count;   // How often printing has failed because no way through a rule held.
  Arena *rule_arena;         // Made on first use.
  StringMap traits;          // Name to the last answer of find_trait_hooks().
  GroupCursor last_group;
} Interpreter;

typedef struct DefTable {
  StringMap by_class, by_mnemonic; // To DefBinding.
  bool default_syntax;             // The dialect picks a def by its mnemonic.
  bool own_syntax;                 // The dialect declares a parser of its own.
  const char *unknown_error;       // What the hooks say of any other mnemonic, or NULL.
  VECTOR(struct DefBinding *) without_mnemonic; // Those whose rules read it themselves.
} DefTable;

typedef struct DialectBinding {
  Dialect dialect;
  VECTOR(const af_dialect_schema *) schemas; // Newest first, like the hooks.
  VECTOR(const af_dialect_hooks *) hooks;
  af_dialect_hooks own; // The dialect-wide hooks of all of those, merged.
  DefTable types, attributes;
  bool is_builtin; // It has the schemas that come with asmform.
} DialectBinding;

// A default value. `value` is NULL if the default is to be absent, or is not `known`.
typedef struct Default {
  const af_attribute *value;
  bool known;
} Default;

// What is worked out once for a step.
typedef struct StepPlan {
  const af_directive_hook *hook;  // For AF_STEP_CUSTOM.
  const struct RuleBinding *rule; // Of a CUSTOM that has no hook.
  af_token token;                 // For AF_STEP_LITERAL.
  bool space_before;
  // A unit attribute that is implied by the presence of its group or clause, and is not written.
  bool is_silent;
} StepPlan;

typedef struct FormatBinding {
  const af_step *steps;
  StepPlan *plans;     // One for each step.
  const char *missing; // What stops the format from running, such as "a hook for custom<X>".
  const struct RuleBinding *rule; // Set if it stands in for the steps.
  bool calls_rules;               // Some step has a rule.
} FormatBinding;

static inline StepPlan *step_plan(const FormatBinding *format, const af_step *step) {
  return &format->plans[step - format->steps];
}

// An op, or else a type or attribute.
typedef struct MethodOwner {
  const af_op_schema *op;
  const af_def_schema *def;
  bool is_type;
} MethodOwner;

typedef VECTOR(af_method) MethodList;

// The methods of an op, type or attribute, but for its accessors. The first of a name counts.
typedef struct Methods {
  MethodList own;      // From hooks and native traits. These hide an accessor.
  MethodList defaults; // From interfaces. An accessor hides these.
} Methods;

typedef struct DefBinding {
  DefKind kind;
  const DialectBinding *dialect;
  // All below is set. Use def_binding() or registry_find_def(), which see to that.
  atomic_bool is_bound;
  size_t begun_at; // The `lock_count` of the shared state when binding it began.
  af_type_hooks type_hooks;
  af_attribute_hooks attribute_hooks;
  FormatBinding format;
  Default *defaults; // For each parameter.
  Methods methods;
  VECTOR(const af_trait_hooks *) traits;
} DefBinding;

// How an op's format treats one of its properties.
typedef struct PropertyPlan {
  const af_type *value_type; // The type that the format leaves out, or NULL.
  bool in_format;            // A variable names it.
  bool is_implied;           // It holds sizes that the parser works out.
} PropertyPlan;

typedef struct OpBinding {
  const af_op_schema *schema;
  const DialectBinding *dialect;
  af_op_hooks hooks;
  Methods methods;
  FormatBinding format;
  Default *defaults;             // For each property.
  PropertyPlan *properties;      // Likewise.
  const struct OpChecks *checks; // See verify/checks.h.
  NameIndex value_index;         // Its declared operands, and then its results.
  // Its HasParent trait, with op names in place of C++ classes. NULL unless all are known.
  const af_trait *parents;
  const char *implicit_terminator; // The op's name, if it has that trait and the name is known.
  // Whether the format uses `operands`, `type(operands)`, `type(results)` and `regions`.
  struct {
    bool operands, operand_types, result_types, regions;
  } whole;
  bool has_single_operands, has_single_results; // Each declared one is exactly one value.
  bool is_single_block;
  // Its text depends on nothing but its likeness and its operands' names, unless a snippet says so.
  bool has_plain_syntax;
  bool has_prop_dict;
  bool parser_infers; // Its syntax leaves the result types to inference.
  bool names_results; // Its results take the names that they have in ODS.
  bool has_defaults;  // Some slot is filled when it is left empty.
  // Slots of the segment sizes, or -1.
  int operand_segments, result_segments;
} OpBinding;

typedef enum Truth { TRUTH_FALSE, TRUTH_TRUE, TRUTH_UNKNOWN } Truth;

// Reports that it is too late to add to a dialect, if it is.
bool registry_check_unused(af_context *context, const char *dialect);

// Returns NULL if no such dialect is registered. It loads a deferred one.
DialectBinding *registry_find_dialect(af_context *context, String name);

// As DialectMethods.schema_at. It loads each dialect that it passes.
const af_dialect_schema *registry_schema_at(af_context *context, size_t index);

void registry_list_dialects(af_context *context, const char *separator, Buffer *names);

// Returns the newest definition of the op with this full name, or NULL.
const af_op_schema *registry_find_op(const DialectBinding *dialect, const char *name);

// Returns the name of the op that a trait of `user` means by a C++ class, or NULL if none is
// registered. A name that is already an op's is returned as it is.
const char *registry_resolve_op(af_context *context, const af_op_schema *user,
                                const char *cpp_name);

// Returns the TypeDef or AttrDef with that C++ class, or NULL if none is registered.
const DefBinding *registry_find_def(af_context *context, const char *dialect,
                                    const char *class_name, bool is_type);

// Completes the kind of a registered op.
void op_bind(af_context *context, OpKind *kind);

const DefBinding *def_binding(af_context *context, const DefKind *kind);

// Whether `isa<the class>` holds. Exactly one of `type` and `attribute` is given.
Truth class_includes(af_context *context, const af_class *value_class, const af_type *type,
                     const af_attribute *attribute);

#endif
