// Finding what a .td file leaves to C++. Each kind of hook is a row here.
#include "gen/api/hook_list.h"

#include "asmform/hooks.h"
#include "interp/codec/codec.h"
#include "schema/steps.h"
#include "snippet/snippet.h"

#define RECORDS(kind) .has_records = true, .need = (kind)
#define UNWRITTEN "\"this hook is not written yet\""
#define OP_CHECK "af_context *context, const af_op *op"
#define OP_CHECK_ADVICE "If the op is invalid, return af_op_error(op, ...)."
#define TYPE_PRINTER "af_printer *printer, const af_type *type"
#define TYPE_QUERY "af_context *context, const af_type *type"
#define ATTRIBUTE_PARSER "af_parser *parser, const af_type *type"
#define ATTRIBUTE_PRINTER "af_printer *printer, const af_attribute *attribute"
#define ATTRIBUTE_QUERY "af_context *context, const af_attribute *attribute"
#define ALIAS_ADVICE "Return the name of the alias to print, or NULL for none."

static const HookKind directive = {
    TABLE_DIRECTIVES,
    offsetof(af_directive_hook, parse),
    "The directive",
    {{"parse", "parse custom", "af_match", "af_parser *parser, af_directive *directive",
      "Read the text, give back each argument, and return AF_PRESENT. If the directive starts an "
      "optional group and its text is not there, return AF_ABSENT.",
      "AF_FAILED"},
     {"print", "print custom", "void", "af_printer *printer, const af_directive *directive",
      "Write what the parser reads. The space before it has been written.", NULL}},
    .has_records = false};

static const HookKind op_format = {
    TABLE_OPS,
    offsetof(af_op_hooks, parse),
    "The syntax of",
    {{"parse", "parse", "bool", "af_parser *parser, af_op_state *state",
      "Read all that follows the op's name. Fill the state in with af_resolve_operand(), "
      "af_op_state_add_result(), af_op_state_add_attribute() and af_op_state_add_region().",
      "af_parser_error(parser, NULL, " UNWRITTEN ")"},
     {"print", "print", "void", "af_printer *printer, const af_op *op",
      "Write all that follows the op's name, starting with a space.", NULL}},
    RECORDS(NEED_FORMAT)};

static const HookKind op_inference = {
    TABLE_OPS,
    offsetof(af_op_hooks, infer_results),
    "The result types of",
    {{"infer_results", "infer", "const char *", "af_context *context, af_op_state *state",
      "Look at af_op_state_operands() and af_op_state_attribute(), and call "
      "af_op_state_add_result() for each result. Return why that cannot be done, or NULL.",
      UNWRITTEN}},
    RECORDS(NEED_INFERENCE)};

static const HookKind op_verifier = {
    TABLE_OPS,
    offsetof(af_op_hooks, verify),
    "The verifier of",
    {{"verify", "verify", "bool", OP_CHECK, "What ODS states holds. " OP_CHECK_ADVICE, "true"}},
    .has_records = false};

static const HookKind op_region_verifier = {
    TABLE_OPS,
    offsetof(af_op_hooks, verify_regions),
    "The region verifier of",
    {{"verify_regions", "verify regions of", "bool", OP_CHECK,
      "The ops in its regions are valid. " OP_CHECK_ADVICE, "true"}},
    .has_records = false};

static const HookKind op_symbol_verifier = {
    TABLE_OPS,
    offsetof(af_op_hooks, verify_symbol_uses),
    "The check of the symbols used by",
    {{"verify_symbol_uses", "verify symbols of", "bool", OP_CHECK,
      "Find them with af_lookup_symbol(). " OP_CHECK_ADVICE, "true"}},
    .has_records = false};

static const HookKind op_names = {
    TABLE_OPS,
    offsetof(af_op_hooks, name_values),
    "The names of the values of",
    {{"name_values", "name values of", "void", OP_CHECK ", af_namer *namer",
      "Call af_name_value() on results, and on arguments of the blocks in its regions.", NULL}},
    RECORDS(NEED_NAMES)};

static const HookKind op_default_dialect = {
    TABLE_OPS,
    offsetof(af_op_hooks, default_dialect),
    "The default dialect in",
    {{"default_dialect", "default dialect in", "const char", NULL,
      "Name the dialect whose prefix the ops in its regions may leave out.", NULL}},
    RECORDS(NEED_DEFAULT_DIALECT)};

// What types and attributes each have.
typedef struct DefHookKinds {
  HookKind format, verifier, alias, dialect;
  const char *alias_interface;
  uint32_t default_syntax, own_syntax; // af_dialect_flag.
} DefHookKinds;

