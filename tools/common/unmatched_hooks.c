// Comparing the names in hook tables and bindings with the definitions of the loaded dialects.
#include "common/unmatched_hooks.h"

#include "interp/bind/binding.h"
#include "interp/bind/deferred.h"
#include "interp/hooks/abi.h"
#include "ir/context.h"
#include "support/spelling.h"

#include <fnmatch.h>

typedef enum Target {
  TARGET_DIALECT,
  TARGET_DIRECTIVE,
  TARGET_OP,
  TARGET_HAND_WRITTEN_OP,
  TARGET_TYPE,
  TARGET_ATTRIBUTE,
} Target;

static const char *const target_nouns[] = {
    [TARGET_DIALECT] = "dialect", [TARGET_DIRECTIVE] = "custom directive",
    [TARGET_OP] = "op",           [TARGET_HAND_WRITTEN_OP] = "op with hand-written syntax",
    [TARGET_TYPE] = "type",       [TARGET_ATTRIBUTE] = "attribute",
};

typedef enum Verdict { NOT_JUDGED, MISSED, MATCHED } Verdict;

typedef struct HookName {
  const char *name;
  const char *stock; // Of a --bind; NULL for a row.
  String dialect;    // Empty if it may be in any.
  Target target;
  Verdict verdict;
  const char *nearest; // What may have been meant, or NULL.
} HookName;

struct HookNames {
  Arena *arena;
  bool has_projects;
  VECTOR(HookName) all;
};

#define ADD_ROWS(names, hooks, table, row_target)                                                  \
  for (size_t row = 0; (hooks)->table && (hooks)->table[row].name; row++)                          \
  VECTOR_PUSH((names)->arena, &(names)->all,                                                       \
              (HookName){.name = (hooks)->table[row].name,                                         \
                         .dialect = string_from((hooks)->dialect),                                 \
                         .target = (row_target)})

static void add_table(HookNames *names, const af_dialect_hooks *hooks) {
  size_t first = names->all.count;
  ADD_ROWS(names, hooks, directives, TARGET_DIRECTIVE);
  ADD_ROWS(names, hooks, ops, TARGET_OP);
  ADD_ROWS(names, hooks, types, TARGET_TYPE);
  ADD_ROWS(names, hooks, attributes, TARGET_ATTRIBUTE);
  // A table of traits alone serves any dialect.
  if (names->all.count > first)
    VECTOR_PUSH(names->arena, &names->all,
                (HookName){.name = hooks->dialect, .target = TARGET_DIALECT});
}

HookNames *hook_names_create(Tool *tool, const DialectSet *set) {
  HookNames *names = NEW(tool->arena, HookNames);
  *names = (HookNames){.arena = tool->arena, .has_projects = set->projects};
  for (size_t i = 0; i < set->bindings.count; i++) {
    HookBinding binding = set->bindings.items[i];
    size_t size = strcspn(binding.name, ".*");
    VECTOR_PUSH(names->arena, &names->all,
                (HookName){.name = binding.name,
                           .stock = binding.stock,
                           .dialect = {binding.name, binding.name[size] == '.' ? size : 0}});
  }
  for (size_t i = 0; i < set->plugins.count; i++) {
    const af_plugin *plugin = set->plugins.items[i];
    for (size_t k = 0; k < plugin->hook_count; k++)
      add_table(names, abi_resize_hooks(names->arena, plugin->hooks[k], plugin->abi_version));
  }
  return names;
}

// The search for one name.
typedef struct Search {
  const HookName *wanted;
  Spelling *spelling; // NULL until the name is known to be missing.
  Verdict verdict;
} Search;

static void conclude(Search *search, Verdict verdict) {
  search->verdict = verdict > search->verdict ? verdict : search->verdict;
}

static void offer(Search *search, const char *name) {
  const HookName *wanted = search->wanted;
  bool is_pattern = wanted->target == TARGET_HAND_WRITTEN_OP;
  if ((is_pattern ? fnmatch(wanted->name, name, FNM_NOESCAPE) : strcmp(wanted->name, name)) == 0)
    conclude(search, MATCHED);
  else if (search->spelling)
    spelling_offer(search->spelling, string_from(name));
}

// A rule of a syntax file may call any directive's hook.
static void offer_directives(Search *search, const af_format *format) {
  if (format->rule)
    conclude(search, MATCHED);
  for (size_t i = 0; i < format->step_count; i++) {
    if (format->steps[i].rule)
      conclude(search, MATCHED);
    if (format->steps[i].kind == AF_STEP_CUSTOM)
      offer(search, format->steps[i].text);
  }
}

static void offer_defs(Search *search, Target kind, const af_def_schema *defs, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (search->wanted->target == kind)
      offer(search, defs[i].class_name);
    else if (search->wanted->target == TARGET_DIRECTIVE)
      offer_directives(search, &defs[i].format);
  }
}

