// A reference page as Markdown, with each rule in EBNF.
#include "gen/docs/markdown.h"

#include "gen/docs/page.h"

enum { RULE_WIDTH = 90 };

// From the loosest to the tightest.
typedef enum Binding { BINDS_CHOICE, BINDS_SEQUENCE, BINDS_SUFFIX } Binding;

static void append_ebnf(Buffer *out, const Grammar *syntax, Binding context);

static void append_items(Buffer *out, const Grammar *syntax, const char *separator) {
  for (size_t i = 0; i < syntax->items.count; i++) {
    buffer_append_text(out, i ? separator : "");
    append_ebnf(out, syntax->items.items[i], BINDS_SEQUENCE);
  }
}

static void append_repeat(Buffer *out, const Grammar *repeat) {
  const Grammar *item = repeat->items.items[0];
  append_ebnf(out, item, repeat->text ? BINDS_SEQUENCE : BINDS_SUFFIX);
  if (!repeat->text) {
    buffer_append_char(out, '+');
    return;
  }
  buffer_format(out, " (`%s` ", repeat->text);
  append_ebnf(out, item, BINDS_SEQUENCE);
  buffer_append_text(out, ")*");
}

static Binding binding_of(const Grammar *syntax) {
  if (syntax->kind == GRAMMAR_CHOICE)
    return BINDS_CHOICE;
  return syntax->kind == GRAMMAR_SEQUENCE || syntax->items.count ? BINDS_SEQUENCE : BINDS_SUFFIX;
}

static void append_ebnf(Buffer *out, const Grammar *syntax, Binding context) {
  bool is_enclosed = binding_of(syntax) < context;
  buffer_append_text(out, is_enclosed ? "(" : "");
  const Grammar *item = syntax->items.count ? syntax->items.items[0] : syntax;
  bool is_star = syntax->kind == GRAMMAR_OPTIONAL && item->kind == GRAMMAR_REPEAT && !item->text;
  switch (syntax->kind) {
  case GRAMMAR_SEQUENCE:
  case GRAMMAR_CHOICE:
    append_items(out, syntax, syntax->kind == GRAMMAR_CHOICE ? " | " : " ");
    break;
  case GRAMMAR_OPTIONAL:
    append_ebnf(out, is_star ? item->items.items[0] : item, BINDS_SUFFIX);
    buffer_append_char(out, is_star ? '*' : '?');
    break;
  case GRAMMAR_REPEAT:
    append_repeat(out, syntax);
    break;
  default:
    buffer_format(out, syntax->kind == GRAMMAR_TOKEN ? "`%s`" : "%s", syntax->text);
  }
  buffer_append_text(out, is_enclosed ? ")" : "");
}

String ebnf_rule(Arena *arena, const char *name, const Grammar *rule) {
  Buffer text = {.arena = arena};
  buffer_format(&text, "%s ::=", name);
  int margin = (int)text.size;
  size_t line = 0;
  for (size_t i = 0; i < rule->items.count; i++) {
    Buffer item = {.arena = arena};
    append_ebnf(&item, rule->items.items[i], BINDS_SEQUENCE);
    if (i && text.size - line + item.size > RULE_WIDTH) {
      line = text.size + 1;
      buffer_format(&text, "\n%*s", margin, "");
    }
    buffer_format(&text, " %s", buffer_string(&item).data);
  }
  return buffer_string(&text);
}

// Writes enough backticks to enclose the text, and at least `least`.
static void write_fence(Buffer *out, String text, size_t least) {
  for (size_t i = 0, run = 0; i < text.size; i++) {
    run = text.data[i] == '`' ? run + 1 : 0;
    least = run >= least ? run + 1 : least;
  }
  while (least--)
    buffer_append_char(out, '`');
}

void markdown_write_code(Buffer *out, const char *language, String text) {
  buffer_append_char(out, '\n');
  write_fence(out, text, 3);
  buffer_format(out, "%s\n%.*s\n", language, STRING_ARGS(text));
  write_fence(out, text, 3);
  buffer_append_char(out, '\n');
}

