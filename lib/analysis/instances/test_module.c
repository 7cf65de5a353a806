// Builds the IR for an instance. The helper ops around it are of an unregistered dialect, since
// those take any operands, results and regions and have only one way to be written.
#include "analysis/instances/test_module.h"

#include "analysis/instances/solver.h"
#include "interp/def/defs.h"
#include "interp/rules/rules.h"
#include "ir/nodes/location.h"

enum { NESTING_LIMIT = 6 };

typedef enum Role { HOST, VALUE, PLAIN, BRANCH, END, ROLE_COUNT } Role;
static const char *const role_names[ROLE_COUNT] = {"host", "value", "op", "branch", "end"};

typedef struct HelperOps {
  const OpKind *roles[ROLE_COUNT], *module, *function, *function_end;
} HelperOps;

typedef struct ModuleBuilder {
  Analysis *analysis;
  af_context *context;
  const HelperOps *helpers;
  af_module *module;
  unsigned depth;
  bool has_failed;
} ModuleBuilder;

// Where the next op is added.
typedef struct InsertionPoint {
  af_block *block;
  af_block *entry;   // Its arguments serve as operands. With NULL, results of new ops do.
  af_op *function;   // The func.func that it is in, or NULL.
  const Model *host; // The op that it is in, if that is one with a model.
  af_block *targets[LONGEST_LIST];
} InsertionPoint;

static const HelperOps *helper_ops(Analysis *analysis) {
  if (analysis->helper_ops)
    return analysis->helper_ops;
  af_context *context = analysis->context;
  HelperOps *helpers = NEW(analysis->arena, HelperOps);
  for (size_t i = 0; i < ROLE_COUNT; i++)
    helpers->roles[i] = op_kind_named(
        context,
        string_from(string_format(analysis->arena, "%s.%s", analysis->foreign, role_names[i])));
  helpers->module = op_kind_named(context, AF_STRING("builtin.module"));
  helpers->function = op_kind_named(context, AF_STRING("func.func"));
  helpers->function_end = op_kind_named(context, AF_STRING("func.return"));
  return analysis->helper_ops = helpers;
}

static af_op_state start_op(const ModuleBuilder *builder, const OpKind *kind) {
  af_op_state state;
  op_state_init(&state, builder->module, builder->module->arena, kind, (LazyLocation){0});
  return state;
}

static af_op *finish_op(af_op_state *state, af_block *block) {
  return op_create(state, block, &(Complaint){.arena = state->arena});
}

static af_op *add_plain(const ModuleBuilder *builder, af_block *block, const OpKind *kind) {
  af_op_state state = start_op(builder, kind);
  return finish_op(&state, block);
}

static const af_value *add_value(const ModuleBuilder *builder, af_block *block,
                                 const af_type *type) {
  af_op_state state = start_op(builder, builder->helpers->roles[VALUE]);
  af_op_state_add_result(&state, type);
  return op_results(finish_op(&state, block))[0];
}

static void add_branch(const ModuleBuilder *builder, af_block *from, af_block *to) {
  af_op_state state = start_op(builder, builder->helpers->roles[BRANCH]);
  af_op_state_add_successor(&state, to);
  finish_op(&state, from);
}

static const af_type *i32(const ModuleBuilder *builder) {
  return type_integer(builder->context, 32, AF_SIGNLESS);
}

static af_op *add_op(ModuleBuilder *builder, const Model *model, const Choice *instance,
                     InsertionPoint *point, bool is_host);

static void add_terminator(ModuleBuilder *builder, const Model *owner, const Choice *instance,
                           af_block *block) {
  if (owner && owner->terminator)
    add_op(builder, owner->terminator, (const Choice *)instance[owner->terminator_factor],
           &(InsertionPoint){.block = block}, false);
  else
    add_plain(builder, block, builder->helpers->roles[END]);
}

static const af_type *type_at(const Choice *part, unsigned position) {
  bool is_last = position && position + 1 == instance_count(part, PART_COUNT);
  return is_last && part[PART_LAST_TYPE] ? part[PART_LAST_TYPE] : part[PART_TYPE];
}

