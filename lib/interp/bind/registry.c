// The schemas and hooks that a context was given, merged by dialect when one is first named.
#include "interp/bind/registry.h"

#include "interp/bind/deferred.h"
#include "interp/codec/codec.h"
#include "interp/hooks/abi.h"
#include "ir/workers.h"

#include <stdlib.h>

void registry_start_worker(af_context *worker) {
  worker->interpreter = NEW(worker->arena, Interpreter);
}

static bool add_registry(af_context *context, const af_dialect_hooks *stock) {
  CONTEXT_PROTECT(context, bool, add_registry(context, stock));
  context->registry = NEW(context->arena, Registry);
  context->registry->stock = stock;
  registry_start_worker(context);
  return true;
}

af_context *registry_create_context(af_diagnostic_handler handler, uint32_t flags,
                                    const af_allocator *allocator, const af_dialect_hooks *stock) {
  af_context *context = context_create(handler, flags, allocator, &interpreter_methods);
  if (context && !add_registry(context, stock)) {
    af_context_destroy(context);
    return NULL;
  }
  return context;
}

bool registry_allows_threads(const af_context *context) {
  const Registry *registry = context->registry;
  for (size_t i = registry->builtin_hook_count; i < registry->hooks.count; i++)
    if (!registry->hooks.items[i]->is_thread_safe)
      return false;
  return true;
}

static bool has_name(const void *dialect, const void *name) {
  return string_equal(((const DialectBinding *)dialect)->dialect.name, *(const String *)name);
}

static DialectBinding *find_bound(const Registry *registry, String name) {
  return shared_table_find(&registry->dialects, hash_string(name), has_name, &name);
}

bool registry_check_unused(af_context *context, const char *dialect) {
  return !find_bound(context->registry, string_from(dialect)) ||
         af_report(context, AF_ERROR, NULL,
                   "dialect '%s' is already in use; register its parts before parsing", dialect);
}

static bool check_version(af_context *context, uint32_t version, const char *what) {
  return abi_number(version) == AF_ABI_NUMBER ||
         af_report(context, AF_ERROR, NULL,
                   "the %s has ABI version %u, but asmform %s has version %d; build it again", what,
                   abi_number(version), af_version(), AF_ABI_NUMBER);
}

bool af_register_dialect(af_context *context, const af_dialect_schema *schema) {
  CONTEXT_PROTECT(context, bool, af_register_dialect(context, schema));
  if (!check_version(context, schema->abi_version, "dialect") ||
      !registry_check_unused(context, schema->name))
    return false;
  VECTOR_PUSH(context_shared_arena(context), &context->registry->schemas, schema);
  return true;
}

static bool register_hooks(af_context *context, const af_dialect_hooks *hooks) {
  if (!hooks->dialect)
    return af_report(context, AF_ERROR, NULL, "a table of hooks does not name its dialect");
  if (!registry_check_unused(context, hooks->dialect))
    return false;
  VECTOR_PUSH(context_shared_arena(context), &context->registry->hooks, hooks);
  if (hooks->verify_op_attribute || hooks->verify_argument_attribute ||
      hooks->verify_result_attribute)
    VECTOR_PUSH(context_shared_arena(context), &context->registry->attribute_verifiers, hooks);
  return true;
}

bool af_register_plugin(af_context *context, const af_plugin *plugin) {
  CONTEXT_PROTECT(context, bool, af_register_plugin(context, plugin));
  bool ok = check_version(context, plugin->abi_version, "plugin");
  for (size_t i = 0; ok && i < plugin->schema_count; i++)
    ok = af_register_dialect(context, plugin->schemas[i]);
  for (size_t i = 0; ok && i < plugin->hook_count; i++)
    ok = register_hooks(context,
                        abi_resize_hooks(context->arena, plugin->hooks[i], plugin->abi_version));
  return ok;
}

static bool has_known_parameters(const af_def_schema *def) {
  for (size_t i = 0; i < def->parameter_count; i++)
    if (!codec_is_known(def->parameters[i].codec))
      return false;
  return true;
}

