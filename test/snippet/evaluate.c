// The language of snippets. This program runs the scripts in Inputs, whose lines are:
//
//     # a comment
//     CODE ==> RESULT                    the code must give that result, or error, or `anything`
//     let NAME = CODE                    an input, `$NAME`, evaluated each time that it is read
//     function NAME(PARAMETERS) = CODE
//     method CLASS.NAME(PARAMETERS) = CODE      the class may be left out
//     class NAME = CODE
//     check ==> RESULT                   the fault of the last definition, or `fine`
//
// A line that starts with spaces continues the one before. `$_op` is the op in Inputs/subject.mlir
// that is called snip.subject.
//
// REQUIRES: mlir-td
// RUN: %cc_internal %s %link -o %t
// RUN: %python %S/Inputs/manual.py %root > %t.manual
// RUN: cd %S/Inputs && %t %mlir_include Snip.td subject.mlir *.txt %t.manual | FileCheck %s
// RUN: %python %S/Inputs/misuse.py %root 1 20 > %t.misuse
// RUN: cd %S/Inputs && %t %mlir_include Snip.td subject.mlir %t.misuse | FileCheck %s
// CHECK-NOT: expected
// CHECK: {{[1-9][0-9][0-9]+}} results, 0 wrong
#include "asmform/hooks.h"
#include "format/load.h"
#include "ir/ops/operation.h"
#include "snippet/compile/compile.h"
#include "snippet/run/datum.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Script {
  Arena *arena;
  af_context *context;
  SnippetCompiler *compiler;
  const Record *scope;
  Subject subject;
  VECTOR(SnippetInput) inputs;
  VECTOR(const af_snippet *) input_code;
  SnippetDefinition last;
  SnippetFault last_fault;
} Script;

typedef struct Job {
  Heap heap;
  char **arguments;
  size_t result_count, wrong_count;
} Job;

// Hooks.

static af_datum add_up(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  int64_t sum = 0;
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < arguments[i].integers.count; j++)
      sum += arguments[i].integers.items[j];
  return af_datum_integer(sum);
}

static af_datum first_argument(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return count ? arguments[0] : af_datum_null();
}

static af_datum nine(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_integer(9);
}

static const af_dialect_hooks hooks = {
    .dialect = "snip",
    .types =
        (const af_type_hooks[]){{"BoxType", .methods = AF_METHODS({"getWidth", nine, NULL})}, {0}},
    .functions = (const af_function_hook[]){
        {"snip::addUp", add_up}, {"echo", first_argument}, {".itself", first_argument}, {0}}};

// Showing results.

static void show_expression(Script *s, Buffer *out, const af_affine_expr *expr) {
  const AffineFacts *facts = affine_facts(expr);
  const char *map =
      af_attribute_text(s->context, af_make_affine_map(s->context, NULL, facts->dims_needed,
                                                       facts->symbols_needed, &expr, 1));
  const char *result = strstr(map, "-> (") + strlen("-> (");
  buffer_append(out, (String){result, strlen(result) - strlen(")>")});
}

