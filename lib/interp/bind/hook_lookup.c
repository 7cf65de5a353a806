// Finding hooks by name, and binding stock hooks to other names.
#include "interp/bind/hook_lookup.h"

#include "interp/bind/part_names.h"
#include "interp/verify/traits.h"
#include "ir/context.h"

// Visits the entries of a hook table that have this name.
#define FOR_EACH_HOOK(Type, entry, table, wanted)                                                  \
  for (const Type *entry = (table); (entry) && (entry)->name; (entry)++)                           \
    if (strcmp((entry)->name, wanted) == 0)

#define FILL(merged, entry, field)                                                                 \
  ((merged).field = (merged).field ? (merged).field : (entry)->field)

// A parser and its printer always come from one entry.
#define FILL_SYNTAX(merged, entry, fit)                                                            \
  if (!(merged).parse && (entry)->parse && (entry)->print && (fit) == PARTS_IN_ORDER)              \
  (merged).parse = (entry)->parse, (merged).print = (entry)->print

// `word...` at the end of what a hook takes stands for one or more of that word.
static bool signature_fits(const char *takes, const char *given) {
  const char *dots = strstr(takes, "...");
  if (!dots)
    return strcmp(takes, given) == 0;
  const char *word = dots;
  while (word > takes && word[-1] != ' ')
    word--;
  size_t fixed = (size_t)(dots - takes), size = (size_t)(dots - word);
  if (strncmp(takes, given, fixed) != 0)
    return false;
  given += fixed;
  while (*given == ' ' && strncmp(given + 1, word, size) == 0)
    given += 1 + size;
  return !*given;
}

static const af_directive_hook *find_in(const af_dialect_hooks *hooks, const char *name,
                                        const char *signature, const char **other_signature) {
  FOR_EACH_HOOK(af_directive_hook, hook, hooks->directives, name) {
    if (!hook->parse || !hook->print)
      continue;
    if (!hook->signature || signature_fits(hook->signature, signature))
      return hook;
    *other_signature = *other_signature ? *other_signature : hook->signature;
  }
  return NULL;
}

const af_directive_hook *find_directive_hook(const Registry *registry,
                                             const DialectBinding *dialect, const char *name,
                                             const char *signature, const char **other_signature) {
  const af_directive_hook *hook = NULL;
  *other_signature = NULL;
  for (size_t i = 0; !hook && i < dialect->hooks.count; i++)
    hook = find_in(dialect->hooks.items[i], name, signature, other_signature);
  for (size_t i = registry->stock_bindings.count; !hook && i--;) {
    StockBinding binding = registry->stock_bindings.items[i];
    if (strcmp(binding.name, name) == 0)
      hook = find_in(registry->stock, binding.stock, signature, other_signature);
  }
  return hook ? hook : find_in(registry->stock, name, signature, other_signature);
}

static void merge_op_hooks(af_op_hooks *merged, const af_dialect_hooks *hooks, const char *name,
                           const af_op_schema *op) {
  FOR_EACH_HOOK(af_op_hooks, entry, hooks->ops, name) {
    PartsFit fit = op_parts_fit(op, entry->parts);
    if (fit != PARTS_IN_ORDER)
      FILL(*merged, entry, parts);
    if (fit == PARTS_LACKING)
      continue;
    FILL_SYNTAX(*merged, entry, fit);
    FILL(*merged, entry, infer_results);
    FILL(*merged, entry, verify_before_traits);
    FILL(*merged, entry, verify);
    FILL(*merged, entry, verify_regions);
    FILL(*merged, entry, verify_symbol_uses);
    FILL(*merged, entry, default_dialect);
    if (!merged->name_values && !merged->result_name) {
      merged->name_values = entry->name_values;
      merged->result_name = entry->result_name;
    }
  }
}

