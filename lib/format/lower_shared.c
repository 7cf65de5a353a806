// Lowers what many definitions share: constraints, C++ classes, enums and traits.
#include "format/lowering.h"

// Whether the snippet means something else in another op.
static bool names_op_part(const af_snippet *snippet) {
  for (size_t i = 0; snippet && i < snippet_length(snippet); i++) {
    af_snippet_kind kind = snippet[i].kind;
    if (kind == AF_SNIPPET_OPERAND || kind == AF_SNIPPET_RESULT || kind == AF_SNIPPET_PROPERTY ||
        kind == AF_SNIPPET_REGION)
      return true;
  }
  return false;
}

static af_constraint *compile_constraint(Lowering *lowering, const Record *record) {
  const OdsConstraint *source = ods_constraint(lowering->ods, record);
  af_constraint *constraint = NEW(lowering->arena, af_constraint);
  constraint->summary = lower_text(lowering, source->summary);
  constraint->predicate =
      snippet_compile_predicate(lowering->snippets, source->predicate, lowering->scope);
  return constraint;
}

const af_constraint *lower_constraint(Lowering *lowering, const Record *record) {
  const af_constraint *constraint = pointer_map_get(&lowering->dialect->constraints, record);
  if (constraint)
    return constraint;
  constraint = compile_constraint(lowering, record);
  if (!names_op_part(constraint->predicate))
    pointer_map_set(lowering->ods->arena, &lowering->dialect->constraints, record, constraint);
  return constraint;
}

const af_class *lower_class(Lowering *lowering, String cpp_name) {
  af_class *lowered = string_map_get(&lowering->dialect->classes, cpp_name);
  if (lowered)
    return lowered;
  lowered = NEW(lowering->arena, af_class);
  lowered->cpp_name = string_copy(lowering->arena, cpp_name);
  cpp_name.data = lowered->cpp_name;
  lowered->test = snippet_compile_class_test(lowering->snippets, cpp_name, lowering->scope);
  const OdsDef *def =
      ods_def_of(lowering->ods, snippet_find_class(lowering->snippets, cpp_name, lowering->scope));
  if (def && strcmp(def->dialect->name, "builtin") != 0) {
    lowered->dialect = lower_text(lowering, def->dialect->name);
    lowered->class_name = lower_text(lowering, def->class_name);
  }
  const LoweredDef *declared = def ? NULL : lowered_def_named(lowering, cpp_name, lowering->scope);
  if (declared) {
    lowered->dialect = lower_text(lowering, declared->dialect->name);
    lowered->class_name = lower_text(lowering, declared->class_name);
  }
  string_map_set(lowering->ods->arena, &lowering->dialect->classes, cpp_name, lowered);
  return lowered;
}

const af_enum_schema *lower_enum(Lowering *lowering, const OdsEnum *enumeration) {
  if (!enumeration)
    return NULL;
  af_enum_schema *schema = pointer_map_get(&lowering->enums, enumeration);
  if (schema)
    return schema;
  schema = arena_copy(lowering->arena, &enumeration->schema, sizeof *schema);
  af_enum_case *cases = NEW_ARRAY(lowering->arena, af_enum_case, schema->case_count);
  for (size_t i = 0; i < schema->case_count; i++)
    cases[i] = (af_enum_case){lower_text(lowering, schema->cases[i].symbol),
                              lower_text(lowering, schema->cases[i].keyword),
                              schema->cases[i].value, schema->cases[i].is_group};
  schema->cases = schema->case_count ? cases : NULL;
  schema->name = lower_text(lowering, schema->name);
  schema->cpp_name = lower_text(lowering, schema->cpp_name);
  schema->summary = lower_text(lowering, schema->summary);
  schema->separator = lower_text(lowering, schema->separator);
  pointer_map_set(lowering->ods->arena, &lowering->enums, enumeration, schema);
  return schema;
}

// Ops that traits name without including their .td file.
static const struct {
  const char *cpp_name, *name;
} well_known_ops[] = {
    {"mlir::ModuleOp", "builtin.module"},
    {"mlir::func::FuncOp", "func.func"},
};

static const char *without_root(const char *cpp_name) {
  return string_starts_with(string_from(cpp_name), "::") ? cpp_name + 2 : cpp_name;
}

const char *op_cpp_name(Arena *arena, const OdsOp *op) {
  return without_root(string_format(arena, "%s::%s", record_string(op->record, "cppNamespace").data,
                                    op->class_name));
}

static void index_op_classes(Lowering *lowering) {
  Ods *ods = lowering->ods;
  for (size_t i = 0; i < COUNT_OF(well_known_ops); i++)
    string_map_set(ods->arena, &lowering->op_classes, string_from(well_known_ops[i].cpp_name),
                   well_known_ops[i].name);
  for (size_t i = 0; i < ods->ops.count; i++) {
    const OdsOp *op = ods->ops.items[i];
    string_map_set(ods->arena, &lowering->op_classes, string_from(op_cpp_name(ods->arena, op)),
                   op->name);
  }
}

