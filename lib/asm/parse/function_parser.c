// Parsing function-like ops. It is one of the stock hooks, but is here to use the memo.
#include "asm/parse/memo.h"
#include "asm/parse/op_parser.h"
#include "asmform/stock.h"

static const af_attribute *parse_optional_dictionary(af_parser *parser) {
  af_named_list entries = {0};
  if (!af_parse_optional_entries(parser, &entries))
    return NULL;
  return af_make_dictionary(af_parser_context(parser), NULL, entries.items, entries.count);
}

// argument ::= (`%`name `:`)? type dictionary? location? | `...`
static bool parse_argument(af_parser *parser, void *user) {
  af_signature *signature = user;
  af_argument_list *arguments = &signature->arguments;
  af_argument argument = {0};
  af_position start = af_parser_position(parser);
  if (signature->is_variadic)
    return af_parser_error(parser, start,
                           "variadic arguments must be in the end of the argument list");
  signature->is_variadic = signature->allows_variadic && af_consume(parser, AF_TOKEN_ELLIPSIS);
  if (signature->is_variadic)
    return true;
  af_match named =
      af_parse_optional_argument(parser, AF_ARGUMENT_TYPE | AF_ARGUMENT_ATTRIBUTES, &argument);
  if (named == AF_FAILED)
    return false;
  if (arguments->count && (arguments->items[0].name.name.size != 0) != (named == AF_PRESENT))
    return af_parser_error(parser, start,
                           named ? "expected type instead of SSA identifier"
                                 : "expected SSA identifier");
  if (named == AF_ABSENT) {
    argument.type = af_parse_type(parser);
    argument.attributes = argument.type ? parse_optional_dictionary(parser) : NULL;
    if (!argument.attributes || !af_parse_optional_written_location(parser, &argument.location))
      return false;
  }
  af_argument_list_add(parser, arguments, argument);
  return true;
}

static bool add_result(af_parser *parser, af_signature *signature, const af_type *type,
                       const af_attribute *attributes) {
  if (!type || !attributes)
    return false;
  AF_LIST_PUSH(parser, &signature->results, type);
  AF_LIST_PUSH(parser, &signature->result_attributes, attributes);
  return true;
}

// result ::= type dictionary?
static bool parse_result(af_parser *parser, void *signature) {
  const af_type *type = af_parse_type(parser);
  return type && add_result(parser, signature, type, parse_optional_dictionary(parser));
}

// signature ::= `(` argument,* `)` (`->` (type | `(` result,* `)`))?
bool af_parse_signature(af_parser *parser, af_signature *signature) {
  if (!af_parse_list(parser, AF_DELIMITER_PAREN, parse_argument, signature, NULL))
    return false;
  if (!af_consume(parser, AF_TOKEN_ARROW))
    return true;
  if (af_next_is(parser, AF_TOKEN_LEFT_PAREN))
    return af_parse_list(parser, AF_DELIMITER_PAREN, parse_result, signature, NULL);
  return add_result(parser, signature, af_parse_type(parser),
                    af_make_dictionary(af_parser_context(parser), NULL, NULL, 0));
}

// What a signature gives its op. An array is NULL if all its dictionaries are empty.
typedef struct SignatureAttributes {
  const af_attribute *type, *arguments, *results;
} SignatureAttributes;

static const af_attribute *array_unless_empty(af_context *context, const af_attribute_list *list) {
  for (size_t i = 0; i < list->count; i++) {
    size_t count;
    af_attribute_entries(list->items[i], &count);
    if (count)
      return af_make_array(context, list->items, list->count);
  }
  return NULL;
}

// Returns false after an error.
static bool make_attributes(af_parser *parser, const af_signature *signature,
                            SignatureAttributes *made) {
  af_context *context = parser->context;
  size_t error_count = context->diagnostics.error_count;
  const af_attribute *empty = af_make_dictionary(context, NULL, NULL, 0);
  af_type_list inputs = {0};
  af_attribute_list attributes = {0};
  for (size_t i = 0; i < signature->arguments.count; i++) {
    const af_argument *argument = &signature->arguments.items[i];
    AF_LIST_PUSH(parser, &inputs, argument->type);
    AF_LIST_PUSH(parser, &attributes, argument->attributes ? argument->attributes : empty);
  }
  const af_type *type = af_make_function_type(context, inputs.items, inputs.count,
                                              signature->results.items, signature->results.count);
  if (!type)
    return false;
  *made = (SignatureAttributes){af_make_type_attribute(context, type),
                                array_unless_empty(context, &attributes),
                                array_unless_empty(context, &signature->result_attributes)};
  return context->diagnostics.error_count == error_count;
}

static bool add_attributes(af_op_state *state, const SignatureAttributes *attributes) {
  return af_op_state_add_attribute(state, "function_type", attributes->type) &&
         (!attributes->arguments ||
          af_op_state_add_attribute(state, "arg_attrs", attributes->arguments)) &&
         (!attributes->results ||
          af_op_state_add_attribute(state, "res_attrs", attributes->results));
}

bool af_add_signature(af_parser *parser, af_op_state *state, const af_signature *signature) {
  SignatureAttributes attributes;
  return make_attributes(parser, signature, &attributes) && add_attributes(state, &attributes);
}

