// The layout of modules, ops, regions, blocks and values, and how they are made.
//
// There are no use lists, and ops are only ever appended. What an analysis needs to know of each
// value or block, it keeps in an array of its own, indexed by the value's id or block's position.
#ifndef ASMFORM_IR_OPS_OPERATION_H
#define ASMFORM_IR_OPS_OPERATION_H

#include "asmform/operations.h"
#include "asmform/parser.h"
#include "ir/nodes/location.h"
#include "ir/workers.h"

// A location that costs nothing until it is asked for. Zero is the unknown location.
typedef struct LazyLocation {
  uintptr_t bits;
} LazyLocation;

// The low two bits of a LazyLocation are a tag, which says what the other bits hold.
enum {
  LAZY_ATTRIBUTE, // The location itself.
  LAZY_OFFSET,    // An offset in the module's source.
  LAZY_CELL,      // Where the location will be, once its alias is defined.
  LAZY_TAG_MASK = 3
};

typedef enum ValueKind {
  VALUE_RESULT,
  VALUE_ARGUMENT,
  VALUE_FORWARD // Used before its definition. Only the parser sees these.
} ValueKind;

struct af_value {
  const af_type *type;
  uint32_t id;
  unsigned index : 30;
  unsigned kind : 2;
};

typedef struct BlockArgument {
  af_value value;
  af_block *block;
  LazyLocation location;
} BlockArgument;

typedef struct ForwardValue {
  af_value value;
  const af_value *definition;     // NULL until it is known.
  VECTOR(const af_value **) uses; // The operands that wait for it.
} ForwardValue;

// One allocation holds the op and then, in order: its results, pointers to them, its operands, its
// property slots, its regions and its successors.
struct af_op {
  const OpKind *kind;
  af_block *block;
  af_op *next;
  const af_attribute *attributes; // The discardable ones: a dictionary, or NULL if there are none.
  LazyLocation location;
  uint32_t position; // Within its block.
  uint32_t result_count, operand_count, region_count, successor_count;
  unsigned slot_count : 31;     // For an unregistered op, 1 if it has a properties attribute.
  unsigned holds_aliasable : 1; // It or something inside it has a NODE_ALIASABLE type or attribute.
};

struct af_block {
  af_module *module;
  af_region *region; // NULL for the block that holds the root.
  af_block *next;
  af_op *first_op, *last_op;
  const af_value **arguments;
  struct Batches *batches; // NULL in all but a long block. See batches.h.
  uint32_t argument_count, argument_capacity;
  uint32_t position;    // Within its region.
  bool is_successor;    // Of any op.
  bool branches_early;  // An op with successors is not its last.
  bool holds_aliasable; // As for an op.
};

struct af_region {
  af_module *module;
  af_op *op;
  af_block *first_block, *last_block;
  uint32_t block_count;
  // How many bytes its contents take up right after it, for prefetching. 0 if they are too many.
  uint32_t extent;
};

// An attribute that an op is yet to be given. See additions.h.
typedef struct Addition {
  const af_op *op;
  af_named_attribute entry;
} Addition;

// A module, or a worker's view of one. See module_view.h.
struct af_module {
  af_module *whole; // The module itself, which is what blocks and regions point to.
  af_context *context;
  Arena *arena;
  // Holds the ops that are isolated from above. Most walks skip their insides, and so touch little
  // memory.
  Arena *isolated_ops;
  Source *source;           // NULL unless the module was parsed.
  af_block *top;            // Holds the root.
  uint32_t next_id, end_id; // The ids that it has in stock for new values.
  bool is_verified, holds_additions;
  VECTOR(Addition) additions;
  PointerMap symbol_tables; // From an op to its SymbolIndex. Filled on demand.

  // Of the whole alone.
  _Atomic uint32_t value_count;      // Every id is less, but some are not used.
  struct ResourceSection *externals; // The file's `external_resources`.
  af_module *views;
  size_t view_count;
  bool has_stale_views; // It has changed since they indexed its symbols.
};

