// The text is read back in a new context, so that resources keep their names.
#include "ir-roundtrip/roundtrip.h"

typedef struct Trial {
  const DialectSet *dialects;
  uint32_t context_flags;
  const af_op *root;
  bool is_custom;
  Heap heap;
  Arena *arena;
  af_context *context;
  const char *fault; // NULL if the IR came back the same.
} Trial;

// Text that grows while the library runs. Jumping out of the library would leave it half-way, so
// running out of memory is a failed write.
typedef struct Capture {
  Buffer text;
  String piece;
} Capture;

static void append_piece(void *data) {
  Capture *capture = data;
  buffer_append(&capture->text, capture->piece);
}

static bool capture_piece(void *user, const char *data, size_t size) {
  Capture *capture = user;
  capture->piece = (String){data, size};
  return heap_protect(capture->text.arena->heap, append_piece, capture);
}

static String print(Trial *t, const af_op *op, unsigned flags) {
  Capture capture = {.text = {.arena = t->arena}};
  if (!af_write_op(op, &(af_print_options){.flags = flags}, (af_writer){capture_piece, &capture}))
    heap_exhausted(&t->heap);
  return buffer_string(&capture.text);
}

static void keep_first_error(void *user, const af_diagnostic *diagnostic) {
  Capture *capture = user;
  if (diagnostic->severity == AF_ERROR && !capture->text.size)
    capture_piece(capture, diagnostic->message.data, diagnostic->message.size);
}

// Returns the line of `text` that holds the byte at `offset`.
static String line_around(String text, size_t offset) {
  size_t begin = offset;
  while (begin && text.data[begin - 1] != '\n')
    begin--;
  return string_trim((String){text.data + begin, strcspn(text.data + begin, "\n")});
}

static const char *describe_difference(Arena *arena, String before, String after) {
  if (string_equal(before, after))
    return NULL;
  size_t offset = 0;
  while (offset < before.size && before.data[offset] == after.data[offset])
    offset++;
  return string_format(arena, "`%.*s` became `%.*s`", STRING_ARGS(line_around(before, offset)),
                       STRING_ARGS(line_around(after, offset)));
}

// Custom form leaves some locations out, so they are compared only after generic form.
static void run_trial(void *data) {
  Trial *t = data;
  t->arena = arena_create(&t->heap);
  unsigned exact = AF_PRINT_GENERIC | (t->is_custom ? 0 : AF_PRINT_DEBUG_INFO);
  String before = print(t, t->root, exact);
  String text = t->is_custom ? print(t, t->root, 0) : before;
  Capture *error = NEW(t->arena, Capture);
  error->text.arena = t->arena;
  t->context = dialects_create_context(
      t->dialects, (af_diagnostic_handler){keep_first_error, error}, t->context_flags);
  if (!t->context)
    heap_exhausted(&t->heap);
  af_module *copy = af_parse_module_with(t->context, (af_source){"-", text.data, text.size},
                                         &(af_parse_options){.flags = AF_PARSE_NO_IMPLICIT_MODULE});
  t->fault = copy ? describe_difference(t->arena, before, print(t, af_module_root(copy), exact))
                  : buffer_string(&error->text).data;
}

// Returns false if it reported an error.
static bool try_form(const DialectSet *dialects, uint32_t flags, const af_op *root,
                     bool is_custom) {
  Trial t = {.dialects = dialects, .context_flags = flags, .root = root, .is_custom = is_custom};
  heap_init(&t.heap, NULL);
  bool finished = heap_protect(&t.heap, run_trial, &t);
  if (!finished)
    af_op_plain_error(root, "cannot verify the round trip: printing failed or memory ran out");
  else if (t.fault)
    af_op_report(root, is_custom ? AF_WARNING : AF_ERROR, "%s form does not round-trip: %s",
                 is_custom ? "custom" : "generic", t.fault);
  af_context_destroy(t.context);
  heap_release(&t.heap);
  return finished && (is_custom || !t.fault);
}

bool verify_roundtrip(const DialectSet *dialects, uint32_t context_flags, const af_op *root) {
  return try_form(dialects, context_flags, root, false) &&
         ((context_flags & AF_NO_WARNINGS) || try_form(dialects, context_flags, root, true));
}
