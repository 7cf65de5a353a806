// Indexing symbol tables, looking symbols up, and verifying both.
#include "ir/ops/symbols.h"

#include "ir/ops/batches.h"

typedef struct SymbolIndex {
  PointerMap ops;            // By name, as a string attribute. The first of each name is kept.
  const af_op *redefinition; // The first op whose name was taken.
} SymbolIndex;

static const af_attribute *symbol_name(const af_op *op) {
  const af_attribute *name = op_attribute(op, AF_STRING("sym_name"));
  return af_attribute_kind_of(name) == AF_ATTRIBUTE_STRING ? name : NULL;
}

static const af_op *first_op_in(const af_op *table) {
  return af_block_first_op(af_region_entry(af_op_region(table, 0)));
}

static const SymbolIndex *index_of(const af_op *table) {
  af_module *module = module_header(op_module(table));
  SymbolIndex *index = pointer_map_get(&module->symbol_tables, table);
  if (index)
    return index;
  index = NEW(module->arena, SymbolIndex);
  for (const af_op *op = first_op_in(table); op; op = op->next) {
    const af_attribute *name = symbol_name(op);
    if (name && !pointer_map_get(&index->ops, name))
      pointer_map_set(module->arena, &index->ops, name, op);
    else if (name && !index->redefinition)
      index->redefinition = op;
  }
  pointer_map_set(module->arena, &module->symbol_tables, table, index);
  return index;
}

// Going through a few ops is quicker than an index.
static bool is_indexed(const af_op *table) {
  enum { MOST_UNINDEXED_OPS = 8 };
  const af_op *first = first_op_in(table);
  return first && first->block->last_op->position >= MOST_UNINDEXED_OPS;
}

// Returns the first op that has this name, or NULL.
static af_op *find_symbol(const af_op *table, const af_attribute *name) {
  if (is_indexed(table))
    return pointer_map_get(&index_of(table)->ops, name);
  const af_op *op = first_op_in(table);
  while (op && symbol_name(op) != name)
    op = op->next;
  return (af_op *)op;
}

// Returns the first op whose name was taken, or NULL.
static const af_op *find_redefinition(const af_op *table) {
  if (is_indexed(table))
    return index_of(table)->redefinition;
  const af_op *op = af_op_next(first_op_in(table));
  while (op && !(symbol_name(op) && find_symbol(table, symbol_name(op)) != op))
    op = op->next;
  return op;
}

static af_op *look_up(const af_op *table, const af_attribute *symbol) {
  size_t count = 1;
  const af_attribute *const *names = &symbol;
  if (attribute_kind(symbol) == AF_ATTRIBUTE_SYMBOL_REF)
    names = af_attribute_elements(symbol, &count);
  af_op *found = NULL;
  for (size_t i = 0; i < count; i++, table = found) {
    if (!table || !op_has_trait(table, OP_SYMBOL_TABLE))
      return NULL;
    found = find_symbol(table, names[i]);
  }
  return found;
}

af_op *af_lookup_symbol_in(const af_op *table, const af_attribute *symbol) {
  if (!table || !symbol)
    return NULL;
  CONTEXT_PROTECT(af_op_context(table), af_op *, look_up(table, symbol));
  return look_up(table, symbol);
}

af_op *af_lookup_symbol(const af_op *from, const af_attribute *symbol) {
  for (; from && !op_has_trait(from, OP_SYMBOL_TABLE); from = op_parent(from))
    if (!from->kind->schema && from->region_count == 1)
      return NULL; // It might be a symbol table, so what the name means is unknown.
  return af_lookup_symbol_in(from, symbol);
}

// A walk over the ops that look symbols up in one table.
typedef struct Uses {
  af_context *context;
  Arena *arena;
  RegionStack pending;
} Uses;

static bool verify_pending_uses(Uses *uses);

// An attempt that has `passed` has verified all the uses in these ops and inside them.
static bool verify_uses(void *user, OpRange ops, void *passed) {
  Uses *uses = user;
  af_context *context = uses->context;
  for (const af_op *op = ops.first; !passed && op != ops.end; op = op->next) {
    if (op_has_trait(op, OP_USES_SYMBOLS) && !context->methods->verify_symbol_uses(context, op))
      return false;
    if (!op_has_trait(op, OP_SYMBOL_TABLE))
      region_stack_push(uses->arena, &uses->pending, op);
  }
  return true;
}

static void *attempt_uses(const void *user, af_module *view, OpRange ops, Arena *arena) {
  (void)user;
  Uses *uses = NEW(arena, Uses);
  *uses = (Uses){.context = view->context, .arena = arena};
  return verify_uses(uses, ops, NULL) && verify_pending_uses(uses) ? uses : NULL;
}

static bool verify_pending_uses(Uses *uses) {
  for (const af_region *region; (region = region_stack_pop(&uses->pending));)
    for (const af_block *block = region->first_block; block; block = block->next)
      if (!walk_batches(block, NULL, (BatchWalk){attempt_uses, verify_uses}, uses))
        return false;
  return true;
}

bool verify_symbol_uses(Arena *scratch, const af_op *table) {
  Uses uses = {.context = af_op_context(table), .arena = scratch};
  region_stack_push(scratch, &uses.pending, table);
  return verify_pending_uses(&uses);
}

bool verify_symbol_table(const af_op *table) {
  if (table->region_count != 1)
    return af_op_error(table, "Operations with a 'SymbolTable' must have exactly one region");
  if (op_regions(table)[0]->block_count != 1)
    return af_op_error(table, "Operations with a 'SymbolTable' must have exactly one block");
  const af_op *redefinition = find_redefinition(table);
  if (!redefinition)
    return true;
  const af_attribute *name = symbol_name(redefinition);
  af_op_plain_error(redefinition, "redefinition of symbol named '%s'",
                    af_attribute_string(name).data);
  af_op_report(find_symbol(table, name), AF_NOTE, "see existing symbol definition here");
  return false;
}
