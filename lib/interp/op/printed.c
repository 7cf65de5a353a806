// A text is kept with each operand's name replaced by `%` and one byte, the operand's index.
#include "interp/op/printed.h"

#include "interp/rules/implied.h"
#include "interp/rules/rules.h"

enum { LONGEST_TEXT = 512 };

struct PrintedOp {
  const af_region *model; // Of the op's region, which its rule implies. NULL if it has none.
  uint16_t size;
  char text[];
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
  const char *at = printed->text, *end = at + printed->size;
  for (size_t i = 0; i < op->operand_count; i++) {
    const char *hole = memchr(at, '%', (size_t)(end - at));
    print_slice(printer, string_between(at, hole));
    af_print_value(printer, op_operands(op)[(size_t)hole[1]]);
    at = hole + 2;
  }
  print_slice(printer, string_between(at, end));
}

// Returns the index of the operand whose name is the longest start of the text at `offset` in the
// output, and that name's size. The size is 0 if there is none.
static size_t operand_at(af_printer *printer, const af_op *op, size_t offset, size_t *name_size) {
  Buffer *out = &printer->out;
  size_t end = out->size, found = 0;
  *name_size = 0;
  for (size_t i = 0; i < op->operand_count; i++, out->size = end) {
    af_print_value(printer, op_operands(op)[i]);
    size_t size = out->size - end;
    if (size > *name_size && size <= end - offset &&
        bytes_equal(out->data + offset, out->data + end, size)) {
      found = i;
      *name_size = size;
    }
  }
  return found;
}

// Each operand must be written, so if there are no other `%`, none of those stands in a string.
static bool make_holes(af_printer *printer, const af_op *op, size_t offset, Buffer *text) {
  const Buffer *out = &printer->out;
  uint32_t unwritten = (UINT32_C(1) << op->operand_count) - 1;
  for (const char *hole; (hole = memchr(out->data + offset, '%', out->size - offset));) {
    buffer_append(text, string_between(out->data + offset, hole + 1));
    offset = (size_t)(hole - out->data);
    size_t name_size, index = operand_at(printer, op, offset, &name_size);
    if (!name_size || !(unwritten >> index & 1))
      return false;
    unwritten &= ~(UINT32_C(1) << index);
    buffer_append_char(text, (char)index);
    offset += name_size;
  }
  buffer_append(text, (String){out->data + offset, out->size - offset});
  return !unwritten;
}

void printed_store(af_printer *printer, const af_op *op, const PrintedKey *key, size_t start,
                   const RulePlan *whole) {
  Interpreter *interpreter = printer->context->interpreter;
  size_t offset = start - printer->flushed, size = printer->out.size - offset;
  if (!key->may_store || key->outside_reads != outside_reads(interpreter) || printer->failed ||
      start < printer->flushed || size > LONGEST_TEXT ||
      memchr(printer->out.data + offset, '\n', size))
    return;
  const af_region *model = op->region_count && whole ? rule_plan_model(whole) : NULL;
  if (op->region_count && !has_region(printer, op, model))
    return;
  Buffer text = {.arena = printer->scratch};
  buffer_reserve(&text, size);
  if (!make_holes(printer, op, offset, &text))
    return;
  PrintedOp *printed = likeness_add(printer->context->arena, &interpreter->alike, &key->likeness,
                                    sizeof(PrintedOp) + text.size);
  if (printed) {
    printed->model = model;
    printed->size = (uint16_t)text.size;
    memcpy(printed->text, text.data, text.size);
  }
}
