// Whichever allocation fails, the call fails with an error, nothing leaks, and the context still
// works. Under the sanitizers every object is an allocation of its own, so each is tried.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "Inputs/capture.h"

static Text messages, output, expected;

// A job leaves its result in `output`.
typedef bool Job(af_context *context);

// Returns whether the failing request was reached.
static bool run_with_failure(Job *job, size_t failing_request) {
  Budget budget = {.first_failure = failing_request - 1, .failure_count = failing_request != 0};
  text_clear(&messages);
  af_context *context =
      af_context_create((af_diagnostic_handler){log_diagnostic, &messages}, AF_ALLOW_UNREGISTERED,
                        &(af_allocator){resize_within_budget, &budget});
  if (!context || !job(context)) {
    assert_non_null(strstr(messages.data, "out of memory"));
    assert_true(!context || job(context));
  } else {
    assert_string_equal(messages.data, "");
    assert_true(!failing_request || strcmp(output.data, expected.data) == 0);
  }
  af_context_destroy(context);
  assert_int_equal(budget.live_blocks, 0);
  return budget.requests >= failing_request;
}

static void fail_each_request(Job *job) {
  run_with_failure(job, 0);
  expected = output;
  size_t request = 1;
  while (run_with_failure(job, request))
    request++;
  assert_true(request > 3);
}

static bool parse_and_print(af_context *context) {
  static const char text[] =
      "#map = affine_map<(i)[n] -> (i * 2 + n, i mod 3)>\n"
      "module @m {\n"
      "  %a:2 = \"t.a\"(%b) <{p = 1.5 : f80}> {m = #map, n = 123456789012345678901234 : i99}\n"
      "      : (i1) -> (memref<?x2xf32, strided<[2, 1]>>, !t.x<\"y\">) loc(#late)\n"
      "  %b = unrealized_conversion_cast to i1 {d = dense<[1, 2]> : tensor<2xi8>}\n"
      "  \"t.b\"() ({\n"
      "    \"t.c\"()[^next] {r = dense_resource<r> : tensor<1xi8>, s = @a::@b} : () -> ()\n"
      "  ^next(%x: vector<[4]xf16>):\n"
      "    \"t.d\"(%x) {d = distinct[0]<\"s\\n\">} : (vector<[4]xf16>) -> ()\n"
      "  }) : () -> ()\n"
      "}\n"
      "#late = loc(fused[\"a\":1:2, callsite(\"f\" at \"g\")])\n"
      "{-# external_resources: {tool: {key: \"value\"}} #-}\n";
  af_module *module = af_parse_module(context, source_of(text));
  bool printed = module && print_into(&output, af_module_root(module), AF_PRINT_DEBUG_INFO);
  af_module_free(module);
  return printed;
}

static bool build_and_print(af_context *context) {
  af_module *module = af_module_create(context);
  af_op_state *root = af_op_state_create(module, "t.root", NULL);
  af_block *block = af_region_add_block(af_op_state_add_region(root));
  const af_value *argument = af_block_add_argument(block, af_make_index_type(context), NULL);
  af_op_state *user = af_op_state_create(module, "t.user", NULL);
  bool done = af_op_state_add_operand(user, argument) &&
              af_op_state_add_attribute(user, "a", af_make_string(context, AF_STRING("text"))) &&
              af_op_create(user, block) && af_op_create(root, NULL) &&
              af_verify_op(af_module_root(module)) &&
              print_into(&output, af_module_root(module), 0);
  af_module_free(module);
  return done;
}

static void parsing_survives(void **state) {
  (void)state;
  fail_each_request(parse_and_print);
}

static void building_survives(void **state) {
  (void)state;
  fail_each_request(build_and_print);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(parsing_survives),
                                     cmocka_unit_test(building_survives)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
