// fmt-gen: turns a dialect's .td file into another form. Each form is a row of `modes`.
#include "common/generate.h"
#include "gen/c/tables.h"

typedef struct Settings {
  GenerateSettings generate;
  const char *mode;
} Settings;

static bool generate_c(const Generation *g) {
  gen_c_dialect(g->out, g->schema);
  return true;
}

static const struct {
  const char *flag;
  Generator *generator;
  const char *help;
} modes[] = {
    {"gen-c", generate_c, "Write the dialect as C, to link into a program or build as a plugin"},
};

static const Option other_options[] = {GENERATE_OPTIONS, {0}};

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  Buffer choices = {.arena = tool->arena};
  for (size_t i = 0; i < COUNT_OF(modes); i++) {
    if (settings->mode == modes[i].flag)
      return generate(tool, &settings->generate, modes[i].generator);
    buffer_format(&choices, "%s--%s", i ? ", " : "", modes[i].flag);
  }
  return tool_error(tool, "say what to generate: %s", buffer_string(&choices).data);
}

int main(int argc, char **argv) {
  Option options[COUNT_OF(modes) + COUNT_OF(other_options)];
  for (size_t i = 0; i < COUNT_OF(modes); i++)
    options[i] =
        (Option){modes[i].flag, OPTION_MODE, offsetof(Settings, mode), NULL, modes[i].help};
  memcpy(options + COUNT_OF(modes), other_options, sizeof(other_options));
  ToolInfo info = {.name = "fmt-gen",
                   .usage = "--gen-KIND [options] FILE.td",
                   .summary = "Generates C, tests or documentation from a dialect's .td file.",
                   .options = options,
                   .run = run};
  return tool_main(&info, &(Settings){0}, argc, argv);
}
