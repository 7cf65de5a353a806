// Aliases are found by a first pass of the printer, whose text is dropped. They are defined in
// order of depth, then types before attributes, then by name, and then in the order of that pass.
#include "asm/print/aliases.h"

#include "asm/print/batch_printer.h"
#include "support/depth.h"

#include <stdlib.h>

// What is known of a type or attribute that has been visited. Not all of them get a name.
struct Alias {
  const Node *node;
  String name;    // The name that was asked for. Later it gets its prefix and suffix.
  uint32_t depth; // How far below it the deepest alias lies, counting from 1. 0 if there is none.
  uint32_t order;
  bool is_deferred; // Only the locations of ops use it, so it may be defined after them.
};

typedef struct AliasCollector {
  PointerMap visited;
  Aliases named;
  uint32_t child_depth; // The greatest so far among the children of what is being visited.
  unsigned nesting;
} AliasCollector;

enum { LONGEST_PLAIN_TUPLE = 16 };

static String wanted_type_name(af_context *context, const af_type *type) {
  if (type_kind(type) == AF_TYPE_DIALECT || type_kind(type) == AF_TYPE_OPAQUE)
    return context->methods->type_alias(context, type);
  bool is_long = type_kind(type) == AF_TYPE_TUPLE && type->node.child_count > LONGEST_PLAIN_TUPLE;
  return is_long ? AF_STRING("tuple") : (String){0};
}

static String wanted_attribute_name(af_context *context, const af_attribute *attribute) {
  switch (attribute_kind(attribute)) {
  case AF_ATTRIBUTE_DIALECT:
  case AF_ATTRIBUTE_OPAQUE:
    return context->methods->attribute_alias(context, attribute);
  case AF_ATTRIBUTE_AFFINE_MAP:
    return AF_STRING("map");
  case AF_ATTRIBUTE_INTEGER_SET:
    return AF_STRING("set");
  case AF_ATTRIBUTE_DISTINCT:
    return attribute_kind(af_attribute_referenced(attribute)) == AF_ATTRIBUTE_UNIT
               ? (String){0}
               : AF_STRING("distinct");
  default:
    return af_attribute_is_location(attribute) ? AF_STRING("loc") : (String){0};
  }
}

static Alias *add_visited(af_printer *p, const Node *node) {
  AliasCollector *collector = p->ops->collector;
  Alias *alias = NEW(p->arena, Alias);
  alias->node = node;
  pointer_map_set(p->arena, &collector->visited, node, alias);
  String name = node->family == NODE_TYPE
                    ? wanted_type_name(p->context, (const af_type *)node)
                    : wanted_attribute_name(p->context, (const af_attribute *)node);
  if (!name.size)
    return alias;
  ArenaMark mark = arena_mark(p->scratch);
  Buffer sanitized = {.arena = p->scratch};
  append_sanitized(&sanitized, name, "$_-");
  alias->name = (String){arena_copy(p->arena, sanitized.data, sanitized.size), sanitized.size};
  arena_rewind(p->scratch, mark);
  alias->depth = 1;
  alias->order = (uint32_t)collector->named.count;
  VECTOR_PUSH(p->arena, &collector->named, alias);
  return alias;
}

static void visit_if_aliasable(af_printer *p, const void *type_or_attribute) {
  const Node *node = type_or_attribute;
  if (node && (node->flags & NODE_ALIASABLE))
    p->collect(p, node, ELIDE_NEVER);
}

static void visit_parts(af_printer *p, const Node *node, TypeElision elision) {
  bool is_type = node->family == NODE_TYPE;
  if (is_type ? node->kind == AF_TYPE_DIALECT : node->kind == AF_ATTRIBUTE_DIALECT) {
    print_node_definition(p, node, elision);
    return;
  }
  if (is_type || node->kind != AF_ATTRIBUTE_SPARSE)
    for (size_t i = 0; i < node->child_count; i++)
      visit_if_aliasable(p, node_child(node, i));
  if (elision != ELIDE_ALWAYS)
    visit_if_aliasable(p, node->type);
}

static bool has_room(af_printer *p, unsigned depth) {
  if (depth <= 2 * DEPTH_LIMIT)
    return true;
  if (!p->failed)
    af_report(p->context, AF_ERROR, NULL, "types or attributes nested deeper than the limit of %d",
              DEPTH_LIMIT);
  p->failed = true;
  return false;
}

// A node is entered when it is first met, and once more if it can then no longer be deferred.
static void visit(af_printer *p, const Node *node, TypeElision elision) {
  AliasCollector *collector = p->ops->collector;
  Alias *alias = pointer_map_get(&collector->visited, node);
  bool is_new = !alias;
  if (is_new)
    alias = add_visited(p, node);
  uint32_t sibling_depth = collector->child_depth;
  if ((is_new || (alias->is_deferred && !p->ops->defers_aliases)) &&
      has_room(p, collector->nesting)) {
    alias->is_deferred = p->ops->defers_aliases;
    collector->child_depth = 0;
    collector->nesting++;
    visit_parts(p, node, elision);
    collector->nesting--;
    if (is_new && collector->child_depth)
      alias->depth = collector->child_depth + 1;
  }
  collector->child_depth = alias->depth > sibling_depth ? alias->depth : sibling_depth;
}

// The walk over ops. Its order is not quite that of the text.

