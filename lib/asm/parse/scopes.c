// One table holds the names of all open scopes. A scope's entries leave it when the scope ends.
#include "asm/parse/op_parser.h"

#include <stdlib.h>

// What a binding is found by.
typedef struct Key {
  const af_operand *name;
  uint32_t owner;
  uint64_t hash;
} Key;

static bool is_same_name(const void *entry, const void *wanted) {
  const Binding *binding = entry;
  const Key *key = wanted;
  return binding->owner == key->owner && binding->name.number == key->name->number &&
         string_equal(binding->name.name, key->name->name);
}

static bool is_same_binding(const void *entry, const void *key) { return entry == key; }

static inline Key key_for(const af_operand *name, uint32_t owner) {
  return (Key){name, owner, hash_word(hash_name(name->name), (uint64_t)owner << 32 | name->number)};
}

static inline Key value_key(const af_parser *p, const af_operand *name) {
  return key_for(name, p->ops->scopes.innermost->value_owner);
}

static Key key_of(const Binding *binding) {
  return (Key){&binding->name, binding->owner, binding->hash};
}

static inline Binding *find(const af_parser *p, Key key) {
  return table_find(&p->ops->scopes.bindings, key.hash, is_same_name, &key);
}

// The binding is not defined yet.
static inline Binding *insert(af_parser *p, Key key) {
  Scopes *scopes = &p->ops->scopes;
  Binding *binding = scopes->spare;
  if (binding)
    scopes->spare = binding->next;
  else
    binding = arena_allocate(p->arena, sizeof(Binding));
  *binding = (Binding){{{key.name->name.data, key.name->name.size}, key.name->number},
                       .owner = key.owner,
                       .hash = key.hash};
  table_insert(p->arena, &scopes->bindings, key.hash, binding);
  return binding;
}

static void end_with_scope(af_parser *p, Binding *binding) {
  Scope *scope = p->ops->scopes.innermost;
  binding->next = scope->bindings;
  scope->bindings = binding;
  scope->binding_count++;
}

static bool names_block(const Binding *binding) { return binding->name.name.data[0] == '^'; }

static int compare_positions(const void *a, const void *b) {
  af_position first = *(const af_position *)a;
  af_position second = *(const af_position *)b;
  return (first > second) - (first < second);
}

// Reports the undefined blocks of the innermost scope, or all undefined values, in source order.
static bool report_undefined(af_parser *p, bool blocks, const char *message) {
  const Scopes *scopes = &p->ops->scopes;
  VECTOR(af_position) uses = {0};
  for (size_t i = 0; i < scopes->bindings.capacity; i++) {
    const Binding *binding = scopes->bindings.slots[i].entry;
    if (binding && !binding->is_defined && names_block(binding) == blocks &&
        (!blocks || binding->owner == scopes->innermost->id))
      VECTOR_PUSH(p->scratch, &uses, binding->name.name.data);
  }
  if (uses.count)
    qsort((void *)uses.items, uses.count, sizeof(af_position), compare_positions);
  for (size_t i = 0; i < uses.count; i++)
    parser_error_at(p, uses.items[i], "%s", message);
  return false;
}

void scope_enter(af_parser *p, Scope *scope, bool is_isolated) {
  Scopes *scopes = &p->ops->scopes;
  *scope =
      (Scope){.outer = scopes->innermost, .id = scopes->scope_count++, .custom = p->ops->custom};
  scope->value_owner = is_isolated ? scope->id : scope->outer->value_owner;
  scopes->innermost = scope;
}

static void unbind(Scopes *scopes, const Binding *binding) {
  TableSlot *slot = table_find_slot(&scopes->bindings, binding->hash, is_same_binding, binding);
  if (binding->shadowed)
    slot->entry = binding->shadowed;
  else
    table_remove(&scopes->bindings, slot);
}

bool scope_leave(af_parser *p) {
  Scopes *scopes = &p->ops->scopes;
  Scope *scope = scopes->innermost;
  if (scope->undefined_block_count)
    report_undefined(p, true, "reference to an undefined block");
  if (scope->undefined_block_count && !parser_recovers(p))
    return false;
  // Each removal from a large table would miss the processor's cache. Only an observer shadows.
  bool leaves_none = scope->binding_count == scopes->bindings.count && !p->observer &&
                     table_clear_if_dense(&scopes->bindings);
  while (scope->bindings) {
    Binding *binding = scope->bindings;
    scope->bindings = binding->next;
    if (!leaves_none)
      unbind(scopes, binding);
    binding->next = scopes->spare;
    scopes->spare = binding;
  }
  scopes->innermost = scope->outer;
  return true;
}