struct af_op_state {
  af_module *module; // In an attempt, the worker's view.
  Arena *arena;      // Holds `slots` and the vectors.
  const OpKind *kind;
  LazyLocation location;
  const af_attribute **slots;     // One for each of the kind's; NULL entries are unset.
  const af_attribute *properties; // What generic form's `<...>` gave, or NULL.
  VECTOR(const af_value *) operands;
  VECTOR(const af_type *) result_types;
  af_named_list attributes; // Inherent ones move to their slots when the op is made.
  VECTOR(af_region *) regions;
  VECTOR(af_block *) successors;
  bool shares_location; // What its syntax implies takes the `loc(...)` that follows the op.
};

// An op with no successors and at most one region, as far as it does not depend on where it stands.
typedef struct OpModel {
  const OpKind *kind;
  const af_attribute *attributes;
  const af_region *region; // What its region is a copy of, or NULL if it has none.
  uint32_t result_count, operand_count, slot_count;
  bool holds_aliasable;
  bool shares_location; // As in af_op_state.
  const void *parts[];  // The types of its results and operands, and then its slots.
} OpModel;

static inline const af_type *op_model_operand_type(const OpModel *model, size_t index) {
  return model->parts[model->result_count + index];
}

static inline af_value *op_result_storage(const af_op *op) { return (af_value *)(op + 1); }

static inline const af_value **op_results(const af_op *op) {
  return (const af_value **)(op_result_storage(op) + op->result_count);
}

static inline const af_value **op_operands(const af_op *op) {
  return op_results(op) + op->result_count;
}

static inline const af_attribute **op_slots(const af_op *op) {
  return (const af_attribute **)(op_operands(op) + op->operand_count);
}

static inline af_region **op_regions(const af_op *op) {
  return (af_region **)(op_slots(op) + op->slot_count);
}

static inline af_block **op_successors(const af_op *op) {
  return (af_block **)(op_regions(op) + op->region_count);
}

static inline af_module *op_module(const af_op *op) { return op->block->module; }

static inline af_op *block_parent_op(const af_block *block) {
  return block->region ? block->region->op : NULL;
}

static inline af_op *op_parent(const af_op *op) { return block_parent_op(op->block); }

static inline bool op_has_trait(const af_op *op, OpTrait trait) { return op->kind->traits & trait; }

// An unregistered op might have any trait.
static inline bool op_might_have_trait(const af_op *op, OpTrait trait) {
  return !op->kind->schema || op_has_trait(op, trait);
}

// The value must be a result.
static inline af_op *result_op(const af_value *value) {
  return (af_op *)(value - value->index) - 1;
}

// Returns whether the value has a definition yet. An attempt cannot know, since there may be one in
// an earlier batch, and so is abandoned.
static inline bool value_probe_definition(const af_value *value) {
  if (value->kind == VALUE_FORWARD)
    require_first_worker();
  return value->kind != VALUE_FORWARD;
}

// The value must be a result or an argument.
static inline af_block *value_block(const af_value *value) {
  return value->kind == VALUE_RESULT ? result_op(value)->block
                                     : ((const BlockArgument *)value)->block;
}

// A large module is long out of the processor's cache when a walk comes to it, and following its
// pointers would wait for each line in turn.
static inline void region_prefetch(const af_region *region) {
  for (uint32_t offset = CACHE_LINE_SIZE; offset < region->extent; offset += CACHE_LINE_SIZE)
    __builtin_prefetch((const char *)region + offset);
}

// Regions that a walk has yet to visit. MLIR's walks take the last first, and so do ours.
typedef VECTOR(const af_region *) RegionStack;

static inline void region_stack_push(Arena *arena, RegionStack *stack, const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    VECTOR_PUSH(arena, stack, op_regions(op)[i]);
}

