// A program that holds the tally dialect as generated C.
#include "asmform/operations.h"

#include <stdio.h>

bool tally_register(af_context *context);

static bool write_to_stdout(void *user, const char *data, size_t size) {
  (void)user;
  return fwrite(data, 1, size, stdout) == size;
}

int main(void) {
  static const char text[] =
      "%c = \"tally.new\"() <{label = \"linked\", start = 3}> : () -> !tally.counter<8>";
  af_context *context = af_context_create((af_diagnostic_handler){0}, 0, NULL);
  af_module *module = NULL;
  if (context && tally_register(context))
    module = af_parse_module(context, (af_source){"text", text, sizeof(text) - 1});
  bool printed =
      module && af_write_op(af_module_root(module), NULL, (af_writer){write_to_stdout, NULL});
  af_context_destroy(context);
  return !printed;
}
