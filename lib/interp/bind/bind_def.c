// Binding the schema of an attribute or type to a context.
#include "interp/bind/hook_lookup.h"
#include "interp/bind/plan.h"
#include "interp/codec/codec.h"
#include "interp/rules/rules.h"
#include "ir/workers.h"
#include "schema/steps.h"

// Where a def's format cannot run, only `<...>` shows where its stripped form ends.
static bool has_unreadable_stripped_form(af_context *context, const af_codec *codec) {
  while (codec->element)
    codec = codec->element;
  const af_class *held = codec->value_class;
  const DefBinding *def = held && held->dialect
                              ? registry_find_def(context, held->dialect, held->class_name,
                                                  codec->kind == AF_CODEC_TYPE)
                              : NULL;
  const af_format *format = def && def->format.missing ? &def->kind.schema->format : NULL;
  return format && format->step_count &&
         (format->steps->kind != AF_STEP_LITERAL || strcmp(format->steps->text, "<") != 0);
}

static bool is_unknown_parameter(af_context *context, const af_def_schema *schema,
                                 const af_step *step) {
  const af_codec *codec = schema->parameters[step->index].codec;
  return !codec_is_known(codec) ||
         (!(step->flags & AF_STEP_QUALIFIED) && has_unreadable_stripped_form(context, codec));
}

static const char *first_unknown_parameter(af_context *context, const af_def_schema *schema,
                                           Steps steps) {
  const char *unknown = NULL;
  FOR_EACH_STEP (step, steps) {
    if (step->kind == AF_STEP_PARAMETER && is_unknown_parameter(context, schema, step))
      unknown = schema->parameters[step->index].name;
    else if (step->kind != AF_STEP_CUSTOM)
      unknown = first_unknown_parameter(context, schema, steps_inside(step));
    if (unknown)
      break;
  }
  return unknown;
}

static bool asks_for_alias(const DefBinding *def) {
  return def->type_hooks.alias || def->attribute_hooks.alias || def->kind.schema->alias ||
         (def->kind.schema->flags & AF_DEF_MNEMONIC_ALIAS);
}

static bool is_printed_by_hook(const DefBinding *def) {
  const af_format *format = &def->kind.schema->format;
  for (size_t i = 0; i < format->step_count; i++)
    if (format->steps[i].kind == AF_STEP_CUSTOM)
      return true;
  for (size_t i = 0; format->rule && i < format->rule->step_count; i++)
    if (format->rule->steps[i].kind == AF_STEP_CUSTOM)
      return true;
  const af_dialect_hooks *own = &def->dialect->own;
  return def->kind.is_type ? def->type_hooks.print || own->print_type
                           : def->attribute_hooks.print || own->print_attribute;
}

static void bind_hooks(DefBinding *def) {
  const af_def_schema *schema = def->kind.schema;
  size_t mutable_count;
  if (def->kind.is_type) {
    def->type_hooks = find_type_hooks(def->dialect, schema);
    mutable_count = def->type_hooks.mutable_count;
  } else {
    def->attribute_hooks = find_attribute_hooks(def->dialect, schema);
    mutable_count = def->attribute_hooks.mutable_count;
  }
  if (mutable_count <= schema->parameter_count)
    def->kind.first_mutable = schema->parameter_count - mutable_count;
  def->kind.is_plain = !mutable_count && !asks_for_alias(def) && !is_printed_by_hook(def);
}

static void bind_traits(af_context *context, DefBinding *def) {
  const af_def_schema *schema = def->kind.schema;
  def->methods = find_methods(context, context->arena, def->dialect,
                              (MethodOwner){.def = schema, .is_type = def->kind.is_type});
  def->traits.count = 0;
  for (size_t i = 0; i < schema->trait_count; i++) {
    const af_trait_hooks *hooks = find_trait_hooks(context, def->dialect, &schema->traits[i]);
    if (hooks)
      VECTOR_PUSH(context->arena, &def->traits, hooks);
  }
}

static void bind_format(af_context *context, DefBinding *def) {
  const af_def_schema *schema = def->kind.schema;
  def->format = plan_format(context, def->dialect, NULL, &schema->format);
  const char *unknown = first_unknown_parameter(context, schema, steps_of_format(&schema->format));
  if (unknown && !def->format.missing)
    def->format.missing =
        string_format(context->arena, "the C++ parser and printer of parameter '%s'", unknown);
  if (schema->format.syntax == AF_SYNTAX_HAND_WRITTEN)
    def->format.missing = "a hook for its hand-written format";
  bool has_hook = def->type_hooks.parse || def->attribute_hooks.parse;
  bool is_declarative = schema->format.syntax == AF_SYNTAX_DECLARATIVE && !def->format.missing;
  const RuleBinding *rule = !is_declarative && rule_precedes(schema->format.rule, has_hook)
                                ? rule_bind(context, def->dialect, NULL, schema->format.rule)
                                : NULL;
  if (has_hook && !is_declarative && (!rule || rule->format.missing)) {
    def->format.missing = NULL;
    return;
  }
  if (rule)
    def->format = (FormatBinding){.missing = rule->format.missing,
                                  .rule = rule->format.missing ? NULL : rule};
  def->type_hooks.parse = NULL;
  def->type_hooks.print = NULL;
  def->attribute_hooks.parse = NULL;
  def->attribute_hooks.print = NULL;
}

typedef struct Request {
  af_context *context;
  DefBinding *def;
} Request;

// Binding a parameter or a default may come back to this def, which then counts as bound. If an
// earlier holder of the lock began it and jumped out, it starts again.
static void bind_def(void *data) {
  af_context *context = ((const Request *)data)->context;
  DefBinding *def = ((const Request *)data)->def;
  if (def->is_bound)
    return;
  if (def->begun_at == context->shared->lock_count) {
    require_first_worker(); // The outcome depends on where the cycle was entered.
    return;
  }
  const af_def_schema *schema = def->kind.schema;
  bind_hooks(def);
  bind_traits(context, def);
  def->defaults = NEW_ARRAY(context->arena, Default, schema->parameter_count);
  def->begun_at = context->shared->lock_count;
  bind_format(context, def);
  for (size_t i = 0; i < def->kind.first_mutable; i++) {
    const af_parameter_schema *parameter = &schema->parameters[i];
    def->defaults[i] =
        codec_default(context, parameter->codec, parameter->default_value, IN_PARAMETER);
  }
  def->is_bound = true;
}

const DefBinding *def_binding(af_context *context, const DefKind *kind) {
  DefBinding *def = (DefBinding *)kind;
  if (!def->is_bound)
    with_shared_lock(context, bind_def, &(Request){context, def});
  return def;
}
