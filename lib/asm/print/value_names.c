// Numbers and names values as MLIR does. A region is named after all of its parent region, and goes
// on from the parent's counters. Siblings are taken last to first, which shows when numbers are
// unique across the file. Otherwise the regions in one batch owe nothing to those in another.
// In generic form they owe only the numbers to start from, which can be settled afterwards.
#include "asm/print/value_names.h"

#include "asm/parse/lexer.h"
#include "ir/ops/batches.h"

typedef struct Counters {
  uint32_t value, argument, conflict;
} Counters;

typedef struct PendingRegion {
  const af_region *region;
  Counters counters;
  size_t visible_count; // How many of the names in use belong to the regions around it.
} PendingRegion;

typedef struct UsedName {
  uint64_t hash;
  String text;
} UsedName;

typedef struct Namer {
  af_namer base;
  Arena *arena, *text_arena;
  af_context *context;
  const struct Namer *outer; // Of the region around the batch that this one names, or NULL.
  ValueName *names;
  bool calls_hooks, uses_locations, is_unique;
  bool claims_arguments; // `arg0` and its like go into `used`, as they must if a name could clash.
  bool could_clash;      // Some suggested name starts with `arg`.
  Counters next;
  const Counters *origin; // What `next` counts from, or NULL.
  Table used;
  VECTOR(const UsedName *) visible; // What is in `used`, oldest first.
  VECTOR(PendingRegion) pending;
  Buffer text;
  // A hook names an op's results and its regions' arguments in one call, but MLIR names the
  // arguments later, when it enters the region.
  const af_op *wanted_op;
  const af_region *wanted_region;
} Namer;

static bool is_allowed(char c, const char *punctuation) {
  return is_digit(c) || is_letter(c) || (c && strchr(punctuation, c));
}

void append_sanitized(Buffer *out, String name, const char *punctuation) {
  char first = name.data[0];
  if (is_digit(first) || (!is_allowed(first, punctuation) && first != ' '))
    buffer_append_char(out, '_');
  for (size_t i = 0; i < name.size; i++) {
    char c = name.data[i];
    if (is_allowed(c, punctuation))
      buffer_append_char(out, c);
    else if (c == ' ')
      buffer_append_char(out, '_');
    else
      buffer_format(out, "%X", (unsigned char)c);
  }
}

void value_name_append(Buffer *out, ValueName name) {
  switch ((NameKind)name.kind) {
  case NAME_UNKNOWN:
    buffer_append_text(out, "<<UNKNOWN SSA VALUE>>");
    break;
  case NAME_NUMBER:
    buffer_append_char(out, '%');
    buffer_append_unsigned(out, name.number + (name.origin ? name.origin->value : 0));
    break;
  case NAME_ARGUMENT:
    buffer_append_text(out, "%arg");
    buffer_append_unsigned(out, name.number + (name.origin ? name.origin->argument : 0));
    break;
  case NAME_TEXT:
    buffer_append_char(out, '%');
    buffer_append(out, (String){name.text, name.number});
    break;
  }
}

// Names in use.

static bool has_text(const void *entry, const void *text) {
  return string_equal(((const UsedName *)entry)->text, *(const String *)text);
}

static bool is_entry(const void *entry, const void *key) { return entry == key; }

// Takes the name in `n->text`. Returns NULL if it is in use.
static const UsedName *claim(Namer *n) {
  String text = {n->text.data, n->text.size};
  uint64_t hash = hash_name(text);
  for (const Namer *scope = n; scope; scope = scope->outer)
    if (table_find(&scope->used, hash, has_text, &text))
      return NULL;
  UsedName *name = arena_allocate(n->arena, sizeof(UsedName));
  *name = (UsedName){hash, {arena_copy(n->text_arena, text.data, text.size), text.size}};
  table_insert(n->arena, &n->used, hash, name);
  VECTOR_PUSH(n->arena, &n->visible, name);
  return name;
}

static void release_names(Namer *n, size_t kept) {
  while (n->visible.count > kept) {
    const UsedName *name = n->visible.items[--n->visible.count];
    table_remove(&n->used, table_find_slot(&n->used, name->hash, is_entry, name));
  }
}

// Naming one value.

static ValueName *name_of(const Namer *n, const af_value *value) { return &n->names[value->id]; }

// Gives the value the name in `n->text`, with a suffix if that is in use.
static void give_text(Namer *n, const af_value *value) {
  size_t stem_size = n->text.size;
  const UsedName *name;
  while (!(name = claim(n))) {
    n->text.size = stem_size;
    buffer_append_char(&n->text, '_');
    buffer_append_unsigned(&n->text, n->next.conflict++);
  }
  *name_of(n, value) = value_name_of_text(name->text);
}

