// Decoding messages, and marking the requests that are cancelled.
#include "lsp/protocol/inbox.h"

#include "lsp/protocol/json_repair.h"

// How far to read ahead.
enum { MESSAGE_COUNT_LIMIT = 1024, TOTAL_SIZE_LIMIT = 64 << 20 };

static json_t *decode(String text) {
  return json_loadb(text.size ? text.data : "", text.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

static const char *id_text(Arena *arena, const json_t *id) {
  if (!json_is_number(id) && !json_is_string(id))
    return NULL;
  size_t size = json_dumpb(id, NULL, 0, JSON_ENCODE_ANY);
  char *text = arena_allocate_zeroed(arena, size + 1, 1);
  json_dumpb(id, text, size, JSON_ENCODE_ANY);
  return text;
}

// Returns NULL unless `written` is a string.
static const char *string_value(Arena *arena, String written) {
  json_t *value = decode(written);
  const char *text = json_string_value(value);
  text = text ? string_copy(arena, string_from(text)) : NULL;
  json_decref(value);
  return text;
}

// The reply must have the very id that the client wrote, and not a repaired one.
static void decode_with_repairs(RpcMessage *message, String body) {
  Arena *arena = message->arena;
  RepairedJson repaired = json_repair(arena, body);
  json_t *id = decode(json_repair(arena, repaired.id).text);
  message->id = id ? string_copy(arena, repaired.id) : NULL;
  json_decref(id);
  message->json = decode(repaired.text);
  if (message->json)
    return;
  message->state = MESSAGE_NOT_JSON;
  message->method = string_value(arena, repaired.method);
  message->uri = string_value(arena, repaired.uri);
}

static void decode_message(RpcMessage *message, String body) {
  message->json = decode(body);
  if (message->json)
    message->id = id_text(message->arena, json_object_get(message->json, "id"));
  else
    decode_with_repairs(message, body);
  if (message->json)
    message->method = json_string_value(json_object_get(message->json, "method"));
}

// A request that has had its reply is no longer here, and then there is nothing to do.
static void cancel(const Inbox *inbox, const json_t *parameters) {
  const json_t *id = json_object_get(parameters, "id");
  for (RpcMessage *message = inbox->first; message; message = message->next)
    message->is_cancelled |= json_equal(json_object_get(message->json, "id"), id);
}

static void add_message(Inbox *inbox, Arrival arrival, String body) {
  Arena *arena = arena_create(inbox->heap);
  RpcMessage *message = NEW(arena, RpcMessage);
  *message = (RpcMessage){arena, .size = body.size};
  if (arrival == ARRIVED_OVERSIZED)
    message->state = MESSAGE_OVERSIZED;
  else
    decode_message(message, body);
  if (message->method && strcmp(message->method, "$/cancelRequest") == 0)
    cancel(inbox, json_object_get(message->json, "params"));
  *(inbox->first ? &inbox->last->next : &inbox->first) = message;
  inbox->last = message;
  inbox->count++;
  inbox->size += message->size;
}

void inbox_fill(Inbox *inbox, int patience) {
  while (inbox->count < MESSAGE_COUNT_LIMIT && inbox->size < TOTAL_SIZE_LIMIT) {
    String body = {0};
    Arrival arrival = transport_receive(inbox->transport, inbox->first ? 0 : patience, &body);
    if (arrival == ARRIVED_NOTHING)
      return;
    add_message(inbox, arrival, body);
  }
}

void inbox_drop_first(Inbox *inbox) {
  RpcMessage *message = inbox->first;
  inbox->first = message->next;
  inbox->count--;
  inbox->size -= message->size;
  json_decref(message->json);
  arena_destroy(message->arena);
}
