// Listing a dialect's definitions.
#include "gen/subjects.h"

static GenSubject def_subject(Arena *arena, const LoadedFile *loaded, SummarySubject definition) {
  const af_def_schema *def = definition.def;
  const OdsDef *ods = loaded_def(loaded, def);
  const char *name =
      string_format(arena, "%c%s.%s", definition.is_type ? '!' : '#', definition.dialect->name,
                    def->mnemonic ? def->mnemonic : def->class_name);
  return (GenSubject){
      definition,  name, def->class_name, ods ? ods->summary : "", ods ? ods->description : "",
      &def->format};
}

static GenSubject op_subject(const LoadedFile *loaded, SummarySubject definition) {
  const af_op_schema *op = definition.op;
  const OdsOp *ods = loaded_op(loaded, op);
  return (GenSubject){definition,   op->name,         ods->class_name,
                      ods->summary, ods->description, &op->format};
}

static bool is_listed(const LoadedFile *loaded, const af_def_schema *def, bool with_declared) {
  return with_declared ? !(def->flags & AF_DEF_STRUCT) : loaded_def(loaded, def) != NULL;
}

static GenSubjects list_subjects(Arena *arena, const LoadedFile *loaded,
                                 const af_dialect_schema *dialect, bool with_declared) {
  GenSubjects subjects = {0};
  for (size_t i = 0; i < dialect->type_count; i++) {
    SummarySubject type = {.dialect = dialect, .def = &dialect->types[i], .is_type = true};
    if (is_listed(loaded, type.def, with_declared))
      VECTOR_PUSH(arena, &subjects, def_subject(arena, loaded, type));
  }
  for (size_t i = 0; i < dialect->attribute_count; i++) {
    SummarySubject attribute = {.dialect = dialect, .def = &dialect->attributes[i]};
    if (is_listed(loaded, attribute.def, with_declared))
      VECTOR_PUSH(arena, &subjects, def_subject(arena, loaded, attribute));
  }
  for (size_t i = 0; i < dialect->op_count; i++) {
    SummarySubject op = {.dialect = dialect, .op = &dialect->ops[i]};
    VECTOR_PUSH(arena, &subjects, op_subject(loaded, op));
  }
  return subjects;
}

GenSubjects gen_subjects(Arena *arena, const LoadedFile *loaded, const af_dialect_schema *dialect) {
  return list_subjects(arena, loaded, dialect, false);
}

GenSubjects gen_subjects_with_declared(Arena *arena, const LoadedFile *loaded,
                                       const af_dialect_schema *dialect) {
  return list_subjects(arena, loaded, dialect, true);
}

const char *gen_variable_name(const GenSubject *subject, const af_step *step) {
  const af_op_schema *op = subject->definition.op;
  switch (step->kind) {
  case AF_STEP_OPERAND:
    return op->operands[step->index].name;
  case AF_STEP_RESULT:
    return op->results[step->index].name;
  case AF_STEP_PROPERTY:
    return op->properties[step->index].name;
  case AF_STEP_REGION:
    return op->regions[step->index].name;
  case AF_STEP_SUCCESSOR:
    return op->successors[step->index].name;
  case AF_STEP_PARAMETER:
    return subject->definition.def->parameters[step->index].name;
  default:
    return NULL;
  }
}

const char *gen_step_text(Arena *arena, const GenSubject *subject, const af_step *step) {
  static const char *const words[AF_STEP_STRUCT + 1] = {
      [AF_STEP_OPERANDS] = "operands",   [AF_STEP_RESULTS] = "results",
      [AF_STEP_REGIONS] = "regions",     [AF_STEP_SUCCESSORS] = "successors",
      [AF_STEP_ATTR_DICT] = "attr-dict", [AF_STEP_PROP_DICT] = "prop-dict",
      [AF_STEP_TYPE] = "type",           [AF_STEP_REF] = "ref"};
  const char *name = gen_variable_name(subject, step);
  if (name)
    return string_format(arena, "$%s", name);
  if (step->kind == AF_STEP_STRING)
    return string_format(arena, "`%s`", step->text);
  if (step->kind == AF_STEP_TYPE || step->kind == AF_STEP_REF)
    return string_format(arena, "%s(%s)", words[step->kind],
                         gen_step_text(arena, subject, step + 1));
  return words[step->kind] ? words[step->kind] : "...";
}

const af_def_schema *gen_class_def(const LoadedFile *loaded, const af_class *value_class,
                                   bool is_type) {
  for (size_t i = 0; value_class && value_class->dialect && i < loaded->schema_count; i++) {
    const af_dialect_schema *dialect = &loaded->schemas[i];
    if (strcmp(dialect->name, value_class->dialect) != 0)
      continue;
    const af_def_schema *defs = is_type ? dialect->types : dialect->attributes;
    for (size_t k = 0; k < (is_type ? dialect->type_count : dialect->attribute_count); k++)
      if (strcmp(defs[k].class_name, value_class->class_name) == 0)
        return &defs[k];
  }
  return NULL;
}

const af_enum_schema *gen_codec_enum(const LoadedFile *loaded, const af_codec *codec) {
  if (codec->enumeration || codec->kind != AF_CODEC_ATTRIBUTE)
    return codec->enumeration;
  const af_def_schema *wrapper = gen_class_def(loaded, codec->value_class, false);
  const af_codec *wrapped =
      wrapper && wrapper->parameter_count == 1 ? wrapper->parameters[0].codec : NULL;
  return wrapped && wrapped->kind == AF_CODEC_ENUM ? wrapped->enumeration : NULL;
}

const OdsDialect *gen_ods_dialect(const LoadedFile *loaded, const af_dialect_schema *dialect) {
  return loaded->ods->dialects.items[dialect - loaded->schemas];
}
