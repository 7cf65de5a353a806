// Finds ops, types and attributes in CHECK lines by their names, and carries each over.
#include "rewrite/migrate/checks.h"

#include "rewrite/migrate/check_lines.h"

// Each op is read to the end of its line.
enum { MOST_OPS_IN_A_LINE = 64 };

typedef struct ScriptReader {
  Chunk *chunk;
  const Script *script;
  const char *text, *masked;
  size_t size;
  const StringMap *short_names; // See collect_short_names().
  uint32_t *closers;            // For each `{`, the offset of its `}`, or 0.
  Edits edits;
  Sites ops;
} ScriptReader;

// Names.

static String short_name(String name) {
  size_t dialect = op_name_dialect(name).size;
  return dialect < name.size ? (String){name.data + dialect + 1, name.size - dialect - 1} : name;
}

// A CHECK line may leave out an op's dialect. It then means the only op of that name in the chunk's
// code. The map has the full name, which is empty if there are several.
static StringMap collect_short_names(const Chunk *chunk) {
  StringMap names = {0};
  for (size_t i = 0; i < chunk->outline.items.count; i++) {
    const OutlineItem *item = &chunk->outline.items.items[i];
    String name = lexeme_text(&chunk->outline.lexemes, item->name);
    if (name.size > 1 && name.data[0] == '"')
      name = (String){name.data + 1, name.size - 2};
    if (item->kind != ITEM_OP || short_name(name).size == name.size)
      continue;
    String *known = string_map_get(&names, short_name(name));
    if (!known)
      string_map_set(chunk->arena, &names, short_name(name),
                     arena_copy(chunk->arena, &name, sizeof(name)));
    else if (!string_equal(*known, name))
      known->size = 0;
  }
  return names;
}

static bool is_before_equal_sign(const ScriptReader *r, const Lexemes *line, size_t index) {
  const char *marks = r->script->masked.marks.data + (lexeme_end(line, index) - r->masked);
  return line->items[index + 1].kind == AF_TOKEN_EQUAL &&
         !memchr(marks, MARK_WILDCARD, line->items[index + 1].begin - line->items[index].end);
}

// Returns NULL unless the lexeme is the name of an op that has an old definition.
static const OpKind *find_op(const ScriptReader *r, const Lexemes *line, size_t index) {
  const Lexeme *lexeme = &line->items[index];
  String name = lexeme_text(line, index);
  bool may_start_op = !index || lexeme[-1].kind == AF_TOKEN_EQUAL ||
                      lexeme[-1].kind == AF_TOKEN_LEFT_BRACE ||
                      (lexeme->flags & LEXEME_STARTS_LINE);
  if (lexeme->kind == AF_TOKEN_STRING && may_start_op &&
      (lexeme[1].kind == AF_TOKEN_LEFT_PAREN || (lexeme[1].kind == AF_TOKEN_END && index <= 2))) {
    name = (String){name.data + 1, name.size - 2};
  } else if (lexeme->kind != AF_TOKEN_KEYWORD || is_before_equal_sign(r, line, index) ||
             *lexeme_end(line, index) == '\'') {
    return NULL; // It may be the key of an attribute, or be quoted in a message.
  } else if (short_name(name).size == name.size) {
    const String *full = string_map_get(r->short_names, name);
    if (!full || !may_start_op ||
        (index && lexeme[1].kind != AF_TOKEN_PERCENT_NAME &&
         (lexeme->flags & LEXEME_STARTS_LINE)) ||
        (lexeme->keyword >= KEYWORD_INTEGER_TYPE))
      return NULL;
    name = *full;
  }
  const OpKind *kind = name.size ? op_kind_named(r->chunk->carrier.old.context, name) : NULL;
  return kind && kind->schema ? kind : NULL;
}

// Extents.

// A label starts another function, so no brace pairs with one before it.
static void pair_braces(ScriptReader *r) {
  Arena *arena = r->chunk->arena;
  VECTOR(uint32_t) open = {0};
  r->closers = NEW_ARRAY(arena, uint32_t, r->size);
  for (size_t i = 0; i < r->script->lines.count; i++) {
    const CheckLine *line = &r->script->lines.items[i];
    open.count = line->is_label ? 0 : open.count;
    for (uint32_t at = (uint32_t)line->offset; at < line->offset + line->text.size; at++) {
      if (r->masked[at] == '{')
        VECTOR_PUSH(arena, &open, at);
      else if (r->masked[at] == '}' && open.count)
        r->closers[open.items[--open.count]] = at;
    }
  }
}

// The end of a line and of the `-SAME` lines that follow it.
static size_t line_end(const ScriptReader *r, size_t at) {
  const char *end = memchr(r->text + at, BREAK_NEXT, r->size - at);
  return end ? (size_t)(end - r->text) : r->size;
}

