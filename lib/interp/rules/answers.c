// Ops repeat a few types and attributes, so an expression mostly sees inputs that it has seen
// before. Each worker remembers its answers in a tree. A node says which input the expression reads
// next, and has a child for each value of that. So an input is still read only if the expression
// would read it.
#include "interp/rules/answers.h"

#include "ir/context.h"
#include "schema/steps.h"

enum {
  MOST_INPUTS = 12,
  MOST_ITEMS = 16,    // In a list that is an input or an answer.
  LONGEST_KEY = 256,  // In bytes, as is the next.
  LONGEST_TEXT = 512, // Of an answer.
  MOST_MISSES = 512,  // For one expression. That bounds its memory.
};

typedef struct AnswerTree {
  bool is_final;
  Datum datum;  // If it is final.
  size_t input; // If it is not.
  // From that input's value, if it is a plain type or attribute. From its key, if not.
  PointerMap by_node;
  StringMap by_key;
} AnswerTree;

typedef struct Memory {
  AnswerTree *root;
  const Program *program;
  size_t hit_count, miss_count;
  bool is_useless; // The answer depends on more than its inputs, or those seldom repeat.
} Memory;

// One evaluation, and the inputs that it has read so far.
typedef struct Reading {
  const Subject *subject;
  size_t count;
  uint8_t order[MOST_INPUTS];
  uint32_t read_bits;
  Datum *values; // By index.
} Reading;

// Keys.

typedef struct Key {
  size_t size;
  char bytes[LONGEST_KEY];
} Key;

static bool key_append(Key *key, const void *data, size_t size) {
  if (size > LONGEST_KEY - key->size)
    return false;
  if (size)
    memcpy(key->bytes + key->size, data, size);
  key->size += size;
  return true;
}

// Such a datum is all in its first word. Types and attributes live as long as the context.
static bool is_word(Datum datum) {
  return datum.kind == DATUM_NULL || datum.kind == DATUM_INTEGER || datum.kind == DATUM_FLOAT ||
         datum.kind == DATUM_TYPE || datum.kind == DATUM_ATTRIBUTE;
}

static bool key_add(Key *key, Datum datum) {
  uint64_t words[] = {datum.kind | (uint64_t)datum.source << 16 | (uint64_t)datum.is_optional << 8 |
                          (uint64_t)datum.is_unsigned << 9 | (uint64_t)datum.width << 32,
                      datum.kind == DATUM_NULL ? 0 : (uint64_t)datum.integer};
  bool is_node = datum.kind == DATUM_TYPE || datum.kind == DATUM_ATTRIBUTE;
  if (is_node && (datum.node->flags & NODE_MUTABLE))
    return false;
  if (is_word(datum))
    return key_append(key, words, sizeof words);
  if (datum.kind != DATUM_STRING && datum.kind != DATUM_LIST)
    return false;
  words[1] = datum.kind == DATUM_STRING ? datum.text.size : datum.list.count;
  if (!key_append(key, words, sizeof words))
    return false;
  if (datum.kind == DATUM_STRING)
    return key_append(key, datum.text.data, datum.text.size);
  for (size_t i = 0; i < datum.list.count; i++)
    if (!key_add(key, list_at(datum, i)))
      return false;
  return true;
}

// Returns an empty string if the datum is too large, may yet change, or is part of some IR.
static String key_of(Key *key, Datum datum) {
  key->size = 0;
  return key_add(key, datum) ? (String){key->bytes, key->size} : AF_STRING("");
}

static bool is_plain_node(const Datum *datum) {
  return (datum->kind == DATUM_TYPE || datum->kind == DATUM_ATTRIBUTE) && !datum->is_optional;
}

static inline AnswerTree *child_for(const AnswerTree *tree, const Datum *value) {
  Key key;
  return is_plain_node(value) ? pointer_map_get(&tree->by_node, value->node)
                              : string_map_get(&tree->by_key, key_of(&key, *value));
}

// Remembering.

static bool is_small_text(Datum datum) {
  return datum.kind == DATUM_STRING && datum.text.size <= LONGEST_TEXT;
}

static bool can_keep(Datum datum) {
  if (datum.kind != DATUM_LIST)
    return is_word(datum) || is_small_text(datum);
  bool ok = datum.list.count <= MOST_ITEMS;
  for (size_t i = 0; ok && i < datum.list.count; i++)
    ok = is_word(list_at(datum, i)) || is_small_text(list_at(datum, i));
  return ok;
}