// name ::= (`public` | `private` | `nested`)? `@`name
static bool parse_name(af_parser *parser, af_op_state *state) {
  static const char *const visibilities[] = {"public", "private", "nested"};
  size_t index;
  if (af_parse_optional_keyword_of(parser, visibilities, 3, &index)) {
    af_string text = {visibilities[index], strlen(visibilities[index])};
    af_op_state_add_attribute(state, "sym_visibility",
                              af_make_string(af_parser_context(parser), text));
  }
  const af_attribute *name = af_parse_symbol_name(parser);
  return name && af_op_state_add_attribute(state, "sym_name", name);
}

// other-attributes ::= (`attributes` dictionary)?
static bool parse_other_attributes(af_parser *parser, af_op_state *state) {
  static const af_string inferred[] = {
      {"sym_visibility", 14}, {"sym_name", 8}, {"function_type", 13}};
  af_position start = af_parser_position(parser);
  af_named_list entries = {0};
  if (!af_parse_optional_entries_with_keyword(parser, &entries))
    return false;
  if (!entries.count)
    return true;
  const af_attribute *dictionary =
      af_make_dictionary(af_parser_context(parser), NULL, entries.items, entries.count);
  for (size_t i = 0; i < sizeof inferred / sizeof *inferred; i++)
    if (af_attribute_find(dictionary, inferred[i]))
      return af_parser_error(parser, start,
                             "'%s' is an inferred attribute and should not be specified in the "
                             "explicit attribute dictionary",
                             inferred[i].data);
  return af_op_state_add_attributes(state, dictionary);
}

// Signatures repeat, names and all, so the memo has them by the rest of their line.

typedef struct KnownArgument {
  const af_type *type;
  uint32_t name_offset, name_size; // From the start of the signature.
} KnownArgument;

typedef struct KnownSignature {
  SignatureAttributes attributes;
  uint32_t size, argument_count;
  KnownArgument arguments[];
} KnownSignature;

static void replay_signature(af_parser *parser, const KnownSignature *known,
                             af_argument_list *arguments) {
  const char *begin = parser->token.begin;
  for (size_t i = 0; i < known->argument_count; i++) {
    KnownArgument argument = known->arguments[i];
    af_argument_list_add(
        parser, arguments,
        (af_argument){.name.name = {begin + argument.name_offset, argument.name_size},
                      .type = argument.type});
  }
  parser_reset(parser, begin + known->size);
}

// Call it right after the signature. It was the next token that ended it, so that must be in the
// key.
static bool may_remember(const af_parser *parser, const MemoKey *key, af_argument_list arguments) {
  for (size_t i = 0; i < arguments.count; i++)
    if (arguments.items[i].location.bits || !arguments.items[i].name.name.size)
      return false;
  return key->text.data && parser->token.end <= key->text.data + key->text.size &&
         parser->side_effects == key->side_effects;
}

static void remember_signature(af_parser *parser, const MemoKey *key, const char *end,
                               af_argument_list arguments, const SignatureAttributes *attributes) {
  const char *begin = key->text.data;
  KnownSignature *known =
      recent_add(parser->memo->arena, &parser->memo->signatures, key->text, key->hash,
                 sizeof(KnownSignature) + arguments.count * sizeof(KnownArgument));
  if (!known)
    return;
  *known = (KnownSignature){*attributes, (uint32_t)(end - begin), (uint32_t)arguments.count};
  for (size_t i = 0; i < arguments.count; i++) {
    String name = arguments.items[i].name.name;
    known->arguments[i] = (KnownArgument){arguments.items[i].type, (uint32_t)(name.data - begin),
                                          (uint32_t)name.size};
  }
}

// header ::= signature other-attributes
// The arguments are those for the function's body, and may lack their attributes.
static bool parse_header(af_parser *parser, af_op_state *state, af_argument_list *arguments) {
  MemoKey key;
  const KnownSignature *known = memo_guess(parser, MEMO_TO_LINE_END, &key)
                                    ? recent_find(&memo_of(parser)->signatures, key.text, key.hash)
                                    : NULL;
  if (known) {
    replay_signature(parser, known, arguments);
    return add_attributes(state, &known->attributes) && parse_other_attributes(parser, state);
  }
  af_signature signature = {0};
  if (!af_parse_signature(parser, &signature))
    return false;
  *arguments = signature.arguments;
  const char *end = may_remember(parser, &key, *arguments) ? parser->previous_end : NULL;
  SignatureAttributes attributes;
  if (!parse_other_attributes(parser, state) || !make_attributes(parser, &signature, &attributes))
    return false;
  if (end)
    remember_signature(parser, &key, end, *arguments, &attributes);
  return add_attributes(state, &attributes);
}

// function ::= name header region?
bool af_parse_function_op(af_parser *parser, af_op_state *state) {
  af_argument_list arguments = {0};
  if (!parse_name(parser, state) || !parse_header(parser, state, &arguments))
    return false;
  af_region *body = af_op_state_add_region(state);
  af_position start = af_parser_position(parser);
  af_match match = af_parse_optional_region(parser, body, arguments.items, arguments.count, false);
  if (match == AF_PRESENT && !af_region_entry(body))
    return af_parser_error(parser, start, "expected non-empty function body");
  return match != AF_FAILED;
}
