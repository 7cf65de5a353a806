// Goes through the expressions of every rule that a schema has.
#include "analysis/report/unknown_calls.h"

#include "asmform/rule.h"
#include "snippet/run/run.h"
#include "snippet/snippet.h"

typedef struct CallFinder {
  Arena *arena;
  af_context *context;
  StringMap by_function;
  UnknownCalls list;
} CallFinder;

static bool has_hook(const void *finder, const char *name) {
  return snippet_is_supplied(((const CallFinder *)finder)->context, name);
}

static void gather_calls(CallFinder *finder, const char *dialect, const af_rule *rule) {
  for (size_t i = 0; rule && !(rule->flags & AF_RULE_SHIPPED) && i < rule->step_count; i++) {
    const char *function = snippet_first_unsupplied(rule->steps[i].snippet, has_hook, finder);
    if (!function || string_map_get(&finder->by_function, string_from(function)))
      continue;
    string_map_set(finder->arena, &finder->by_function, string_from(function), finder);
    VECTOR_PUSH(finder->arena, &finder->list, (UnknownCall){function, dialect});
  }
}

static void gather_format_calls(CallFinder *finder, const char *dialect, const af_format *format) {
  gather_calls(finder, dialect, format->rule);
  for (size_t i = 0; i < format->step_count; i++)
    gather_calls(finder, dialect, format->steps[i].rule);
}

static void gather_def_calls(CallFinder *finder, const char *dialect, const af_def_schema *def) {
  gather_format_calls(finder, dialect, &def->format);
  gather_calls(finder, dialect, def->alias);
  gather_calls(finder, dialect, def->simplification);
  gather_calls(finder, dialect, def->checks);
}

static void gather_dialect_calls(CallFinder *finder, const af_dialect_schema *dialect) {
  for (size_t i = 0; i < dialect->op_count; i++) {
    const af_op_schema *op = &dialect->ops[i];
    gather_format_calls(finder, dialect->name, &op->format);
    gather_calls(finder, dialect->name, op->result_types);
    gather_calls(finder, dialect->name, op->value_names);
    gather_calls(finder, dialect->name, op->checks);
  }
  for (size_t i = 0; i < dialect->type_count; i++)
    gather_def_calls(finder, dialect->name, &dialect->types[i]);
  for (size_t i = 0; i < dialect->attribute_count; i++)
    gather_def_calls(finder, dialect->name, &dialect->attributes[i]);
}

UnknownCalls find_unknown_calls(Arena *arena, const LoadedFile *loaded, af_context *context) {
  CallFinder finder = {.arena = arena, .context = context};
  for (size_t i = 0; i < loaded->schema_count; i++)
    gather_dialect_calls(&finder, &loaded->schemas[i]);
  return finder.list;
}