static Datum copy_datum(Arena *arena, Datum datum) {
  if (datum.kind == DATUM_STRING)
    datum.text.data = string_copy(arena, datum.text);
  // An empty list has only its source to say what it is a list of.
  if (datum.kind != DATUM_LIST || !datum.list.count)
    return datum;
  Datum *items = NEW_ARRAY(arena, Datum, datum.list.count);
  for (size_t i = 0; i < datum.list.count; i++)
    items[i] = copy_datum(arena, list_at(datum, i));
  datum.source = LIST_DATA;
  datum.list = (List){items, 0, datum.list.count};
  return datum;
}

static void remember(Arena *arena, Memory *memory, const Reading *reading, Datum datum) {
  Key key;
  for (size_t i = 0; i < reading->count; i++)
    if (!key_of(&key, reading->values[reading->order[i]]).size)
      return;
  AnswerTree *answer = memory->root = memory->root ? memory->root : NEW(arena, AnswerTree);
  for (size_t i = 0; i < reading->count; i++) {
    answer->input = reading->order[i];
    const Datum *value = &reading->values[answer->input];
    AnswerTree *next = child_for(answer, value);
    if (!next) {
      next = NEW(arena, AnswerTree);
      String text = key_of(&key, *value);
      if (is_plain_node(value))
        pointer_map_set(arena, &answer->by_node, value->node, next);
      else
        string_map_set(arena, &answer->by_key, (String){string_copy(arena, text), text.size}, next);
    }
    answer = next;
  }
  answer->datum = copy_datum(arena, datum);
  answer->is_final = true;
}

// Evaluating.

static inline const Datum *value_of(Run *run, Reading *reading, size_t index) {
  if (!(reading->read_bits >> index & 1)) {
    reading->values[index] = reading->subject->input(run, reading->subject->user, index);
    reading->read_bits |= UINT32_C(1) << index;
    reading->order[reading->count++] = (uint8_t)index;
  }
  return &reading->values[index];
}

static Datum read_once(Run *run, void *user, size_t index) { return *value_of(run, user, index); }

// Whether the snippet looks at nothing but its inputs: at no op, and through no hook.
static bool is_closed(const af_snippet *snippet) {
  for (const af_snippet *node = snippet; node != snippet + snippet_length(snippet); node++)
    if (snippet_node_reads_subject(node) || node->kind == AF_SNIPPET_EXTERNAL)
      return false;
  return true;
}

static Memory *memory_of(af_context *context, const af_step *expression) {
  PointerMap *memories = &context->interpreter->rule_lookups;
  Memory *memory = pointer_map_get(memories, expression);
  if (!memory) {
    memory = NEW(context->arena, Memory);
    memory->is_useless =
        step_child_count(expression) > MOST_INPUTS || !is_closed(expression->snippet);
    pointer_map_set(context->arena, memories, expression, memory);
  }
  return memory;
}

static Datum recall_or_run(Run *run, Memory *memory, const af_step *expression,
                           const Subject *subject) {
  Reading reading = {subject,
                     .values = arena_allocate(run->arena, expression->nested * sizeof(Datum))};
  const AnswerTree *answer = memory->root;
  while (answer && !answer->is_final)
    answer = child_for(answer, value_of(run, &reading, answer->input));
  memory->hit_count += answer != NULL;
  if (answer)
    return answer->datum;
  Datum datum = run_program(run, memory->program, &(Subject){.input = read_once, .user = &reading});
  if (++memory->miss_count > MOST_MISSES)
    memory->is_useless = memory->miss_count > memory->hit_count;
  else if (can_keep(datum))
    remember(run->context->arena, memory, &reading, datum);
  return datum;
}

static Datum constant_datum(af_context *context, const af_step *constant) {
  PointerMap *cache = &context->interpreter->rule_lookups;
  const af_attribute *value = pointer_map_get(cache, constant);
  if (!value) {
    af_source source = {"a constant in a rule", constant->text, strlen(constant->text)};
    value = af_attribute_from_text(context, source, NULL);
    if (!value)
      return datum_crash();
    pointer_map_set(context->arena, cache, constant, value);
  }
  const af_type *type = af_attribute_held_type(value);
  return type ? datum_type(type) : datum_attribute(value);
}

Datum rule_expression_datum(Run *run, const af_step *value, const Subject *subject) {
  if (value->kind == AF_STEP_CONSTANT)
    return constant_datum(run->context, value);
  const af_snippet *snippet = value->snippet;
  if (!snippet)
    return datum_null();
  if (snippet->kind == AF_SNIPPET_INTEGER)
    return datum_integer(snippet->number);
  if (snippet->kind == AF_SNIPPET_INPUT)
    return subject->input(run, subject->user, (size_t)snippet->number);
  Memory *memory = memory_of(run->context, value);
  if (!memory->program)
    memory->program = program_of(run->context, snippet);
  if (memory->is_useless)
    return run_program(run, memory->program, subject);
  return memory->root && memory->root->is_final ? memory->root->datum
                                                : recall_or_run(run, memory, value, subject);
}
