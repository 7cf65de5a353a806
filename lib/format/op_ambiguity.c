// The ambiguities that mlir-tblgen refuses in an op's format: an element that would also read the
// start of what follows it.
#include "format/op_parser.h"

typedef struct Ambiguity {
  bool (*is_greedy)(const OdsOp *op, const FormatElement *element);
  bool (*is_swallowed)(const FormatElement *element);
  void (*report)(FormatParser *p, const FormatElement *greedy, const FormatElement *swallowed);
} Ambiguity;

typedef struct Search {
  const OdsOp *op;
  const Ambiguity *ambiguity;
  const FormatElement *greedy, *swallowed; // Both are set once the ambiguity is found.
} Search;

// The generic attribute parser takes a `: type` suffix, unless it is told the type.
static bool takes_colon(const OdsOp *op, const FormatElement *element) {
  if (element->kind != AF_STEP_PROPERTY)
    return false;
  const OdsProperty *property = op_format_property(op, element->variable);
  if (property->is_native || (property->value_type && property->value_type->builder_call))
    return false;
  return (element->flags & AF_STEP_QUALIFIED) ||
         strcmp(property->constraint->cpp_type, "::mlir::Attribute") == 0;
}

static bool is_colon(const FormatElement *element) { return format_is_literal(element, ":"); }

static void report_colon(FormatParser *p, const FormatElement *attribute,
                         const FormatElement *colon) {
  format_error(p, colon->source,
               "format ambiguity caused by `:` literal found after attribute `%s` which does not "
               "have a buildable type",
               attribute->variable->name.data);
  format_note(p, attribute->source,
              "this would read the `:` as the start of its own type; put a literal between them");
}

static bool takes_brace(const OdsOp *op, const FormatElement *element) {
  (void)op;
  return element->kind == AF_STEP_ATTR_DICT && !(element->flags & AF_STEP_WITH_KEYWORD);
}

static bool is_region(const FormatElement *element) { return element->kind == AF_STEP_REGION; }

static void report_region(FormatParser *p, const FormatElement *dictionary,
                          const FormatElement *region) {
  format_error(p, region->source,
               "format ambiguity caused by `attr-dict` directive followed by region `%s`",
               region->variable->name.data);
  format_note(p, dictionary->source, "try using `attr-dict-with-keyword` instead");
}

static const Ambiguity ambiguities[] = {
    {takes_colon, is_colon, report_colon},
    {takes_brace, is_region, report_region},
};

// Looks for something to swallow from `element` on, past all that may be absent. Returns the
// element where the search stopped, or NULL if it ran off the end. The `guard` of a group is
// present whenever the rest of the group is.
static const FormatElement *look_ahead(Search *search, const FormatElement *element,
                                       const FormatElement *guard) {
  for (; element; element = element->next) {
    if (search->ambiguity->is_swallowed(element)) {
      search->swallowed = element;
      return element;
    }
    if (element->kind == AF_STEP_GROUP) {
      FOR_EACH_CHILD (branch, element) {
        look_ahead(search, branch->first, branch == element->first ? branch->first : NULL);
        if (search->swallowed)
          return element;
      }
    } else if (element == guard || !op_format_may_be_absent(search->op, element)) {
      return element;
    }
  }
  return NULL;
}

static const FormatElement *search_branch(Search *search, const FormatElement *branch);

// Returns a greedy element that `element` can end with, or NULL.
static const FormatElement *greedy_end(Search *search, const FormatElement *element) {
  if (element->kind != AF_STEP_GROUP)
    return search->ambiguity->is_greedy(search->op, element) ? element : NULL;
  const FormatElement *found = NULL;
  FOR_EACH_CHILD (branch, element) {
    const FormatElement *greedy = search->swallowed ? NULL : search_branch(search, branch);
    found = found ? found : greedy;
  }
  return found;
}

// Returns a greedy element that may be the last thing read in `branch`, or NULL.
static const FormatElement *search_branch(Search *search, const FormatElement *branch) {
  const FormatElement *stop = NULL; // Nothing before it can be swallowed, so look no second time.
  FOR_EACH_CHILD (element, branch) {
    if (element == stop)
      stop = NULL;
    const FormatElement *greedy = greedy_end(search, element);
    if (search->swallowed)
      return NULL;
    if (!greedy || stop)
      continue;
    search->greedy = greedy;
    stop = look_ahead(search, element->next, NULL);
    if (!stop || search->swallowed)
      return greedy;
  }
  return NULL;
}

bool op_format_check_lookahead(FormatParser *p, const FormatElement *format) {
  for (size_t i = 0; i < COUNT_OF(ambiguities); i++) {
    Search search = {.op = op_format_parser(p)->op, .ambiguity = &ambiguities[i]};
    search_branch(&search, format);
    if (search.swallowed) {
      ambiguities[i].report(p, search.greedy, search.swallowed);
      return false;
    }
  }
  return true;
}

static bool check_keyword(FormatParser *p, const StringMap *open_keywords,
                          const FormatElement *literal, const char *clash) {
  const FormatElement *keyword = string_map_get(open_keywords, literal->text);
  if (!keyword)
    return true;
  format_error(p, literal->source, "format ambiguity because %.*s is used %s.",
               STRING_ARGS(literal->text), clash);
  format_note(p, keyword->source, "this clause would read it first");
  return false;
}

bool op_format_check_oilists(FormatParser *p, const FormatElement *format) {
  StringMap open_keywords = {0}; // Those of the oilists that come just before.
  FOR_EACH_CHILD (element, format) {
    if (element->kind == AF_STEP_OILIST && element->text.data &&
        format_is_literal(element->next, string_copy(p->arena, element->text)))
      return format_error(p, element->next->source,
                          "format ambiguity because %.*s is used as both an oilist separator and "
                          "the adjacent literal",
                          STRING_ARGS(element->text));
    if (element->kind == AF_STEP_LITERAL &&
        !check_keyword(p, &open_keywords, element,
                       "both in oilist element and the adjacent literal"))
      return false;
    if (element->kind != AF_STEP_OILIST) {
      open_keywords = (StringMap){0};
      continue;
    }
    FOR_EACH_CHILD (clause, element)
      if (!check_keyword(p, &open_keywords, clause->first, "in two adjacent oilist elements"))
        return false;
    FOR_EACH_CHILD (clause, element)
      string_map_set(p->arena, &open_keywords, clause->first->text, clause->first);
  }
  return true;
}
