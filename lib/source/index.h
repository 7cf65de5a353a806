// What the names in one chunk of IR stand for, as far as the chunk parses.
#ifndef ASMFORM_SOURCE_INDEX_H
#define ASMFORM_SOURCE_INDEX_H

#include "asm/parse/observer.h"
#include "ir/dialect.h"
#include "support/table.h"

// All text here is a slice of the chunk.

typedef struct IndexedOp {
  const OpKind *kind;
  String name;
  const char *end; // If the op is unfinished, as far as the parser got.
  struct IndexedOp *parent;
  VECTOR(struct IndexedOp *) children;
  struct Mention *first_symbol; // The first `@name` in its own text.
  struct Mention *symbol;       // The one that it defines, or NULL.
  StringMap symbols;            // From a name to the child that defines it.
} IndexedOp;

// A name where it is written.
typedef struct Mention {
  ParseEventKind kind;
  String text;
  const struct Mention *definition; // A definition's is itself. NULL if it is not in the chunk.
  const IndexedOp *op;              // The op whose own text holds it.
  union {                           // These live as long as the context.
    const struct af_type *type;     // Of a value, or a type alias.
    const struct af_attribute *attribute; // Of an attribute alias, or a symbol's name.
    const DefKind *def;
  };
  struct Mention *next_waiting; // Among the uses of one value name that is not yet defined.
  const void *entity;           // It may have been freed.
} Mention;

typedef struct IrIndex {
  Arena *arena;
  String text; // What was parsed: the chunk, with any lines that were skipped made blank.
  IndexedOp root;
  VECTOR(Mention *) mentions;
} IrIndex;

// Parses `chunk`. The parser stops at its first error, so a few broken lines that end before
// `skips_before` are skipped, where that gets it further. The index is in an arena of its own.
IrIndex *ir_index_build(Heap *heap, struct af_context *context, String chunk,
                        const char *skips_before);

// Returns NULL if `at` is neither in a name nor just after one.
const Mention *ir_index_find(const IrIndex *index, const char *at);

#endif
