// Finds the records that describe each op, type and attribute, and gives its schema their rules.
#include "format/rules/attach.h"

#include "asmform/rule.h"
#include "format/lowering.h"
#include "schema/traits.h"
#include "snippet/compile/scope.h"

static RuleSubject subject_in(const SyntaxAttacher *attacher, const OdsDialect *dialect,
                              const Record *scope, const char *name) {
  lowering_enter(attacher->lowering, scope, dialect);
  return (RuleSubject){.lowering = attacher->lowering,
                       .sink = attacher->reader.sink,
                       .files = &attacher->lowering->dialect->syntax,
                       .sources = attacher->sources,
                       .dialect = dialect,
                       .scope = scope,
                       .name = name};
}

// The defs that only C++ has.

static const af_trait *lower_trait_names(Lowering *lowering, const TdValue *names) {
  af_trait *traits = NEW_ARRAY(lowering->arena, af_trait, td_count(names));
  for (size_t i = 0; i < td_count(names); i++)
    traits[i] = (af_trait){.kind = AF_TRAIT_INTERFACE,
                           .name = lower_text(lowering, td_string(td_item(names, i)).data)};
  return td_count(names) ? traits : NULL;
}

// Hooks and interfaces can call each Function that is named for the class.
static void lower_cxx_methods(Lowering *lowering, const LoweredDef *def, af_def_schema *schema) {
  const char *prefix = string_format(lowering->ods->arena, "%s.", def->class_name);
  const SyntaxFiles *files = &lowering->dialect->syntax;
  VECTOR(af_method_schema) methods = {0};
  for (size_t i = files->count; i--;) {
    for (size_t k = 0; k < files->items[i]->by_kind[SYNTAX_FUNCTION].count; k++) {
      const SyntaxRecord *function = files->items[i]->by_kind[SYNTAX_FUNCTION].items[k];
      if (!string_starts_with(function->subject, prefix))
        continue;
      const char *name = lower_text(lowering, function->subject.data + strlen(prefix));
      size_t count = 0;
      for (const char *at = record_string(function->record, "parameters").data; *at; at++)
        count += *at == '$';
      const af_snippet *body =
          snippet_compile_method(lowering->snippets, def->record, string_from(name), count, true);
      if (body)
        VECTOR_PUSH(lowering->arena, &methods, (af_method_schema){name, count, body});
    }
  }
  schema->methods = methods.items;
  schema->method_count = methods.count;
}

static af_def_schema *lower_cxx_def(Lowering *lowering, const LoweredDef *def) {
  const TdValue *fields = record_field(def->record, "parameters");
  const char *mnemonic = record_string(def->record, "mnemonic").data;
  const char *name = lower_text(lowering, def->class_name);
  const TdValue *traits = record_field(def->record, "traits");
  af_parameter_schema *parameters =
      NEW_ARRAY(lowering->arena, af_parameter_schema, td_count(fields));
  af_def_schema *schema = NEW(lowering->arena, af_def_schema);
  *schema = (af_def_schema){
      .class_name = name,
      .full_name =
          string_format(lowering->arena, "%s.%s", def->dialect->name, *mnemonic ? mnemonic : name),
      .mnemonic = *mnemonic ? lower_text(lowering, mnemonic) : NULL,
      .def_name = name,
      .summary = "",
      .flags = record_is_a(def->record, "CxxStruct") ? AF_DEF_STRUCT : 0,
      .parameters = td_count(fields) ? parameters : NULL,
      .parameter_count = td_count(fields),
      .traits = lower_trait_names(lowering, traits),
      .trait_count = td_count(traits),
  };
  for (size_t i = 0; i < td_count(fields); i++) {
    OdsParameter parameter = {.cpp_type = td_string(td_item(fields, i)).data};
    parameters[i].name = lower_text(lowering, td_string(td_dag_name(fields, i)).data);
    parameters[i].codec = lower_parameter_codec(lowering, &parameter);
    if (strcmp(parameters[i].name, "type") == 0 &&
        schema_find_trait(schema->traits, schema->trait_count, "TypedAttr"))
      parameters[i].flags = AF_PARAMETER_SELF_TYPE;
  }
  lower_cxx_methods(lowering, def, schema);
  if (def->is_type)
    VECTOR_PUSH(lowering->ods->arena, &lowering->dialect->types, schema);
  else
    VECTOR_PUSH(lowering->ods->arena, &lowering->dialect->attributes, schema);
  return schema;
}

// Rules.

