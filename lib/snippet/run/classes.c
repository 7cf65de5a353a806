// C++ classes in a snippet: testing for them, and building their instances.
#include "snippet/run/datum.h"

#include "asmform/elements.h"
#include "interp/def/defs.h"
#include "ir/nodes/kept_text.h"
#include "ir/ops/operation.h"

typedef bool ClassTest(Run *run, Datum datum, unsigned argument);

// One of MLIR's own classes: the kinds that may belong to it, and a test that they must also pass.
struct BuiltinClassRow {
  const char *name;
  uint32_t types, attributes, expressions, values;
  ClassTest *test;
  unsigned argument;
  bool is_interface; // Dialects' types and attributes may belong to it too.
};

static bool has_format(Run *run, Datum type, unsigned kind) {
  (void)run;
  return type_float_format(type.type) == &float_formats[kind];
}

static bool is_unregistered(Run *run, Datum opaque, unsigned unused) {
  (void)run, (void)unused;
  return !datum_is_kept_text(opaque);
}

static bool is_scalable(Run *run, Datum vector, unsigned wanted) {
  (void)run;
  return (af_type_scalable(vector.type) != NULL) == wanted;
}

static bool is_bool(Run *run, Datum integer, unsigned unused) {
  (void)run, (void)unused;
  return type_is_signless(integer.node->type, 1);
}

static bool is_flat(Run *run, Datum symbol, unsigned unused) {
  (void)run, (void)unused;
  return symbol.node->child_count == 1;
}

static bool is_splat(Run *run, Datum dense, unsigned unused) {
  (void)run, (void)unused;
  return af_dense_is_splat(dense.attribute);
}

static bool is_point(Run *run, Datum location, unsigned unused) {
  (void)run, (void)unused;
  af_file_range range = af_location_range(location.attribute);
  return range.line == range.end_line && range.column == range.end_column;
}

static bool holds_signless(Run *run, Datum elements, unsigned width) {
  (void)run;
  return type_is_signless(af_elements_type(elements.attribute), width);
}

static bool holds_format(Run *run, Datum elements, unsigned kind) {
  return has_format(run, datum_type(af_elements_type(elements.attribute)), kind);
}

static bool holds_integers(Run *run, Datum elements, unsigned unused) {
  (void)run, (void)unused;
  return type_is_integer_or_index(af_elements_type(elements.attribute));
}

static bool holds_floats(Run *run, Datum elements, unsigned unused) {
  (void)run, (void)unused;
  return type_kind(af_elements_type(elements.attribute)) == AF_TYPE_FLOAT;
}

#define TYPE(kind) (1u << AF_TYPE_##kind)
#define ATTRIBUTE(kind) (1u << AF_ATTRIBUTE_##kind)
#define LOCATION(kind) (1u << AF_LOCATION_##kind)
#define EXPRESSION(kind) (1u << AF_AFFINE_##kind)
#define TEST(function, value) .test = (function), .argument = (value)

enum {
  ALL_KINDS = INT32_MAX,
  TENSORS = TYPE(TENSOR) | TYPE(UNRANKED_TENSOR),
  MEMREFS = TYPE(MEMREF) | TYPE(UNRANKED_MEMREF),
  DENSES = ATTRIBUTE(DENSE) | ATTRIBUTE(DENSE_STRINGS),
  ELEMENTS = DENSES | ATTRIBUTE(DENSE_RESOURCE) | ATTRIBUTE(SPARSE),
  TYPED = ELEMENTS | ATTRIBUTE(INTEGER) | ATTRIBUTE(FLOAT) | ATTRIBUTE(STRING) | ATTRIBUTE(OPAQUE),
  LOCATIONS =
      LOCATION(UNKNOWN) | LOCATION(FILE) | LOCATION(NAME) | LOCATION(CALL_SITE) | LOCATION(FUSED),
  BINARY_EXPRESSIONS = EXPRESSION(ADD) | EXPRESSION(MUL) | EXPRESSION(MOD) | EXPRESSION(FLOOR_DIV) |
                       EXPRESSION(CEIL_DIV),
};

#define ROW(class_name, ...) {.name = (class_name), __VA_ARGS__},
static const BuiltinClassRow builtin_classes[] = {SNIPPET_CLASSES(ROW)};
#undef ROW

// The name of a def is its dialect, a dot, and its class.
static String def_dialect(const af_snippet *node) {
  return (String){node->text, strcspn(node->text, ".")};
}

