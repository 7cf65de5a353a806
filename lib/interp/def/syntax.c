// Chooses who reads or writes a dialect's type or attribute: the dialect's own hook, the def's
// hook or rule, or its declarative format. Where none can, the text is kept as it was written.
#include "asm/elements_syntax.h"
#include "asm/parse/kept_text_parser.h"
#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/def/defs.h"
#include "interp/rules/rules.h"
#include "schema/steps.h"

// `text` is a part of the source. `mnemonic` goes in front of it, if it is a stripped form.
static const Node *keep_text(af_parser *parser, const DialectBinding *dialect, bool is_type,
                             const char *mnemonic, String text, const af_type *type) {
  KeptText kept = {.dialect = &dialect->dialect,
                   .is_type = is_type,
                   .body = string_from(mnemonic),
                   .type = type};
  return parse_kept_text(parser, kept, text);
}

// Reads what follows the mnemonic.
static const Node *parse_parameters(af_parser *parser, const DefBinding *def, const af_type *type) {
  if (def->type_hooks.parse)
    return (const Node *)def->type_hooks.parse(parser);
  const Node *node = def->attribute_hooks.parse
                         ? (const Node *)def->attribute_hooks.parse(parser, type)
                         : def_run_parser(parser, def, type);
  return node && type ? def_keep_written_type(parser->context, node, type) : node;
}

// As parse_parameters(), for a def whose end can be found without it. That is `end`, if it is known
// already. Sets `keeps_text` if they turn out to hold syntax that only C++ can read.
static const Node *try_parameters(af_parser *parser, const DefBinding *def, const af_type *type,
                                  const char *end, bool *keeps_text) {
  TextFallback outer = parser->fallback;
  if (outer == FALLBACK_ARMED)
    return parse_parameters(parser, def, type);
  size_t error_count = parser->context->diagnostics.error_count;
  parser->fallback = FALLBACK_READY;
  const Node *node = parse_parameters(parser, def, type);
  *keeps_text = parser->fallback == FALLBACK_ARMED &&
                parser->context->diagnostics.error_count == error_count &&
                (!node || (end && af_parser_position(parser) < end));
  parser->fallback = outer;
  return node;
}

static void print_parameters(af_printer *printer, const DefBinding *def, const Node *node,
                             bool is_stripped) {
  if (def->type_hooks.print)
    def->type_hooks.print(printer, (const af_type *)node);
  else if (def->attribute_hooks.print)
    def->attribute_hooks.print(printer, (const af_attribute *)node);
  else
    def_run_printer(printer, def, node, is_stripped);
}

static void report_unknown_mnemonic(af_parser *parser, const DialectBinding *dialect,
                                    bool is_type) {
  const char *own_error = (is_type ? &dialect->types : &dialect->attributes)->unknown_error;
  af_position start = af_parser_position(parser);
  String mnemonic;
  if (!af_parse_keyword(parser, &mnemonic))
    return;
  if (own_error)
    af_parser_error(parser, start, "%s%.*s", own_error, STRING_ARGS(mnemonic));
  else
    af_parser_error(parser, start, "unknown %s `%.*s` in dialect `%s`",
                    is_type ? " type" : "attribute", STRING_ARGS(mnemonic),
                    dialect->dialect.name.data);
}

// ODS generates the default parser only along with some def. Otherwise C++ must supply it.
static bool has_cpp_parser(const DefTable *table) {
  bool has_defs = table->by_class.table.count;
  return table->own_syntax || table->default_syntax != has_defs;
}

static void expect_mnemonics(const af_parser *parser, const DialectBinding *dialect, bool is_type) {
  for (size_t i = 0; i < dialect->schemas.count; i++) {
    const af_dialect_schema *schema = dialect->schemas.items[i];
    const af_def_schema *defs = is_type ? schema->types : schema->attributes;
    for (size_t k = 0; k < (is_type ? schema->type_count : schema->attribute_count); k++)
      if (defs[k].mnemonic)
        parser_expects(parser, EXPECT_KEYWORD, defs[k].mnemonic);
  }
}

// Returns the def that the next tokens start, or NULL. It is the one with that mnemonic, or else
// the one whose rule they fit best.
static const DefBinding *choose_def(af_parser *parser, const DefTable *table) {
  const DefBinding *chosen = string_map_get(&table->by_mnemonic, af_peek_text(parser));
  if (chosen)
    return def_binding(parser->context, &chosen->kind);
  int best = 0;
  for (size_t i = 0; i < table->without_mnemonic.count; i++) {
    const DefBinding *def = def_binding(parser->context, &table->without_mnemonic.items[i]->kind);
    int fit = def->format.rule ? rule_fit(parser, def->format.rule) : 0;
    chosen = fit > best ? def : chosen;
    best = fit > best ? fit : best;
  }
  return chosen;
}

