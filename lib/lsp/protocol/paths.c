// Between paths and URIs.
#include "lsp/protocol/paths.h"

#include "project/paths.h"
#include "support/coding.h"

#include <ctype.h>

const char *path_canonical(Arena *arena, const char *path) {
  const char *resolved = path_resolved(arena, path), *slash = strrchr(path, '/');
  if (resolved)
    return resolved;
  resolved = slash ? path_resolved(arena, string_copy(arena, string_between(path, slash))) : NULL;
  return string_format(arena, "%s%s", resolved ? resolved : "", resolved ? slash : path);
}

bool path_is_inside(const char *path, const char *folder) {
  size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
  return strncmp(path, folder, size) == 0 && path[size] == '/';
}

const char *path_from_uri(Arena *arena, const char *uri) {
  static const char *const prefixes[] = {"file://localhost/", "file:///", "file:/"};
  size_t i = 0;
  while (i < COUNT_OF(prefixes) && !string_starts_with(string_from(uri), prefixes[i]))
    i++;
  if (i == COUNT_OF(prefixes))
    return string_copy(arena, string_from(uri));
  Buffer path = {.arena = arena};
  for (const char *at = uri + strlen(prefixes[i]) - 1; *at; at++) {
    char byte = *at;
    if (*at == '%' && at[1] && hex_decode((String){at + 1, 2}, &byte))
      at += 2;
    else
      byte = *at;
    buffer_append_char(&path, byte);
  }
  return path_canonical(arena, buffer_string(&path).data);
}

const char *path_to_uri(Arena *arena, const char *path) {
  Buffer uri = {.arena = arena};
  buffer_append_text(&uri, "file://");
  for (; *path; path++)
    buffer_format(&uri, isalnum((unsigned char)*path) || strchr("/-._~", *path) ? "%c" : "%%%02X",
                  (unsigned char)*path);
  return buffer_string(&uri).data;
}