// An empty name means the next number.
static void give_name(Namer *n, const af_value *value, String name) {
  if (!name.size) {
    *name_of(n, value) =
        (ValueName){.kind = NAME_NUMBER, .origin = n->origin, .number = n->next.value++};
    return;
  }
  n->text.size = 0;
  append_sanitized(&n->text, name, "$._-");
  n->could_clash |= string_starts_with(name, "arg");
  give_text(n, value);
}

// Gives the name from the value's location, if that is asked for and it has one.
static bool give_location_name(Namer *n, const af_value *value) {
  const af_attribute *location =
      n->uses_locations ? location_find(af_value_location(value), AF_LOCATION_NAME) : NULL;
  if (location)
    give_name(n, value, af_attribute_string(location));
  return location != NULL;
}

static void take_suggestion(af_namer *namer, const af_value *value, String name) {
  Namer *n = (Namer *)namer;
  if (!value)
    return;
  bool is_wanted = value->kind == VALUE_RESULT ? result_op(value) == n->wanted_op
                                               : value_block(value)->region == n->wanted_region;
  if (is_wanted && !name_of(n, value)->kind && !give_location_name(n, value))
    give_name(n, value, name);
}

static void ask_hook(Namer *n, const af_op *op, const af_region *region) {
  if (!n->calls_hooks || !op_has_trait(op, OP_NAMES_VALUES))
    return;
  n->wanted_op = region ? NULL : op;
  n->wanted_region = region;
  n->context->methods->name_values(n->context, op, &n->base);
}

static void name_argument(Namer *n, const af_value *argument, bool is_entry_argument) {
  if (name_of(n, argument)->kind)
    return;
  uint32_t number = is_entry_argument ? n->next.argument++ : 0;
  if (give_location_name(n, argument))
    return;
  if (!is_entry_argument) {
    give_name(n, argument, (String){0});
  } else if (!n->claims_arguments) {
    *name_of(n, argument) =
        (ValueName){.kind = NAME_ARGUMENT, .origin = n->origin, .number = number};
  } else {
    n->text.size = 0;
    buffer_append_text(&n->text, "arg");
    buffer_append_unsigned(&n->text, number);
    give_text(n, argument);
  }
}

// Each named result starts a group, which the unnamed ones after it join.
static void name_results(Namer *n, const af_op *op) {
  if (!op->result_count)
    return;
  const af_value *results = op_result_storage(op);
  for (uint32_t i = 0; i < op->result_count; i++)
    *name_of(n, &results[i]) = (ValueName){0};
  ask_hook(n, op, NULL);
  if (!name_of(n, results)->kind && !give_location_name(n, results))
    give_name(n, results, (String){0});
  for (uint32_t i = 1; i < op->result_count; i++) {
    ValueName *previous = name_of(n, &results[i - 1]);
    ValueName *name = name_of(n, &results[i]);
    if (name->kind)
      continue;
    previous->member += !previous->member;
    *name = *previous;
    name->member++;
  }
}

// Walking.

static void queue_regions(Namer *n, const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    VECTOR_PUSH(n->arena, &n->pending, (PendingRegion){.region = op_regions(op)[i]});
}

// Lets the regions queued from `first` on see all that has been named by now.
static void inherit(Namer *n, size_t first, Counters counters) {
  for (size_t i = first; i < n->pending.count; i++) {
    n->pending.items[i].counters = counters;
    n->pending.items[i].visible_count = n->visible.count;
  }
}

// The same values may have been named before, by an attempt or a first try.
static void forget_arguments(Namer *n, const af_region *region) {
  for (const af_block *block = region->first_block; block; block = block->next)
    for (uint32_t i = 0; i < block->argument_count; i++)
      *name_of(n, block->arguments[i]) = (ValueName){0};
}

static void name_pending_regions(Namer *n);

// The naming of the regions in one batch.
typedef struct NamedBatch {
  Counters *origin; // To be settled, if numbers are unique. Else NULL.
  Counters counts;  // From that origin.
  bool could_clash;
} NamedBatch;

typedef struct BatchNamer {
  Namer *outer;
  VECTOR(NamedBatch) batches;
} BatchNamer;

