// Lowers `let` and `match`, which declare locals for the rest of their sequence.
//
// A match of a TypeDef or AttrDef is a step of its own. Any other is a `let` for each part, with
// which the printer takes the whole apart, and a `set`, with which the parser builds it. That `set`
// is REQUIRED: unlike one that the rule's author wrote, it does not yield to `attr-dict`.
#include "format/rules/lowering.h"

#include "schema/codecs.h"
#include "support/depth.h"

static const af_codec an_attribute = {.kind = AF_CODEC_ATTRIBUTE};
static const af_codec a_type = {.kind = AF_CODEC_TYPE};
static const af_codec a_string = {.kind = AF_CODEC_STRING};
static const af_codec a_number = {.kind = AF_CODEC_INTEGER, .width = 64};
static const af_codec a_bool = {.kind = AF_CODEC_BOOL};
static const af_codec a_map = {.kind = AF_CODEC_AFFINE_MAP};
static const af_codec attributes = {.kind = AF_CODEC_LIST, .element = &an_attribute};
static const af_codec types = {.kind = AF_CODEC_LIST, .element = &a_type};
static const af_codec strings = {.kind = AF_CODEC_LIST, .element = &a_string};
static const af_codec numbers = {.kind = AF_CODEC_LIST, .element = &a_number};
static const af_codec bools = {.kind = AF_CODEC_LIST, .element = &a_bool};

enum { MOST_BUILTIN_PARTS = 3 };

// In a `getter`, `$v0` is the whole. In `builder`, `$v0`, `$v1`... are the parts.
typedef struct BuiltinPattern {
  const char *name, *builder;
  struct {
    const char *getter;
    const af_codec *codec;
  } parts[MOST_BUILTIN_PARTS];
} BuiltinPattern;

static const BuiltinPattern builtin_patterns[] = {
    {"AffineMapAttr", "$v0", {{"cast<AffineMapAttr>($v0)", &a_map}}},
    {"ArrayAttr",
     "ArrayAttr::get($_ctxt, $v0)",
     {{"cast<ArrayAttr>($v0).getValue()", &attributes}}},
    {"ComplexType",
     "ComplexType::get($v0)",
     {{"cast<ComplexType>($v0).getElementType()", &a_type}}},
    {"DenseI64ArrayAttr",
     "DenseI64ArrayAttr::get($_ctxt, $v0)",
     {{"cast<DenseI64ArrayAttr>($v0).asArrayRef()", &numbers}}},
    {"DictionaryAttr",
     "DictionaryAttr::get($_ctxt, map_range(range($v0.size()), [](auto i) {"
     "  return NamedAttribute($v0[i], $v1[i]); }))",
     {{"map_range(cast<DictionaryAttr>($v0), [](auto e) { return e.getName().getValue(); })",
       &strings},
      {"map_range(cast<DictionaryAttr>($v0), [](auto e) { return e.getValue(); })", &attributes}}},
    {"FunctionType",
     "FunctionType::get($_ctxt, $v0, $v1)",
     {{"cast<FunctionType>($v0).getInputs()", &types},
      {"cast<FunctionType>($v0).getResults()", &types}}},
    {"IntegerAttr",
     "IntegerAttr::get($v0, $v1)",
     {{"cast<IntegerAttr>($v0).getType()", &a_type},
      {"cast<IntegerAttr>($v0).getValue().getSExtValue()", &a_number}}},
    {"RankedTensorType",
     "RankedTensorType::get($v0, $v1, $v2)",
     {{"cast<RankedTensorType>($v0).getShape()", &numbers},
      {"cast<RankedTensorType>($v0).getElementType()", &a_type},
      {"cast<RankedTensorType>($v0).getEncoding()", &an_attribute}}},
    {"TupleType", "TupleType::get($_ctxt, $v0)", {{"cast<TupleType>($v0).getTypes()", &types}}},
    {"VectorType",
     "VectorType::get($v0, $v1, $v2)",
     {{"cast<VectorType>($v0).getShape()", &numbers},
      {"cast<VectorType>($v0).getElementType()", &a_type},
      {"cast<VectorType>($v0).getScalableDims()", &bools}}},
};

// A pattern that is yet to be matched against a variable. They form a stack.
typedef struct Pending {
  Target whole;
  const RuleElement *pattern;
  const struct Pending *next;
} Pending;

static bool lower_pending(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                          const RuleElement *rest);

static const RuleScope *with_name(RuleLowering *l, const RuleScope *scope, String name,
                                  uint32_t variable) {
  RuleName *added = NEW(l->arena, RuleName);
  *added = (RuleName){.name = name, .variable = variable, .outer = scope->names};
  RuleScope *inner = arena_copy(l->arena, scope, sizeof *scope);
  inner->names = added;
  return inner;
}

