// Where the ops and names of one chunk of IR lie, and what each name stands for.
#ifndef ASMFORM_SOURCE_INDEX_H
#define ASMFORM_SOURCE_INDEX_H

#include "ir/dialect.h"
#include "source/reader.h"
#include "support/table.h"

// All text here is a slice of the chunk.

typedef struct IndexedOp {
  const OpKind *kind;
  const af_op *op; // Or its stand-in. Use it only if the index has a module. It may be NULL.
  String name;     // Empty if the parser failed before it.
  const char *end;
  bool is_skipped;   // The parser could not read it,
  bool is_uncertain; // or did, but without understanding one of its types or attributes.
  struct IndexedOp *parent;
  VECTOR(struct IndexedOp *) children;
  VECTOR(String) regions;    // With their braces.
  struct Occurrence *symbol; // The one that it defines, or NULL.
  StringMap symbols;         // From a name to the child that defines it.
} IndexedOp;

// A name where it is written.
typedef struct Occurrence {
  ParseEventKind kind;
  String text;
  const struct Occurrence *definition; // A definition's is itself. NULL if it is not in the chunk.
  // This is taken for a region argument of a skipped op, but may really be a use of that value.
  const struct Occurrence *may_be;
  const IndexedOp *op;                    // The op whose own text holds it.
  union {                                 // These live as long as the context.
    const struct af_type *type;           // Of a value, or a type alias. NULL if it is not known.
    const struct af_attribute *attribute; // Of an attribute alias, or a symbol's name.
    const DefKind *def;
  };

  // For building the index.
  const void *entity; // It may have been freed.
  size_t order;
  bool is_repeat;                  // Of a value name in an affine map.
  struct Occurrence *next_waiting; // Among the uses of one value name that is not yet defined.
} Occurrence;

typedef struct IrIndex {
  Arena *arena;
  String text;
  af_module *module;        // As source_read() gives it. It lives as long as the context.
  bool has_undefined_names; // Of values or blocks, so the module is not fit to be verified.
  size_t error_count;
  IndexedOp root;
  VECTOR(Occurrence *) occurrences; // In order of place. The results of `%x:2` have one each.
} IrIndex;

// Reads `chunk`, which ends in a NUL, with source_read(). The index is in an arena of its own.
IrIndex *ir_index_build(Heap *heap, af_context *context, af_source chunk, unsigned parse_flags);

// Returns NULL if `at` is neither in a name nor just after one.
const Occurrence *ir_index_find(const IrIndex *index, const char *at);

// Returns the innermost op that has a region around `at`, and sets `region` to that. At the top
// level they are the root and the whole text.
const IndexedOp *ir_index_op_around(const IrIndex *index, const char *at, String *region);

#endif