static void show(Script *s, Buffer *out, Datum datum) {
  static const char *const words[DATUM_CLASS + 1] = {
      [DATUM_UNKNOWN] = "unknown", [DATUM_CRASH] = "undefined", [DATUM_NULL] = "null",
      [DATUM_REGION] = "a region", [DATUM_BLOCK] = "a block",   [DATUM_CONTEXT] = "the context"};
  switch (datum.kind) {
  case DATUM_INTEGER:
    if (datum.is_unsigned)
      buffer_append_unsigned(out, (uint64_t)datum.integer);
    else
      buffer_append_signed(out, datum.integer);
    break;
  case DATUM_FLOAT:
    buffer_format(out, "%.2f", datum.real);
    break;
  case DATUM_STRING:
    buffer_format(out, "\"%.*s\"", STRING_ARGS(datum.text));
    break;
  case DATUM_LIST:
    buffer_append_char(out, '{');
    for (size_t i = 0; i < datum.list.count && i < 100; i++) {
      buffer_append_text(out, i ? ", " : "");
      show(s, out, list_at(datum, i));
    }
    buffer_append_char(out, '}');
    break;
  case DATUM_TYPE:
    buffer_append_text(out, af_type_text(s->context, datum.type));
    break;
  case DATUM_ATTRIBUTE:
    // The mark tells the attribute "a" from the string.
    buffer_format(out, "%s%s", attribute_kind(datum.attribute) == AF_ATTRIBUTE_STRING ? "#" : "",
                  af_attribute_text(s->context, datum.attribute));
    break;
  case DATUM_AFFINE_EXPR:
    show_expression(s, out, datum.expr);
    break;
  case DATUM_VALUE:
    buffer_format(out, "%%value : %s", af_type_text(s->context, datum.value->type));
    break;
  case DATUM_OP:
    buffer_append(out, af_op_name(datum.op));
    break;
  default:
    buffer_append_text(out, words[datum.kind]);
  }
}

static void show_fault(Buffer *out, SnippetFault fault, String code) {
  buffer_format(out, "error at %zu '%.*s': %s", fault.offset, (int)fault.size,
                code.data + fault.offset, fault.message);
}

// Running scripts.

static Datum read_input(Run *run, void *user, size_t index) {
  Script *s = user;
  return run_snippet(run, s->input_code.items[index], &s->subject);
}

static const af_snippet *compile(Script *s, String code, SnippetFault *fault) {
  return snippet_compile_with(s->compiler, code, s->scope, s->inputs.items, s->inputs.count, fault);
}

// Takes the text up to `separator` off the front of `rest`, and the separator with it.
static String take(String *rest, const char *separator) {
  int64_t at = string_find(*rest, string_from(separator));
  String front = {rest->data, at < 0 ? rest->size : (size_t)at};
  *rest = string_between(front.data + front.size + (at < 0 ? 0 : strlen(separator)),
                         rest->data + rest->size);
  return string_trim(front);
}

static void define(Script *s, SnippetDefinitionKind kind, String rest) {
  String head = take(&rest, " = ");
  s->last = (SnippetDefinition){kind, .name = take(&head, "("), .body = rest};
  s->last.parameters = take(&head, ")");
  if (memchr(s->last.name.data, '.', s->last.name.size))
    s->last.receiver = take(&s->last.name, ".");
  snippet_compiler_define(s->compiler, s->last, &s->last_fault);
}

static void show_check(Script *s, Buffer *out) {
  SnippetFault fault = s->last_fault;
  if (!fault.kind &&
      snippet_check_definition(s->compiler, snippet_definition_count(s->compiler) - 1, &fault))
    buffer_append_text(out, "fine");
  else
    show_fault(out, fault,
               (String[]){s->last.body, s->last.parameters, s->last.receiver}[fault.part]);
}

// A name that is unknown to the compiler may still be found when the snippet runs.
static void show_result(Script *s, Buffer *out, String code) {
  SnippetFault fault;
  const af_snippet *snippet = compile(s, code, &fault);
  Datum result = datum_unknown();
  if (snippet) {
    Run run = run_begin(s->context, s->arena);
    result = run_snippet(&run, snippet, &s->subject);
  }
  if (fault.kind && result.kind == DATUM_UNKNOWN)
    show_fault(out, fault, code);
  else
    show(s, out, result);
}