const Node *dialect_parse_body(af_parser *parser, const DialectBinding *dialect, bool is_type,
                               String body, const af_type *type) {
  if (is_type && dialect->own.parse_type)
    return (const Node *)dialect->own.parse_type(parser);
  if (!is_type && dialect->own.parse_attribute)
    return (const Node *)dialect->own.parse_attribute(parser, type);

  const DefTable *table = is_type ? &dialect->types : &dialect->attributes;
  if (af_peek(parser) == AF_TOKEN_END)
    expect_mnemonics(parser, dialect, is_type);
  const DefBinding *def = choose_def(parser, table);
  if (def && !def->format.missing) {
    if (def->kind.schema->mnemonic)
      af_consume(parser, AF_TOKEN_KEYWORD);
    bool keeps_text = false;
    const Node *node = try_parameters(parser, def, type, body.data + body.size, &keeps_text);
    // MLIR drops what a parser leaves unread, but there a rule may just be incomplete.
    if (node && !keeps_text && def->format.rule &&
        af_parser_position(parser) < body.data + body.size) {
      af_parser_error(parser, NULL, "'%s' is complete, and this cannot follow it",
                      def->kind.schema->full_name);
      return NULL;
    }
    if (!keeps_text)
      return node;
  }
  if (def || (has_cpp_parser(table) && !table->unknown_error))
    return keep_text(parser, dialect, is_type, "", body, type);
  if (table->default_syntax || table->unknown_error)
    report_unknown_mnemonic(parser, dialect, is_type);
  else
    af_parser_error(parser, af_parser_name_position(parser),
                    "dialect '%s' provides no %s parsing hook", dialect->dialect.name.data,
                    is_type ? "type" : "attribute");
  return NULL;
}

void dialect_print_body(af_printer *printer, const Node *node) {
  const DefBinding *def = def_of(printer->context, node);
  const af_def_schema *schema = def->kind.schema;
  const af_dialect_hooks *own = &def->dialect->own;
  if (def->kind.is_type && own->print_type) {
    own->print_type(printer, (const af_type *)node);
  } else if (!def->kind.is_type && own->print_attribute) {
    own->print_attribute(printer, (const af_attribute *)node);
  } else if ((schema->mnemonic || def->format.rule) && !def->format.missing) {
    print_text(printer, schema->mnemonic ? schema->mnemonic : "");
    print_parameters(printer, def, node, false);
  } else if (!printer->failed) {
    printer->failed = true;
    af_report(printer->context, AF_ERROR, NULL, "cannot print '%s' without %s", schema->def_name,
              def->format.missing ? def->format.missing : "a hook for its dialect's own syntax");
  }
}

bool def_has_stripped_form(const DefBinding *def) {
  const af_def_schema *schema = def->kind.schema;
  return schema->flags & AF_DEF_STRUCT
             ? def->format.rule != NULL
             : schema->mnemonic && schema->format.syntax != AF_SYNTAX_NONE;
}

// With no way to read the parameters, only a stripped form in `<...>` has an end that can be found.
static const Node *keep_stripped(af_parser *parser, const DefBinding *def, const af_type *type) {
  const af_def_schema *schema = def->kind.schema;
  af_position start = af_parser_position(parser);
  if (af_peek(parser) != AF_TOKEN_LESS) {
    if (parser->fallback == FALLBACK_ARMED)
      return NULL;
    observe(parser->observer, (ParseEvent){.kind = PARSED_MISSING_HOOK});
    af_parser_error(parser, start, "cannot read '%s' with its prefix stripped without %s",
                    schema->full_name, def->format.missing);
    return NULL;
  }
  size_t depth = 0;
  do {
    af_token token = af_peek(parser);
    if (token == AF_TOKEN_END || token == AF_TOKEN_ERROR) {
      af_parser_error(parser, start, "unbalanced '<' character in pretty dialect name");
      return NULL;
    }
    depth += (size_t)(token == AF_TOKEN_LESS) - (size_t)(token == AF_TOKEN_GREATER);
    af_consume(parser, token);
  } while (depth);
  return keep_text(parser, def->dialect, def->kind.is_type, schema->mnemonic,
                   string_between(start, parser->previous_end), type);
}

const Node *def_parse_unprefixed(af_parser *parser, const char *name, bool is_type) {
  const DialectBinding *dialect = registry_find_dialect(parser->context, string_from(name));
  const DefTable *table = !dialect ? NULL : is_type ? &dialect->types : &dialect->attributes;
  const DefBinding *def = table ? choose_def(parser, table) : NULL;
  bool has_own_parser =
      dialect && (is_type ? dialect->own.parse_type != NULL : dialect->own.parse_attribute != NULL);
  if (!has_own_parser && (!def || def->format.missing)) {
    if (def)
      af_parser_error(parser, NULL, "cannot read '%s' with no prefix without %s",
                      def->kind.schema->full_name, def->format.missing);
    else if (table && table->unknown_error)
      report_unknown_mnemonic(parser, dialect, is_type);
    else
      af_parser_error(parser, NULL, "expected %s of dialect '%s'",
                      is_type ? "a type" : "an attribute", name);
    return NULL;
  }
  if (!parser_enter(parser, is_type ? "type" : "attribute"))
    return NULL;
  const Node *node = NULL;
  if (has_own_parser) {
    node = dialect_parse_body(parser, dialect, is_type, af_peek_text(parser), NULL);
  } else {
    if (def->kind.schema->mnemonic)
      af_consume(parser, AF_TOKEN_KEYWORD);
    node = parse_parameters(parser, def, NULL);
  }
  parser_leave(parser);
  return node;
}