static void visit_types(af_printer *p, af_values values) {
  for (size_t i = 0; i < values.count; i++)
    visit_if_aliasable(p, values.items[i]->type);
}

void collect_from_argument(af_printer *p, const af_value *argument) {
  visit_if_aliasable(p, argument->type);
  if (p->ops->flags & AF_PRINT_DEBUG_INFO)
    visit_if_aliasable(p, af_value_location(argument));
}

void collect_from_region(af_printer *p, const af_region *region, unsigned flags) {
  for (const af_block *block = region->first_block; block; block = block->next) {
    bool hides_arguments = block->position == 0 && (flags & AF_REGION_HIDE_ARGUMENTS);
    for (uint32_t i = 0; !hides_arguments && i < block->argument_count; i++)
      collect_from_argument(p, block->arguments[i]);
    print_block_ops(p, block, block_print_end(block, flags));
  }
}

void collect_from_generic_op(af_printer *p, const af_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++)
    af_print_region(p, op_regions(op)[i], 0);
  visit_types(p, af_op_operands(op));
  visit_types(p, af_op_results(op));
  ArenaMark mark = arena_mark(p->scratch);
  af_named_list attributes = op_all_attributes(p->scratch, op);
  for (size_t i = 0; i < attributes.count; i++)
    visit_if_aliasable(p, attributes.items[i].value);
  arena_rewind(p->scratch, mark);
}

void collect_from_op(af_printer *p, const af_op *op) {
  bool has_locations = p->ops->flags & AF_PRINT_DEBUG_INFO;
  if (has_locations) {
    p->ops->defers_aliases = true;
    visit_if_aliasable(p, af_op_location(op));
    p->ops->defers_aliases = false;
  }
  // Most ops hold nothing that could get an alias, and need not be printed twice.
  if (!op->holds_aliasable && !(has_locations && op->region_count))
    return;
  if (!print_custom_form(p, op->kind->name, op))
    collect_from_generic_op(p, op);
  printer_flush_if_full(p);
}

// Naming.

static int compare_aliases(const void *first, const void *second) {
  const Alias *a = *(const Alias *const *)first;
  const Alias *b = *(const Alias *const *)second;
  if (a->depth != b->depth)
    return a->depth < b->depth ? -1 : 1;
  if (a->node->family != b->node->family)
    return a->node->family == NODE_TYPE ? -1 : 1;
  int order = string_compare(a->name, b->name);
  return order ? order : a->order < b->order ? -1 : 1;
}

// `used` maps each name that is taken to the last suffix that was tried on it.
static void complete_name(af_printer *p, StringMap *used, Buffer *text, Alias *alias) {
  text->size = 0;
  buffer_append_char(text, alias->node->family == NODE_TYPE ? '!' : '#');
  buffer_append(text, alias->name);
  uint64_t *suffix = string_map_get(used, alias->name);
  if (suffix) {
    char last = text->data[text->size - 1];
    if (last >= '0' && last <= '9')
      buffer_append_char(text, '_');
    size_t stem_size = text->size;
    do {
      text->size = stem_size;
      buffer_append_unsigned(text, ++*suffix);
    } while (string_map_get(used, (String){text->data + 1, text->size - 1}));
  }
  alias->name = (String){arena_copy(p->arena, text->data, text->size), text->size};
  string_map_set(p->arena, used, (String){alias->name.data + 1, text->size - 1},
                 NEW(p->arena, uint64_t));
}

static void start_using(af_printer *p, const Alias *alias) {
  pointer_map_set(p->arena, &p->aliases, alias->node, &alias->name);
  printer_forget_texts(p);
}

Aliases choose_aliases(af_printer *p, const af_op *root) {
  AliasCollector collector = {0};
  p->ops->collector = &collector;
  p->collect = visit;
  collect_from_op(p, root);
  printer_flush(p);
  p->collect = NULL;
  p->flushed = 0; // The text of the first pass was dropped.
  p->ops->collector = NULL;

  Aliases aliases = collector.named;
  if (aliases.count)
    qsort((void *)aliases.items, aliases.count, sizeof(Alias *), compare_aliases);
  StringMap used = {0};
  Buffer text = {.arena = p->arena};
  for (size_t i = 0; i < aliases.count; i++) {
    complete_name(p, &used, &text, aliases.items[i]);
    if (aliases.items[i]->node->family != NODE_TYPE)
      start_using(p, aliases.items[i]);
  }
  return aliases;
}

// A type's alias is used only after its definition, since a recursive type has itself inside it. An
// attribute that may be recursive is defined with no aliases at all.
static void print_definition(af_printer *p, const Alias *alias) {
  const Node *node = alias->node;
  print_slice(p, alias->name);
  print_text(p, " = ");
  const DefKind *def = node->family == NODE_TYPE ? NULL : attribute_def((const af_attribute *)node);
  if (def && def->first_mutable < def->schema->parameter_count)
    print_text(p, af_attribute_text(p->context, (const af_attribute *)node));
  else
    print_node_definition(p, node, ELIDE_NEVER);
  if (node->family == NODE_TYPE)
    start_using(p, alias);
  print_char(p, '\n');
  printer_flush_if_full(p);
}

void print_alias_definitions(af_printer *p, Aliases aliases, bool deferred) {
  for (size_t i = 0; i < aliases.count; i++)
    if (aliases.items[i]->is_deferred == deferred)
      print_definition(p, aliases.items[i]);
}
