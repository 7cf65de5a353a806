// Writing records as JSON. As in llvm-tblgen, defs and fields are sorted by name.
#include "tablegen/json.h"

#include "tablegen/eval/record.h"

#include <stdlib.h>

typedef struct Json {
  Buffer out;
  Buffer text; // For one string at a time.
} Json;

// Returns the size of the UTF-8 character that starts `at`, or 0 if it is malformed.
static size_t character_size(const unsigned char *at) {
  size_t size = *at < 0xC2 || *at > 0xF4 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
  unsigned least = *at == 0xE0 ? 0xA0 : *at == 0xF0 ? 0x90 : 0x80;
  unsigned most = *at == 0xED ? 0x9F : *at == 0xF4 ? 0x8F : 0xBF;
  for (size_t i = 1; i < size; i++, least = 0x80, most = 0xBF)
    if (at[i] < least || at[i] > most)
      return 0;
  return size;
}

static void write_string(Buffer *out, String string) {
  buffer_append_char(out, '"');
  for (size_t i = 0; i < string.size; i++) {
    unsigned char c = (unsigned char)string.data[i];
    if (c >= 0x80) {
      size_t size = character_size((const unsigned char *)string.data + i);
      buffer_append(out, size ? (String){string.data + i, size} : AF_STRING("\xEF\xBF\xBD"));
      i += size ? size - 1 : 0;
    } else if (c == '"' || c == '\\' || c == '\n' || c == '\t') {
      buffer_append_char(out, '\\');
      buffer_append_char(out, (char)(c == '\n' ? 'n' : c == '\t' ? 't' : c));
    } else if (c < ' ') {
      buffer_format(out, "\\u%04x", c);
    } else {
      buffer_append_char(out, (char)c);
    }
  }
  buffer_append_char(out, '"');
}

// Writes a comma, unless an array or an object has just begun.
static void separate(Buffer *out) {
  if (out->data[out->size - 1] != '[' && out->data[out->size - 1] != '{')
    buffer_append_char(out, ',');
}

static void write_key(Buffer *out, String key) {
  separate(out);
  write_string(out, key);
  buffer_append_char(out, ':');
}

static void write_printed(Json *json, const char *key, const TdValue *value) {
  write_key(&json->out, string_from(key));
  json->text.size = 0;
  td_print(&json->text, value);
  write_string(&json->out, buffer_string(&json->text));
}

static void write_value(Json *json, const TdValue *value);

static void write_dag(Json *json, const TdValue *dag) {
  Buffer *out = &json->out;
  buffer_append_text(out, "\"args\":[");
  for (size_t i = 0; i < td_count(dag); i++) {
    buffer_append_text(out, i ? ",[" : "[");
    write_value(json, td_item(dag, i));
    buffer_append_char(out, ',');
    write_value(json, td_dag_name(dag, i));
    buffer_append_char(out, ']');
  }
  buffer_append_text(out, "],\"kind\":\"dag\"");
  if (dag->items[1]) {
    write_key(out, AF_STRING("name"));
    write_value(json, dag->items[1]);
  }
  write_key(out, AF_STRING("operator"));
  write_value(json, td_dag_operator(dag));
}

static void write_object(Json *json, const TdValue *value) {
  Buffer *out = &json->out;
  const TdValue *variable = value->form == TD_BIT_OF ? value->items[0] : value;
  buffer_append_char(out, '{');
  if (value->form == TD_DAG) {
    write_dag(json, value);
  } else if (value->form == TD_DEF) {
    write_printed(json, "def", value);
    buffer_append_text(out, ",\"kind\":\"def\"");
  } else if (variable->form != TD_VARIABLE) {
    buffer_append_text(out, "\"kind\":\"complex\"");
  } else if (value->form == TD_BIT_OF) {
    buffer_format(out, "\"index\":%lld,\"kind\":\"varbit\"", (long long)value->integer);
  } else {
    buffer_append_text(out, "\"kind\":\"var\"");
  }
  write_printed(json, "printable", value);
  if (variable->form == TD_VARIABLE)
    write_printed(json, "var", variable);
  buffer_append_char(out, '}');
}

static void write_value(Json *json, const TdValue *value) {
  Buffer *out = &json->out;
  TdKind kind = td_kind(value);
  if (kind == TD_UNSET) {
    buffer_append_text(out, "null");
  } else if (kind == TD_BIT || kind == TD_INT) {
    buffer_append_signed(out, value->integer);
  } else if (kind == TD_STRING) {
    write_string(out, td_text(value));
  } else if (kind == TD_BITS || kind == TD_LIST) {
    buffer_append_char(out, '[');
    for (size_t i = 0; i < value->count; i++) {
      separate(out);
      write_value(json, value->items[i]);
    }
    buffer_append_char(out, ']');
  } else {
    write_object(json, value);
  }
}

