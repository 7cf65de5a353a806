// Builds the index from the reader's events.
#include "source/index.h"

#include "ir/ops/operation.h"
#include "source/symbols.h"

#include <stdlib.h>

typedef struct Indexer {
  Observer observer; // First, so that callbacks can find the rest.
  IrIndex *index;
  af_diagnostic_handler handler; // The context's own.
  IndexedOp *open;               // The innermost op that is unfinished.
  PointerMap definitions;        // By entity.
  StringMap aliases;
  // By name, the latest of the uses that came before any definition:
  StringMap forward_uses; // those that the parser read,
  StringMap skipped_uses; // and those in skipped ops.
} Indexer;

static const char *end_of(String text) { return text.data + text.size; }

static Occurrence *push_occurrence(IrIndex *index, Occurrence *occurrence) {
  occurrence->order = index->occurrences.count;
  VECTOR_PUSH(index->arena, &index->occurrences, occurrence);
  return occurrence;
}

static Occurrence *add_occurrence(Indexer *x, ParseEvent event) {
  Occurrence *occurrence = NEW(x->index->arena, Occurrence);
  *occurrence = (Occurrence){event.kind,
                             event.text,
                             event.is_definition ? occurrence : NULL,
                             .op = x->open,
                             .attribute = event.entity,
                             .entity = event.entity};
  if (event.is_definition && event.kind == PARSED_ALIAS)
    string_map_set(x->index->arena, &x->aliases, event.text, occurrence);
  else if (event.is_definition)
    pointer_map_set(x->index->arena, &x->definitions, event.entity, occurrence);
  return push_occurrence(x->index, occurrence);
}

// Values.

static void wait_for_definition(Indexer *x, StringMap *uses, Occurrence *use) {
  use->next_waiting = string_map_get(uses, use->text);
  string_map_set(x->index->arena, uses, use->text, use);
}

// A ForwardValue is freed if the parse fails, so it is followed as soon as its value is defined.
static void resolve_forward_uses(Indexer *x, const Occurrence *definition) {
  Occurrence *use = string_map_get(&x->forward_uses, definition->text);
  if (use)
    string_map_set(x->index->arena, &x->forward_uses, definition->text, NULL);
  for (Occurrence *next; use; use = next) {
    next = use->next_waiting;
    if (((const ForwardValue *)use->entity)->definition == definition->entity)
      use->entity = definition->entity;
    else
      wait_for_definition(x, &x->forward_uses, use);
  }
}

// A definition is in scope in all of the op whose region holds it.
static void resolve_skipped_uses(Indexer *x, const Occurrence *definition) {
  const char *scope = x->open->name.data;
  Occurrence *latest = string_map_get(&x->skipped_uses, definition->text), *use = latest;
  for (; use && use->op != x->open && use->text.data >= scope; use = use->next_waiting)
    use->entity = definition->entity;
  if (use != latest)
    string_map_set(x->index->arena, &x->skipped_uses, definition->text, use);
}

static void add_value(Indexer *x, ParseEvent event) {
  const af_value *value = event.entity;
  Occurrence *occurrence = add_occurrence(x, event);
  occurrence->type = value && !type_is_unknown(value->type) ? value->type : NULL;
  if (!value) {
    wait_for_definition(x, &x->skipped_uses, occurrence);
  } else if (value->kind == VALUE_FORWARD) {
    wait_for_definition(x, &x->forward_uses, occurrence);
  } else if (event.is_definition) {
    resolve_forward_uses(x, occurrence);
    resolve_skipped_uses(x, occurrence);
  }
}

// Ops.

static void open_op(Indexer *x, ParseEvent event) {
  IndexedOp *op = NEW(x->index->arena, IndexedOp);
  *op = (IndexedOp){.kind = event.entity, .name = event.text, .parent = x->open};
  VECTOR_PUSH(x->index->arena, &x->open->children, op);
  x->open = op;
  if (event.text.size)
    add_occurrence(x, event);
}

