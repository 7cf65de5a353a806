// Diagnostics as a log in SARIF 2.1.0, the format of code scanning services.
#include "fmt-verify/log.h"

#include "lsp/protocol/transport.h"

#include <stdlib.h>

// The rule of all that has no kind of warning, such as errors in formats.
static const char general_rule[] = "invalid-input";

static json_t *message_json(Arena *arena, String text) {
  return json_pack("{so}", "text", text_json(arena, text));
}

static const char *uri_of(Arena *arena, const char *path) {
  Buffer uri = {.arena = arena};
  buffer_append_text(&uri, *path == '/' ? "file://" : "");
  for (; *path; path++) {
    if (is_letter(*path) || is_digit(*path) || strchr("/-._~", *path))
      buffer_append_char(&uri, *path);
    else
      buffer_format(&uri, "%%%02X", (unsigned char)*path);
  }
  return buffer_string(&uri).data;
}

static json_t *location_json(Arena *arena, const LoggedMessage *message) {
  return json_pack("{s{s{ss}s{sIsIsI}}}", "physicalLocation", "artifactLocation", "uri",
                   uri_of(arena, message->path), "region", "startLine", (json_int_t)message->line,
                   "startColumn", (json_int_t)message->column, "endColumn",
                   (json_int_t)message->end_column);
}

static json_t *related_locations(Arena *arena, const LogEntry *entry) {
  json_t *locations = json_array();
  for (size_t i = 0; i < entry->notes.count; i++) {
    const LoggedMessage *note = &entry->notes.items[i];
    if (!note->path)
      continue;
    json_t *location = location_json(arena, note);
    json_object_set_new(location, "id", json_integer((json_int_t)i));
    json_object_set_new(location, "message", message_json(arena, note->text));
    json_array_append_new(locations, location);
  }
  return locations;
}

// Returns what a result and a notification have in common.
static json_t *entry_json(Arena *arena, const LogEntry *entry) {
  static const char *const levels[] = {
      [AF_ERROR] = "error", [AF_WARNING] = "warning", [AF_NOTE] = "note", [AF_REMARK] = "note"};
  return json_pack("{sssos[o*]}", "level", levels[entry->severity], "message",
                   message_json(arena, log_entry_text(arena, entry)), "locations",
                   entry->message.path ? location_json(arena, &entry->message) : NULL);
}

static json_t *result_json(Arena *arena, const LogEntry *entry) {
  const DefWarning *warning = entry->warning;
  json_t *result = entry_json(arena, entry);
  json_object_set_new(result, "ruleId",
                      json_string(warning ? warning_name(warning->kind) : general_rule));
  json_object_set_new(result, "relatedLocations", related_locations(arena, entry));
  if (!warning)
    return result;
  // As in a baseline, a warning keeps its identity when its line moves.
  const char *key = string_format(arena, "%s %s", warning->ir_name, warning_name(warning->kind));
  json_object_set_new(result, "partialFingerprints",
                      json_pack("{so}", "defAndKind/v1", text_json(arena, string_from(key))));
  json_object_set_new(result, "properties", json_pack("{sb}", "certain", !warning->caveat));
  return result;
}

static json_t *rule_json(const char *name, const char *description) {
  return json_pack("{sss{ss}}", "id", name, "shortDescription", "text", description);
}

static json_t *driver_json(void) {
  json_t *rules = json_pack("[o]", rule_json(general_rule, "A file or a format is not valid."));
  for (Warning kind = 0; kind < WARNING_COUNT; kind++)
    json_array_append_new(rules, rule_json(warning_name(kind), warning_description(kind)));
  return json_pack("{ssssso}", "name", "fmt-verify", "version", af_version(), "rules", rules);
}

static json_t *run_json(const Log *log) {
  json_t *results = json_array();
  json_t *notifications = json_array();
  bool has_run = true;
  for (size_t i = 0; i < log->entries.count; i++) {
    const LogEntry *entry = &log->entries.items[i];
    bool is_about_run = !entry->warning && (!entry->message.path || entry->severity == AF_REMARK);
    if (is_about_run)
      json_array_append_new(notifications, entry_json(log->arena, entry));
    else
      json_array_append_new(results, result_json(log->arena, entry));
    has_run &= !is_about_run || entry->severity != AF_ERROR;
  }
  return json_pack("{s{so}s[{sbso}]ssso}", "tool", "driver", driver_json(), "invocations",
                   "executionSuccessful", has_run, "toolExecutionNotifications", notifications,
                   "columnKind", "unicodeCodePoints", "results", results);
}

String log_as_sarif(const Log *log) {
  json_t *root = json_pack("{sssss[o]}", "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
                           "version", "2.1.0", "runs", run_json(log));
  size_t size = json_dumpb(root, NULL, 0, JSON_INDENT(2));
  char *text = NEW_ARRAY(log->arena, char, size + 1);
  bool is_written = size && json_dumpb(root, text, size, JSON_INDENT(2)) == size;
  json_decref(root);
  text[size] = '\n';
  return is_written ? (String){text, size + 1} : (String){0};
}
