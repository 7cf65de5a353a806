// A text is kept without the names of the operands, and with a hole for each.
#include "interp/op/printed.h"

#include "interp/rules/implied.h"
#include "interp/rules/rules.h"

enum { LONGEST_TEXT = 512 };

typedef struct Hole {
  uint16_t distance; // From the last hole, or from the start of the text.
  uint16_t operand;
} Hole;

struct PrintedOp {
  const af_region *model; // Of the op's region, which its rule implies. NULL if it has none.
  uint32_t last_size;     // Of the text after the last hole.
  Hole holes[];           // One for each operand. The text follows them.
};

// A rule may ask whether two operands are the same value.
static bool has_distinct_operands(const af_op *op) {
  const af_value *const *operands = op_operands(op);
  for (size_t i = 1; i < op->operand_count; i++)
    for (size_t k = 0; k < i; k++)
      if (operands[i] == operands[k])
        return false;
  return true;
}

// A model accounts for what a rule reads in the op's own region.
static size_t outside_reads(const Interpreter *interpreter) {
  return interpreter->uncacheable_reads - interpreter->block_reads;
}

// Returns the first op of a region that the op's rule may imply, or NULL.
static const af_op *first_implied_op(const af_op *op) {
  const RuleBinding *rule = op->kind->binding->format.rule;
  const af_block *entry = rule && rule->may_imply_region && op->region_count == 1
                              ? op_regions(op)[0]->first_block
                              : NULL;
  return entry ? entry->first_op : NULL;
}

// An expression can tell an absent attribute from its default, so nothing less will do.
static bool has_region(const af_printer *printer, const af_op *op, const af_region *model) {
  return model && implied_matches(printer->scratch, model, op_regions(op)[0], MATCH_EXACTLY);
}

const PrintedOp *printed_recall(const af_printer *printer, const af_op *op, PrintedKey *key) {
  const Interpreter *interpreter = printer->context->interpreter;
  const af_op *inner = op->region_count ? first_implied_op(op) : NULL;
  key->outside_reads = outside_reads(interpreter);
  key->may_store = (op->kind->binding->has_plain_syntax || inner) && printer->ops &&
                   !printer->collect && !interpreter->tracer &&
                   likeness_of(op, printer->stamp, &key->likeness) && has_distinct_operands(op);
  if (!key->may_store)
    return NULL;
  // A sum and a maximum are alike but for their regions, and should each get an entry.
  if (inner)
    key->likeness.hash = hash_pointer(key->likeness.hash, inner->kind);
  const PrintedOp *printed = likeness_find(&interpreter->alike, &key->likeness);
  key->may_store = !printed;
  return printed && (!inner || has_region(printer, op, printed->model)) ? printed : NULL;
}

void printed_write(af_printer *printer, const af_op *op, const PrintedOp *printed) {
  const Hole *end = printed->holes + op->operand_count;
  const char *text = (const char *)end;
  for (const Hole *hole = printed->holes; hole != end; text += hole++->distance) {
    buffer_append_padded(&printer->out, (String){text, hole->distance});
    af_print_value(printer, op_operands(op)[hole->operand]);
  }
  buffer_append_padded(&printer->out, (String){text, printed->last_size});
}

size_t printed_begin(af_printer *printer, const PrintedKey *key) {
  if (key->may_store) {
    printer->ops->log = arena_allocate(printer->scratch, sizeof(NameLog));
    printer->ops->log->count = 0;
  }
  return printer_written_size(printer);
}

// Returns false unless the names that were written are those of the operands, each once.
static bool find_holes(const af_op *op, const NameLog *log, size_t start, Hole *holes) {
  if (log->count != op->operand_count || log->count > MOST_LOGGED_NAMES)
    return false;
  uint32_t unwritten = (UINT32_C(1) << op->operand_count) - 1;
  for (size_t i = 0; i < log->count; start = log->names[i++].end) {
    uint16_t operand = 0;
    while (operand < op->operand_count && op_operands(op)[operand] != log->names[i].value)
      operand++;
    unwritten &= ~(UINT32_C(1) << operand);
    holes[i] = (Hole){(uint16_t)(log->names[i].begin - start), operand};
  }
  return !unwritten;
}

static void fill_in(PrintedOp *printed, const NameLog *log, const Hole *holes, String written) {
  char *to = (char *)(printed->holes + log->count);
  const char *from = written.data;
  for (size_t i = 0; i < log->count; i++) {
    printed->holes[i] = holes[i];
    bytes_copy(to, from, holes[i].distance);
    to += holes[i].distance;
    from += holes[i].distance + (log->names[i].end - log->names[i].begin);
  }
  printed->last_size = (uint32_t)(written.data + written.size - from);
  bytes_copy(to, from, printed->last_size);
}

void printed_store(af_printer *printer, const af_op *op, const PrintedKey *key, size_t start,
                   const RulePlan *whole) {
  const NameLog *log = key->may_store ? printer->ops->log : NULL;
  if (!log)
    return;
  printer->ops->log = NULL;
  Interpreter *interpreter = printer->context->interpreter;
  size_t size = printer_written_size(printer) - start;
  if (key->outside_reads != outside_reads(interpreter) || printer->failed ||
      start < printer->flushed || size > LONGEST_TEXT)
    return;
  String written = {printer->out.data + (start - printer->flushed), size};
  const af_region *model = op->region_count && whole ? rule_plan_model(whole) : NULL;
  Hole holes[MOST_LOGGED_NAMES];
  if (memchr(written.data, '\n', size) || (op->region_count && !has_region(printer, op, model)) ||
      !find_holes(op, log, start, holes))
    return;
  size_t entry_size = sizeof(PrintedOp) + log->count * sizeof(Hole) + size;
  PrintedOp *printed =
      likeness_add(printer->context->arena, &interpreter->alike, &key->likeness, entry_size);
  if (printed) {
    printed->model = model;
    fill_in(printed, log, holes, written);
  }
}
