// Parsing flags with getopt_long_only(), and describing them.
#include "common/options.h"

#include "common/flags_file.h"
#include "common/input.h"
#include "common/tool.h"
#include "support/spelling.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

// What getopt_long_only() returns, besides a letter.
enum { GOT_OPERAND = 1, GOT_NO_VALUE = ':', GOT_UNKNOWN = '?', GOT_FIRST_ROW = 256 };

static const Option common_options[] = {
    {"project", OPTION_PATH_LIST, offsetof(Tool, project_folders), "DIR",
     "Use the dialects, include folders and syntax files of the checkout in DIR"},
    {"syntax", OPTION_PATH_LIST, offsetof(Tool, syntax_files), "FILE.td",
     "Describe the hand-written syntax of the dialects that are loaded with this syntax file"},
    {"mlir-version", OPTION_NUMBER, offsetof(Tool, mlir_version), "N",
     "Follow MLIR N, from 22 to 24, rather than the version of the includes"},
    {"I", OPTION_PATH_LIST, offsetof(Tool, include_flags), "DIR",
     "Look for included .td files in DIR, before MLIR's own folder"},
    {"D", OPTION_TEXT_LIST, offsetof(Tool, macros), "NAME", "Define NAME for #ifdef in .td files"},
    {"compile-commands", OPTION_PATH_LIST, offsetof(Tool, compile_commands), "FILE",
     "Take include folders from a tablegen_compile_commands.yml"},
    {"jobs", OPTION_NUMBER, offsetof(Tool, jobs), "N",
     "Spread a large job over N processors; the default is all, up to 8"},
    {"j", OPTION_NUMBER, offsetof(Tool, jobs), "N", "The same"},
    {"mlir-disable-threading", OPTION_FLAG, offsetof(Tool, disables_threading), NULL,
     "The same as -j 1"},
    {"color", OPTION_FLAG, offsetof(Tool, colour), NULL,
     "Colour the diagnostics, as on a terminal"},
    {"help", OPTION_FLAG, offsetof(Tool, shows_help), NULL, "Show this help"},
    {"h", OPTION_FLAG, offsetof(Tool, shows_help), NULL, "The same"},
    {"version", OPTION_FLAG, offsetof(Tool, shows_version), NULL, "Show the version"},
    {0},
};

// A row, and the variable that it sets.
typedef struct Binding {
  const Option *option;
  void *target;      // NULL if the flag is another tool's.
  const char *owner; // That tool.
} Binding;

typedef struct OptionParser {
  Tool *tool;
  VECTOR(Binding) bindings;
  VECTOR(struct option) long_options;
  Buffer letters;
} OptionParser;

static bool takes_joined_value(const Option *option) {
  return !option->name[1] && (option->kind == OPTION_TEXT_LIST ||
                              option->kind == OPTION_PATH_LIST || option->kind == OPTION_NUMBER);
}

static const char *dashes(const Option *option) {
  return option->name[1] && option->kind != OPTION_ORDERED ? "--" : "-";
}

static int argument_rule(OptionKind kind) {
  if (kind == OPTION_MODE)
    return no_argument;
  return kind == OPTION_FLAG || kind == OPTION_OPTIONAL_TEXT || kind == OPTION_ORDERED
             ? optional_argument
             : required_argument;
}

static void add_binding(OptionParser *p, Binding binding) {
  const Option *option = binding.option;
  int code = GOT_FIRST_ROW + (int)p->bindings.count;
  VECTOR_PUSH(p->tool->arena, &p->long_options,
              (struct option){option->name, argument_rule(option->kind), NULL, code});
  VECTOR_PUSH(p->tool->arena, &p->bindings, binding);
  if (takes_joined_value(option))
    buffer_format(&p->letters, "%s:", option->name);
}

static void bind_options(OptionParser *p, const Option *options, void *fields) {
  for (const Option *option = options; option->name; option++)
    add_binding(p, (Binding){.option = option, .target = (char *)fields + option->field});
}

// Call this last: of several rows with one name, getopt takes the first.
static void bind_other_tools(OptionParser *p) {
  for (const ToolFlags *other = all_flags; other->tool; other++)
    for (const Option *option = other->options; option->name; option++)
      add_binding(p, (Binding){.option = option, .owner = other->tool});
}

