// What fmt-gen shares with the build's own generator: from a .td file to one dialect's output file.
#ifndef ASMFORM_TOOLS_GENERATE_H
#define ASMFORM_TOOLS_GENERATE_H

#include "common/tool.h"
#include "format/load.h"

// The first member of a generator's settings.
typedef struct GenerateSettings {
  const char *output, *depfile, *depfile_reader, *dialect_name;
} GenerateSettings;

// clang-format off
#define GENERATE_OPTIONS                                                                           \
  {"dialect-name", OPTION_TEXT, offsetof(GenerateSettings, dialect_name), "NAME",                  \
   "Choose among the dialects that the file defines"},                                             \
  {"o", OPTION_PATH, offsetof(GenerateSettings, output), "FILE", "Write to FILE"},                 \
  {"d", OPTION_PATH, offsetof(GenerateSettings, depfile), "FILE",                                  \
   "Write the files that were read to FILE, as a rule for Make or Ninja"},                     \
  {"depfile-for", OPTION_TEXT, offsetof(GenerateSettings, depfile_reader), "make|ninja",           \
   "Spell unusual paths for that program, rather than the one that is running"}
// clang-format on

typedef struct Generation {
  Tool *tool;
  const LoadedFile *loaded;
  const af_dialect_schema *schema; // The chosen one of `loaded->schemas`.
  Buffer *out;
  const GenerateSettings *settings;
} Generation;

// Appends the output's text, or reports why it cannot.
typedef bool Generator(const Generation *generation);

// Loads the tool's input, chooses a dialect, runs `generator`, and writes the files.
bool generate(Tool *tool, const GenerateSettings *settings, Generator *generator);

#endif
