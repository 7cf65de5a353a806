// Sorts the cases, joins neighbours into ranges, and writes a tree of comparisons over those.
#include "snippet/compile/enum_cases.h"

#include <stdlib.h>

// Fewer cases than this are as quickly tried in turn.
enum { SHORTEST_SEARCHED = 32 };

#define SELF_VALUE "::llvm::cast<::mlir::IntegerAttr>($_self).getValue()"

typedef struct Range {
  long long first, last;
} Range;

// case ::= `(` SELF_VALUE `.eq(::llvm::APInt(` width `,` value `)))`
// Gives the value as getSExtValue() would.
static bool read_case(const Record *predicate, long long *value) {
  static const char start[] = SELF_VALUE ".eq(::llvm::APInt(";
  if (!predicate || record_has(predicate, "children"))
    return false;
  String text = record_string(predicate, "predExpr");
  if (!string_starts_with(text, "("))
    return false;
  text = string_trim((String){text.data + 1, text.size - 1});
  if (!string_starts_with(text, start))
    return false;
  char *at;
  long width = strtol(text.data + strlen(start), &at, 10);
  if (*at != ',' || width < 1 || width > 64)
    return false;
  uint64_t bits = (uint64_t)strtoll(at + 1, &at, 10) << (64 - width);
  *value = (int64_t)bits >> (64 - width);
  // The least integer cannot be written as a literal.
  return *value != INT64_MIN && string_is(string_between(at, text.data + text.size), ")))");
}

static int compare_ranges(const void *left, const void *right) {
  const Range *a = left, *b = right;
  return (a->first > b->first) - (a->first < b->first);
}

static void append_tree(Buffer *out, const Range *ranges, size_t count) {
  static const char value[] = SELF_VALUE ".getSExtValue()";
  if (count == 1) {
    buffer_format(out, "(%s >= %lld && %s <= %lld)", value, ranges->first, value, ranges->last);
    return;
  }
  size_t half = count / 2;
  buffer_format(out, "(%s < %lld ? ", value, ranges[half].first);
  append_tree(out, ranges, half);
  buffer_append_text(out, " : ");
  append_tree(out, ranges + half, count - half);
  buffer_append_char(out, ')');
}

bool append_enum_search(Buffer *out, const TdValue *alternatives) {
  size_t count = td_count(alternatives);
  if (count < SHORTEST_SEARCHED)
    return false;
  Range *ranges = NEW_ARRAY(out->arena, Range, count);
  for (size_t i = 0; i < count; i++) {
    if (!read_case(td_def(td_item(alternatives, i)), &ranges[i].first))
      return false;
    ranges[i].last = ranges[i].first;
  }
  qsort(ranges, count, sizeof(Range), compare_ranges);
  size_t joined = 1;
  for (size_t i = 1; i < count; i++) {
    if (ranges[i].first - 1 <= ranges[joined - 1].last)
      ranges[joined - 1].last = ranges[i].last;
    else
      ranges[joined++] = ranges[i];
  }
  append_tree(out, ranges, joined);
  return true;
}
