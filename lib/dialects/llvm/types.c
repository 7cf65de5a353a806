// LLVM's structs, which may hold themselves, and the types that are written inside other types.
//
// A struct's contents are an array of types, in a second array if it is packed, or `unit` if it is
// opaque. An identified struct has its name as the first parameter, and gets its contents later as
// the second. A literal struct is known by its contents, so they are its first parameter.
#include "dialects/llvm/types.h"

#include "asmform/verifier.h"

#include <string.h>

enum { IDENTITY, CONTENTS };

typedef struct Struct {
  const af_attribute *name, *members;
  bool is_packed;
} Struct;

static bool is_class(const af_type *type, const char *name) {
  return af_type_is_instance(type, "llvm", name);
}

static Struct struct_of(const af_type *type) {
  const af_attribute *identity = af_type_parameter(type, IDENTITY);
  bool is_identified = af_attribute_kind_of(identity) == AF_ATTRIBUTE_STRING;
  const af_attribute *contents = is_identified ? af_type_parameter(type, CONTENTS) : identity;
  Struct parts = {.name = is_identified ? identity : NULL};
  if (af_attribute_kind_of(contents) != AF_ATTRIBUTE_ARRAY)
    return parts;
  parts.is_packed = af_attribute_kind_of(af_attribute_element(contents, 0)) == AF_ATTRIBUTE_ARRAY;
  parts.members = parts.is_packed ? af_attribute_element(contents, 0) : contents;
  return parts;
}

static const af_type *member_at(const af_attribute *members, size_t index) {
  return af_attribute_held_type(af_attribute_element(members, index));
}

af_datum llvm_struct_members(af_context *context, const af_datum *arguments, size_t count) {
  if (count != 1 || !is_class(arguments[0].type, "LLVMStructType"))
    return af_datum_unknown();
  const af_attribute *members = struct_of(arguments[0].type).members;
  if (!members)
    return af_datum_null();
  size_t member_count;
  af_attribute_elements(members, &member_count);
  const af_type **types =
      (const af_type **)af_verifier_allocate(context, member_count, sizeof *types);
  for (size_t i = 0; i < member_count; i++)
    types[i] = member_at(members, i);
  return af_datum_types((af_types){types, member_count});
}

// Compatibility.

enum { MOST_STRUCTS = 128, DEEPEST_SEARCH = 1024 };

// The identified structs that a search has met. What lies past its limits counts as compatible.
typedef struct Visited {
  const af_type *structs[MOST_STRUCTS];
  size_t count, depth;
} Visited;

static bool enter_struct(Visited *visited, const af_type *type) {
  for (size_t i = 0; i < visited->count; i++)
    if (visited->structs[i] == type)
      return false;
  if (visited->count == MOST_STRUCTS)
    return false;
  visited->structs[visited->count++] = type;
  return true;
}