// `record` is the parameter's or the property's, or NULL.
static void attach_to_codec(RuleSubject subject, const af_codec *codec, const Record *record) {
  if (!codec || codec->rule)
    return;
  attach_to_codec(subject, codec->element, NULL);
  const char *type = codec->cpp_name ? codec->cpp_name : "";
  SyntaxQuery query = {type, strchr(type, '<') ? NULL : cpp_last_name(string_from(type)).data,
                       record, false};
  SyntaxRecord *found = syntax_find(subject.files, SYNTAX_PARAMETER, query);
  if (!found)
    return;
  af_codec *plain = arena_copy(subject.lowering->arena, codec, sizeof *codec);
  plain->flags &= ~(uint32_t)AF_CODEC_HAND_WRITTEN;
  subject.op = NULL;
  subject.op_schema = NULL;
  subject.def = NULL;
  subject.codec = plain;
  ((af_codec *)codec)->rule = rule_lower_format(&subject, found);
}

// A class that has `parse` and `print` of its own reads the types of an op's parts, too.
static void attach_to_classes(const RuleSubject *subject, const af_part_schema *parts,
                              size_t count) {
  for (size_t i = 0; i < count; i++) {
    af_class *type_class = (af_class *)parts[i].type_class;
    if (!type_class || type_class->stripped)
      continue;
    af_codec codec = {.kind = AF_CODEC_TYPE, .cpp_name = type_class->cpp_name};
    attach_to_codec(*subject, &codec, NULL);
    if (codec.rule)
      type_class->stripped = arena_copy(subject->lowering->arena, &codec, sizeof codec);
  }
}

static void attach_to_directives(const RuleSubject *subject, const af_format *format) {
  for (size_t i = 0; i < format->step_count; i++) {
    af_step *step = (af_step *)&format->steps[i];
    if (step->kind != AF_STEP_CUSTOM)
      continue;
    size_t count = 0;
    for (const af_step *argument = step + 1; argument <= step + step->nested;
         argument += 1 + argument->nested)
      count++;
    SyntaxRecord *rule = syntax_find_rule(subject->files, NULL, string_from(step->text), count);
    step->rule = rule ? rule_lower_directive(subject, rule, step) : NULL;
  }
}

// A pattern reaches only what says that its format is hand-written. Returns the record it used.
static const SyntaxRecord *attach_to_format(const RuleSubject *subject, SyntaxKind kind,
                                            SyntaxQuery query, af_format *format) {
  query.is_name_required = format->syntax != AF_SYNTAX_HAND_WRITTEN;
  SyntaxRecord *record = syntax_find(subject->files, kind, query);
  const af_rule *rule = record ? rule_lower_format(subject, record) : NULL;
  if (rule && !rule->misfit && record_bit(record->record, "replacesFormat"))
    *format = (af_format){.syntax = AF_SYNTAX_HAND_WRITTEN};
  format->rule = rule;
  attach_to_directives(subject, format);
  return rule ? record : NULL;
}

static const af_rule *value_rule(const RuleSubject *subject, SyntaxKind kind, SyntaxQuery query) {
  SyntaxRecord *record = syntax_find(subject->files, kind, query);
  const af_rule *rule = record ? rule_lower_value(subject, record) : NULL;
  return rule && !rule->misfit ? rule : NULL;
}

// All the records that match, of the last file that has any. The first name for a value holds.
static const af_rule *names_rule(const RuleSubject *subject, SyntaxQuery query) {
  const SyntaxRecord *first = syntax_find(subject->files, SYNTAX_VALUE_NAMES, query);
  if (!first)
    return NULL;
  VECTOR(SyntaxRecord *) records = {0};
  for (SyntaxMatch wanted = MATCHES_NAME; wanted != MATCHES_NOT; wanted--) {
    for (size_t i = first->file->by_kind[SYNTAX_VALUE_NAMES].count; i--;) {
      SyntaxRecord *record = first->file->by_kind[SYNTAX_VALUE_NAMES].items[i];
      if (syntax_match(record, query) == wanted)
        VECTOR_PUSH(subject->lowering->ods->arena, &records, record);
    }
  }
  const af_rule *rule = rule_lower_names(subject, records.items, records.count);
  return rule->misfit ? NULL : rule;
}

