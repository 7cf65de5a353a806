// Decides what to do with each phrase of a chunk, and reports those that are left.
#include "rewrite/migrate/chunk.h"

#include "interp/def/defs.h"
#include "rewrite/migrate/carry_check.h"
#include "rewrite/migrate/examples.h"
#include "rewrite/phrase/patterns.h"

#include <stdlib.h>

static Span span_in_file(const Chunk *chunk, const char *at) {
  at = chunk->in_file + (at - chunk->text.data);
  return (Span){chunk->migration->file, at, at};
}

void report_left(Chunk *chunk, const char *at, const char *format, ...) {
  const MigrationOptions *options = chunk->migration->options;
  va_list arguments;
  va_start(arguments, format);
  report_list(options->diagnostics, options->severity, span_in_file(chunk, at), format, arguments);
  va_end(arguments);
  chunk->migration->result.counts.left++;
}

bool op_has_new_format(Chunk *chunk, const OpKind *old) {
  static const bool answers[] = {false, true};
  const bool *answer = pointer_map_get(&chunk->new_formats, old);
  if (!answer) {
    const OpKind *kind = translate_kind(&chunk->carrier.translator, old);
    answer = &answers[old->schema && (!kind || op_formats_differ(old->schema, kind->schema))];
    pointer_map_set(chunk->arena, &chunk->new_formats, old, answer);
  }
  return *answer;
}

bool find_def_site(Chunk *chunk, const Lexemes *lexemes, size_t index, Site *site) {
  af_token kind = lexemes->items[index].kind;
  if (kind != AF_TOKEN_HASH_NAME && kind != AF_TOKEN_EXCLAMATION_NAME)
    return false;
  String name = lexeme_text(lexemes, index);
  const char *end = name.data + name.size, *dot = memchr(name.data, '.', name.size);
  if (!dot && !(lexemes->items[index + 1].kind == AF_TOKEN_LESS && *end == '<'))
    return false;
  af_context *context = chunk->carrier.old.context;
  const Dialect *dialect =
      context->methods->find_dialect(context, string_between(name.data + 1, dot ? dot : end));
  if (!dialect)
    return false;
  bool is_type = kind == AF_TOKEN_EXCLAMATION_NAME;
  const DefKind *old = def_find_by_mnemonic(
      dialect, is_type, dot ? string_between(dot + 1, end) : lexeme_text(lexemes, index + 2));
  const DefBinding *def = old ? def_counterpart(chunk->carrier.new_side.context, old) : NULL;
  site->text.subject = is_type ? SUBJECT_TYPE : SUBJECT_ATTRIBUTE;
  site->has_new_format = old && (!def || def_formats_differ(old->schema, def->kind.schema));
  return true;
}

// `at` is in the site's text.
static bool is_on_changed_line(const Chunk *chunk, const Site *site, const char *at) {
  if (site->script)
    at = script_line_at(site->script, (size_t)(at - site->script->text.data))->text.data;
  const LineRanges *changed = &chunk->migration->changed_lines;
  size_t line = source_place(chunk->migration->file, span_in_file(chunk, at).begin).line;
  size_t low = 0, high = changed->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (changed->items[middle].first + changed->items[middle].count > line)
      high = middle;
    else
      low = middle + 1;
  }
  return low < changed->count && changed->items[low].first <= line;
}

// The ops in its regions do not count. Nor does a `}`, which a diff may take for that of a new op.
static bool has_changed_line(const Chunk *chunk, const Site *site, const Phrase *phrase) {
  for (size_t i = 0; i < phrase->pieces.count; i++) {
    const Piece *piece = &phrase->pieces.items[i];
    const char *at = piece->begin ? piece->begin : piece->end;
    if (at && !string_starts_with(piece->text, BODY_PREFIX) && !string_is(piece->text, "}") &&
        is_on_changed_line(chunk, site, at))
      return true;
  }
  return false;
}

static void find_changed_lines(const Chunk *chunk, const Site *site) {
  FileMigration *migration = chunk->migration;
  const MigrationOptions *options = migration->options;
  if (options->find_changed_lines(options->eras.user, &migration->changed_lines))
    return;
  migration->is_new_file = true;
  report_warning(options->diagnostics, span_in_file(chunk, site->place),
                 "both syntaxes read such text, with different meanings; it is taken to be new, "
                 "since the revision does not have this file");
  report_note(options->diagnostics, (Span){0}, "if it is old, migrate this file with --from");
}

// Returns false if the text may well be in the new syntax already.
static bool settle_ambiguity(Chunk *chunk, const Site *site, const Phrase *phrase,
                             Carried carried) {
  FileMigration *migration = chunk->migration;
  const MigrationOptions *options = migration->options;
  if (!carried.is_ambiguous && (!carried.becomes_ambiguous || options->find_changed_lines))
    return true;
  if (!migration->has_met_ambiguity && options->find_changed_lines) {
    find_changed_lines(chunk, site);
  } else if (!migration->has_met_ambiguity) {
    report_warning(options->diagnostics, span_in_file(chunk, site->place),
                   "both syntaxes read such text, with different meanings, so this file must be "
                   "migrated just once");
    report_note(options->diagnostics, (Span){0}, "--since knows which lines have been migrated");
  }
  migration->has_met_ambiguity = true;
  if (migration->is_new_file)
    return false;
  if (!has_changed_line(chunk, site, phrase))
    return true;
  // An earlier run may have changed the line, so this does not count as left.
  report_warning(options->diagnostics, span_in_file(chunk, site->place),
                 "both syntaxes read this '%.*s', with different meanings; it is taken to be new, "
                 "since its line has changed",
                 STRING_ARGS(phrase->pieces.items[0].text));
  return false;
}