static void close_op(Indexer *x, const af_op *made, const char *end, bool is_skipped) {
  IndexedOp *op = x->open;
  op->op = made;
  op->end = end > end_of(op->name) ? end : end_of(op->name);
  op->is_skipped = is_skipped;
  const af_attribute *name = is_skipped ? NULL : op_attribute(made, AF_STRING("sym_name"));
  if (af_attribute_kind_of(name) == AF_ATTRIBUTE_STRING)
    push_occurrence(x->index, symbols_define(x->index, op, name));
  x->open = op->parent;
}

static void on_event(Observer *observer, ParseEvent event) {
  Indexer *x = (Indexer *)observer;
  // A hook may make up a name, or parse text of its own.
  if ((uintptr_t)event.text.data - (uintptr_t)x->index->text.data > x->index->text.size)
    return;
  switch (event.kind) {
  case PARSED_VALUE:
    add_value(x, event);
    break;
  case PARSED_VALUE_AGAIN:
    add_occurrence(x, (ParseEvent){PARSED_VALUE, .text = event.text})->is_repeat = true;
    break;
  case PARSED_BLOCK:
  case PARSED_ALIAS:
  case PARSED_SYMBOL:
  case PARSED_DEF:
    add_occurrence(x, event);
    break;
  case PARSED_OP_NAME:
    open_op(x, event);
    break;
  case PARSED_OP:
  case PARSED_SKIPPED_OP:
    close_op(x, event.entity, end_of(event.text), event.kind == PARSED_SKIPPED_OP);
    break;
  case PARSED_REGION:
    VECTOR_PUSH(x->index->arena, &x->open->regions, event.text);
    break;
  case PARSED_UNCERTAIN_OP:
    x->open->is_uncertain = true;
    break;
  default:
    break;
  }
}

static void count_error(void *user, const af_diagnostic *diagnostic) {
  Indexer *x = user;
  x->index->error_count += diagnostic->severity == AF_ERROR;
  if (x->handler.handle)
    x->handler.handle(x->handler.user, diagnostic);
}

// Linking uses to definitions.

static void link_uses(Indexer *x) {
  for (size_t i = 0; i < x->index->occurrences.count; i++) {
    Occurrence *use = x->index->occurrences.items[i];
    if (use->definition)
      continue;
    if (use->kind == PARSED_ALIAS)
      use->definition = string_map_get(&x->aliases, use->text);
    if ((use->kind != PARSED_VALUE && use->kind != PARSED_BLOCK) || !use->entity)
      continue;
    Occurrence *definition = pointer_map_get(&x->definitions, use->entity);
    use->definition = definition;
    x->index->has_undefined_names |= !definition;
    if (definition && use->kind == PARSED_VALUE && !definition->type)
      definition->type = use->type;
  }
}

// By place. At one place, definitions come first, and then what was reported first.
static int compare_occurrences(const void *left, const void *right) {
  const Occurrence *a = *(const Occurrence *const *)left;
  const Occurrence *b = *(const Occurrence *const *)right;
  if (a->text.data != b->text.data)
    return a->text.data < b->text.data ? -1 : 1;
  if (a->kind != b->kind)
    return a->kind > b->kind ? -1 : 1;
  if ((a->definition == a) != (b->definition == b))
    return a->definition == a ? -1 : 1;
  return a->order < b->order ? -1 : 1;
}

// An op that fails may have taken some of the next op's text for its own.
static bool is_past_its_op(const Occurrence *occurrence) {
  return occurrence->op->is_skipped && occurrence->text.data >= occurrence->op->end;
}

// A name in a skipped op may have been reported both as a region argument and as a use. If that is
// of a value defined further on, it was a use after all.
static void merge_use(Occurrence *kept, const Occurrence *use) {
  if (kept->definition != kept)
    kept->definition = kept->definition ? kept->definition : use->definition;
  else if (use->kind == PARSED_VALUE && use->definition &&
           use->definition->text.data > use->text.data)
    kept->definition = use->definition;
  else if (use->kind == PARSED_VALUE && use->definition &&
           use->definition->text.data < use->text.data)
    kept->may_be = use->definition;
}

