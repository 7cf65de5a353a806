// Finding hooks by name, and binding stock hooks to other names.
#include "interp/bind/hook_lookup.h"

#include "ir/context.h"

// Visits the entries of a hook table that have this name.
#define FOR_EACH_HOOK(Type, entry, table, wanted)                                                  \
  for (const Type *entry = (table); (entry) && (entry)->name; (entry)++)                           \
    if (strcmp((entry)->name, wanted) == 0)

#define FILL(merged, entry, field)                                                                 \
  ((merged).field = (merged).field ? (merged).field : (entry)->field)

// A parser and its printer always come from one entry.
#define FILL_SYNTAX(merged, entry)                                                                 \
  if (!(merged).parse && (entry)->parse && (entry)->print)                                         \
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

// `*` in the pattern stands for any text.
static bool pattern_matches(const char *pattern, const char *text) {
  const char *after_star = NULL;
  const char *retry = NULL;
  while (*text) {
    if (*pattern == '*') {
      after_star = ++pattern;
      retry = text;
    } else if (*pattern == *text) {
      pattern++;
      text++;
    } else if (after_star) {
      pattern = after_star;
      text = ++retry;
    } else {
      return false;
    }
  }
  return !pattern[strspn(pattern, "*")];
}

static void merge_op_hooks(af_op_hooks *merged, const af_dialect_hooks *hooks, const char *name) {
  FOR_EACH_HOOK(af_op_hooks, entry, hooks->ops, name) {
    FILL_SYNTAX(*merged, entry);
    FILL(*merged, entry, infer_results);
    FILL(*merged, entry, verify_before_traits);
    FILL(*merged, entry, verify);
    FILL(*merged, entry, verify_regions);
    FILL(*merged, entry, verify_symbol_uses);
    FILL(*merged, entry, name_values);
    FILL(*merged, entry, default_dialect);
  }
}

af_op_hooks find_op_hooks(const Registry *registry, const DialectBinding *dialect,
                          const af_op_schema *op) {
  af_op_hooks merged = {.name = op->name};
  for (size_t i = 0; i < dialect->hooks.count; i++)
    merge_op_hooks(&merged, dialect->hooks.items[i], op->name);
  if (op->format.syntax != AF_SYNTAX_HAND_WRITTEN)
    return merged;
  for (size_t i = registry->stock_bindings.count; !merged.parse && i--;) {
    StockBinding binding = registry->stock_bindings.items[i];
    if (pattern_matches(binding.name, op->name))
      merge_op_hooks(&merged, registry->stock, binding.stock);
  }
  return merged;
}

af_type_hooks find_type_hooks(const DialectBinding *dialect, const char *class_name) {
  af_type_hooks merged = {.name = class_name};
  for (size_t i = 0; i < dialect->hooks.count; i++) {
    FOR_EACH_HOOK(af_type_hooks, entry, dialect->hooks.items[i]->types, class_name) {
      FILL_SYNTAX(merged, entry);
      FILL(merged, entry, verify);
      FILL(merged, entry, alias);
      FILL(merged, entry, mutable_count);
    }
  }
  return merged;
}

af_attribute_hooks find_attribute_hooks(const DialectBinding *dialect, const char *class_name) {
  af_attribute_hooks merged = {.name = class_name};
  for (size_t i = 0; i < dialect->hooks.count; i++) {
    FOR_EACH_HOOK(af_attribute_hooks, entry, dialect->hooks.items[i]->attributes, class_name) {
      FILL_SYNTAX(merged, entry);
      FILL(merged, entry, verify);
      FILL(merged, entry, alias);
      FILL(merged, entry, mutable_count);
    }
  }
  return merged;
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
