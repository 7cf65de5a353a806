// Writing an op as a file, with its aliases and resources. Verifying is here too, since a printer
// needs the verifier and one of the verifier's messages needs a printer.
#include "asm/metadata.h"
#include "asm/print/aliases.h"
#include "ir/ops/module_view.h"
#include "ir/ops/verifier.h"

typedef struct FilePrinter {
  const af_op *op;
  af_print_options options;
  af_writer writer;
  af_printer printer;
  OpPrinter ops;
} FilePrinter;

// Returns the op from which values are numbered.
static const af_op *naming_root(const af_op *op, bool is_local) {
  while (op_parent(op) && !(is_local && op_has_trait(op, OP_ISOLATED_FROM_ABOVE)))
    op = op_parent(op);
  return op;
}

static void print_root(FilePrinter *f) {
  af_printer *p = &f->printer;
  Aliases aliases = choose_aliases(p, f->op);
  f->ops.names = name_values(p->arena, f->op, f->ops.flags);
  print_alias_definitions(p, aliases, false);
  print_whole_op(p, f->op);
  print_char(p, '\n');
  print_alias_definitions(p, aliases, true);
  bool elides = f->ops.flags & AF_PRINT_ELIDE_RESOURCES;
  print_metadata(p, op_module(f->op), elides ? (uint64_t)f->options.resource_limit : UINT64_MAX);
}

static void print_file(void *data) {
  FilePrinter *f = data;
  af_printer *p = &f->printer;
  unsigned flags = f->options.flags;
  printer_init(p, af_op_context(f->op), f->writer);
  p->ops = &f->ops;
  p->pretty_locations = flags & AF_PRINT_PRETTY_DEBUG_INFO;
  if (flags & AF_PRINT_ELIDE_ELEMENTS)
    p->elide_elements_above = f->options.element_limit;
  if (flags & AF_PRINT_HEX_LIMIT)
    p->hex_elements_above = f->options.hex_limit;
  f->ops = (OpPrinter){.flags = flags, .default_dialect = AF_STRING("builtin")};

  bool is_local = flags & AF_PRINT_LOCAL_SCOPE;
  if (is_local || op_parent(f->op)) {
    f->ops.names = name_values(p->arena, naming_root(f->op, is_local), flags);
    print_whole_op(p, f->op);
  } else {
    print_root(f);
  }
  printer_flush(p);
}

// Returns false if memory ran out, or else sets `written`.
static bool write_text(const af_op *op, af_print_options options, af_writer writer, bool *written) {
  FilePrinter f = {.op = op, .options = options, .writer = writer};
  bool had_memory = heap_protect(&af_op_context(op)->heap, print_file, &f);
  *written = !f.printer.failed;
  printer_finish(&f.printer);
  return had_memory;
}

// An op of several lines starts on a line of its own.
static void describe_op(const af_op *op, Buffer *message) {
  enum { SHOWN_ELEMENTS = 16 };
  af_print_options options = {.flags =
                                  AF_PRINT_GENERIC | AF_PRINT_LOCAL_SCOPE | AF_PRINT_ELIDE_ELEMENTS,
                              .element_limit = SHOWN_ELEMENTS};
  if (af_op_context(op)->flags & AF_LOCATIONS_IN_MESSAGES)
    options.flags |= AF_PRINT_DEBUG_INFO;
  if (af_op_context(op)->flags & AF_PRETTY_LOCATIONS_IN_MESSAGES)
    options.flags |= AF_PRINT_PRETTY_DEBUG_INFO;
  if (op->region_count)
    buffer_append_char(message, '\n');
  bool written;
  if (!write_text(op, options, buffer_writer(message), &written))
    heap_exhausted(&af_op_context(op)->heap);
}

typedef struct Verification {
  const af_op *op;
  Arena *scratch;
  bool is_valid;
} Verification;

static void run_verifier(void *data) {
  Verification *v = data;
  v->scratch = arena_create(&af_op_context(v->op)->heap);
  v->is_valid = verify_op_tree(v->scratch, v->op, describe_op);
}

// Returns false if memory ran out, or else sets `is_valid`.
static bool verify(const af_op *op, bool *is_valid) {
  Verification v = {.op = op};
  bool had_memory = heap_protect(&af_op_context(op)->heap, run_verifier, &v);
  if (v.scratch)
    arena_destroy(v.scratch);
  *is_valid = v.is_valid;
  if (op == af_module_root(op_module(op)))
    module_header(op_module(op))->is_verified = v.is_valid;
  return had_memory;
}

static bool verify_silently(const af_op *op, bool *is_valid) {
  Diagnostics *sink = &af_op_context(op)->diagnostics;
  af_diagnostic_handler handler = sink->handler;
  size_t error_count = sink->error_count;
  sink->handler.handle = NULL;
  bool had_memory = verify(op, is_valid);
  sink->handler = handler;
  sink->error_count = error_count;
  return had_memory;
}

static bool fail_for_memory(const af_op *op) {
  report_out_of_memory(&af_op_context(op)->diagnostics);
  return false;
}

bool af_verify_op(const af_op *op) {
  bool is_valid;
  return op && (verify(op, &is_valid) ? is_valid : fail_for_memory(op));
}

bool af_write_op(const af_op *op, const af_print_options *options, af_writer writer) {
  if (!op)
    return false;
  af_print_options chosen = options ? *options : (af_print_options){0};
  // A custom printer may rely on what the op's verifier checks.
  bool is_safe = (chosen.flags & AF_PRINT_GENERIC) || module_header(op_module(op))->is_verified;
  if (!is_safe && !verify_silently(naming_root(op, chosen.flags & AF_PRINT_LOCAL_SCOPE), &is_safe))
    return fail_for_memory(op);
  if (!is_safe)
    chosen.flags |= AF_PRINT_GENERIC;
  bool written;
  return write_text(op, chosen, writer, &written) ? written : fail_for_memory(op);
}