// Returns the row that getopt's `code` stands for, if `flag` spells it in full. Abbreviations are
// refused, because a flag added later would break the scripts that use them.
static const Binding *find_binding(const OptionParser *p, int code, const char *flag) {
  if (code >= GOT_FIRST_ROW) {
    const Binding *binding = &p->bindings.items[code - GOT_FIRST_ROW];
    flag += strspn(flag, "-");
    return string_is((String){flag, strcspn(flag, "=")}, binding->option->name) ? binding : NULL;
  }
  for (size_t i = 0; i < p->bindings.count; i++) {
    const Binding *binding = &p->bindings.items[i];
    if (takes_joined_value(binding->option) && binding->option->name[0] == code)
      return binding;
  }
  return NULL;
}

static bool set_flag(Tool *tool, const Binding *binding, const char *value) {
  bool on = !value || !*value || strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
  if (!on && strcasecmp(value, "false") != 0 && strcmp(value, "0") != 0)
    return tool_error(tool, "%s%s takes 'true' or 'false', not '%s'", dashes(binding->option),
                      binding->option->name, value);
  *(bool *)binding->target = on;
  return true;
}

// As in LLVM's tools, a number may start with 0x, 0b, 0o or 0.
static bool set_number(Tool *tool, const Binding *binding, const char *value) {
  int base = strncasecmp(value, "0b", 2) == 0 ? 2 : strncmp(value, "0o", 2) == 0 ? 8 : 0;
  const char *digits = base ? value + 2 : value;
  char *end = NULL;
  errno = 0;
  *(int64_t *)binding->target = strtoll(digits, &end, base);
  return (end != digits && !*end && !errno) ||
         tool_error(tool, "%s%s takes a whole number, not '%s'", dashes(binding->option),
                    binding->option->name, value);
}

static bool set_mode(Tool *tool, const Binding *binding) {
  const char **mode = binding->target;
  if (*mode && *mode != binding->option->name)
    return tool_error(tool, "--%s cannot be combined with --%s", binding->option->name, *mode);
  *mode = binding->option->name;
  return true;
}

static bool set_option(Tool *tool, const Binding *binding, Argument value) {
  OptionKind kind = binding->option->kind;
  if (kind == OPTION_PATH || kind == OPTION_PATH_LIST)
    value.text = path_beside(tool->arena, value.file, value.text);
  if (kind == OPTION_SOUGHT_PATH_LIST) {
    const char *beside = path_beside(tool->arena, value.file, value.text);
    value.text = access(beside, F_OK) == 0 ? beside : value.text;
  }
  switch (kind) {
  case OPTION_FLAG:
    return set_flag(tool, binding, value.text);
  case OPTION_NUMBER:
    return set_number(tool, binding, value.text);
  case OPTION_MODE:
    return set_mode(tool, binding);
  case OPTION_TEXT:
  case OPTION_PATH:
  case OPTION_OPTIONAL_TEXT:
    *(const char **)binding->target = value.text ? value.text : "";
    break;
  case OPTION_ORDERED:
    VECTOR_PUSH(tool->arena, (StringList *)binding->target,
                string_format(tool->arena, "%s%s%s", binding->option->name + 1,
                              value.text ? "=" : "", value.text ? value.text : ""));
    break;
  case OPTION_TEXT_LIST:
  case OPTION_PATH_LIST:
  case OPTION_SOUGHT_PATH_LIST:
    VECTOR_PUSH(tool->arena, (StringList *)binding->target, value.text);
    break;
  }
  return true;
}

static void add_input(Tool *tool, Argument input) {
  const char *path = path_beside(tool->arena, input.file, input.text);
  VECTOR_PUSH(tool->arena, &tool->inputs, path);
}

static bool report_unknown(const OptionParser *p, Argument argument) {
  const char *flag = argument.text;
  Tool *tool = p->tool;
  const char *name = flag + strspn(flag, "-");
  Spelling spelling = {.word = {name, strcspn(name, "=")}};
  for (size_t i = 0; i < p->bindings.count; i++)
    if (p->bindings.items[i].target || argument.file)
      spelling_offer(&spelling, string_from(p->bindings.items[i].option->name));
  // A name that is further off is more likely a flag of mlir-opt or mlir-tblgen than a slip.
  if (spelling.nearest.size > 1 && spelling.distance <= 2)
    return tool_error(tool, "unknown option '%s'; did you mean '--%s'?", flag,
                      spelling.nearest.data);
  if (!tool->info->explain_unknown || !tool->info->explain_unknown(tool, flag))
    tool_error(tool, "unknown option '%s'; see '%s --help'", flag, tool->info->name);
  return false;
}