static uint32_t add_bound_local(RuleLowering *l, const RuleElement *pattern, af_sort sort,
                                const af_codec *codec) {
  String name = pattern->kind == RULE_VARIABLE ? pattern->text : AF_STRING("_");
  uint32_t local = rule_add_local(l, name, sort, codec);
  rule_variable(l, local)->flags |= AF_VARIABLE_BOUND;
  return local;
}

// Gives each part's name to its local, and stacks the parts that are patterns or values themselves.
static const Pending *bind_parts(RuleLowering *l, const RuleScope **scope, const Pending *pending,
                                 uint32_t first_local) {
  const Pending *stack = pending->next;
  uint32_t local = first_local;
  FOR_EACH_ELEMENT (part, pending->pattern) {
    Pending inner = {{local++, 0}, part, stack};
    if (part->kind == RULE_VARIABLE)
      *scope = with_name(l, *scope, part->text, inner.whole.variable);
    else
      stack = arena_copy(l->arena, &inner, sizeof inner);
  }
  return stack;
}

static bool check_part_count(RuleLowering *l, const RuleScope *scope, const RuleElement *pattern,
                             size_t count) {
  return rule_child_count(pattern) == count ||
         rule_misfit(l, scope, pattern->source, "'%.*s' has %zu parts, not %zu",
                     STRING_ARGS(pattern->text), count, rule_child_count(pattern));
}

static bool lower_def_pattern(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                              const LoweredDef *def, const RuleElement *rest) {
  const RuleElement *pattern = pending->pattern;
  const af_def_schema *schema = def->schema;
  if (!check_part_count(l, scope, pattern, schema->parameter_count)) {
    Buffer names = {.arena = l->arena};
    for (size_t i = 0; i < schema->parameter_count; i++)
      buffer_format(&names, "%s$%s", i ? ", " : "they are ", schema->parameters[i].name);
    l->hint = names.size ? buffer_string(&names).data : NULL;
    return false;
  }
  const char *name = string_format(l->arena, "%s.%s", def->dialect->name, schema->class_name);
  size_t step = rule_open(l, scope, pattern->source,
                          (af_step){.kind = AF_STEP_MATCH,
                                    .flags = def->is_type ? AF_STEP_AS_TYPE : 0,
                                    .text = lower_text(l->lowering, name)});
  if (!rule_take(l, scope, pattern->source, pending->whole))
    return false;
  uint32_t first_local = (uint32_t)l->variables.count;
  const af_parameter_schema *parameter = schema->parameters;
  FOR_EACH_ELEMENT (part, pattern) {
    uint32_t local = add_bound_local(l, part, AF_SORT_DATA, parameter->codec);
    if (parameter++->flags & AF_PARAMETER_OPTIONAL)
      rule_variable(l, local)->flags |= AF_VARIABLE_OPTIONAL;
    rule_declare(l, scope, part->source, local);
  }
  const Pending *stack = bind_parts(l, &scope, pending, first_local);
  return rule_close(l, step, lower_pending(l, scope, stack, rest));
}

static size_t open_branch(RuleLowering *l, const RuleScope *scope, String at) {
  return rule_open(l, scope, at, (af_step){.kind = AF_STEP_BRANCH});
}

static bool lower_builtin_pattern(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                                  const BuiltinPattern *builtin, const RuleElement *rest) {
  String at = pending->pattern->source;
  size_t count = 0, opened[2 * MOST_BUILTIN_PARTS];
  while (count < MOST_BUILTIN_PARTS && builtin->parts[count].getter)
    count++;
  if (!check_part_count(l, scope, pending->pattern, count))
    return false;
  Target parts[MOST_BUILTIN_PARTS] = {0};
  const RuleElement *part = pending->pattern->first;
  Target whole = rule_as_taken(l, pending->whole);
  if (string_ends_with(pending->pattern->text, "Attr"))
    whole.flags |= AF_STEP_QUALIFIED;
  else
    whole.flags |= AF_STEP_AS_TYPE;
  bool ok = true;
  for (size_t i = 0; i < count; i++, part = part->next) {
    parts[i].variable = add_bound_local(l, part, AF_SORT_DATA, builtin->parts[i].codec);
    opened[2 * i] = rule_open(l, scope, at, (af_step){.kind = AF_STEP_LET});
    rule_declare(l, scope, at, parts[i].variable);
    ok = ok && lower_fixed_code(l, scope, at, builtin->parts[i].getter, &whole, 1);
    opened[2 * i + 1] = open_branch(l, scope, at);
  }
  size_t set = rule_open(l, scope, at, (af_step){.kind = AF_STEP_SET, .flags = AF_STEP_REQUIRED});
  ok = rule_close(l, set,
                  ok && rule_take(l, scope, at, pending->whole) &&
                      lower_fixed_code(l, scope, at, builtin->builder, parts, count));
  const Pending *stack = bind_parts(l, &scope, pending, parts[0].variable);
  ok = ok && lower_pending(l, scope, stack, rest);
  for (size_t i = 2 * count; i--;)
    rule_close(l, opened[i], ok);
  return ok;
}

