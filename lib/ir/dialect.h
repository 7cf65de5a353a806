// How the IR and its syntax see dialects: through these function pointers, which lib/interp fills.
#ifndef ASMFORM_IR_DIALECT_H
#define ASMFORM_IR_DIALECT_H

#include "schema/traits.h"
#include "support/name_index.h"
#include "support/source.h"
#include "support/table.h"

struct af_attribute;
struct af_context;
struct af_op;
struct af_op_state;
struct af_parser;
struct af_printer;
struct af_type;
struct af_value;

typedef struct Dialect Dialect;
typedef struct OpKind OpKind;

// A registered dialect.
struct Dialect {
  String name;
  bool has_resources; // It takes blobs from `dialect_resources`.
  // False if the loaded files define only its types and attributes. Its ops are then accepted as
  // unregistered ones.
  bool has_ops;
  bool allows_unknown_ops;
};

// A registered AttrDef or TypeDef. A dialect type or attribute is one of these and its parameters.
typedef struct DefKind {
  const Dialect *dialect;
  const af_def_schema *schema;
  bool is_type;
  // Index of the first parameter that may be set after creation, as a recursive type's body is.
  // Those before it identify the value. It is the parameter count for most defs.
  size_t first_mutable;
  // It asks for no alias, and its text holds only its parameters, so it is NODE_ALIASABLE only if
  // one of them is.
  bool is_plain;
} DefKind;

// `def` may be NULL.
static inline bool def_has_trait(const DefKind *def, const char *name) {
  return def && schema_find_trait(def->schema->traits, def->schema->trait_count, name);
}

typedef enum OpTrait {
  OP_TERMINATOR = 1 << 0,
  OP_NO_TERMINATOR = 1 << 1,
  OP_ISOLATED_FROM_ABOVE = 1 << 2,
  OP_GRAPH_REGIONS = 1 << 3, // Its regions need no dominance.
  OP_SYMBOL_TABLE = 1 << 4,
  OP_SYMBOL = 1 << 5,
  OP_CUSTOM_PRINTER = 1 << 6,        // Without it, the op prints in generic form.
  OP_NAMES_VALUES = 1 << 7,          // Without it, name_values() need not be called.
  OP_VERIFIES_REGIONS = 1 << 8,      // Without it, verify_regions() need not be called.
  OP_USES_SYMBOLS = 1 << 9,          // The same for verify_symbol_uses().
  OP_UNCHECKED = 1 << 10,            // It has a C++ verifier that no hook stands in for.
  OP_NO_PROPERTIES = 1 << 11,        // Generic form writes its slots among the other attributes.
  OP_CHOOSES_REGION_KINDS = 1 << 12, // region_kind() says which of its regions are graphs.
  OP_PLANS_PRINTING = 1 << 13,       // It has a custom form only if plan_op() finds one.
  OP_PRODUCES_TOKENS = 1 << 14,
  OP_CONSUMES_TOKENS = 1 << 15,
} OpTrait;

typedef enum RegionKind { REGION_CONTROL_FLOW, REGION_GRAPH, REGION_KIND_UNKNOWN } RegionKind;

// What all ops of one name share. There is one for each name in a context, registered or not.
struct OpKind {
  String name; // In full. It ends in a NUL.
  const struct af_attribute *name_attribute;
  const Dialect *dialect;     // NULL if the dialect is not registered.
  const af_op_schema *schema; // NULL if the op is not registered; then all below is zero.
  uint32_t traits;
  String default_dialect;
  size_t slot_count;                            // The schema's property_count.
  const struct af_attribute *const *slot_names; // String attributes.
  NameIndex slot_index;                         // Their texts. lib/ir fills it in.
  const uint32_t *slot_order; // The slots' indices, sorted by name. lib/ir fills it in.
  struct OpBinding *binding;  // Private to lib/interp.
};

// What hooks keep while one file is named. See af_namer_note().
typedef struct NamerNotes {
  Arena *arena;
  PointerMap by_kind; // From the OpKind whose hook keeps them, to a PointerMap by key.
} NamerNotes;

// Receives the suggested name of a result (which starts a result group) or of a block argument.
typedef struct af_namer {
  void (*name)(struct af_namer *namer, const struct af_value *value, String name);
  Buffer formatted; // Where a name is put together.
  NamerNotes *notes;
  const OpKind *kind; // Whose hook is running.
} af_namer;

// The reason for a failure, which the caller words into an error. Each caller in MLIR adds its own
// prefix, so the callee cannot report it.
typedef Buffer Complaint;

