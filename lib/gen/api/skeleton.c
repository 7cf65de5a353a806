// Each skeleton is compiled, so that it is checked while it is being written, but its row in the
// tables stands under a macro that starts as 0. Until that is changed, the hook is missing.
#include "gen/api/skeleton.h"

#include "analysis/report/needs.h"
#include "gen/api/hook_list.h"
#include "interp/bind/hook_lookup.h"
#include "ir/context.h"
#include "schema/steps.h"

enum { LISTED_USER_LIMIT = 8 };

typedef struct Skeleton {
  const Hook *hook;
  const char *macro;
} Skeleton;

typedef VECTOR(Skeleton) Skeletons;

static bool has_function(const void *row, const Hook *hook) {
  const void *field = NULL;
  memcpy((void *)&field, (const char *)row + hook->kind->offset, sizeof(field));
  return field != NULL;
}

static bool is_supplied(const Registry *registry, const DialectBinding *dialect, const Hook *hook) {
  switch (hook->kind->table) {
  case TABLE_DIRECTIVES: {
    const char *other;
    return find_directive_hook(registry, dialect, hook->key, hook->signature, &other) != NULL;
  }
  case TABLE_OPS: {
    af_op_hooks row = find_op_hooks(registry, dialect, hook->users.items[0]->definition.op);
    return has_function(&row, hook) ||
           (row.result_name && hook->kind->offset == offsetof(af_op_hooks, name_values));
  }
  case TABLE_TYPES: {
    af_type_hooks row = find_type_hooks(dialect, hook->users.items[0]->definition.def);
    return has_function(&row, hook);
  }
  case TABLE_ATTRIBUTES: {
    af_attribute_hooks row = find_attribute_hooks(dialect, hook->users.items[0]->definition.def);
    return has_function(&row, hook);
  }
  default:
    return has_function(&dialect->own, hook);
  }
}

static bool is_described_for(af_context *context, const Hook *hook, const GenSubject *user) {
  if (hook->kind->table != TABLE_DIRECTIVES)
    return hook->kind->has_records &&
           need_is_supplied(context, &user->definition, (Need){.kind = hook->kind->need});
  for (size_t i = 0; i < user->format->step_count; i++) {
    const af_step *step = &user->format->steps[i];
    if (step->kind == AF_STEP_CUSTOM && strcmp(step->text, hook->key) == 0 &&
        !need_is_supplied(context, &user->definition, (Need){.kind = NEED_DIRECTIVE, .step = i}))
      return false;
  }
  return true;
}

// Whether syntax files leave the hook nothing to do.
static bool is_described(af_context *context, const Hook *hook) {
  for (size_t i = 0; i < hook->users.count; i++)
    if (!is_described_for(context, hook, hook->users.items[i]))
      return false;
  return hook->users.count;
}

// The functions that give an argument back while parsing, and that read it.
static const struct {
  const char *give, *read;
} argument_functions[AF_STEP_STRUCT + 1] = {
    [AF_STEP_OPERAND] = {"add_operand", "values"},
    [AF_STEP_OPERANDS] = {"add_operand", "values"},
    [AF_STEP_TYPE] = {"add_type", "type"},
    [AF_STEP_PROPERTY] = {"set_attribute", "attribute"},
    [AF_STEP_PARAMETER] = {"set_attribute", "attribute"},
    [AF_STEP_ATTR_DICT] = {"set_attribute", "attribute"},
    [AF_STEP_PROP_DICT] = {"set_attribute", "attribute"},
    [AF_STEP_REGION] = {"add_region", "region"},
    [AF_STEP_REGIONS] = {"add_region", "region"},
    [AF_STEP_SUCCESSOR] = {"add_successor", "successor"},
    [AF_STEP_SUCCESSORS] = {"add_successor", "successor"},
    [AF_STEP_STRING] = {NULL, "text"},
};

static void describe_arguments(CSource *source, const Hook *hook) {
  size_t index = 0;
  FOR_EACH_STEP (step, steps_inside(hook->step)) {
    const char *text = gen_step_text(source->arena, hook->users.items[0], step);
    af_step_kind kind = step[step->kind == AF_STEP_REF].kind;
    const char *give = argument_functions[step->kind].give;
    const char *read = argument_functions[kind].read;
    if (give)
      source_comment(source, "//  ", "%zu: %s: give af_directive_%s(); read af_directive_%s()",
                     index++, text, give, read);
    else
      source_comment(source, "//  ", "%zu: %s: read af_directive_%s()", index++, text,
                     read ? read : "size");
  }
}

