// Editors send JSON that jansson refuses: a string may hold half of a surrogate pair, and a number
// may have any size.
#ifndef ASMFORM_LSP_PROTOCOL_JSON_REPAIR_H
#define ASMFORM_LSP_PROTOCOL_JSON_REPAIR_H

#include "support/text.h"

typedef struct RepairedJson {
  // Each lone surrogate has become U+FFFD, which is one UTF-16 unit too, so positions still hold.
  // Each number that is too large has become the largest or smallest that fits.
  String text;
  // These values as they were written, even if the text is no JSON. Each may be empty.
  String id, method; // Of the outermost object.
  String uri;        // The first of that name.
} RepairedJson;

RepairedJson json_repair(Arena *arena, String text);

#endif