bool scopes_check_values(af_parser *p) {
  return !p->ops->scopes.undefined_value_count ||
         report_undefined(p, false, "use of undeclared SSA value name");
}

// Values.

const Binding *scope_find_value(af_parser *p, const af_operand *name) {
  return find(p, value_key(p, name));
}

bool scope_may_shadow(const af_parser *p, const Binding *earlier) {
  const char *region = p->ops->scopes.skipped_region;
  return region && earlier->is_defined && earlier->name.name.data < region;
}

static Binding *shadow(af_parser *p, Binding *earlier) {
  Binding *binding = arena_copy(p->arena, earlier, sizeof(Binding));
  binding->shadowed = earlier;
  table_find_slot(&p->ops->scopes.bindings, earlier->hash, is_same_binding, earlier)->entry =
      binding;
  return binding;
}

// Returns whether the value has this type. A value whose type is unknown is first given it.
static bool settle_type(const af_parser *p, const af_value *value, const af_type *type) {
  if (value->type == p->ops->scopes.unknown_type)
    ((af_value *)value)->type = type;
  return value->type == type;
}

static bool define_forward(af_parser *p, const Binding *earlier, af_operand name,
                           const af_value *value) {
  af_position position = earlier->name.name.data;
  if (earlier->is_defined) {
    parser_error_at(p, name.name.data, "redefinition of SSA value '%.*s'", STRING_ARGS(name.name));
    parser_note(p, position, "previously defined here");
    return false;
  }
  if (!settle_type(p, value, earlier->value->type)) {
    parser_error_at(p, name.name.data, "definition of SSA value '%.*s#%u' has type '%s'",
                    STRING_ARGS(name.name), name.number, af_type_text(p->context, value->type));
    parser_note(p, position, "previously used here with type '%s'",
                af_type_text(p->context, earlier->value->type));
    return false;
  }
  if (name.number) // The use was an error if an earlier batch defines the name with fewer results.
    require_first_worker();
  forward_value_define((ForwardValue *)earlier->value, value);
  p->ops->scopes.undefined_value_count--;
  return true;
}

// Returns the binding that a name which is already known gets, or NULL after an error.
static Binding *redefine(af_parser *p, Binding *earlier, af_operand name, const af_value *value) {
  Binding *binding = earlier;
  if (scope_may_shadow(p, earlier))
    binding = shadow(p, earlier);
  else if (!define_forward(p, earlier, name, value))
    return NULL;
  binding->name = name;
  return binding;
}

bool scope_define_value(af_parser *p, const af_operand *name, const af_value *value) {
  Key key = value_key(p, name);
  Binding *binding = find(p, key);
  binding = binding ? redefine(p, binding, *name, value) : insert(p, key);
  if (!binding)
    return false;
  binding->value = value;
  binding->is_defined = true;
  end_with_scope(p, binding);
  Scopes *scopes = &p->ops->scopes;
  if (scopes->is_detached && key.owner == scopes->detached_owner)
    VECTOR_PUSH(p->arena, &scopes->defined_hashes, key.hash);
  observe(p->observer, (ParseEvent){PARSED_VALUE, true, name->name, value});
  return true;
}

static const Binding *use_before_definition(af_parser *p, const af_operand *name,
                                            const af_type *type) {
  const Binding *group = name->number ? scope_find_value(p, &(af_operand){name->name, 0}) : NULL;
  if (group && group->is_defined) {
    parser_error_at(p, name->name.data, "reference to invalid result number");
    return NULL;
  }
  const af_value *value = &forward_value_create(p->ops->module, type)->value;
  Binding *binding = insert(p, value_key(p, name));
  binding->value = value;
  p->ops->scopes.undefined_value_count++;
  return binding;
}

const af_value *scope_use_value(af_parser *p, const af_operand *name, const af_type *type) {
  const Binding *binding = find(p, value_key(p, name));
  if (!binding && !(binding = use_before_definition(p, name, type)))
    return NULL;
  bool has_type = binding->value->type == type || settle_type(p, binding->value, type);
  observe(p->observer, (ParseEvent){PARSED_VALUE, false, name->name, binding->value});
  if (has_type)
    return binding->value;
  parser_error_at(p, name->name.data,
                  "use of value '%.*s' expects different type than prior uses: '%s' vs '%s'",
                  STRING_ARGS(name->name), af_type_text(p->context, type),
                  af_type_text(p->context, binding->value->type));
  parser_note(p, binding->name.name.data, "prior use here");
  return NULL;
}

