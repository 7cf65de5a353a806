// Each chunk has a context of its own. Threads share out the ops of a large chunk, and the small
// chunks of a large file.
#include "ir-roundtrip/job.h"

#include "ir-roundtrip/memory_plan.h"
#include "ir-roundtrip/roundtrip.h"
#include "ir/ops/batches.h"

static const char usual_marker[] = "// -----";

typedef struct Chunk {
  String text;      // In the file.
  const char *copy; // The same, followed by a NUL.
  af_place start;
} Chunk;

static bool write_and_count(void *user, const char *data, size_t size) {
  Job *job = user;
  job->written_size += size;
  af_writer writer = output_writer(job->output);
  return writer.write(writer.user, data, size);
}

static bool write_text(Job *job, const char *text) {
  return write_and_count(job, text, strlen(text));
}

static void show_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Job *job = user;
  if (diagnostic->severity != AF_NOTE)
    job->is_hiding = !settings_show(job->settings, diagnostic->severity);
  if (!job->is_hiding)
    report_diagnostic(&job->tool->diagnostics, *diagnostic);
}

// One chunk.

static af_context *create_context(const Job *job, af_diagnostic_handler handler) {
  return dialects_create_context(&job->dialects, handler, settings_context_flags(job->settings));
}

static bool parse_and_print(const Job *job, af_context *context, Chunk chunk, af_writer writer) {
  const Settings *settings = job->settings;
  context->heap.input_size = chunk.text.size;
  af_parse_options parsing = {settings_parse_flags(settings), chunk.start.line, chunk.start.column};
  af_source source = {job->file->name, chunk.copy, chunk.text.size};
  const af_op *root = af_module_root(af_parse_module_with(context, source, &parsing));
  if (!root)
    return false;
  if (job->expectations)
    expectations_note_unchecked(job->expectations, root, chunk.text);
  if (settings->verifies_roundtrip &&
      !verify_roundtrip(&job->dialects, settings_context_flags(settings), root))
    return false;
  af_print_options printing = settings_print_options(settings);
  return af_write_op(root, &printing, writer) && writer.write(writer.user, "\n", 1);
}

static void process_chunk(Job *job, Chunk chunk) {
  af_context *context =
      create_context(job, job->expectations ? expectations_handler(job->expectations)
                                            : (af_diagnostic_handler){show_diagnostic, job});
  if (context && job->mapped)
    context->progress = (ParseProgress){mapped_input_release, job->mapped};
  size_t threads = chunk.text.size > SMALLEST_SHARED_FILE ? tool_jobs(job->tool) : 1;
  bool succeeded = context && af_context_use_threads(context, threads) &&
                   parse_and_print(job, context, chunk, (af_writer){write_and_count, job});
  if (context)
    hook_names_look_in(job->hook_names, context);
  af_context_destroy(context);
  job->printed_chunks += succeeded;
  job->failed_chunks += !succeeded;
}

// The chunks of a file.

typedef struct Split {
  Job *job;
  VECTOR(Chunk) chunks;
  Buffer copy;
} Split;

typedef struct Attempt {
  const Job *job;
  Chunk chunk;
  af_context *context;
  Buffer output;
  bool has_reported, succeeded;
} Attempt;

static void note_diagnostic(void *attempt, const af_diagnostic *diagnostic) {
  (void)diagnostic;
  ((Attempt *)attempt)->has_reported = true;
}

static bool hold_output(void *attempt, const char *data, size_t size) {
  Buffer *output = &((Attempt *)attempt)->output;
  buffer_append(output, (String){data, size});
  return output->size <= LONGEST_HELD_TEXT;
}

static void run_attempt(void *data) {
  Attempt *attempt = data;
  attempt->succeeded = parse_and_print(attempt->job, attempt->context, attempt->chunk,
                                       (af_writer){hold_output, attempt});
}

static void *attempt_chunk(void *user, size_t member, size_t index, Arena *arena) {
  (void)member;
  const Split *split = user;
  Chunk chunk = split->chunks.items[index];
  if (chunk.text.size > LARGEST_ATTEMPTED_BATCH)
    return NULL;
  chunk.copy = string_copy(arena, chunk.text);
  Attempt *attempt = NEW(arena, Attempt);
  *attempt = (Attempt){.job = split->job, .chunk = chunk, .output = {.arena = arena}};
  attempt->context = create_context(split->job, (af_diagnostic_handler){note_diagnostic, attempt});
  if (attempt->context)
    heap_protect(arena->heap, run_attempt, attempt);
  af_context_destroy(attempt->context);
  return attempt->succeeded && !attempt->has_reported ? &attempt->output : NULL;
}

// The printer limits what aliases expand to in one chunk, and a file may have many.
static bool is_past_limit(const Job *job) {
  enum { SPARE_SIZE = 1 << 28, SIZE_PER_SOURCE_BYTE = 1024 };
  uint64_t source_size = (uint64_t)(job->file->end - job->file->begin);
  return job->written_size > SPARE_SIZE + SIZE_PER_SOURCE_BYTE * source_size;
}

static bool finish_chunk(void *user, size_t index, void *result) {
  Split *split = user;
  Job *job = split->job;
  const Buffer *output = result;
  if (is_past_limit(job)) {
    job->has_given_up = true;
    return tool_error(job->tool,
                      "the output is larger than the limit once its aliases are expanded");
  }
  if (index) {
    write_text(job, job->settings->output_marker ? job->settings->output_marker : usual_marker);
    write_text(job, "\n");
  }
  if (output) {
    write_and_count(job, output->data, output->size);
    job->printed_chunks++;
    return true;
  }
  Chunk chunk = split->chunks.items[index];
  split->copy.size = 0;
  buffer_append(&split->copy, chunk.text);
  chunk.copy = buffer_string(&split->copy).data;
  process_chunk(job, chunk);
  return true;
}

// Each of these flags has the job keep account of what it finds in every chunk.
static bool allows_attempts(const Job *job) {
  return job->file->end - job->file->begin > SMALLEST_SHARED_FILE && tool_jobs(job->tool) > 1 &&
         !job->expectations && !job->settings->verifies_roundtrip && !job->dialects.plugins.count &&
         !job->dialects.bindings.count;
}

Chunks job_chunks(const Job *job) {
  const char *marker = *job->settings->input_marker ? job->settings->input_marker : usual_marker;
  return split_into_chunks(job->tool, job->file, string_from(marker));
}

static void process_chunks(Job *job) {
  enum { LEAD = 8 };
  Tool *tool = job->tool;
  Chunks texts = job_chunks(job);
  Split split = {.job = job, .copy = {.arena = tool->arena}};
  for (size_t i = 0; i < texts.count; i++) {
    af_place start = i ? source_place(job->file, texts.items[i].data) : (af_place){0};
    VECTOR_PUSH(tool->arena, &split.chunks, (Chunk){.text = texts.items[i], .start = start});
  }
  relay_run(&tool->heap, allows_attempts(job) ? tool_jobs(tool) : 1,
            (Relay){texts.count, LEAD, attempt_chunk, finish_chunk, &split});
}

bool job_run(Job *job) {
  String all = string_between(job->file->begin, job->file->end);
  if (job->settings->input_marker) {
    process_chunks(job);
  } else {
    plan_memory(all.size);
    process_chunk(job, (Chunk){.text = all, .copy = all.data});
  }
  return !job->failed_chunks;
}