static void add_arguments(const ModuleBuilder *builder, const Model *model, const Choice *instance,
                          const Body *body, af_block *block) {
  if (body->arguments == ONE_INTEGER)
    af_block_add_argument(block, i32(builder), NULL);
  if (body->arguments == ONE_INDEX)
    af_block_add_argument(block, af_make_index_type(builder->analysis->context), NULL);
  for (size_t k = 0; k < model->result_factors; k += PART_FACTORS) {
    bool is_list = model->kind->schema->operands[k / PART_FACTORS].arity >= AF_VARIADIC;
    bool is_passed = body->arguments == LIKE_OPERANDS || (body->carries_lists && is_list);
    for (unsigned i = 0; is_passed && i < instance_count(instance, k); i++)
      af_block_add_argument(block, type_at(&instance[k], i), NULL);
  }
}

static void fill_region(ModuleBuilder *builder, const Model *model, const Choice *instance,
                        const Body *body, af_region *region) {
  if (!body->block_count)
    return;
  af_block *block = af_region_add_block(region);
  add_arguments(builder, model, instance, body, block);
  if (body->block_count > 1) {
    block = af_region_add_block(region);
    add_branch(builder, region->first_block, block);
  }
  if (body->has_op)
    add_plain(builder, block, builder->helpers->roles[PLAIN]);
  if (body->has_terminator)
    add_terminator(builder, model, instance, block);
}

static void add_values(const ModuleBuilder *builder, const Model *model, const Choice *instance,
                       const InsertionPoint *point, af_op_state *state) {
  for (size_t k = 0; k < model->region_factors; k += PART_FACTORS) {
    for (unsigned i = 0; i < instance_count(instance, k); i++) {
      const af_type *type = type_at(&instance[k], i);
      if (k >= model->result_factors)
        af_op_state_add_result(state, type);
      else
        af_op_state_add_operand(state, point->entry
                                           ? af_block_add_argument(point->entry, type, NULL)
                                           : add_value(builder, point->block, type));
    }
  }
}

static void set_segments(const Choice *parts, size_t count, int slot, af_op_state *state) {
  if (slot < 0)
    return;
  int64_t *sizes = NEW_ARRAY(state->arena, int64_t, count);
  for (size_t i = 0; i < count; i++)
    sizes[i] = instance_count(parts, i * PART_FACTORS);
  state->slots[slot] = segment_sizes_attribute(state->module->context, sizes, count);
}

static void set_properties(const Model *model, const Choice *instance, af_op_state *state) {
  const af_op_schema *op = model->kind->schema;
  const OpBinding *binding = model->kind->binding;
  for (size_t i = 0; i < op->property_count; i++)
    state->slots[i] = instance[model->property_factors + i];
  set_segments(instance, op->operand_count, binding->operand_segments, state);
  set_segments(instance + model->result_factors, op->result_count, binding->result_segments, state);
  for (size_t i = 0; i < op->operand_count; i++) {
    const Length *length = instance[i * PART_FACTORS];
    if (op->operands[i].arity == AF_VARIADIC_OF_VARIADIC)
      state->slots[op->operands[i].segments] =
          segment_sizes_attribute(state->module->context, length->groups, length->group_count);
  }
  af_op_state_add_attribute(state, model_factor(model, model->discardable_factor)->name,
                            instance[model->discardable_factor]);
}

static unsigned successor_count(const Model *model, const Choice *instance) {
  unsigned count = 0;
  for (size_t k = model->successor_factors; k < model->property_factors; k++)
    count += instance_count(instance, k);
  return count;
}

// A host's first region is left for the caller to fill.
static af_op *add_op(ModuleBuilder *builder, const Model *model, const Choice *instance,
                     InsertionPoint *point, bool is_host) {
  builder->has_failed |= ++builder->depth > NESTING_LIMIT || model->obstacle;
  if (builder->has_failed)
    return NULL;
  af_op_state state = start_op(builder, model->kind);
  add_values(builder, model, instance, point, &state);
  set_properties(model, instance, &state);
  for (size_t k = model->region_factors; k < model->successor_factors; k += REGION_FACTORS) {
    for (unsigned i = 0; i < instance_count(instance, k) || (is_host && !state.regions.count);
         i++) {
      af_region *region = af_op_state_add_region(&state);
      if (!is_host || state.regions.count > 1)
        fill_region(builder, model, instance, instance[k + PART_BODY], region);
    }
  }
  for (unsigned i = 0; i < successor_count(model, instance); i++)
    builder->has_failed |= !af_op_state_add_successor(&state, point->targets[i % LONGEST_LIST]);
  builder->depth--;
  return builder->has_failed ? NULL : finish_op(&state, point->block);
}