static bool report_foreign(const OptionParser *p, const Option *option, const char *flag) {
  Buffer owners = {.arena = p->tool->arena};
  for (size_t i = 0; i < p->bindings.count; i++) {
    const Binding *binding = &p->bindings.items[i];
    if (binding->owner && strcmp(binding->option->name, option->name) == 0)
      buffer_format(&owners, "%s%s", owners.size ? " and " : "", binding->owner);
  }
  return tool_error(p->tool, "unknown option '%s'; it is a flag of %s", flag,
                    buffer_string(&owners).data);
}

// Acts on one result of getopt, which came from `argument` and perhaps the one after it.
static bool apply(OptionParser *p, int code, Argument argument, const char *value) {
  Tool *tool = p->tool;
  if (code == GOT_OPERAND) {
    add_input(tool, argument);
    return true;
  }
  const Binding *binding = find_binding(p, code == GOT_NO_VALUE ? optopt : code, argument.text);
  if (!binding)
    return tool->skips_unknown_flags || report_unknown(p, argument);
  if (!binding->target && !argument.file)
    return report_foreign(p, binding->option, argument.text);
  if (code == GOT_NO_VALUE)
    return tool_error(tool, "'%s' needs a value", argument.text);
  if (!binding->target)
    return true;
  if (!argument.file)
    VECTOR_PUSH(tool->arena, &tool->typed_flags, binding->option->name);
  if (code < GOT_FIRST_ROW && argument.text[2] == '=') // -I=DIR
    value++;
  return set_option(tool, binding, (Argument){value, argument.file});
}

bool options_parse(Tool *tool, void *settings, StringList arguments) {
  Arena *arena = tool->arena;
  ArgumentList all = {0};
  VECTOR_PUSH(arena, &all, (Argument){tool->info->name, NULL});
  for (size_t i = 0; i < arguments.count; i++)
    if (!flags_expand(tool, arguments.items[i], &all))
      return false;
  char **argv = NEW_ARRAY(arena, char *, all.count + 1);
  for (size_t i = 0; i < all.count; i++)
    argv[i] = (char *)all.items[i].text;

  OptionParser p = {.tool = tool, .letters = {.arena = arena}};
  buffer_append_text(&p.letters, "-:"); // Keep operands in order, and print no errors.
  bind_options(&p, tool->info->options, settings);
  bind_options(&p, common_options, tool);
  bind_other_tools(&p);
  VECTOR_PUSH(arena, &p.long_options, (struct option){0});
  const char *letters = buffer_string(&p.letters).data;

  optind = 0; // Restarts getopt.
  for (int at = 1, code;
       (code = getopt_long_only((int)all.count, argv, letters, p.long_options.items, NULL)) != -1;
       at = optind)
    if (!apply(&p, code, all.items[at], optarg))
      return false;
  for (size_t i = (size_t)optind; i < all.count; i++) // What follows `--`.
    add_input(tool, all.items[i]);
  return true;
}

bool options_typed(const Tool *tool, const char *name) {
  for (size_t i = 0; i < tool->typed_flags.count; i++)
    if (strcmp(tool->typed_flags.items[i], name) == 0)
      return true;
  return false;
}

static void describe(Buffer *help, const char *spelling, const char *text) {
  enum { SPELLING_WIDTH = 28 };
  if (strlen(spelling) > SPELLING_WIDTH)
    buffer_format(help, "  %s\n  %*s  %s\n", spelling, SPELLING_WIDTH, "", text);
  else
    buffer_format(help, "  %-*s  %s\n", SPELLING_WIDTH, spelling, text);
}

static void describe_options(Buffer *help, const Option *options) {
  for (const Option *option = options; option->name; option++) {
    if (!option->help)
      continue;
    Buffer spelling = {.arena = help->arena};
    buffer_format(&spelling, "%s%s", dashes(option), option->name);
    if (option->kind == OPTION_OPTIONAL_TEXT ||
        (option->kind == OPTION_ORDERED && option->value_name))
      buffer_format(&spelling, "[=%s]", option->value_name);
    else if (option->value_name)
      buffer_format(&spelling, "%c%s", option->name[1] ? '=' : ' ', option->value_name);
    describe(help, buffer_string(&spelling).data, option->help);
  }
}

String options_help(Tool *tool) {
  const ToolInfo *info = tool->info;
  Buffer help = {.arena = tool->arena};
  buffer_format(&help, "Usage: %s %s\n\n%s\n\nOptions:\n", info->name, info->usage, info->summary);
  describe_options(&help, info->options);
  describe_options(&help, common_options);
  describe(&help, "@FILE", "Read more flags from FILE; its paths are relative to its folder");
  return buffer_string(&help);
}