static const DefHookKinds type_kinds = {
    {TABLE_TYPES,
     offsetof(af_type_hooks, parse),
     "The syntax of",
     {{"parse", "parse", "const af_type *", "af_parser *parser",
       "Read all that follows the mnemonic, and return af_make_dialect_type().", "NULL"},
      {"print", "print", "void", TYPE_PRINTER, "Write all that follows the mnemonic.", NULL}},
     RECORDS(NEED_FORMAT)},
    {TABLE_TYPES,
     offsetof(af_type_hooks, verify),
     "The verifier of",
     {{"verify", "verify", "const char *", TYPE_QUERY, "Return why the type is invalid, or NULL.",
       "NULL"}},
     .has_records = false},
    {TABLE_TYPES,
     offsetof(af_type_hooks, alias),
     "The alias of",
     {{"alias", "alias of", "const char *", TYPE_QUERY, ALIAS_ADVICE, "NULL"}},
     RECORDS(NEED_ALIAS)},
    {TABLE_DIALECT,
     offsetof(af_dialect_hooks, parse_type),
     "The dialect's own syntax of types",
     {{"parse_type", "parse type", "const af_type *", "af_parser *parser",
       "Read all that follows `!dialect.`, and return af_make_dialect_type().", "NULL"},
      {"print_type", "print type", "void", TYPE_PRINTER,
       "Write all that follows `!dialect.`. af_type_class() says which type it is.", NULL}},
     .has_records = false},
    "OpAsmTypeInterface",
    AF_DIALECT_DEFAULT_TYPE_SYNTAX,
    AF_DIALECT_OWN_TYPE_SYNTAX};

static const DefHookKinds attribute_kinds = {
    {TABLE_ATTRIBUTES,
     offsetof(af_attribute_hooks, parse),
     "The syntax of",
     {{"parse", "parse", "const af_attribute *", ATTRIBUTE_PARSER,
       "Read all that follows the mnemonic, and return af_make_dialect_attribute().", "NULL"},
      {"print", "print", "void", ATTRIBUTE_PRINTER, "Write all that follows the mnemonic.", NULL}},
     RECORDS(NEED_FORMAT)},
    {TABLE_ATTRIBUTES,
     offsetof(af_attribute_hooks, verify),
     "The verifier of",
     {{"verify", "verify", "const char *", ATTRIBUTE_QUERY,
       "Return why the attribute is invalid, or NULL.", "NULL"}},
     .has_records = false},
    {TABLE_ATTRIBUTES,
     offsetof(af_attribute_hooks, alias),
     "The alias of",
     {{"alias", "alias of", "const char *", ATTRIBUTE_QUERY, ALIAS_ADVICE, "NULL"}},
     RECORDS(NEED_ALIAS)},
    {TABLE_DIALECT,
     offsetof(af_dialect_hooks, parse_attribute),
     "The dialect's own syntax of attributes",
     {{"parse_attribute", "parse attribute", "const af_attribute *", ATTRIBUTE_PARSER,
       "Read all that follows `#dialect.`, and return af_make_dialect_attribute().", "NULL"},
      {"print_attribute", "print attribute", "void", ATTRIBUTE_PRINTER,
       "Write all that follows `#dialect.`. af_attribute_class() says which attribute it is.",
       NULL}},
     .has_records = false},
    "OpAsmAttrInterface",
    AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX,
    AF_DIALECT_OWN_ATTRIBUTE_SYNTAX};

typedef struct Lister {
  CSource *source;
  Hooks hooks;
  StringMap directives; // By name and signature.
} Lister;

static Hook *add_hook(Lister *l, const HookKind *kind, const char *noun, const char *title) {
  Hook *hook = NEW(l->source->arena, Hook);
  *hook = (Hook){.kind = kind, .title = title, .key = noun};
  for (size_t i = 0; i < HOOK_FUNCTION_LIMIT && kind->functions[i].field; i++)
    hook->names[i] = source_name(l->source, "%s %s", kind->functions[i].verb, noun);
  VECTOR_PUSH(l->source->arena, &l->hooks, hook);
  return hook;
}

static void add_if(Lister *l, bool is_needed, const HookKind *kind, const GenSubject *subject) {
  if (!is_needed)
    return;
  Arena *arena = l->source->arena;
  Hook *hook = add_hook(l, kind, subject->class_name,
                        string_format(arena, "%s '%s'", kind->title, subject->name));
  if (subject->definition.op)
    hook->key = subject->name;
  VECTOR_PUSH(arena, &hook->users, subject);
}

