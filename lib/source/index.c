// Builds the index by watching the parser.
#include "source/index.h"

#include "asm/parse/file_parser.h"
#include "ir/context.h"
#include "ir/ops/operation.h"

enum { SKIPPED_LINE_LIMIT = 8 };

// One parse.
typedef struct Indexer {
  Observer observer;
  IrIndex *index;
  String chunk;
  IndexedOp *open;        // The innermost op that is unfinished.
  PointerMap definitions; // By entity.
  StringMap aliases;
  StringMap waiting; // By name: the first of the uses that came before their definition.
  const char *reach; // The end of the last name or op.
  const char *error; // Where the first is, or NULL.
} Indexer;

static const char *in_chunk(const Indexer *x, const char *parsed) {
  return x->chunk.data + (parsed - x->index->text.data);
}

static Mention *add_mention(Indexer *x, ParseEvent event) {
  Mention *mention = NEW(x->index->arena, Mention);
  *mention = (Mention){event.kind, event.text, event.is_definition ? mention : NULL, x->open,
                       .entity = event.entity};
  VECTOR_PUSH(x->index->arena, &x->index->mentions, mention);
  if (event.is_definition && event.kind == PARSED_ALIAS)
    string_map_set(x->index->arena, &x->aliases, event.text, mention);
  else if (event.is_definition)
    pointer_map_set(x->index->arena, &x->definitions, event.entity, mention);
  return mention;
}

// A stand-in is freed if the parse fails, so it is followed as soon as its value is defined.
static void record_value(Indexer *x, ParseEvent event) {
  const af_value *value = event.entity;
  Mention *mention = add_mention(x, event);
  mention->type = value->type;
  Mention *waiting = string_map_get(&x->waiting, event.text), *kept = NULL;
  if (value->kind == VALUE_FORWARD) {
    mention->next_waiting = waiting;
    string_map_set(x->index->arena, &x->waiting, event.text, mention);
  }
  if (!event.is_definition || !waiting)
    return;
  for (Mention *next; waiting; waiting = next) {
    next = waiting->next_waiting;
    if (((const ForwardValue *)waiting->entity)->definition == value) {
      waiting->entity = value;
    } else {
      waiting->next_waiting = kept;
      kept = waiting;
    }
  }
  string_map_set(x->index->arena, &x->waiting, event.text, kept);
}

static void open_op(Indexer *x, ParseEvent event) {
  IndexedOp *op = NEW(x->index->arena, IndexedOp);
  *op = (IndexedOp){.kind = event.entity, .name = event.text, .parent = x->open};
  VECTOR_PUSH(x->index->arena, &x->open->children, op);
  x->open = op;
  add_mention(x, event);
}

// Generic form has no `@` in a symbol's definition, so there the op's name stands for it.
static void close_op(Indexer *x, const char *end, const af_attribute *name) {
  IndexedOp *op = x->open;
  op->end = end;
  if (af_attribute_kind_of(name) == AF_ATTRIBUTE_STRING) {
    op->symbol = op->first_symbol && op->first_symbol->attribute == name
                     ? op->first_symbol
                     : add_mention(x, (ParseEvent){PARSED_SYMBOL, false, op->name, name});
    op->symbol->attribute = name;
    op->symbol->definition = op->symbol;
    if (!string_map_get(&op->parent->symbols, af_attribute_string(name)))
      string_map_set(x->index->arena, &op->parent->symbols, af_attribute_string(name), op);
  }
  x->open = op->parent;
}

static void on_event(Observer *observer, ParseEvent event) {
  Indexer *x = (Indexer *)observer;
  // A hook may make up a name, or parse text of its own.
  if ((uintptr_t)event.text.data - (uintptr_t)x->index->text.data >= x->index->text.size)
    return;
  event.text.data = in_chunk(x, event.text.data);
  const char *end = event.text.data + event.text.size;
  x->reach = end > x->reach ? end : x->reach;
  if (event.kind == PARSED_VALUE) {
    record_value(x, event);
  } else if (event.kind == PARSED_OP_NAME) {
    open_op(x, event);
  } else if (event.kind == PARSED_OP) {
    close_op(x, end, op_attribute(event.entity, AF_STRING("sym_name")));
  } else {
    Mention *mention = add_mention(x, event);
    mention->attribute = event.entity;
    if (event.kind == PARSED_SYMBOL && !x->open->first_symbol)
      x->open->first_symbol = mention;
  }
}

static void note_error(void *user, const af_diagnostic *diagnostic) {
  Indexer *x = user;
  uintptr_t offset = (uintptr_t)diagnostic->span.begin - (uintptr_t)x->index->text.data;
  if (diagnostic->severity == AF_ERROR && !x->error && offset <= x->chunk.size)
    x->error = x->chunk.data + offset;
}

