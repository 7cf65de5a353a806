// The messages that have arrived and wait their turn. Reading ahead lets a cancellation overtake
// the request that it is about.
#ifndef ASMFORM_LSP_PROTOCOL_INBOX_H
#define ASMFORM_LSP_PROTOCOL_INBOX_H

#include "lsp/protocol/transport.h"

typedef struct RpcMessage {
  Arena *arena;
  enum { MESSAGE_READ, MESSAGE_NOT_JSON, MESSAGE_OVERSIZED } state;
  json_t *json;       // NULL unless it was read.
  const char *id;     // As JSON text, if it is a number or a string. Otherwise NULL.
  const char *method; // Or NULL. These two may be known even if the message is not JSON,
  const char *uri;    // and this is set only then.
  bool is_cancelled;
  size_t size;
  struct RpcMessage *next;
} RpcMessage;

// Start one as `(Inbox){transport, heap}`.
typedef struct Inbox {
  Transport *transport;
  Heap *heap;
  RpcMessage *first, *last;
  size_t count, size;
} Inbox;

// Reads what has arrived. If the inbox is empty, it waits up to `patience` milliseconds for that.
void inbox_fill(Inbox *inbox, int patience);
// Frees the first message, which stays in the inbox while it is handled.
void inbox_drop_first(Inbox *inbox);

#endif
