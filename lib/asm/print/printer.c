// The printer's state, and the writing of plain text.
#include "asm/print/printer.h"

#include "asm/parse/lexer.h"
#include "support/coding.h"
#include "support/float_text.h"

void printer_init(af_printer *p, af_context *context, af_writer writer) {
  enum { DEFAULT_HEX_THRESHOLD = 100 };
  enum { SPARE_SIZE = 1 << 27, SIZE_PER_JOB_BYTE = 64 };
  *p = (af_printer){.writer = writer,
                    .context = context,
                    .size_limit = SPARE_SIZE + SIZE_PER_JOB_BYTE * context_job_size(context),
                    .elide_elements_above = -1,
                    .hex_elements_above = DEFAULT_HEX_THRESHOLD};
  printer_forget_texts(p);
  p->out.arena = p->arena = arena_create(&context->heap);
  p->scratch = arena_create(&context->heap);
}

void printer_finish(af_printer *p) {
  if (p->arena)
    arena_destroy(p->arena);
  if (p->scratch)
    arena_destroy(p->scratch);
  p->arena = p->scratch = NULL;
}

void printer_forget_texts(af_printer *p) { p->stamp = ++p->context->printer_count; }

static bool can_flush(const af_printer *p) { return !p->held && p->writer.write; }

void printer_stop_at_limit(af_printer *p, const char *unflushed) {
  if (!p->collect && p->writer.write && p->flushed < p->size_limit)
    p->writer.write(p->writer.user, unflushed, p->size_limit - p->flushed);
  p->failed = true;
  af_report(p->context, AF_ERROR, NULL,
            "the output is larger than the limit once its aliases are expanded");
}

static void hand_over(af_printer *p, String text) {
  bool writes = !p->collect && !p->failed && text.size;
  if (writes && p->flushed + text.size > p->size_limit)
    printer_stop_at_limit(p, text.data);
  else if (writes)
    p->failed = !p->writer.write(p->writer.user, text.data, text.size);
  p->flushed += text.size;
}

bool printer_flush(af_printer *p) {
  if (can_flush(p)) {
    hand_over(p, (String){p->out.data, p->out.size});
    p->out.size = 0;
  }
  return !p->failed;
}

void print_long_text(af_printer *p, String text) {
  if (!can_flush(p)) {
    print_slice(p, text);
    return;
  }
  printer_flush(p);
  hand_over(p, text);
}

af_context *af_printer_context(const af_printer *p) { return p->context; }

void *af_printer_allocate(af_printer *p, size_t size) {
  return arena_allocate_zeroed(p->scratch, 1, size);
}

bool af_printer_enter_cycle(af_printer *p, const void *type_or_attribute) {
  return cycle_enter(p->arena, &p->cycles, type_or_attribute);
}

void af_printer_leave_cycle(af_printer *p) { cycle_leave(&p->cycles); }

// Text

FOR_CONSTANT_TEXT void af_print(af_printer *p, const char *text) { print_text(p, text); }

void af_print_text(af_printer *p, af_string text) { print_slice(p, text); }

void af_print_format(af_printer *p, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&p->out, format, arguments);
  va_end(arguments);
}

void af_print_newline(af_printer *p) {
  print_char(p, '\n');
  print_repeated(p, ' ', p->indent);
}

void af_printer_indent(af_printer *p, int levels) {
  int64_t indent = p->indent + 2 * (int64_t)levels;
  p->indent = indent > 0 ? (unsigned)indent : 0;
}

// Numbers

void af_print_integer(af_printer *p, int64_t value) { buffer_append_signed(&p->out, value); }

void af_print_float(af_printer *p, double value) {
  FloatBits bits = {{0}};
  memcpy(bits.words, &value, sizeof value);
  float_print(&p->out, &float_formats[FLOAT_F64], bits);
}

void print_dimension(af_printer *p, int64_t dimension) {
  if (dimension == AF_DYNAMIC)
    print_char(p, '?');
  else
    buffer_append_signed(&p->out, dimension);
}

void af_print_dimensions(af_printer *p, const int64_t *dimensions, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (i)
      print_char(p, 'x');
    print_dimension(p, dimensions[i]);
  }
}

// Strings

static bool needs_escape(unsigned char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }

// The same for eight bytes at once. Each term sets the top bit of a byte that is of its kind.
static bool any_needs_escape(const char *bytes) {
  const uint64_t ones = UINT64_MAX / 0xFF;
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  uint64_t quotes = (word ^ ones * '"') - ones, backslashes = (word ^ ones * '\\') - ones;
  return (word | (word + ones) | (word - ones * ' ') | quotes | backslashes) & ones << 7;
}

void print_escaped(af_printer *p, String text) {
  for (size_t i = 0; i < text.size; i++) {
    size_t first = i;
    while (text.size - i >= sizeof(uint64_t) && !any_needs_escape(text.data + i))
      i += sizeof(uint64_t);
    while (i < text.size && !needs_escape((unsigned char)text.data[i]))
      i++;
    print_slice(p, (String){text.data + first, i - first});
    if (i == text.size)
      return;
    print_char(p, '\\');
    if (text.data[i] == '\\')
      print_char(p, '\\');
    else
      hex_encode(&p->out, text.data + i, 1);
  }
}

void af_print_string(af_printer *p, af_string text) {
  print_char(p, '"');
  print_escaped(p, text);
  print_char(p, '"');
}

void af_print_keyword_or_string(af_printer *p, af_string text) {
  if (text_is_keyword(text))
    print_slice(p, text);
  else
    af_print_string(p, text);
}

void af_print_base64(af_printer *p, af_string bytes) {
  print_char(p, '"');
  base64_encode(&p->out, bytes.data, bytes.size);
  print_char(p, '"');
}

void af_print_symbol_name(af_printer *p, af_string name) {
  print_char(p, '@');
  if (name.size)
    af_print_keyword_or_string(p, name);
  else
    print_text(p, "<<INVALID EMPTY SYMBOL>>");
}
