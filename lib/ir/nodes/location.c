// Making locations, and reporting at them.
#include "ir/nodes/location.h"

static unsigned flag_of(af_attribute_kind kind) {
  switch (kind) {
  case AF_LOCATION_FILE:
    return NODE_FILE_LOCATION;
  case AF_LOCATION_NAME:
    return NODE_NAME_LOCATION;
  case AF_LOCATION_CALL_SITE:
    return NODE_CALL_SITE;
  default:
    return 0;
  }
}

static const af_attribute *intern(af_context *context, NodeKey key) {
  key.family = NODE_ATTRIBUTE;
  key.flags = NODE_ALIASABLE | flag_of(key.kind);
  return node_intern(context, &key);
}

const af_attribute *location_file(af_context *context, const af_attribute *file,
                                  af_file_range range, unsigned number_count) {
  return intern(context, (NodeKey){.kind = AF_LOCATION_FILE,
                                   .number = number_count,
                                   .children = &file,
                                   .child_count = 1,
                                   .data = &range,
                                   .size = sizeof(range)});
}

const af_attribute *location_in_source(af_context *context, Source *source, const char *at) {
  af_place place = source_place(source, at);
  uint32_t line = (uint32_t)place.line;
  uint32_t column = (uint32_t)place.column;
  return af_make_file_location(context, place.file, (af_file_range){line, column, line, column});
}

const af_attribute *location_name(af_context *context, const af_attribute *name,
                                  const af_attribute *child) {
  const af_attribute *children[] = {name, child};
  bool has_child = child && attribute_kind(child) != AF_LOCATION_UNKNOWN;
  return intern(
      context,
      (NodeKey){.kind = AF_LOCATION_NAME, .children = children, .child_count = has_child ? 2 : 1});
}

const af_attribute *location_call_site(af_context *context, const af_attribute *callee,
                                       const af_attribute *caller) {
  const af_attribute *children[] = {callee, caller};
  return intern(context, (NodeKey){.kind = AF_LOCATION_CALL_SITE,
                                   .children = children,
                                   .child_count = COUNT_OF(children)});
}

// The children of a fused location: its metadata, and then its parts, each once.
typedef struct Fusion {
  VECTOR(const af_attribute *) children;
  PointerMap seen;
} Fusion;

static void fuse(Arena *arena, Fusion *fusion, const af_attribute *location) {
  bool is_same_fusion = attribute_kind(location) == AF_LOCATION_FUSED &&
                        af_attribute_referenced(location) == fusion->children.items[0];
  size_t count = attribute_kind(location) != AF_LOCATION_UNKNOWN;
  const af_attribute *const *parts =
      is_same_fusion ? af_attribute_elements(location, &count) : &location;
  for (size_t i = 0; i < count; i++) {
    if (pointer_map_get(&fusion->seen, parts[i]))
      continue;
    pointer_map_set(arena, &fusion->seen, parts[i], parts[i]);
    VECTOR_PUSH(arena, &fusion->children, parts[i]);
  }
}

const af_attribute *location_fused(af_context *context, const af_attribute *const *locations,
                                   size_t count, const af_attribute *metadata) {
  Arena *arena = context->scratch;
  ArenaMark mark = arena_mark(arena);
  Fusion fusion = {0};
  VECTOR_PUSH(arena, &fusion.children, metadata);
  for (size_t i = 0; i < count; i++)
    fuse(arena, &fusion, locations[i]);
  if (fusion.children.count == 1)
    VECTOR_PUSH(arena, &fusion.children, af_make_unknown_location(context));
  const af_attribute *fused = fusion.children.items[1];
  if (metadata || fusion.children.count > 2)
    fused = intern(context, (NodeKey){.kind = AF_LOCATION_FUSED,
                                      .children = fusion.children.items,
                                      .child_count = fusion.children.count});
  arena_rewind(arena, mark);
  return fused;
}

const af_attribute *location_find(const af_attribute *location, af_attribute_kind kind) {
  if (!location || (flag_of(kind) & ~location->node.flags))
    return NULL;
  if (af_attribute_kind_of(location) == kind)
    return location;
  size_t count;
  const af_attribute *const *parts = af_attribute_elements(location, &count);
  const af_attribute *found = NULL;
  for (size_t i = 0; !found && i < count; i++)
    found = location_find(parts[i], kind);
  return found;
}