// All the records that match, in the order of their files and lines.
static const af_rule *checks_rule(const RuleSubject *subject, SyntaxQuery query) {
  VECTOR(SyntaxRecord *) records = {0};
  for (size_t i = 0; i < subject->files->count; i++) {
    const SyntaxFile *file = subject->files->items[i];
    for (size_t k = 0; k < file->by_kind[SYNTAX_CHECK].count; k++) {
      SyntaxRecord *record = file->by_kind[SYNTAX_CHECK].items[k];
      // Each is tried alone, so that one which no longer fits does not take the others with it.
      if (syntax_match(record, query) && !rule_lower_checks(subject, &record, 1)->misfit)
        VECTOR_PUSH(subject->lowering->ods->arena, &records, record);
    }
  }
  const af_rule *rule =
      records.count ? rule_lower_checks(subject, records.items, records.count) : NULL;
  return rule && !rule->misfit ? rule : NULL;
}

static void attach_to_op(const SyntaxAttacher *attacher, const OdsOp *op, af_op_schema *schema) {
  RuleSubject subject = subject_in(attacher, op->dialect, op->record, op->name);
  if (!subject.files->count)
    return;
  subject.op = op;
  subject.op_schema = schema;
  for (size_t i = 0; i < op->property_count; i++)
    if (op->properties[i].is_native)
      attach_to_codec(subject, schema->properties[i].codec, op->properties[i].base);
  attach_to_classes(&subject, schema->operands, schema->operand_count);
  attach_to_classes(&subject, schema->results, schema->result_count);
  SyntaxQuery query = {.name = op->name, .record = op->record};
  schema->result_types = value_rule(&subject, SYNTAX_RESULT_TYPES, query);
  schema->value_names = names_rule(&subject, query);
  schema->checks = checks_rule(&subject, query);
  const SyntaxRecord *inner = syntax_find(subject.files, SYNTAX_DEFAULT_DIALECT, query);
  if (inner)
    schema->default_dialect =
        lower_text(subject.lowering, record_string(inner->record, "assemblyFormat").data);
  attach_to_format(&subject, SYNTAX_OP, query, &schema->format);
}

static RuleSubject subject_of_def(const SyntaxAttacher *attacher, const LoweredDef *def) {
  const Record *scope =
      ods_def_of(attacher->lowering->ods, def->record) ? def->record : def->dialect->record;
  RuleSubject subject = subject_in(attacher, def->dialect, scope, def->class_name);
  subject.def = def->schema;
  return subject;
}

static void attach_to_parameters(const SyntaxAttacher *attacher, const LoweredDef *def) {
  RuleSubject subject = subject_of_def(attacher, def);
  const OdsDef *own = ods_def_of(subject.lowering->ods, def->record);
  for (size_t i = 0; subject.files->count && i < def->schema->parameter_count; i++)
    attach_to_codec(subject, def->schema->parameters[i].codec,
                    own ? own->parameters[i].record : NULL);
}

static bool is_name_of_op(const Lowering *lowering, const char *name) {
  for (size_t i = 0; name && i < lowering->ops.count; i++)
    if (strcmp(lowering->ops.items[i].schema->name, name) == 0)
      return true;
  return false;
}

static void attach_to_def(const SyntaxAttacher *attacher, const LoweredDef *def) {
  RuleSubject subject = subject_of_def(attacher, def);
  af_def_schema *schema = def->schema;
  SyntaxQuery query = {schema->class_name, schema->full_name, def->record, false};
  schema->alias = value_rule(&subject, SYNTAX_ALIAS, query);
  schema->simplification = value_rule(&subject, SYNTAX_SIMPLIFY, query);
  // A Check may be about either, so a name that an op has too is the op's.
  SyntaxQuery own = query;
  if (subject.files->count && is_name_of_op(attacher->lowering, own.other_name))
    own.other_name = NULL;
  schema->checks = checks_rule(&subject, own);
  const SyntaxRecord *used = attach_to_format(
      &subject, def->is_type ? SYNTAX_TYPE : SYNTAX_ATTRIBUTE, query, &schema->format);
  if (used && !schema->format.rule->misfit && record_bit(used->record, "writesMnemonic"))
    schema->mnemonic = NULL;
}

void syntax_attach(const SyntaxAttacher *attacher) {
  Lowering *lowering = attacher->lowering;
  for (size_t i = 0; i < lowering->defs.count; i++) {
    LoweredDef *def = lowering->defs.items[i];
    if (!def->schema) {
      lowering_enter(lowering, def->dialect->record, def->dialect);
      def->schema = lower_cxx_def(lowering, def);
    }
  }
  for (size_t i = 0; i < lowering->defs.count; i++)
    attach_to_parameters(attacher, lowering->defs.items[i]);
  for (size_t i = 0; i < lowering->defs.count; i++)
    attach_to_def(attacher, lowering->defs.items[i]);
  for (size_t i = 0; i < lowering->ops.count; i++)
    attach_to_op(attacher, lowering->ops.items[i].op, lowering->ops.items[i].schema);
}
