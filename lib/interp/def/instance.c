// Making and checking instances of TypeDefs and AttrDefs.
#include "asm/parse/parser.h"
#include "interp/def/defs.h"
#include "interp/rules/rules.h"
#include "interp/verify/verify.h"
#include "ir/context.h"
#include "ir/nodes/kept_text.h"

// Returns the type that makes an attribute a TypedAttr, or NULL.
static const af_type *own_type(af_context *context, const DefKind *kind,
                               const af_attribute **parameters) {
  const af_def_schema *schema = kind->schema;
  if (!schema_find_trait(schema->traits, schema->trait_count, "TypedAttr"))
    return NULL;
  for (size_t i = 0; i < schema->parameter_count; i++)
    if (strcmp(schema->parameters[i].name, "type") == 0)
      return af_attribute_held_type(parameters[i]);
  // The method is asked of a twin that has no type yet.
  const af_attribute *untyped = attribute_dialect(context, kind, parameters, NULL);
  return af_attribute_call(context, untyped, "getType").type;
}

static const Node *intern(af_context *context, const DefBinding *def,
                          const af_attribute **parameters) {
  if (def->kind.is_type)
    return &type_dialect(context, &def->kind, parameters)->node;
  const af_type *type = own_type(context, &def->kind, parameters);
  return &attribute_dialect(context, &def->kind, parameters, type)->node;
}

// `hooks` are those of a trait, or stand for the def's own.
static const char *run_verify_hook(af_context *context, af_trait_hooks hooks, const Node *node) {
  if (node->family == NODE_TYPE)
    return hooks.verify_type ? hooks.verify_type(context, (const af_type *)node) : NULL;
  return hooks.verify_attribute ? hooks.verify_attribute(context, (const af_attribute *)node)
                                : NULL;
}

// The reason lasts as long as the context.
static const char *run_verify_hooks(af_context *context, const DefBinding *def, const Node *node) {
  ArenaMark mark = arena_mark(context->scratch);
  const char *fault = NULL;
  for (size_t i = 0; !fault && i < def->traits.count; i++)
    fault = run_verify_hook(context, *def->traits.items[i], node);
  af_trait_hooks own = {.verify_type = def->type_hooks.verify,
                        .verify_attribute = def->attribute_hooks.verify};
  fault = fault ? fault : run_verify_hook(context, own, node);
  fault = fault ? string_copy(context->arena, string_from(fault)) : NULL;
  arena_rewind(context->scratch, mark);
  return fault || !def->kind.schema->checks ? fault : rule_check_instance(context, def, node);
}

const Node *def_make(af_context *context, const DefBinding *def, const af_attribute **parameters,
                     af_parser *parser, af_position position) {
  for (size_t i = 0; i < def->kind.schema->parameter_count; i++)
    parameters[i] = parameters[i] ? parameters[i] : def->defaults[i].value;
  Complaint complaint = {.arena = context->arena};
  const Node *node = NULL;
  const char *fault;
  if (ods_verify_parameters(context, &def->kind, parameters, &complaint)) {
    node = intern(context, def, parameters);
    fault = run_verify_hooks(context, def, node);
  } else {
    fault = buffer_string(&complaint).data;
  }
  if (!fault)
    return node;
  if (parser)
    af_parser_error(parser, position, "%s", fault);
  else
    af_report(context, AF_ERROR, NULL, "%s", fault);
  return NULL;
}

const Node *def_keep_written_type(af_context *context, const Node *node, const af_type *type) {
  const DefKind *kind =
      node->family == NODE_TYPE ? NULL : attribute_def((const af_attribute *)node);
  if (node->type || !def_has_trait(kind, "TypedAttr") ||
      kind->first_mutable < kind->schema->parameter_count)
    return node;
  return &attribute_dialect(context, kind, (const af_attribute *const *)node_children(node), type)
              ->node;
}

const DefKind *def_find_by_mnemonic(const Dialect *dialect, bool is_type, String mnemonic) {
  const DialectBinding *binding = (const DialectBinding *)dialect;
  const DefTable *table = is_type ? &binding->types : &binding->attributes;
  const DefBinding *def = string_map_get(&table->by_mnemonic, mnemonic);
  return def ? &def->kind : NULL;
}