// Nothing in the text becomes markup, but that a line of a paragraph may be an item of a list.
static void write_text(Buffer *out, String text, bool one_line) {
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    bool starts_item = c == '*' && !one_line && i + 1 < text.size && text.data[i + 1] == ' ' &&
                       (out->data[out->size - 1] == '\n' || out->data[out->size - 1] == ' ');
    if (strchr("\\`*_[]<>&|#~$=", c) && !starts_item)
      buffer_append_char(out, '\\');
    buffer_append_char(out, (unsigned char)c < ' ' && (one_line || c != '\n') ? ' ' : c);
  }
}

// In a table, a bar ends the cell even inside code.
static void write_code_span(Buffer *out, String text, bool in_table) {
  const char *space = memchr(text.data, '`', text.size) ? " " : "";
  write_fence(out, text, 1);
  buffer_append_text(out, space);
  for (size_t i = 0; i < text.size; i++) {
    buffer_append_text(out, in_table && text.data[i] == '|' ? "\\" : "");
    buffer_append_char(out, (unsigned char)text.data[i] < ' ' ? ' ' : text.data[i]);
  }
  buffer_append_text(out, space);
  write_fence(out, text, 1);
}

static void write_prose(Buffer *out, String text, bool in_table) {
  bool after_code = false; // Two spans of code with nothing between would read as one.
  for (text = string_trim(text); text.size;) {
    Block span = take_span(&text);
    buffer_append_text(out, after_code && span.is_code ? " " : "");
    (span.is_code ? write_code_span : write_text)(out, span.text, in_table);
    after_code = span.is_code;
  }
}

void markdown_write_paragraph(Buffer *out, String text) {
  if (!string_trim(text).size)
    return;
  buffer_append_char(out, '\n');
  write_prose(out, text, false);
  buffer_append_char(out, '\n');
}

static void write_blocks(Buffer *out, Blocks blocks) {
  for (size_t i = 0; i < blocks.count; i++) {
    if (blocks.items[i].is_code)
      markdown_write_code(out, "", blocks.items[i].text);
    else
      markdown_write_paragraph(out, blocks.items[i].text);
  }
}

static void write_parts(Buffer *out, const Entry *entry) {
  buffer_append_text(out, "\n| name | kind | values |\n| --- | --- | --- |\n");
  for (size_t i = 0; i < entry->parts.count; i++) {
    const PartRow *row = &entry->parts.items[i];
    buffer_append_text(out, "| ");
    if (*row->name)
      write_code_span(out, string_from(row->name), true);
    buffer_format(out, " | %s | ", row->kind);
    write_prose(out, string_from(row->values), true);
    buffer_append_text(out, " |\n");
  }
}

static void write_entry(Buffer *out, const Entry *entry, const char *rule_name) {
  buffer_append_text(out, "\n### ");
  write_code_span(out, string_from(entry->name), false);
  buffer_append_char(out, '\n');
  markdown_write_paragraph(out, string_from(entry->summary));
  markdown_write_code(out, "ebnf", ebnf_rule(out->arena, rule_name, entry->syntax));
  Buffer examples = {.arena = out->arena};
  for (size_t i = 0; i < entry->examples.count; i++)
    buffer_format(&examples, "%s%.*s", i ? "\n" : "", STRING_ARGS(entry->examples.items[i]));
  if (examples.size)
    markdown_write_code(out, "mlir", buffer_string(&examples));
  if (entry->remark)
    markdown_write_paragraph(out, string_from(entry->remark));
  if (entry->parts.count)
    write_parts(out, entry);
  write_blocks(out, entry->description);
}

void page_write_markdown(Buffer *out, const Page *page) {
  buffer_append_text(out, "# The ");
  write_text(out, string_from(page->name), true);
  buffer_append_text(out, " dialect\n");
  markdown_write_paragraph(out, string_from(page->summary));
  write_blocks(out, page->description);
  for (size_t i = 0; i < COUNT_OF(page->sections); i++) {
    const PageSection *section = &page->sections[i];
    if (section->entries.count)
      buffer_format(out, "\n## %s\n", section->title);
    for (size_t k = 0; k < section->entries.count; k++)
      write_entry(out, &section->entries.items[k], section->noun);
  }
}
