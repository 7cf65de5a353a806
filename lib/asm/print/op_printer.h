// The state that the printers of files, ops and aliases share.
#ifndef ASMFORM_ASM_PRINT_OP_PRINTER_H
#define ASMFORM_ASM_PRINT_OP_PRINTER_H

#include "asm/print/printer.h"
#include "asm/print/value_names.h"
#include "asmform/op_printer.h"

// Where the name of a value stands in all the text so far.
typedef struct WrittenName {
  const af_value *value;
  size_t begin, end;
} WrittenName;

enum { MOST_LOGGED_NAMES = 16 };

// The first names that were written since it was emptied. The count includes the others.
typedef struct NameLog {
  size_t count;
  WrittenName names[MOST_LOGGED_NAMES];
} NameLog;

typedef struct OpPrinter {
  unsigned flags;   // af_print_flag bits.
  ValueName *names; // By the ids of values.
  String default_dialect;
  unsigned region_depth;
  bool empties_regions;             // Each region is printed as if it had no blocks.
  struct AliasCollector *collector; // NULL except while aliases are being collected.
  bool defers_aliases;              // Those of what is being visited may be defined after the ops.
  NameLog *log;                     // NULL unless an op is to be remembered. A region ends it.
} OpPrinter;

// Writes an op with its indentation, results and location.
void print_whole_op(af_printer *p, const af_op *op);

// Returns the op after the last one to print in a block.
static inline const af_op *block_print_end(const af_block *block, unsigned region_flags) {
  bool hides = (region_flags & AF_REGION_HIDE_TERMINATORS) && block->position == 0;
  return hides && af_op_is_terminator(block->last_op) ? block->last_op : NULL;
}

// Writes `name` and all that follows it in the op's custom form. Returns false, having written
// nothing, if the op is to have its generic form.
bool print_custom_form(af_printer *p, String name, const af_op *op);

#endif
