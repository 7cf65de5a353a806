// Walks the gaps between the tokens of each chunk, and sets the width of each.
#include "rewrite/layout/layout.h"

#include "rewrite/layout/samples.h"
#include "rewrite/layout/uses.h"
#include "rewrite/quiet.h"
#include "source/chunks.h"
#include "support/depth.h"

enum { INDENT = 2, CONTINUATION = 4 };

// The top level, or a bracket that is open. All the numbers are columns.
typedef struct Nest {
  size_t op;     // Where the op starts that is being laid out inside it, or that it is part of.
  size_t inner;  // Where a line inside it starts.
  size_t closer; // Where its closer goes, at the start of a line.
  // Where the first token inside it stood and now stands, if that is on the bracket's line.
  size_t first_before, first_after;
  bool holds_items;
} Nest;

typedef struct Layout {
  Arena *arena, *scratch;
  af_context *context;
  Habits habits;
  Edits edits;
  String spaces;
  uint32_t chunk_count;

  // Of the chunk.
  const Outline *outline;
  const Lexemes *lexemes;
  const uint32_t *rules;
  VECTOR(Nest) nests;
  const OutlineItem *next_item;

  // Of the line.
  const char *line;
  size_t line_indent;
  ptrdiff_t shift; // How far the edits so far have moved the rest of it.
} Layout;

static bool is_line_break(char c) { return c == '\n' || c == '\r'; }

static const char *skip_blanks(const char *at, const char *end) {
  while (at < end && (*at == ' ' || *at == '\t'))
    at++;
  return at;
}

static void set_width(Layout *layout, const char *begin, const char *end, size_t width) {
  if (width > layout->spaces.size) {
    char *spaces = memset(arena_allocate(layout->arena, 2 * width), ' ', 2 * width);
    layout->spaces = (String){spaces, 2 * width};
  }
  String old = string_between(begin, end), replacement = {layout->spaces.data, width};
  if (string_equal(old, replacement))
    return;
  VECTOR_PUSH(layout->arena, &layout->edits, (Edit){old, replacement});
  layout->shift += (ptrdiff_t)width - (ptrdiff_t)old.size;
}

static void space_within_line(Layout *layout, size_t index) {
  const Lexemes *lexemes = layout->lexemes;
  const char *begin = lexeme_end(lexemes, index - 1), *end = lexeme_begin(lexemes, index);
  uint32_t rule = layout->rules[index];
  const Habit *habit = rule_habit(&layout->habits, rule);
  Space space = habit ? habit->space : rule == DIMENSION_RULE ? SPACE_NONE : (Space)rule;
  if (begin == end) {
    if (space == SPACE_ONE && may_open_gap(lexemes, index))
      set_width(layout, begin, end, 1);
  } else if (space == SPACE_NONE && may_close_gap(lexemes, index, rule == DIMENSION_RULE)) {
    set_width(layout, begin, end, 0);
  } else if (space != SPACE_AS_WRITTEN && (end - begin > 1 || *begin != ' ')) {
    set_width(layout, begin, end, 1);
  }
}

// Lays out a gap that holds line breaks, and perhaps comments. Returns the start of its last line,
// whose indentation is left to the caller. The author's space before a comment after code stays.
static const char *lay_out_lines(Layout *layout, const char *at, const char *end,
                                 size_t comment_indent) {
  for (bool is_after_code = at != layout->lexemes->text.data;; is_after_code = false) {
    const char *text = skip_blanks(at, end);
    if (text == end)
      return at;
    if (is_line_break(*text))
      set_width(layout, at, text, 0);
    else if (!is_after_code || text == at)
      set_width(layout, at, text, is_after_code ? 1 : comment_indent);
    for (at = text; at < end && !is_line_break(*at);)
      at++;
    at += at < end;
  }
}