const af_type *af_parse_unprefixed_type(af_parser *parser, const char *dialect) {
  return (const af_type *)def_parse_unprefixed(parser, dialect, true);
}

void af_print_unprefixed_type(af_printer *printer, const af_type *type) {
  if (!type || !def_of(printer->context, &type->node)) {
    af_print_type(printer, type);
  } else if (printer_enter_node(printer, &type->node)) {
    dialect_print_body(printer, &type->node);
    printer_leave_node(printer);
  }
}

static bool is_enclosed_in_angles(const af_format *format) {
  const af_step *last = NULL;
  FOR_EACH_STEP (step, steps_of_format(format))
    last = step;
  return last && format->steps->kind == AF_STEP_LITERAL && strcmp(format->steps->text, "<") == 0 &&
         last->kind == AF_STEP_LITERAL && strcmp(last->text, ">") == 0;
}

static const Node *parse_stripped(af_parser *parser, const DefBinding *def, const af_type *type) {
  if (def->format.missing) {
    parser_arm_fallback(parser);
    return keep_stripped(parser, def, type);
  }
  if (!parser_enter(parser, def->kind.is_type ? "type" : "attribute"))
    return NULL;
  af_position start = af_parser_position(parser);
  bool keeps_text = false;
  const Node *node = is_enclosed_in_angles(&def->kind.schema->format)
                         ? try_parameters(parser, def, type, NULL, &keeps_text)
                         : parse_parameters(parser, def, type);
  parser_leave(parser);
  if (!keeps_text)
    return node;
  af_parser_restore(parser, start);
  return keep_stripped(parser, def, type);
}

void report_wrong_type(af_parser *parser, af_position position, const char *expected,
                       const af_type *found) {
  if (expected)
    af_parser_error(parser, position, "invalid kind of type specified: expected %s, but found '%s'",
                    expected, af_type_text(parser->context, found));
  else
    af_parser_error(parser, position, "invalid kind of type specified");
}

const Node *def_parse_instance(af_parser *parser, const DefBinding *def, const af_type *type) {
  af_position start = af_parser_position(parser);
  bool is_type = def->kind.is_type;
  bool is_stripped = (def->kind.schema->flags & AF_DEF_STRUCT) ||
                     af_peek(parser) != (is_type ? AF_TOKEN_EXCLAMATION_NAME : AF_TOKEN_HASH_NAME);
  if (is_stripped && !def->kind.schema->mnemonic)
    observe(parser->observer,
            (ParseEvent){PARSED_MAYBE_STRIPPED, .text = token_text(parser->token)});
  const Node *node;
  if (is_stripped && def_has_stripped_form(def))
    node = parse_stripped(parser, def, type);
  else if (is_type)
    node = (const Node *)af_parse_type(parser);
  else
    node = (const Node *)af_parse_attribute(parser, type);
  if (!node || def_includes(def, node) != TRUTH_FALSE)
    return node;
  if (is_type)
    report_wrong_type(parser, start, def->kind.schema->full_name, (const af_type *)node);
  else
    af_parser_error(parser, start, "invalid kind of attribute specified");
  return NULL;
}

// Writes what keep_stripped() would read, if the opaque node has such a form.
static void print_kept(af_printer *printer, const DefBinding *def, const Node *node) {
  String body = node_string(node);
  const char *mnemonic = def->kind.schema->mnemonic;
  size_t size = strlen(mnemonic);
  if (string_starts_with(body, mnemonic) && body.data[size] == '<' && string_ends_with(body, ">"))
    print_opaque_body(printer, node, size);
}

void def_print_stripped(af_printer *printer, const DefBinding *def, const Node *node) {
  size_t before = printer_written_size(printer);
  if (def_has_stripped_form(def)) {
    if (def->kind.is_type ? af_print_type_alias(printer, (const af_type *)node)
                          : af_print_attribute_alias(printer, (const af_attribute *)node))
      return;
    if (node_is_opaque(node))
      print_kept(printer, def, node);
    else if (!def->format.missing)
      print_parameters(printer, def, node, true);
  }
  if (printer_written_size(printer) == before && !(def->kind.schema->flags & AF_DEF_STRUCT))
    print_node(printer, node, ELIDE_NEVER);
}

void af_print_stripped_type(af_printer *printer, const af_type *type) {
  const DefBinding *def = type ? def_of(printer->context, &type->node) : NULL;
  if (def)
    def_print_stripped(printer, def, &type->node);
  else
    af_print_type(printer, type);
}

void af_print_stripped_attribute(af_printer *printer, const af_attribute *attribute) {
  const DefBinding *def = attribute ? def_of(printer->context, &attribute->node) : NULL;
  if (def)
    def_print_stripped(printer, def, &attribute->node);
  else if (af_attribute_kind_of(attribute) == AF_ATTRIBUTE_DENSE_ARRAY)
    print_stripped_dense_array(printer, attribute);
  else
    af_print_attribute(printer, attribute);
}
