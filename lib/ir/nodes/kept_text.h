// A registered dialect's type or attribute that nothing can parse, for want of a hook.
//
// It is an opaque node with NODE_KEPT_TEXT, and it stands for the real thing as far as the .td file
// tells: it has the def that its mnemonic names, and so that def's traits. Spellings that differ
// only in spaces are one node, which keeps the first of them.
//
//   number                 children                                        data
//   its DefKind, or NULL   dialect name, the ranges of its parts, parts    body
#ifndef ASMFORM_IR_NODES_KEPT_TEXT_H
#define ASMFORM_IR_NODES_KEPT_TEXT_H

#include "ir/nodes/attribute.h"

// A type or attribute within the body whose spelling depends on the rest of the output: it may get
// an alias, be numbered as distinct, or name a resource. The body has it written out in full.
typedef struct KeptPart {
  size_t begin, end; // Offsets in the body.
  const Node *node;
  bool has_distinct; // Then its text does not identify it.
} KeptPart;

typedef struct KeptText {
  const Dialect *dialect;
  bool is_type;
  String body;
  const af_type *type; // What follows an attribute's `:`, or NULL.
  const KeptPart *parts;
  size_t part_count;
} KeptText;

// Returns the dialect of this name if an opaque node of it is kept text, or else NULL.
const Dialect *dialect_keeping_text(af_context *context, String name);

const Node *kept_text_intern(af_context *context, const KeptText *given);

static inline bool node_is_opaque(const Node *node) {
  return node->family == NODE_TYPE
             ? node->kind == AF_TYPE_OPAQUE
             : node->family == NODE_ATTRIBUTE && node->kind == AF_ATTRIBUTE_OPAQUE;
}

// The other opaque nodes are those of dialects that are not registered.
static inline bool node_is_kept_text(const Node *node) {
  return node_is_opaque(node) && node->child_count > 1;
}

// Returns the def of an instance, whether it was parsed or kept as text, or else NULL.
const DefKind *node_declared_def(const Node *node);

// Whether it is kept text that no def describes, so that it might have any trait.
static inline bool node_is_undeclared(const Node *node) {
  return node_is_kept_text(node) && !node->number;
}

// These take any opaque node.
size_t kept_text_part_count(const Node *node);
KeptPart kept_text_part(const Node *node, size_t index);

// Returns the first kept text in a node, which may be NULL, or NULL if it holds none.
const Node *kept_text_within(const void *type_or_attribute);

// Follows an error with a note that it may come from kept text: from that which `message` quotes,
// or else from `suspect`. Says nothing if there is neither.
void note_kept_text(af_context *context, const char *message, const Node *suspect);
// Whether an error that is being reported, and has not had that note yet, quotes kept text.
bool message_quotes_kept_text(const af_context *context, const char *message);

#endif