// Leaves one occurrence at each place, apart from the results of a group.
static void sort_occurrences(IrIndex *index) {
  Occurrence **occurrences = index->occurrences.items;
  if (index->occurrences.count)
    qsort((void *)occurrences, index->occurrences.count, sizeof(*occurrences), compare_occurrences);
  size_t count = 0, first_at_place = 0;
  for (size_t i = 0; i < index->occurrences.count; i++) {
    Occurrence *occurrence = occurrences[i];
    if (is_past_its_op(occurrence))
      continue;
    const Occurrence *first = count ? occurrences[first_at_place] : NULL;
    if (!first || first->text.data != occurrence->text.data || first->kind != occurrence->kind) {
      first_at_place = count;
      occurrences[count++] = occurrence;
    } else if (occurrence->definition == occurrence) {
      occurrences[count++] = occurrence;
    } else {
      for (size_t k = first_at_place; k < count; k++)
        merge_use(occurrences[k], occurrence);
    }
  }
  index->occurrences.count = count;
}

// A repeat means what the last use of its name did. The uses of what merge_use() found to be no
// definition follow it to the real one.
static void finish_values(IrIndex *index) {
  StringMap last_uses = {0};
  for (size_t i = 0; i < index->occurrences.count; i++) {
    Occurrence *value = index->occurrences.items[i];
    const Occurrence *last = value->is_repeat ? string_map_get(&last_uses, value->text) : NULL;
    value->definition = last ? last->definition : value->definition;
    if (value->kind != PARSED_VALUE || !value->definition)
      continue;
    value->definition = value->definition->definition;
    value->type = value->type ? value->type : value->definition->type;
    string_map_set(index->arena, &last_uses, value->text, value);
  }
}

IrIndex *ir_index_build(Heap *heap, af_context *context, af_source chunk, unsigned parse_flags) {
  Arena *arena = arena_create(heap);
  IrIndex *index = NEW(arena, IrIndex);
  *index = (IrIndex){arena, .text = {chunk.text, chunk.size}};
  index->root = (IndexedOp){.name = {chunk.text, 0}, .end = end_of(index->text)};
  Indexer x = {{.on_event = on_event}, index, context->diagnostics.handler, .open = &index->root};
  context->diagnostics.handler = (af_diagnostic_handler){count_error, &x};
  index->module = source_read(context, chunk, parse_flags, &x.observer);
  context->diagnostics.handler = x.handler;
  while (x.open->parent)
    close_op(&x, NULL, end_of(index->text), true);
  link_uses(&x);
  sort_occurrences(index);
  finish_values(index);
  symbols_link(index);
  return index;
}

// Queries.

const Occurrence *ir_index_find(const IrIndex *index, const char *at) {
  Occurrence *const *occurrences = index->occurrences.items;
  size_t low = 0, high = index->occurrences.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (occurrences[middle]->text.data > at)
      high = middle;
    else
      low = middle + 1;
  }
  while (low > 1 && occurrences[low - 2]->text.data == occurrences[low - 1]->text.data)
    low--;
  return low && at <= end_of(occurrences[low - 1]->text) ? occurrences[low - 1] : NULL;
}

// A region that never closes holds the end of the text too.
static bool holds(const IrIndex *index, String region, const char *at) {
  bool is_open = !index->module && end_of(region) == end_of(index->text);
  return region.data < at && (at < end_of(region) || is_open);
}

const IndexedOp *ir_index_op_around(const IrIndex *index, const char *at, String *region) {
  const IndexedOp *around = &index->root;
  *region = index->text;
  for (const IndexedOp *outer = NULL; outer != around;) {
    outer = around;
    for (size_t i = 0; i < outer->children.count; i++) {
      const IndexedOp *op = outer->children.items[i];
      for (size_t k = 0; k < op->regions.count; k++)
        if (holds(index, op->regions.items[k], at)) {
          around = op;
          *region = op->regions.items[k];
        }
    }
  }
  return around;
}
