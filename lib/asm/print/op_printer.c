// Printing ops, regions, blocks and values.
#include "asm/print/op_printer.h"

#include "asm/affine_syntax.h"
#include "asm/print/aliases.h"
#include "asm/print/batch_printer.h"
#include "ir/ops/control_flow.h"
#include "support/depth.h"

enum { INDENT_WIDTH = 2 };

// Names are not known while aliases are being collected, and not needed.
static bool prints_names(const af_printer *p) { return p->ops && !p->ops->collector; }

static void print_indent(af_printer *p) { print_repeated(p, ' ', p->indent); }

static void print_trailing_location(af_printer *p, const af_module *module, LazyLocation location,
                                    bool allow_alias) {
  if (!(p->ops->flags & AF_PRINT_DEBUG_INFO))
    return;
  print_char(p, ' ');
  print_location(p, lazy_location_resolve(module, location), allow_alias);
}

void af_print_optional_location(af_printer *p, const af_attribute *location) {
  if (!p->ops || !af_attribute_is_location(location))
    return;
  if (p->ops->collector) {
    af_print_attribute(p, location);
  } else if (p->ops->flags & AF_PRINT_DEBUG_INFO) {
    print_char(p, ' ');
    print_location(p, location, true);
  }
}

// Values.

static void print_name(af_printer *p, const af_value *value) {
  ValueName name = p->ops->names[value->id];
  value_name_append(&p->out, name);
  if (name.member) {
    print_char(p, '#');
    buffer_append_unsigned(&p->out, name.member - 1);
  }
}

OUT_OF_LINE static void print_logged_name(af_printer *p, const af_value *value, NameLog *log) {
  size_t begin = printer_written_size(p);
  print_name(p, value);
  if (log->count++ < MOST_LOGGED_NAMES)
    log->names[log->count - 1] = (WrittenName){value, begin, printer_written_size(p)};
}

void af_print_value(af_printer *p, const af_value *value) {
  if (!prints_names(p))
    return;
  if (!value)
    print_text(p, "<<NULL VALUE>>");
  else if (p->ops->log)
    print_logged_name(p, value, p->ops->log);
  else
    print_name(p, value);
}

void af_print_values(af_printer *p, af_values values) {
  for (size_t i = 0; i < values.count; i++) {
    print_separator(p, i);
    af_print_value(p, values.items[i]);
  }
}

void af_print_value_types(af_printer *p, af_values values) {
  for (size_t i = 0; i < values.count; i++) {
    print_separator(p, i);
    af_print_type(p, af_value_type(values.items[i]));
  }
}

void af_print_result_types(af_printer *p, af_values values) {
  bool is_bare =
      values.count == 1 && af_type_kind_of(af_value_type(values.items[0])) != AF_TYPE_FUNCTION;
  if (!is_bare)
    print_char(p, '(');
  af_print_value_types(p, values);
  if (!is_bare)
    print_char(p, ')');
}

void af_print_op_type(af_printer *p, const af_op *op) {
  print_char(p, '(');
  af_print_value_types(p, af_op_operands(op));
  print_text(p, ") -> ");
  af_print_result_types(p, af_op_results(op));
}

static void print_dictionary_entries(af_printer *p, const af_attribute *dictionary) {
  if (af_attribute_kind_of(dictionary) != AF_ATTRIBUTE_DICTIONARY || !dictionary->node.child_count)
    return;
  print_char(p, ' ');
  af_print_attribute(p, dictionary);
}

void af_print_argument(af_printer *p, const af_value *argument, const af_attribute *attributes,
                       bool with_type) {
  if (!p->ops || !argument)
    return;
  if (p->ops->collector) {
    collect_from_argument(p, argument);
    return;
  }
  af_print_value(p, argument);
  if (with_type) {
    print_text(p, ": ");
    af_print_type(p, argument->type);
  }
  print_dictionary_entries(p, attributes);
  print_trailing_location(p, value_block(argument)->module, value_lazy_location(argument), false);
}

void af_shadow_arguments(af_printer *p, const af_region *region, af_values values) {
  af_values arguments = af_block_arguments(af_region_entry(region));
  for (size_t i = 0; prints_names(p) && i < values.count && i < arguments.count; i++)
    if (values.items[i])
      p->ops->names[arguments.items[i]->id] = p->ops->names[values.items[i]->id];
}

typedef struct AffineValues {
  af_values dimensions, symbols;
} AffineValues;

static void write_affine_value(af_printer *p, bool is_symbol, size_t position, void *user) {
  const AffineValues *lists = user;
  af_values values = is_symbol ? lists->symbols : lists->dimensions;
  af_print_value(p, position < values.count ? values.items[position] : NULL);
}