static size_t continued_indent(const Layout *layout, const Nest *nest, size_t index) {
  const Lexeme *lexeme = &layout->lexemes->items[index];
  const Habit *habit = rule_habit(&layout->habits, layout->rules[index]);
  if (habit && habit->breaks_line && !habit->is_in_body)
    return nest->op + habit->indent;
  if (lexeme->flags & LEXEME_CLOSES)
    return nest->closer;
  if (nest->holds_items)
    return nest->op + ((lexeme->flags | lexeme[-1].flags) & LEXEME_IS_REGION ? 0 : CONTINUATION);
  bool is_aligned = nest->first_before && nest->first_after > nest->op &&
                    lexeme_column(layout->lexemes, index) == nest->first_before;
  return is_aligned ? nest->first_after : nest->inner;
}

static void indent_line(Layout *layout, size_t index, size_t indent) {
  const Lexemes *lexemes = layout->lexemes;
  const Nest *nest = &VECTOR_LAST(&layout->nests);
  const char *begin = index ? lexeme_end(lexemes, index - 1) : lexemes->text.data;
  const char *end = lexeme_begin(lexemes, index);
  bool closes = lexemes->items[index].flags & LEXEME_CLOSES;
  layout->line = lay_out_lines(layout, begin, end, closes ? nest->inner : indent);
  layout->line_indent = indent;
  layout->shift = 0;
  set_width(layout, layout->line, end, indent);
}

static void open_nest(Layout *layout, size_t index) {
  const Lexeme *opener = &layout->lexemes->items[index];
  Nest nest = {.op = VECTOR_LAST(&layout->nests).op, .closer = layout->line_indent};
  if (opener->flags & LEXEME_IS_REGION) {
    const Habit *habit = rule_habit(&layout->habits, layout->rules[index]);
    nest.holds_items = true;
    nest.closer = nest.op + (habit ? habit->region_indent : 0);
    nest.inner = nest.closer + INDENT;
  } else {
    bool is_block = (opener[1].flags & LEXEME_STARTS_LINE) && opener->kind != AF_TOKEN_LEFT_PAREN;
    size_t line_indent = layout->line_indent > nest.op ? layout->line_indent : nest.op;
    nest.inner = line_indent + (is_block || line_indent > nest.op ? INDENT : CONTINUATION);
  }
  VECTOR_PUSH(layout->scratch, &layout->nests, nest);
}

// Text that is no IR, and the bodies that no dialect can read, keep every blank. Returns the last
// lexeme of such a text.
static size_t keep_until(Layout *layout, size_t first, size_t last) {
  for (size_t index = last; index > first; index--) {
    if (layout->lexemes->items[index].flags & LEXEME_STARTS_LINE) {
      layout->line = lexeme_begin(layout->lexemes, index) - lexeme_column(layout->lexemes, index);
      layout->shift = 0;
      break;
    }
  }
  return last;
}

// Returns the last lexeme that it dealt with.
static size_t start_item(Layout *layout, size_t index) {
  while (layout->next_item->first < index) // Text that was kept may have held items.
    layout->next_item++;
  const OutlineItem *item = layout->next_item;
  const Lexeme *lexeme = &layout->lexemes->items[index];
  Nest *nest = &VECTOR_LAST(&layout->nests);
  bool is_outdented = item->kind == ITEM_LABEL && nest->inner >= INDENT;
  nest->op = nest->inner - (is_outdented ? INDENT : 0);
  if (item->kind == ITEM_OTHER && lexeme->kind != AF_TOKEN_METADATA_BEGIN)
    return keep_until(layout, index ? index - 1 : 0, item->end - 1);
  if (lexeme->flags & LEXEME_STARTS_LINE)
    indent_line(layout, index, nest->op);
  else if (lexeme[-1].kind != AF_TOKEN_ERROR)
    set_width(layout, lexeme_end(layout->lexemes, index - 1), lexeme_begin(layout->lexemes, index),
              1);
  if (lexeme->flags & LEXEME_OPENS)
    open_nest(layout, index);
  return index;
}