// Looks for `a::b::C` in the dialect `b`, whose name may be in lower case.
static const DefBinding *find_foreign_def(af_context *context, const char *path) {
  const char *name = strrchr(path, ':');
  if (!name || name - path < 2)
    return NULL;
  const char *space = name - 1;
  while (space > path && space[-1] != ':')
    space--;
  char *dialect = string_copy(context->arena, string_between(space, name - 1));
  for (char *letter = dialect; *letter; letter++)
    *letter = (char)(is_letter(*letter) ? *letter | 0x20 : *letter);
  const DefBinding *def = registry_find_def(context, dialect, name + 1, true);
  return def ? def : registry_find_def(context, dialect, name + 1, false);
}

bool snippet_is_supplied(af_context *context, const char *name) {
  return snippet_find_hook(context->registry, name) || find_foreign_def(context, name);
}

void class_resolve(af_context *context, Instruction *instruction) {
  const af_snippet *node = &instruction->node;
  bool is_foreign = node->kind == AF_SNIPPET_CLASS && node->number == AF_CLASS_IS_FOREIGN;
  if (is_foreign || node->kind == AF_SNIPPET_TRAIT) {
    instruction->hook = snippet_find_hook(context->registry, node->text);
    if (is_foreign && !instruction->hook)
      instruction->def = find_foreign_def(context, node->text);
    return;
  }
  if (node->kind == AF_SNIPPET_CLASS) {
    for (size_t i = 0; i < COUNT_OF(builtin_classes) && !instruction->builtin; i++)
      if (text_equal(builtin_classes[i].name, node->text))
        instruction->builtin = &builtin_classes[i];
    return;
  }
  String dialect = def_dialect(node);
  instruction->def =
      registry_find_def(context, string_copy(context->arena, dialect),
                        node->text + dialect.size + 1, node->kind == AF_SNIPPET_TYPE_DEF);
}

// Telling types and attributes apart.

static bool is_node(Datum datum) {
  return datum.kind == DATUM_TYPE || datum.kind == DATUM_ATTRIBUTE;
}

String datum_dialect(Datum datum) {
  return datum.kind == DATUM_TYPE ? af_type_dialect(datum.type)
                                  : af_attribute_dialect(datum.attribute);
}

bool datum_is_kept_text(Datum datum) { return is_node(datum) && node_is_kept_text(datum.node); }

const DefKind *datum_def(Datum datum) {
  if (datum.kind == DATUM_TYPE)
    return type_def(datum.type);
  return datum.kind == DATUM_ATTRIBUTE ? attribute_def(datum.attribute) : NULL;
}

static bool declares_trait(Datum datum, const char *name) {
  return def_has_trait(node_declared_def(datum.node), name);
}