void af_print_affine_map_of_values(af_printer *p, const af_attribute *map, af_values operands) {
  if (!prints_names(p) || af_attribute_kind_of(map) != AF_ATTRIBUTE_AFFINE_MAP)
    return;
  AffineValues lists = {operands, af_values_slice(operands, af_affine_dim_count(map), SIZE_MAX)};
  print_affine_map_over(p, map, (AffineOperandWriter){write_affine_value, &lists});
}

void af_print_affine_expr_of_values(af_printer *p, const af_affine_expr *expr, af_values dimensions,
                                    af_values symbols) {
  AffineValues lists = {dimensions, symbols};
  if (prints_names(p) && expr)
    print_affine_expr_over(p, expr, (AffineOperandWriter){write_affine_value, &lists});
}

// Blocks and regions.

static void print_block_name(af_printer *p, uint32_t position) {
  print_text(p, "^bb");
  buffer_append_unsigned(&p->out, position);
}

void af_print_successor(af_printer *p, const af_block *block) {
  if (block)
    print_block_name(p, block->position);
  else
    print_text(p, "INVALIDBLOCK");
}

void af_print_successor_with_operands(af_printer *p, const af_block *block, af_values operands) {
  if (!prints_names(p))
    return;
  af_print_successor(p, block);
  if (!operands.count)
    return;
  print_char(p, '(');
  af_print_values(p, operands);
  print_text(p, " : ");
  af_print_value_types(p, operands);
  print_char(p, ')');
}

static void print_predecessors(af_printer *p, const af_block *block, Predecessors predecessors) {
  const uint32_t *range = predecessors.starts + block->position;
  uint32_t count = range[1] - range[0];
  if (count > 1)
    buffer_format(&p->out, "  // %u preds: ", count);
  else if (count)
    print_text(p, "  // pred: ");
  else if (block->position)
    print_text(p, "  // no predecessors");
  for (uint32_t i = 0; i < count; i++) {
    print_separator(p, i);
    print_block_name(p, predecessors.blocks[range[0] + i]);
  }
}

static void print_label(af_printer *p, const af_block *block, Predecessors predecessors) {
  print_indent(p);
  print_block_name(p, block->position);
  for (uint32_t i = 0; i < block->argument_count; i++) {
    print_text(p, i ? ", " : "(");
    af_print_argument(p, block->arguments[i], NULL, true);
  }
  print_text(p, block->argument_count ? "):" : ":");
  if (predecessors.starts)
    print_predecessors(p, block, predecessors);
  print_char(p, '\n');
}

static bool needs_label(const af_block *block, unsigned flags) {
  return block->position || ((flags & AF_REGION_SHOW_EMPTY_BLOCK) && !block->first_op) ||
         (!(flags & AF_REGION_HIDE_ARGUMENTS) && block->argument_count);
}

static void print_blocks(af_printer *p, const af_region *region, unsigned flags) {
  Predecessors predecessors = {0};
  if (region->block_count > 1)
    predecessors = region_predecessors(p->scratch, region);
  for (const af_block *block = region->first_block; block; block = block->next) {
    if (needs_label(block, flags))
      print_label(p, block, predecessors);
    p->indent += INDENT_WIDTH;
    print_block_ops(p, block, block_print_end(block, flags));
    p->indent -= INDENT_WIDTH;
  }
}

static void print_braced_blocks(af_printer *p, const af_region *region, unsigned flags) {
  String outer_dialect = p->ops->default_dialect;
  p->ops->default_dialect = region->op->kind->default_dialect;
  print_text(p, "{\n");
  if (!p->ops->empties_regions)
    print_blocks(p, region, flags);
  print_indent(p);
  print_char(p, '}');
  p->ops->default_dialect = outer_dialect;
}

void af_print_region(af_printer *p, const af_region *region, unsigned flags) {
  OpPrinter *ops = p->ops;
  if (!ops || !region || p->failed)
    return;
  if (ops->flags & AF_PRINT_SKIP_REGIONS) {
    print_text(p, "{...}");
    return;
  }
  if (ops->region_depth > DEPTH_LIMIT + 1) {
    af_op_plain_error(region->op, "regions nested deeper than the limit of %d", DEPTH_LIMIT);
    p->failed = true;
    return;
  }
  region_prefetch(region);
  ops->log = NULL;
  ops->region_depth++;
  (ops->collector ? collect_from_region : print_braced_blocks)(p, region, flags);
  ops->region_depth--;
}

// Ops.

