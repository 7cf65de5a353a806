// The printer's state, and the printing of types, attributes and locations.
#ifndef ASMFORM_ASM_PRINT_PRINTER_H
#define ASMFORM_ASM_PRINT_PRINTER_H

#include "asm/cycles.h"
#include "asmform/printer.h"
#include "ir/nodes/location.h"

// Whether an attribute's `: type` is written.
typedef enum TypeElision {
  ELIDE_NEVER,
  ELIDE_DEFAULT, // Not if it is what the parser assumes: i64 or f64.
  ELIDE_ALWAYS,
} TypeElision;

struct af_printer {
  Buffer out;
  af_writer writer; // With no `write`, all the text stays in `out`.
  af_context *context;
  Arena *arena;    // Lives until printer_finish().
  Arena *scratch;  // Rewound after each hook.
  bool failed;     // A write failed, or a limit was reached and reported.
  unsigned indent; // In spaces.

  // Options. Set them before anything is printed.
  bool pretty_locations;
  int64_t elide_elements_above; // Negative for never, which is the default.
  int64_t hex_elements_above;   // Negative for never. The default is 100.

  // While aliases are being collected, each NODE_ALIASABLE type or attribute that would be printed
  // goes here instead, and the rest nowhere. To visit the inside of a dialect's, call
  // print_node_definition() on it; for a builtin one, walk its children and its type.
  void (*collect)(af_printer *printer, const Node *node, TypeElision elision);
  // From a node to its alias, as a `const String *` with the `#` or `!`. After changing it, call
  // printer_forget_texts().
  PointerMap aliases;
  bool has_plain_aliases; // It may hold nodes that are not NODE_ALIASABLE.

  uint32_t stamp;          // Marks the texts that this printer has put in a NodeCache.
  size_t flushed;          // Bytes already handed to the writer.
  size_t size_limit;       // Of all the text. Aliases let a short file stand for any amount.
  unsigned held;           // While it is not 0, `out` may yet be edited, so it is not flushed.
  unsigned step_depth;     // See interp/step_depth.h.
  unsigned depth;          // How many nodes are being printed, one inside another.
  size_t mutable_count;    // Mutable nodes printed within the outermost one.
  PointerMap distinct_ids; // From a distinct attribute to its number, a uint64_t.
  Cycles cycles;
  VECTOR(const struct af_resource *) resources; // Those printed so far, in order of first use.
  PointerMap resources_seen;

  struct OpPrinter *ops; // NULL where there can be no ops.
};

void printer_init(af_printer *p, af_context *context, af_writer writer);
// Frees the printer's arenas, without flushing. It is safe on a zeroed printer.
void printer_finish(af_printer *p);

static inline size_t printer_written_size(const af_printer *p) { return p->flushed + p->out.size; }

// Hands `out` to the writer, or drops it if aliases are being collected. Returns `!p->failed`.
bool printer_flush(af_printer *p);
// As print_slice(), but where the printer can flush, the text goes to its writer with no copy.
void print_long_text(af_printer *p, String text);
// Fails, since the text that follows what was flushed goes past `size_limit`. The output ends just
// there, so it does not depend on when the printer flushed, nor on threads.
void printer_stop_at_limit(af_printer *p, const char *unflushed);

enum { PRINTER_FLUSH_SIZE = 64 * 1024 };

// Call it between ops, and now and then inside a long attribute.
static inline void printer_flush_if_full(af_printer *p) {
  if (p->out.size >= PRINTER_FLUSH_SIZE)
    printer_flush(p);
}

void printer_forget_texts(af_printer *p);

static inline void print_char(af_printer *p, char c) { buffer_append_char(&p->out, c); }
static inline void print_text(af_printer *p, const char *text) {
  buffer_append_text(&p->out, text);
}
static inline void print_slice(af_printer *p, String text) { buffer_append(&p->out, text); }

static inline void print_repeated(af_printer *p, char c, size_t count) {
  char *to = buffer_reserve(&p->out, count + TEXT_PADDING);
  p->out.size += count;
  memset(to, c, TEXT_PADDING); // That mostly does, and needs no call.
  if (count > TEXT_PADDING)
    memset(to, c, count);
}

// Writes what comes before the item with this index in a list.
static inline void print_separator(af_printer *p, size_t index) {
  if (index)
    print_slice(p, AF_STRING(", "));
}

// Writes a size, stride or offset, which may be `?`.
void print_dimension(af_printer *p, int64_t dimension);

// Writes the inside of a string, with escapes.
void print_escaped(af_printer *p, String text);

// Writes a type or attribute, or its alias. af_print_type() and af_print_attribute() call it.
void print_node(af_printer *p, const Node *node, TypeElision elision);
// Writes its alias and returns true, if it has one.
bool print_alias(af_printer *p, const Node *node);
// Writes it in full even if it has an alias, as in that alias's definition.
void print_node_definition(af_printer *p, const Node *node, TypeElision elision);

/// Goes one level into a node. Reports and returns false if that is past a limit.
bool printer_enter_node(af_printer *p, const Node *node);
void printer_leave_node(af_printer *p);

// Writes the `loc(...)` after an op or argument, or its pretty form. Without `allow_alias` the
// location itself is written in full, though its parts may be aliases.
void print_location(af_printer *p, const af_attribute *location, bool allow_alias);

// For print_node_definition(): these write one level, and call print_node() for the next.
void print_type_syntax(af_printer *p, const af_type *type);
void print_attribute_syntax(af_printer *p, const af_attribute *attribute, TypeElision elision);
void print_dialect_symbol(af_printer *p, const Node *node);
// Writes the text of an opaque type or attribute, from `offset` on.
void print_opaque_body(af_printer *p, const Node *node, size_t offset);

#endif