static void add_directives(Lister *l, const GenSubject *subject) {
  Arena *arena = l->source->arena;
  for (size_t i = 0; i < subject->format->step_count; i++) {
    const af_step *step = &subject->format->steps[i];
    if (step->kind != AF_STEP_CUSTOM)
      continue;
    const char *signature = step_signature(arena, subject->definition.op, step);
    String key = string_from(string_format(arena, "%s %s", step->text, signature));
    Hook *hook = string_map_get(&l->directives, key);
    if (!hook) {
      hook = add_hook(l, &directive, step->text,
                      string_format(arena, "%s custom<%s>", directive.title, step->text));
      hook->signature = signature;
      hook->step = step;
      string_map_set(arena, &l->directives, key, hook);
    }
    if (!hook->users.count || VECTOR_LAST(&hook->users) != subject)
      VECTOR_PUSH(arena, &hook->users, subject);
  }
}

static bool has_unknown_rule(const af_type_rule *rules, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (snippet_first_unknown(rules[i].snippet))
      return true;
  return false;
}

// A declarative format that depends on C++ other than a directive needs a hook in its place.
static bool needs_whole_format(const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  for (size_t i = 0; i < subject->format->step_count; i++) {
    const af_step *step = &subject->format->steps[i];
    if (step->kind == AF_STEP_CUSTOM) {
      i += step->nested;
    } else if (step->kind == AF_STEP_PARAMETER) {
      if (!codec_is_known(subject->definition.def->parameters[step->index].codec))
        return true;
    } else if (op && step->kind == AF_STEP_PROPERTY) {
      const af_property_schema *property = &op->properties[step->index];
      if (!codec_is_known(property->codec) || snippet_first_unknown(property->value_type))
        return true;
    }
  }
  return subject->format->syntax == AF_SYNTAX_HAND_WRITTEN ||
         (op && has_unknown_rule(op->type_rules, op->type_rule_count));
}

static void add_op_hooks(Lister *l, const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  const OdsOp *ods = loaded_op(l->source->loaded, op);
  bool ods_infers = op->inference_count && !has_unknown_rule(op->inference, op->inference_count);
  add_if(l, needs_whole_format(subject), &op_format, subject);
  add_if(l, (op->flags & AF_OP_PARSER_INFERS) && !ods_infers, &op_inference, subject);
  add_if(l, ods->has_verifier, &op_verifier, subject);
  add_if(l, ods->has_region_verifier, &op_region_verifier, subject);
  add_if(l, ods_find_trait(ods->traits, "SymbolUserOpInterface"), &op_symbol_verifier, subject);
  add_if(l, ods_op_names_values(ods), &op_names, subject);
  add_if(l, ods_op_hides_default_dialect(ods), &op_default_dialect, subject);
}

static void add_def_hooks(Lister *l, const GenSubject *subject) {
  const DefHookKinds *kinds = subject->definition.is_type ? &type_kinds : &attribute_kinds;
  const af_def_schema *def = subject->definition.def;
  const OdsDef *ods = loaded_def(l->source->loaded, def);
  add_if(l, needs_whole_format(subject), &kinds->format, subject);
  add_if(l, ods->has_verifier, &kinds->verifier, subject);
  add_if(l,
         ods_find_trait(ods->traits, kinds->alias_interface) &&
             !(def->flags & AF_DEF_MNEMONIC_ALIAS),
         &kinds->alias, subject);
}

static void add_dialect_hook(Lister *l, const DefHookKinds *kinds, const af_def_schema *defs,
                             size_t count) {
  uint32_t flags = l->source->dialect->flags;
  bool is_needed = flags & kinds->own_syntax;
  for (size_t i = 0; i < count; i++)
    is_needed |= (!defs[i].mnemonic || !(flags & kinds->default_syntax)) && !defs[i].format.rule &&
                 !(defs[i].flags & AF_DEF_STRUCT);
  if (is_needed)
    add_hook(l, &kinds->dialect, "", kinds->dialect.title);
}

Hooks hook_list(CSource *source) {
  Lister l = {.source = source};
  const af_dialect_schema *dialect = source->dialect;
  add_dialect_hook(&l, &type_kinds, dialect->types, dialect->type_count);
  add_dialect_hook(&l, &attribute_kinds, dialect->attributes, dialect->attribute_count);
  for (size_t i = 0; i < source->subjects.count; i++)
    add_directives(&l, &source->subjects.items[i]);
  for (size_t i = 0; i < source->subjects.count; i++) {
    const GenSubject *subject = &source->subjects.items[i];
    (subject->definition.op ? add_op_hooks : add_def_hooks)(&l, subject);
  }
  return l.hooks;
}
