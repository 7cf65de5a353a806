// An image is a graph of plain structs, such as a schema, as bytes that hold no address. Built-in
// dialects and the cache are kept in this form, and gen/c/image_writer.h makes it.
//
//   image ::= count(size of texts) count(words) count(index of the root's word) texts entry*
//
// The entries give the structs' memory, a word at a time. A pointer only ever points backwards, or
// to a text. Counts and entries are varints, and the low bits of an entry are its ImageTag.
#ifndef ASMFORM_SCHEMA_IMAGE_H
#define ASMFORM_SCHEMA_IMAGE_H

#include "support/text.h"

typedef enum ImageTag {
  IMAGE_ZEROS,   // So many words that are 0.
  IMAGE_NUMBER,  // A word that is no pointer.
  IMAGE_POINTER, // To so many words before this one.
  IMAGE_TEXT,    // To the text at this offset.
} ImageTag;

// The first byte of a varint has the tag and five bits. Each other has seven, the lowest first.
enum { IMAGE_TAG_BITS = 2, IMAGE_FIRST_BITS = 5, IMAGE_MORE = 0x80 };

// Returns the root struct, or NULL if the image is cut short or points outside itself. The structs
// are made in `arena`, and their texts stay in `image`.
void *image_read(Arena *arena, String image);

#endif
