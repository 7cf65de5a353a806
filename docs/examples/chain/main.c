// A program with the chain dialect compiled in. It lists the fields that the IR on its standard
// input reads.
#include "chain.h"

#include <inttypes.h>
#include <stdio.h>

static bool write_to_stderr(void *user, const char *data, size_t size) {
  (void)user;
  return fwrite(data, 1, size, stderr) == size;
}

static void show_diagnostic(void *user, const af_diagnostic *diagnostic) {
  af_diagnostic_render(diagnostic, false, (af_writer){write_to_stderr, user});
}

static af_walk show_read(void *user, const af_op *op) {
  if (!chain_is_get_op(op))
    return AF_WALK_ENTER;
  const af_type *target = chain_link_type_target(af_value_type(chain_get_op_link(op)));
  af_string name = chain_is_record_type(target) ? chain_record_type_name(target) : AF_STRING("?");
  printf("%.*s", (int)name.size, name.data);
  for (size_t i = 0; i < chain_get_op_path_count(op); i++)
    printf(".%" PRId64, chain_get_op_path(op, i));
  printf(" is read as %s\n", af_type_text(user, af_value_type(chain_get_op_value(op))));
  return AF_WALK_SKIP;
}

int main(void) {
  static char text[1 << 20];
  size_t size = fread(text, 1, sizeof(text) - 1, stdin);
  if (!feof(stdin)) {
    fputs("cannot read the input, or it is over the limit of 1 MB\n", stderr);
    return 1;
  }
  af_context *context = af_context_create((af_diagnostic_handler){show_diagnostic, NULL}, 0, NULL);
  af_module *module = NULL;
  if (context && chain_register(context) && af_register_hooks(context, &chain_hooks))
    module = af_parse_module(context, (af_source){"<stdin>", text, size});
  bool is_valid = module != NULL;
  if (is_valid)
    af_op_walk(af_module_root(module), show_read, context);
  af_context_destroy(context);
  return !is_valid;
}