static const char *find_op_in(Lowering *lowering, String space, const char *cpp_name) {
  const char *full = string_format(lowering->ods->arena, "%.*s::%s", STRING_ARGS(space), cpp_name);
  return string_map_get(&lowering->op_classes, string_from(without_root(full)));
}

// Looks a class up as C++ does, from the current namespace outwards, and last in `mlir`. Returns
// the op's name, or the C++ name if it is of no op.
static const char *resolve_op_class(Lowering *lowering, const char *cpp_name) {
  if (!lowering->op_classes.table.count)
    index_op_classes(lowering);
  String space = record_string(lowering->scope, "cppNamespace");
  if (without_root(cpp_name) != cpp_name)
    space.size = 0;
  for (;;) {
    const char *name = find_op_in(lowering, space, without_root(cpp_name));
    if (name)
      return name;
    if (!space.size)
      break;
    while (space.size && space.data[space.size - 1] != ':')
      space.size--;
    space.size -= space.size < 2 ? space.size : 2;
  }
  const char *name = find_op_in(lowering, AF_STRING("mlir"), cpp_name);
  return name ? name : cpp_name;
}

// Splits the `A, B<C, D>` of `Trait<A, B<C, D>>::Impl` at its outer commas.
static void lower_trait_arguments(Lowering *lowering, const char *cpp_name, af_trait *trait) {
  const char *open = strchr(cpp_name, '<'), *close = strrchr(cpp_name, '>');
  if (!open || !close)
    return;
  VECTOR(const char *) arguments = {0};
  int depth = 0;
  for (const char *begin = open + 1, *c = begin; c <= close; c++) {
    if (c == close || (*c == ',' && !depth)) {
      char *text = string_copy(lowering->ods->arena, string_trim(string_between(begin, c)));
      const char *argument = lower_text(lowering, resolve_op_class(lowering, text));
      VECTOR_PUSH(lowering->arena, &arguments, argument);
      begin = c + 1;
    }
    depth += (*c == '<') - (*c == '>');
  }
  trait->arguments = arguments.items;
  trait->argument_count = arguments.count;
}

// "a::b::C<d::E>::Impl" gives "a::b".
static const char *lower_trait_scope(Lowering *lowering, const OdsTrait *source) {
  Arena *arena = lowering->ods->arena;
  const char *name = string_format(arena, "::%s", source->name), *end = source->cpp_name;
  const char *limit = end + strcspn(end, "<");
  for (const char *use = end; (use = strstr(use, name)) && use < limit; use++)
    end = use;
  return lower_text(lowering, string_copy(arena, string_between(source->cpp_name, end)));
}

static af_trait lower_trait(Lowering *lowering, const OdsTrait *source) {
  if (source->kind == AF_TRAIT_PREDICATE)
    return (af_trait){AF_TRAIT_PREDICATE, "",
                      .constraint = compile_constraint(lowering, source->record)};
  af_trait *trait = pointer_map_get(&lowering->dialect->traits, source->record);
  if (!trait) {
    trait = NEW(lowering->ods->arena, af_trait);
    trait->kind = source->kind;
    trait->name = lower_text(lowering, source->name);
    trait->scope = lower_trait_scope(lowering, source);
    lower_trait_arguments(lowering, source->cpp_name, trait);
    pointer_map_set(lowering->ods->arena, &lowering->dialect->traits, source->record, trait);
  }
  return *trait;
}

// The generated class checks structural traits, then what ODS states, then the other traits.
typedef enum TraitStage { STAGE_STRUCTURAL, STAGE_PREDICATE, STAGE_OTHER, STAGE_COUNT } TraitStage;

static TraitStage stage_of(const OdsTrait *trait) {
  if (trait->kind == AF_TRAIT_PREDICATE)
    return STAGE_PREDICATE;
  return record_is_a(trait->record, "StructuralOpTrait") ? STAGE_STRUCTURAL : STAGE_OTHER;
}

// One interface can come from several records, as through DeclareOpInterfaceMethods.
static bool repeats_interface(const af_trait *traits, size_t count, const af_trait *trait) {
  for (size_t i = 0; trait->kind == AF_TRAIT_INTERFACE && i < count; i++)
    if (traits[i].kind == AF_TRAIT_INTERFACE && traits[i].name == trait->name)
      return true;
  return false;
}

const af_trait *lower_traits(Lowering *lowering, OdsTraits traits, size_t *count) {
  af_trait *lowered = NEW_ARRAY(lowering->arena, af_trait, traits.count);
  *count = 0;
  for (TraitStage stage = STAGE_STRUCTURAL; stage < STAGE_COUNT; stage++) {
    for (size_t i = 0; i < traits.count; i++) {
      if (stage_of(&traits.items[i]) != stage)
        continue;
      lowered[*count] = lower_trait(lowering, &traits.items[i]);
      *count += !repeats_interface(lowered, *count, &lowered[*count]);
    }
  }
  return *count ? lowered : NULL;
}
