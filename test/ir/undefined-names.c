// A module that was read past an undefined value or block fails to verify.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "Inputs/capture.h"

#include "source/reader.h"

static Text messages;

static void expect_refusal(const char *text, const char *message) {
  af_context *context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                                          AF_ALLOW_UNREGISTERED, NULL);
  af_module *module = source_read(context, source_of(text), 0, NULL);
  assert_non_null(module);
  text_clear(&messages);
  assert_false(af_verify_op(af_module_root(module)));
  assert_non_null(strstr(messages.data, message));
  af_context_destroy(context);
}

static void an_undefined_value_is_refused(void **state) {
  (void)state;
  expect_refusal("\"t.use\"(%x) : (i1) -> ()", "'t.use' op operand #0 is never defined");
  expect_refusal("module { \"t.hold\"() ({ \"t.use\"(%x) : (i1) -> () }) : () -> () }",
                 "'t.use' op operand #0 is never defined");
}

static void an_undefined_block_is_refused(void **state) {
  (void)state;
  expect_refusal("\"t.hold\"() ({ \"t.branch\"()[^nowhere] : () -> () }) : () -> ()",
                 "branching to block of a different region");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_undefined_value_is_refused),
      cmocka_unit_test(an_undefined_block_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
