// Command-line flags, as rows of a table. Each may be written -flag or --flag.
#ifndef ASMFORM_TOOLS_OPTIONS_H
#define ASMFORM_TOOLS_OPTIONS_H

#include "support/text.h"
#include "support/vector.h"

typedef struct Tool Tool;
typedef VECTOR(const char *) StringList;

// How a flag is written, and the type of the field that it sets. A path differs from text in that,
// in a flags file, it is relative to that file's folder.
typedef enum OptionKind {
  OPTION_FLAG,          // bool: --flag, --flag=false
  OPTION_NUMBER,        // int64_t: --flag N, --flag=N
  OPTION_TEXT,          // const char *: --flag TEXT, --flag=TEXT
  OPTION_PATH,          // const char *
  OPTION_OPTIONAL_TEXT, // const char *: --flag, which gives "", or --flag=TEXT
  OPTION_TEXT_LIST,     // StringList: may repeat. One letter also takes its value joined, as -Wall
  OPTION_PATH_LIST,     // StringList
  OPTION_SOUGHT_PATH_LIST, // StringList: a path that is not beside the flags file stays as written
  OPTION_ORDERED, // StringList: gets "flag" or "flag=TEXT", without the first letter. Rows that
                  // share a list keep their order, as -Wall and -Werror do among the other -W flags
  OPTION_MODE,    // const char *: set to the row's name. Rows of one field exclude each other
} OptionKind;

typedef struct Option {
  const char *name;
  OptionKind kind;
  size_t field;           // The offset of the field in the tool's settings.
  const char *value_name; // For --help, such as "FILE"; NULL if the flag takes no value.
  const char *help;       // NULL to leave the flag out of --help.
} Option;

typedef struct ToolFlags {
  const char *tool;
  const Option *options;
} ToolFlags;

// A row for each tools/NAME/flags.c, and a zeroed one. With these, a tool can tell another's flag
// in a flags file from a mistake, and skip it.
extern const ToolFlags all_flags[];

// Reads `arguments`, and the files that `@FILE` names, into `settings` and the tool's own fields.
bool options_parse(Tool *tool, void *settings, StringList arguments);
// Whether the flag `name` was on the command line itself, rather than in a flags file.
bool options_typed(const Tool *tool, const char *name);
// Returns the text of --help.
String options_help(Tool *tool);

#endif
