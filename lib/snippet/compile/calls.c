// Decides what a name in C++ means: a variable, a cast, a constructor, something that ODS
// generates, a method that the .td file spells out, or a function that asmform knows.
#include "snippet/compile/compiler.h"

#include "snippet/names.h"

String join_text(SnippetCompiler *c, String left, const char *separator, String right) {
  return string_from(
      string_format(c->work, "%.*s%s%.*s", STRING_ARGS(left), separator, STRING_ARGS(right)));
}

// Known functions.

const Term *compile_known_function(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  static const String placeholders[] = {{"$0", 2}, {"$1", 2}, {"$2", 2}, {"$3", 2}, {"$4", 2}};
  for (const LibraryRow *row = string_map_get(&c->library, name);
       row && row->name && string_is(name, row->name); row++) {
    if (row->argument_count != arguments.count)
      continue;
    String code = string_from(row->code);
    frame = (Frame){.slot = frame.slot, .space = AF_STRING("mlir"), .is_library = true};
    return compile_inlined(c, frame, cached_expression(c, code), placeholders, arguments, code);
  }
  return snippet_function_exists(name, arguments.count)
             ? term_create(c, AF_SNIPPET_CALL, name, arguments)
             : NULL;
}

// Tries the name in each enclosing namespace. A row named `*::f` is for an `f` in any of them.
static const Term *compile_function(SnippetCompiler *c, Frame frame, String path, Terms arguments) {
  const Term *term = NULL;
  for (String space = frame.space; !term && space.size && *path.data != ':';
       space = cpp_qualifier(space))
    term = compile_known_function(c, frame, cpp_without_library(join_text(c, space, "::", path)),
                                  arguments);
  if (!term)
    term = compile_known_function(c, frame, cpp_without_library(path), arguments);
  if (!term)
    term = compile_known_function(c, frame, join_text(c, AF_STRING("*"), "::", cpp_last_name(path)),
                                  arguments);
  return term;
}

// The cases of an enum that is not of bits: their keywords, or else their values.
static const Term *enum_cases(SnippetCompiler *c, const Record *enumeration, bool as_keywords) {
  const TdValue *cases = record_field(enumeration, "enumerants");
  const Term **items = NEW_ARRAY(c->work, const Term *, td_count(cases));
  for (size_t i = 0; i < td_count(cases); i++) {
    const Record *item = td_def(td_item(cases, i));
    items[i] = as_keywords ? term_string(c, record_string(item, "str"))
                           : term_integer(c, record_int(item, "value"));
  }
  return term_call(c, "{}", (Terms){items, td_count(cases)});
}

// `stringifyFoo(value)` and `symbolizeFoo(keyword)`, which ODS generates for the enum Foo.
static const Term *compile_enum_function(SnippetCompiler *c, Frame frame, String path,
                                         Terms arguments) {
  String name = cpp_last_name(path), space = cpp_qualifier(path);
  bool to_keyword = string_starts_with(name, "stringify");
  if (arguments.count != 1 || (!to_keyword && !string_starts_with(name, "symbolize")))
    return NULL;
  name = (String){name.data + strlen("stringify"), name.size - strlen("stringify")};
  const CppClass *found =
      class_named(c, frame, space.size ? join_text(c, space, "::", name) : name);
  if (!found || found->kind != CPP_CLASS_ENUM || record_has(found->record, "separator"))
    return NULL;
  const Term *from = enum_cases(c, found->record, !to_keyword);
  const Term *to = enum_cases(c, found->record, to_keyword);
  const Term *match =
      compile_known_function(c, frame, AF_STRING("lookup"), TERMS(from, to, arguments.items[0]));
  return to_keyword ? compile_known_function(c, frame, AF_STRING(".value_or"),
                                             TERMS(match, term_string(c, AF_STRING(""))))
                    : match;
}

// `numeric_limits<int32_t>::max()`, by way of the conversion to that type.
static const Term *compile_numeric_limit(SnippetCompiler *c, Frame frame, const CppName *name) {
  String path = cpp_without_library(name->path);
  bool is_max = string_is(path, "numeric_limits::max");
  if (name->template_list.count != 1 || (!is_max && !string_is(path, "numeric_limits::min")))
    return NULL;
  const Term *conversion = compile_known_function(
      c, frame, cpp_without_library(name->template_list.items[0].path), TERMS(term_integer(c, -1)));
  if (conversion && term_is_call(conversion, "to_unsigned"))
    return is_max ? conversion : term_integer(c, 0);
  if (!conversion || !term_is_call(conversion, "to_signed"))
    return NULL;
  int64_t most = INT64_MAX >> (64 - conversion->operands[1]->number);
  return term_integer(c, is_max ? most : ~most);
}

