// Each sample is one chunk of the test: its CHECK lines, and then its IR.
#include "gen/tests.h"

#include "gen/subjects.h"

#include <ctype.h>

typedef struct TestWriter {
  Arena *arena;
  Buffer *out;
  bool has_chunks;
  StringMap variables; // Of this chunk: the name of a value, to its FileCheck variable.
} TestWriter;

// Whether the colon at `at` ends a word that FileCheck could take for a directive. (lit stops
// reading before the first chunk.)
static bool ends_directive(const char *begin, const char *at) {
  const char *word = at;
  while (word > begin && (isalnum((unsigned char)word[-1]) || strchr("-_{}, ", word[-1])))
    word--;
  for (; word < at; word++)
    if (string_starts_with(string_between(word, at), "CHECK"))
      return true;
  return false;
}

static bool holds_markup(String text) {
  for (const char *c = text.data; (c = strchr(c, ':')); c++)
    if (ends_directive(text.data, c))
      return true;
  return strstr(text.data, "// ---") != NULL;
}

// Writes one line that is neither a directive nor the mark between chunks, whatever it holds.
static void write_comment(TestWriter *w, const char *text) {
  buffer_append_text(w->out, "// ");
  for (const char *c = text; *c; c++) {
    if (*c == ':' && ends_directive(text, c))
      buffer_append_char(w->out, ';');
    else if (*c != '-' || c == text || c[-1] != '-')
      buffer_append_char(w->out, iscntrl((unsigned char)*c) ? ' ' : *c);
  }
  buffer_append_char(w->out, '\n');
}

static size_t value_name_size(const char *percent) {
  size_t size = 1;
  while (isalnum((unsigned char)percent[size]) || percent[size] == '_')
    size++;
  return size;
}

// C++ may give values other names, so a name is a variable, bound where it first appears.
static void write_value(TestWriter *w, String name) {
  const char *variable = string_map_get(&w->variables, name);
  if (variable) {
    buffer_format(w->out, "%%[[%s]]", variable);
    return;
  }
  variable = string_format(w->arena, "V%zu", w->variables.table.count);
  string_map_set(w->arena, &w->variables, name, variable);
  buffer_format(w->out, "%%[[%s:[^ ]+]]", variable);
}

// `[[` and `{{` are FileCheck's own, so a run of brackets that holds one becomes a pattern.
static const char *write_brackets(Buffer *out, const char *at) {
  const char *end = at + strspn(at, "[{");
  bool is_special = false;
  for (const char *c = at + 1; c < end; c++)
    is_special |= *c == c[-1];
  buffer_append_text(out, is_special ? "{{" : "");
  for (const char *c = at; c < end; c++)
    buffer_format(out, is_special ? "\\%c" : "%c", *c);
  buffer_append_text(out, is_special ? "}}" : "");
  return end;
}

// If the line starts with results that nothing uses, returns what follows them. C++ may group or
// name them in any way.
static const char *skip_unused_results(const char *line, const char *file) {
  const char *end = line + strcspn(line, "=\n");
  if (*line != '%' || *end != '=')
    return line;
  for (const char *name = line; (name = strchr(name, '%')) && name < end; name++) {
    size_t size = value_name_size(name);
    for (const char *use = file; (use = strchr(use, '%')); use++)
      if (use != name && value_name_size(use) == size && memcmp(use, name, size) == 0)
        return line;
  }
  return end;
}

static void write_pattern(TestWriter *w, String line, const char *file) {
  const char *end = line.data + line.size;
  const char *c = skip_unused_results(line.data, file);
  buffer_append_text(w->out, c == line.data ? "" : "%{{.+}} ");
  bool in_string = false;
  while (c < end) {
    if (*c == '[' || *c == '{') {
      c = write_brackets(w->out, c);
    } else if (*c == '%' && !in_string && value_name_size(c) > 1) {
      write_value(w, (String){c, value_name_size(c)});
      c += value_name_size(c);
    } else {
      in_string ^= *c == '"';
      buffer_append_char(w->out, *c++);
    }
  }
}

// The tool's output has a `module` around the ops, with aliases before it and resources after it.
static void write_checks(TestWriter *w, String file) {
  w->variables = (StringMap){0};
  bool follows = false;
  for (const char *at = file.data; *at;) {
    size_t size = strcspn(at, "\n");
    String line = string_trim((String){at, size});
    bool is_outside = !line.size || *at == '#' || *at == '!';
    if (line.size) {
      buffer_append_text(w->out, follows ? "// CHECK-NEXT: " : "// CHECK:      ");
      buffer_format(w->out, "%*s", (int)(line.data - at), "");
      write_pattern(w, line, file.data);
      buffer_append_char(w->out, '\n');
    }
    follows = !is_outside;
    at += size + (at[size] == '\n');
  }
}

static void write_sample(TestWriter *w, const GenSubject *subject, const Sample *sample,
                         bool is_unverified) {
  const char *title = string_format(w->arena, "%s%s%.*s", subject->name,
                                    sample->label.size ? " " : "", STRING_ARGS(sample->label));
  const char *fault = sample->fault;
  if (!fault && holds_markup(sample->file))
    fault = "its text would be taken for a part of the test";
  buffer_append_char(w->out, '\n');
  if (fault) {
    const char *flag = sample->warning ? string_format(w->arena, " [-W%s]", sample->warning) : "";
    write_comment(w, string_format(w->arena, "Left out: %s, since %s%s", title, fault, flag));
    return;
  }
  buffer_append_text(w->out, w->has_chunks ? "// -----\n\n" : "");
  w->has_chunks = true;
  write_comment(w, title);
  if (is_unverified)
    write_comment(w, "C++ that fmt-gen cannot run may reject this instance.");
  write_checks(w, sample->file);
  buffer_format(w->out, "%.*s\n", STRING_ARGS(string_trim(sample->file)));
}

static void write_run_lines(Buffer *out, const char *command) {
  buffer_format(out, "// DEFINE: %%{opt} = %s \\\n", command);
  buffer_append_text(out, "// DEFINE:   --allow-unregistered-dialect --split-input-file\n"
                          "// RUN: %{opt} %s | %{opt} | FileCheck %s\n"
                          "// RUN: %{opt} %s --mlir-print-op-generic | %{opt} | FileCheck %s\n"
                          "// END.\n");
}

void gen_tests(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
               Analysis *analysis, TestOptions options) {
  TestWriter w = {.arena = out->arena, .out = out};
  write_run_lines(out, options.command);
  write_comment(&w, string_format(w.arena, "Round trips of the dialect '%s', generated by fmt-gen.",
                                  dialect->name));
  GenSubjects subjects = gen_subjects_with_declared(w.arena, loaded, dialect);
  for (size_t i = 0; i < subjects.count; i++) {
    const GenSubject *subject = &subjects.items[i];
    SampleSet samples = analysis_samples(analysis, &subject->definition);
    if (samples.count && samples.is_unverified && options.verified_only)
      samples = (SampleSet){.why_none = "C++ that fmt-gen cannot run may reject its instances"};
    if (!samples.count) {
      buffer_append_char(out, '\n');
      write_comment(
          &w, string_format(w.arena, "Left out: %s, since %s", subject->name, samples.why_none));
    }
    for (size_t k = 0; k < samples.count; k++)
      write_sample(&w, subject, &samples.items[k], samples.is_unverified);
  }
  if (!w.has_chunks) // FileCheck refuses a file with nothing to check.
    buffer_append_text(out, "\n// CHECK: module\n");
}
