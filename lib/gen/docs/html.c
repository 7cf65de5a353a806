// A reference page as HTML, with no script and no other file.
#include "gen/docs/escape.h"
#include "gen/docs/page.h"
#include "gen/docs/railroad.h"

static const char style[] =
    ":root { color-scheme: light dark; --ink: #1c2330; --soft: #5b6577; --paper: #fff;\n"
    "  --panel: #f4f6f9; --line: #d8dde6; --link: #1456b8; --token: #dff3e4; --variable: #e3edfc "
    "}\n"
    "@media (prefers-color-scheme: dark) {\n"
    "  :root { --ink: #dfe4ec; --soft: #9aa4b5; --paper: #14181f; --panel: #1d232d;\n"
    "    --line: #333c4a; --link: #82b1ff; --token: #1f3d2a; --variable: #1f3050 } }\n"
    "body { margin: 0; display: flex; color: var(--ink); background: var(--paper);\n"
    "  font: 15px/1.5 system-ui, sans-serif }\n"
    "nav { flex: 0 0 17rem; position: sticky; top: 0; height: 100vh; overflow: auto;\n"
    "  box-sizing: border-box; padding: 0 1rem 1rem; background: var(--panel) }\n"
    "nav a { display: block; overflow-wrap: anywhere }\n"
    "nav h2 { font-size: 15px; margin: 1rem 0 .3rem }\n"
    "main { min-width: 0; flex: 0 1 54rem; padding: 0 2rem 4rem }\n"
    "@media (max-width: 50rem) {\n"
    "  body { display: block } nav { position: static; height: auto; max-height: 30vh } }\n"
    "a { color: var(--link); text-decoration: none }\n"
    "code, pre, nav a, h3, text { font: 13px/1.5 ui-monospace, 'DejaVu Sans Mono', monospace }\n"
    "h3 { font-size: 18px; font-weight: bold; margin: 1rem 0 .2rem }\n"
    "section { border-top: 1px solid var(--line); margin-top: 1.5rem }\n"
    "p { margin: .5rem 0; white-space: pre-wrap }\n"
    "pre { margin: .5rem 0; padding: .6rem .8rem; background: var(--panel); overflow-x: auto }\n"
    "figure { margin: .6rem 0; overflow-x: auto }\n"
    "table { border-collapse: collapse; margin: .5rem 0; font-size: 14px }\n"
    "td { padding: .1rem 1.2rem .1rem 0; vertical-align: baseline }\n"
    "td:nth-child(2) { white-space: nowrap }\n"
    "td:nth-child(2), summary, .remark { color: var(--soft) }\n"
    "summary { cursor: pointer }\n"
    "path, rect { fill: none; stroke: var(--soft); stroke-width: 1.5 }\n"
    "text { fill: var(--ink); text-anchor: middle; white-space: pre }\n"
    ".token { fill: var(--token) } .variable { fill: var(--variable) }\n"
    ".hook { stroke-dasharray: 4 3 }\n";

static void write_element(Buffer *out, const char *open, String text, const char *close) {
  buffer_append_text(out, open);
  html_append(out, text);
  buffer_append_text(out, close);
}

static void write_prose(Buffer *out, const char *open, String text, const char *close) {
  buffer_append_text(out, open);
  for (text = string_trim(text); text.size;) {
    Block span = take_span(&text);
    write_element(out, span.is_code ? "<code>" : "", span.text, span.is_code ? "</code>" : "");
  }
  buffer_append_text(out, close);
}

static void write_blocks(Buffer *out, Blocks blocks) {
  for (size_t i = 0; i < blocks.count; i++) {
    if (blocks.items[i].is_code)
      write_element(out, "<pre>", blocks.items[i].text, "</pre>\n");
    else
      write_prose(out, "<p>", blocks.items[i].text, "</p>\n");
  }
}

// `#` and `!` would need escapes in a link, so words stand for them.
static void write_anchor(Buffer *out, const char *open, const Entry *entry) {
  const char *name = entry->name;
  buffer_append_text(out, open);
  write_element(out,
                *name == '#'   ? "attribute-"
                : *name == '!' ? "type-"
                               : "",
                string_from(name + (*name == '#' || *name == '!')), "\">");
}

static void write_link(Buffer *out, const Entry *entry) {
  write_anchor(out, "<a href=\"#", entry);
  write_element(out, "", string_from(entry->name), "</a>");
}

static void write_parts(Buffer *out, const Entry *entry) {
  buffer_append_text(out, "<table>\n");
  for (size_t i = 0; i < entry->parts.count; i++) {
    const PartRow *row = &entry->parts.items[i];
    write_element(out, "<tr><td><code>", string_from(row->name), "</code></td>");
    write_element(out, "<td>", string_from(row->kind), "</td>");
    write_prose(out, "<td>", string_from(row->values), "</td></tr>\n");
  }
  buffer_append_text(out, "</table>\n");
}

static void write_entry(Buffer *out, const Entry *entry) {
  write_anchor(out, "<section id=\"", entry);
  buffer_append_text(out, "\n<h3>");
  write_link(out, entry);
  buffer_append_text(out, "</h3>\n");
  if (*entry->summary)
    write_prose(out, "<p>", string_from(entry->summary), "</p>\n");
  buffer_append_text(out, "<figure>");
  railroad_write(out, entry->syntax, entry->name);
  buffer_append_text(out, "</figure>\n");
  for (size_t i = 0; i < entry->examples.count; i++)
    write_element(out, i ? "\n" : "<pre class=\"example\">", entry->examples.items[i],
                  i + 1 == entry->examples.count ? "</pre>\n" : "");
  if (entry->remark)
    write_prose(out, "<p class=\"remark\">", string_from(entry->remark), "</p>\n");
  if (entry->parts.count)
    write_parts(out, entry);
  if (entry->description.count) {
    buffer_format(out, "<details%s><summary>Description</summary>\n",
                  entry->examples.count ? "" : " open=\"\"");
    write_blocks(out, entry->description);
    buffer_append_text(out, "</details>\n");
  }
  buffer_append_text(out, "</section>\n");
}

static void write_index_entry(Buffer *out, const Entry *entry) {
  write_link(out, entry);
  buffer_append_char(out, '\n');
}

static void write_sections(Buffer *out, const Page *page,
                           void (*write)(Buffer *out, const Entry *entry)) {
  for (size_t i = 0; i < COUNT_OF(page->sections); i++) {
    const PageSection *section = &page->sections[i];
    if (section->entries.count)
      buffer_format(out, "<h2>%s</h2>\n", section->title);
    for (size_t k = 0; k < section->entries.count; k++)
      write(out, &section->entries.items[k]);
  }
}

void page_write_html(Buffer *out, const Page *page) {
  buffer_append_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width\">\n");
  write_element(out, "<title>The ", string_from(page->name), " dialect</title>\n");
  buffer_format(out, "<style>\n%s</style>\n</head>\n<body>\n<nav>\n", style);
  write_sections(out, page, write_index_entry);
  write_element(out, "</nav>\n<main>\n<h1>The ", string_from(page->name), " dialect</h1>\n");
  if (*page->summary)
    write_prose(out, "<p>", string_from(page->summary), "</p>\n");
  write_blocks(out, page->description);
  buffer_append_text(out, "<p class=\"remark\">In the diagrams, a round box is literal text, a "
                          "square one stands for what it names, and a dashed one is syntax that "
                          "C++ defines.</p>\n");
  write_sections(out, page, write_entry);
  buffer_append_text(out, "</main>\n</body>\n</html>\n");
}
