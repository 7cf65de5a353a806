// Predecessors, and dominators by the algorithm of Lengauer and Tarjan. Nothing here recurses,
// since a path may run through all the blocks.
#include "ir/ops/control_flow.h"

// Returns the position of a block's `index`th successor, which might be in another region.
static bool successor_position(const af_block *block, uint32_t index, uint32_t *position) {
  const af_block *successor = op_successors(block->last_op)[index];
  *position = successor->position;
  return successor->region == block->region;
}

static uint32_t successor_count(const af_block *block) {
  return block->last_op ? block->last_op->successor_count : 0;
}

Predecessors region_predecessors(Arena *arena, const af_region *region) {
  // A counting sort. The count of block `b` goes in `starts[b + 2]`, so that the prefix sums put
  // its start in `starts[b + 1]`, and filling `blocks` advances that to the start of the next
  // block.
  uint32_t *starts = NEW_ARRAY(arena, uint32_t, (size_t)region->block_count + 2);
  uint32_t target;
  for (const af_block *block = region->first_block; block; block = block->next)
    for (uint32_t i = 0; i < successor_count(block); i++)
      if (successor_position(block, i, &target))
        starts[target + 2]++;
  for (size_t i = 2; i < (size_t)region->block_count + 2; i++)
    starts[i] += starts[i - 1];
  uint32_t *blocks = NEW_ARRAY(arena, uint32_t, starts[region->block_count + 1]);
  for (const af_block *block = region->first_block; block; block = block->next)
    for (uint32_t i = 0; i < successor_count(block); i++)
      if (successor_position(block, i, &target))
        blocks[starts[target + 1]++] = block->position;
  return (Predecessors){starts, blocks};
}

// A reachable block. Vertices are numbered from 1 in depth-first order, and 0 means none.
typedef struct Vertex {
  const af_block *block;
  uint32_t parent;
  uint32_t next_successor;
  uint32_t semidominator, dominator;
  uint32_t ancestor, best;      // The forest that evaluate() searches.
  uint32_t bucket, bucket_link; // A list of the vertices that this one semidominates.
  uint32_t descendant;          // The way back down while a path is compressed.
  uint32_t next_free;           // The next place for a child in the dominator tree's preorder.
} Vertex;

typedef struct Graph {
  Vertex *vertices;
  uint32_t count;
  uint32_t *numbers; // By block position.
} Graph;

static uint32_t add_vertex(Graph *graph, const af_block *block, uint32_t parent) {
  uint32_t number = graph->numbers[block->position] = ++graph->count;
  graph->vertices[number] =
      (Vertex){.block = block, .parent = parent, .semidominator = number, .best = number};
  return number;
}

static void number_blocks(Graph *graph, const af_block *entry) {
  for (uint32_t current = add_vertex(graph, entry, 0); current;) {
    Vertex *vertex = &graph->vertices[current];
    uint32_t index = vertex->next_successor++;
    uint32_t target;
    if (index >= successor_count(vertex->block))
      current = vertex->parent;
    else if (successor_position(vertex->block, index, &target) && !graph->numbers[target])
      current = add_vertex(graph, op_successors(vertex->block->last_op)[index], current);
  }
}

// Returns the vertex with the least semidominator on the forest's path to `start`, less its root.
static uint32_t evaluate(Vertex *v, uint32_t start) {
  uint32_t top = start;
  for (; v[v[top].ancestor].ancestor; top = v[top].ancestor)
    v[v[top].ancestor].descendant = top;
  for (; top != start; top = v[top].descendant) {
    Vertex *below = &v[v[top].descendant];
    if (v[v[top].best].semidominator < v[below->best].semidominator)
      below->best = v[top].best;
    below->ancestor = v[top].ancestor;
  }
  return v[start].best;
}

static void find_dominators(Graph *graph, Predecessors predecessors) {
  Vertex *v = graph->vertices;
  for (uint32_t w = graph->count; w > 1; w--) {
    const uint32_t *range = predecessors.starts + v[w].block->position;
    for (uint32_t i = range[0]; i < range[1]; i++) {
      uint32_t from = graph->numbers[predecessors.blocks[i]];
      uint32_t candidate = from ? v[evaluate(v, from)].semidominator : w;
      if (candidate < v[w].semidominator)
        v[w].semidominator = candidate;
    }
    v[w].bucket_link = v[v[w].semidominator].bucket;
    v[v[w].semidominator].bucket = w;
    uint32_t parent = v[w].ancestor = v[w].parent;
    for (uint32_t u = v[parent].bucket; u; u = v[u].bucket_link) {
      uint32_t best = evaluate(v, u);
      v[u].dominator = v[best].semidominator < v[u].semidominator ? best : parent;
    }
    v[parent].bucket = 0;
  }
  for (uint32_t w = 2; w <= graph->count; w++)
    if (v[w].dominator != v[w].semidominator)
      v[w].dominator = v[v[w].dominator].dominator;
}

// A dominator has a lower number than all that it dominates, so two sweeps lay the tree out.
static void lay_out_tree(const Graph *graph, DominatorNode *nodes) {
  Vertex *v = graph->vertices;
  for (uint32_t w = graph->count; w > 0; w--) {
    uint32_t size = ++nodes[v[w].block->position].size;
    if (w > 1)
      nodes[v[v[w].dominator].block->position].size += size;
  }
  for (uint32_t w = 1; w <= graph->count; w++) {
    DominatorNode *node = &nodes[v[w].block->position];
    node->first = v[v[w].dominator].next_free;
    v[v[w].dominator].next_free += node->size;
    v[w].next_free = node->first + 1;
  }
}

const DominatorNode *region_dominators(Arena *arena, const af_region *region) {
  DominatorNode *nodes = NEW_ARRAY(arena, DominatorNode, region->block_count);
  ArenaMark mark = arena_mark(arena);
  Graph graph = {.vertices = NEW_ARRAY(arena, Vertex, (size_t)region->block_count + 1),
                 .numbers = NEW_ARRAY(arena, uint32_t, region->block_count)};
  number_blocks(&graph, region->first_block);
  find_dominators(&graph, region_predecessors(arena, region));
  lay_out_tree(&graph, nodes);
  arena_rewind(arena, mark);
  return nodes;
}
