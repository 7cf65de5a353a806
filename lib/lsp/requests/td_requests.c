// Completion, hover, definitions, references, symbols and links in a .td document.
#include "lsp/requests/requests.h"

#include "format/complete.h"
#include "format/report.h"
#include "gen/subjects.h"
#include "lsp/requests/td_rules.h"

enum { SHOWN_EXAMPLE_LIMIT = 8 };

// Returns the cursor's place in a load's own copy of the document; nowhere if the load has none.
static Span cursor_in(const Request *request, const Load *load) {
  Files *files = &request->workspace->files;
  Source *source = load_source(files, load, request->document->path);
  String text = buffer_string(&request->document->text);
  const char *start = source_create(request->arena, (af_source){"", text.data, text.size})->begin;
  if (!source || request->at < start)
    return (Span){0};
  const char *at = source->begin + (request->at - start);
  return (Span){source, at, at};
}

static bool covers(Span span, Span cursor) {
  return span.source && span.source == cursor.source && span.begin <= cursor.begin &&
         cursor.begin <= span.end;
}

// Returns false if TableGen failed.
static bool complete_in(Completions *completions, const Load *load) {
  const Request *request = completions->request;
  const Ods *ods = load->file.ods;
  if (!ods)
    return false;
  RuleCursor rule = rule_cursor_at(request->arena, load, cursor_in(request, load).begin);
  if (rule.record) {
    rule_complete(completions, rule);
    return true;
  }
  FormatCompletion found =
      format_complete(request->arena, ods, format_cursor_at(ods, cursor_in(request, load).begin));
  for (size_t i = 0; i < found.candidates.count; i++) {
    FormatCandidate candidate = found.candidates.items[i];
    completions_add(completions,
                    candidate.text[0] == '$' ? COMPLETION_VARIABLE : COMPLETION_KEYWORD,
                    string_from(candidate.text), string_from(candidate.noun), found.typed);
  }
  return true;
}

// A new format often has no end yet. Each of these is tried at the end of the cursor's line.
static void complete_unfinished(Completions *completions) {
  static const char *const endings[] = {";", "\";", "}];", "\">;", "}]>;"};
  const Request *request = completions->request;
  String text = buffer_string(&request->document->text);
  const char *line_end = request->at + strcspn(request->at, "\r\n");
  bool is_done = !strstr(text.data, "assemblyFormat") && !strstr(text.data, "asmform/Syntax.td");
  for (size_t i = 0; i < COUNT_OF(endings) && !is_done; i++) {
    const char *finished = string_format(request->arena, "%.*s%s%s", (int)(line_end - text.data),
                                         text.data, endings[i], line_end);
    Load *load = unit_try_text(&request->workspace->files, request->document->unit,
                               request->document, string_from(finished));
    is_done = complete_in(completions, load);
    load_destroy(load);
  }
}

json_t *td_complete(const Request *request) {
  Completions completions = completions_start(request);
  if (!complete_in(&completions, request->document->unit->load))
    complete_unfinished(&completions);
  return completions_finish(&completions);
}

// Returns the use of a name that the cursor is on, or else a use of the name defined there.
static const TdReference *find_reference(const Load *load, Span cursor) {
  const TdReference *found = NULL;
  for (size_t i = 0; i < load->file.index.references.count; i++) {
    const TdReference *reference = &load->file.index.references.items[i];
    if (covers(reference->use, cursor))
      return reference;
    Span name = reference->definition;
    found = !found && name.begin < name.end && covers(name, cursor) ? reference : found;
  }
  return found;
}

// Returns the name of the Rule that a rule or a format calls at `at`, or else nowhere.
static Span find_called_rule(Arena *arena, const Load *load, const char *at) {
  RuleCursor rule = rule_cursor_at(arena, load, at);
  if (rule.record)
    return rule_called_at(
        &(load->described.count ? &load->described.items[0] : &load->file)->syntax_files, rule);
  FormatCursor format = load->file.ods ? format_cursor_at(load->file.ods, at) : (FormatCursor){0};
  if (!format.record)
    return (Span){0};
  rule =
      (RuleCursor){.text = record_string(format.record, "assemblyFormat"), .offset = format.offset};
  return rule_called_at(&load->file.syntax_files, rule);
}

json_t *td_find_definition(const Request *request) {
  const Load *load = request->document->unit->load;
  Span cursor = cursor_in(request, load);
  const TdReference *reference = find_reference(load, cursor);
  Span found =
      reference ? reference->definition : find_called_rule(request->arena, load, cursor.begin);
  return found.source ? json_pack("[o]", files_locate(&request->workspace->files, found)) : NULL;
}

json_t *td_find_references(const Request *request) {
  Files *files = &request->workspace->files;
  const Load *load = request->document->unit->load;
  const TdReference *wanted = find_reference(load, cursor_in(request, load));
  if (!wanted)
    return NULL;
  json_t *locations = json_array();
  if (request_includes_definition(request))
    json_array_append_new(locations, files_locate(files, wanted->definition));
  PointerMap listed = {0};
  for (size_t i = 0; i < load->file.index.references.count; i++) {
    const TdReference *reference = &load->file.index.references.items[i];
    if (reference->definition.begin != wanted->definition.begin ||
        pointer_map_get(&listed, reference->use.begin))
      continue;
    pointer_map_set(request->arena, &listed, reference->use.begin, reference);
    json_array_append_new(locations, files_locate(files, reference->use));
  }
  return locations;
}