// Constructors.

// `Class::get(context, parameters...)`, of a class that no included file defines. Its builders are
// not known, so only a syntax file may pass more, which is then a value for each parameter.
static const Term *build_foreign(SnippetCompiler *c, Frame frame, String path, Terms arguments) {
  if (!string_is(cpp_last_name(path), "get") || !cpp_qualifier(path).size ||
      class_named(c, frame, cpp_qualifier(path)))
    return NULL;
  if (arguments.count && term_is_call(arguments.items[0], "context"))
    arguments = terms_rest(arguments);
  if (arguments.count && !frame.is_described)
    return NULL;
  return term_call(c, "get",
                   terms_prepend(c, foreign_class_term(c, frame, cpp_qualifier(path)), arguments));
}

// A conversion to a class changes nothing, and a class that is given nothing is null.
static const Term *construct_class(SnippetCompiler *c, const CppClass *found, Terms arguments) {
  if (arguments.count == 1)
    return term_with_owner(c, arguments.items[0], class_is_def(found) ? found->record : NULL);
  if (arguments.count)
    return NULL;
  return found->kind == CPP_CLASS_ENUM ? term_integer(c, 0) : term_call(c, "nullptr", (Terms){0});
}

static bool is_range_class(String name) {
  static const char *const classes[] = {"",       "ArrayRef",  "SmallVector",
                                        "vector", "TypeRange", "ValueRange"};
  for (size_t i = 0; i < COUNT_OF(classes); i++)
    if (string_is(name, classes[i]))
      return true;
  return false;
}

// What the other files call.

static const Term *enum_case(SnippetCompiler *c, const Record *enumeration, String symbol) {
  const TdValue *cases = record_field(enumeration, "enumerants");
  for (size_t i = 0; i < td_count(cases); i++)
    if (string_equal(record_string(td_def(td_item(cases, i)), "symbol"), symbol))
      return term_integer(c, record_int(td_def(td_item(cases, i)), "value"));
  return NULL;
}

static const Term *object_of(SnippetCompiler *c, Frame frame) {
  c->needs_scope |= frame.object != NULL;
  return frame.object && frame.object->owner ? frame.object : NULL;
}

static const Term *compile_placeholder(SnippetCompiler *c, Frame frame, String name) {
  if (string_is(name, "$_self"))
    return term_create(c, AF_SNIPPET_SELF, (String){0}, (Terms){0});
  if (string_is(name, "$_builder") || string_is(name, "$_ctxt") || string_is(name, "$_ctx"))
    return term_call(c, "context", (Terms){0});
  const Term *object = object_of(c, frame);
  if (string_is(name, "this") && frame.object && frame.is_described)
    return frame.object;
  if (string_is(name, "$_op") && frame.is_described && object && !record_is_a(object->owner, "Op"))
    object = NULL;
  if (string_is(name, "$_op") || string_is(name, "this"))
    return object ? object : term_call(c, "op", (Terms){0});
  OpMember member;
  if (object &&
      op_find_member(object->owner, (String){name.data + 1, name.size - 1}, NULL, &member))
    return member_term(c, object, &member);
  return term_unknown(c, name);
}

const Term *compile_name(SnippetCompiler *c, Frame frame, const CppName *name) {
  String path = name->path;
  for (const Variable *variable = frame.variables; variable; variable = variable->outer)
    if (string_equal(variable->name, path))
      return variable->term;
  if (*path.data == '$' || string_is(path, "this"))
    return compile_placeholder(c, frame, path);
  const CppClass *holder = class_named(c, frame, cpp_qualifier(path));
  const Term *term = compile_defined_function(c, frame, name, (Terms){0});
  if (term)
    return term;
  if (holder && holder->kind == CPP_CLASS_ENUM)
    term = enum_case(c, holder->record, cpp_last_name(path));
  else if (class_is_def(holder))
    term = inline_constant(c, frame, holder->record, cpp_last_name(path));
  if (!term)
    term = compile_known_function(
        c, frame, join_text(c, AF_STRING("="), "", cpp_without_library(path)), (Terms){0});
  if (!term && object_of(c, frame))
    term = inline_constant(c, frame, frame.object->owner, path);
  return term ? term : term_unknown(c, path);
}

