// Reads the chunk by the old syntax to find its ops, carries each over, and reads the result by the
// new syntax to prove it.
#include "rewrite/migrate/code.h"

#include "source/reader.h"

typedef struct FoundOp {
  String text; // From its name to its end.
  const OpKind *kind;
} FoundOp;

typedef struct ChunkReading {
  Observer observer;
  Chunk *chunk;
  NamedIr ir;
  PointerMap kinds; // From where a name is to its OpKind.
  VECTOR(FoundOp) ops;
} ChunkReading;

static void on_name(Observer *observer, ParseEvent event) {
  named_ir_observe(&((ChunkReading *)observer)->ir, event);
}

static void mark_region(Chunk *chunk, String text) {
  Lexemes *lexemes = &chunk->outline.lexemes;
  Lexeme *opener = &lexemes->items[lexemes_find(lexemes, text.data)];
  if (opener->kind == AF_TOKEN_LEFT_BRACE && !(opener->flags & LEXEME_UNCLOSED))
    opener->flags |= LEXEME_IS_REGION;
}

static void on_old_event(Observer *observer, ParseEvent event) {
  ChunkReading *reading = (ChunkReading *)observer;
  Arena *arena = reading->chunk->arena;
  named_ir_observe(&reading->ir, event);
  if (event.kind == PARSED_OP_NAME)
    pointer_map_set(arena, &reading->kinds, event.text.data, event.entity);
  else if (event.kind == PARSED_REGION && event.is_definition)
    mark_region(reading->chunk, event.text);
  else if (event.kind == PARSED_OP || event.kind == PARSED_SKIPPED_OP)
    VECTOR_PUSH(arena, &reading->ops,
                (FoundOp){event.text, pointer_map_get(&reading->kinds, event.text.data)});
}

static void read_chunk(ChunkReading *reading, const Side *side, String text) {
  reading->ir.arena = reading->chunk->arena;
  reading->ir.module = source_read(side->context, (af_source){"<chunk>", text.data, text.size}, 0,
                                   &reading->observer);
  reading->ir.op = reading->ir.module ? af_module_root(reading->ir.module) : NULL;
}

// Aliases.

static const Node *read_alias(Chunk *chunk, const Side *side, Subject subject, String text) {
  Reading reading;
  specimen_parse(chunk->scratch, side, subject, string_from(string_copy(chunk->scratch, text)),
                 &reading);
  named_ir_free(&reading.ir);
  return reading.ir.node;
}

static void define_alias(Chunk *chunk, Side *side, String alias, const Node *value) {
  StringMap *aliases = alias.data[0] == '!' ? &side->type_aliases : &side->attribute_aliases;
  if (value)
    string_map_set(chunk->arena, aliases, (String){alias.data + 1, alias.size - 1}, value);
}

// An alias that only the new syntax reads has been migrated before.
static void define_aliases(Chunk *chunk) {
  Carrier *carrier = &chunk->carrier;
  const Lexemes *lexemes = &chunk->outline.lexemes;
  for (size_t i = 0; i < chunk->outline.items.count; i++) {
    const OutlineItem *item = &chunk->outline.items.items[i];
    if (item->kind != ITEM_ALIAS)
      continue;
    ArenaMark mark = arena_mark(chunk->scratch);
    String alias = lexeme_text(lexemes, item->first);
    String text = lexemes_text(lexemes, item->first + 2, item->end);
    Subject subject = alias.data[0] == '!' ? SUBJECT_TYPE : SUBJECT_ATTRIBUTE;
    const Node *old = read_alias(chunk, &carrier->old, subject, text);
    define_alias(chunk, &carrier->old, alias, old);
    define_alias(chunk, &carrier->new_side, alias,
                 old ? translate_node(&carrier->translator, old)
                     : read_alias(chunk, &carrier->new_side, subject, text));
    arena_rewind(chunk->scratch, mark);
  }
}

// Types and attributes.

// One that has not changed may be kept as text, and hold another that has.
static void carry_defs(Chunk *chunk, Edits *edits) {
  const Lexemes *lexemes = &chunk->outline.lexemes;
  StringMap unchanged = {0};
  for (size_t i = 0; i < lexemes->count; i++) {
    const Lexeme *name = &lexemes->items[i];
    if (name->kind != AF_TOKEN_HASH_NAME && name->kind != AF_TOKEN_EXCLAMATION_NAME)
      continue;
    bool has_body = (name[1].flags & LEXEME_IS_BODY) && (name[1].flags & LEXEME_OPENS);
    size_t last = has_body ? name[1].partner : i;
    Site site = {{.source = lexemes_text(lexemes, i, last + 1)}, .place = lexeme_begin(lexemes, i)};
    if (string_map_get(&unchanged, site.text.source) || !find_def_site(chunk, lexemes, i, &site))
      continue;
    String source;
    Carried carried = carry_site(chunk, &site, NULL, &source);
    if (carried.verdict == PHRASE_UNCHANGED) {
      string_map_set(chunk->arena, &unchanged, site.text.source, chunk);
    } else if (carried.verdict == PHRASE_REWRITTEN) {
      VECTOR_PUSH(chunk->arena, edits, (Edit){source, carried.text});
      chunk->counts.defs++;
    }
    i = carried.verdict == PHRASE_UNCHANGED ? i : last;
  }
}

