// Prints the ops of a kind when a CHECK line first names it.
#include "rewrite/migrate/examples.h"

#include "rewrite/phrase/fill.h"

enum { MOST_EXAMPLES = 64 };

static bool has_example(const Examples *examples, String old_text) {
  for (size_t i = 0; i < examples->count; i++)
    if (string_equal(examples->items[i].old_text, old_text))
      return true;
  return false;
}

static String keep(Chunk *chunk, String text) {
  return (String){string_copy(chunk->arena, text), text.size};
}

static void add_example(Chunk *chunk, const Site *site, Examples *examples) {
  ArenaMark mark = arena_mark(chunk->scratch);
  Phrase phrase = phrase_read(chunk->scratch, &site->text);
  Specimen specimen;
  fill_phrase(chunk->scratch, &chunk->carrier.old, &phrase, USUAL_BUDGET, &specimen);
  Example example = print_example(&chunk->carrier, chunk->scratch, &phrase, specimen);
  if (example.old_text.data && example.new_text.data && !has_example(examples, example.old_text))
    VECTOR_PUSH(chunk->arena, examples,
                (Example){keep(chunk, example.old_text), keep(chunk, example.new_text),
                          .is_made_up = false});
  arena_rewind(chunk->scratch, mark);
}

Examples examples_in_code(Chunk *chunk, const OpKind *kind) {
  if (!kind)
    return (Examples){0};
  Examples *examples = pointer_map_get(&chunk->examples, kind);
  if (examples)
    return *examples;
  examples = NEW(chunk->arena, Examples);
  pointer_map_set(chunk->arena, &chunk->examples, kind, examples);
  for (size_t i = 0; i < chunk->ops.count && examples->count < MOST_EXAMPLES; i++)
    if (chunk->ops.items[i].kind == kind)
      add_example(chunk, &chunk->ops.items[i], examples);
  return *examples;
}