static void describe_directive(CSource *source, const Hook *hook) {
  Buffer users = {.arena = source->arena};
  for (size_t i = 0; i < hook->users.count && i < LISTED_USER_LIMIT; i++)
    buffer_format(&users, "%s'%s'", i ? ", " : "", hook->users.items[i]->name);
  if (hook->users.count > LISTED_USER_LIMIT)
    buffer_format(&users, " and %zu more", hook->users.count - LISTED_USER_LIMIT);
  source_comment(source, "//", "%s, used by %s.%s", hook->title, buffer_string(&users).data,
                 hook->step->nested ? " Its arguments:" : "");
  describe_arguments(source, hook);
}

static void describe_parts(CSource *source, const char *noun, const af_part_schema *parts,
                           size_t count) {
  static const char *const arities[] = {[AF_SINGLE] = "",
                                        [AF_OPTIONAL] = ", optional",
                                        [AF_VARIADIC] = ", variadic",
                                        [AF_VARIADIC_OF_VARIADIC] = ", variadic of variadic"};
  for (size_t i = 0; i < count; i++)
    source_comment(source, "//  ", "%s %zu: '%s'%s", noun, i, parts[i].name,
                   arities[parts[i].arity]);
}

static void describe_subject(CSource *source, const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  const af_def_schema *def = subject->definition.def;
  for (size_t i = 0; def && i < def->parameter_count; i++)
    source_comment(source, "//  ", "parameter %zu: '%s', %s", i, def->parameters[i].name,
                   def->parameters[i].codec->cpp_name);
  if (!op)
    return;
  describe_parts(source, "operand", op->operands, op->operand_count);
  describe_parts(source, "result", op->results, op->result_count);
  describe_parts(source, "region", op->regions, op->region_count);
  describe_parts(source, "successor", op->successors, op->successor_count);
  for (size_t i = 0; i < op->property_count; i++) {
    const af_property_schema *property = &op->properties[i];
    bool is_declared =
        property->kind == AF_PROPERTY_ATTRIBUTE || property->kind == AF_PROPERTY_NATIVE;
    source_comment(source, "//  ", "attribute '%s', %s%s", property->name,
                   is_declared ? property->codec->cpp_name : "array<i32>",
                   property->flags & AF_PROPERTY_OPTIONAL ? ", optional" : "");
  }
}

// Each parameter is a pointer, so its name follows the last star before a comma.
static void write_unused(Buffer *out, const char *parameters) {
  for (const char *star = parameters; (star = strchr(star + 1, '*'));)
    buffer_format(out, "  (void)%.*s;\n", (int)strcspn(star + 1, ","), star + 1);
}

static void write_function(CSource *source, const HookFunction *function, const char *name) {
  buffer_append_char(source->out, '\n');
  if (!function->parameters) {
    source_comment(source, "//", "%s", function->advice);
    buffer_format(source->out, "%s %s[] = %s;\n", function->result, name,
                  source_literal(source, source->dialect->name));
    return;
  }
  source_signature(source, function->result, name, function->parameters);
  buffer_append_text(source->out, " {\n");
  source_comment(source, "  //", "%s", function->advice);
  write_unused(source->out, function->parameters);
  if (function->placeholder)
    buffer_format(source->out, "  return %s;\n", function->placeholder);
  buffer_append_text(source->out, "}\n");
}

// `described` is the definition whose parts were listed last.
static void write_skeleton(CSource *source, Skeleton skeleton, const GenSubject **described) {
  const Hook *hook = skeleton.hook;
  buffer_append_char(source->out, '\n');
  if (hook->step) {
    describe_directive(source, hook);
  } else {
    source_comment(source, "//", "%s.", hook->title);
    if (hook->users.count && hook->users.items[0] != *described) {
      *described = hook->users.items[0];
      describe_subject(source, *described);
    }
  }
  buffer_format(source->out, "#define %s 0 // Change to 1 once it is written.\n", skeleton.macro);
  for (size_t i = 0; i < HOOK_FUNCTION_LIMIT && hook->names[i]; i++)
    write_function(source, &hook->kind->functions[i], hook->names[i]);
}

// A kind with an unnamed part cannot be named in full, so it is left out.
static void append_names(Buffer *names, const af_part_schema *parts, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!*parts[i].name)
      return;
  for (size_t i = 0; i < count; i++)
    buffer_format(names, "%s%s", names->size ? " " : "", parts[i].name);
}

static const char *part_names(Arena *arena, const GenSubject *subject) {
  Buffer names = {.arena = arena};
  const af_op_schema *op = subject->definition.op;
  const af_def_schema *def = subject->definition.def;
  for (size_t i = 0; def && i < def->parameter_count; i++)
    buffer_format(&names, "%s%s", i ? " " : "", def->parameters[i].name);
  if (op) {
    append_names(&names, op->operands, op->operand_count);
    append_names(&names, op->results, op->result_count);
    append_names(&names, op->regions, op->region_count);
    append_names(&names, op->successors, op->successor_count);
  }
  return buffer_string(&names).data;
}

