// Two workers on one shared state. The second verifies and prints while all the memory of the
// first, of the shared state and of the module is read-only, so a stray write is a crash.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
// REQUIRES: mlir-td
#define _DEFAULT_SOURCE
#include "../ir/Inputs/capture.h"

#include "asmform/attributes.h"
#include "asmform/types.h"
#include "interp/bind/registry.h"
#include "ir/ops/module_view.h"

#include <sys/mman.h>

static const char program[] =
    "#map = affine_map<(i) -> (i + 1)>\n"
    "func.func private @g(memref<4xf32, #map>) -> f32\n"
    "func.func @f(%m: memref<4xf32, #map>, %n: index) -> f32 {\n"
    "  %zero = arith.constant 0 : index\n"
    "  %x = func.call @g(%m) : (memref<4xf32, #map>) -> f32\n"
    "  %sum = scf.for %i = %zero to %n step %n iter_args(%a = %x) -> f32 {\n"
    "    %less = arith.cmpf olt, %a, %x : f32\n"
    "    %b = arith.addf %a, %x fastmath<nnan,ninf> : f32\n"
    "    %c = arith.select %less, %a, %b : f32\n"
    "    scf.yield %c : f32\n"
    "  }\n"
    "  return %sum : f32\n"
    "}\n";

// An allocator that gives each block its own pages.

typedef struct Block {
  void *memory;
  size_t size;
} Block;

static Block blocks[1 << 16];
static size_t block_count;

static Block *block_of(const void *memory) {
  Block *block = &blocks[block_count - 1];
  while (block->memory != memory)
    block--;
  return block;
}

static void *resize(void *user, void *memory, size_t size) {
  (void)user;
  void *resized = NULL;
  if (size) {
    assert_true(block_count < COUNT_OF(blocks));
    resized = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    blocks[block_count++] = (Block){resized, size};
  }
  if (memory) {
    Block *old = block_of(memory);
    if (size)
      memcpy(resized, memory, size < old->size ? size : old->size);
    munmap(memory, old->size);
    *old = (Block){0};
  }
  return resized;
}

static void protect_blocks(size_t count, int protection) {
  for (size_t i = 0; i < count; i++)
    if (blocks[i].memory)
      assert_int_equal(mprotect(blocks[i].memory, blocks[i].size, protection), 0);
}

static Text first_log, second_log, expected, output;
static af_context *first;

static af_context *add_worker(void) {
  return registry_add_worker(first, (af_diagnostic_handler){log_diagnostic, &second_log});
}

static int create(void **state) {
  (void)state;
  block_count = 0;
  text_clear(&first_log);
  text_clear(&second_log);
  first = af_context_create((af_diagnostic_handler){log_diagnostic, &first_log}, 0,
                            &(af_allocator){resize, NULL});
  return !first;
}

static int destroy(void **state) {
  (void)state;
  af_context_destroy(first);
  for (size_t i = 0; i < block_count; i++)
    assert_null(blocks[i].memory);
  return 0;
}

static void workers_intern_the_same_nodes(void **state) {
  (void)state;
  af_context *second = add_worker();
  // There are enough to make the shared table grow several times, under both workers.
  for (unsigned width = 1; width < 3000; width++) {
    char text[40];
    snprintf(text, sizeof(text), "vector<2xi%u>", width);
    const af_type *made = af_type_from_text(width % 7 < 3 ? first : second, source_of(text));
    assert_non_null(made);
    assert_ptr_equal(af_type_from_text(first, source_of(text)), made);
    assert_ptr_equal(af_type_from_text(second, source_of(text)), made);
  }
}

static void workers_bind_an_op_once(void **state) {
  (void)state;
  af_context *second = add_worker();
  const af_op *a = af_module_root(af_parse_module(second, source_of(program)));
  const af_op *b = af_module_root(af_parse_module(first, source_of(program)));
  assert_ptr_equal(a->kind, b->kind);
  assert_true(print_into(&expected, a, 0) && print_into(&output, b, 0));
  assert_string_equal(output.data, expected.data);
}

static void check_reading_writes_nothing_shared(unsigned flags) {
  af_module *module = af_parse_module(first, source_of(program));
  const af_op *root = af_module_root(module);
  // This interns all that the second worker will ask for.
  assert_true(af_verify_op(root) && print_into(&expected, root, flags));
  module_share(module);
  size_t shared_count = block_count;
  af_context *second = add_worker();

  protect_blocks(shared_count, PROT_READ);
  ModuleView view;
  assert_true(module_view_open(&view, module, second));
  assert_ptr_equal(af_op_context(root), second);
  assert_true(af_verify_op(root) && print_into(&output, root, flags));
  module_view_close(&view);
  protect_blocks(shared_count, PROT_READ | PROT_WRITE);

  assert_ptr_equal(af_op_context(root), first);
  assert_string_equal(output.data, expected.data);
}

static void custom_form_writes_nothing_shared(void **state) {
  (void)state;
  check_reading_writes_nothing_shared(0);
}

static void generic_form_and_locations_write_nothing_shared(void **state) {
  (void)state;
  check_reading_writes_nothing_shared(AF_PRINT_GENERIC | AF_PRINT_DEBUG_INFO);
}

static void an_error_goes_to_the_worker_that_found_it(void **state) {
  (void)state;
  af_module *module = af_parse_module(first, source_of(program));
  module_share(module);
  ModuleView view;
  assert_true(module_view_open(&view, module, add_worker()));
  af_op_error(af_block_first_op(af_region_entry(af_op_region(af_module_root(module), 0))),
              "is odd");
  module_view_close(&view);
  assert_string_equal(second_log.data, "2:1: 'func.func' op is odd\n");
  assert_string_equal(first_log.data, "");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, create, destroy)

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(workers_intern_the_same_nodes),
      TEST(workers_bind_an_op_once),
      TEST(custom_form_writes_nothing_shared),
      TEST(generic_form_and_locations_write_nothing_shared),
      TEST(an_error_goes_to_the_worker_that_found_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