af_op_hooks find_op_hooks(const Registry *registry, const DialectBinding *dialect,
                          const af_op_schema *op) {
  af_op_hooks merged = {.name = op->name};
  for (size_t i = 0; i < dialect->hooks.count; i++)
    merge_op_hooks(&merged, dialect->hooks.items[i], op->name, op);
  if (op->format.syntax != AF_SYNTAX_HAND_WRITTEN)
    return merged;
  for (size_t i = registry->stock_bindings.count; !merged.parse && i--;) {
    StockBinding binding = registry->stock_bindings.items[i];
    if (string_matches_wildcards(string_from(binding.name), string_from(op->name)))
      merge_op_hooks(&merged, registry->stock, binding.stock, op);
  }
  return merged;
}

#define MERGE_DEF_HOOKS(Type, merged, table, def)                                                  \
  FOR_EACH_HOOK(Type, entry, table, (def)->class_name) {                                           \
    PartsFit fit = def_parts_fit(def, entry->parts);                                               \
    if (fit == PARTS_LACKING)                                                                      \
      continue;                                                                                    \
    FILL_SYNTAX(merged, entry, fit);                                                               \
    FILL(merged, entry, verify);                                                                   \
    FILL(merged, entry, alias);                                                                    \
    FILL(merged, entry, mutable_count);                                                            \
  }

af_type_hooks find_type_hooks(const DialectBinding *dialect, const af_def_schema *def) {
  af_type_hooks merged = {.name = def->class_name};
  for (size_t i = 0; i < dialect->hooks.count; i++)
    MERGE_DEF_HOOKS(af_type_hooks, merged, dialect->hooks.items[i]->types, def)
  return merged;
}

af_attribute_hooks find_attribute_hooks(const DialectBinding *dialect, const af_def_schema *def) {
  af_attribute_hooks merged = {.name = def->class_name};
  for (size_t i = 0; i < dialect->hooks.count; i++)
    MERGE_DEF_HOOKS(af_attribute_hooks, merged, dialect->hooks.items[i]->attributes, def)
  return merged;
}

// `name` may have the end of the trait's namespace in front.
static bool names_trait(const char *name, const af_trait *trait) {
  if (!string_ends_with(string_from(name), trait->name))
    return false;
  size_t size = strlen(name) - strlen(trait->name), colons = strlen("::");
  if (!size)
    return true;
  String scope = string_from(trait->scope ? trait->scope : "");
  if (!string_ends_with((String){name, size}, "::") || scope.size < size - colons)
    return false;
  const char *end = scope.data + scope.size - (size - colons);
  return strncmp(end, name, size - colons) == 0 && (end == scope.data || end[-1] == ':');
}

static const af_trait_hooks *find_trait_in(const af_trait_hooks *rows, const af_trait *trait) {
  for (; rows && rows->name; rows++)
    if (names_trait(rows->name, trait))
      return rows;
  return NULL;
}

static const af_trait_hooks *
search_trait_hooks(const Registry *registry, const DialectBinding *dialect, const af_trait *trait) {
  const af_trait_hooks *row = NULL;
  for (size_t i = 0; !row && i < dialect->hooks.count; i++)
    row = find_trait_in(dialect->hooks.items[i]->traits, trait);
  for (size_t i = registry->hooks.count; !row && i--;)
    row = find_trait_in(registry->hooks.items[i]->traits, trait);
  row = row ? row : find_trait_in(registry->stock->traits, trait);
  return row ? row : find_trait_in(core_trait_hooks, trait);
}

typedef struct TraitAnswer {
  const DialectBinding *dialect;
  const char *scope;
  size_t hook_count; // Hooks that are registered later may change the answer.
  const af_trait_hooks *row;
} TraitAnswer;

// A dialect's ops share a few traits, and each search passes every row.
const af_trait_hooks *find_trait_hooks(af_context *context, const DialectBinding *dialect,
                                       const af_trait *trait) {
  if (trait->kind == AF_TRAIT_PREDICATE)
    return NULL;
  const Registry *registry = context->registry;
  StringMap *answers = &context->interpreter->traits;
  TraitAnswer *answer = string_map_get(answers, string_from(trait->name));
  if (!answer) {
    answer = NEW(context->arena, TraitAnswer);
    string_map_set(context->arena, answers,
                   string_from(string_copy(context->arena, string_from(trait->name))), answer);
  }
  if (answer->dialect != dialect || answer->scope != trait->scope ||
      answer->hook_count != registry->hooks.count)
    *answer = (TraitAnswer){dialect, trait->scope, registry->hooks.count,
                            search_trait_hooks(registry, dialect, trait)};
  return answer->row;
}

