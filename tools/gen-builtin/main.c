// gen-builtin: writes the tables of a built-in dialect. Only the build runs it. fmt-gen cannot do
// this job, since it holds those tables.
#include "common/generate.h"
#include "gen/c/spelling.h"
#include "gen/c/tables.h"

static bool generate_tables(const Generation *g) {
  Arena *arena = g->tool->arena;
  const char *name = c_identifier(arena, string_from(g->schema->name));
  gen_c_tables(g->out, g->schema, string_format(arena, "builtin_%s_schema", name));
  return true;
}

static bool run(Tool *tool, void *settings) { return generate(tool, settings, generate_tables); }

int main(int argc, char **argv) {
  static const Option options[] = {GENERATE_OPTIONS, {0}};
  static const ToolInfo info = {.name = "gen-builtin",
                                .usage = "[options] FILE.td",
                                .summary = "Writes the tables of a built-in dialect.",
                                .options = options,
                                .run = run};
  return tool_main(&info, &(GenerateSettings){0}, argc, argv);
}
