// Calls between snippets and C hooks, and the values that pass between the two.
#include "snippet/run/datum.h"

#include "asmform/traits.h"
#include "ir/context.h"

// Returns a copy in `arena` of the handles in a list, or NULL if some are of another kind.
static const void *copy_handles(Run *run, Arena *arena, Datum list, DatumKind kind) {
  const void *handles = kind == DATUM_LIST ? NULL : list_handles(run, list, kind);
  return handles ? arena_copy(arena, handles, list.list.count * sizeof(void *)) : NULL;
}

// A list of attributes becomes an array attribute. An empty one that a snippet made is of values.
static af_datum export_list(Run *run, Arena *arena, Datum list) {
  size_t count = list.list.count;
  bool is_of_types = list.source == LIST_TYPES || list.source == LIST_VALUE_TYPES;
  bool is_of_integers = list.source == LIST_INTEGERS || list.source == LIST_ELEMENTS;
  DatumKind kind = count            ? list_at(list, 0).kind
                   : is_of_types    ? DATUM_TYPE
                   : is_of_integers ? DATUM_INTEGER
                                    : DATUM_VALUE;
  const void *items =
      kind == DATUM_INTEGER ? list_integers(run, list) : copy_handles(run, arena, list, kind);
  switch (items ? kind : DATUM_UNKNOWN) {
  case DATUM_INTEGER:
    return af_datum_integers(
        (af_integers){arena_copy(arena, items, count * sizeof(int64_t)), count});
  case DATUM_TYPE:
    return af_datum_types((af_types){(const af_type *const *)items, count});
  case DATUM_VALUE:
    return af_datum_values((af_values){(const af_value *const *)items, count});
  case DATUM_ATTRIBUTE:
    return datum_export(
        run, arena,
        datum_built(attribute_array(run->context, (const af_attribute *const *)items, count)));
  default:
    return af_datum_unknown();
  }
}

af_datum datum_export(Run *run, Arena *arena, Datum datum) {
  switch (datum.kind) {
  case DATUM_NULL:
    return af_datum_null();
  case DATUM_INTEGER:
    return af_datum_integer(datum.integer);
  case DATUM_STRING:
    return af_datum_string((String){string_copy(arena, datum.text), datum.text.size});
  case DATUM_TYPE:
    return af_datum_type(datum.type);
  case DATUM_ATTRIBUTE:
    return af_datum_attribute(datum.attribute);
  case DATUM_OP:
    return af_datum_op(datum.op);
  case DATUM_VALUE:
    return export_list(run, arena, datum_to_list(run, datum));
  case DATUM_LIST:
    return export_list(run, arena, datum);
  default:
    return af_datum_unknown();
  }
}

static Datum import_list(Run *run, ListSource source, const void *items, size_t count,
                         size_t size) {
  return datum_list(source, count ? arena_copy(run->arena, items, count * size) : NULL, count);
}

Datum datum_import(Run *run, af_datum given) {
  switch (given.kind) {
  case AF_DATUM_NULL:
    return datum_null();
  case AF_DATUM_INTEGER:
    return datum_integer(given.integer);
  case AF_DATUM_STRING:
    return datum_string((String){string_copy(run->arena, given.string), given.string.size});
  case AF_DATUM_TYPE:
    return datum_type(given.type);
  case AF_DATUM_ATTRIBUTE:
    return datum_attribute(given.attribute);
  case AF_DATUM_OP:
    return datum_handle(DATUM_OP, given.op);
  case AF_DATUM_INTEGERS:
    return import_list(run, LIST_INTEGERS, given.integers.items, given.integers.count,
                       sizeof(int64_t));
  case AF_DATUM_TYPES:
    return import_list(run, LIST_TYPES, (const void *)given.types.items, given.types.count,
                       sizeof(void *));
  case AF_DATUM_VALUES:
    return import_list(run, LIST_VALUES, (const void *)given.values.items, given.values.count,
                       sizeof(void *));
  default:
    return datum_unknown();
  }
}

// Whether the object of a method can have hooks of its own.
static bool has_methods(Datum object) { return object.kind == DATUM_OP || datum_def(object); }

Datum call_hook(Call call, af_function *function) {
  Run *run = call.run;
  bool is_method = *call.name == '.' && has_methods(call.arguments[0]);
  if (!function && !is_method)
    return datum_unknown();
  // A hook may allocate from the scratch arena, which is rewound here unless the run is in it.
  Arena *scratch = run->context->scratch;
  ArenaMark mark = arena_mark(scratch);
  af_datum *arguments = NEW_ARRAY(run->arena, af_datum, call.count);
  size_t count = 0;
  for (size_t i = 0; i < call.count; i++) {
    if (call.arguments[i].kind == DATUM_CONTEXT)
      continue;
    arguments[count] = datum_export(run, run->arena, call.arguments[i]);
    if (arguments[count].kind == AF_DATUM_UNKNOWN)
      return datum_unknown();
    if (arguments[count].kind == AF_DATUM_OP || arguments[count].kind == AF_DATUM_VALUES)
      run_mark_uncacheable(run);
    count++;
  }
  af_datum given = af_datum_unknown();
  if (!run_enter_hook(run))
    return datum_unknown();
  if (is_method)
    given = af_call(run->context, call.name + 1, arguments, count);
  if (function && given.kind == AF_DATUM_UNKNOWN)
    given = function(run->context, arguments, count);
  run_leave_hook(run);
  Datum result = datum_import(run, given);
  if (run->arena != scratch)
    arena_rewind(scratch, mark);
  return result;
}

// `name` may have the end of a C++ namespace in front, and so may `written`.
static bool names_function(const char *name, const char *written) {
  size_t size = strlen(name), written_size = strlen(written);
  if (size > written_size)
    return names_function(written, name);
  const char *end = written + written_size - size;
  return strcmp(end, name) == 0 && (end == written || end[-1] == ':');
}

af_function *snippet_find_hook(const Registry *registry, const char *name) {
  for (size_t i = registry->hooks.count; i--;)
    for (const af_function_hook *row = registry->hooks.items[i]->functions; row && row->name; row++)
      if (row->call && names_function(row->name, name))
        return row->call;
  return NULL;
}
