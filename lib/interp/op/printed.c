// A text is kept with each operand's name replaced by `%` and one byte, the operand's index.
#include "interp/op/printed.h"

#include "interp/bind/binding.h"

enum { LONGEST_TEXT = 512 };

struct PrintedOp {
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

const PrintedOp *printed_recall(const af_printer *printer, const af_op *op, PrintedKey *key) {
  const Interpreter *interpreter = printer->context->interpreter;
  key->uncacheable_reads = interpreter->uncacheable_reads;
  key->is_valid = op->kind->binding->has_plain_syntax && printer->ops && !printer->collect &&
                  !interpreter->tracer && likeness_of(op, printer->stamp, &key->likeness) &&
                  has_distinct_operands(op);
  return key->is_valid ? likeness_find(&interpreter->printed, &key->likeness) : NULL;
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

void printed_store(af_printer *printer, const af_op *op, const PrintedKey *key, size_t start) {
  Interpreter *interpreter = printer->context->interpreter;
  size_t offset = start - printer->flushed, size = printer->out.size - offset;
  if (!key->is_valid || key->uncacheable_reads != interpreter->uncacheable_reads ||
      printer->failed || start < printer->flushed || size > LONGEST_TEXT ||
      memchr(printer->out.data + offset, '\n', size))
    return;
  Buffer text = {.arena = printer->scratch};
  buffer_reserve(&text, size);
  if (!make_holes(printer, op, offset, &text))
    return;
  PrintedOp *printed = likeness_add(printer->context->arena, &interpreter->printed, &key->likeness,
                                    sizeof(PrintedOp) + text.size);
  if (printed) {
    printed->size = (uint16_t)text.size;
    memcpy(printed->text, text.data, text.size);
  }
}
