// Interning nodes, and the limits on their size.
#include "ir/nodes/node.h"

#include "asmform/attributes.h"
#include "ir/workers.h"
#include "support/depth.h"

static const Node *key_child(const NodeKey *key, size_t index) {
  const Node *child;
  memcpy((void *)&child, (const char *)key->children + index * sizeof(void *), sizeof(void *));
  return child;
}

static uint64_t hash_key(const NodeKey *key) {
  uint64_t hash = hash_word(key->family << 8 | key->kind, (uintptr_t)key->type << 16);
  hash = hash_word(hash, key->number);
  for (size_t i = 0; i < key->child_count - key->mutable_count; i++)
    hash = hash_pointer(hash, key_child(key, i));
  return key->size ? hash_bytes(key->data, key->size, 0) ^ hash : hash;
}

static bool has_key(const void *entry, const void *wanted) {
  const Node *node = entry;
  const NodeKey *key = wanted;
  if (node->kind != key->kind || node->family != key->family || node->number != key->number ||
      node->type != key->type || node->child_count != key->child_count)
    return false;
  for (size_t i = 0; i < key->child_count - key->mutable_count; i++)
    if (node_child(node, i) != key_child(key, i))
      return false;
  return string_equal(node_string(node), (String){key->data, key->size});
}

// Works out the depth, the weight and the inherited flags.
static void measure(Node *node) {
  uint64_t weight = 1 + node->size / NODE_BYTES_PER_WEIGHT;
  unsigned depth = 0;
  for (size_t i = 0; i <= node->child_count; i++) {
    const Node *part = i < node->child_count ? node_child(node, i) : (const void *)node->type;
    if (!part)
      continue;
    weight += part->weight;
    depth = part->depth > depth ? part->depth : depth;
    node->flags |= part->flags;
  }
  node->weight = weight < UINT32_MAX ? (uint32_t)weight : UINT32_MAX;
  // A type that is used as an attribute is written no deeper than the type itself.
  depth += node->family != NODE_ATTRIBUTE || node->kind != AF_ATTRIBUTE_TYPE;
  node->depth = depth < UINT16_MAX ? (uint16_t)depth : UINT16_MAX;
}

static Node *create_node(Arena *arena, const NodeKey *key) {
  size_t children_size = key->child_count * sizeof(void *);
  size_t data_size = key->adopt_data ? 0 : key->size + 1;
  Node *node = arena_allocate(arena, sizeof(Node) + children_size + data_size);
  *node = (Node){.family = key->family,
                 .flags = key->flags | (key->mutable_count ? NODE_MUTABLE : 0),
                 .kind = (uint8_t)key->kind,
                 .child_count = (uint32_t)key->child_count,
                 .number = key->number,
                 .type = key->type,
                 .data = key->data,
                 .size = key->size};
  if (children_size)
    memcpy(node + 1, key->children, children_size);
  if (!key->adopt_data) {
    char *data = (char *)(node + 1) + children_size;
    if (key->size)
      memcpy(data, key->data, key->size);
    data[key->size] = '\0';
    node->data = data;
  }
  measure(node);
  return node;
}

static void grow_table(void *data) {
  NodeTable *nodes = data;
  if (!nodes->arena)
    nodes->arena = arena_create(&nodes->heap);
  shared_table_grow(nodes->arena, &nodes->table);
}

// Returns NULL if memory ran out. If another worker has added an equal node meanwhile, that one
// stands.
static const Node *insert_node(NodeTable *nodes, const NodeKey *key, uint64_t hash, Node *node) {
  SharedTable *table = &nodes->table;
  const Node *equal = shared_table_find(table, hash, has_key, key);
  if (equal)
    return equal;
  if (table->count == UINT32_MAX ||
      (shared_table_is_full(table) && !heap_protect(&nodes->heap, grow_table, nodes)))
    return NULL;
  node->id = (uint32_t)table->count;
  shared_table_insert(nodes->arena, table, hash, node);
  return node;
}

static const Node *add_node(af_context *context, const NodeKey *key, uint64_t hash) {
  CONTEXT_PROTECT(context, const Node *, add_node(context, key, hash));
  NodeTable *nodes = &context->shared->nodes;
  Node *created = create_node(context->arena, key);
  pthread_mutex_lock(&nodes->lock);
  const Node *node = insert_node(nodes, key, hash, created);
  pthread_mutex_unlock(&nodes->lock);
  if (!node)
    heap_exhausted(&context->heap);
  if (worker_is_alone(context))
    shared_table_trim(nodes->arena, &nodes->table);
  return node;
}

const void *node_intern(af_context *context, const NodeKey *key) {
  uint64_t hash = hash_key(key);
  const Node *node = shared_table_find(&context->shared->nodes.table, hash, has_key, key);
  if (!node)
    return add_node(context, key, hash);
  if (key->adopt_data)
    arena_discard(context->arena, (void *)key->data, key->size);
  return node;
}

bool node_set_child(const void *type_or_attribute, size_t index, const void *child) {
  const Node *node = type_or_attribute;
  const void *current = node_child(node, index);
  if (current || !child)
    return current == child;
  workers_recall();
  memcpy((char *)(node + 1) + index * sizeof(child), (const void *)&child, sizeof(child));
  return true;
}

const char *node_limit_fault(const Node *node, size_t allowance) {
  _Static_assert(DEPTH_LIMIT == 2048, "the message states the limit");
  if (node->depth > DEPTH_LIMIT)
    return "type or attribute nested deeper than the limit of 2048";
  if (node->weight > NODE_WEIGHT_LIMIT + (uint64_t)allowance || node->weight == UINT32_MAX)
    return "type or attribute is larger than the limit once its aliases are expanded";
  return NULL;
}

const void *node_checked(af_context *context, const af_attribute *location, const void *node) {
  if (!node)
    return NULL;
  // A node can be heavier than the whole job only by using the same parts many times.
  const char *fault = node_limit_fault(node, context_job_size(context));
  if (!fault)
    return node;
  af_report(context, AF_ERROR, location, "%s", fault);
  return NULL;
}

bool nodes_present(const void *nodes, size_t count) {
  NodeKey key = {.children = nodes};
  for (size_t i = 0; i < count; i++)
    if (!key_child(&key, i))
      return false;
  return true;
}