// Returns a span with no source unless the place is in a text that the context holds.
static Span span_of_place(const af_context *context, af_place place) {
  for (size_t i = context->sources.count; i--;) {
    Source *source = context->sources.items[i];
    const char *at = string_is(place.file, source->name)
                         ? source_pointer(source, place.line, place.column)
                         : NULL;
    if (at)
      return (Span){source, at, at};
  }
  return (Span){0};
}

static void report_at(af_context *context, const af_attribute *location, af_diagnostic diagnostic) {
  enum { SHOWN_WEIGHT = 256 }; // Aliases can make a location far longer than its file.
  diagnostic.is_at_location = location != NULL;
  const af_attribute *file = location_find(location, AF_LOCATION_FILE);
  if (file) {
    af_file_range range = af_location_range(file);
    diagnostic.place = (af_place){af_attribute_string(file), range.line, range.column};
    diagnostic.span = span_of_place(context, diagnostic.place);
  } else if (location && attribute_kind(location) != AF_LOCATION_UNKNOWN) {
    const char *text = location->node.weight <= SHOWN_WEIGHT
                           ? context->methods->attribute_text(context, location)
                           : "loc(...)";
    diagnostic.message = string_from(
        string_format(context->arena, "%s: %.*s", text, STRING_ARGS(diagnostic.message)));
  }
  report_diagnostic(&context->diagnostics, diagnostic);
}

void location_report(af_context *context, af_severity severity, const af_attribute *location,
                     String message) {
  enum { SHOWN_CALLERS = 10 };
  report_at(context, location, (af_diagnostic){.severity = severity, .message = message});
  af_diagnostic trace = {
      .severity = AF_NOTE, .message = AF_STRING("called from"), .is_trace = true};
  for (int i = 0; severity != AF_NOTE && i < SHOWN_CALLERS; i++) {
    const af_attribute *call = location_find(location, AF_LOCATION_CALL_SITE);
    if (!call)
      return;
    location = node_child(&call->node, 1);
    report_at(context, location, trace);
  }
}

static bool report(af_context *context, af_severity severity, const af_attribute *location,
                   const char *format, va_list arguments) {
  CONTEXT_PROTECT(context, bool, report(context, severity, location, format, arguments));
  ArenaMark mark = arena_mark(context->scratch);
  Buffer message = {.arena = context->scratch};
  buffer_format_list(&message, format, arguments);
  location_report(context, severity, location, buffer_string(&message));
  arena_rewind(context->scratch, mark);
  return false;
}

bool af_report(af_context *context, af_severity severity, const af_attribute *location,
               const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(context, severity, location, format, arguments);
  va_end(arguments);
  return false;
}

// The public builders, which check their parameters.

const af_attribute *af_make_unknown_location(af_context *context) {
  if (!context->unknown_location)
    context->unknown_location = intern(context, (NodeKey){.kind = AF_LOCATION_UNKNOWN});
  return context->unknown_location;
}

const af_attribute *af_make_file_location(af_context *context, af_string file,
                                          af_file_range range) {
  const af_attribute *name = af_make_string(context, file);
  unsigned count = range.end_line != range.line ? 4 : range.end_column != range.column ? 3 : 2;
  return name ? location_file(context, name, range, count) : NULL;
}

// Reports an error unless the attribute is a location. NULL comes from a builder that has reported
// its own.
static bool check_location(af_context *context, const af_attribute *attribute) {
  return attribute && (af_attribute_is_location(attribute) ||
                       af_report(context, AF_ERROR, NULL, "expected location, but found '%s'",
                                 context->methods->attribute_text(context, attribute)));
}

const af_attribute *af_make_name_location(af_context *context, af_string name,
                                          const af_attribute *child) {
  const af_attribute *string = af_make_string(context, name);
  if (!string || (child && !check_location(context, child)))
    return NULL;
  return node_checked(context, NULL, location_name(context, string, child));
}

const af_attribute *af_make_call_site_location(af_context *context, const af_attribute *callee,
                                               const af_attribute *caller) {
  if (!check_location(context, callee) || !check_location(context, caller))
    return NULL;
  return node_checked(context, NULL, location_call_site(context, callee, caller));
}

const af_attribute *af_make_fused_location(af_context *context,
                                           const af_attribute *const *locations, size_t count,
                                           const af_attribute *metadata) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_fused_location(context, locations, count, metadata));
  for (size_t i = 0; i < count; i++)
    if (!check_location(context, locations[i]))
      return NULL;
  return node_checked(context, NULL, location_fused(context, locations, count, metadata));
}
