// A radix tree: a run of bytes with no choice in it is one node, so a text adds at most two.
#include "ir-roundtrip/trie.h"

static Trie *child_starting_with(const Trie *node, char byte) {
  Trie *child = node->first_child;
  while (child && child->label.data[0] != byte)
    child = child->next_sibling;
  return child;
}

static String drop(String text, size_t count) {
  return (String){text.data + count, text.size - count};
}

// Leaves `node` the first `size` bytes of its label, and moves the rest into a child.
static void split(Arena *arena, Trie *node, size_t size) {
  Trie *rest = NEW(arena, Trie);
  *rest = (Trie){drop(node->label, size), node->first_child, NULL, node->value};
  *node = (Trie){{node->label.data, size}, rest, node->next_sibling, NULL};
}

void **trie_insert(Arena *arena, Trie *trie, String text) {
  while (text.size) {
    Trie *child = child_starting_with(trie, text.data[0]);
    if (!child) {
      child = NEW(arena, Trie);
      *child = (Trie){.label = text, .next_sibling = trie->first_child};
      trie->first_child = child;
    }
    size_t shared = 0;
    while (shared < text.size && shared < child->label.size &&
           text.data[shared] == child->label.data[shared])
      shared++;
    if (shared < child->label.size)
      split(arena, child, shared);
    trie = child;
    text = drop(text, shared);
  }
  return &trie->value;
}

void trie_find_in(const Trie *trie, String whole, void (*visit)(void *user, void *value),
                  void *user) {
  if (trie->value)
    visit(user, trie->value);
  for (; whole.size; whole = drop(whole, 1)) {
    String rest = whole;
    for (const Trie *node = trie; rest.size && (node = child_starting_with(node, rest.data[0]));) {
      if (node->label.size > rest.size ||
          memcmp(node->label.data, rest.data, node->label.size) != 0)
        break;
      if (node->value)
        visit(user, node->value);
      rest = drop(rest, node->label.size);
    }
  }
}