// In `@outer::@inner`, `previous` is the outer name.
static const Mention *find_symbol(const Mention *use, const Mention *previous) {
  String name = af_attribute_string(use->attribute);
  const char *gap = previous ? previous->text.data + previous->text.size : NULL;
  bool is_nested = gap && gap < use->text.data &&
                   string_is(string_trim(string_between(gap, use->text.data)), "::");
  const IndexedOp *found = NULL;
  if (is_nested && previous->definition)
    found = string_map_get(&previous->definition->op->symbols, name);
  for (const IndexedOp *op = use->op; !is_nested && op && !found; op = op->parent)
    found = string_map_get(&op->symbols, name);
  return found ? found->symbol : NULL;
}

static void link_uses(Indexer *x) {
  while (x->open->parent) {
    const Mention *name = x->open->kind->traits & OP_SYMBOL ? x->open->first_symbol : NULL;
    close_op(x, x->reach, name ? name->attribute : NULL);
  }
  const Mention *previous_symbol = NULL;
  for (size_t i = 0; i < x->index->mentions.count; i++) {
    Mention *use = x->index->mentions.items[i];
    if (use->definition)
      continue;
    if (use->kind == PARSED_VALUE || use->kind == PARSED_BLOCK) {
      use->definition = pointer_map_get(&x->definitions, use->entity);
    } else if (use->kind == PARSED_ALIAS) {
      use->definition = string_map_get(&x->aliases, use->text);
    } else if (use->kind == PARSED_SYMBOL) {
      use->definition = find_symbol(use, previous_symbol);
      previous_symbol = use;
    }
  }
}

static void parse(Indexer *x, Heap *heap, af_context *context, String chunk, String text) {
  Arena *arena = arena_create(heap);
  IrIndex *index = NEW(arena, IrIndex);
  *index = (IrIndex){.arena = arena, .text = {string_copy(arena, text), text.size}};
  *x = (Indexer){{.on_event = on_event}, index, chunk, &index->root, .reach = chunk.data};
  context->diagnostics.handler = (af_diagnostic_handler){note_error, x};
  af_module_free(parse_observed_module(context, (af_source){"", index->text.data, text.size},
                                       &(af_parse_options){.flags = AF_PARSE_UNVERIFIED},
                                       &x->observer));
  context->diagnostics.handler = (af_diagnostic_handler){0};
}

// Blanks the line of `at`, unless that would unbalance the braces or change nothing.
static bool skip_line(Buffer *text, String chunk, const char *at, const char *skips_before) {
  size_t begin = (size_t)(at - chunk.data), end = begin;
  while (begin && text->data[begin - 1] != '\n')
    begin--;
  while (end < text->size && text->data[end] != '\n')
    end++;
  ptrdiff_t depth = 0;
  for (size_t i = begin; i < end; i++)
    depth += (text->data[i] == '{') - (text->data[i] == '}');
  if (depth || chunk.data + end >= skips_before ||
      !string_trim((String){text->data + begin, end - begin}).size)
    return false;
  memset(text->data + begin, ' ', end - begin);
  return true;
}

// An op that is cut short takes the next line for its own, so the error may be on that one.
static bool skip_broken_line(const Indexer *x, Buffer *text, const char *skips_before) {
  bool reached_end = !x->open->parent && x->reach > x->error;
  if (!x->error || reached_end || x->error >= skips_before)
    return false;
  bool is_in_leaf = x->open->parent && !x->open->children.count;
  return (is_in_leaf && skip_line(text, x->chunk, x->open->name.data, skips_before)) ||
         skip_line(text, x->chunk, x->error, skips_before);
}

IrIndex *ir_index_build(Heap *heap, af_context *context, String chunk, const char *skips_before) {
  Buffer text = {.arena = arena_create(heap)};
  buffer_append(&text, chunk);
  Indexer best, latest;
  parse(&best, heap, context, chunk, buffer_string(&text));
  bool goes_on = skip_broken_line(&best, &text, skips_before);
  for (size_t i = 0; goes_on && i < SKIPPED_LINE_LIMIT; i++) {
    parse(&latest, heap, context, chunk, buffer_string(&text));
    goes_on = skip_broken_line(&latest, &text, skips_before);
    bool is_better = !latest.error || latest.error > best.error || latest.reach > best.reach;
    arena_destroy(is_better ? best.index->arena : latest.index->arena);
    best = is_better ? latest : best;
  }
  arena_destroy(text.arena);
  link_uses(&best);
  return best.index;
}

const Mention *ir_index_find(const IrIndex *index, const char *at) {
  const Mention *before = NULL;
  for (size_t i = 0; i < index->mentions.count; i++) {
    const Mention *mention = index->mentions.items[i];
    const char *end = mention->text.data + mention->text.size;
    if (mention->text.data <= at && at < end)
      return mention;
    before = at == end && !before ? mention : before;
  }
  return before;
}
