// Parsing, walking, inspecting, building, verifying and printing ops through the public API.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "Inputs/capture.h"

static af_context *context;
static Text messages, output;

static const char sample[] = "module @outer {\n"
                             "  %a:2 = \"t.make\"() <[1]> {size = 3} : () -> (i1, f32)\n"
                             "  \"t.loop\"() ({\n"
                             "  ^entry(%x: index):\n"
                             "    \"t.branch\"(%a#1, %x)[^exit] : (f32, index) -> ()\n"
                             "  ^exit:\n"
                             "    \"t.end\"() : () -> ()\n"
                             "  }) : () -> ()\n"
                             "  module @inner { \"t.leaf\"() {sym_name = \"leaf\"} : () -> () }\n"
                             "}\n";

static af_op *parse(const char *text) {
  af_module *module = af_parse_module(context, source_of(text));
  assert_string_equal(messages.data, "");
  return af_module_root(module);
}

static af_op *first_in(const af_op *op) {
  return af_block_first_op(af_region_entry(af_op_region(op, 0)));
}

static const char *printed(const af_op *op, unsigned flags) {
  assert_true(print_into(&output, op, flags));
  return output.data;
}

static void errors_go_to_the_handler(void **state) {
  (void)state;
  assert_null(af_parse_module(context, source_of("\n  \"t.op\"(%x) : (i1) -> ()")));
  assert_string_equal(messages.data, "2:10: use of undeclared SSA value name\n");
}

static void a_part_of_a_file_keeps_its_places(void **state) {
  (void)state;
  af_parse_options options = {.flags = AF_PARSE_NO_IMPLICIT_MODULE, .line = 7, .column = 3};
  af_module *module = af_parse_module_with(context, source_of(" \"t.op\"() : () -> ()"), &options);
  af_place place = af_op_place(af_module_root(module));
  assert_int_equal(place.line, 7);
  assert_int_equal(place.column, 4);
  af_module_free(module);
}

static af_walk list_name(void *stop_at, const af_op *op) {
  af_string name = af_op_name(op);
  text_append(&output, name.data, name.size + 1);
  output.data[output.size - 1] = ' ';
  if (af_op_is(op, stop_at))
    return AF_WALK_STOP;
  return af_op_is_isolated(op) && af_op_parent(op) ? AF_WALK_SKIP : AF_WALK_ENTER;
}

static void a_walk_can_skip_and_stop(void **state) {
  (void)state;
  const af_op *root = parse(sample);
  assert_true(af_op_walk(root, list_name, "t.leaf"));
  assert_string_equal(output.data, "builtin.module t.make t.loop t.branch t.end builtin.module ");
  text_clear(&output);
  assert_false(af_op_walk(root, list_name, "t.branch"));
  assert_string_equal(output.data, "builtin.module t.make t.loop t.branch ");
}

static void ops_show_their_parts(void **state) {
  (void)state;
  const af_op *root = parse(sample);
  const af_op *make = first_in(root);
  assert_true(af_op_is_registered(root));
  assert_false(af_op_is_registered(make));
  assert_ptr_equal(af_op_parent(make), root);
  assert_null(af_op_block(root));
  assert_string_equal(af_attribute_string(af_op_attribute(root, "sym_name")).data, "outer");
  assert_string_equal(af_attribute_text(context, af_op_properties(root)), "{sym_name = \"outer\"}");
  assert_string_equal(af_attribute_text(context, af_op_properties(make)), "[1]");
  assert_string_equal(af_attribute_text(context, af_op_discardable_attributes(make)),
                      "{size = 3 : i64}");
  assert_false(af_op_add_discardable_attribute(make, "size", af_make_unit(context)));
  assert_true(af_op_add_discardable_attribute(make, "seen", af_make_unit(context)));
  assert_string_equal(af_attribute_text(context, af_op_discardable_attributes(make)),
                      "{seen, size = 3 : i64}");
  assert_int_equal(af_op_results(make).count, 2);
  assert_null(af_op_result(make, 2));
  assert_null(af_op_attribute(make, "colour"));
}

static void values_and_blocks_lead_to_their_owners(void **state) {
  (void)state;
  const af_op *make = first_in(parse(sample));
  const af_op *loop = af_op_next(make);
  const af_op *branch = first_in(loop);
  const af_block *entry = af_op_block(branch);
  assert_ptr_equal(af_region_op(af_block_region(entry)), loop);
  assert_int_equal(af_region_block_count(af_op_region(loop, 0)), 2);
  assert_ptr_equal(af_op_successor(branch, 0), af_block_next(entry));

  const af_value *result = af_op_operand(branch, 0);
  assert_ptr_equal(af_value_defining_op(result), make);
  assert_int_equal(af_value_index(result), 1);
  assert_string_equal(af_type_text(context, af_value_type(result)), "f32");

  const af_value *argument = af_op_operand(branch, 1);
  assert_ptr_equal(argument, af_block_argument(entry, 0));
  assert_null(af_value_defining_op(argument));
  assert_int_equal(af_location_range(af_value_location(argument)).line, 4);
}