void af_print_op_attributes(af_printer *p, const af_op *op, const char *const *elided) {
  af_named_list attributes = op ? op_all_attributes(p->scratch, op) : (af_named_list){0};
  af_print_optional_entries(p, attributes.items, attributes.count, elided);
}

void af_print_op_attributes_with_keyword(af_printer *p, const af_op *op,
                                         const char *const *elided) {
  af_named_list attributes = op ? op_all_attributes(p->scratch, op) : (af_named_list){0};
  af_print_optional_entries_with_keyword(p, attributes.items, attributes.count, elided);
}

static void print_properties(af_printer *p, const af_op *op) {
  if (!op->kind->schema) {
    print_text(p, " <");
    af_print_attribute(p, op_slots(op)[0]);
    print_char(p, '>');
    return;
  }
  af_named_list entries = op_property_entries(p->scratch, op);
  for (size_t i = 0; i < entries.count; i++) {
    print_text(p, i ? ", " : " <{");
    af_print_entry(p, entries.items[i]);
  }
  if (entries.count)
    print_text(p, "}>");
}

static void print_generic_body(af_printer *p, const af_op *op) {
  print_char(p, '(');
  af_print_values(p, af_op_operands(op));
  print_char(p, ')');
  for (uint32_t i = 0; i < op->successor_count; i++) {
    print_text(p, i ? ", " : "[");
    af_print_successor(p, op_successors(op)[i]);
  }
  if (op->successor_count)
    print_char(p, ']');
  bool has_properties = !op_has_trait(op, OP_NO_PROPERTIES);
  if (op->slot_count && has_properties)
    print_properties(p, op);
  for (uint32_t i = 0; i < op->region_count; i++) {
    print_text(p, i ? ", " : " (");
    af_print_region(p, op_regions(op)[i], AF_REGION_SHOW_EMPTY_BLOCK);
  }
  if (op->region_count)
    print_char(p, ')');
  if (has_properties)
    print_dictionary_entries(p, op->attributes);
  else
    af_print_op_attributes(p, op, NULL);
  print_text(p, " : ");
  af_print_op_type(p, op);
}

void af_print_generic_op(af_printer *p, const af_op *op, bool with_name) {
  if (!p->ops || !op)
    return;
  if (p->ops->collector) {
    collect_from_generic_op(p, op);
    return;
  }
  ArenaMark mark = arena_mark(p->scratch);
  if (with_name)
    af_print_attribute(p, op->kind->name_attribute);
  print_generic_body(p, op);
  arena_rewind(p->scratch, mark);
}

// The default dialect's prefix is left out, unless what is left would look as if it had one.
static String short_name(const OpKind *kind, String default_dialect) {
  if (!kind->dialect || !string_equal(kind->dialect->name, default_dialect))
    return kind->name;
  String rest =
      string_between(kind->name.data + default_dialect.size + 1, kind->name.data + kind->name.size);
  return memchr(rest.data, '.', rest.size) ? kind->name : rest;
}

bool print_custom_form(af_printer *p, String name, const af_op *op) {
  if ((p->ops->flags & AF_PRINT_GENERIC) || !op_has_trait(op, OP_CUSTOM_PRINTER))
    return false;
  ArenaMark mark = arena_mark(p->scratch);
  bool needs_plan = op_has_trait(op, OP_PLANS_PRINTING);
  const void *plan = needs_plan ? p->context->methods->plan_op(p, op) : NULL;
  if (plan || !needs_plan) {
    print_slice(p, name);
    p->context->methods->print_op(p, op, plan);
  }
  arena_rewind(p->scratch, mark);
  return plan || !needs_plan;
}

void af_print_op(af_printer *p, const af_op *op) {
  if (!p->ops || !op)
    return;
  if (p->ops->collector)
    collect_from_op(p, op);
  else if (!print_custom_form(p, short_name(op->kind, p->ops->default_dialect), op))
    af_print_generic_op(p, op, true);
}

static void print_result_groups(af_printer *p, const af_op *op) {
  const ValueName *results =
      &p->ops->names[op_result_storage(op)->id]; // Their ids are consecutive.
  for (uint32_t first = 0, end = 0; first < op->result_count; first = end) {
    for (end++; end < op->result_count && results[end].member > 1;)
      end++;
    print_separator(p, first);
    value_name_append(&p->out, results[first]);
    if (end - first > 1) {
      print_char(p, ':');
      buffer_append_unsigned(&p->out, end - first);
    }
  }
  print_text(p, " = ");
}

void print_whole_op(af_printer *p, const af_op *op) {
  print_indent(p);
  if (op->result_count)
    print_result_groups(p, op);
  af_print_op(p, op);
  print_trailing_location(p, op_module(op), op->location, true);
}
