// Builds the IR for an instance. Ops of an unregistered dialect play all the minor parts, since
// they take any operands, results and regions and have only one way to be written.
#include "analysis/instances/scene.h"

#include "analysis/instances/solver.h"
#include "interp/def/defs.h"
#include "ir/nodes/location.h"

enum { NESTING_LIMIT = 6 };

typedef enum Role { HOST, VALUE, PLAIN, BRANCH, END, ROLE_COUNT } Role;
static const char *const role_names[ROLE_COUNT] = {"host", "value", "op", "branch", "end"};

typedef struct Stagehands {
  const OpKind *roles[ROLE_COUNT], *module, *function, *function_end;
} Stagehands;

typedef struct Stage {
  Analysis *analysis;
  af_context *context;
  const Stagehands *hands;
  af_module *module;
  unsigned depth;
  bool has_failed;
} Stage;

// Where ops go.
typedef struct Spot {
  af_block *block;
  af_block *entry;   // Its arguments serve as operands. With NULL, results of new ops do.
  af_op *function;   // The func.func that it is in, or NULL.
  const Model *host; // The op that it is in, if that is one with a model.
  af_block *targets[LONGEST_LIST];
} Spot;

static const Stagehands *stagehands(Analysis *analysis) {
  if (analysis->stagehands)
    return analysis->stagehands;
  af_context *context = analysis->context;
  Stagehands *hands = NEW(analysis->arena, Stagehands);
  for (size_t i = 0; i < ROLE_COUNT; i++)
    hands->roles[i] = op_kind_named(
        context,
        string_from(string_format(analysis->arena, "%s.%s", analysis->foreign, role_names[i])));
  hands->module = op_kind_named(context, AF_STRING("builtin.module"));
  hands->function = op_kind_named(context, AF_STRING("func.func"));
  hands->function_end = op_kind_named(context, AF_STRING("func.return"));
  return analysis->stagehands = hands;
}

static af_op_state start_op(const Stage *stage, const OpKind *kind) {
  af_op_state state;
  op_state_init(&state, stage->module, stage->module->arena, kind, (LazyLocation){0});
  return state;
}

static af_op *finish_op(af_op_state *state, af_block *block) {
  return op_create(state, block, &(Complaint){.arena = state->arena});
}

static af_op *add_plain(const Stage *stage, af_block *block, const OpKind *kind) {
  af_op_state state = start_op(stage, kind);
  return finish_op(&state, block);
}

static const af_value *add_value(const Stage *stage, af_block *block, const af_type *type) {
  af_op_state state = start_op(stage, stage->hands->roles[VALUE]);
  af_op_state_add_result(&state, type);
  return op_results(finish_op(&state, block))[0];
}

static void add_branch(const Stage *stage, af_block *from, af_block *to) {
  af_op_state state = start_op(stage, stage->hands->roles[BRANCH]);
  af_op_state_add_successor(&state, to);
  finish_op(&state, from);
}

static const af_type *i32(const Stage *stage) {
  return type_integer(stage->context, 32, AF_SIGNLESS);
}

static af_op *add_op(Stage *stage, const Model *model, const Choice *instance, Spot *spot,
                     bool is_host);

static void add_terminator(Stage *stage, const Model *owner, const Choice *instance,
                           af_block *block) {
  if (owner && owner->terminator)
    add_op(stage, owner->terminator, (const Choice *)instance[owner->terminator_knob],
           &(Spot){.block = block}, false);
  else
    add_plain(stage, block, stage->hands->roles[END]);
}

static void fill_region(Stage *stage, const Model *model, const Choice *instance, const Body *body,
                        af_region *region) {
  if (!body->block_count)
    return;
  af_block *block = af_region_add_block(region);
  if (body->has_argument)
    af_block_add_argument(block, i32(stage), NULL);
  if (body->block_count > 1) {
    block = af_region_add_block(region);
    add_branch(stage, region->first_block, block);
  }
  if (body->has_op)
    add_plain(stage, block, stage->hands->roles[PLAIN]);
  if (body->has_terminator)
    add_terminator(stage, model, instance, block);
}

static const af_type *type_at(const Choice *part, unsigned position) {
  bool is_last = position && position + 1 == instance_count(part, PART_COUNT);
  return is_last && part[PART_LAST_TYPE] ? part[PART_LAST_TYPE] : part[PART_TYPE];
}

static void add_values(const Stage *stage, const Model *model, const Choice *instance,
                       const Spot *spot, af_op_state *state) {
  for (size_t k = 0; k < model->region_knobs; k += PART_KNOBS) {
    for (unsigned i = 0; i < instance_count(instance, k); i++) {
      const af_type *type = type_at(&instance[k], i);
      if (k >= model->result_knobs)
        af_op_state_add_result(state, type);
      else
        af_op_state_add_operand(state, spot->entry ? af_block_add_argument(spot->entry, type, NULL)
                                                   : add_value(stage, spot->block, type));
    }
  }
}

