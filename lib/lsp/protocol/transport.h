// The protocol's framing: each message is JSON, after a header that gives its length.
#ifndef ASMFORM_LSP_PROTOCOL_TRANSPORT_H
#define ASMFORM_LSP_PROTOCOL_TRANSPORT_H

#include "support/text.h"

#include <jansson.h>

enum { MESSAGE_LIMIT_MIB = 256 };

typedef enum LogLevel { LOG_ERROR, LOG_INFO, LOG_VERBOSE } LogLevel;

typedef struct Channel {
  int input, output; // File descriptors.
  bool is_pretty;    // JSON is indented.
  // Standard error gets a line for each message: its start or, with LOG_VERBOSE, all of it.
  LogLevel log_level;
} Channel;

// Start one as `(Transport){channel, .received.arena = arena}`.
typedef struct Transport {
  Channel channel;
  Buffer received;
  size_t taken;     // How much of `received` has been dealt with.
  size_t body_size; // What the last Content-Length said.
  enum { AWAITING_LENGTH, AWAITING_BLANK_LINE, AWAITING_BODY } state;
  bool is_closed; // The input has ended, or a write has failed.
} Transport;

typedef enum Arrival { ARRIVED_NOTHING, ARRIVED_MESSAGE, ARRIVED_OVERSIZED } Arrival;

// Takes the next message, whose `body` is valid until the next call. Text that is no message is
// skipped. It waits up to `patience` milliseconds for more input.
Arrival transport_receive(Transport *transport, int patience, String *body);

// These three free the JSON that they are given. A reply's `id` is JSON text. A NULL `id` or
// `result` is `null`.
void transport_reply(Transport *transport, const char *id, json_t *result);
void transport_refuse(Transport *transport, const char *id, int code, const char *reason);
// Sends a request or, with no `id`, a notification.
void transport_call(Transport *transport, const char *id, const char *method, json_t *parameters);

// Returns a JSON string. If the text is not UTF-8, what is not ASCII in it becomes `?`.
json_t *text_json(Arena *arena, String text);

#endif
