// Making edits, and showing them as a diff.
#include "rewrite/edits.h"

#include <stdlib.h>

static const char *string_end(String string) { return string.data + string.size; }

static int compare_edits(const void *left, const void *right) {
  String a = ((const Edit *)left)->old, b = ((const Edit *)right)->old;
  if (a.data != b.data)
    return a.data < b.data ? -1 : 1;
  return (a.size > b.size) - (a.size < b.size);
}

void edits_sort(Edits *edits) {
  if (edits->count)
    qsort(edits->items, edits->count, sizeof(Edit), compare_edits);
}

static size_t first_edit_from(const Edits *edits, const char *at) {
  size_t low = 0, high = edits->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (edits->items[middle].old.data >= at)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

void edits_apply(const Edits *edits, String text, Buffer *out) {
  const char *copied = text.data;
  for (size_t i = first_edit_from(edits, text.data);
       i < edits->count && string_end(edits->items[i].old) <= string_end(text); i++) {
    const Edit *edit = &edits->items[i];
    buffer_append(out, string_between(copied, edit->old.data));
    buffer_append(out, edit->replacement);
    copied = string_end(edit->old);
  }
  buffer_append(out, string_between(copied, string_end(text)));
}

// Diffs.

enum { CONTEXT_LINES = 3 };

typedef struct Diff {
  const Edits *edits;
  size_t next; // The first edit that is not yet shown.
  String text;
  Buffer hunk, changed;
  size_t old_count, new_count; // The lines in the hunk so far.
} Diff;

static const char *line_start(const Diff *diff, const char *at) {
  while (at > diff->text.data && at[-1] != '\n')
    at--;
  return at;
}

static const char *next_line(const Diff *diff, const char *at) {
  const char *newline = memchr(at, '\n', (size_t)(string_end(diff->text) - at));
  return newline ? newline + 1 : string_end(diff->text);
}

// Returns how many lines it appended.
static size_t append_lines(Buffer *out, char mark, String lines) {
  size_t count = 0;
  for (const char *at = lines.data, *end = string_end(lines); at < end; count++) {
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    buffer_append_char(out, mark);
    buffer_append(out, string_between(at, newline ? newline + 1 : end));
    if (!newline)
      buffer_append_text(out, "\n\\ No newline at end of file\n");
    at = newline ? newline + 1 : end;
  }
  return count;
}

static void append_context(Diff *diff, const char *begin, const char *end) {
  size_t count = append_lines(&diff->hunk, ' ', string_between(begin, end));
  diff->old_count += count;
  diff->new_count += count;
}

// Shows the run of changed lines that starts at `begin`, and returns its end.
static const char *append_change(Diff *diff, const char *begin) {
  Edits run = {.items = &diff->edits->items[diff->next]};
  const char *end;
  do {
    end = next_line(diff, string_end(run.items[run.count++].old));
  } while (++diff->next < diff->edits->count &&
           line_start(diff, run.items[run.count].old.data) <= end);
  diff->changed.size = 0;
  edits_apply(&run, string_between(begin, end), &diff->changed);
  diff->old_count += append_lines(&diff->hunk, '-', string_between(begin, end));
  diff->new_count += append_lines(&diff->hunk, '+', buffer_string(&diff->changed));
  return end;
}

static const char *skip_lines(const Diff *diff, const char *at, size_t count) {
  while (count--)
    at = next_line(diff, at);
  return at;
}

// Fills `hunk`, and returns where in the text it begins.
static const char *build_hunk(Diff *diff) {
  const char *change = line_start(diff, diff->edits->items[diff->next].old.data), *begin = change;
  for (int i = 0; i < CONTEXT_LINES && begin > diff->text.data; i++)
    begin = line_start(diff, begin - 1);
  diff->hunk.size = diff->old_count = diff->new_count = 0;
  const char *shown = begin;
  do {
    append_context(diff, shown, change);
    shown = append_change(diff, change);
    change = diff->next < diff->edits->count
                 ? line_start(diff, diff->edits->items[diff->next].old.data)
                 : NULL;
  } while (change && change <= skip_lines(diff, shown, (size_t)2 * CONTEXT_LINES));
  append_context(diff, shown, skip_lines(diff, shown, CONTEXT_LINES));
  return begin;
}

void edits_append_diff(const Edits *edits, const char *path, String text, Buffer *out) {
  Diff diff = {edits, .text = text, .hunk.arena = out->arena, .changed.arena = out->arena};
  if (edits->count)
    buffer_format(out, "--- %s\n+++ %s\n", path, path);
  size_t old_line = 1, new_line = 1;
  for (const char *counted = text.data; diff.next < edits->count;) {
    for (const char *begin = build_hunk(&diff); counted < begin; old_line++, new_line++)
      counted = next_line(&diff, counted);
    buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", old_line, diff.old_count, new_line,
                  diff.new_count);
    buffer_append(out, buffer_string(&diff.hunk));
    new_line += diff.new_count - diff.old_count;
  }
}