const Term *compile_field(SnippetCompiler *c, Frame frame, const Term *object, String name) {
  OpMember member;
  if (term_is_call(object, "op") && op_find_member(object->owner, name, NULL, &member) &&
      member.kind == AF_SNIPPET_PROPERTY)
    return member_term(c, object, &member);
  const Term *term = frame.is_described ? parameter_as_field(c, frame, object, name) : NULL;
  if (!term)
    term = compile_known_function(c, frame, join_text(c, AF_STRING("=."), "", name), TERMS(object));
  return term ? term : term_unknown(c, name);
}

static const Term *known_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = arguments.items[0];
  const Term *term = own_method(c, frame, name, arguments);
  if (!term)
    term = compile_known_function(c, frame, join_text(c, (String){0}, ".", name), arguments);
  // An operand's or result's `owner` is the class of its type.
  bool is_value = object->kind == AF_SNIPPET_OPERAND || object->kind == AF_SNIPPET_RESULT;
  return term && is_value && string_is(name, "getType") ? term_with_owner(c, term, object->owner)
                                                        : term;
}

static const Term *undefined_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *term = known_method(c, frame, name, arguments);
  return term ? term : method_of_any_class(c, frame, name, arguments);
}

// `$_builder.getType<Class>(arguments)` passes the context on, if the class's builder takes one.
static const Term *build_with_builder(SnippetCompiler *c, Frame frame, String path,
                                      Terms arguments) {
  const CppClass *found = class_named(c, frame, path);
  CppName get = {.path = join_text(c, path, "::", AF_STRING("get"))};
  const Term *term = compile_defined_function(c, frame, &get, arguments);
  if (!term)
    term = found ? compile_builder(c, frame, found, arguments)
                 : build_foreign(c, frame, get.path, arguments);
  return term ? term : term_unknown(c, path);
}

const Term *compile_method(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments) {
  if (name->template_list.count && term_is_call(arguments.items[0], "context") &&
      (string_is(name->path, "getType") || string_is(name->path, "getAttr")))
    return build_with_builder(c, frame, name->template_list.items[0].path, arguments);
  const Term *term = compile_template(c, frame, name, arguments);
  if (!term)
    term = compile_defined_method(c, frame, name->path, arguments, undefined_method);
  return term ? term : undefined_method(c, frame, name->path, arguments);
}

// A call with no object, inside a class.
static const Term *implicit_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = object_of(c, frame);
  if (!object)
    return NULL;
  if (arguments.count && (string_is(name, "$_get") || string_is(name, "Base::get")))
    return default_builder(c, object->owner, terms_rest(arguments));
  if (string_is(name, "get"))
    return build_def(c, frame, object->owner, arguments);
  arguments = terms_prepend(c, object, arguments);
  const Term *term = compile_defined_method(c, frame, name, arguments, undefined_method);
  return term ? term : known_method(c, frame, name, arguments);
}

const Term *compile_call(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments,
                         bool braced) {
  String path = name->path;
  if (braced && is_range_class(cpp_without_library(path)))
    return term_call(c, "{}", arguments);
  const Term *term = compile_template(c, frame, name, arguments);
  if (!term)
    term = compile_defined_function(c, frame, name, arguments);
  const CppClass *found;
  if (!term && (found = class_named(c, frame, path)) && found->kind != CPP_CLASS_OP)
    term = construct_class(c, found, arguments);
  if (!term && string_is(cpp_last_name(path), "get") &&
      (found = class_named(c, frame, cpp_qualifier(path))))
    term = compile_builder(c, frame, found, arguments);
  // Where a getter and a known function could both be meant, the function takes arguments.
  if (!term && !arguments.count && cpp_last_name(path).size == path.size)
    term = implicit_method(c, frame, path, arguments);
  if (!term)
    term = compile_function(c, frame, path, arguments);
  if (!term)
    term = implicit_method(c, frame, path, arguments);
  if (!term)
    term = compile_enum_function(c, frame, path, arguments);
  if (!term)
    term = compile_numeric_limit(c, frame, name);
  if (!term)
    term = build_foreign(c, frame, path, arguments);
  // With no arguments, it is more likely a method that a trait gives than a function.
  if (!term && !arguments.count && cpp_last_name(path).size == path.size && object_of(c, frame))
    term = method_of_any_class(c, frame, path, TERMS(frame.object));
  return term ? term : term_external(c, path, arguments, true);
}