// Ops.

// The parser may stop early in an op that has been migrated. The outline knows where that ends.
static size_t op_end(const Chunk *chunk, const ChunkReading *reading, FoundOp op) {
  const Lexemes *lexemes = &chunk->outline.lexemes;
  size_t end = lexemes_find(lexemes, op.text.data + op.text.size);
  const OpKind *next = pointer_map_get(&reading->kinds, lexeme_begin(lexemes, end));
  const OutlineItem *item = outline_item_at(&chunk->outline, op.text.data);
  if (!item || item->end <= end || (next && next->schema) ||
      lexemes->items[end].kind == AF_TOKEN_STRING || (lexemes->items[end].flags & LEXEME_CLOSES) ||
      (lexemes->items[end].kind == AF_TOKEN_PERCENT_NAME &&
       lexemes->items[end + 1].kind == AF_TOKEN_EQUAL))
    return end;
  return item->end;
}

// A body starts after the label of the entry block, as that may come or go with the syntax.
static Bodies find_bodies(Chunk *chunk, size_t first, size_t end) {
  const Lexemes *lexemes = &chunk->outline.lexemes;
  Bodies bodies = {0};
  for (size_t i = first; i < end; i++) {
    const Lexeme *opener = &lexemes->items[i];
    if (!(opener->flags & LEXEME_IS_REGION) || !(opener->flags & LEXEME_OPENS) ||
        opener->partner >= end)
      continue;
    size_t start = i + 1;
    if (opener[1].kind == AF_TOKEN_CARET_NAME) {
      start = opener[2].kind == AF_TOKEN_LEFT_PAREN ? lexeme_skip(lexemes, i + 2) : i + 2;
      start += lexemes->items[start].kind == AF_TOKEN_COLON;
    }
    i = opener->partner;
    if (start < i)
      VECTOR_PUSH(chunk->arena, &bodies, lexemes_text(lexemes, start, i));
  }
  return bodies;
}

static Sites find_ops(Chunk *chunk, const ChunkReading *reading) {
  const Lexemes *lexemes = &chunk->outline.lexemes;
  Sites sites = {0};
  for (size_t i = 0; i < reading->ops.count; i++) {
    FoundOp op = reading->ops.items[i];
    if (!op.kind || !op.kind->schema)
      continue;
    size_t first = lexemes_find(lexemes, op.text.data), end = op_end(chunk, reading, op);
    Site site = {{SUBJECT_OP, lexemes_text(lexemes, first, end),
                  .op_name = op.text.data[0] == '"' ? (String){0} : op.kind->name,
                  .bodies = find_bodies(chunk, first, end)},
                 .place = op.text.data,
                 .kind = op.kind,
                 .has_new_format = op_has_new_format(chunk, op.kind)};
    VECTOR_PUSH(chunk->arena, &sites, site);
  }
  return sites;
}

// Proof.

static const char *place_of(const Chunk *chunk, const af_op *op) {
  while (op && (op->location.bits & LAZY_TAG_MASK) != LAZY_OFFSET)
    op = op_parent(op);
  return op ? chunk->text.data + (op->location.bits >> 2)
            : lexeme_begin(&chunk->outline.lexemes, 0);
}

static bool prove(Chunk *chunk, const NamedIr *old, const Edits *edits) {
  NamedIr expected = {.arena = chunk->arena};
  if (!translate_ir(&chunk->carrier.translator, old, &expected)) {
    report_left(chunk, place_of(chunk, NULL), "this chunk is left as it is: %s",
                chunk->carrier.translator.fault);
    return false;
  }
  Buffer text = {.arena = chunk->arena};
  edits_apply(edits, chunk->text, &text);
  ChunkReading found = {{.on_event = on_name}, .chunk = chunk};
  read_chunk(&found, &chunk->carrier.new_side, buffer_string(&text));
  Difference difference;
  if (named_ir_equal(&expected, &found.ir, &difference))
    return true;
  const af_op *where = difference.expected;
  report_left(chunk, place_of(chunk, where),
              "this chunk is left as it is: by the new syntax, '%s' would not mean the same",
              (where ? where : expected.op)->kind->name.data);
  return false;
}

void read_code(Chunk *chunk) {
  define_aliases(chunk);
  ChunkReading old = {{.on_event = on_old_event}, .chunk = chunk};
  read_chunk(&old, &chunk->carrier.old, chunk->text);
  chunk->code = old.ir;
  chunk->ops = find_ops(chunk, &old);
}

Edits migrate_code(Chunk *chunk, Edits comment_edits) {
  Edits edits = comment_edits;
  carry_defs(chunk, &edits);
  edits_sort(&edits);
  chunk->counts.ops = carry_ops(chunk, chunk->ops, &edits);
  return chunk->is_partial || !chunk->code.op || prove(chunk, &chunk->code, &edits) ? edits
                                                                                    : (Edits){0};
}