static void write_examples(Hover *out, SampleSet samples) {
  if (samples.why_none)
    hover_add_paragraph(out, string_from(string_format(out->text.arena, "There is no example: %s.",
                                                       samples.why_none)));
  Buffer examples = {.arena = out->text.arena};
  StringMap shown = {0};
  for (size_t i = 0; i < samples.count && shown.table.count < SHOWN_EXAMPLE_LIMIT; i++) {
    const Sample *sample = &samples.items[i];
    if (!sample->text.size || string_map_get(&shown, sample->text))
      continue;
    string_map_set(out->text.arena, &shown, sample->text, sample);
    buffer_format(&examples, "%s%s\n", sample->text.data,
                  sample->fault ? "  // This does not round-trip." : "");
  }
  if (examples.size)
    hover_add_code(out, "mlir", string_trim(buffer_string(&examples)));
}

// An op, attribute or type with a good format gets examples, and any other record its summary.
static void describe_record(Hover *out, const Load *load, const LoadedFile *file,
                            const Record *record) {
  hover_add_paragraph(out, record_string(record, "summary"));
  for (size_t i = 0; i < file->schema_count; i++) {
    GenSubjects subjects = gen_subjects(out->text.arena, file, &file->schemas[i]);
    for (size_t k = 0; k < subjects.count; k++) {
      const SummarySubject *subject = &subjects.items[k].definition;
      if (!string_is(record_name(record),
                     subject->op ? subject->op->def_name : subject->def->def_name))
        continue;
      // An analysis keeps all that it returns, so each hover has its own.
      Analysis *analysis = load_create_analysis(load, file, out->text.arena);
      write_examples(out, analysis_samples(analysis, subject));
      analysis_destroy(analysis);
    }
  }
}

static json_t *hover_in_rule(const Request *request, RuleCursor rule, Span cursor) {
  Hover out = hover_start(request);
  if (rule_usage_at(rule))
    hover_add_code(&out, "", string_from(rule_usage_at(rule)));
  else if (rule.definition)
    describe_record(&out, request->document->unit->load, rule.file, rule.definition);
  return hover_finish(&out, cursor);
}

json_t *td_hover(const Request *request) {
  const Load *load = request->document->unit->load;
  Span cursor = cursor_in(request, load), span = cursor;
  RuleCursor rule = rule_cursor_at(request->arena, load, cursor.begin);
  if (rule.record)
    return hover_in_rule(request, rule, cursor);
  const Record *record =
      load->file.ods ? format_cursor_at(load->file.ods, cursor.begin).record : NULL;
  if (record) {
    Span format = format_span(record, record_string(record, "assemblyFormat"));
    span = covers(format, cursor) ? format : cursor;
  }
  const TdReference *reference = record ? NULL : find_reference(load, cursor);
  if (reference) {
    record = reference->record;
    span = covers(reference->use, cursor) ? reference->use : reference->definition;
  }
  RecordList defs = records_defs(load->file.records);
  for (size_t i = 0; !record && i < defs.count; i++)
    if (!record_is_anonymous(defs.items[i]) && covers(span = record_span(defs.items[i]), cursor))
      record = defs.items[i];
  if (!record || !load->file.records)
    return NULL;
  Hover out = hover_start(request);
  describe_record(&out, load, &load->file, record);
  return hover_finish(&out, span);
}

json_t *td_list_symbols(const Request *request) {
  const Load *load = request->document->unit->load;
  const Source *own = load_source(&request->workspace->files, load, request->document->path);
  RecordList defs = records_defs(load->file.records);
  json_t *list = json_array();
  for (size_t i = 0; i < defs.count; i++) {
    const Record *def = defs.items[i];
    Span span = record_written_span(def);
    if (!own || span.source != own || record_is_anonymous(def) || !record_name(def).size)
      continue;
    RecordList bases = record_direct_superclasses(def);
    SymbolEntry symbol = {SYMBOL_OBJECT, record_name(def),
                          record_name(bases.count ? bases.items[0] : NULL), span, span};
    symbols_add(request, list, symbol, NULL);
  }
  return list;
}

// An include is the one kind of reference whose definition is empty.
json_t *td_list_links(const Request *request) {
  Files *files = &request->workspace->files;
  const Load *load = request->document->unit->load;
  const Source *own = load_source(files, load, request->document->path);
  json_t *links = json_array();
  const char *listed = NULL; // A file with no guard may be read more than once.
  for (size_t i = 0; own && i < load->file.index.references.count; i++) {
    const TdReference *include = &load->file.index.references.items[i];
    if (include->use.source != own || span_text(include->definition).size ||
        include->use.begin <= listed)
      continue;
    listed = include->use.begin;
    json_array_append_new(links,
                          json_pack("{soss}", "range", span_range(request, include->use), "target",
                                    files_view(files, include->definition.source)->uri));
  }
  return links;
}