// A file may include another dialect's attributes without the enums that they hold. Its copies
// then know less than those from that dialect's own file.
static bool is_fuller_copy(const af_def_schema *older, const af_def_schema *newer) {
  return older->parameter_count == newer->parameter_count && has_known_parameters(older) &&
         !has_known_parameters(newer);
}

// `defs` are older than those already in the table.
static void add_defs(Arena *arena, DialectBinding *dialect, bool are_types,
                     const af_def_schema *defs, size_t count) {
  DefTable *table = are_types ? &dialect->types : &dialect->attributes;
  for (const af_def_schema *schema = defs; count--; schema++) {
    DefBinding *def = string_map_get(&table->by_class, string_from(schema->class_name));
    if (def && is_fuller_copy(schema, def->kind.schema))
      def->kind.schema = schema;
    if (def)
      continue;
    def = NEW(arena, DefBinding);
    def->kind = (DefKind){&dialect->dialect, schema, are_types, schema->parameter_count, false};
    def->dialect = dialect;
    string_map_set(arena, &table->by_class, string_from(schema->class_name), def);
    if (!schema->mnemonic && schema->format.rule && !(schema->flags & AF_DEF_STRUCT))
      VECTOR_PUSH(arena, &table->without_mnemonic, def);
    if (schema->mnemonic && !string_map_get(&table->by_mnemonic, string_from(schema->mnemonic)))
      string_map_set(arena, &table->by_mnemonic, string_from(schema->mnemonic), def);
  }
}

static void add_schema(Arena *arena, DialectBinding *dialect, const af_dialect_schema *schema) {
  VECTOR_PUSH(arena, &dialect->schemas, schema);
  dialect->dialect.name = string_from(schema->name);
  dialect->dialect.has_ops |= schema->op_count != 0;
  dialect->types.default_syntax |= (schema->flags & AF_DIALECT_DEFAULT_TYPE_SYNTAX) != 0;
  dialect->types.own_syntax |= (schema->flags & AF_DIALECT_OWN_TYPE_SYNTAX) != 0;
  dialect->attributes.default_syntax |= (schema->flags & AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX) != 0;
  dialect->attributes.own_syntax |= (schema->flags & AF_DIALECT_OWN_ATTRIBUTE_SYNTAX) != 0;
  add_defs(arena, dialect, true, schema->types, schema->type_count);
  add_defs(arena, dialect, false, schema->attributes, schema->attribute_count);
}

static void add_hooks(Arena *arena, DialectBinding *dialect, const af_dialect_hooks *hooks) {
  VECTOR_PUSH(arena, &dialect->hooks, hooks);
  af_dialect_hooks *own = &dialect->own;
  if (!own->parse_type && hooks->parse_type && hooks->print_type) {
    own->parse_type = hooks->parse_type;
    own->print_type = hooks->print_type;
  }
  if (!own->parse_attribute && hooks->parse_attribute && hooks->print_attribute) {
    own->parse_attribute = hooks->parse_attribute;
    own->print_attribute = hooks->print_attribute;
  }
  if (!own->verify_op_attribute)
    own->verify_op_attribute = hooks->verify_op_attribute;
  if (!own->verify_argument_attribute)
    own->verify_argument_attribute = hooks->verify_argument_attribute;
  if (!own->verify_result_attribute)
    own->verify_result_attribute = hooks->verify_result_attribute;
  dialect->dialect.has_resources |= hooks->has_resources;
  dialect->dialect.allows_unknown_ops |= hooks->allows_unknown_ops;
}

static void add_unknown_errors(DialectBinding *dialect, const af_dialect_hooks *hooks) {
  if (!dialect->types.unknown_error)
    dialect->types.unknown_error = hooks->unknown_type_error;
  if (!dialect->attributes.unknown_error)
    dialect->attributes.unknown_error = hooks->unknown_attribute_error;
}