static void run_line(Job *job, Script *s, const char *path, String line) {
  String rest = line, word = take(&rest, " ");
  if (string_is(word, "let")) {
    String name = take(&rest, " = ");
    VECTOR_PUSH(s->arena, &s->input_code, compile(s, rest, &(SnippetFault){0}));
    VECTOR_PUSH(s->arena, &s->inputs, (SnippetInput){.name = name});
  } else if (string_is(word, "function")) {
    define(s, SNIPPET_DEFINES_FUNCTION, rest);
  } else if (string_is(word, "method")) {
    define(s, SNIPPET_DEFINES_METHOD, rest);
  } else if (string_is(word, "class")) {
    define(s, SNIPPET_DEFINES_CLASS, rest);
  } else if (line.size && *line.data != '#') {
    String code = take(&line, "==>");
    Buffer out = {.arena = s->arena};
    if (string_is(code, "check"))
      show_check(s, &out);
    else
      show_result(s, &out, code);
    job->result_count++;
    if (!string_equal(buffer_string(&out), string_trim(line)) && !string_is(line, " anything")) {
      job->wrong_count++;
      printf("%s: %.*s\n  expected%.*s\n  but gave %s\n", path, STRING_ARGS(code),
             STRING_ARGS(line), out.data);
    }
  }
}

static af_source read_file(Arena *arena, const char *path) {
  String text;
  if (!td_read_file(NULL, path, arena, &text))
    exit(1);
  return (af_source){path, text.data, text.size};
}

static void run_script(Job *job, Script *s, const char *path) {
  af_source file = read_file(s->arena, path);
  Buffer line = {.arena = s->arena};
  for (String rest = {file.text, file.size}; rest.size;) {
    buffer_format(&line, "%s", line.size ? " " : "");
    buffer_append(&line, take(&rest, "\n"));
    if (!string_starts_with(rest, " ")) {
      run_line(job, s, path, buffer_string(&line));
      line = (Buffer){.arena = s->arena};
    }
  }
}

static bool write_error(void *user, const char *data, size_t size) {
  (void)user;
  return fwrite(data, 1, size, stdout) == size;
}

static void render(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  printf("no diagnostic is expected: ");
  af_diagnostic_render(diagnostic, false, (af_writer){write_error, NULL});
}

static af_walk find_subject(void *user, const af_op *op) {
  if (af_op_is(op, "snip.subject"))
    *(const af_op **)user = op;
  return AF_WALK_ENTER;
}

static void run_job(void *data) {
  Job *job = data;
  Arena *arena = arena_create(&job->heap);
  af_diagnostic_handler handler = {render, NULL};
  Diagnostics sink;
  diagnostics_init(&sink, arena, handler);
  const char *include = job->arguments[1];
  LoadOptions options = {.td = {&include, .include_folder_count = 1}};
  LoadedFile loaded;
  if (!load_dialects(arena, &sink, &options, read_file(arena, job->arguments[2]), &loaded))
    exit(1);
  af_context *context = af_context_create(handler, AF_ALLOW_UNREGISTERED, NULL);
  for (size_t i = 0; i < loaded.schema_count; i++)
    if (loaded_defines_dialect(&loaded, i))
      af_register_dialect(context, &loaded.schemas[i]);
  af_register_hooks(context, &hooks);
  af_module *module = af_parse_module(context, read_file(arena, job->arguments[3]));
  const af_op *op = NULL;
  if (!module || !af_op_walk(af_module_root(module), find_subject, (void *)&op))
    exit(1);
  for (char **path = job->arguments + 4; *path; path++) {
    Script script = {.arena = arena,
                     .context = context,
                     .compiler = snippet_compiler_create(arena, arena, loaded.records),
                     .scope = records_find_def(loaded.records, AF_STRING("Snip_SubjectOp"))};
    script.subject = (Subject){.op = op, .input = read_input, .user = &script};
    run_script(job, &script, *path);
  }
  af_module_free(module);
  af_context_destroy(context);
}

int main(int argc, char **argv) {
  Job job = {.arguments = argv};
  heap_init(&job.heap, NULL);
  bool finished = argc > 4 && heap_protect(&job.heap, run_job, &job);
  heap_release(&job.heap);
  printf("%zu results, %zu wrong\n", job.result_count, job.wrong_count);
  return !finished || job.wrong_count;
}