// An op goes on past each region that a later line closes.
static size_t op_end(const ScriptReader *r, size_t name, Bodies *bodies) {
  for (size_t end = line_end(r, name);; end = line_end(r, r->closers[end - 1])) {
    size_t closer = r->closers[end - 1];
    if (r->text[end - 1] != '{' || !closer)
      return end;
    String body = string_trim(string_between(r->text + end, r->text + closer));
    VECTOR_PUSH(r->chunk->arena, bodies, body.size ? body : (String){r->text + end, 0});
  }
}

static Site site_at(const ScriptReader *r, size_t begin, size_t end) {
  const CheckLine *line = script_line_at(r->script, begin);
  return (Site){{.source = string_between(r->text + begin, r->text + end),
                 .masked = r->masked + begin,
                 .marks = r->script->masked.marks.data + begin},
                .place = line->text.data + (begin - line->offset),
                .script = r->script};
}

// Reading.

// Returns where the rewritten text ends, or NULL.
static const char *carry_def(ScriptReader *r, const Site *site) {
  String source;
  Carried carried = carry_site(r->chunk, site, NULL, &source);
  if (carried.verdict == PHRASE_REWRITTEN)
    VECTOR_PUSH(r->chunk->arena, &r->edits, (Edit){source, carried.text});
  return carried.verdict == PHRASE_UNCHANGED ? NULL : source.data + source.size;
}

static void read_line(ScriptReader *r, size_t begin, size_t end) {
  Lexemes line = lexemes_read(r->chunk->arena, (String){r->masked + begin, end - begin});
  const char *carried = NULL;
  size_t op_count = 0;
  for (size_t i = 0; i < line.count; i++) {
    size_t at = begin + line.items[i].begin;
    if ((carried && r->text + at < carried) || r->script->masked.marks.data[at] != MARK_TEXT)
      continue;
    Site site = site_at(r, at, end);
    const OpKind *kind = find_op(r, &line, i);
    if (kind && ++op_count > MOST_OPS_IN_A_LINE) {
      report_left(
          r->chunk, site.place,
          "the rest of this CHECK line is left as it is: it names more ops than the limit of %d",
          MOST_OPS_IN_A_LINE);
      return;
    }
    if (kind) {
      site.text.source.size = op_end(r, at, &site.text.bodies) - at;
      site.text.op_name = line.items[i].kind == AF_TOKEN_STRING ? (String){0} : kind->name;
      site.is_guess = lexeme_text(&line, i).size < kind->name.size;
      site.kind = kind;
      site.has_new_format = op_has_new_format(r->chunk, kind);
      VECTOR_PUSH(r->chunk->arena, &r->ops, site);
    } else if (find_def_site(r->chunk, &line, i, &site)) {
      const Lexeme *opener = &line.items[i + 1];
      if ((opener->flags & LEXEME_IS_BODY) && !(opener->flags & LEXEME_UNCLOSED))
        site.text.source.size = line.items[opener->flags & LEXEME_OPENS ? opener->partner : i].end -
                                line.items[i].begin;
      carried = carry_def(r, &site);
    }
  }
}

static void collect_line_edits(const ScriptReader *r, Edits *edits) {
  Buffer text = {.arena = r->chunk->arena};
  edits_apply(&r->edits, (String){r->text, r->size}, &text);
  String rest = buffer_string(&text);
  for (size_t i = 0; i < r->script->lines.count; i++) {
    const CheckLine *line = &r->script->lines.items[i];
    String replacement = script_take_line(&rest).text;
    if (string_equal(line->text, replacement))
      continue;
    Edit edit = {line->text, replacement.size ? replacement : AF_STRING(EMPTY_PATTERN)};
    VECTOR_PUSH(r->chunk->arena, edits, edit);
  }
}

Edits migrate_checks(Chunk *chunk) {
  Edits edits = {0};
  Scripts scripts =
      find_scripts(chunk->arena, &chunk->outline.lexemes, &chunk->migration->prefixes);
  StringMap short_names = scripts.count ? collect_short_names(chunk) : (StringMap){0};
  for (size_t i = 0; i < scripts.count; i++) {
    Script *script = scripts.items[i];
    ScriptReader r = {chunk,
                      script,
                      buffer_string(&script->text).data,
                      buffer_string(&script->masked.text).data,
                      script->text.size,
                      .short_names = &short_names};
    pair_braces(&r);
    for (size_t begin = 0; begin < r.size; begin = line_end(&r, begin) + 1)
      read_line(&r, begin, line_end(&r, begin));
    carry_ops(chunk, r.ops, &r.edits);
    collect_line_edits(&r, &edits);
  }
  chunk->counts.check_lines = edits.count;
  return edits;
}
