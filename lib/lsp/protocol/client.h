// What the client has said of itself in `initialize`. What it has not declared, it cannot do.
#ifndef ASMFORM_LSP_PROTOCOL_CLIENT_H
#define ASMFORM_LSP_PROTOCOL_CLIENT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Client {
  bool watches_files;
  bool shows_markdown;
  bool shows_related_information;
  bool nests_symbols;
  bool prepares_renames;
  uint32_t item_kinds, symbol_kinds; // Bit N is set if it knows the kind with the number N.
} Client;

Client client_from_capabilities(const json_t *capabilities);

// Whether a process with this id has ended. An id that no process can have, such as 0, has not.
bool process_has_ended(int64_t id);

#endif
