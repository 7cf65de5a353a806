// Parsing and printing `dialect_resources` and `external_resources`.
#include "asm/metadata.h"

#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "asm/resource_syntax.h"
#include "ir/ops/operation.h"

typedef struct ResourceEntry {
  String key;
  enum { RESOURCE_BLOB, RESOURCE_BOOL, RESOURCE_STRING } kind;
  Blob value; // For the last two kinds, its data is the text.
} ResourceEntry;

// The entries under one name. Groups and entries keep the order in which they were met.
typedef struct ResourceGroup {
  String name;
  VECTOR(ResourceEntry) entries;
} ResourceGroup;

typedef struct ResourceSection {
  VECTOR(ResourceGroup *) groups;
  StringMap by_name;
} ResourceSection;

static ResourceGroup *group_named(Arena *arena, ResourceSection *section, String name) {
  ResourceGroup *group = string_map_get(&section->by_name, name);
  if (!group) {
    group = NEW(arena, ResourceGroup);
    group->name = name;
    VECTOR_PUSH(arena, &section->groups, group);
    string_map_set(arena, &section->by_name, name, group);
  }
  return group;
}

// Parsing.

typedef struct MetadataParser {
  af_module *module;
  bool is_external; // Of the section being read.
  String group;     // The name of the group being read.
} MetadataParser;

static bool expect_colon(af_parser *p) { return parser_expect(p, AF_TOKEN_COLON, "expected ':'"); }

static bool expect_open(af_parser *p) {
  return expect_colon(p) && parser_expect(p, AF_TOKEN_LEFT_BRACE, "expected '{'");
}

// dialect-entry ::= key `:` blob
static bool parse_dialect_entry(af_parser *p, void *user) {
  const MetadataParser *m = user;
  af_resource *resource = parse_resource_handle(p, m->group);
  return resource && expect_colon(p) && parse_resource_blob(p, resource);
}

// external-value ::= `true` | `false` | blob | string
static bool parse_external_value(af_parser *p, Arena *arena, ResourceEntry *entry) {
  Token value = p->token;
  if (string_starts_with(token_text(value), "\"0x")) {
    af_resource resource = {.key = entry->key};
    if (!parse_resource_blob(p, &resource))
      return false;
    entry->value = resource.blob;
    return true;
  }
  bool is_bool = parser_at_keyword(p, KEYWORD_TRUE) || parser_at_keyword(p, KEYWORD_FALSE);
  if (!parser_at(p, AF_TOKEN_END) && !parser_at(p, AF_TOKEN_ERROR))
    parser_advance(p);
  if (!is_bool && value.kind != AF_TOKEN_STRING)
    return parser_error_at(p, value.begin, "expected string value for key '%.*s'",
                           STRING_ARGS(entry->key));
  entry->kind = is_bool ? RESOURCE_BOOL : RESOURCE_STRING;
  entry->value.data = is_bool ? token_text(value) : token_string_value(arena, value);
  return true;
}

// external-entry ::= (keyword | string) `:` external-value
static bool parse_external_entry(af_parser *p, void *user) {
  const MetadataParser *m = user;
  Arena *arena = m->module->arena;
  String key;
  if (!af_parse_optional_keyword_or_string(p, &key))
    return parser_error(p, "expected identifier key for 'external_resources' entry");
  ResourceEntry entry = {.key = {string_copy(arena, key), key.size}};
  if (!expect_colon(p) || !parse_external_value(p, arena, &entry))
    return false;
  ResourceGroup *group = group_named(arena, m->module->externals, m->group);
  VECTOR_PUSH(arena, &group->entries, entry);
  return true;
}

// group ::= keyword `:` `{` entry,* `}`
static bool parse_group(af_parser *p, void *user) {
  MetadataParser *m = user;
  if (!af_parse_optional_keyword(p, &m->group))
    return parser_error(p, "expected identifier key for 'resource' entry");
  if (!expect_open(p))
    return false;
  if (m->is_external) {
    group_named(m->module->arena, m->module->externals, m->group);
    return parse_list_until(p, AF_TOKEN_RIGHT_BRACE, true, parse_external_entry, m);
  }
  const Dialect *dialect = p->context->methods->find_dialect(p->context, m->group);
  if (!dialect)
    return parser_error_at(p, m->group.data, "dialect '%.*s' is unknown", STRING_ARGS(m->group));
  if (!dialect->has_resources)
    return parser_error(p, "unexpected 'resource' section for dialect '%.*s'",
                        STRING_ARGS(m->group));
  return parse_list_until(p, AF_TOKEN_RIGHT_BRACE, true, parse_dialect_entry, m);
}