static inline const af_region *region_stack_pop(RegionStack *stack) {
  return stack->count ? stack->items[--stack->count] : NULL;
}

static inline LazyLocation lazy_location(const af_attribute *location) {
  return (LazyLocation){(uintptr_t)location};
}

static inline LazyLocation lazy_location_at(const af_module *module, const char *at) {
  return (LazyLocation){(uintptr_t)(at - module->source->begin) << 2 | LAZY_OFFSET};
}

static inline LazyLocation lazy_location_in(const af_attribute **cell) {
  return (LazyLocation){(uintptr_t)cell | LAZY_CELL};
}

// Returns NULL unless the location is a cell.
static inline const af_attribute **lazy_location_cell(LazyLocation location) {
  bool is_cell = (location.bits & LAZY_TAG_MASK) == LAZY_CELL;
  return is_cell ? (const af_attribute **)(location.bits - LAZY_CELL) : NULL;
}

const af_attribute *lazy_location_resolve(const af_module *module, LazyLocation location);
LazyLocation value_lazy_location(const af_value *value);

// Returns the index of the slot with this name, or the kind's slot count.
static inline size_t op_kind_slot_named(const OpKind *kind, String name) {
  return name_index_find(&kind->slot_index, name);
}

// Only op_attribute() needs it.
const af_attribute *op_attribute_outside_slots(const af_op *op, String name);

static inline const af_attribute *op_attribute(const af_op *op, String name) {
  size_t slot = op_kind_slot_named(op->kind, name);
  return slot < op->kind->slot_count ? op_slots(op)[slot] : op_attribute_outside_slots(op, name);
}

// All that follows allocates, so it runs under heap_protect().

// Returns the one kind with this name, whether or not the op is registered.
const OpKind *op_kind_named(af_context *context, String name);
// Returns the part of an op's name before the first dot.
String op_name_dialect(String name);

static inline bool op_name_has_dialect(String name) {
  return op_name_dialect(name).size + 1 < name.size;
}

// Returns the op's inherent and discardable attributes, sorted by name.
af_named_list op_all_attributes(Arena *arena, const af_op *op);
// Returns the filled slots of a registered op, sorted by name.
af_named_list op_property_entries(Arena *arena, const af_op *op);

af_module *module_create(af_context *context);
// Returns a region that belongs to no op yet; push it onto a state's `regions`.
af_region *region_create(af_module *module);
// Returns a block that is in no region yet.
af_block *block_create(af_module *module);
void region_append(af_region *region, af_block *block);
void block_append(af_block *block, af_op *op);
// Moves all the ops of `from`, a block that is in no region, to the end of `block`.
void block_take_ops(af_block *block, af_block *from);
// Replaces the dictionary of an op that is already in a block.
void op_set_attributes(af_op *op, const af_attribute *dictionary);
const af_value *block_add_argument(af_block *block, const af_type *type, LazyLocation location);

ForwardValue *forward_value_create(af_module *module, const af_type *type);
// Makes every use so far, and any to come, a use of `definition`.
void forward_value_define(ForwardValue *forward, const af_value *definition);

void op_state_init(af_op_state *state, af_module *module, Arena *arena, const OpKind *kind,
                   LazyLocation location);
// Makes the op and appends it to `block`. The attributes must be sorted and distinct. Returns NULL,
// with the reason in `complaint`, if the state's `properties` do not fit the op.
af_op *op_create(af_op_state *state, af_block *block, Complaint *complaint);

size_t op_model_size(const af_op *op);
void op_model_fill(OpModel *model, const af_op *op, const af_region *region, bool shares_location);
// Makes an op like the model and appends it to `block`. The operands must have the model's types.
// `region` is a copy of the model's, or NULL if that is.
af_op *op_create_like(af_module *module, const OpModel *model, const af_value *const *operands,
                      af_region *region, LazyLocation location, af_block *block);

#endif
