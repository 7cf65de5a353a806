// The dialects that flags add to the built-in ones: projects, .td files, plugins and bindings of
// stock hooks. They are loaded once, and then registered with any number of contexts.
#ifndef ASMFORM_TOOLS_DIALECTS_H
#define ASMFORM_TOOLS_DIALECTS_H

#include "common/plugins.h"
#include "project/project.h"

typedef struct DialectFlags {
  StringList files, plugins, bindings;
} DialectFlags;

// Rows for a tool whose settings have a DialectFlags at `offset`.
// clang-format off
#define DIALECT_OPTIONS(offset)                                                                    \
  {"dialect", OPTION_SOUGHT_PATH_LIST, (offset) + offsetof(DialectFlags, files), "FILE.td",        \
   "Load the dialects of a .td file, which may be in an include folder"},                          \
  {"load-dialect-plugin", OPTION_PATH_LIST, (offset) + offsetof(DialectFlags, plugins), "FILE",    \
   "Load a dialect, hooks or both from a shared library"},                                         \
  {"bind", OPTION_TEXT_LIST, (offset) + offsetof(DialectFlags, bindings), "NAME=STOCK",            \
   "Give a stock hook to a custom directive, or to the ops that match NAME"}
// clang-format on

typedef struct HookBinding {
  const char *name, *stock;
} HookBinding;

// It lives until the tool exits.
typedef struct DialectSet {
  struct BuiltinStore *builtins;
  unsigned mlir_version;  // 0 if it is only assumed.
  ProjectSet *newer_mlir; // NULL if the built-in dialects serve.
  ProjectSet *projects;   // NULL without --project.
  PluginList plugins;
  VECTOR(const af_dialect_schema *) schemas; // From .td files, in the order given.
  VECTOR(HookBinding) bindings;
} DialectSet;

// Returns `path` if there is such a file, or else the first like it in an include folder.
const char *dialects_find_file(Tool *tool, const char *path, const TdOptions *options);

// Fills a zeroed `set`, and reports all that is wrong with the flags.
bool dialects_load(Tool *tool, const DialectFlags *flags, DialectSet *set);

// Registers the projects, plugins, .td files and bindings, in that order. The context reports any
// failure.
bool dialects_register(const DialectSet *set, af_context *context);

// Returns a context with the built-in dialects, and then those of the set; the later
// definition wins. It has memory of its own. Reports to `handler` and returns NULL if that ran out.
af_context *dialects_create_context(const DialectSet *set, af_diagnostic_handler handler,
                                    uint32_t flags);

#endif
