// Resource handles and blobs. A blob is written in hexadecimal, after four bytes of alignment.
#include "asm/resource_syntax.h"

#include "asm/hex_string.h"
#include "ir/workers.h"

enum { ALIGNMENT_BYTES = 4 };

af_resource *parse_resource_handle(af_parser *p, String dialect) {
  String key;
  if (!af_parse_optional_keyword_or_string(p, &key)) {
    parser_error(p, "expected identifier key for 'resource' entry");
    return NULL;
  }
  af_resource *resource =
      string_map_get(&p->resources, resource_full_name(p->scratch, dialect, key));
  if (!resource) {
    resource = resource_declare(p->context, dialect, key);
    string_map_set(p->arena, &p->resources, resource_full_name(p->arena, dialect, key), resource);
  }
  return resource;
}

af_resource *af_parse_resource(af_parser *p, const char *dialect) {
  return parse_resource_handle(p, string_from(dialect));
}

bool parse_resource_blob(af_parser *p, af_resource *resource) {
  Token value = p->token;
  String key = resource->key;
  parser_advance(p);
  size_t size;
  const unsigned char *bytes = hex_string_value(p->context->arena, value, &size);
  if (!bytes)
    return parser_error_at(p, value.begin, "expected hex string blob for key '%.*s'",
                           STRING_ARGS(key));
  if (size < ALIGNMENT_BYTES)
    return parser_error_at(
        p, value.begin,
        "expected hex string blob for key '%.*s' to encode alignment in first 4 bytes",
        STRING_ARGS(key));
  uint32_t alignment = 0;
  for (size_t i = ALIGNMENT_BYTES; i--;)
    alignment = alignment << 8 | bytes[i];
  String data = {(const char *)bytes + ALIGNMENT_BYTES, size - ALIGNMENT_BYTES};
  // An empty blob prints with alignment 0.
  if (!blob_alignment_is_valid(alignment) && (alignment || data.size))
    return parser_error_at(p, value.begin,
                           "expected hex string blob for key '%.*s' to encode alignment in first 4 "
                           "bytes, but got non-power-of-2 value: %lu",
                           STRING_ARGS(key), (unsigned long)alignment);
  resource->blob = (Blob){data, data.size ? alignment : 0};
  resource->has_blob = true;
  return true;
}

void print_resource_handle(af_printer *p, const af_resource *resource) {
  af_print_keyword_or_string(p, resource->key);
  if (p->collect || pointer_map_get(&p->resources_seen, resource))
    return;
  require_first_worker();
  pointer_map_set(p->arena, &p->resources_seen, resource, resource);
  VECTOR_PUSH(p->arena, &p->resources, resource);
}

void af_print_resource(af_printer *p, const af_resource *resource) {
  if (resource)
    print_resource_handle(p, resource);
}

void print_resource_blob(af_printer *p, Blob blob) {
  char alignment[ALIGNMENT_BYTES];
  for (size_t i = 0; i < ALIGNMENT_BYTES; i++)
    alignment[i] = (char)(blob.alignment >> 8 * i);
  print_hex_string(p, (String){alignment, sizeof alignment}, blob.data);
}