// Most isolated ops let the parser find outer names, and leave it to the verifier to refuse them.
static bool is_of_isolated_op(const Scope *scope) {
  return scope->custom && scope->custom != scope->outer->custom &&
         (scope->custom->state->kind->traits & OP_ISOLATED_FROM_ABOVE);
}

void scopes_list_values(const af_parser *p, void (*visit)(void *user, const Binding *binding),
                        void *user) {
  const Scope *innermost = p->ops->scopes.innermost;
  for (const Scope *scope = innermost; scope;
       scope = is_of_isolated_op(scope) ? NULL : scope->outer)
    for (const Binding *binding = scope->bindings; binding; binding = binding->next)
      if (!names_block(binding) && binding->owner == innermost->value_owner)
        visit(user, binding);
}

// Blocks.

static Binding *block_binding(af_parser *p, String name) {
  Scope *scope = p->ops->scopes.innermost;
  Key key = key_for(&(af_operand){name, 0}, scope->id);
  Binding *binding = find(p, key);
  if (binding)
    return binding;
  af_block *block = block_create(p->ops->module);
  binding = insert(p, key);
  binding->block = block;
  end_with_scope(p, binding);
  scope->undefined_block_count++;
  return binding;
}

af_block *scope_define_block(af_parser *p, String name) {
  Binding *binding = block_binding(p, name);
  if (binding->is_defined) {
    parser_error_at(p, name.data, "redefinition of block '%.*s'", STRING_ARGS(name));
    return NULL;
  }
  binding->is_defined = true;
  p->ops->scopes.innermost->undefined_block_count--;
  observe(p->observer, (ParseEvent){PARSED_BLOCK, true, name, binding->block});
  return binding->block;
}

af_block *scope_use_block(af_parser *p, String name) {
  af_block *block = block_binding(p, name)->block;
  observe(p->observer, (ParseEvent){PARSED_BLOCK, false, name, block});
  return block;
}

// Attempts.

// The owner is the same as in the real parser, and so are the hashes.
Scopes scopes_detach(const af_parser *p) {
  const Scopes *scopes = &p->ops->scopes;
  return (Scopes){.scope_count = scopes->scope_count,
                  .is_detached = true,
                  .detached_owner = scopes->innermost->value_owner};
}

void scope_enter_detached(af_parser *p, Scope *scope) {
  scope_enter(p, scope, true);
  scope->value_owner = p->ops->scopes.detached_owner;
}

static bool can_adopt(const af_parser *p, const Scopes *attempt) {
  if (attempt->innermost->undefined_block_count)
    return false;
  const Table *known = &p->ops->scopes.bindings;
  for (size_t i = 0; i < attempt->defined_hashes.count; i++)
    table_prefetch(known, attempt->defined_hashes.items[i]);
  for (size_t i = 0; i < attempt->defined_hashes.count; i++)
    if (table_has_hash(known, attempt->defined_hashes.items[i]))
      return false;
  for (size_t i = 0; attempt->undefined_value_count && i < attempt->bindings.capacity; i++) {
    const Binding *use = attempt->bindings.slots[i].entry;
    if (!use || use->is_defined)
      continue;
    const Binding *earlier = use->owner == attempt->detached_owner ? find(p, key_of(use)) : NULL;
    if (!earlier || !earlier->is_defined || earlier->value->type != use->value->type)
      return false;
  }
  return true;
}

bool scope_adopt(af_parser *p, const Scopes *attempt) {
  if (!can_adopt(p, attempt))
    return false;
  for (size_t i = 0; attempt->undefined_value_count && i < attempt->bindings.capacity; i++) {
    const Binding *use = attempt->bindings.slots[i].entry;
    if (use && !use->is_defined)
      forward_value_define((ForwardValue *)use->value, find(p, key_of(use))->value);
  }
  for (const Binding *binding = attempt->innermost->bindings; binding; binding = binding->next) {
    Binding *adopted = insert(p, key_of(binding));
    *adopted = *binding;
    end_with_scope(p, adopted);
  }
  return true;
}
