// Spelling paths in a depfile. Ninja reads a small part of Make's syntax, and takes as they are
// some characters that Make needs escaped, so for those no one spelling serves both.
#include "common/depfile.h"

#include "common/projects.h"

#include <stdlib.h>

// How Make wants a character, where that is not how Ninja does.
static const struct {
  char character;
  const char *in_target, *in_prerequisite;
} make_spellings[] = {
    {'=', "$(strip =)", "$(strip =)"},
    {'%', "\\%", "%"},
    {';', "$(strip \\;)", "$(strip \\;)"},
    {'|', "|", "\\|"},
    {'\t', "\\\t", "\\\t"},
};

typedef enum Place { FOR_NINJA, MAKE_TARGET, MAKE_PREREQUISITE } Place;

static const char *spell_for_make(char character, Place place) {
  for (size_t i = 0; i < COUNT_OF(make_spellings); i++)
    if (make_spellings[i].character == character)
      return place == MAKE_TARGET ? make_spellings[i].in_target : make_spellings[i].in_prerequisite;
  return NULL;
}

static bool has_one_spelling(const char *path) {
  while (*path && !spell_for_make(*path, MAKE_TARGET))
    path++;
  return !*path;
}

static void append_path(Buffer *rule, const char *path, Place place) {
  for (; *path; path++) {
    const char *spelling = place == FOR_NINJA ? NULL : spell_for_make(*path, place);
    if (spelling) {
      buffer_append_text(rule, spelling);
      continue;
    }
    // Backslashes are doubled only where they lead up to an escaped space.
    if (strchr(" #:", *path) || (*path == '\\' && path[strspn(path, "\\")] == ' '))
      buffer_append_char(rule, '\\');
    if (*path == '$')
      buffer_append_char(rule, '$');
    buffer_append_char(rule, *path);
  }
}

static bool check_path(Tool *tool, const char *path) {
  return !strpbrk(path, "\r\n") ||
         tool_error(tool, "a depfile cannot name '%s', which holds a line break", path);
}

bool depfile_make_rule(Tool *tool, const char *reader, const char *target, Buffer *rule) {
  bool is_make = reader ? strcmp(reader, "make") == 0 : getenv("MAKELEVEL") != NULL;
  if (reader && !is_make && strcmp(reader, "ninja") != 0)
    return tool_error(tool, "--depfile-for takes 'make' or 'ninja', not '%s'", reader);
  if (!check_path(tool, target))
    return false;
  append_path(rule, target, is_make ? MAKE_TARGET : FOR_NINJA);
  buffer_append_char(rule, ':');
  // Each file is also the target of an empty rule, so that Make goes on when it has been removed.
  Buffer empty_rules = {.arena = rule->arena};
  tool_note_project_files(tool);
  for (size_t i = 0; i < tool->files_read->in_order.count; i++) {
    const char *path = tool->files_read->in_order.items[i]->path;
    if (!path)
      continue;
    if (!check_path(tool, path))
      return false;
    buffer_append_text(rule, " \\\n  ");
    append_path(rule, path, is_make ? MAKE_PREREQUISITE : FOR_NINJA);
    if (is_make || has_one_spelling(path)) {
      append_path(&empty_rules, path, MAKE_TARGET);
      buffer_append_text(&empty_rules, ":\n");
    }
  }
  buffer_append_char(rule, '\n');
  buffer_append(rule, buffer_string(&empty_rules));
  return true;
}