// Returns the last lexeme that it dealt with.
static size_t continue_item(Layout *layout, size_t index) {
  const Lexeme *lexeme = &layout->lexemes->items[index];
  Nest *nest = &VECTOR_LAST(&layout->nests);
  if (lexeme->flags & LEXEME_STARTS_LINE) {
    bool ends_region = nest->holds_items && (lexeme->flags & LEXEME_CLOSES);
    indent_line(layout, index, ends_region ? nest->closer : continued_indent(layout, nest, index));
  } else {
    space_within_line(layout, index);
    if (lexeme[-1].flags & LEXEME_OPENS) {
      nest->first_before = (size_t)(lexeme_begin(layout->lexemes, index) - layout->line);
      nest->first_after = nest->first_before + (size_t)layout->shift;
    }
  }
  if (lexeme->flags & LEXEME_CLOSES)
    layout->nests.count--;
  else if ((lexeme->flags & LEXEME_IS_BODY) &&
           !rule_habit(&layout->habits, layout->rules[index])->is_learned)
    return keep_until(layout, index, lexeme->partner);
  else if (lexeme->flags & LEXEME_OPENS)
    open_nest(layout, index);
  return index;
}

// Returns false if brackets nest past the limit, as the indentation would then dwarf the text.
static bool lay_out_gaps(Layout *layout) {
  const Lexemes *lexemes = layout->lexemes;
  layout->nests.count = layout->nests.capacity = 0;
  layout->nests.items = NULL;
  VECTOR_PUSH(layout->scratch, &layout->nests, (Nest){.holds_items = true});
  layout->next_item = layout->outline->items.items;
  layout->line = lexemes->text.data;
  layout->line_indent = 0;
  for (size_t index = 0; index < lexemes->count; index++) {
    index = lexemes->items[index].flags & LEXEME_STARTS_ITEM ? start_item(layout, index)
                                                             : continue_item(layout, index);
    if (layout->nests.count > (size_t)2 * DEPTH_LIMIT)
      return false;
  }
  const char *end = lexeme_begin(lexemes, lexemes->count);
  const char *last = lexemes->count ? lexeme_end(lexemes, lexemes->count - 1) : lexemes->text.data;
  set_width(layout, lay_out_lines(layout, last, end, 0), end, 0);
  return true;
}

static void lay_out_chunk(Layout *layout, const Outline *outline) {
  uint32_t *rules = NEW_ARRAY(layout->scratch, uint32_t, outline->lexemes.count + 1);
  for (size_t i = 0; i < outline->items.count; i++)
    habits_find_rules(&layout->habits, outline, &outline->items.items[i], rules);
  learn_from_samples(&layout->habits, layout->scratch, layout->context, outline, rules,
                     ++layout->chunk_count);
  space_typed_uses(layout->scratch, &layout->habits, outline, rules);
  layout->outline = outline;
  layout->lexemes = &outline->lexemes;
  layout->rules = rules;
  size_t edit_count = layout->edits.count;
  if (!lay_out_gaps(layout))
    layout->edits.count = edit_count;
}

Edits layout_edits(Arena *arena, af_context *context, String text) {
  Layout layout = {.arena = arena, .scratch = arena_create(arena->heap), .context = context};
  layout.habits.arena = arena_create(arena->heap);
  Quiet quiet = quiet_begin(context, arena->heap);
  bool has_tried_rest = false;
  for (String rest = text; rest.size && text.size <= LEXEMES_SIZE_LIMIT;) {
    ArenaMark mark = arena_mark(layout.scratch);
    String all = rest;
    Outline outline = outline_build(layout.scratch, context, chunk_take(&rest));
    // A file that is never split may have a marker anywhere.
    if (!outline.lexemes.is_balanced && rest.size && !has_tried_rest) {
      has_tried_rest = true;
      outline = outline_build(layout.scratch, context, all);
      rest.size = outline.lexemes.is_balanced ? 0 : rest.size;
    }
    if (outline.lexemes.is_balanced)
      lay_out_chunk(&layout, &outline);
    arena_rewind(layout.scratch, mark);
  }
  quiet_end(quiet);
  arena_destroy(layout.habits.arena);
  arena_destroy(layout.scratch);
  return layout.edits;
}