static Truth in_builtin_class(Run *run, Datum datum, const BuiltinClassRow *builtin) {
  uint32_t kinds = datum.kind == DATUM_TYPE ? builtin->types : builtin->attributes;
  if (builtin->is_interface && kinds) {
    if (declares_trait(datum, builtin->name))
      return TRUTH_TRUE;
    if (node_is_undeclared(datum.node))
      return TRUTH_UNKNOWN;
    if (node_is_kept_text(datum.node))
      return TRUTH_FALSE;
  }
  bool belongs = (kinds >> datum.node->kind & 1) &&
                 (!builtin->test || builtin->test(run, datum, builtin->argument));
  return belongs ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth ask_hook(Run *run, Datum datum, const Instruction *named) {
  Datum answer = call_hook((Call){run, named->node.text, &datum, 1}, named->hook);
  if (answer.kind != DATUM_INTEGER)
    return TRUTH_UNKNOWN;
  return answer.integer ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth in_class(Run *run, Datum datum, const Instruction *named) {
  if (named->builtin)
    return in_builtin_class(run, datum, named->builtin);
  if (named->def)
    return named->def->kind.is_type == (datum.kind == DATUM_TYPE)
               ? def_includes(named->def, datum.node)
               : TRUTH_FALSE;
  // C++ can attach an interface to anything, so only a hook can say that one is not there.
  if (named->node.kind == AF_SNIPPET_TRAIT && declares_trait(datum, named->node.text))
    return TRUTH_TRUE;
  if (named->node.kind == AF_SNIPPET_TRAIT || named->node.kind == AF_SNIPPET_CLASS)
    return ask_hook(run, datum, named);
  if ((named->node.kind == AF_SNIPPET_TYPE_DEF) != (datum.kind == DATUM_TYPE))
    return TRUTH_FALSE;
  return string_equal(datum_dialect(datum), def_dialect(&named->node)) ? TRUTH_UNKNOWN
                                                                       : TRUTH_FALSE;
}

Datum snippet_call_isa(Call call) {
  Datum datum = call.arguments[0], named = call.arguments[1];
  const BuiltinClassRow *builtin = named.kind == DATUM_CLASS ? named.class_of->builtin : NULL;
  if (builtin && datum.kind == DATUM_AFFINE_EXPR)
    return datum_integer(builtin->expressions >> datum.node->kind & 1);
  if (builtin && datum.kind == DATUM_VALUE) {
    run_mark_uncacheable(call.run);
    return datum_integer(builtin->values >> datum.value->kind & 1);
  }
  // What is plainly a list or a number is no type, which lets a function take either.
  if (builtin && builtin->types == ALL_KINDS && !is_node(datum) && datum.kind != DATUM_NULL)
    return datum_integer(false);
  if (!is_node(datum) || named.kind != DATUM_CLASS)
    return datum_misfit(datum);
  return datum_truth(in_class(call.run, datum, named.class_of));
}

// Returns the kinds of a family of which every node is in the class, and sets `others` to those of
// which some may be.
static uint32_t sure_kinds(const BuiltinClassRow *builtin, NodeFamily family, uint32_t *others) {
  uint32_t kinds = family == NODE_TYPE ? builtin->types : builtin->attributes;
  uint32_t of_dialects =
      family == NODE_TYPE ? TYPE(DIALECT) | TYPE(OPAQUE) : ATTRIBUTE(DIALECT) | ATTRIBUTE(OPAQUE);
  *others = (builtin->test ? kinds : 0) | (builtin->is_interface ? of_dialects : 0);
  return kinds & ~*others;
}

// As in_class(), for a datum of any kind.
static Condition test_class(Run *run, const Datum *datum, const Instruction *named) {
  if (!is_node(*datum)) {
    if (!datum_is_known(*datum))
      return condition_of(datum);
    Datum answer = snippet_call_isa(
        (Call){run, "isa", (Datum[]){*datum, datum_handle(DATUM_CLASS, named)}, 2});
    return condition_of(&answer);
  }
  Truth truth = in_class(run, *datum, named);
  return truth == TRUTH_UNKNOWN ? CONDITION_UNKNOWN
         : truth == TRUTH_TRUE  ? CONDITION_TRUE
                                : CONDITION_FALSE;
}

// Mostly the kind of a type or attribute settles it.
static inline Condition is_instance(Run *run, const Datum *datum, const Instruction *named) {
  if (!named->builtin || !is_node(*datum))
    return test_class(run, datum, named);
  uint32_t others, bit = 1u << datum->node->kind;
  if (sure_kinds(named->builtin, datum->kind == DATUM_TYPE ? NODE_TYPE : NODE_ATTRIBUTE, &others) &
      bit)
    return CONDITION_TRUE;
  return others & bit ? test_class(run, datum, named) : CONDITION_FALSE;
}

Datum evaluate_class_test(Run *run, const Instruction *call) {
  Datum datum = evaluate(run, call + 1);
  return datum_of_condition(is_instance(run, &datum, next_sibling(call + 1)));
}

Datum evaluate_cast(Run *run, const Instruction *call) {
  Datum datum = evaluate(run, call + 1);
  Condition holds = is_instance(run, &datum, next_sibling(call + 1));
  return holds == CONDITION_FALSE || holds == CONDITION_CRASH ? datum_crash() : datum;
}

void class_test_sure_kinds(const Instruction *test, uint32_t kinds[2]) {
  if (test->evaluate != evaluate_class_test || test[1].node.kind != AF_SNIPPET_SELF ||
      !test[2].builtin)
    return;
  uint32_t others;
  kinds[NODE_TYPE] = sure_kinds(test[2].builtin, NODE_TYPE, &others);
  kinds[NODE_ATTRIBUTE] = sure_kinds(test[2].builtin, NODE_ATTRIBUTE, &others);
}

Datum snippet_call_is_node(Call call) { return datum_integer(is_node(call.arguments[0])); }

// The second argument is a class, or else whether the first is of that class.
// A cast that may or may not hold changes nothing: it is what is done next that is unknown.
Datum snippet_call_cast(Call call) {
  Datum holds = call.arguments[1].kind == DATUM_CLASS ? snippet_call_isa(call) : call.arguments[1];
  bool fails = holds.kind == DATUM_CRASH || (holds.kind == DATUM_INTEGER && !holds.integer);
  return fails ? datum_crash() : call.arguments[0];
}

// C++ gives an op traits for the numbers of its parts, such as OneResult, that no schema lists.
static bool is_implied_trait(String name) {
  static const char *const endings[] = {"Operand",   "Operands",   "Result",
                                        "Results",   "Region",     "Regions",
                                        "Successor", "Successors", "OpInvariants"};
  for (size_t i = 0; i < COUNT_OF(endings); i++)
    if (string_ends_with(name, endings[i]))
      return true;
  return false;
}

Datum snippet_call_has_trait(Call call) {
  Datum datum = call.arguments[0];
  if (call.arguments[1].kind != DATUM_STRING)
    return datum_unknown();
  const char *name = string_copy(call.run->arena, call.arguments[1].text);
  if (datum.kind == DATUM_OP) {
    const af_op_schema *schema = datum.op->kind->schema;
    if (schema && schema_find_trait(schema->traits, schema->trait_count, name))
      return datum_integer(true);
    return schema && !is_implied_trait(call.arguments[1].text) ? datum_integer(false)
                                                               : datum_unknown();
  }
  if (!is_node(datum) || node_is_undeclared(datum.node))
    return datum_misfit(datum);
  return datum_integer(declares_trait(datum, name));
}

// A dialect is the same as its name.
Datum snippet_call_dialect(Call call) {
  Datum datum = call.arguments[0];
  if (datum.kind == DATUM_OP)
    return datum_string(op_name_dialect(datum.op->kind->name));
  return is_node(datum) ? datum_string(datum_dialect(datum)) : datum_misfit(datum);
}

// Any number will do that is the same for exactly the types of one class.
Datum snippet_call_type_id(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  if (!type || datum_is_kept_text(call.arguments[0]))
    return datum_misfit(call.arguments[0]);
  const void *identity = type_def(type) ? (const void *)type_def(type) : type_float_format(type);
  return datum_integer(identity ? (int64_t)(intptr_t)identity : type_kind(type));
}

// Building.

static Datum build_singleton(af_context *context, const BuiltinClassRow *builtin) {
  if (builtin->test == has_format)
    return datum_type(type_float(context, (FloatKind)builtin->argument));
  if (builtin->types == TYPE(INDEX))
    return datum_type(af_make_index_type(context));
  if (builtin->types == TYPE(NONE))
    return datum_type(af_make_none_type(context));
  if (builtin->types == TYPE(TUPLE))
    return datum_type(type_tuple(context, NULL, 0));
  if (builtin->attributes == ATTRIBUTE(UNIT))
    return datum_attribute(af_make_unit(context));
  if (builtin->attributes == LOCATION(UNKNOWN))
    return datum_attribute(af_make_unknown_location(context));
  return datum_unknown();
}

// get(class, parameters...)
Datum snippet_call_get(Call call) {
  if (call.arguments[0].kind != DATUM_CLASS)
    return datum_unknown();
  const Instruction *named = call.arguments[0].class_of;
  if (named->builtin && call.count == 1)
    return build_singleton(call.run->context, named->builtin);
  const DefBinding *def = named->def;
  size_t count = call.count - 1;
  if (!def || def->format.missing || def->kind.schema->parameter_count != count)
    return datum_unknown();
  const af_attribute **parameters = NEW_ARRAY(call.run->arena, const af_attribute *, count);
  const af_type *self_type = NULL;
  for (size_t i = 0; i < count; i++) {
    const af_parameter_schema *parameter = &def->kind.schema->parameters[i];
    if (!datum_encode(call.run, parameter->codec, call.arguments[i + 1], &parameters[i]))
      return datum_unknown();
    if (parameter->flags & AF_PARAMETER_SELF_TYPE)
      self_type = af_attribute_held_type(parameters[i]);
  }
  if (def->kind.is_type)
    return datum_built(type_dialect(call.run->context, &def->kind, parameters));
  return datum_built(attribute_dialect(call.run->context, &def->kind, parameters, self_type));
}
