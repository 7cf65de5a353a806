// A test is blocked by each gap of each op, attribute and type that it names in custom form.
#include "fmt-verify/overview.h"

#include "common/input.h"
#include "source/lexemes.h"

#include <stdlib.h>

enum { LINE_WIDTH = 100, MOST_ROWS = 12, MOST_DIALECT_LINES = 2 };

// One rule or hook to write, or one dialect.
typedef struct Item {
  const char *text;
  size_t subject_count, test_count;
  const char *last_subject; // So that each is counted once,
  const char *last_test;    // and each of these.
} Item;

typedef VECTOR(Item *) ItemList;

typedef struct Items {
  ItemList list;
  StringMap by_text;
} Items;

typedef struct Overview {
  Arena *arena;
  Items missing, dialects;
  StringMap missing_by_subject; // To an ItemList.
  size_t blocked_count;
} Overview;

static Item *count_subject(Arena *arena, Items *items, const char *text, const char *subject) {
  Item *item = string_map_get(&items->by_text, string_from(text));
  if (!item) {
    item = NEW(arena, Item);
    item->text = text;
    string_map_set(arena, &items->by_text, string_from(text), item);
    VECTOR_PUSH(arena, &items->list, item);
  }
  item->subject_count += !item->last_subject || strcmp(item->last_subject, subject) != 0;
  item->last_subject = subject;
  return item;
}

static void add_gap(Overview *o, const Gap *gap) {
  const char *text =
      string_format(o->arena, "%s: %s", gap->is_shared ? gap->dialect : gap->subject, gap->missing);
  Item *item = count_subject(o->arena, &o->missing, text, gap->subject);
  ItemList *list = string_map_get(&o->missing_by_subject, string_from(gap->subject));
  if (!list) {
    list = NEW(o->arena, ItemList);
    string_map_set(o->arena, &o->missing_by_subject, string_from(gap->subject), list);
    count_subject(o->arena, &o->dialects, gap->dialect, gap->subject);
  }
  VECTOR_PUSH(o->arena, list, item);
}

// `#dialect<mnemonic ...>` is another spelling of `#dialect.mnemonic`.
static String name_at(Arena *arena, const Lexemes *lexemes, size_t index) {
  String name = lexeme_text(lexemes, index);
  if (index + 2 >= lexemes->count || !(lexemes->items[index + 1].flags & LEXEME_IS_BODY) ||
      memchr(name.data, '.', name.size))
    return name;
  String mnemonic = lexeme_text(lexemes, index + 2);
  return string_from(string_format(arena, "%.*s.%.*s", STRING_ARGS(name), STRING_ARGS(mnemonic)));
}

static void add_test(Overview *o, const char *path, String text) {
  Arena *arena = arena_create(o->arena->heap);
  Lexemes lexemes = lexemes_read(arena, text);
  bool is_blocked = false;
  for (size_t i = 0; i < lexemes.count; i++) {
    const ItemList *list = string_map_get(&o->missing_by_subject, name_at(arena, &lexemes, i));
    for (size_t k = 0; list && k < list->count; k++) {
      list->items[k]->test_count += list->items[k]->last_test != path;
      list->items[k]->last_test = path;
      is_blocked = true;
    }
  }
  o->blocked_count += is_blocked;
  arena_destroy(arena);
}

static int compare_items(const void *first, const void *second) {
  const Item *a = *(const Item *const *)first, *b = *(const Item *const *)second;
  if (a->test_count != b->test_count)
    return a->test_count > b->test_count ? -1 : 1;
  if (a->subject_count != b->subject_count)
    return a->subject_count > b->subject_count ? -1 : 1;
  return strcmp(a->text, b->text);
}

static ItemList ranked(ItemList list) {
  if (list.count)
    qsort((void *)list.items, list.count, sizeof(*list.items), compare_items);
  return list;
}

static void write_totals(Buffer *out, const char *noun, const size_t *counts) {
  size_t total = tally_total(counts);
  if (total)
    buffer_format(out, "%zu %s%s: %zu fully declarative, %zu with hooks, %zu incomplete\n", total,
                  noun, total == 1 ? "" : "s", counts[STATUS_DECLARATIVE], counts[STATUS_HOOKED],
                  counts[STATUS_INCOMPLETE]);
}

static void write_dialects(Buffer *out, ItemList dialects) {
  static const char more[] = ", ...";
  size_t line_start = out->size;
  buffer_append_text(out, "incomplete, by dialect:");
  for (size_t i = 0, lines = 1; i < dialects.count; i++) {
    const char *text = string_format(out->arena, " %s %zu", dialects.items[i]->text,
                                     dialects.items[i]->subject_count);
    bool fits = out->size - line_start + strlen(text) + sizeof more <= LINE_WIDTH;
    if (!fits && lines++ == MOST_DIALECT_LINES) {
      buffer_append_text(out, more);
      break;
    }
    line_start = fits ? line_start : out->size;
    buffer_format(out, "%s%s%s", i ? "," : "", fits ? "" : "\n ", text);
  }
  buffer_append_char(out, '\n');
}

static void write_missing(Buffer *out, ItemList missing, bool has_tests) {
  size_t shown = 0;
  for (; shown < missing.count && shown < MOST_ROWS; shown++) {
    const Item *item = missing.items[shown];
    if (has_tests && !item->test_count)
      break;
    if (!shown)
      buffer_format(out, "missing, with the number of %s that it blocks:\n",
                    has_tests ? "tests" : "definitions");
    buffer_format(out, "%6zu  %s\n", has_tests ? item->test_count : item->subject_count,
                  item->text);
  }
  if (shown < missing.count)
    buffer_format(out, "%zu more missing; --full-summary lists all\n", missing.count - shown);
}

bool overview_write(Tool *tool, const Tally *tally, StringList tests, Buffer *out) {
  Overview o = {.arena = tool->arena};
  for (size_t i = 0; i < tally->gaps.count; i++)
    add_gap(&o, &tally->gaps.items[i]);
  for (size_t i = 0; i < tests.count; i++) {
    af_source test;
    if (!input_read(tool, tests.items[i], &test))
      return false;
    add_test(&o, tests.items[i], (String){test.text, test.size});
  }
  write_totals(out, "op", tally->ops);
  write_totals(out, "attribute", tally->attributes);
  write_totals(out, "type", tally->types);
  if (o.dialects.list.count)
    write_dialects(out, ranked(o.dialects.list));
  if (tests.count)
    buffer_format(out, "%zu test%s: %zu blocked\n", tests.count, tests.count == 1 ? "" : "s",
                  o.blocked_count);
  write_missing(out, ranked(o.missing.list), tests.count);
  return true;
}
