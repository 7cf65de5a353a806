// fmt-gen: turns a dialect's .td file into another form. Each form is a row of `modes`.
#include "common/unmatched_hooks.h"
#include "fmt-gen/settings.h"
#include "gen/api/header.h"
#include "gen/api/skeleton.h"
#include "gen/c/tables.h"
#include "gen/docs/page.h"
#include "gen/syntax_drafts.h"
#include "gen/tests.h"
#include "test_command.h"

static const Settings *settings_of(const Generation *g) { return (const Settings *)g->settings; }

// Returns an analysis that also has what the flags name, or NULL. The input's own dialect wins.
static Analysis *start_analysis(const Generation *g) {
  DialectSet *set = NEW(g->tool->arena, DialectSet);
  if (!dialects_load(g->tool, &settings_of(g)->dialects, set))
    return NULL;
  if (set->projects)
    projects_ignore_faults(set->projects);
  VECTOR_PUSH(g->tool->arena, &set->schemas, g->schema);
  Analysis *analysis = analysis_create(g->tool->arena, g->loaded);
  if (!dialects_register(set, analysis_context(analysis))) {
    tool_error(g->tool, "cannot register the plugins and bindings");
    return NULL;
  }
  HookNames *names = hook_names_create(g->tool, set);
  hook_names_look_in(names, analysis_context(analysis));
  hook_names_warn(names, &g->tool->diagnostics);
  return analysis;
}

static bool generate_c(const Generation *g) {
  gen_c_dialect(g->out, g->schema);
  return true;
}

static bool generate_header(const Generation *g) {
  gen_header(g->out, g->loaded, g->schema);
  return true;
}

static bool generate_syntax(const Generation *g) {
  Analysis *analysis = start_analysis(g);
  if (analysis)
    gen_syntax_drafts(g->out, g->loaded, g->schema, analysis_context(analysis));
  return analysis;
}

static bool generate_hooks(const Generation *g) {
  Analysis *analysis = start_analysis(g);
  if (analysis)
    gen_hooks(g->out, g->loaded, g->schema, analysis_context(analysis));
  return analysis;
}

static bool generate_tests(const Generation *g) {
  const Settings *settings = settings_of(g);
  if (!settings->opt && strcmp(g->tool->inputs.items[0], "-") == 0)
    return tool_error(g->tool,
                      "a test cannot load its dialect from standard input; give a file, or "
                      "the command to test with --opt");
  const char *command = settings->opt ? settings->opt : test_command(g->tool, &settings->dialects);
  if (strpbrk(command, "\r\n"))
    return tool_error(g->tool, "the command of a test cannot hold a line break");
  Analysis *analysis = start_analysis(g);
  if (analysis)
    gen_tests(g->out, g->loaded, g->schema, analysis,
              (TestOptions){command, settings->verified_only});
  return analysis;
}

static bool generate_docs(const Generation *g) {
  Analysis *analysis = start_analysis(g);
  if (!analysis)
    return false;
  Page page = page_build(g->tool->arena, g->loaded, g->schema, analysis);
  (settings_of(g)->markdown ? page_write_markdown : page_write_html)(g->out, &page);
  return true;
}

static const struct {
  const char *flag;
  Generator *generator;
} modes[] = {
    {"gen-c", generate_c},         {"gen-h", generate_header},    {"gen-syntax", generate_syntax},
    {"gen-hooks", generate_hooks}, {"gen-tests", generate_tests}, {"gen-docs", generate_docs},
};

// A flags file serves every mode, so only on the command line is such a flag a mistake.
static bool check_mode_flags(Tool *tool, Generator *generator) {
  if (generator != generate_docs && options_typed(tool, "markdown"))
    return tool_error(tool, "--markdown needs --gen-docs");
  if (generator != generate_tests && options_typed(tool, "opt"))
    return tool_error(tool, "--opt needs --gen-tests");
  if (generator != generate_tests && options_typed(tool, "verified-only"))
    return tool_error(tool, "--verified-only needs --gen-tests");
  return true;
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  Buffer choices = {.arena = tool->arena};
  for (size_t i = 0; i < COUNT_OF(modes); i++) {
    if (settings->mode && strcmp(settings->mode, modes[i].flag) == 0)
      return check_mode_flags(tool, modes[i].generator) &&
             generate(tool, &settings->generate, modes[i].generator);
    buffer_format(&choices, "%s--%s", i ? ", " : "", modes[i].flag);
  }
  return tool_error(tool, "say what to generate: %s", buffer_string(&choices).data);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "fmt-gen",
      .usage = "--gen-KIND [options] FILE.td",
      .summary = "Generates C, a syntax file, tests or documentation from a dialect's .td file.",
      .options = fmt_gen_flags,
      .run = run};
  return tool_main(&info, &(Settings){0}, argc, argv);
}
