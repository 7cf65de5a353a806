// The omp dialect: the names of canonical loops, which say where a loop stands among the others.
#include "asmform/verifier.h"
#include "dialects/registry.h"

#include <stdio.h>
#include <string.h>

static bool is_loop(const af_op *op) { return af_op_is(op, "omp.canonical_loop"); }

// The order of the ops in a region is that of its blocks in reverse post-order.

typedef struct BlockNote {
  const af_block *block;
  struct BlockNote *next; // The one that the search came from, and later the next in order.
  size_t successors_tried;
} BlockNote;

// Returns the blocks that can be reached, as a list.
static const BlockNote *order_blocks(af_namer *namer, const af_block *entry) {
  BlockNote *ordered = NULL, *current = af_namer_note(namer, entry, sizeof *current);
  current->block = entry;
  while (current) {
    const af_op *last = af_block_last_op(current->block);
    if (last && current->successors_tried < af_op_successor_count(last)) {
      const af_block *successor = af_op_successor(last, current->successors_tried++);
      BlockNote *note = af_namer_note(namer, successor, sizeof *note);
      if (!note->block) {
        *note = (BlockNote){successor, .next = current};
        current = note;
      }
    } else {
      BlockNote *finished = current;
      current = finished->next;
      finished->next = ordered;
      ordered = finished;
    }
  }
  return ordered;
}

// One pass over the ops of a region notes all their ranks, and one walk the makers of handles.
typedef struct OpNote {
  size_t rank; // From 1, among the ops that have regions. It is 0 if the op cannot be reached.
  bool is_walked;
} OpNote;

typedef struct RegionNote {
  size_t count; // Of the ops that have a rank.
  bool is_ranked;
} RegionNote;

static OpNote *note_on(af_namer *namer, const af_op *op) {
  return af_namer_note(namer, op, sizeof(OpNote));
}

// Returns how many ops of the region have a rank.
static size_t rank_ops(af_namer *namer, const af_region *region) {
  RegionNote *note = af_namer_note(namer, region, sizeof *note);
  if (note->is_ranked)
    return note->count;
  note->is_ranked = true;
  for (const BlockNote *each = order_blocks(namer, af_region_entry(region)); each;
       each = each->next)
    for (const af_op *op = af_block_first_op(each->block); op; op = af_op_next(op))
      if (af_op_region_count(op))
        note_on(namer, op)->rank = ++note->count;
  return note->count;
}

// Where an op stands in its region.
typedef struct Place {
  size_t position;  // From 0. As in MLIR, it is SIZE_MAX if the op cannot be reached.
  bool is_alone;    // No two ops have regions.
  bool starts_nest; // The ops around it do not count towards its depth.
} Place;

static Place place_of(af_namer *namer, const af_op *op) {
  const af_op *parent = af_op_parent(op);
  size_t count = rank_ops(namer, af_block_region(af_op_block(op)));
  return (Place){.position = note_on(namer, op)->rank - 1,
                 .is_alone = count <= 1,
                 .starts_nest = af_op_is_isolated(parent) || af_op_region_count(parent) != 1};
}

typedef struct Name {
  char text[256]; // A longer name is cut short, and the printer still makes it unique.
} Name;

static void add_suffix(Name *name, char letter, size_t number) {
  size_t size = strlen(name->text);
  (void)snprintf(name->text + size, sizeof name->text - size, "_%c%zu", letter, number);
}

// Adds `_r1` for the second of several regions, `_s1` for the second of several ops that have
// regions, and `_d1` for a loop that is alone in another. In a nest of those, only the innermost
// has a suffix: `is_innermost` is false for the others. Returns the number of loops around `op`.
static size_t add_suffixes(af_namer *namer, Name *name, const af_op *op, bool is_innermost) {
  const af_op *parent = af_op_parent(op);
  Place place = place_of(namer, op);
  bool continues_nest = place.is_alone && !place.starts_nest;
  size_t depth = 0;
  if (af_op_parent(parent) && !af_op_is_isolated(parent)) {
    depth = add_suffixes(namer, name, parent, !continues_nest) + is_loop(parent);
    for (size_t i = 0; place.starts_nest && i < af_op_region_count(parent); i++)
      if (af_op_region(parent, i) == af_block_region(af_op_block(op)))
        add_suffix(name, 'r', i);
  }
  depth = continues_nest ? depth : 0;
  if (!place.is_alone || (continues_nest && is_innermost && is_loop(op)))
    add_suffix(name, depth ? 'd' : 's', depth ? depth : place.position);
  return depth;
}

static void name_for_loop(af_namer *namer, const af_value *value, const char *prefix,
                          const af_op *loop) {
  Name suffixes = {0};
  add_suffixes(namer, &suffixes, loop, true);
  af_name_value_format(namer, value, "%s%s", prefix, suffixes.text);
}

static void name_induction_variable(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  const af_value *variable = af_block_argument(af_region_entry(af_op_region(op, 0)), 0);
  if (variable)
    name_for_loop(namer, variable, "iv", op);
}

// The first op that makes the loop for which a handle stands.
typedef struct Maker {
  const af_op *op;
  size_t index; // Among the loops that it makes.
} Maker;

static Maker *maker_of(af_namer *namer, const af_value *handle) {
  return af_namer_note(namer, handle, sizeof(Maker));
}

static af_walk note_maker(void *namer, const af_op *op) {
  af_values made = is_loop(op)                ? af_part_values(op, "cli")
                   : af_op_is(op, "omp.tile") ? af_part_values(op, "generatees")
                                              : (af_values){0};
  for (size_t i = 0; i < made.count; i++)
    if (!maker_of(namer, made.items[i])->op)
      *maker_of(namer, made.items[i]) = (Maker){op, i};
  return AF_WALK_ENTER;
}

static void name_handle(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  const af_op *parent = af_op_parent(op);
  if (parent && !note_on(namer, parent)->is_walked) {
    note_on(namer, parent)->is_walked = true;
    af_op_walk(parent, note_maker, namer);
  }
  const af_value *handle = af_op_result(op, 0);
  Maker maker = *maker_of(namer, handle);
  if (!maker.op) {
    af_name_value_format(namer, handle, "cli");
  } else if (is_loop(maker.op)) {
    name_for_loop(namer, handle, "canonloop", maker.op);
  } else {
    size_t half = af_part_values(maker.op, "generatees").count / 2;
    af_name_value_format(namer, handle, maker.index < half ? "grid%zu" : "intratile%zu",
                         (maker.index < half ? maker.index : maker.index - half) + 1);
  }
}

static const af_op_hooks ops[] = {
    {"omp.canonical_loop", .name_values = name_induction_variable},
    {"omp.new_cli", .name_values = name_handle},
    {0},
};

const af_dialect_hooks omp_hooks = {.dialect = "omp", .ops = ops};