static void search_schema(Search *search, const af_dialect_schema *schema) {
  Target target = search->wanted->target;
  // A file may hold a dialect's types without its ops.
  if (schema->op_count || target == TARGET_TYPE || target == TARGET_ATTRIBUTE)
    conclude(search, MISSED);
  for (size_t i = 0; i < schema->op_count && search->verdict != MATCHED; i++) {
    const af_op_schema *op = &schema->ops[i];
    if (target == TARGET_DIRECTIVE)
      offer_directives(search, &op->format);
    else if (target == TARGET_OP ||
             (target == TARGET_HAND_WRITTEN_OP && op->format.syntax == AF_SYNTAX_HAND_WRITTEN))
      offer(search, op->name);
  }
  offer_defs(search, TARGET_TYPE, schema->types, schema->type_count);
  offer_defs(search, TARGET_ATTRIBUTE, schema->attributes, schema->attribute_count);
}

static bool is_deferred(const af_context *context, String dialect) {
  return registry_next_deferred(context, dialect, &(size_t){0}) != NULL;
}

static bool is_registered(const af_context *context, String dialect) {
  const Registry *registry = context->registry;
  for (size_t i = 0; i < registry->schemas.count; i++)
    if (string_is(dialect, registry->schemas.items[i]->name))
      return true;
  return is_deferred(context, dialect);
}

static void search_dialect(Search *search, const DialectBinding *dialect) {
  for (size_t i = 0; i < dialect->schemas.count; i++)
    search_schema(search, dialect->schemas.items[i]);
}

static void search_loaded(Search *search, const af_context *context, String dialect) {
  const Registry *registry = context->registry;
  for (size_t i = 0; i < registry->schemas.count; i++)
    if (!dialect.size || string_is(dialect, registry->schemas.items[i]->name))
      search_schema(search, registry->schemas.items[i]);
  for (size_t i = 0; i < registry->bound_dialects.count; i++) {
    const DialectBinding *bound = registry->bound_dialects.items[i];
    String name = bound->dialect.name;
    if ((!dialect.size || string_equal(dialect, name)) && is_deferred(context, name))
      search_dialect(search, bound);
  }
}

static Target target_of_stock(const af_context *context, const char *stock) {
  for (const af_directive_hook *hook = context->registry->stock->directives; hook->name; hook++)
    if (strcmp(hook->name, stock) == 0)
      return TARGET_DIRECTIVE;
  return TARGET_HAND_WRITTEN_OP;
}

static Verdict judge(const HookNames *names, Search *search, const af_context *context) {
  const HookName *wanted = search->wanted;
  if (wanted->target == TARGET_DIALECT)
    return is_registered(context, string_from(wanted->name)) ? MATCHED : MISSED;
  search_loaded(search, context, wanted->dialect);
  if (search->verdict == MATCHED || !wanted->stock)
    return search->verdict;
  if (!wanted->dialect.size)
    return names->has_projects ? NOT_JUDGED : MISSED;
  return is_registered(context, wanted->dialect) ? search->verdict : MISSED;
}

static const char *find_nearest(const HookNames *names, const HookName *name,
                                const af_context *context) {
  Spelling spelling = {.word = string_from(name->name)};
  judge(names, &(Search){.wanted = name, .spelling = &spelling}, context);
  return spelling.nearest.size ? string_copy(names->arena, spelling.nearest) : NULL;
}

void hook_names_look_in(HookNames *names, af_context *context) {
  for (size_t i = 0; i < names->all.count; i++) {
    HookName *name = &names->all.items[i];
    if (name->verdict == MATCHED)
      continue;
    if (name->stock)
      name->target = target_of_stock(context, name->stock);
    Verdict verdict = judge(names, &(Search){.wanted = name}, context);
    if (verdict == MISSED && name->verdict == NOT_JUDGED)
      name->nearest = find_nearest(names, name, context);
    name->verdict = verdict > name->verdict ? verdict : name->verdict;
  }
}

// A plugin may serve more dialects than one run has, but hardly none.
static bool has_some_dialect(const HookNames *names) {
  for (size_t i = 0; i < names->all.count; i++)
    if (names->all.items[i].target == TARGET_DIALECT && names->all.items[i].verdict == MATCHED)
      return true;
  return false;
}

void hook_names_warn(const HookNames *names, Diagnostics *sink) {
  for (size_t i = 0; i < names->all.count; i++) {
    const HookName *name = &names->all.items[i];
    const char *noun = target_nouns[name->target];
    if (name->verdict != MISSED || (name->target == TARGET_DIALECT && has_some_dialect(names)))
      continue;
    if (name->stock)
      report_warning(sink, (Span){0}, "'--bind %s=%s' matches no %s", name->name, name->stock,
                     noun);
    else
      report_warning(sink, (Span){0}, "a plugin has hooks for '%s', which matches no %s",
                     name->name, noun);
    if (name->nearest)
      report_note(sink, (Span){0}, "did you mean '%s'?", name->nearest);
  }
}