// match($rows, $row) names the next item of a list.
static bool lower_renaming(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                           const RuleElement *rest) {
  String at = pending->pattern->source;
  Target whole = rule_as_taken(l, pending->whole);
  af_variable source = *rule_variable(l, whole.variable);
  bool is_item = whole.flags & AF_STEP_ITEM;
  const af_codec *codec = is_item && source.codec ? codec_of_items(source.codec) : source.codec;
  Target local = {add_bound_local(l, pending->pattern, source.sort, codec), 0};
  if (!is_item && source.sort != AF_SORT_DATA)
    rule_variable(l, local.variable)->flags |= source.flags;
  size_t let = rule_open(l, scope, at, (af_step){.kind = AF_STEP_LET});
  rule_declare(l, scope, at, local.variable);
  rule_mention(l, scope, at, whole);
  size_t branch = open_branch(l, scope, at);
  size_t set = rule_open(l, scope, at, (af_step){.kind = AF_STEP_SET, .flags = AF_STEP_REQUIRED});
  bool ok = rule_take(l, scope, at, whole);
  rule_declare(l, scope, at, local.variable);
  rule_close(l, set, ok);
  scope = with_name(l, scope, pending->pattern->text, local.variable);
  return rule_close(l, let,
                    rule_close(l, branch, ok && lower_pending(l, scope, pending->next, rest)));
}

static bool lower_value_pattern(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                                const RuleElement *rest) {
  String at = pending->pattern->source;
  size_t set = rule_open(l, scope, at, (af_step){.kind = AF_STEP_SET});
  return rule_close(l, set,
                    rule_take(l, scope, at, pending->whole) &&
                        lower_value(l, scope, pending->pattern)) &&
         lower_pending(l, scope, pending->next, rest);
}

static bool lower_pattern(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                          const RuleElement *rest) {
  const RuleElement *pattern = pending->pattern;
  if (pattern->kind == RULE_VARIABLE)
    return lower_renaming(l, scope, pending, rest);
  if (pattern->kind != RULE_PATTERN)
    return lower_value_pattern(l, scope, pending, rest);
  const af_variable *whole = rule_variable(l, pending->whole.variable);
  if (whole->sort != AF_SORT_DATA && whole->sort != AF_SORT_TYPE)
    return rule_misfit(l, scope, pattern->source, "'%s' is no type or attribute", whole->name);
  const LoweredDef *def = lowered_def_named(l->lowering, pattern->text, l->subject->scope);
  if (def)
    return lower_def_pattern(l, scope, pending, def, rest);
  Buffer names = {.arena = l->arena};
  for (size_t i = 0; i < COUNT_OF(builtin_patterns); i++) {
    if (string_is(pattern->text, builtin_patterns[i].name))
      return lower_builtin_pattern(l, scope, pending, &builtin_patterns[i], rest);
    buffer_format(&names, ", %s", builtin_patterns[i].name);
  }
  l->hint = string_format(l->arena, "a pattern names a TypeDef, an AttrDef, a CxxStruct%s",
                          buffer_string(&names).data);
  return rule_misfit(l, scope, pattern->text, "there is no class '%.*s' to match",
                     STRING_ARGS(pattern->text));
}

// Lowers the pending patterns, and inside them the elements from `rest` on, as a BRANCH.
static bool lower_pending(RuleLowering *l, const RuleScope *scope, const Pending *pending,
                          const RuleElement *rest) {
  if (!pending)
    return lower_branch(l, scope, rest);
  if (l->depth == DEPTH_LIMIT)
    return rule_misfit(l, scope, pending->pattern->source, "it is past the limit of %d levels",
                       DEPTH_LIMIT);
  size_t branch = open_branch(l, scope, pending->pattern->source);
  l->depth++;
  bool ok = lower_pattern(l, scope, pending, rest);
  l->depth--;
  return rule_close(l, branch, ok);
}

bool lower_match(RuleLowering *l, const RuleScope *scope, const RuleElement *match) {
  Pending pending = {.pattern = match->last};
  return resolve_target(l, scope, match->first, &pending.whole) &&
         lower_pending(l, scope, &pending, match->next);
}

bool lower_let(RuleLowering *l, const RuleScope *scope, const RuleElement *let) {
  size_t step = rule_open(l, scope, let->source, (af_step){.kind = AF_STEP_LET});
  uint32_t local = rule_add_local(l, let->first->text, AF_SORT_DATA, NULL);
  rule_declare(l, scope, let->first->source, local);
  return rule_close(l, step,
                    lower_value(l, scope, let->last) &&
                        lower_branch(l, with_name(l, scope, let->first->text, local), let->next));
}