static void symbols_are_found_through_nested_tables(void **state) {
  (void)state;
  const af_op *make = first_in(parse(sample));
  const af_attribute *names[] = {af_make_string(context, AF_STRING("inner")),
                                 af_make_string(context, AF_STRING("leaf"))};
  const af_op *leaf = af_lookup_symbol(make, af_make_symbol_ref(context, names, 2));
  assert_true(af_op_is(leaf, "t.leaf"));
  assert_ptr_equal(af_lookup_symbol_in(af_op_parent(leaf), names[1]), leaf);
  assert_null(af_lookup_symbol(make, names[1]));
}

static void an_inner_op_prints_with_the_names_around_it(void **state) {
  (void)state;
  const af_op *branch = first_in(af_op_next(first_in(parse(sample))));
  assert_string_equal(printed(branch, 0), "\"t.branch\"(%0#1, %arg0)[^bb1] : (f32, index) -> ()");
}

static bool refuse(void *user, const char *data, size_t size) {
  (void)user;
  (void)data;
  (void)size;
  return false;
}

static void a_failed_write_is_returned(void **state) {
  (void)state;
  assert_false(af_write_op(parse(sample), NULL, (af_writer){refuse, NULL}));
}

// Makes the module's root, and returns its block.
static af_block *build_root(af_module *module) {
  af_op_state *root = af_op_state_create(module, "builtin.module", NULL);
  af_block *body = af_region_add_block(af_op_state_add_region(root));
  af_op_state_add_attribute(root, "sym_name", af_make_string(context, AF_STRING("built")));
  assert_non_null(af_op_create(root, NULL));
  return body;
}

static void built_ops_verify_and_print(void **state) {
  (void)state;
  af_module *module = af_module_create(context);
  af_block *body = build_root(module);
  af_op_state *source = af_op_state_create(module, "t.source", NULL);
  af_op_state_add_result(source, af_make_index_type(context));
  af_op_state_set_properties(source, af_make_bool(context, true));
  const af_value *value = af_op_result(af_op_create(source, body), 0);

  af_op_state *cast = af_op_state_create(module, "builtin.unrealized_conversion_cast", NULL);
  af_op_state_add_operand(cast, value);
  af_op_state_add_result(cast, af_make_none_type(context));
  af_op_create(cast, body);

  assert_true(af_verify_op(af_module_root(module)));
  assert_string_equal(printed(af_module_root(module), 0),
                      "module @built {\n"
                      "  %0 = \"t.source\"() <true> : () -> index\n"
                      "  %1 = unrealized_conversion_cast %0 : index to none\n"
                      "}\n");
}

static void invalid_ops_are_reported_and_print_in_generic_form(void **state) {
  (void)state;
  af_module *module = af_module_create(context);
  af_block *body = build_root(module);
  const af_attribute *place =
      af_make_file_location(context, AF_STRING("a.c"), (af_file_range){3, 4, 3, 4});
  af_op_create(af_op_state_create(module, "builtin.module", place), body);

  assert_non_null(strstr(printed(af_module_root(module), 0), "  \"builtin.module\"() : () -> ()"));
  assert_string_equal(messages.data, "");
  assert_false(af_verify_op(af_module_root(module)));
  assert_string_equal(messages.data, "3:4: 'builtin.module' op requires one region\n");
}

static void building_refuses_what_cannot_be_an_op(void **state) {
  (void)state;
  af_module *module = af_module_create(context);
  af_block *body = build_root(module);
  assert_null(af_op_state_create(module, "builtin.nothing", NULL));
  assert_non_null(strstr(messages.data, "cannot build 'builtin.nothing'"));

  af_op_state *twice = af_op_state_create(module, "t.twice", NULL);
  assert_false(af_op_state_add_operand(twice, NULL));
  assert_false(af_op_state_set_property(twice, "a", af_make_unit(context)));
  af_op_state_add_attribute(twice, "a", af_make_unit(context));
  af_op_state_add_attribute(twice, "a", af_make_unit(context));
  assert_null(af_op_create(twice, body));
  assert_non_null(strstr(messages.data, "'a' occurs more than once"));
  assert_null(af_block_first_op(body));
}

static int set_up(void **state) {
  (void)state;
  text_clear(&messages);
  text_clear(&output);
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                              AF_ALLOW_UNREGISTERED, NULL);
  return context ? 0 : -1;
}

static int tear_down(void **state) {
  (void)state;
  af_context_destroy(context);
  return 0;
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(errors_go_to_the_handler),
      TEST(a_part_of_a_file_keeps_its_places),
      TEST(a_walk_can_skip_and_stop),
      TEST(ops_show_their_parts),
      TEST(values_and_blocks_lead_to_their_owners),
      TEST(symbols_are_found_through_nested_tables),
      TEST(an_inner_op_prints_with_the_names_around_it),
      TEST(a_failed_write_is_returned),
      TEST(built_ops_verify_and_print),
      TEST(invalid_ops_are_reported_and_print_in_generic_form),
      TEST(building_refuses_what_cannot_be_an_op),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
