// A name is looked up among the children of each op around it, whether or not that is known to be a
// symbol table.
#include "source/symbols.h"

#include "asm/parse/lexer.h"
#include "ir/ops/operation.h"

static const char *end_of(String text) { return text.data + text.size; }

// Looks through the op's own text. `sym_name = "x"` is the surest, and any other string the least.
static String find_written_name(const IrIndex *index, const IndexedOp *op, String name) {
  String found = op->name;
  bool is_generic = string_starts_with(op->name, "\"");
  Token token = {.end = end_of(op->name)}, previous = {0}, key = {0};
  for (size_t region = 0;
       !lex_token(token.end, end_of(index->text), &token) && token.begin < op->end;
       key = previous, previous = token) {
    if (region < op->regions.count && token.begin == op->regions.items[region].data)
      token.end = end_of(op->regions.items[region++]);
    bool is_symbol = token.kind == AF_TOKEN_AT_NAME && !is_generic;
    if ((!is_symbol && token.kind != AF_TOKEN_STRING) ||
        !string_equal(token_string_value(index->arena, token), name))
      continue;
    if (is_symbol || string_is(token_text(key), "sym_name"))
      return token_text(token);
    found = found.data == op->name.data ? token_text(token) : found;
  }
  return found;
}

static void enter_symbol(IrIndex *index, IndexedOp *op, Occurrence *occurrence) {
  occurrence->definition = op->symbol = occurrence;
  String name = af_attribute_string(occurrence->attribute);
  if (!string_map_get(&op->parent->symbols, name))
    string_map_set(index->arena, &op->parent->symbols, name, op);
}

Occurrence *symbols_define(IrIndex *index, IndexedOp *op, const af_attribute *name) {
  Occurrence *occurrence = NEW(index->arena, Occurrence);
  *occurrence = (Occurrence){PARSED_SYMBOL, find_written_name(index, op, af_attribute_string(name)),
                             .op = op, .attribute = name};
  enter_symbol(index, op, occurrence);
  return occurrence;
}

static const IndexedOp *look_up(const IndexedOp *op, String name) {
  const IndexedOp *found = NULL;
  for (; op && !found; op = op->parent)
    found = string_map_get(&op->symbols, name);
  return found;
}

// Whether only words such as `private` lie between the op's name and this one, and no `::` follows.
static bool leads_its_op(const IrIndex *index, const Occurrence *occurrence) {
  Token token = {.end = end_of(occurrence->op->name)};
  while (!lex_token(token.end, end_of(index->text), &token) && token.kind == AF_TOKEN_KEYWORD)
    continue;
  return token.begin == occurrence->text.data && strncmp(end_of(occurrence->text), "::", 2) != 0;
}

// `some.op @name` may define the name or use it. Unless the op's definition says which, it defines
// the name if nothing else does.
static bool seems_to_define(const IrIndex *index, const Occurrence *occurrence) {
  const IndexedOp *op = occurrence->op;
  const OpKind *kind = op->kind;
  if (op->symbol || !op->name.size)
    return false;
  if (kind->schema)
    return op_kind_slot_named(kind, AF_STRING("sym_name")) < kind->slot_count &&
           leads_its_op(index, occurrence);
  const OpKind *parent = op->parent->kind;
  bool is_in_table = !parent || !parent->schema || (parent->traits & OP_SYMBOL_TABLE);
  return is_in_table && !look_up(op->parent, af_attribute_string(occurrence->attribute)) &&
         leads_its_op(index, occurrence);
}

static void guess_definitions(IrIndex *index, bool with_regions) {
  const IndexedOp *last = NULL;
  for (size_t i = 0; i < index->occurrences.count; i++) {
    Occurrence *occurrence = index->occurrences.items[i];
    const IndexedOp *op = occurrence->op;
    if (occurrence->kind != PARSED_SYMBOL || op == last)
      continue;
    last = op;
    if (op->is_skipped && (op->regions.count > 0) == with_regions &&
        seems_to_define(index, occurrence))
      enter_symbol(index, (IndexedOp *)op, occurrence);
  }
}

const Occurrence *symbols_qualifier(const IrIndex *index, const char *at) {
  String before = string_trim(string_between(index->text.data, at));
  if (!string_ends_with(before, "::"))
    return NULL;
  before = string_trim((String){before.data, before.size - 2});
  const Occurrence *outer = before.size ? ir_index_find(index, end_of(before) - 1) : NULL;
  return outer && outer->kind == PARSED_SYMBOL ? outer : NULL;
}

void symbols_link(IrIndex *index) {
  guess_definitions(index, true); // Of two such ops, one with a body is likelier the definition.
  guess_definitions(index, false);
  for (size_t i = 0; i < index->occurrences.count; i++) {
    Occurrence *use = index->occurrences.items[i];
    if (use->kind != PARSED_SYMBOL || use->definition)
      continue;
    String name = af_attribute_string(use->attribute);
    const Occurrence *outer = symbols_qualifier(index, use->text.data);
    const IndexedOp *found = NULL;
    if (!outer)
      found = look_up(use->op, name);
    else if (outer->definition)
      found = string_map_get(&outer->definition->op->symbols, name);
    use->definition = found ? found->symbol : NULL;
  }
}