static void write_names(Buffer *out, RecordList records) {
  buffer_append_char(out, '[');
  for (size_t i = 0; i < records.count; i++) {
    separate(out);
    write_string(out, record_name(records.items[i]));
  }
  buffer_append_char(out, ']');
}

static void write_location(Json *json, Span span) {
  af_place place = source_place(span.source, span.begin);
  const char *slash = strrchr(span.source->name, '/');
  json->text.size = 0;
  buffer_format(&json->text, "%s:%zu", slash ? slash + 1 : span.source->name, place.line);
  separate(&json->out);
  write_string(&json->out, buffer_string(&json->text));
}

static int compare_fields(const void *a, const void *b) {
  return string_compare(name_string(((const TdField *)a)->name),
                        name_string(((const TdField *)b)->name));
}

static void write_def(Json *json, const Record *def, Arena *scratch) {
  Buffer *out = &json->out;
  size_t count = def->values.count;
  TdField *fields = arena_copy(scratch, def->layout->fields.items, count * sizeof(TdField));
  buffer_format(out, "{\"!anonymous\":%s,\"!fields\":[", def->is_anonymous ? "true" : "false");
  for (size_t i = 0; i < count; i++) {
    if (fields[i].may_stay_unresolved) {
      separate(out);
      write_string(out, name_string(fields[i].name));
    }
  }
  buffer_append_text(out, "],\"!locs\":[");
  write_location(json, def->span);
  for (size_t i = 0; i < record_instantiation_count(def); i++)
    write_location(json, record_instantiation(def, i));
  buffer_append_text(out, "],\"!name\":");
  write_string(out, record_name(def));
  write_key(out, AF_STRING("!superclasses"));
  write_names(out, def->ancestry->all);
  qsort(fields, count, sizeof(TdField), compare_fields);
  for (size_t i = 0; i < count; i++) {
    write_key(out, name_string(fields[i].name));
    write_value(json, def->values.items[td_find_field(def->layout, fields[i].name)]);
  }
  buffer_append_char(out, '}');
}

static RecordList sort_by_name(Arena *arena, const Record *const *items, size_t count) {
  void *sorted = arena_copy(arena, (const void *)items, count * sizeof(Record *));
  qsort(sorted, count, sizeof(Record *), td_compare_record_names);
  return (RecordList){(const Record **)sorted, count};
}

static void write_instances(Buffer *out, Arena *arena, RecordList classes, RecordList defs) {
  typedef VECTOR(const Record *) Members;
  PointerMap members_of = {0};
  for (size_t i = 0; i < classes.count; i++)
    pointer_map_set(arena, &members_of, classes.items[i], NEW(arena, Members));
  for (size_t i = 0; i < defs.count; i++) {
    RecordList superclasses = defs.items[i]->ancestry->all;
    for (size_t j = 0; j < superclasses.count; j++) {
      Members *members = pointer_map_get(&members_of, superclasses.items[j]);
      VECTOR_PUSH(arena, members, defs.items[i]);
    }
  }
  buffer_append_text(out, "\"!instanceof\":{");
  for (size_t i = 0; i < classes.count; i++) {
    const Members *members = pointer_map_get(&members_of, classes.items[i]);
    write_key(out, record_name(classes.items[i]));
    write_names(out, (RecordList){members->items, members->count});
  }
  buffer_append_char(out, '}');
}

bool records_write_json(const Records *records, af_writer writer) {
  Heap *heap = records->names.arena->heap;
  Arena *arena = arena_create(heap);
  Arena *scratch = arena_create(heap);
  Json json = {{.arena = arena}, {.arena = arena}};
  RecordList defs = sort_by_name(arena, records->defs.items, records->defs.count);
  buffer_append_char(&json.out, '{');
  write_instances(&json.out, arena,
                  sort_by_name(arena, records->classes.items, records->classes.count), defs);
  buffer_append_text(&json.out, ",\"!tablegen_json_version\":1");
  bool is_written = true;
  for (size_t i = 0; is_written && i < defs.count; i++) {
    is_written = writer.write(writer.user, json.out.data, json.out.size);
    json.out.size = 0;
    buffer_append_char(&json.out, ',');
    write_string(&json.out, record_name(defs.items[i]));
    buffer_append_char(&json.out, ':');
    ArenaMark mark = arena_mark(scratch);
    write_def(&json, defs.items[i], scratch);
    arena_rewind(scratch, mark);
  }
  buffer_append_text(&json.out, "}\n");
  is_written = is_written && writer.write(writer.user, json.out.data, json.out.size);
  arena_destroy(scratch);
  arena_destroy(arena);
  return is_written;
}
