// The omp dialect: the names of canonical loops, which say where a loop stands among the others.
#include "asmform/verifier.h"
#include "dialects/registry.h"

#include <stdio.h>
#include <string.h>

static bool is_loop(const af_op *op) { return af_op_is(op, "omp.canonical_loop"); }

// Where an op stands in its region.
typedef struct Place {
  size_t position;  // Among the ops that have regions.
  bool is_alone;    // No other op has any.
  bool starts_nest; // The ops around it do not count towards its depth.
} Place;

static Place place_of(const af_op *op) {
  const af_op *parent = af_op_parent(op);
  Place place = {.starts_nest = af_op_is_isolated(parent) || af_op_region_count(parent) != 1};
  size_t count = 0;
  for (const af_block *block = af_region_entry(af_block_region(af_op_block(op))); block;
       block = af_block_next(block)) {
    for (const af_op *other = af_block_first_op(block); other; other = af_op_next(other)) {
      place.position = other == op ? count : place.position;
      count += af_op_region_count(other) != 0;
    }
  }
  place.is_alone = count == 1;
  return place;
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
static size_t add_suffixes(Name *name, const af_op *op, bool is_innermost) {
  const af_op *parent = af_op_parent(op);
  Place place = place_of(op);
  bool continues_nest = place.is_alone && !place.starts_nest;
  size_t depth = 0;
  if (af_op_parent(parent) && !af_op_is_isolated(parent)) {
    depth = add_suffixes(name, parent, !continues_nest) + is_loop(parent);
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
  add_suffixes(&suffixes, loop, true);
  af_name_value_format(namer, value, "%s%s", prefix, suffixes.text);
}

static void name_induction_variable(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  const af_value *variable = af_block_argument(af_region_entry(af_op_region(op, 0)), 0);
  if (variable)
    name_for_loop(namer, variable, "iv", op);
}

typedef struct Search {
  const af_value *handle;
  af_namer *namer;
} Search;

// Names the handle and stops if `op` makes the loop that it stands for.
static af_walk visit_maker(void *user, const af_op *op) {
  const Search *search = user;
  if (is_loop(op) && af_part_value(op, "cli") == search->handle) {
    name_for_loop(search->namer, search->handle, "canonloop", op);
    return AF_WALK_STOP;
  }
  af_values made = af_op_is(op, "omp.tile") ? af_part_values(op, "generatees") : (af_values){0};
  for (size_t i = 0, half = made.count / 2; i < made.count; i++) {
    if (made.items[i] == search->handle) {
      af_name_value_format(search->namer, search->handle, i < half ? "grid%zu" : "intratile%zu",
                           (i < half ? i : i - half) + 1);
      return AF_WALK_STOP;
    }
  }
  return AF_WALK_ENTER;
}

static void name_handle(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  Search search = {af_op_result(op, 0), namer};
  if (!af_op_parent(op) || af_op_walk(af_op_parent(op), visit_maker, &search))
    af_name_value_format(namer, search.handle, "cli");
}

static const af_op_hooks ops[] = {
    {"omp.canonical_loop", .name_values = name_induction_variable},
    {"omp.new_cli", .name_values = name_handle},
    {0},
};

const af_dialect_hooks omp_hooks = {.dialect = "omp", .ops = ops};
