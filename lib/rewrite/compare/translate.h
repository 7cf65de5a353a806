// Builds under the new definitions what was read under the old ones: the same ops with the same
// values, up to renames.
#ifndef ASMFORM_REWRITE_COMPARE_TRANSLATE_H
#define ASMFORM_REWRITE_COMPARE_TRANSLATE_H

#include "rewrite/compare/counterparts.h"
#include "rewrite/compare/named_ir.h"

typedef struct Translator {
  Arena *arena; // Holds the maps, so it must not be rewound.
  af_context *new_context;
  PointerMap nodes, kinds;
  const char *fault; // Why the last translation failed.
} Translator;

// As op_counterpart(), and faster the second time.
const OpKind *translate_kind(Translator *t, const OpKind *old);

// Returns NULL if the node has no counterpart.
const Node *translate_node(Translator *t, const Node *old);

// Fills `result`, which is zeroed but for its arena. Free it even if this fails. Each operand and
// successor is an entity of its own with the right name and type, so the result can be printed and
// compared, but is not valid IR. Ops keep their locations, which belong to the old module.
bool translate_ir(Translator *t, const NamedIr *old, NamedIr *result);

#endif