static bool is_compatible_float(const af_type *type) {
  static const char *const names[] = {"bf16", "f16", "f32", "f64", "f80", "f128"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (strcmp(af_type_float_name(type), names[i]) == 0)
      return true;
  return false;
}

static bool is_compatible(Visited *visited, const af_type *type);

// A parameter is a type, an array of them, or something that holds none.
static bool holds_compatible(Visited *visited, const af_attribute *parameter) {
  if (af_attribute_kind_of(parameter) == AF_ATTRIBUTE_TYPE)
    return is_compatible(visited, af_attribute_held_type(parameter));
  for (size_t i = 0; af_attribute_element(parameter, i); i++)
    if (!holds_compatible(visited, af_attribute_element(parameter, i)))
      return false;
  return true;
}

static bool is_compatible(Visited *visited, const af_type *type) {
  switch (af_type_kind_of(type)) {
  case AF_TYPE_INTEGER:
    return af_type_signedness(type) == AF_SIGNLESS;
  case AF_TYPE_FLOAT:
    return is_compatible_float(type);
  case AF_TYPE_VECTOR:
    return af_type_rank(type) == 1 && is_compatible(visited, af_type_element(type));
  default:
    break;
  }
  if (af_type_is_instance(type, "ptr", "PtrType"))
    return af_attribute_has_trait(af_type_part(type, "memorySpace"), "LLVMAddrSpaceAttrInterface");
  if (!af_string_is(af_type_dialect(type), "llvm"))
    return false;
  if (visited->depth == DEEPEST_SEARCH ||
      (is_class(type, "LLVMStructType") && struct_of(type).name && !enter_struct(visited, type)))
    return true;
  bool are_compatible = true;
  visited->depth++;
  for (size_t i = 0; are_compatible && i < af_type_parameter_count(type); i++)
    are_compatible = holds_compatible(visited, af_type_parameter(type, i));
  visited->depth--;
  return are_compatible;
}

bool llvm_has_type(const af_type *type) {
  Visited visited;
  visited.count = visited.depth = 0;
  return is_compatible(&visited, type);
}

af_datum llvm_is_compatible_type(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return count == 1 && arguments[0].type ? af_datum_integer(llvm_has_type(arguments[0].type))
                                         : af_datum_unknown();
}

// Inner types.

static const af_type *parse_inner(af_parser *parser) {
  const af_type *type = NULL;
  if (af_parse_optional_type(parser, &type) == AF_ABSENT)
    return af_parse_unprefixed_type(parser, "llvm");
  return type;
}

static bool drops_prefix(const af_type *type) {
  return af_string_is(af_type_dialect(type), "llvm") && !is_class(type, "LLVMPPCFP128Type") &&
         llvm_has_type(type);
}

af_datum llvm_drops_prefix(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return count == 1 && arguments[0].type ? af_datum_integer(drops_prefix(arguments[0].type))
                                         : af_datum_unknown();
}

static void print_inner(af_printer *printer, const af_type *type) {
  if (drops_prefix(type))
    af_print_unprefixed_type(printer, type);
  else
    af_print_type(printer, type);
}

// Structs.

static bool parse_member(af_parser *parser, void *members) {
  const af_type *type = parse_inner(parser);
  if (type)
    AF_LIST_PUSH(parser, (af_attribute_list *)members,
                 af_make_type_attribute(af_parser_context(parser), type));
  return type;
}

static bool check_members(af_parser *parser, af_position at, af_attribute_list members) {
  static const char *const invalid[] = {"LLVMVoidType", "LLVMLabelType", "LLVMMetadataType",
                                        "LLVMFunctionType", "LLVMTokenType"};
  for (size_t i = 0; i < members.count; i++) {
    const af_type *type = af_attribute_held_type(members.items[i]);
    for (size_t k = 0; k < sizeof invalid / sizeof *invalid; k++)
      if (is_class(type, invalid[k]))
        return af_parser_error(parser, at, "invalid LLVM structure element type: '%s'",
                               af_type_text(af_parser_context(parser), type));
  }
  return true;
}

// contents ::= `packed`? `(` inner-type,* `)` `>`
// Errors about them go at `*at`. For an identified struct, that moves to its first member.
static const af_attribute *parse_contents(af_parser *parser, bool is_identified, af_position *at) {
  af_context *context = af_parser_context(parser);
  bool is_packed = af_consume_keyword(parser, "packed");
  af_attribute_list members = {0};
  if (!af_expect(parser, AF_TOKEN_LEFT_PAREN))
    return NULL;
  if (!af_consume(parser, AF_TOKEN_RIGHT_PAREN)) {
    *at = is_identified ? af_parser_position(parser) : *at;
    if (!af_parse_list(parser, AF_DELIMITER_NONE, parse_member, &members, NULL) ||
        !af_expect(parser, AF_TOKEN_RIGHT_PAREN))
      return NULL;
  }
  if (!af_expect(parser, AF_TOKEN_GREATER) || !check_members(parser, *at, members))
    return NULL;
  const af_attribute *contents = af_make_array(context, members.items, members.count);
  return is_packed ? af_make_array(context, &contents, 1) : contents;
}

static const af_type *make_struct(af_parser *parser, const af_attribute *identity) {
  const af_attribute *parameters[] = {identity, NULL};
  return identity ? af_make_dialect_type(af_parser_context(parser), parser, "llvm",
                                         "LLVMStructType", parameters, 2)
                  : NULL;
}

// definition ::= `,` (`opaque` `>` | contents)
static bool parse_definition(af_parser *parser, const af_type *type) {
  if (af_next_is(parser, AF_TOKEN_GREATER))
    return af_parser_error(parser, NULL,
                           "struct without a body only allowed in a recursive struct");
  if (!af_expect(parser, AF_TOKEN_COMMA))
    return false;
  af_position start = af_parser_position(parser);
  if (af_consume_keyword(parser, "opaque"))
    return af_expect(parser, AF_TOKEN_GREATER) &&
           (af_type_set_parameter(type, CONTENTS, af_make_unit(af_parser_context(parser))) ||
            af_parser_error(parser, start, "redeclaring defined struct as opaque"));
  const af_attribute *contents = parse_contents(parser, true, &start);
  return contents &&
         (af_type_set_parameter(type, CONTENTS, contents) ||
          af_parser_error(parser, start, "identified type already used with a different body"));
}

// Inside its own definition, a struct has only its name.
static bool parse_reference_end(af_parser *parser) {
  return af_consume(parser, AF_TOKEN_GREATER) ||
         (af_expect(parser, AF_TOKEN_COMMA) &&
          af_parser_error(parser, NULL, "identifier already used for an enclosing struct"));
}

// struct ::= `<` (contents | string definition | string `>`)
const af_type *llvm_parse_struct(af_parser *parser) {
  af_position opener = af_parser_position(parser);
  if (!af_expect(parser, AF_TOKEN_LESS))
    return NULL;
  af_position start = af_parser_position(parser);
  if (af_consume_keyword(parser, "opaque")) {
    af_parser_error(parser, start, "only identified structs can be opaque");
    return NULL;
  }
  af_string name;
  if (!af_parse_optional_string(parser, &name))
    return make_struct(parser, parse_contents(parser, false, &opener));
  const af_type *type = make_struct(parser, af_make_string(af_parser_context(parser), name));
  if (!type || !af_parser_enter_cycle(parser, type))
    return type && parse_reference_end(parser) ? type : NULL;
  bool is_defined = parse_definition(parser, type);
  af_parser_leave_cycle(parser);
  return is_defined ? type : NULL;
}

static void print_contents(af_printer *printer, Struct parts) {
  if (!parts.members) {
    af_print(printer, "opaque");
    return;
  }
  af_print(printer, parts.is_packed ? "packed (" : "(");
  for (size_t i = 0; member_at(parts.members, i); i++) {
    af_print(printer, i ? ", " : "");
    print_inner(printer, member_at(parts.members, i));
  }
  af_print(printer, ")");
}

void llvm_print_struct(af_printer *printer, const af_type *type) {
  Struct parts = struct_of(type);
  af_print(printer, "<");
  if (!parts.name) {
    print_contents(printer, parts);
  } else {
    af_print_string(printer, af_attribute_string(parts.name));
    if (af_printer_enter_cycle(printer, type)) {
      af_print(printer, ", ");
      print_contents(printer, parts);
      af_printer_leave_cycle(printer);
    }
  }
  af_print(printer, ">");
}
