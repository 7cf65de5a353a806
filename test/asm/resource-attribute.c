// A worked example: `#shelf.blob<key>`, whose bytes are in the file's `dialect_resources`.
// REQUIRES: mlir-td
// RUN: fmt-gen --gen-c %S/Inputs/Shelf.td -o %t.c
// RUN: %cc %s %t.c %link_runtime -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"
#include "asmform/elements.h"
#include "asmform/hooks.h"

static const af_attribute *make_blob(af_context *context, const af_resource *resource) {
  const af_attribute *handle = af_make_resource_attribute(context, resource);
  return handle ? af_make_dialect_attribute(context, NULL, "shelf", "BlobAttr", &handle, 1) : NULL;
}

static const af_resource *resource_of(const af_attribute *blob) {
  return af_attribute_resource(af_attribute_parameter(blob, 0));
}

// blob ::= `<` key `>`
static const af_attribute *parse_blob(af_parser *p, const af_type *type) {
  (void)type;
  const af_resource *resource = af_expect(p, AF_TOKEN_LESS) ? af_parse_resource(p, "shelf") : NULL;
  if (!resource || !af_expect(p, AF_TOKEN_GREATER))
    return NULL;
  return make_blob(af_parser_context(p), resource);
}

static void print_blob(af_printer *p, const af_attribute *blob) {
  af_print(p, "<");
  af_print_resource(p, resource_of(blob));
  af_print(p, ">");
}

static const af_attribute_hooks attribute_hooks[] = {
    {.name = "BlobAttr", .parse = parse_blob, .print = print_blob},
    {0},
};
static const af_dialect_hooks hooks = {
    .dialect = "shelf", .attributes = attribute_hooks, .has_resources = true};

// The tests.

bool shelf_register(af_context *context);

static af_context *context;
static Text output;

static const char file[] = "module attributes {shelf.data = #shelf.blob<greeting>} {}\n"
                           "{-# dialect_resources: {\n"
                           "  shelf: {greeting: \"0x010000006869\", unused: \"0x0100000000\"}\n"
                           "} #-}";

static void a_blob_is_read_and_written_with_its_file(void **state) {
  (void)state;
  const af_op *root = af_module_root(af_parse_module(context, source_of(file)));
  af_string bytes = af_resource_blob(resource_of(af_op_attribute(root, "shelf.data")));
  assert_int_equal(bytes.size, 2);
  assert_memory_equal(bytes.data, "hi", 2);
  assert_true(print_into(&output, root, 0));
  assert_string_equal(output.data, "module attributes {shelf.data = #shelf.blob<greeting>} {\n"
                                   "}\n"
                                   "\n"
                                   "{-#\n"
                                   "  dialect_resources: {\n"
                                   "    shelf: {\n"
                                   "      greeting: \"0x010000006869\"\n"
                                   "    }\n"
                                   "  }\n"
                                   "#-}\n");
}

static void a_key_that_is_taken_gets_a_suffix(void **state) {
  (void)state;
  const af_attribute *built =
      make_blob(context, af_make_resource(context, "shelf", AF_STRING("k")));
  const af_attribute *parsed = af_attribute_from_text(context, source_of("#shelf.blob<k>"), NULL);
  assert_string_equal(af_attribute_text(context, built), "#shelf.blob<k>");
  assert_string_equal(af_attribute_text(context, parsed), "#shelf.blob<k_1>");
}

int main(void) {
  context = af_context_create((af_diagnostic_handler){0}, 0, NULL);
  if (!shelf_register(context) || !af_register_hooks(context, &hooks))
    return 1;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_blob_is_read_and_written_with_its_file),
      cmocka_unit_test(a_key_that_is_taken_gets_a_suffix),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
