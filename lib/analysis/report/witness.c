// Writes instances as text, and finds the C++ that might rule an instance out.
#include "analysis/report/witness.h"

#include "interp/def/defs.h"
#include "interp/hooks/calls.h"
#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"

enum { SPELLING_LIMIT = 64 };

static const char *line_end(const char *line, const char *end) {
  const char *newline = memchr(line, '\n', (size_t)(end - line));
  return newline ? newline + 1 : end;
}

static void append_dedented(Buffer *out, const char *line, const char *end, size_t indent) {
  for (; indent && line < end && *line == ' '; indent--)
    line++;
  buffer_append(out, string_between(line, end));
}

String instance_text(Arena *arena, const Model *model, const Trial *trial) {
  af_context *context = model->analysis->context;
  if (model->def) {
    const void *value = carried_value(model, trial->before);
    const char *text = (model->def->kind.is_type ? af_type_text(context, value)
                                                 : af_attribute_text(context, value));
    return string_from(string_copy(arena, string_from(text)));
  }
  if (!trial->printed.is_started)
    return write_text(arena, trial->before, 0);
  const char *line = trial->text.data + trial->printed.begin;
  const char *end = trial->text.data + trial->printed.end;
  while (line != trial->text.data && line[-1] != '\n')
    line--;
  size_t indent = strspn(line, " ");
  Buffer text = {.arena = arena};
  for (; line < end; line = line_end(line, end))
    append_dedented(&text, line, line_end(line, end), indent);
  text.size = string_trim(buffer_string(&text)).size;
  return buffer_string(&text);
}

String unwrap_file(Arena *arena, String file) {
  Buffer out = {.arena = arena};
  const char *end = file.data + file.size;
  for (const char *line = file.data; line < end; line = line_end(line, end)) {
    String text = string_between(line, line_end(line, end));
    if (!string_starts_with(text, "module {") && !string_starts_with(text, "\"builtin.module\"") &&
        *line != '}' && *line != '\n')
      append_dedented(&out, line, line + text.size, 2);
  }
  return buffer_string(&out);
}

static String write_test_module(Arena *arena, TestModule test) {
  if (!test.module)
    return (String){0};
  String text = write_text(test.module->arena, af_module_root(test.module), AF_PRINT_GENERIC);
  text = text.data ? unwrap_file(arena, text) : text;
  af_module_free(test.module);
  return text;
}

static const af_type *self_type(const Model *model, const Choice *instance) {
  const af_def_schema *schema = model->def->kind.schema;
  for (size_t i = 0; i < schema->parameter_count; i++)
    if (schema->parameters[i].flags & AF_PARAMETER_SELF_TYPE)
      return af_attribute_held_type(instance[i]);
  return NULL;
}

// An attribute or type has no generic form, so this looks for text that its own parser takes.
String write_witness(Arena *arena, const Model *model, const Choice *instance, const Node *twin) {
  if (model->kind)
    return write_test_module(arena, test_module_build(model, instance));
  Analysis *analysis = model->analysis;
  const Placement *placement = instance[model->placement_factor];
  const Node *value = def_instance(model, instance);
  String dialect = model->def->kind.dialect->name;
  for (unsigned variant = 0; value && variant <= (model->rule ? 0 : SPELLING_LIMIT); variant++) {
    const Node *spelt = value;
    if (variant) {
      String body = spell_def(analysis->arena, model, value, variant - 1);
      spelt = value->family == NODE_TYPE
                  ? &type_opaque(analysis->context, dialect, body)->node
                  : &attribute_opaque(analysis->context, dialect, body, self_type(model, instance))
                         ->node;
    }
    String file =
        write_test_module(analysis->arena, test_module_carrying(analysis, spelt, twin, placement));
    const Trial *trial = file.data ? trial_run_witness(model, placement, file) : NULL;
    if (trial && trial->before && carried_value(model, trial->before) == value)
      return string_from(string_copy(arena, file));
  }
  return (String){0};
}

static bool is_undecided(af_context *context, const af_constraint *constraint, Subject self) {
  return constraint && snippet_test(context, constraint->predicate, self) == TRUTH_UNKNOWN;
}

static const af_constraint *undecided_on(af_context *context, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  for (size_t i = 0; i < schema->trait_count; i++)
    if (is_undecided(context, schema->traits[i].constraint, (Subject){.op = op}))
      return schema->traits[i].constraint;
  for (size_t i = 0; i < op->region_count; i++) {
    const af_constraint *constraint =
        schema->regions[i < schema->region_count ? i : schema->region_count - 1].constraint;
    if (is_undecided(context, constraint, (Subject){.region = op_regions(op)[i], .op = op}))
      return constraint;
  }
  for (size_t i = 0; i < op->successor_count; i++) {
    const af_constraint *constraint =
        schema->successors[i < schema->successor_count ? i : schema->successor_count - 1]
            .constraint;
    if (is_undecided(context, constraint, (Subject){.successor = op_successors(op)[i], .op = op}))
      return constraint;
  }
  return NULL;
}

