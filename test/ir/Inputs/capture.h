// What the tests of the IR API share: cmocka, a writer and a handler that keep their text, and an
// allocator that fails.
#ifndef TEST_CAPTURE_H
#define TEST_CAPTURE_H

#include "asmform/operations.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef struct Text {
  size_t size;
  char data[1 << 17];
} Text;

static inline bool text_append(void *user, const char *data, size_t size) {
  Text *text = user;
  if (size >= sizeof(text->data) - text->size)
    return false;
  if (size)
    memcpy(text->data + text->size, data, size);
  text->size += size;
  text->data[text->size] = '\0';
  return true;
}

static inline void text_clear(Text *text) {
  text->size = 0;
  text->data[0] = '\0';
}

// Appends `line:column: message`.
static inline void log_diagnostic(void *log, const af_diagnostic *diagnostic) {
  af_string message = af_diagnostic_message(diagnostic);
  af_place place = af_diagnostic_place(diagnostic);
  char line[400];
  snprintf(line, sizeof(line), "%zu:%zu: %.*s\n", place.line, place.column, (int)message.size,
           message.data);
  text_append(log, line, strlen(line));
}

static inline bool print_into(Text *text, const af_op *op, unsigned flags) {
  text_clear(text);
  return af_write_op(op, &(af_print_options){.flags = flags}, (af_writer){text_append, text});
}

static inline af_source source_of(const char *text) {
  return (af_source){"input.mlir", text, strlen(text)};
}

// Requests count from 0. Any thread may make them.
typedef struct Budget {
  size_t first_failure, failure_count;
  _Atomic size_t requests, live_blocks;
} Budget;

static inline void *resize_within_budget(void *user, void *block, size_t size) {
  Budget *budget = user;
  if (!size) {
    budget->live_blocks -= block != NULL;
    free(block);
    return NULL;
  }
  if (budget->requests++ - budget->first_failure < budget->failure_count)
    return NULL;
  budget->live_blocks += !block;
  return realloc(block, size);
}

#endif
