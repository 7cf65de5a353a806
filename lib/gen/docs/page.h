// The reference page of a dialect, as data that html.c and markdown.c each write out.
#ifndef ASMFORM_GEN_DOCS_PAGE_H
#define ASMFORM_GEN_DOCS_PAGE_H

#include "analysis/instances/samples.h"
#include "gen/docs/grammar.h"

// A paragraph of a description, or what it fences as code. It has no indentation of its own.
typedef struct Block {
  bool is_code;
  String text;
} Block;

typedef VECTOR(Block) Blocks;

// An operand, attribute, result, region, successor or parameter.
typedef struct PartRow {
  const char *name, *kind, *values;
} PartRow;

typedef struct Entry {
  const char *name, *summary;
  Blocks description;
  const Grammar *syntax;
  VECTOR(PartRow) parts;
  VECTOR(String) examples;
  const char *remark; // About the examples, or NULL.
} Entry;

typedef struct PageSection {
  const char *title, *noun;
  VECTOR(Entry) entries;
} PageSection;

typedef struct Page {
  const char *name, *summary;
  Blocks description;
  PageSection sections[3];
} Page;

Page page_build(Arena *arena, const LoadedFile *loaded, const af_dialect_schema *dialect,
                Analysis *analysis);

// Splits off the start of a paragraph: plain text, or what a pair of backticks encloses.
Block take_span(String *rest);

// Appends a page that needs no other file.
void page_write_html(Buffer *out, const Page *page);
void page_write_markdown(Buffer *out, const Page *page);

#endif