typedef struct DialectMethods {
  // Gives a worker empty caches.
  void (*start_worker)(struct af_context *worker);
  // Whether every registered hook may run on several threads at once.
  bool (*allows_threads)(const struct af_context *context);

  // Returns NULL if no such dialect is registered.
  const Dialect *(*find_dialect)(struct af_context *context, String name);
  // Returns NULL if the dialect has no TypeDef, or AttrDef, with that mnemonic.
  const DefKind *(*find_def)(const Dialect *dialect, bool is_type, String mnemonic);
  // Appends the names of the registered dialects, in order.
  void (*list_dialects)(struct af_context *context, const char *separator, Buffer *names);
  // Returns the registered schemas in turn, newest first, and then NULL.
  const af_dialect_schema *(*schema_at)(struct af_context *context, size_t index);
  // Completes a new kind whose name and dialect are set, if the op is registered.
  void (*bind_op)(struct af_context *context, OpKind *kind);
  // Adds notes to an error about a dialect or op that is not registered.
  void (*explain_unknown)(struct af_context *context, String name);

  // Reads all that follows the op's name. It reports an op that has no custom form.
  bool (*parse_op)(struct af_parser *parser, const OpKind *kind, struct af_op_state *state);
  // Returns how to write the op, in the printer's scratch memory, or NULL if only generic form can.
  const void *(*plan_op)(struct af_printer *printer, const struct af_op *op);
  // Writes all that follows the op's name. `plan` is NULL unless the op has OP_PLANS_PRINTING.
  void (*print_op)(struct af_printer *printer, const struct af_op *op, const void *plan);
  // Names the op's results and the arguments of its regions' blocks.
  void (*name_values)(struct af_context *context, const struct af_op *op, af_namer *namer);

  // Fills `slots` from the attribute in generic form's `<...>`.
  bool (*set_properties)(struct af_context *context, const OpKind *kind,
                         const struct af_attribute *properties, const struct af_attribute **slots,
                         Complaint *complaint);
  // Checks the inherent attributes that generic form gave in `{...}`, a dictionary.
  bool (*check_inherent)(struct af_context *context, const OpKind *kind,
                         const struct af_attribute *attributes, Complaint *complaint);
  // Moves one entry of an attribute dictionary to its slot. Returns false if it is discardable.
  bool (*set_inherent)(struct af_context *context, const OpKind *kind,
                       const struct af_attribute *name, const struct af_attribute *value,
                       const struct af_attribute **slots);
  // Fills empty slots that have defaults. An attribute of the wrong class may empty one again.
  void (*complete_properties)(struct af_context *context, const OpKind *kind,
                              const struct af_attribute **slots);

  // These report their own errors: before the op's regions are verified, after, and when the
  // enclosing symbol table is.
  bool (*verify_op)(struct af_context *context, const struct af_op *op);
  bool (*verify_regions)(struct af_context *context, const struct af_op *op);
  bool (*verify_symbol_uses)(struct af_context *context, const struct af_op *op);
  // Has each dialect check the op's discardable attributes that carry its name.
  bool (*verify_dialect_attributes)(struct af_context *context, const struct af_op *op);
  RegionKind (*region_kind)(const struct af_op *op, size_t index);

  // The parser stands at the start of `body`, the text after `!dialect.` or inside `!dialect<>`.
  // The result may be opaque, and then the parser has not moved. `type` is what follows an
  // attribute's `:`, or the type that the caller expects, or NULL.
  const struct af_type *(*parse_type)(struct af_parser *parser, const Dialect *dialect,
                                      String body);
  const struct af_attribute *(*parse_attribute)(struct af_parser *parser, const Dialect *dialect,
                                                String body, const struct af_type *type);
  // These write the body, mnemonic included. They are not called for opaque ones.
  void (*print_type)(struct af_printer *printer, const struct af_type *type);
  void (*print_attribute)(struct af_printer *printer, const struct af_attribute *attribute);
  // Returns why a ranked tensor's encoding does not suit it, or an empty string.
  String (*encoding_fault)(struct af_context *context, const struct af_type *tensor);
  // These return the alias that a dialect's own type or attribute asks for, or an empty string.
  String (*type_alias)(struct af_context *context, const struct af_type *type);
  String (*attribute_alias)(struct af_context *context, const struct af_attribute *attribute);

  // af_type_text() and af_attribute_text(), for the messages of lib/ir, which has no printer.
  const char *(*type_text)(struct af_context *context, const struct af_type *type);
  const char *(*attribute_text)(struct af_context *context, const struct af_attribute *attribute);
} DialectMethods;

#endif