// section ::= (`dialect_resources` | `external_resources`) `:` `{` group,* `}`
static bool parse_section(af_parser *p, void *user) {
  MetadataParser *m = user;
  String key;
  if (!af_parse_optional_keyword(p, &key))
    return parser_error(p, "expected identifier key in file metadata dictionary");
  m->is_external = string_is(key, "external_resources");
  if (!m->is_external && !string_is(key, "dialect_resources"))
    return expect_colon(p) &&
           parser_error_at(p, key.data, "unknown key '%.*s' in file metadata dictionary",
                           STRING_ARGS(key));
  return expect_open(p) && parse_list_until(p, AF_TOKEN_RIGHT_BRACE, true, parse_group, m);
}

// metadata ::= `{-#` section,* `#-}`
bool parse_metadata(af_parser *p, af_module *module) {
  if (!module->externals)
    module->externals = NEW(module->arena, ResourceSection);
  MetadataParser m = {.module = module};
  parser_advance(p);
  return parse_list_until(p, AF_TOKEN_METADATA_END, true, parse_section, &m);
}

// Printing. A section or group is opened by the first entry in it that is not left out.

typedef struct MetadataPrinter {
  af_printer *printer;
  uint64_t size_limit;
  size_t section_count, group_count; // Those opened so far: in the file, and in this section.
} MetadataPrinter;

static void print_entry_value(af_printer *p, const ResourceEntry *entry) {
  if (entry->kind == RESOURCE_BLOB)
    print_resource_blob(p, entry->value);
  else if (entry->kind == RESOURCE_STRING)
    af_print_string(p, entry->value.data);
  else
    print_slice(p, entry->value.data);
}

static size_t printed_size(af_printer *p, const ResourceEntry *entry) {
  if (entry->kind == RESOURCE_BLOB)
    return strlen("\"0x\"") + 2 * (sizeof(entry->value.alignment) + entry->value.data.size);
  size_t start = p->out.size;
  p->held++;
  print_entry_value(p, entry);
  p->held--;
  size_t size = p->out.size - start;
  p->out.size = start;
  return size;
}

static void open_group(MetadataPrinter *m, const char *section, String name) {
  if (m->group_count++)
    print_text(m->printer, ",\n");
  else
    af_print_format(m->printer, "%s  %s_resources: {\n", m->section_count++ ? ",\n" : "", section);
  af_print_format(m->printer, "    %.*s: {\n", STRING_ARGS(name));
}

static void print_group(MetadataPrinter *m, const char *section, const ResourceGroup *group) {
  af_printer *p = m->printer;
  size_t count = 0;
  for (size_t i = 0; i < group->entries.count; i++) {
    const ResourceEntry *entry = &group->entries.items[i];
    if (printed_size(p, entry) > m->size_limit)
      continue;
    if (count++)
      print_text(p, ",\n");
    else
      open_group(m, section, group->name);
    print_text(p, "      ");
    af_print_keyword_or_string(p, entry->key);
    print_text(p, ": ");
    print_entry_value(p, entry);
    printer_flush_if_full(p);
  }
  if (count)
    print_text(p, "\n    }");
}

static void print_section(MetadataPrinter *m, const char *name, const ResourceSection *section) {
  m->group_count = 0;
  for (size_t i = 0; i < section->groups.count; i++)
    print_group(m, name, section->groups.items[i]);
  if (m->group_count)
    print_text(m->printer, "\n  }");
}

static ResourceSection gather_dialect_resources(af_printer *p) {
  ResourceSection section = {0};
  group_named(p->arena, &section, AF_STRING("builtin")); // It always comes first.
  for (size_t i = 0; i < p->resources.count; i++) {
    const af_resource *resource = p->resources.items[i];
    ResourceGroup *group = group_named(p->arena, &section, resource->dialect);
    if (resource->has_blob)
      VECTOR_PUSH(p->arena, &group->entries,
                  (ResourceEntry){resource->key, RESOURCE_BLOB, resource->blob});
  }
  return section;
}

static bool has_entries(const ResourceSection *section) {
  for (size_t i = 0; i < section->groups.count; i++)
    if (section->groups.items[i]->entries.count)
      return true;
  return false;
}

void print_metadata(af_printer *p, const af_module *module, uint64_t size_limit) {
  ResourceSection dialects = gather_dialect_resources(p);
  ResourceSection externals = module->externals ? *module->externals : (ResourceSection){0};
  if (!has_entries(&dialects) && !has_entries(&externals))
    return;
  MetadataPrinter m = {.printer = p, .size_limit = size_limit};
  print_text(p, "\n{-#\n");
  print_section(&m, "dialect", &dialects);
  print_section(&m, "external", &externals);
  print_text(p, "\n#-}\n");
}