static void set_segments(const Choice *parts, size_t count, int slot, af_op_state *state) {
  if (slot < 0)
    return;
  int64_t *sizes = NEW_ARRAY(state->arena, int64_t, count);
  for (size_t i = 0; i < count; i++)
    sizes[i] = instance_count(parts, i * PART_KNOBS);
  state->slots[slot] = segment_sizes_attribute(state->module->context, sizes, count);
}

static void set_properties(const Model *model, const Choice *instance, af_op_state *state) {
  const af_op_schema *op = model->kind->schema;
  const OpBinding *binding = model->kind->binding;
  for (size_t i = 0; i < op->property_count; i++)
    state->slots[i] = instance[model->property_knobs + i];
  set_segments(instance, op->operand_count, binding->operand_segments, state);
  set_segments(instance + model->result_knobs, op->result_count, binding->result_segments, state);
  for (size_t i = 0; i < op->operand_count; i++) {
    const Length *length = instance[i * PART_KNOBS];
    if (op->operands[i].arity == AF_VARIADIC_OF_VARIADIC)
      state->slots[op->operands[i].segments] =
          segment_sizes_attribute(state->module->context, length->groups, length->group_count);
  }
  af_op_state_add_attribute(state, model_knob(model, model->note_knob)->name,
                            instance[model->note_knob]);
}

static unsigned successor_count(const Model *model, const Choice *instance) {
  unsigned count = 0;
  for (size_t k = model->successor_knobs; k < model->property_knobs; k++)
    count += instance_count(instance, k);
  return count;
}

// A host's first region is left for the caller to fill.
static af_op *add_op(Stage *stage, const Model *model, const Choice *instance, Spot *spot,
                     bool is_host) {
  stage->has_failed |= ++stage->depth > NESTING_LIMIT || model->obstacle;
  if (stage->has_failed)
    return NULL;
  af_op_state state = start_op(stage, model->kind);
  add_values(stage, model, instance, spot, &state);
  set_properties(model, instance, &state);
  for (size_t k = model->region_knobs; k < model->successor_knobs; k += REGION_KNOBS) {
    for (unsigned i = 0; i < instance_count(instance, k) || (is_host && !state.regions.count);
         i++) {
      af_region *region = af_op_state_add_region(&state);
      if (!is_host || state.regions.count > 1)
        fill_region(stage, model, instance, instance[k + PART_BODY], region);
    }
  }
  for (unsigned i = 0; i < successor_count(model, instance); i++)
    stage->has_failed |= !af_op_state_add_successor(&state, spot->targets[i % LONGEST_LIST]);
  stage->depth--;
  return stage->has_failed ? NULL : finish_op(&state, spot->block);
}

static Spot enter_stock_host(const Stage *stage, const OpKind *kind, af_block *block) {
  af_op_state state = start_op(stage, kind);
  af_block *body = af_region_add_block(af_op_state_add_region(&state));
  bool is_function = kind == stage->hands->function;
  if (is_function)
    af_op_state_set_property(&state, "sym_name", af_make_string(stage->context, AF_STRING("f")));
  af_op *op = finish_op(&state, block);
  return (Spot){.block = body,
                .entry = kind == stage->hands->module ? NULL : body,
                .function = is_function ? op : NULL};
}

static void set_function_type(const Stage *stage, af_op *function) {
  af_values arguments = af_block_arguments(op_regions(function)[0]->first_block);
  const af_type **types = NEW_ARRAY(stage->module->arena, const af_type *, arguments.count);
  for (size_t i = 0; i < arguments.count; i++)
    types[i] = arguments.items[i]->type;
  op_slots(function)[op_kind_slot_named(function->kind, AF_STRING("function_type"))] =
      af_make_type_attribute(stage->context,
                             type_function(stage->context, types, arguments.count, 0));
}

static bool might_end_block(const af_op *op) {
  return op && op_might_have_trait(op, OP_TERMINATOR);
}

// Ends the block, if it needs that and is not yet ended.
static void leave(Stage *stage, const Spot *spot) {
  if (stage->has_failed)
    return;
  const af_op *last = spot->block->last_op;
  const Model *host = spot->host;
  bool is_ended = last && (op_has_trait(last, OP_TERMINATOR) || last->successor_count);
  if (spot->function) {
    set_function_type(stage, spot->function);
    if (!is_ended)
      add_plain(stage, spot->block, stage->hands->function_end);
  } else if (host && !(host->kind->traits & OP_NO_TERMINATOR) &&
             !(host->terminator ? is_ended : might_end_block(last))) {
    add_terminator(stage, host, host->base, spot->block);
  }
}

// Builds `host`, inside the parents that it needs, and returns the start of its body.
static Spot enter_host(Stage *stage, Model *host, af_block *top) {
  if (host->kind == stage->hands->module)
    return (Spot){.block = top};
  if (host->kind == stage->hands->function)
    return enter_stock_host(stage, host->kind, top);
  stage->has_failed |= ++stage->depth >= NESTING_LIMIT || !model_find_base(host) ||
                       !host->kind->schema->region_count;
  if (stage->has_failed)
    return (Spot){0};
  Spot outer = host->parent ? enter_host(stage, host->parent, top) : (Spot){.block = top};
  stage->depth--;
  outer.entry = NULL;
  af_op *op = add_op(stage, host, host->base, &outer, true);
  leave(stage, &outer);
  af_block *block = op ? af_region_add_block(op_regions(op)[0]) : NULL;
  if (((const Body *)host->base[host->region_knobs + PART_BODY])->has_argument)
    af_block_add_argument(block, i32(stage), NULL);
  return (Spot){.block = block, .host = host};
}