// Returns NULL if the dialect has no schemas.
static DialectBinding *merge_schemas(af_context *context, String name) {
  const Registry *registry = context->registry;
  DialectBinding *dialect = NULL;
  for (size_t i = registry->schemas.count; i--;) {
    const af_dialect_schema *schema = registry->schemas.items[i];
    if (!string_is(name, schema->name))
      continue;
    dialect = dialect ? dialect : NEW(context->arena, DialectBinding);
    add_schema(context->arena, dialect, schema);
  }
  const DeferredDialect *deferred;
  for (size_t cursor = 0; (deferred = registry_next_deferred(context, name, &cursor));) {
    Schemas schemas = deferred->load(deferred, context->arena);
    bool has_ops = dialect && dialect->dialect.has_ops;
    for (size_t i = 0; i < schemas.count; i++) {
      dialect = dialect ? dialect : NEW(context->arena, DialectBinding);
      add_schema(context->arena, dialect, &schemas.items[i]);
      dialect->is_builtin |= deferred->is_builtin;
    }
    if (dialect && deferred->is_extension) // Without the dialect that it extends, ops are missing.
      dialect->dialect.has_ops = has_ops;
  }
  return dialect;
}

typedef struct Request {
  af_context *context;
  String name;
} Request;

static void bind_dialect(void *data) {
  af_context *context = ((const Request *)data)->context;
  String name = ((const Request *)data)->name;
  Registry *registry = context->registry;
  DialectBinding *dialect = find_bound(registry, name) ? NULL : merge_schemas(context, name);
  if (!dialect)
    return;
  // A project's dialect may share no more than its name with one of MLIR's.
  size_t first_hooks = registry_has_replaced(context, name) ? registry->builtin_hook_count : 0;
  // Hooks for one of MLIR's dialects serve any of its files, which may lack some of its mnemonics.
  bool is_complete = dialect->is_builtin && !context_has(context, MLIR_NEW_MNEMONICS);
  for (size_t i = registry->hooks.count; i-- > first_hooks;) {
    const af_dialect_hooks *hooks = registry->hooks.items[i];
    if (!string_is(name, hooks->dialect))
      continue;
    add_hooks(context->arena, dialect, hooks);
    if (is_complete || i >= registry->builtin_hook_count)
      add_unknown_errors(dialect, hooks);
  }
  VECTOR_PUSH(context_shared_arena(context), &registry->bound_dialects, dialect);
  shared_state_insert(context, &registry->dialects, hash_string(name), dialect);
}

// The names of all that was registered or deferred, newest first. A name may come several times.
static size_t count_names(const Registry *registry) {
  return registry->schemas.count + registry->deferred.count;
}

static const char *name_at(const Registry *registry, size_t index) {
  size_t age = count_names(registry) - 1 - index, deferred = registry->deferred.count;
  return age < deferred ? registry->deferred.items[age]->name
                        : registry->schemas.items[age - deferred]->name;
}

DialectBinding *registry_find_dialect(af_context *context, String name) {
  const Registry *registry = context->registry;
  DialectBinding *dialect = find_bound(registry, name);
  for (size_t i = 0; !dialect && i < count_names(registry); i++) {
    if (!string_is(name, name_at(registry, i)))
      continue;
    require_first_worker();
    with_shared_lock(context, bind_dialect, &(Request){context, name});
    return find_bound(registry, name);
  }
  return dialect;
}

const af_dialect_schema *registry_schema_at(af_context *context, size_t index) {
  const Registry *registry = context->registry;
  for (size_t i = 0; i < count_names(registry); i++) {
    const DialectBinding *dialect =
        registry_find_dialect(context, string_from(name_at(registry, i)));
    size_t count = dialect ? dialect->schemas.count : 0;
    if (index < count)
      return dialect->schemas.items[index];
    index -= count;
  }
  return NULL;
}

// Each round picks the least name after the last one. There are few, and this needs no memory.
void registry_list_dialects(af_context *context, const char *separator, Buffer *names) {
  const Registry *registry = context->registry;
  for (const char *last = NULL, *next = NULL;; last = next, next = NULL) {
    for (size_t i = 0; i < count_names(registry); i++) {
      const char *name = name_at(registry, i);
      if ((!last || strcmp(name, last) > 0) && (!next || strcmp(name, next) < 0))
        next = name;
    }
    if (!next)
      return;
    buffer_format(names, "%s%s", last ? separator : "", next);
  }
}