static void add_methods(Arena *arena, MethodList *list, const af_method *methods) {
  for (; methods && methods->name; methods++)
    if (methods->call || methods->part)
      VECTOR_PUSH(arena, list, *methods);
}

static void add_hooked_methods(Arena *arena, MethodList *list, const af_dialect_hooks *hooks,
                               MethodOwner owner) {
  if (owner.op) {
    FOR_EACH_HOOK(af_op_hooks, entry, hooks->ops, owner.op->name)
    if (op_parts_fit(owner.op, entry->parts) != PARTS_LACKING)
      add_methods(arena, list, entry->methods);
  } else if (owner.is_type) {
    FOR_EACH_HOOK(af_type_hooks, entry, hooks->types, owner.def->class_name)
    if (def_parts_fit(owner.def, entry->parts) != PARTS_LACKING)
      add_methods(arena, list, entry->methods);
  } else {
    FOR_EACH_HOOK(af_attribute_hooks, entry, hooks->attributes, owner.def->class_name)
    if (def_parts_fit(owner.def, entry->parts) != PARTS_LACKING)
      add_methods(arena, list, entry->methods);
  }
}

Methods find_methods(af_context *context, Arena *arena, const DialectBinding *dialect,
                     MethodOwner owner) {
  Methods methods = {0};
  for (size_t i = 0; i < dialect->hooks.count; i++)
    add_hooked_methods(arena, &methods.own, dialect->hooks.items[i], owner);
  const af_trait *traits = owner.op ? owner.op->traits : owner.def->traits;
  for (size_t i = 0; i < (owner.op ? owner.op->trait_count : owner.def->trait_count); i++) {
    const af_trait_hooks *row = find_trait_hooks(context, dialect, &traits[i]);
    if (row)
      add_methods(arena, traits[i].kind == AF_TRAIT_NATIVE ? &methods.own : &methods.defaults,
                  row->methods);
  }
  return methods;
}

static bool stock_exists(const af_dialect_hooks *stock, const char *name) {
  FOR_EACH_HOOK(af_directive_hook, hook, stock->directives, name)
  return true;
  FOR_EACH_HOOK(af_op_hooks, hooks, stock->ops, name)
  return true;
  return false;
}

static const char *stock_names(Arena *arena, const af_dialect_hooks *stock) {
  Buffer names = {.arena = arena};
  for (const af_directive_hook *hook = stock->directives; hook && hook->name; hook++)
    if (hook == stock->directives || strcmp(hook->name, hook[-1].name) != 0)
      buffer_format(&names, "%s%s", names.size ? ", " : "", hook->name);
  for (const af_op_hooks *hooks = stock->ops; hooks && hooks->name; hooks++)
    buffer_format(&names, "%s%s", names.size ? ", " : "", hooks->name);
  return buffer_string(&names).data;
}

bool af_bind_stock_hook(af_context *context, const char *name, const char *stock) {
  CONTEXT_PROTECT(context, bool, af_bind_stock_hook(context, name, stock));
  Registry *registry = context->registry;
  if (!stock_exists(registry->stock, stock)) {
    af_report(context, AF_ERROR, NULL, "there is no stock hook called '%s'", stock);
    return af_report(context, AF_NOTE, NULL, "the stock hooks are %s",
                     stock_names(context->arena, registry->stock));
  }
  StockBinding binding = {string_copy(context->arena, string_from(name)),
                          string_copy(context->arena, string_from(stock))};
  VECTOR_PUSH(context_shared_arena(context), &registry->stock_bindings, binding);
  return true;
}

bool is_stock_directive(const Registry *registry, const af_directive_hook *hook, const char *name) {
  FOR_EACH_HOOK(af_directive_hook, stock, registry->stock->directives, name) {
    if (stock == hook)
      return true;
  }
  return false;
}
