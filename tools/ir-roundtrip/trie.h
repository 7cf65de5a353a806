// A set of texts, in which to find all those that a longer text holds, however many there are.
#ifndef ASMFORM_TOOLS_TRIE_H
#define ASMFORM_TOOLS_TRIE_H

#include "support/text.h"

// A zeroed one is empty.
typedef struct Trie {
  String label; // The bytes that lead here from the parent.
  struct Trie *first_child, *next_sibling;
  void *value; // Of the text that ends here, or NULL.
} Trie;

// Returns the place of the value of `text`, which is borrowed. It lasts until the next call.
void **trie_insert(Arena *arena, Trie *trie, String text);

// Calls `visit` with the value of each text that occurs in `whole`, once for each occurrence.
void trie_find_in(const Trie *trie, String whole, void (*visit)(void *user, void *value),
                  void *user);

#endif