static void write_row(CSource *source, Skeleton skeleton) {
  const Hook *hook = skeleton.hook;
  bool is_row = hook->kind->table != TABLE_DIALECT;
  buffer_format(source->out, "#if %s\n    ", skeleton.macro);
  if (is_row)
    buffer_format(source->out, "{.name = %s,\n     ", source_literal(source, hook->key));
  if (hook->signature)
    buffer_format(source->out, ".signature = %s,\n     ", source_literal(source, hook->signature));
  const char *parts = is_row && !hook->step ? part_names(source->arena, hook->users.items[0]) : "";
  if (*parts)
    buffer_format(source->out, ".parts = %s,\n     ", source_literal(source, parts));
  for (size_t i = 0; i < HOOK_FUNCTION_LIMIT && hook->names[i]; i++)
    buffer_format(source->out, "%s%s.%s = %s", i ? ",\n    " : "", i && is_row ? " " : "",
                  hook->kind->functions[i].field, hook->names[i]);
  buffer_format(source->out, "%s,\n#endif\n", is_row ? "}" : "");
}

static void write_rows(CSource *source, Skeletons skeletons, HookTable table) {
  for (size_t i = 0; i < skeletons.count; i++)
    if (skeletons.items[i].hook->kind->table == table)
      write_row(source, skeletons.items[i]);
}

static void write_tables(CSource *source, Skeletons skeletons) {
  static const struct {
    const char *type, *name;
  } tables[TABLE_DIALECT] = {[TABLE_DIRECTIVES] = {"af_directive_hook", "directives"},
                             [TABLE_OPS] = {"af_op_hooks", "ops"},
                             [TABLE_TYPES] = {"af_type_hooks", "types"},
                             [TABLE_ATTRIBUTES] = {"af_attribute_hooks", "attributes"}};
  Buffer *out = source->out;
  for (size_t i = 0; i < COUNT_OF(tables); i++) {
    buffer_format(out, "\nstatic const %s %s[] = {\n", tables[i].type, tables[i].name);
    write_rows(source, skeletons, (HookTable)i);
    buffer_append_text(out, "    {0},\n};\n");
  }
  buffer_format(out, "\nconst af_dialect_hooks %s_hooks = {\n    .dialect = %s,\n", source->stem,
                source_literal(source, source->dialect->name));
  for (size_t i = 0; i < COUNT_OF(tables); i++)
    buffer_format(out, "    .%s = %s,\n", tables[i].name, tables[i].name);
  write_rows(source, skeletons, TABLE_DIALECT);
  buffer_format(out,
                "};\n\n#ifdef ASMFORM_PLUGIN\n"
                "static const af_dialect_hooks *const hooks[] = {&%s_hooks};\n"
                "AF_API const af_plugin asmform_plugin_hooks = {\n"
                "    .abi_version = AF_ABI_VERSION, .hooks = hooks, .hook_count = 1};\n"
                "#endif\n",
                source->stem);
}

void gen_hooks(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
               af_context *context) {
  CSource source = source_begin(out, loaded, dialect);
  Hooks hooks = hook_list(&source);
  const DialectBinding *binding = registry_find_dialect(context, string_from(dialect->name));
  Skeletons skeletons = {0};
  for (size_t i = 0; i < hooks.count; i++) {
    const Hook *hook = hooks.items[i];
    if (is_supplied(context->registry, binding, hook) || is_described(context, hook))
      continue;
    const char *macro = source_constant(&source, "has %s", hook->names[0] + strlen(source.prefix));
    VECTOR_PUSH(source.arena, &skeletons, (Skeleton){hook, macro});
  }
  source_comment(&source, "//", "Hooks for the dialect '%s', begun by fmt-gen. %s", dialect->name,
                 skeletons.count ? "Fill in those that you need, and change their macros to 1; the "
                                   "others count as missing."
                                 : "None is missing.");
  buffer_append_text(
      out, "//\n"
           "//   cc -shared -fPIC -DASMFORM_PLUGIN -I ASMFORM/include hooks.c -o hooks.so\n"
           "//   ir-roundtrip --dialect FILE.td --load-dialect-plugin=./hooks.so FILE.mlir\n"
           "#include \"asmform/elements.h\"\n"
           "#include \"asmform/hooks.h\"\n");
  const GenSubject *described = NULL;
  for (size_t i = 0; i < skeletons.count; i++)
    write_skeleton(&source, skeletons.items[i], &described);
  write_tables(&source, skeletons);
}