static void report_verdict(Chunk *chunk, const Site *site, String name, Carried carried) {
  const char *what = site->text.marks ? "this CHECK line"
                                      : string_format(chunk->scratch, "'%.*s'", STRING_ARGS(name));
  if (carried.verdict != PHRASE_UNREADABLE)
    report_left(chunk, site->place, "%s is left as it is: %s", what, carried.reason);
  else if (site->text.marks)
    report_left(chunk, site->place, "%s is left as it is: it fits neither syntax of '%.*s'", what,
                STRING_ARGS(name));
  else
    report_left(chunk, site->place, "%s is left as it is: neither syntax reads it (%s)", what,
                carried.reason ? carried.reason : "it is cut short");
}

// Checks that FileCheck will read the new lines as they are meant.
static Carried check_directives(const Site *site, String source, Carried carried) {
  const char *fault = script_find_fault(site->script, source, carried.text);
  return fault ? (Carried){PHRASE_FAILS_TRIAL, .reason = fault} : carried;
}

Carried carry_site(Chunk *chunk, const Site *site, const Edits *inner, String *source) {
  static const Edits no_edits;
  inner = inner ? inner : &no_edits;
  ArenaMark mark = arena_mark(chunk->scratch);
  Phrase phrase = phrase_read(chunk->scratch, &site->text);
  Carried carried =
      phrase.is_pattern
          ? carry_check(&chunk->carrier, chunk->scratch, &phrase, inner, site->has_new_format,
                        examples_in_code(chunk, site->kind))
          : carry_phrase(&chunk->carrier, chunk->scratch, &phrase, inner, site->has_new_format);
  *source = phrase.source;
  if (carried.verdict == PHRASE_REWRITTEN && phrase.is_pattern)
    carried = check_directives(site, phrase.source, carried);
  bool is_left = carried.verdict == PHRASE_STUCK ||
                 (carried.verdict == PHRASE_UNREADABLE && site->has_new_format && !site->is_guess);
  // A stand-in may be at fault, so a CHECK line is reported only if its format is known to differ.
  if (carried.verdict == PHRASE_FAILS_TRIAL ||
      (is_left && (site->has_new_format || !phrase.is_pattern)))
    report_verdict(chunk, site, phrase.pieces.items[0].text, carried);
  if (carried.verdict == PHRASE_REWRITTEN && !settle_ambiguity(chunk, site, &phrase, carried))
    carried.verdict = PHRASE_ALREADY_NEW;
  chunk->is_partial |= !phrase.is_pattern && (is_left || carried.verdict == PHRASE_ALREADY_NEW);
  if (carried.verdict == PHRASE_REWRITTEN)
    carried.text.data = string_copy(chunk->arena, carried.text);
  arena_rewind(chunk->scratch, mark);
  carried.reason = NULL;
  return carried;
}

// Ops.

// Inner ops first.
static int compare_ends(const void *left, const void *right) {
  String a = ((const Site *)left)->text.source, b = ((const Site *)right)->text.source;
  if (a.data + a.size != b.data + b.size)
    return a.data + a.size < b.data + b.size ? -1 : 1;
  return (a.size > b.size) - (a.size < b.size);
}

// Puts `edit` in place of those that lie within it.
static void replace_edits(Arena *arena, Edits *edits, Edit edit) {
  VECTOR_RESERVE(arena, edits, 1);
  size_t after = edits->count;
  while (after && edits->items[after - 1].old.data >= edit.old.data + edit.old.size)
    after--;
  size_t first = after;
  while (first && edits->items[first - 1].old.data >= edit.old.data)
    first--;
  memmove(&edits->items[first + 1], &edits->items[after], (edits->count - after) * sizeof(Edit));
  edits->items[first] = edit;
  edits->count += 1 - (after - first);
}

size_t carry_ops(Chunk *chunk, Sites sites, Edits *edits) {
  if (sites.count)
    qsort(sites.items, sites.count, sizeof(Site), compare_ends);
  Edits done = {0};
  size_t taken = 0, changed_count = 0;
  for (size_t i = 0; i < sites.count; i++) {
    const Site *site = &sites.items[i];
    String source = site->text.source;
    for (; taken < edits->count && edits->items[taken].old.data < source.data + source.size;
         taken++)
      VECTOR_PUSH(chunk->arena, &done, edits->items[taken]);
    if (i && site->place == site[-1].place)
      continue;
    Carried carried = carry_site(chunk, site, &done, &source);
    if (carried.verdict == PHRASE_REWRITTEN) {
      replace_edits(chunk->arena, &done, (Edit){source, carried.text});
      changed_count++;
    }
  }
  for (; taken < edits->count; taken++)
    VECTOR_PUSH(chunk->arena, &done, edits->items[taken]);
  *edits = done;
  return changed_count;
}
