// What ops that are alike share: their kind, the types of their operands and results, their
// properties and attributes, and how many regions and successors they have. That is all that most
// constraints and formats look at, and programs are full of such ops, so what is worked out for one
// is remembered for the rest.
#ifndef ASMFORM_INTERP_OP_LIKENESS_H
#define ASMFORM_INTERP_OP_LIKENESS_H

#include "ir/ops/operation.h"
#include "support/recent.h"

enum { MOST_LIKENESS_PARTS = 30 };

// A key of a Recent. It points to nothing in the op, since a context outlives its modules.
typedef struct Likeness {
  uint64_t hash;
  size_t part_count;
  struct {
    const OpKind *kind;
    uint32_t purpose;
    uint8_t result_count, region_count;
    uint16_t successor_count;
    const Node *parts[MOST_LIKENESS_PARTS];
  } key;
} Likeness;

// Returns false if the op has too many parts. `purpose` keeps apart the keys of different users:
// it is 0 for the verifier, or else a printer's stamp.
bool likeness_of(const af_op *op, uint32_t purpose, Likeness *likeness);

// As recent_find() and recent_add(). The second also returns NULL if a part may yet change.
const void *likeness_find(const Recent *recent, const Likeness *likeness);
void *likeness_add(Arena *arena, Recent *recent, const Likeness *likeness, size_t value_size);

#endif
