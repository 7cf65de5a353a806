// The resources of a context.
#include "ir/nodes/resource.h"

#include "ir/workers.h"

String resource_full_name(Arena *arena, String dialect, String key) {
  Buffer name = {.arena = arena};
  buffer_append(&name, dialect);
  buffer_append_char(&name, '.');
  buffer_append(&name, key);
  return buffer_string(&name);
}

af_resource *resource_declare(af_context *context, String dialect, String key) {
  require_first_worker();
  String name = resource_full_name(context->arena, dialect, key);
  af_resource *first = string_map_get(&context->shared->resources, name);
  while (string_map_get(&context->shared->resources, name)) {
    Buffer numbered = {.arena = context->arena};
    buffer_append(&numbered, key);
    buffer_format(&numbered, "_%zu", ++first->last_suffix);
    name = resource_full_name(context->arena, dialect, buffer_string(&numbered));
  }
  af_resource *resource = NEW(context->arena, af_resource);
  resource->dialect = (String){name.data, dialect.size};
  resource->key = string_between(name.data + dialect.size + 1, name.data + name.size);
  string_map_set(context->arena, &context->shared->resources, name, resource);
  return resource;
}

af_resource *af_make_resource(af_context *context, const char *dialect, af_string key) {
  CONTEXT_PROTECT(context, af_resource *, af_make_resource(context, dialect, key));
  return resource_declare(context, string_from(dialect), key);
}

bool af_resource_set_blob(af_context *context, af_resource *resource, af_string data,
                          uint32_t alignment) {
  CONTEXT_PROTECT(context, bool, af_resource_set_blob(context, resource, data, alignment));
  if (!resource)
    return false;
  if (!blob_alignment_is_valid(alignment))
    return af_report(context, AF_ERROR, NULL, "expected a power of 2 as alignment, but got %lu",
                     (unsigned long)alignment);
  workers_recall();
  resource->blob = (Blob){{arena_copy(context->arena, data.data, data.size), data.size}, alignment};
  resource->has_blob = true;
  return true;
}

af_string af_resource_key(const af_resource *resource) {
  return resource ? resource->key : (af_string){0};
}

af_string af_resource_blob(const af_resource *resource) {
  return resource ? resource->blob.data : (af_string){0};
}

const af_attribute *af_make_resource_attribute(af_context *context, const af_resource *resource) {
  NodeKey key = {
      .family = NODE_ATTRIBUTE, .kind = AF_ATTRIBUTE_RESOURCE, .number = (uintptr_t)resource};
  return resource ? node_intern(context, &key) : NULL;
}

const af_resource *af_attribute_resource(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  if (kind != AF_ATTRIBUTE_RESOURCE && kind != AF_ATTRIBUTE_DENSE_RESOURCE)
    return NULL;
  return (const af_resource *)(uintptr_t)attribute->node.number;
}