static InsertionPoint enter_simple_host(const ModuleBuilder *builder, const OpKind *kind,
                                        af_block *block) {
  af_op_state state = start_op(builder, kind);
  af_block *body = af_region_add_block(af_op_state_add_region(&state));
  bool is_function = kind == builder->helpers->function;
  if (is_function)
    af_op_state_set_property(&state, "sym_name", af_make_string(builder->context, AF_STRING("f")));
  af_op *op = finish_op(&state, block);
  return (InsertionPoint){.block = body,
                          .entry = kind == builder->helpers->module ? NULL : body,
                          .function = is_function ? op : NULL};
}

static void set_function_type(const ModuleBuilder *builder, af_op *function) {
  af_values arguments = af_block_arguments(op_regions(function)[0]->first_block);
  const af_type **types = NEW_ARRAY(builder->module->arena, const af_type *, arguments.count);
  for (size_t i = 0; i < arguments.count; i++)
    types[i] = arguments.items[i]->type;
  op_slots(function)[op_kind_slot_named(function->kind, AF_STRING("function_type"))] =
      af_make_type_attribute(builder->context,
                             type_function(builder->context, types, arguments.count, 0));
}

static bool might_end_block(const af_op *op) {
  return op && op_might_have_trait(op, OP_TERMINATOR);
}

// Ends the block, if it needs that and is not yet ended.
static void leave(ModuleBuilder *builder, const InsertionPoint *point) {
  if (builder->has_failed)
    return;
  const af_op *last = point->block->last_op;
  const Model *host = point->host;
  bool is_ended = last && (op_has_trait(last, OP_TERMINATOR) || last->successor_count);
  if (point->function) {
    set_function_type(builder, point->function);
    if (!is_ended)
      add_plain(builder, point->block, builder->helpers->function_end);
  } else if (host && !(host->kind->traits & OP_NO_TERMINATOR) &&
             !(host->terminator ? is_ended : might_end_block(last))) {
    add_terminator(builder, host, host->base, point->block);
  }
}

// Builds `host`, inside the parents that it needs, and returns the start of its body.
static InsertionPoint enter_host(ModuleBuilder *builder, Model *host, af_block *top) {
  if (host->kind == builder->helpers->module)
    return (InsertionPoint){.block = top};
  if (host->kind == builder->helpers->function)
    return enter_simple_host(builder, host->kind, top);
  builder->has_failed |= ++builder->depth >= NESTING_LIMIT || !model_find_base(host) ||
                         !host->kind->schema->region_count;
  if (builder->has_failed)
    return (InsertionPoint){0};
  InsertionPoint outer =
      host->parent ? enter_host(builder, host->parent, top) : (InsertionPoint){.block = top};
  builder->depth--;
  outer.entry = NULL;
  af_op *op = add_op(builder, host, host->base, &outer, true);
  leave(builder, &outer);
  af_block *block = op ? af_region_add_block(op_regions(op)[0]) : NULL;
  add_arguments(builder, host, host->base, host->base[host->region_factors + PART_BODY], block);
  return (InsertionPoint){.block = block, .host = host};
}

static InsertionPoint enter(ModuleBuilder *builder, const Model *model, const Placement *placement,
                            af_block *top) {
  if (model->parent)
    return enter_host(builder, model->parent, top);
  if (!placement->host)
    return enter_simple_host(builder, builder->helpers->roles[HOST], top);
  Model *host = model_of_op(builder->analysis, placement->host);
  builder->has_failed |= !host;
  InsertionPoint point = host ? enter_host(builder, host, top) : (InsertionPoint){0};
  if (placement != &function_placement)
    point.entry = NULL; // So that the function can call itself.
  return point;
}

// Adds the blocks that the op branches to. They go before it, unless the placement asks for a block
// label right after the op.
static void add_targets(ModuleBuilder *builder, InsertionPoint *point, unsigned count,
                        bool is_label_next) {
  af_region *region = point->block->region;
  for (unsigned i = 0; i < LONGEST_LIST && (i < count || (is_label_next && !i)); i++) {
    point->targets[i] = af_region_add_block(region);
    add_plain(builder, point->targets[i],
              point->function ? builder->helpers->function_end : builder->helpers->roles[END]);
  }
  if (!count || is_label_next)
    return;
  af_block *entry = point->block;
  point->block = af_region_add_block(region);
  add_branch(builder, entry, point->block);
}

