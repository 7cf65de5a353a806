// gpu.launch. Its body takes the ids of the block and the thread, the sizes of the grid and the
// block, the id and size of the cluster if there is one, and then the buffers that it declares.
#include "dialects/gpu/gpu.h"

enum { AXES = 3, WITHOUT_CLUSTERS = 12, WITH_CLUSTERS = 18 };

// Where one `word (ids) in (sizes = operands)` has its parts, among the body's arguments and the
// operands that follow the dependencies.
typedef struct Level {
  const char *word;
  size_t ids, sizes, operands;
} Level;

static const Level clusters = {"clusters", 12, 15, 6}, blocks = {"blocks", 0, 6, 0},
                   threads = {"threads", 3, 9, 3};

static const char *const symbols[] = {"module", "function"};

typedef struct Launch {
  af_argument_list arguments;
  af_operand_list dependencies;
  af_operand sizes[3 * AXES];
  bool has_clusters, has_shared_memory;
} Launch;

static bool parse_index_argument(af_parser *parser, af_argument *argument) {
  *argument = (af_argument){.type = af_make_index_type(af_parser_context(parser))};
  return af_parse_operand(parser, &argument->name) &&
         (!argument->name.number || af_parser_error(parser, af_operand_position(argument->name),
                                                    "result number not allowed in argument list"));
}

// level ::= `(` id `,` id `,` id `)` `in` `(` size `=` operand `,` ... `)`
static bool parse_level(af_parser *parser, const Level *level, Launch *launch) {
  af_argument *arguments = launch->arguments.items;
  for (size_t i = 0; i < AXES; i++)
    if (!af_expect(parser, i ? AF_TOKEN_COMMA : AF_TOKEN_LEFT_PAREN) ||
        !parse_index_argument(parser, &arguments[level->ids + i]))
      return false;
  if (!af_expect(parser, AF_TOKEN_RIGHT_PAREN) || !af_expect_keyword(parser, "in"))
    return false;
  for (size_t i = 0; i < AXES; i++)
    if (!af_expect(parser, i ? AF_TOKEN_COMMA : AF_TOKEN_LEFT_PAREN) ||
        !parse_index_argument(parser, &arguments[level->sizes + i]) ||
        !af_expect(parser, AF_TOKEN_EQUAL) ||
        !af_parse_operand(parser, &launch->sizes[level->operands + i]))
      return false;
  return af_expect(parser, AF_TOKEN_RIGHT_PAREN);
}

// dependencies ::= `async` (`[` operands `]`)? | nothing
static bool parse_dependencies(af_parser *parser, af_op_state *state, af_operand_list *list) {
  af_position start = af_parser_position(parser);
  if (!af_consume_keyword(parser, "async"))
    return af_parse_counted_operands(parser, AF_DELIMITER_OPTIONAL_SQUARE, 0, list);
  if (!af_named_result_count(parser))
    return af_parser_error(parser, start, "needs to be named when marked 'async'");
  const af_type *token =
      af_make_dialect_type(af_parser_context(parser), parser, "gpu", "AsyncTokenType", NULL, 0);
  return token && af_op_state_add_result(state, token) &&
         af_parse_operands(parser, AF_DELIMITER_OPTIONAL_SQUARE, list) &&
         af_resolve_operands_as(parser, state, list->items, list->count, token);
}

static bool parse_sizes(af_parser *parser, af_op_state *state, Launch *launch) {
  af_context *context = af_parser_context(parser);
  launch->has_clusters = af_consume_keyword(parser, clusters.word);
  while (launch->arguments.count < (launch->has_clusters ? WITH_CLUSTERS : WITHOUT_CLUSTERS))
    af_argument_list_add(parser, &launch->arguments, (af_argument){0});
  if ((launch->has_clusters && !parse_level(parser, &clusters, launch)) ||
      !af_expect_keyword(parser, blocks.word) || !parse_level(parser, &blocks, launch) ||
      !af_expect_keyword(parser, threads.word) || !parse_level(parser, &threads, launch) ||
      !af_resolve_operands_as(parser, state, launch->sizes, launch->arguments.count / 2,
                              af_make_index_type(context)))
    return false;
  af_operand bytes;
  launch->has_shared_memory = af_consume_keyword(parser, "dynamic_shared_memory_size");
  return !launch->has_shared_memory ||
         (af_parse_operand(parser, &bytes) &&
          af_resolve_operand(parser, state, bytes,
                             af_make_integer_type(context, NULL, 32, AF_SIGNLESS)));
}

// symbol ::= (word `(` `@name` `)`)?
static bool parse_symbol(af_parser *parser, af_op_state *state, const char *word) {
  if (!af_consume_keyword(parser, word))
    return true;
  const af_attribute *name =
      af_expect(parser, AF_TOKEN_LEFT_PAREN) ? af_parse_symbol_name(parser) : NULL;
  return name && af_expect(parser, AF_TOKEN_RIGHT_PAREN) &&
         af_op_state_add_attribute(state, word,
                                   af_make_symbol_ref(af_parser_context(parser), &name, 1));
}

static bool parse_buffers(af_parser *parser, const char *word, af_argument_list *arguments) {
  return !af_consume_keyword(parser, word) ||
         af_parse_arguments(parser, AF_DELIMITER_PAREN, AF_ARGUMENT_TYPE, arguments);
}