const DefBinding *def_of(af_context *context, const Node *node) {
  const DefKind *kind = node_is_opaque(node) ? NULL : node_declared_def(node);
  return kind ? def_binding(context, kind) : NULL;
}

Truth def_includes(const DefBinding *def, const Node *node) {
  const DefKind *kind = node_declared_def(node);
  if (kind)
    return kind == &def->kind ? TRUTH_TRUE : TRUTH_FALSE;
  String dialect = node->family == NODE_TYPE ? af_type_dialect((const af_type *)node)
                                             : af_attribute_dialect((const af_attribute *)node);
  return string_equal(dialect, def->dialect->dialect.name) ? TRUTH_UNKNOWN : TRUTH_FALSE;
}

String def_alias(af_context *context, const Node *node) {
  const DefBinding *def = def_of(context, node);
  const DefKind *kind = node_declared_def(node);
  if (def &&
      rule_precedes(kind->schema->alias, def->type_hooks.alias || def->attribute_hooks.alias))
    return rule_alias(context, def, node);
  const char *alias = NULL;
  if (def && def->type_hooks.alias)
    alias = def->type_hooks.alias(context, (const af_type *)node);
  else if (def && def->attribute_hooks.alias)
    alias = def->attribute_hooks.alias(context, (const af_attribute *)node);
  else if (kind && (kind->schema->flags & AF_DEF_MNEMONIC_ALIAS))
    alias = kind->schema->mnemonic;
  return string_from(alias ? alias : "");
}

static const DefBinding *require_def(af_context *context, af_parser *parser, const char *dialect,
                                     const char *name, bool is_type) {
  const DefBinding *def = registry_find_def(context, dialect, name, is_type);
  if (!def)
    af_report(context, AF_ERROR,
              parser ? af_parser_location(parser, af_parser_position(parser)) : NULL,
              "dialect '%s' has no %s whose class is '%s'", dialect,
              is_type ? "TypeDef" : "AttrDef", name);
  return def;
}

typedef struct Request {
  const char *dialect, *name;
  bool is_type;
  const af_attribute *const *parameters;
  size_t count;
} Request;

static const Node *make_requested(af_context *context, af_parser *parser, const Request *request) {
  CONTEXT_PROTECT(context, const Node *, make_requested(context, parser, request));
  const DefBinding *def =
      require_def(context, parser, request->dialect, request->name, request->is_type);
  if (!def)
    return NULL;
  af_position position = parser ? af_parser_name_position(parser) : NULL;
  size_t count = def->kind.schema->parameter_count;
  if (request->count != count) {
    af_report(context, AF_ERROR, parser ? af_parser_location(parser, position) : NULL,
              "'%s' has %zu parameters, but %zu were given", request->name, count, request->count);
    return NULL;
  }
  ArenaMark mark = arena_mark(context->scratch);
  const af_attribute **parameters = (const af_attribute **)arena_copy(
      context->scratch, (const void *)request->parameters, count * sizeof(*parameters));
  const Node *node = def_make(context, def, parameters, parser, position);
  arena_rewind(context->scratch, mark);
  if (node && parser)
    return parser_within_limits(parser, position, node) ? node : NULL;
  return node_checked(context, NULL, node);
}

const af_type *af_make_dialect_type(af_context *context, af_parser *parser, const char *dialect,
                                    const char *name, const af_attribute *const *parameters,
                                    size_t count) {
  Request request = {dialect, name, true, parameters, count};
  return (const af_type *)make_requested(context, parser, &request);
}

const af_attribute *af_make_dialect_attribute(af_context *context, af_parser *parser,
                                              const char *dialect, const char *name,
                                              const af_attribute *const *parameters, size_t count) {
  Request request = {dialect, name, false, parameters, count};
  return (const af_attribute *)make_requested(context, parser, &request);
}

const af_type *af_parse_dialect_type(af_parser *parser, const char *dialect, const char *name) {
  const DefBinding *def = require_def(af_parser_context(parser), parser, dialect, name, true);
  return def ? (const af_type *)def_parse_instance(parser, def, NULL) : NULL;
}

const af_attribute *af_parse_dialect_attribute(af_parser *parser, const char *dialect,
                                               const char *name) {
  const DefBinding *def = require_def(af_parser_context(parser), parser, dialect, name, false);
  return def ? (const af_attribute *)def_parse_instance(parser, def, NULL) : NULL;
}