static Spot enter(Stage *stage, const Model *model, const Setting *setting, af_block *top) {
  if (model->parent)
    return enter_host(stage, model->parent, top);
  if (!setting->host)
    return enter_stock_host(stage, stage->hands->roles[HOST], top);
  Model *host = model_of_op(stage->analysis, setting->host);
  stage->has_failed |= !host;
  Spot spot = host ? enter_host(stage, host, top) : (Spot){0};
  if (setting != &function_setting)
    spot.entry = NULL; // So that the function can call itself.
  return spot;
}

// The blocks that the op branches to come after it only if a label is to follow it.
static void add_targets(Stage *stage, Spot *spot, unsigned count, bool is_label_next) {
  af_region *region = spot->block->region;
  for (unsigned i = 0; i < LONGEST_LIST && (i < count || (is_label_next && !i)); i++) {
    spot->targets[i] = af_region_add_block(region);
    add_plain(stage, spot->targets[i],
              spot->function ? stage->hands->function_end : stage->hands->roles[END]);
  }
  if (!count || is_label_next)
    return;
  af_block *entry = spot->block;
  spot->block = af_region_add_block(region);
  add_branch(stage, entry, spot->block);
}

static void add_follower(Stage *stage, const Setting *setting, const Spot *spot) {
  if (setting->follower == FOLLOWER_RESULT)
    add_value(stage, spot->block, i32(stage));
  else if (setting->follower == FOLLOWER_GENERIC)
    add_plain(stage, spot->block, stage->hands->roles[PLAIN]);
  if (setting->follower != FOLLOWER_NAMED || setting == &function_setting)
    return;
  Model *next = model_of_op(stage->analysis, setting->next_op);
  if (next->kind == stage->hands->module)
    enter_stock_host(stage, next->kind, spot->block);
  else
    add_op(stage, next, next->first, &(Spot){.block = spot->block, .entry = spot->entry}, false);
}

static Stage open_stage(Analysis *analysis, af_block **top) {
  Stage stage = {analysis, analysis->context, stagehands(analysis),
                 .module = module_create(analysis->context)};
  *top = enter_stock_host(&stage, stage.hands->module, stage.module->top).block;
  return stage;
}

static Scene build_op_scene(const Model *model, const Choice *instance) {
  const Setting *setting = instance[model->setting_knob];
  af_block *top;
  Stage stage = open_stage(model->analysis, &top);
  Spot spot = enter(&stage, model, setting, top);
  af_op *op = NULL;
  if (!stage.has_failed) {
    unsigned targets = successor_count(model, instance);
    add_targets(&stage, &spot, targets,
                setting->follower == FOLLOWER_LABEL || (targets && spot.function));
    op = add_op(&stage, model, instance, &spot, false);
  }
  if (op)
    add_follower(&stage, setting, &spot);
  leave(&stage, &spot);
  if (!stage.has_failed)
    return (Scene){stage.module, op};
  af_module_free(stage.module);
  return (Scene){0};
}

static const af_attribute *location_holding(af_context *context, const Node *value) {
  const af_attribute *unknown = af_make_unknown_location(context);
  return location_fused(context, &unknown, 1,
                        value->family == NODE_TYPE
                            ? af_make_type_attribute(context, (const af_type *)value)
                            : (const af_attribute *)value);
}

Scene scene_carry(Analysis *analysis, const Node *value, const Node *twin, const Setting *setting) {
  af_block *top;
  Stage stage = open_stage(analysis, &top);
  bool is_type = value->family == NODE_TYPE;
  bool has_comma = setting->follower == FOLLOWER_COMMA;
  af_op_state state = start_op(&stage, stage.hands->roles[is_type ? VALUE : PLAIN]);
  if (twin) {
    const af_attribute *places[] = {location_holding(stage.context, value),
                                    location_holding(stage.context, twin)};
    af_op_state_add_attribute(&state, "distinct", attribute_array(stage.context, places, 2));
  }
  if (is_type) {
    af_op_state_add_result(&state, (const af_type *)value);
    af_op_state_add_result(&state, has_comma ? i32(&stage) : NULL);
  } else {
    af_op_state_add_attribute(&state, "value", (const af_attribute *)value);
    af_op_state_add_attribute(&state, "with", has_comma ? af_make_unit(stage.context) : NULL);
  }
  return (Scene){stage.module, finish_op(&state, top)};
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
  return node;
}

Scene scene_build(const Model *model, const Choice *instance) {
  if (model->kind)
    return build_op_scene(model, instance);
  const Node *value = def_instance(model, instance);
  return value ? scene_carry(model->analysis, value, NULL, instance[model->setting_knob])
               : (Scene){0};
}
