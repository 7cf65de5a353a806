// Unpacking an image. It needs no knowledge of the structs.
#include "schema/image.h"

enum { MOST_WORDS_PER_BYTE = 1 << IMAGE_FIRST_BITS };

typedef struct ImageReader {
  const unsigned char *at, *end;
  ImageTag tag; // Of the last varint.
  bool is_damaged;
} ImageReader;

// Adds the bytes that follow the first.
static uintptr_t read_long_varint(ImageReader *r, uintptr_t value) {
  for (unsigned shift = IMAGE_FIRST_BITS; r->at < r->end && shift < 8 * sizeof value; shift += 7) {
    unsigned byte = *r->at++;
    value |= (uintptr_t)(byte & (IMAGE_MORE - 1)) << shift;
    if (!(byte & IMAGE_MORE))
      return value;
  }
  r->is_damaged = true;
  return 0;
}

// There must be a byte left.
static inline uintptr_t read_varint(ImageReader *r) {
  unsigned byte = *r->at++;
  r->tag = byte & ((1 << IMAGE_TAG_BITS) - 1);
  uintptr_t value = (byte & (IMAGE_MORE - 1)) >> IMAGE_TAG_BITS;
  return byte & IMAGE_MORE ? read_long_varint(r, value) : value;
}

static size_t read_count(ImageReader *r) { return r->at < r->end ? read_varint(r) : 0; }

static bool read_words(ImageReader r, String texts, uintptr_t *words, size_t count) {
  size_t i = 0;
  for (; i < count && r.at < r.end; i++) {
    uintptr_t value = read_varint(&r);
    if (r.tag == IMAGE_TEXT && value < texts.size)
      words[i] = (uintptr_t)(texts.data + value);
    else if (r.tag == IMAGE_NUMBER)
      words[i] = value;
    else if (r.tag == IMAGE_POINTER && value <= i)
      words[i] = (uintptr_t)&words[i - value];
    else if (r.tag == IMAGE_ZEROS && value - 1 < count - i)
      i += value - 1;
    else
      return false;
  }
  return i == count && !r.is_damaged;
}

void *image_read(Arena *arena, String image) {
  ImageReader r = {.at = (const unsigned char *)image.data};
  r.end = r.at + image.size;
  size_t text_size = read_count(&r);
  size_t word_count = read_count(&r);
  size_t root = read_count(&r);
  if (r.is_damaged || text_size > (size_t)(r.end - r.at) || root >= word_count ||
      word_count / MOST_WORDS_PER_BYTE > image.size || (text_size && r.at[text_size - 1]))
    return NULL;
  String texts = {(const char *)r.at, text_size};
  r.at += text_size;
  uintptr_t *words = NEW_ARRAY(arena, uintptr_t, word_count);
  return read_words(r, texts, words, word_count) ? &words[root] : NULL;
}
