// Like the C tables, an image is written bottom-up, and equal texts and arrays are written once.
#include "gen/c/image_writer.h"

#include "schema/image.h"
#include "support/table.h"

enum { WORD_SIZE = sizeof(uintptr_t), LONGEST_ZERO_RUN = (1 << IMAGE_FIRST_BITS) - 1 };

typedef struct ImageWriter {
  Arena *arena;
  Buffer texts, entries;
  size_t word_count;
  StringMap text_offsets, block_offsets;
  PointerMap offsets_by_address; // Of what is pointed to, which many owners share.
} ImageWriter;

// An array of structs on its way into the image. A pointer's word holds an offset for now.
typedef struct Block {
  char *words;
  char *tags; // One for each word. Where it is not a pointer's, it is 0.
} Block;

static size_t write_array(ImageWriter *w, const Layout *layout, const char *items, size_t count);

static void append_varint(Buffer *out, ImageTag tag, uintptr_t value) {
  unsigned byte = tag | (value & ((1 << IMAGE_FIRST_BITS) - 1)) << IMAGE_TAG_BITS;
  for (value >>= IMAGE_FIRST_BITS; value; value >>= 7) {
    buffer_append_char(out, (char)(byte | IMAGE_MORE));
    byte = value & (IMAGE_MORE - 1);
  }
  buffer_append_char(out, (char)byte);
}

static uintptr_t word_at(const char *at) {
  uintptr_t word = 0;
  memcpy(&word, at, sizeof word);
  return word;
}

static const char *pointer_at(const char *at) {
  const char *pointer = NULL;
  memcpy((void *)&pointer, at, sizeof pointer);
  return pointer;
}

static const size_t *keep_offset(ImageWriter *w, size_t offset) {
  return arena_copy(w->arena, &offset, sizeof offset);
}

static void set_pointer(Block block, size_t at, ImageTag tag, uintptr_t offset) {
  memcpy(block.words + at, &offset, sizeof offset);
  block.tags[at / WORD_SIZE] = (char)tag;
}

static void set_text(ImageWriter *w, Block block, size_t at, const char *text) {
  if (!text)
    return;
  const size_t *offset = string_map_get(&w->text_offsets, string_from(text));
  if (!offset) {
    offset = keep_offset(w, w->texts.size);
    string_map_set(w->arena, &w->text_offsets, string_from(text), offset);
    buffer_append(&w->texts, (String){text, strlen(text) + 1});
  }
  set_pointer(block, at, IMAGE_TEXT, *offset);
}

static size_t write_target(ImageWriter *w, const Layout *layout, const char *target) {
  const size_t *offset = pointer_map_get(&w->offsets_by_address, target);
  if (!offset) {
    size_t count = layout->length ? layout->length(target) : 1;
    offset = keep_offset(w, write_array(w, layout, target, count));
    pointer_map_set(w->arena, &w->offsets_by_address, target, offset);
  }
  return *offset;
}

static void set_struct(ImageWriter *w, Block block, size_t start, const Layout *layout,
                       const char *object) {
  for (const Field *field = layout->fields; field->name; field++) {
    const char *member = object + field->offset;
    size_t at = start + field->offset;
    size_t count = field->count_name ? word_at(object + field->count_offset) : 0;
    switch (field->kind) {
    case FIELD_UNSIGNED:
    case FIELD_SIGNED:
    case FIELD_CHOICE:
    case FIELD_FLAGS:
      memcpy(block.words + at, member, field->size);
      break;
    case FIELD_TEXT:
      set_text(w, block, at, pointer_at(member));
      break;
    case FIELD_INLINE:
      set_struct(w, block, at, field->layout, member);
      break;
    case FIELD_POINTER:
      if (pointer_at(member))
        set_pointer(block, at, IMAGE_POINTER, write_target(w, field->layout, pointer_at(member)));
      break;
    case FIELD_ARRAY:
    case FIELD_TEXTS:
      memcpy(block.words + start + field->count_offset, &count, sizeof count);
      if (count)
        set_pointer(block, at, IMAGE_POINTER,
                    write_array(w, field->layout, pointer_at(member), count));
      break;
    }
  }
}

static void append_entries(ImageWriter *w, Block block, size_t count) {
  for (size_t i = 0, zeros = 0; i < count; i++, w->word_count++) {
    uintptr_t word = word_at(block.words + i * WORD_SIZE);
    if (block.tags[i] == IMAGE_POINTER) {
      append_varint(&w->entries, IMAGE_POINTER, w->word_count - word);
    } else if (block.tags[i] || word) {
      append_varint(&w->entries, block.tags[i] ? IMAGE_TEXT : IMAGE_NUMBER, word);
    } else if (++zeros == LONGEST_ZERO_RUN || i + 1 == count || block.tags[i + 1] ||
               word_at(block.words + (i + 1) * WORD_SIZE)) {
      append_varint(&w->entries, IMAGE_ZEROS, zeros);
      zeros = 0;
    }
  }
}

// Returns the index of its first word. With no layout, the items are texts.
static size_t write_array(ImageWriter *w, const Layout *layout, const char *items, size_t count) {
  size_t item_size = layout ? layout->size : sizeof(char *);
  size_t units = (count * item_size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT;
  size_t word_count = units * (ARENA_ALIGNMENT / WORD_SIZE);
  String contents = {.size = word_count * (WORD_SIZE + 1)};
  Block block = {.words = NEW_ARRAY(w->arena, char, contents.size)};
  block.tags = block.words + word_count * WORD_SIZE;
  contents.data = block.words;
  for (size_t at = 0; at < count * item_size; at += item_size) {
    if (layout)
      set_struct(w, block, at, layout, items + at);
    else
      set_text(w, block, at, pointer_at(items + at));
  }
  const size_t *offset = string_map_get(&w->block_offsets, contents);
  if (!offset) {
    offset = keep_offset(w, w->word_count);
    string_map_set(w->arena, &w->block_offsets, contents, offset);
    append_entries(w, block, word_count);
  }
  return *offset;
}

void image_write(Buffer *out, const Layout *layout, const void *root) {
  Arena *arena = arena_create(out->arena->heap);
  ImageWriter w = {.arena = arena, .texts.arena = arena, .entries.arena = arena};
  size_t root_index = write_array(&w, layout, root, 1);
  append_varint(out, IMAGE_NUMBER, w.texts.size);
  append_varint(out, IMAGE_NUMBER, w.word_count);
  append_varint(out, IMAGE_NUMBER, root_index);
  buffer_append(out, buffer_string(&w.texts));
  buffer_append(out, buffer_string(&w.entries));
  arena_destroy(arena);
}
