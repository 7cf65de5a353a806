// The one representation of all that is interned: types, attributes and affine expressions.
//
// A node is a kind, a number, a type, some children and some bytes. Each kind uses what it needs;
// type.h and attribute.h say how. So one function hashes, compares and measures them all.
#ifndef ASMFORM_IR_NODES_NODE_H
#define ASMFORM_IR_NODES_NODE_H

#include "asmform/context.h"
#include "support/text.h"

typedef enum NodeFamily { NODE_TYPE, NODE_ATTRIBUTE, NODE_AFFINE_EXPR } NodeFamily;

// A node has each of these if its type or any of its children has.
typedef enum NodeFlag {
  NODE_ALIASABLE = 1 << 0, // It may get an alias or name a resource, so alias collection visits it.
  NODE_MUTABLE = 1 << 1,   // It may change or contain itself, so its text is never reused.
  NODE_KEPT_TEXT = 1 << 2, // It stands for what only a missing hook could parse.
  // It is a location of that kind, so a search for one may skip the parts that lack the flag.
  NODE_FILE_LOCATION = 1 << 3,
  NODE_NAME_LOCATION = 1 << 4,
  NODE_CALL_SITE = 1 << 5,
} NodeFlag;

// Aliases let a short file describe a huge value. A node's weight may exceed the size of its file
// by at most NODE_WEIGHT_LIMIT.
enum { NODE_WEIGHT_LIMIT = 1 << 24, NODE_BYTES_PER_WEIGHT = 16 };

typedef struct Node {
  uint8_t family : 2; // A NodeFamily.
  uint8_t flags : 6;
  uint8_t kind;    // An af_type_kind, af_attribute_kind or kind of affine expression.
  uint16_t depth;  // 1 for a leaf. It saturates, as does the weight.
  uint32_t weight; // The nodes and bytes in it, counting a shared part each time it is used.
  uint32_t child_count;
  uint32_t id; // Nodes are numbered from 0 in the order that they are made.
  uint64_t number;
  const af_type *type;
  const void *data; // Aligned to 8 bytes. Unless the key adopted it, a NUL follows it.
  size_t size;
  // The children follow.
} Node;

struct af_type {
  Node node;
};

struct af_attribute {
  Node node;
};

// What to intern.
typedef struct NodeKey {
  NodeFamily family;
  unsigned kind;
  unsigned flags;
  uint64_t number;
  const af_type *type;
  const void *children; // An array of pointers to nodes of any family. Some may be NULL.
  size_t child_count;
  size_t mutable_count; // How many of the last children play no part in its identity.
  const void *data;
  size_t size;
  // The node takes over `data`, which was allocated in the context's arena, rather than copy it. If
  // the node exists already, `data` is freed.
  bool adopt_data;
} NodeKey;

// Returns the one node with this key. Outside heap_protect(), it reports that memory ran out and
// returns NULL.
const void *node_intern(af_context *context, const NodeKey *key);

// Returns the array of children, to be read as pointers to what the kind holds.
static inline const void *node_children(const Node *node) { return node + 1; }

static inline const void *node_child(const Node *node, size_t index) {
  const void *child;
  memcpy((void *)&child, (const char *)(node + 1) + index * sizeof(child), sizeof(child));
  return child;
}

// Fills a mutable child. Returns false if it already holds another node.
bool node_set_child(const void *type_or_attribute, size_t index, const void *child);

static inline String node_string(const Node *node) { return (String){node->data, node->size}; }

// Returns why a node is too deep, or heavier than the limit plus `allowance`, or else NULL.
const char *node_limit_fault(const Node *node, size_t allowance);

// For public builders: returns the node, or reports that it is past a limit and returns NULL.
const void *node_checked(af_context *context, const af_attribute *location, const void *node);

// For public builders: whether an array of pointers to nodes has no NULL.
bool nodes_present(const void *nodes, size_t count);

#endif