static void add_follower(ModuleBuilder *builder, const Placement *placement,
                         const InsertionPoint *point) {
  if (placement->follower == FOLLOWER_RESULT)
    add_value(builder, point->block, i32(builder));
  else if (placement->follower == FOLLOWER_GENERIC)
    add_plain(builder, point->block, builder->helpers->roles[PLAIN]);
  if (placement->follower != FOLLOWER_NAMED || placement == &function_placement)
    return;
  Model *next = model_of_op(builder->analysis, placement->next_op);
  if (next->kind == builder->helpers->module)
    enter_simple_host(builder, next->kind, point->block);
  else
    add_op(builder, next, next->first,
           &(InsertionPoint){.block = point->block, .entry = point->entry}, false);
}

static ModuleBuilder start_module(Analysis *analysis, af_block **top) {
  ModuleBuilder builder = {analysis, analysis->context, helper_ops(analysis),
                           .module = module_create(analysis->context)};
  *top = enter_simple_host(&builder, builder.helpers->module, builder.module->top).block;
  return builder;
}

static TestModule build_op_module(const Model *model, const Choice *instance) {
  const Placement *placement = instance[model->placement_factor];
  af_block *top;
  ModuleBuilder builder = start_module(model->analysis, &top);
  InsertionPoint point = enter(&builder, model, placement, top);
  af_op *op = NULL;
  if (!builder.has_failed) {
    unsigned targets = successor_count(model, instance);
    add_targets(&builder, &point, targets,
                placement->follower == FOLLOWER_LABEL || (targets && point.function));
    op = add_op(&builder, model, instance, &point, false);
  }
  if (op)
    add_follower(&builder, placement, &point);
  leave(&builder, &point);
  if (!builder.has_failed)
    return (TestModule){builder.module, op};
  af_module_free(builder.module);
  return (TestModule){0};
}

static const af_attribute *location_holding(af_context *context, const Node *value) {
  const af_attribute *unknown = af_make_unknown_location(context);
  return location_fused(context, &unknown, 1,
                        value->family == NODE_TYPE
                            ? af_make_type_attribute(context, (const af_type *)value)
                            : (const af_attribute *)value);
}

TestModule test_module_carrying(Analysis *analysis, const Node *value, const Node *twin,
                                const Placement *placement) {
  af_block *top;
  ModuleBuilder builder = start_module(analysis, &top);
  bool is_type = value->family == NODE_TYPE;
  bool has_comma = placement->follower == FOLLOWER_COMMA;
  af_op_state state = start_op(&builder, builder.helpers->roles[is_type ? VALUE : PLAIN]);
  if (twin) {
    const af_attribute *places[] = {location_holding(builder.context, value),
                                    location_holding(builder.context, twin)};
    af_op_state_add_attribute(&state, "distinct", attribute_array(builder.context, places, 2));
  }
  if (is_type) {
    af_op_state_add_result(&state, (const af_type *)value);
    af_op_state_add_result(&state, has_comma ? i32(&builder) : NULL);
  } else {
    af_op_state_add_attribute(&state, "value", (const af_attribute *)value);
    af_op_state_add_attribute(&state, "with", has_comma ? af_make_unit(builder.context) : NULL);
  }
  return (TestModule){builder.module, finish_op(&state, top)};
}

const Node *carried_value(const Model *model, const af_op *carrier) {
  if (model->def->kind.is_type)
    return (const Node *)af_value_type(af_op_result(carrier, 0));
  return (const Node *)af_op_attribute(carrier, "value");
}

const Node *def_instance(const Model *model, const Choice *instance) {
  af_context *context = model->analysis->context;
  ArenaMark mark = arena_mark(context->scratch);
  const af_attribute **parameters =
      (const af_attribute **)instance_copy(context->scratch, model, instance);
  const Node *node = def_make(context, model->def, parameters, NULL, NULL);
  arena_rewind(context->scratch, mark);
  // C++ gives the simpler one in its place, so there is no such instance.
  bool is_simplified = node && model->def->kind.schema->simplification &&
                       rule_simplify(context, model->def, node) != node;
  return is_simplified ? NULL : node;
}

TestModule test_module_build(const Model *model, const Choice *instance) {
  if (model->kind)
    return build_op_module(model, instance);
  const Node *value = def_instance(model, instance);
  return value
             ? test_module_carrying(model->analysis, value, NULL, instance[model->placement_factor])
             : (TestModule){0};
}