bool gpu_parse_launch(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  Launch launch = {0};
  if (!parse_dependencies(parser, state, &launch.dependencies) ||
      !parse_sizes(parser, state, &launch) || !parse_symbol(parser, state, symbols[0]) ||
      !parse_symbol(parser, state, symbols[1]))
    return false;
  size_t first_buffer = launch.arguments.count, cluster = launch.has_clusters;
  if (!parse_buffers(parser, "workgroup", &launch.arguments))
    return false;
  af_op_state_add_attribute(state, "workgroup_attributions",
                            af_make_integer(context, NULL,
                                            af_make_integer_type(context, NULL, 64, AF_SIGNLESS),
                                            (int64_t)(launch.arguments.count - first_buffer)));
  size_t segments[] = {launch.dependencies.count, 1, 1, 1, 1, 1, 1, cluster, cluster, cluster,
                       launch.has_shared_memory};
  return parse_buffers(parser, "private", &launch.arguments) &&
         af_parse_region(parser, af_op_state_add_region(state), launch.arguments.items,
                         launch.arguments.count, false) &&
         af_parse_op_attributes(parser, state) &&
         af_add_operand_segments(parser, state, segments, sizeof segments / sizeof *segments);
}

static size_t first_buffer_of(const af_op *op) {
  return af_part_value(op, "clusterSizeX") ? WITH_CLUSTERS : WITHOUT_CLUSTERS;
}

static void print_level(af_printer *printer, const af_op *op, const Level *level) {
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  size_t first_size = af_part_values(op, "asyncDependencies").count + level->operands;
  af_print_format(printer, " %s(", level->word);
  af_print_values(printer, af_values_slice(arguments, level->ids, AXES));
  for (size_t i = 0; i < AXES; i++) {
    af_print(printer, i ? ", " : ") in (");
    af_print_value(printer, arguments.items[level->sizes + i]);
    af_print(printer, " = ");
    af_print_value(printer, af_op_operand(op, first_size + i));
  }
  af_print(printer, ")");
}

static void print_buffers(af_printer *printer, const char *word, af_values buffers) {
  if (!buffers.count)
    return;
  af_print_format(printer, " %s(", word);
  for (size_t i = 0; i < buffers.count; i++) {
    af_print(printer, i ? ", " : "");
    af_print_value(printer, buffers.items[i]);
    af_print(printer, " : ");
    af_print_type(printer, af_value_type(buffers.items[i]));
  }
  af_print(printer, ")");
}

void gpu_print_launch(af_printer *printer, const af_op *op) {
  af_values dependencies = af_part_values(op, "asyncDependencies");
  if (af_op_results(op).count)
    af_print(printer, " async");
  if (af_op_results(op).count && dependencies.count) {
    af_print(printer, " [");
    af_print_values(printer, dependencies);
    af_print(printer, "]");
  }
  if (first_buffer_of(op) == WITH_CLUSTERS)
    print_level(printer, op, &clusters);
  print_level(printer, op, &blocks);
  print_level(printer, op, &threads);
  if (af_part_value(op, "dynamicSharedMemorySize")) {
    af_print(printer, " dynamic_shared_memory_size ");
    af_print_value(printer, af_part_value(op, "dynamicSharedMemorySize"));
  }
  for (size_t i = 0; i < 2; i++) {
    if (af_op_attribute(op, symbols[i])) {
      af_print_format(printer, " %s(", symbols[i]);
      af_print_attribute(printer, af_op_attribute(op, symbols[i]));
      af_print(printer, ")");
    }
  }
  af_values buffers =
      af_values_slice(af_region_arguments(af_op_region(op, 0)), first_buffer_of(op), SIZE_MAX);
  print_buffers(printer, "workgroup", af_values_slice(buffers, 0, gpu_workgroup_count(op)));
  print_buffers(printer, "private", af_values_slice(buffers, gpu_workgroup_count(op), SIZE_MAX));
  af_print(printer, " ");
  af_print_region(printer, af_op_region(op, 0), AF_REGION_HIDE_ARGUMENTS);
  af_print_op_attributes(printer, op,
                         (const char *[]){"operandSegmentSizes", "workgroup_attributions",
                                          symbols[0], symbols[1], NULL});
}

bool gpu_verify_launch(af_context *context, const af_op *op) {
  (void)context;
  bool has_x = af_part_value(op, "clusterSizeX") != NULL;
  return (has_x == (af_part_value(op, "clusterSizeY") != NULL) &&
          has_x == (af_part_value(op, "clusterSizeZ") != NULL)) ||
         af_op_error(op, "cluster size must be all present");
}

bool gpu_verify_launch_body(af_context *context, const af_op *op) {
  (void)context;
  const af_region *body = af_op_region(op, 0);
  if (af_region_arguments(body).count < first_buffer_of(op) + gpu_workgroup_count(op))
    return af_op_error(op, "unexpected number of region arguments");
  if (!gpu_verify_attributions(op, first_buffer_of(op)))
    return false;
  for (const af_block *block = af_region_entry(body); block; block = af_block_next(block)) {
    const af_op *last = af_block_last_op(block);
    if (last && !af_op_successor_count(last) && !af_op_is(last, "gpu.terminator")) {
      af_op_plain_error(last, "expected 'gpu.terminator' or a terminator with successors");
      af_op_report(op, AF_NOTE, "in 'gpu.launch' body region");
      return false;
    }
  }
  return true;
}