static int compare_op_name(const void *name, const void *op) {
  return strcmp(name, ((const af_op_schema *)op)->name);
}

const af_op_schema *registry_find_op(const DialectBinding *dialect, const char *name) {
  for (size_t i = 0; i < dialect->schemas.count; i++) {
    const af_dialect_schema *schema = dialect->schemas.items[i];
    const af_op_schema *op = schema->op_count ? bsearch(name, schema->ops, schema->op_count,
                                                        sizeof(*op), compare_op_name)
                                              : NULL;
    if (op)
      return op;
  }
  return NULL;
}

// Whether the name `written` refers to the class `full`, when C++ looks it up in the namespace of
// the class `user`, or in `mlir`.
static bool names_class(const char *user, const char *written, const char *full) {
  bool is_rooted = string_starts_with(string_from(written), "::");
  written += is_rooted ? 2 : 0;
  if (!full || !string_ends_with(string_from(full), written))
    return false;
  String space = {full, strlen(full) - strlen(written)};
  return !space.size ||
         (!is_rooted && string_ends_with(space, "::") &&
          (string_is(space, "mlir::") || (user && strncmp(user, full, space.size) == 0)));
}

static void find_innermost(const af_dialect_schema *schema, const af_op_schema *user,
                           const char *cpp_name, const af_op_schema **innermost) {
  for (size_t i = 0; i < schema->op_count; i++) {
    const af_op_schema *op = &schema->ops[i];
    if (names_class(user->cpp_name, cpp_name, op->cpp_name) &&
        (!*innermost || strlen(op->cpp_name) > strlen((*innermost)->cpp_name)))
      *innermost = op;
  }
}

// Whether the class may be one of the dialect's ops, as far as that shows without loading it.
static bool may_define(af_context *context, const DeferredDialect *dialect,
                       const af_op_schema *user, const char *cpp_name) {
  const char *colon = strrchr(cpp_name, ':');
  ArenaMark mark = arena_mark(context->scratch);
  bool is_named = names_class(user->cpp_name, cpp_name,
                              string_format(context->scratch, "%s::%s", dialect->cpp_namespace,
                                            colon ? colon + 1 : cpp_name));
  arena_rewind(context->scratch, mark);
  size_t size = strlen(dialect->name);
  return is_named || (strncmp(user->name, dialect->name, size) == 0 && user->name[size] == '.');
}

const char *registry_resolve_op(af_context *context, const af_op_schema *user,
                                const char *cpp_name) {
  if (strchr(cpp_name, '.'))
    return cpp_name;
  const Registry *registry = context->registry;
  const af_op_schema *innermost = NULL;
  for (size_t i = registry->schemas.count; i--;)
    find_innermost(registry->schemas.items[i], user, cpp_name, &innermost);
  for (size_t i = registry->deferred.count; i--;) {
    const DeferredDialect *deferred = registry->deferred.items[i];
    const DialectBinding *dialect =
        may_define(context, deferred, user, cpp_name)
            ? registry_find_dialect(context, string_from(deferred->name))
            : NULL;
    for (size_t k = 0; dialect && k < dialect->schemas.count; k++)
      find_innermost(dialect->schemas.items[k], user, cpp_name, &innermost);
  }
  return innermost ? innermost->name : NULL;
}

const DefBinding *registry_find_def(af_context *context, const char *dialect,
                                    const char *class_name, bool is_type) {
  const DialectBinding *owner = registry_find_dialect(context, string_from(dialect));
  if (!owner)
    return NULL;
  const DefTable *table = is_type ? &owner->types : &owner->attributes;
  const DefBinding *def = string_map_get(&table->by_class, string_from(class_name));
  return def ? def_binding(context, &def->kind) : NULL;
}
