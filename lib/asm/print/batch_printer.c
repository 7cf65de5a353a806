// An attempt prints its batch with a copy of the printer, which keeps all its text. While aliases
// are collected, it lists what it would have visited instead.
#include "asm/print/batch_printer.h"

#include "asm/print/aliases.h"
#include "ir/ops/batches.h"

typedef struct Visit {
  const Node *node;
  TypeElision elision;
  bool is_deferred;
} Visit;

typedef struct Attempt {
  af_printer printer; // First, so that its address is the attempt's.
  OpPrinter ops;
  VECTOR(Visit) visits;
} Attempt;

typedef struct Walk {
  af_printer *printer;
  Attempt model;
} Walk;

static void print_ops(af_printer *p, OpRange ops) {
  for (const af_op *op = ops.first; op != ops.end && !p->failed; op = op->next) {
    if (p->ops->collector) {
      collect_from_op(p, op);
      continue;
    }
    print_whole_op(p, op);
    print_char(p, '\n');
    printer_flush_if_full(p);
  }
}

static void list_visit(af_printer *p, const Node *node, TypeElision elision) {
  VECTOR_PUSH(p->out.arena, &((Attempt *)p)->visits,
              (Visit){node, elision, p->ops->defers_aliases});
}

static void *attempt_ops(const void *user, af_module *view, OpRange ops, Arena *arena) {
  Attempt *attempt = arena_copy(arena, &((const Walk *)user)->model, sizeof(Attempt));
  af_printer *p = &attempt->printer;
  p->context = view->context;
  p->arena = view->arena; // The worker's next attempt reuses the texts of nodes.
  p->scratch = arena_create(arena->heap);
  p->out.arena = arena;
  p->ops = &attempt->ops;
  buffer_reserve(&p->out, BATCH_SIZE + BATCH_SIZE / 4);
  print_ops(p, ops);
  arena_destroy(p->scratch);
  return p->failed ? NULL : attempt;
}

static bool finish_ops(void *user, OpRange ops, void *result) {
  af_printer *p = ((Walk *)user)->printer;
  const Attempt *attempt = result;
  if (!attempt || printer_written_size(p) + attempt->printer.out.size > p->size_limit) {
    print_ops(p, ops);
    return !p->failed;
  }
  for (size_t i = 0; i < attempt->visits.count; i++) {
    Visit visit = attempt->visits.items[i];
    p->ops->defers_aliases = visit.is_deferred;
    p->collect(p, visit.node, visit.elision);
  }
  p->ops->defers_aliases = false;
  print_long_text(p, (String){attempt->printer.out.data, attempt->printer.out.size});
  return !p->failed;
}

static af_printer model_of(const af_printer *p) {
  enum { STAMP_OF_COPY = 1 << 30 };
  return (af_printer){.indent = p->indent,
                      .pretty_locations = p->pretty_locations,
                      .elide_elements_above = p->elide_elements_above,
                      .hex_elements_above = p->hex_elements_above,
                      .collect = p->collect ? list_visit : NULL,
                      .aliases = p->aliases,
                      .has_plain_aliases = p->has_plain_aliases,
                      .stamp = p->stamp ^ STAMP_OF_COPY,
                      .size_limit = LONGEST_HELD_TEXT,
                      .step_depth = p->step_depth};
}

static void print_batches(af_printer *p, const af_block *block, const af_op *end) {
  Walk walk = {p, {.printer = model_of(p), .ops = *p->ops}};
  walk_batches(block, end, (BatchWalk){attempt_ops, finish_ops}, &walk);
}

void print_block_ops(af_printer *p, const af_block *block, const af_op *end) {
  if (block->batches)
    print_batches(p, block, end);
  else
    print_ops(p, (OpRange){block->first_op, end});
}