// The regions see all that `outer` has named.
static NamedBatch name_batch(const Namer *outer, OpRange ops, af_context *context, Arena *arena,
                             Arena *text_arena) {
  Counters *origin = outer->is_unique ? NEW(text_arena, Counters) : NULL;
  Namer n = {.base = {take_suggestion, {.arena = arena}, .notes = outer->base.notes},
             .arena = arena,
             .text_arena = text_arena,
             .context = context,
             .outer = outer,
             .names = outer->names,
             .calls_hooks = outer->calls_hooks,
             .uses_locations = outer->uses_locations,
             .is_unique = outer->is_unique,
             .claims_arguments = outer->claims_arguments,
             .origin = origin,
             .text = {.arena = arena}};
  for (const af_op *op = ops.first; op != ops.end; op = op->next)
    queue_regions(&n, op);
  inherit(&n, 0, outer->next);
  name_pending_regions(&n);
  return (NamedBatch){origin, n.next, n.could_clash};
}

static void *attempt_batch(const void *user, af_module *view, OpRange ops, Arena *arena) {
  const Namer *outer = ((const BatchNamer *)user)->outer;
  NamedBatch batch = name_batch(outer, ops, view->context, arena, view->arena);
  return arena_copy(arena, &batch, sizeof batch);
}

static bool finish_batch(void *user, OpRange ops, void *result) {
  BatchNamer *namer = user;
  Namer *outer = namer->outer;
  NamedBatch batch = result
                         ? *(const NamedBatch *)result
                         : name_batch(outer, ops, outer->context, outer->arena, outer->text_arena);
  VECTOR_PUSH(outer->arena, &namer->batches, batch);
  return true;
}

static void name_in_batches(Namer *n, const af_block *block) {
  BatchNamer namer = {.outer = n};
  walk_batches(block, NULL, (BatchWalk){attempt_batch, finish_batch}, &namer);
  for (size_t i = namer.batches.count; i--;) {
    NamedBatch batch = namer.batches.items[i];
    n->could_clash |= batch.could_clash;
    if (!batch.origin)
      continue;
    *batch.origin = n->next;
    n->next.value += batch.counts.value;
    n->next.argument += batch.counts.argument;
  }
}

// Unique names can be shared out only if they are all numbers, and count from 0.
static bool is_named_in_batches(const Namer *n, const af_block *block) {
  return block->batches && (!n->is_unique || (!n->calls_hooks && !n->uses_locations && !n->origin &&
                                              block->region->block_count == 1));
}

static void name_region(Namer *n, PendingRegion pending) {
  const af_region *region = pending.region;
  region_prefetch(region);
  if (!n->is_unique)
    n->next = pending.counters;
  release_names(n, pending.visible_count);
  forget_arguments(n, region);
  if (region->first_block)
    ask_hook(n, region->op, region);
  size_t first_child = n->pending.count;
  for (const af_block *block = region->first_block; block; block = block->next) {
    for (uint32_t i = 0; i < block->argument_count; i++)
      name_argument(n, block->arguments[i], block->position == 0);
    for (const af_op *op = block->first_op; op; op = op->next) {
      name_results(n, op);
      if (!is_named_in_batches(n, block))
        queue_regions(n, op);
    }
  }
  inherit(n, first_child, n->next);
  for (const af_block *block = region->first_block; block; block = block->next)
    if (is_named_in_batches(n, block))
      name_in_batches(n, block);
}

static void name_pending_regions(Namer *n) {
  while (n->pending.count)
    name_region(n, n->pending.items[--n->pending.count]);
}

// Returns whether a name could clash with an argument's.
static bool name_all(Arena *arena, const af_op *root, unsigned flags, ValueName *names,
                     bool claims_arguments) {
  NamerNotes notes = {.arena = arena};
  Namer n = {
      .base = {take_suggestion, {.arena = arena}, .notes = &notes},
      .arena = arena,
      .text_arena = arena,
      .context = af_op_context(root),
      .names = names,
      .calls_hooks = !(flags & AF_PRINT_GENERIC),
      .uses_locations = flags & AF_PRINT_NAME_LOCATION_AS_PREFIX,
      .is_unique = flags & (AF_PRINT_GENERIC | AF_PRINT_UNIQUE_SSA_IDS),
      .claims_arguments = claims_arguments,
      .text = {.arena = arena},
  };
  queue_regions(&n, root);
  name_results(&n, root);
  inherit(&n, 0, (Counters){0}); // In MLIR, the root's own results do not count.
  name_pending_regions(&n);
  return n.could_clash;
}

// Hardly any name could clash with an argument's, so the first try assumes that none does.
ValueName *name_values(Arena *arena, const af_op *root, unsigned flags) {
  ValueName *names = NEW_ARRAY(arena, ValueName, op_module(root)->value_count);
  if (name_all(arena, root, flags, names, false))
    name_all(arena, root, flags, names, true);
  return names;
}
