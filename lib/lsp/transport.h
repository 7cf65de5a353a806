// The protocol's framing: each message is JSON, after a header that gives its length.
#ifndef ASMFORM_LSP_TRANSPORT_H
#define ASMFORM_LSP_TRANSPORT_H

#include "support/text.h"

#include <jansson.h>

enum { MESSAGE_LIMIT_MIB = 256 };

// Start one as `(Transport){input, output, .received.arena = arena}`.
typedef struct Transport {
  int input, output; // File descriptors.
  Buffer received;
  size_t taken;     // How much of `received` has been dealt with.
  size_t body_size; // What the last Content-Length said.
  enum { AWAITING_LENGTH, AWAITING_BLANK_LINE, AWAITING_BODY } state;
  bool is_closed; // The input has ended, or a write has failed.
} Transport;

typedef enum Arrival { ARRIVED_NOTHING, ARRIVED_MESSAGE, ARRIVED_OVERSIZED } Arrival;

// Takes the next message, whose `body` is valid until the next call. Text that is no message is
// skipped. With `waits`, nothing arrives only if the transport has closed.
Arrival transport_receive(Transport *transport, bool waits, String *body);

// These three free the JSON that they are given, but for `id`. A NULL `id` or `result` is `null`.
void transport_reply(Transport *transport, json_t *id, json_t *result);
void transport_refuse(Transport *transport, json_t *id, int code, const char *reason);
// Sends a request or, with no `id`, a notification.
void transport_call(Transport *transport, const char *id, const char *method, json_t *parameters);

// Returns a JSON string. If the text is not UTF-8, what is not ASCII in it becomes `?`.
json_t *text_json(Arena *arena, String text);

#endif
