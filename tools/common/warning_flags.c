// Reading -W flags.
#include "common/warning_flags.h"

#include "support/spelling.h"

#include <strings.h>

// One flag, such as -Wno-error=greedy-list.
typedef struct WarningFlag {
  bool is_negated, is_about_errors;
  // What it names. A count stands for all.
  Warning kind;
  Certainty certainty;
} WarningFlag;

static const char *const group_names[] = {
    [CERTAIN] = "certain", [UNCERTAIN] = "uncertain", [CERTAINTY_COUNT] = "all"};

static bool consume(const char **text, const char *prefix) {
  bool is_there = string_starts_with(string_from(*text), prefix);
  *text += is_there ? strlen(prefix) : 0;
  return is_there;
}

static bool read_name(Tool *tool, const char *text, const char *name, WarningFlag *flag) {
  Spelling spelling = {.word = string_from(name)};
  for (size_t i = 0; i < COUNT_OF(group_names); i++) {
    flag->certainty = (Certainty)i;
    if (strcmp(name, group_names[i]) == 0)
      return true;
    spelling_offer(&spelling, string_from(group_names[i]));
  }
  String nearest;
  flag->kind = warning_named(spelling.word, &nearest);
  if (flag->kind < WARNING_COUNT)
    return true;
  nearest = nearest.size ? nearest : spelling.nearest;
  if (!nearest.size)
    return tool_error(tool, "unknown warning '-W%s'", text);
  return tool_error(tool, "unknown warning '-W%s'; did you mean '-W%.*s%.*s'?", text,
                    (int)(name - text), text, STRING_ARGS(nearest));
}

static void set_errors(WarningOptions *options, WarningFlag flag) {
  for (Warning kind = 0; kind < WARNING_COUNT; kind++)
    for (Certainty certainty = 0; certainty < CERTAINTY_COUNT; certainty++)
      if ((flag.kind == kind || flag.kind == WARNING_COUNT) &&
          (flag.certainty == certainty || flag.certainty == CERTAINTY_COUNT))
        options->is_error[kind][certainty] = flag.is_negated ? SWITCH_OFF : SWITCH_ON;
}

static void apply(WarningOptions *options, WarningFlag flag) {
  if (flag.is_about_errors)
    set_errors(options, flag);
  // As in a C compiler, -Werror=NAME implies -WNAME, but -Wno-error=NAME implies nothing.
  if (flag.is_about_errors && flag.is_negated)
    return;
  if (flag.kind < WARNING_COUNT)
    options->shows_kind[flag.kind] = flag.is_negated ? SWITCH_OFF : SWITCH_ON;
  else if (flag.certainty < CERTAINTY_COUNT)
    options->hides[flag.certainty] = flag.is_negated;
  else
    options->shows_all = !flag.is_negated;
}

// flag ::= `no-`? (`error` (`=` (name | boolean))? | name)
static bool read_flag(Tool *tool, const char *text, WarningOptions *options) {
  const char *name = text;
  WarningFlag flag = {.is_negated = consume(&name, "no-"), .kind = WARNING_COUNT};
  flag.is_about_errors = consume(&name, "error=");
  bool is_false = strcasecmp(name, "false") == 0 || strcmp(name, "0") == 0;
  bool is_true = strcasecmp(name, "true") == 0 || strcmp(name, "1") == 0 || !*name;
  if (flag.is_about_errors ? is_true || is_false : strcmp(name, "error") == 0)
    options->are_errors = flag.is_negated == is_false;
  else if (read_name(tool, text, name, &flag))
    apply(options, flag);
  else
    return false;
  return true;
}

bool warning_flags_read(Tool *tool, const WarningFlags *flags, WarningOptions *options) {
  for (size_t i = 0; i < flags->names.count; i++)
    if (!read_flag(tool, flags->names.items[i], options))
      return false;
  return true;
}
