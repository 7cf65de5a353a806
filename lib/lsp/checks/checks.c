// When diagnostics are published, and where those of a .td file are shown.
#include "lsp/checks/checks.h"

#include "lsp/checks/ir_check.h"

// A file with so few definitions gets its warnings together with its errors.
enum { PROMPT_SEARCH_LIMIT = 8 };

static void publish(Workspace *workspace, const Document *document, json_t *diagnostics) {
  transport_call(workspace->transport, NULL, "textDocument/publishDiagnostics",
                 json_pack("{sssIso}", "uri", document->uri, "version", document->version,
                           "diagnostics", diagnostics));
}

void publish_nothing(Workspace *workspace, const Document *document) {
  publish(workspace, document, json_array());
}

// Returns the `include` in `own` that leads to `source`, or else the start of `own`.
static Span including_span(const TdIndex *index, Source *own, const Source *source) {
  // A file is listed after the one that first includes it.
  for (size_t i = index->files.count; i--;) {
    TdFile file = index->files.items[i];
    if (file.source == source && file.included_at.source == own)
      return file.included_at;
    source = file.source == source ? file.included_at.source : source;
  }
  return (Span){own, own->begin, own->begin};
}

// Of what is wrong in other files only, errors are shown but warnings are not.
static Span shown_span(const Load *load, Source *own, const Problem *problem) {
  if (problem->main.span.source == own)
    return problem->main.span;
  for (size_t i = 0; i < problem->notes.count; i++)
    if (problem->notes.items[i].span.source == own)
      return problem->notes.items[i].span;
  if (problem->severity != AF_ERROR)
    return (Span){0};
  return including_span(&load->file.index, own, problem->main.span.source);
}

static void publish_td(Workspace *workspace, const Document *document) {
  Files *files = &workspace->files;
  const Load *load = document->unit->load;
  Source *own = load_source(files, load, document->path);
  json_t *diagnostics = json_array();
  for (size_t i = 0; own && i < load->problems.all.count; i++) {
    Problem problem = load->problems.all.items[i];
    Span span = shown_span(load, own, &problem);
    if (!span.source || (problem.severity == AF_WARNING && load->configuration->hides_warnings))
      continue;
    if (problem.severity == AF_WARNING && load->configuration->warnings_are_errors)
      problem.severity = AF_ERROR;
    json_array_append_new(diagnostics, problem_json(files, &problem, span));
  }
  publish(workspace, document, diagnostics);
}

static bool inputs_have_changed(Document *document, uint64_t inputs) {
  inputs = hash_word(hash_word(inputs, document->revision), document->project->revision);
  bool is_new = inputs != document->published;
  document->published = inputs;
  return is_new;
}

static void check_td(Workspace *workspace, Document *document) {
  project_load_document(&workspace->files, document);
  if (!inputs_have_changed(document, hash_word(0, document->unit->revision)))
    return;
  Load *load = document->unit->load;
  while (load->search != SEARCH_OVER && load->unsearched.count <= PROMPT_SEARCH_LIMIT)
    load_search(load);
  document->awaits_search = load->search != SEARCH_OVER;
  publish_td(workspace, document);
}

static void check_ir(Workspace *workspace, Document *document) {
  IrFile file = ir_file_open(workspace, document);
  uint64_t inputs = hash_word(0, file.checkout->revision);
  for (size_t i = 0; i < file.units.count; i++)
    inputs = hash_word(inputs, file.units.items[i]->revision);
  if (inputs_have_changed(document, inputs))
    publish(workspace, document, ir_check(&file));
}

static void publish_out_of_step(Workspace *workspace, Document *document) {
  enum { ERROR_SEVERITY = 1 };
  document->published = 0;
  document->awaits_search = false;
  publish(workspace, document,
          json_pack("[{sosissss}]", "range", range_json((Range){0}), "severity", ERROR_SEVERITY,
                    "source", "asmform", "message", OUT_OF_STEP_MESSAGE));
}

void check_document(Workspace *workspace, Document *document) {
  workspace_find_project(workspace, document);
  document->may_be_stale = false;
  if (document->is_out_of_step)
    publish_out_of_step(workspace, document);
  else
    (document->is_td ? check_td : check_ir)(workspace, document);
}

void search_document(Workspace *workspace, Document *document) {
  Load *load = document->unit->load;
  load_search(load);
  document->awaits_search = load->search != SEARCH_OVER;
  if (!document->awaits_search)
    publish_td(workspace, document);
}
