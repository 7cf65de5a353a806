// A row for each field that the cache stores, apart from those of schemas.
#include "project/cache/entry.h"

#include "gen/c/layout_rows.h"

#define PATHS(Type, member) TEXTS(Type, member.items, member.count)

static const Field observation_fields[] = {
    TEXT(Observation, path),
    UNSIGNED(Observation, question),
    UNSIGNED(Observation, answer),
    UNSIGNED(Observation, stamp),
    {0},
};
static const Layout observation_layout = LAYOUT(Observation, observation_fields, NULL);

static const Field file_fields[] = {
    TEXT(ProjectFile, path),
    TEXT(ProjectFile, root),
    PATHS(ProjectFile, include_folders),
    UNSIGNED(ProjectFile, kind),
    UNSIGNED(ProjectFile, project),
    UNSIGNED(ProjectFile, is_stray),
    {0},
};
static const Layout file_layout = LAYOUT(ProjectFile, file_fields, NULL);

static const Field dialect_fields[] = {
    TEXT(ProjectDialect, name),
    TEXT(ProjectDialect, cpp_namespace),
    PATHS(ProjectDialect, roots),
    PATHS(ProjectDialect, include_folders),
    UNSIGNED(ProjectDialect, flags),
    UNSIGNED(ProjectDialect, project),
    {0},
};
static const Layout dialect_layout = LAYOUT(ProjectDialect, dialect_fields, NULL);

static const Field index_fields[] = {
    ARRAY(ProjectIndex, dialects, dialect_count, dialect_layout),
    ARRAY(ProjectIndex, files, file_count, file_layout),
    PATHS(ProjectIndex, syntax_files),
    PATHS(ProjectIndex, include_folders),
    {0},
};
static const Layout index_layout = LAYOUT(ProjectIndex, index_fields, NULL);

static const Field message_fields[] = {
    TEXT(HeldMessage, text),         TEXT(HeldMessage, file),
    TEXT(HeldMessage, source_line),  UNSIGNED(HeldMessage, line),
    UNSIGNED(HeldMessage, begin),    UNSIGNED(HeldMessage, end),
    UNSIGNED(HeldMessage, severity), {0},
};
static const Layout message_layout = LAYOUT(HeldMessage, message_fields, NULL);

static const Field entry_fields[] = {
    TEXT(CacheEntry, key),
    ARRAY(CacheEntry, observations, observation_count, observation_layout),
    POINTER(CacheEntry, index, index_layout),
    ARRAY(CacheEntry, schemas.items, schemas.count, dialect_schema_layout),
    ARRAY(CacheEntry, messages, message_count, message_layout),
    UNSIGNED(CacheEntry, outcome),
    {0},
};
const Layout cache_entry_layout = LAYOUT(CacheEntry, entry_fields, NULL);