static bool is_undecided_rule(af_context *context, const af_op *op, const af_type_rule *rule) {
  const af_type *source = NULL;
  if (rule->source == AF_HOLDER_PROPERTY) {
    source = af_attribute_type(op_slots(op)[rule->source_index]);
  } else if (rule->source != AF_HOLDER_NONE) {
    bool is_result = rule->source == AF_HOLDER_RESULT;
    af_range range = (is_result ? af_op_result_range : af_op_operand_range)(op, rule->source_index);
    source = range.count ? (is_result ? op_results(op) : op_operands(op))[range.first]->type : NULL;
  }
  return rule->snippet && (source || rule->source == AF_HOLDER_NONE) &&
         snippet_build_types(context, rule->snippet, (Subject){.type = source},
                             &(SnippetTypes){0}) == TRUTH_UNKNOWN;
}

bool has_undecided_rule(const Model *model, const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  bool is_undecided = false;
  for (size_t i = 0; i < schema->type_rule_count; i++)
    is_undecided |= is_undecided_rule(model->analysis->context, op, &schema->type_rules[i]);
  for (size_t i = 0; i < schema->inference_count; i++)
    is_undecided |= is_undecided_rule(model->analysis->context, op, &schema->inference[i]);
  return is_undecided;
}

typedef struct CppScan {
  Analysis *analysis;
  Arena *arena;
  const af_constraint *constraint;
  const char *verifier;
} CppScan;

static af_walk find_undecided(void *user, const af_op *op) {
  CppScan *scan = user;
  scan->constraint = op->kind->schema ? undecided_on(scan->analysis->context, op) : NULL;
  return scan->constraint ? AF_WALK_STOP : AF_WALK_ENTER;
}

const af_constraint *undecided_constraint(const Model *model, const af_op *op) {
  CppScan scan = {.analysis = model->analysis};
  af_op_walk(af_module_root(op_module(op)), find_undecided, &scan);
  return scan.constraint;
}

static void scan_node(CppScan *scan, const Node *node) {
  if (!node || scan->verifier || node->family == NODE_AFFINE_EXPR)
    return;
  const DefBinding *def = def_of(scan->analysis->context, node);
  if (def && (def->kind.schema->flags & AF_DEF_HAS_VERIFIER) && !def->type_hooks.verify &&
      !def->attribute_hooks.verify)
    scan->verifier =
        string_format(scan->arena, "the C++ verifier of '%s'", def->kind.schema->def_name);
  for (size_t i = 0; i < node->child_count && !(node->flags & NODE_MUTABLE); i++)
    scan_node(scan, node_child(node, i));
}

static bool is_loaded(const LoadedFile *loaded, const af_op_schema *op) {
  for (size_t i = 0; i < loaded->schema_count; i++)
    if ((uintptr_t)op - (uintptr_t)loaded->schemas[i].ops <
        loaded->schemas[i].op_count * sizeof(*op))
      return true;
  return false;
}

// Any native trait may have a verifier. An interface's record says whether it does.
static bool is_checked(Ods *ods, const af_op *op, const OdsTrait *trait) {
  const af_op_schema *schema = op->kind->schema;
  if (trait->kind == AF_TRAIT_PREDICATE || trait->is_internal)
    return true;
  if ((!strcmp(trait->name, "InferTypeOpInterface") && !schema->inference_count &&
       !schema->result_types) ||
      !strcmp(trait->name, "SymbolUserOpInterface"))
    return false;
  TraitSupport support = trait_support(af_op_context(op), op->kind->binding->dialect,
                                       (MethodOwner){.op = schema}, trait->name);
  return support.has_hooks
             ? !support.lacking_method
             : trait->kind == AF_TRAIT_INTERFACE && !ods_interface_verifies(ods, trait);
}

static void scan_traits(CppScan *scan, const af_op *op) {
  const LoadedFile *loaded = scan->analysis->loaded;
  const af_op_schema *schema = op->kind->schema;
  OdsTraits traits = is_loaded(loaded, schema) ? loaded_op(loaded, schema)->traits : (OdsTraits){0};
  for (size_t i = 0; i < traits.count && !scan->verifier; i++)
    if (!is_checked(loaded->ods, op, &traits.items[i]))
      scan->verifier = string_format(scan->arena, "the C++ verifier of %s", traits.items[i].name);
}

static af_walk find_verifier(void *user, const af_op *op) {
  CppScan *scan = user;
  if (op_has_trait(op, OP_UNCHECKED))
    scan->verifier = string_format(scan->arena, "the C++ verifier of '%s'", op->kind->name.data);
  if (op->kind->schema)
    scan_traits(scan, op);
  for (size_t i = 0; i < op->operand_count; i++)
    scan_node(scan, &op_operands(op)[i]->type->node);
  for (size_t i = 0; i < op->result_count; i++)
    scan_node(scan, &op_results(op)[i]->type->node);
  for (size_t i = 0; i < op->slot_count; i++)
    scan_node(scan, (const Node *)op_slots(op)[i]);
  scan_node(scan, (const Node *)op->attributes);
  return scan->verifier ? AF_WALK_STOP : AF_WALK_ENTER;
}

const char *unseen_verifier(Arena *arena, const Model *model, const af_op *op) {
  CppScan scan = {model->analysis, .arena = arena};
  if (af_op_walk(op, find_verifier, &scan))
    af_op_walk(af_module_root(op_module(op)), find_verifier, &scan);
  return scan.verifier;
}
