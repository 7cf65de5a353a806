// Spelling fmt-gen's own flags again, for lit and its shell.
#include "test_command.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

static bool is_plain(const char *word) {
  while (isalnum((unsigned char)*word) || (*word && strchr("+,-./=_", *word)))
    word++;
  return !*word;
}

static void append_word(Buffer *command, const char *word) {
  const char *quote = is_plain(word) ? "" : "'";
  buffer_append_text(command, quote);
  for (const char *c = word; *c; c++) {
    if (*c == '\'')
      buffer_append_text(command, "'\"'\"'");
    else
      buffer_format(command, *c == '%' ? "%%%c" : "%c", *c);
  }
  buffer_append_text(command, quote);
}

static void append_flags(Buffer *command, const char *flag, StringList values, bool are_paths) {
  for (size_t i = 0; i < values.count; i++) {
    char absolute[PATH_MAX];
    buffer_format(command, " %s ", flag);
    append_word(command,
                are_paths && realpath(values.items[i], absolute) ? absolute : values.items[i]);
  }
}

const char *test_command(Tool *tool, const DialectFlags *flags) {
  Buffer command = {.arena = tool->arena};
  buffer_append_text(&command, "ir-roundtrip");
  append_flags(&command, "--dialect", flags->files, true);
  append_flags(&command, "--dialect", tool->inputs, true);
  append_flags(&command, "--project", tool->project_folders, true);
  append_flags(&command, "--syntax", tool->syntax_files, true);
  append_flags(&command, "-I", tool->include_flags, true);
  append_flags(&command, "-D", tool->macros, false);
  append_flags(&command, "--compile-commands", tool->compile_commands, true);
  append_flags(&command, "--load-dialect-plugin", flags->plugins, true);
  append_flags(&command, "--bind", flags->bindings, false);
  return buffer_string(&command).data;
}
