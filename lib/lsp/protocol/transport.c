// Reading and writing framed messages.
#include "lsp/protocol/transport.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, LONGEST_HEADER = 256 };

static String unread(const Transport *t) {
  return t->received.size ? (String){t->received.data + t->taken, t->received.size - t->taken}
                          : AF_STRING("");
}

// The header may follow the rest of a message whose length was wrong, so it need not start the
// line.
static const char *find_length(String line) {
  static const char name[] = "content-length:";
  for (size_t end = line.size; end >= strlen(name); end--)
    if (strncasecmp(line.data + end - strlen(name), name, strlen(name)) == 0)
      return line.data + end + strspn(line.data + end, " \t");
  return NULL;
}

// A newline follows `line`. Returns false if it announces a message past the limit.
static bool read_header(Transport *t, String line) {
  const char *digits = find_length(line);
  if (digits && *digits >= '0' && *digits <= '9') {
    t->body_size = strtoull(digits, NULL, 10);
    t->state = t->body_size >> 20 < MESSAGE_LIMIT_MIB ? AWAITING_BLANK_LINE : AWAITING_LENGTH;
    return t->state == AWAITING_BLANK_LINE;
  }
  if (t->state == AWAITING_BLANK_LINE && !string_trim(line).size)
    t->state = AWAITING_BODY;
  return true;
}

static Arrival take_message(Transport *t, String *body) {
  while (t->state != AWAITING_BODY) {
    String rest = unread(t);
    const char *newline = memchr(rest.data, '\n', rest.size);
    if (!newline) {
      t->taken += rest.size > LONGEST_HEADER ? rest.size - LONGEST_HEADER : 0;
      return ARRIVED_NOTHING;
    }
    t->taken += (size_t)(newline - rest.data) + 1;
    if (!read_header(t, string_between(rest.data, newline)))
      return ARRIVED_OVERSIZED;
  }
  if (unread(t).size < t->body_size)
    return ARRIVED_NOTHING;
  *body = (String){unread(t).data, t->body_size};
  t->taken += t->body_size;
  t->state = AWAITING_LENGTH;
  return ARRIVED_MESSAGE;
}

// Returns false if there was nothing to read.
static bool read_more(Transport *t, int patience) {
  if (poll(&(struct pollfd){t->channel.input, POLLIN, 0}, 1, patience) == 0)
    return false;
  if (t->taken) {
    String rest = unread(t);
    memmove(t->received.data, rest.data, rest.size);
    t->received.size = rest.size;
    t->taken = 0;
  }
  ssize_t count = read(t->channel.input, buffer_reserve(&t->received, READ_SIZE), READ_SIZE);
  if (count > 0)
    t->received.size += (size_t)count;
  else if (count == 0 || (errno != EINTR && errno != EAGAIN))
    t->is_closed = true;
  return true;
}

static void log_message(const Transport *t, const char *arrow, String body) {
  enum { SHOWN_SIZE = 100 };
  if (t->channel.log_level == LOG_INFO && body.size > SHOWN_SIZE)
    body.size = SHOWN_SIZE;
  if (t->channel.log_level != LOG_ERROR)
    fprintf(stderr, "%s %.*s\n", arrow, STRING_ARGS(body));
}

Arrival transport_receive(Transport *transport, int patience, String *body) {
  Arrival arrival = take_message(transport, body);
  while (arrival == ARRIVED_NOTHING && !transport->is_closed && read_more(transport, patience))
    arrival = take_message(transport, body);
  if (arrival == ARRIVED_MESSAGE)
    log_message(transport, "<--", *body);
  return arrival;
}

static void write_all(Transport *t, const char *data, size_t size) {
  while (size) {
    ssize_t count = write(t->channel.output, data, size);
    if (count >= 0) {
      data += count;
      size -= (size_t)count;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){t->channel.output, POLLOUT, 0}, 1, -1);
    } else if (errno != EINTR) {
      t->is_closed = true;
      return;
    }
  }
}

// `id` is spliced in as text, since it may be one that jansson cannot hold. It may be NULL.
static void send_message(Transport *t, const char *id, json_t *message) {
  char *fields = json_dumps(message, t->channel.is_pretty ? JSON_INDENT(2) : JSON_COMPACT);
  json_decref(message);
  if (!fields)
    heap_exhausted(t->received.arena->heap);
  Buffer body = {.arena = arena_create(t->received.arena->heap)};
  const char *line = t->channel.is_pretty ? "\n  " : "", *space = t->channel.is_pretty ? " " : "";
  buffer_format(&body, "{%s\"jsonrpc\":%s\"2.0\",", line, space);
  if (id)
    buffer_format(&body, "%s\"id\":%s%s,", line, space, id);
  buffer_append_text(&body, fields + 1);
  free(fields);
  const char *header = string_format(body.arena, "Content-Length: %zu\r\n\r\n", body.size);
  write_all(t, header, strlen(header));
  write_all(t, body.data, body.size);
  log_message(t, "-->", buffer_string(&body));
  arena_destroy(body.arena);
}

void transport_reply(Transport *transport, const char *id, json_t *result) {
  send_message(transport, id ? id : "null", json_pack("{so?}", "result", result));
}

void transport_refuse(Transport *transport, const char *id, int code, const char *reason) {
  send_message(transport, id ? id : "null",
               json_pack("{s{siss}}", "error", "code", code, "message", reason));
}

void transport_call(Transport *transport, const char *id, const char *method, json_t *parameters) {
  send_message(transport, NULL,
               json_pack("{ss*ssso}", "id", id, "method", method, "params", parameters));
}

json_t *text_json(Arena *arena, String text) {
  json_t *string = json_stringn(text.size ? text.data : "", text.size);
  if (string)
    return string;
  char *plain = string_copy(arena, text);
  for (size_t i = 0; i < text.size; i++)
    if ((unsigned char)plain[i] > 0x7F)
      plain[i] = '?';
  return json_stringn(plain, text.size);
}
