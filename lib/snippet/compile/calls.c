// Decides what a name in C++ means: a variable, a cast, a constructor, something that ODS
// generates, a method that the .td file spells out, or a function that asmform knows.
#include "snippet/compile/compiler.h"

#include "snippet/names.h"

static const Term *call_of_nothing(SnippetCompiler *c, const char *function) {
  return term_call(c, function, (Terms){0});
}

static Terms prepend(SnippetCompiler *c, const Term *first, Terms rest) {
  const Term **items = NEW_ARRAY(c->work, const Term *, rest.count + 1);
  items[0] = first;
  for (size_t i = 0; i < rest.count; i++)
    items[i + 1] = rest.items[i];
  return (Terms){items, rest.count + 1};
}

static Terms without_first(Terms terms) { return (Terms){terms.items + 1, terms.count - 1}; }

static String join(SnippetCompiler *c, String left, const char *separator, String right) {
  return string_from(
      string_format(c->work, "%.*s%s%.*s", STRING_ARGS(left), separator, STRING_ARGS(right)));
}

// Known functions.

const Term *compile_known_function(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  static const String placeholders[] = {{"$0", 2}, {"$1", 2}, {"$2", 2}, {"$3", 2}};
  for (const LibraryRow *row = string_map_get(&c->library, name);
       row && row->name && string_is(name, row->name); row++) {
    if (row->argument_count != arguments.count)
      continue;
    String code = string_from(row->code);
    frame = (Frame){.slot = frame.slot, .space = AF_STRING("mlir")};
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
    term = compile_known_function(c, frame, cpp_without_library(join(c, space, "::", path)),
                                  arguments);
  if (!term)
    term = compile_known_function(c, frame, cpp_without_library(path), arguments);
  if (!term)
    term = compile_known_function(c, frame, join(c, AF_STRING("*"), "::", cpp_last_name(path)),
                                  arguments);
  return term;
}

// Classes.

static const CppClass *class_named(SnippetCompiler *c, Frame frame, String path) {
  return path.size ? cpp_classes_find(&c->classes, path, frame.space) : NULL;
}

static bool is_def(const CppClass *found) {
  return found && (found->kind == CPP_CLASS_TYPE_DEF || found->kind == CPP_CLASS_ATTRIBUTE_DEF);
}

const Record *def_named(SnippetCompiler *c, Frame frame, String type) {
  const CppClass *found = class_named(c, frame, type);
  return is_def(found) ? found->record : NULL;
}

static const Term *def_term(SnippetCompiler *c, const Record *def) {
  String name = join(c, record_string(record_def(def, "dialect"), "name"), ".",
                     record_string(def, "cppClassName"));
  bool is_type = record_is_a(def, "TypeDef");
  return term_create(c, is_type ? AF_SNIPPET_TYPE_DEF : AF_SNIPPET_ATTRIBUTE_DEF, name, (Terms){0});
}

static const Term *class_term(SnippetCompiler *c, const CppClass *found, String path) {
  if (!found || found->kind == CPP_CLASS_ENUM)
    return term_unknown(c, path);
  if (is_def(found))
    return def_term(c, found->record);
  if (found->kind == CPP_CLASS_INTERFACE)
    return term_create(c, AF_SNIPPET_TRAIT, found->name, (Terms){0});
  String name = found->kind == CPP_CLASS_BUILTIN ? found->name : AF_STRING("IntegerAttr");
  return term_create(c, AF_SNIPPET_CLASS, name, (Terms){0});
}

static const Term *test_class(SnippetCompiler *c, Frame frame, String path, const Term *value) {
  const CppClass *found = class_named(c, frame, path);
  if (!found || found->kind != CPP_CLASS_ENUM_ATTRIBUTE)
    return term_call(c, "isa", TERMS(value, class_term(c, found, path)));
  const Record *predicate = record_def(record_def(found->record, "baseAttrClass"), "predicate");
  return compile_with_self(c, frame, predicate_condition(c, predicate), value);
}

// Templates. Each of these is given at least one template argument, and exactly one argument.

static const Term *compile_isa(SnippetCompiler *c, Frame frame, const CppName *name,
                               const Term *value) {
  size_t count = name->template_list.count;
  const Term **tests = NEW_ARRAY(c->work, const Term *, count);
  for (size_t i = 0; i < count; i++)
    tests[i] = test_class(c, frame, name->template_list.items[i].path, value);
  return count == 1 ? tests[0] : term_call(c, "||", (Terms){tests, count});
}

static const Term *compile_isa_if_present(SnippetCompiler *c, Frame frame, const CppName *name,
                                          const Term *value) {
  return term_call(c, "&&", TERMS(value, compile_isa(c, frame, name, value)));
}

static const Term *compile_cast(SnippetCompiler *c, Frame frame, const CppName *name,
                                const Term *value) {
  String path = name->template_list.items[0].path;
  if (term_is_call(value, "op"))
    return value;
  const CppClass *found = class_named(c, frame, path);
  Term *cast = term_call(c, "cast", TERMS(value, class_term(c, found, path)));
  cast->owner = is_def(found) ? found->record : NULL;
  return cast;
}

static const Term *compile_dyn_cast(SnippetCompiler *c, Frame frame, const CppName *name,
                                    const Term *value) {
  const Term *test = compile_isa_if_present(c, frame, name, value);
  Term *choice = term_call(c, "?:", TERMS(test, value, call_of_nothing(c, "nullptr")));
  choice->owner = def_named(c, frame, name->template_list.items[0].path);
  return choice;
}

static const Term *compile_has_trait(SnippetCompiler *c, Frame frame, const CppName *name,
                                     const Term *value) {
  String trait = cpp_last_name(name->template_list.items[0].path);
  if (snippet_class_exists(trait))
    return compile_isa(c, frame, name, value);
  return term_call(c, "hasTrait",
                   TERMS(value, term_create(c, AF_SNIPPET_STRING, trait, (Terms){0})));
}

static const Term *compile_static_cast(SnippetCompiler *c, Frame frame, const CppName *name,
                                       const Term *value) {
  return compile_call(c, frame, &name->template_list.items[0], TERMS(value), false);
}

// Returns NULL unless the name is one of those templates. They may be functions or methods.
static const Term *compile_template(SnippetCompiler *c, Frame frame, const CppName *name,
                                    Terms arguments) {
  static const struct {
    const char *name;
    const Term *(*compile)(SnippetCompiler *c, Frame frame, const CppName *name, const Term *value);
  } templates[] = {
      {"isa", compile_isa},
      {"hasPromiseOrImplementsInterface", compile_isa},
      {"isa_and_nonnull", compile_isa_if_present},
      {"isa_and_present", compile_isa_if_present},
      {"cast", compile_cast},
      {"dyn_cast", compile_dyn_cast},
      {"dyn_cast_or_null", compile_dyn_cast},
      {"dyn_cast_if_present", compile_dyn_cast},
      {"hasTrait", compile_has_trait},
      {"static_cast", compile_static_cast},
  };
  if (!name->template_list.count || arguments.count != 1)
    return NULL;
  for (size_t i = 0; i < COUNT_OF(templates); i++)
    if (string_is(cpp_without_library(name->path), templates[i].name))
      return templates[i].compile(c, frame, name, arguments.items[0]);
  return NULL;
}

// The C++ in an op or def.

static const CppToken *declarations_of(SnippetCompiler *c, const Record *owner) {
  const CppToken *tokens = pointer_map_get(&c->declarations, owner);
  if (!tokens) {
    tokens = cpp_tokenize(c->work, join(c, record_string(owner, "extraClassDeclaration"), "\n",
                                        record_string(owner, "extraClassDefinition")));
    pointer_map_set(c->work, &c->declarations, owner, tokens);
  }
  return tokens;
}

static Frame frame_inside(Frame frame, const Record *owner) {
  return (Frame){.slot = frame.slot, .space = cpp_namespace_of(owner)};
}

// The object is the first argument. Returns NULL if the .td file has no body for such a method.
static const Term *inline_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Record *owner = arguments.items[0]->owner;
  const CppExpression *method =
      cpp_parse_method(c->work, declarations_of(c, owner), name, arguments.count - 1);
  if (!method)
    return NULL;
  String *names = NEW_ARRAY(c->work, String, arguments.count);
  names[0] = AF_STRING("this");
  for (size_t i = 1; i < arguments.count; i++)
    names[i] = method->parameters.items[i - 1].name;
  return compile_inlined(c, frame_inside(frame, owner), method->operands.items[0], names, arguments,
                         name);
}

static const Term *inline_constant(SnippetCompiler *c, Frame frame, const Record *owner,
                                   String name) {
  const CppExpression *value = cpp_parse_constant(c->work, declarations_of(c, owner), name);
  return value ? compile_expression(c, frame_inside(frame, owner), value) : NULL;
}

static const Term *parameter_getter(SnippetCompiler *c, Frame frame, const Term *object,
                                    String getter) {
  const TdValue *parameters = record_field(object->owner, "parameters");
  for (size_t i = 0; i < td_count(parameters); i++) {
    String name = td_string(td_dag_name(parameters, i));
    if (!cpp_is_getter(getter, name, ""))
      continue;
    const TdValue *declared = td_item(parameters, i);
    String type =
        td_def(declared) ? record_string(td_def(declared), "cppType") : td_string(declared);
    Term *parameter = term_create(c, AF_SNIPPET_PARAMETER, name, TERMS(object));
    parameter->owner = def_named(c, frame_inside(frame, object->owner), type);
    return parameter;
  }
  return NULL;
}

static const Term *member_term(SnippetCompiler *c, const OpMember *member) {
  Term *term = term_create(c, member->kind, member->name, (Terms){0});
  term->number = (int64_t)member->index;
  const char *field = member->kind == AF_SNIPPET_PROPERTY ? "storageType" : "cppType";
  term->owner = def_named(c, (Frame){0}, record_string(member->constraint, field));
  return term;
}

// getLhs(), getValue() or getValueAttr().
static const Term *op_getter(SnippetCompiler *c, Frame frame, const Record *op, String getter) {
  OpMember member;
  if (op_find_member(op, getter, "Attr", &member) && member.kind == AF_SNIPPET_PROPERTY)
    return member_term(c, &member);
  if (!op_find_member(op, getter, "", &member))
    return NULL;
  const Term *term = member_term(c, &member);
  if (!record_is_a(member.constraint, "Attr"))
    return term;
  // The slot of an attribute that has a default is never empty, but an optional one may be.
  const Term *value =
      compile_with_self(c, frame, record_string(member.constraint, "convertFromStorage"), term);
  String fallback = record_string(member.constraint, "defaultValue");
  if (!fallback.size || !record_bit(member.constraint, "isOptional"))
    return value;
  return term_call(c, "?:", TERMS(term, value, compile_with_self(c, frame, fallback, term)));
}

// Returns NULL unless the object's own op or def has such a method.
static const Term *own_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = arguments.items[0], *term = NULL;
  if (object->kind == AF_SNIPPET_OPERAND || object->kind == AF_SNIPPET_RESULT || !object->owner)
    return NULL;
  bool is_op = term_is_call(object, "op");
  if (is_op && (string_is(name, "getOperation") || string_is(name, "getProperties")))
    return object;
  if (arguments.count == 1)
    term =
        is_op ? op_getter(c, frame, object->owner, name) : parameter_getter(c, frame, object, name);
  return term ? term : inline_method(c, frame, name, arguments);
}

// Building types and attributes.

static const Term *default_builder(SnippetCompiler *c, const Record *def, Terms parameters) {
  if (parameters.count != td_count(record_field(def, "parameters")))
    return NULL;
  Term *get = term_call(c, "get", prepend(c, def_term(c, def), parameters));
  get->owner = def;
  return get;
}

// Returns NULL if the builder takes other arguments. Those that are left out take their defaults.
static const Term *inline_builder(SnippetCompiler *c, Frame frame, const Record *def,
                                  const Record *builder, Terms arguments) {
  const TdValue *parameters = record_field(builder, "dagParams");
  size_t count = td_count(parameters);
  if (arguments.count > count)
    return NULL;
  frame = frame_inside(frame, def);
  frame.object = term_with_owner(c, term_unknown(c, AF_STRING("this")), def);
  String *names = NEW_ARRAY(c->work, String, count);
  const Term **values = NEW_ARRAY(c->work, const Term *, count);
  for (size_t i = 0; i < count; i++) {
    String fallback = record_string(td_def(td_item(parameters, i)), "defaultValue");
    if (i >= arguments.count && !fallback.size)
      return NULL;
    names[i] = td_string(td_dag_name(parameters, i));
    values[i] = i < arguments.count ? arguments.items[i]
                                    : compile_with_self(c, frame, fallback, frame.object);
  }
  return compile_inlined(c, frame, cpp_parse_body(c->work, record_string(builder, "body")), names,
                         (Terms){values, count},
                         join(c, record_string(def, "cppClassName"), "::", AF_STRING("get")));
}

// Overloads are told apart only by their number of arguments, so two that fit give NULL.
static const Term *build_def(SnippetCompiler *c, Frame frame, const Record *def, Terms arguments) {
  bool has_context = arguments.count && term_is_call(arguments.items[0], "context");
  if (has_context)
    arguments = without_first(arguments);
  const Term *built = NULL;
  if (has_context && !record_bit(def, "skipDefaultBuilders") &&
      (built = default_builder(c, def, arguments)))
    return built;
  const TdValue *builders = record_field(def, "builders");
  for (size_t i = 0; i < td_count(builders); i++) {
    const Record *builder = td_def(td_item(builders, i));
    if (record_bit(builder, "hasInferredContextParam") == has_context)
      continue;
    const Term *candidate = inline_builder(c, frame, def, builder, arguments);
    if (candidate && built)
      return NULL;
    built = candidate ? candidate : built;
  }
  return built ? term_with_owner(c, built, def) : NULL;
}

// `Class::get(arguments)`.
static const Term *build(SnippetCompiler *c, Frame frame, const CppClass *found, Terms arguments) {
  if (is_def(found))
    return build_def(c, frame, found->record, arguments);
  if (found->kind == CPP_CLASS_ENUM_ATTRIBUTE && arguments.count == 2) {
    const Record *base = record_def(found->record, "baseAttrClass");
    String code = record_string(record_def(base, "valueType"), "builderCall");
    const Term *type = compile_with_self(c, frame, code, arguments.items[1]);
    return term_call(c, "IntegerAttr::get", TERMS(type, arguments.items[1]));
  }
  if (found->kind != CPP_CLASS_BUILTIN)
    return NULL;
  const Term *term =
      compile_known_function(c, frame, join(c, found->name, "::", AF_STRING("get")), arguments);
  if (!term && arguments.count == 1 && term_is_call(arguments.items[0], "context"))
    term = term_call(c, "get", TERMS(class_term(c, found, found->name)));
  return term;
}

// `$_builder.getType<Class>(arguments)` passes the context on, if the class's builder takes one.
static const Term *build_with_builder(SnippetCompiler *c, Frame frame, String path,
                                      Terms arguments) {
  const CppClass *found = class_named(c, frame, path);
  const Term *term = found ? build(c, frame, found, arguments) : NULL;
  return term ? term : term_unknown(c, path);
}

// Constructors.

// A conversion to a class changes nothing, and a class that is given nothing is null.
static const Term *construct_class(SnippetCompiler *c, const CppClass *found, Terms arguments) {
  if (arguments.count == 1)
    return term_with_owner(c, arguments.items[0], is_def(found) ? found->record : NULL);
  if (arguments.count)
    return NULL;
  return found->kind == CPP_CLASS_ENUM ? term_integer(c, 0) : call_of_nothing(c, "nullptr");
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
    return call_of_nothing(c, "context");
  const Term *object = object_of(c, frame);
  if (string_is(name, "$_op") || string_is(name, "this"))
    return object ? object : call_of_nothing(c, "op");
  OpMember member;
  if (object &&
      op_find_member(object->owner, (String){name.data + 1, name.size - 1}, NULL, &member))
    return member_term(c, &member);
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
  const Term *term = NULL;
  if (holder && holder->kind == CPP_CLASS_ENUM)
    term = enum_case(c, holder->record, cpp_last_name(path));
  else if (is_def(holder))
    term = inline_constant(c, frame, holder->record, cpp_last_name(path));
  if (!term)
    term = compile_known_function(c, frame, join(c, AF_STRING("="), "", cpp_without_library(path)),
                                  (Terms){0});
  if (!term && object_of(c, frame))
    term = inline_constant(c, frame, frame.object->owner, path);
  return term ? term : term_unknown(c, path);
}

const Term *compile_field(SnippetCompiler *c, const Term *object, String name) {
  OpMember member;
  if (term_is_call(object, "op") && op_find_member(object->owner, name, NULL, &member) &&
      member.kind == AF_SNIPPET_PROPERTY)
    return member_term(c, &member);
  return term_unknown(c, name);
}

static const Term *known_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = arguments.items[0];
  const Term *term = own_method(c, frame, name, arguments);
  if (!term)
    term = compile_known_function(c, frame, join(c, (String){0}, ".", name), arguments);
  // An operand's or result's `owner` is the class of its type.
  bool is_value = object->kind == AF_SNIPPET_OPERAND || object->kind == AF_SNIPPET_RESULT;
  return term && is_value && string_is(name, "getType") ? term_with_owner(c, term, object->owner)
                                                        : term;
}

const Term *compile_method(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments) {
  if (name->template_list.count && term_is_call(arguments.items[0], "context") &&
      (string_is(name->path, "getType") || string_is(name->path, "getAttr")))
    return build_with_builder(c, frame, name->template_list.items[0].path, arguments);
  const Term *term = compile_template(c, frame, name, arguments);
  if (!term)
    term = known_method(c, frame, name->path, arguments);
  return term ? term : term_unknown(c, name->path);
}

// A call with no object, inside a class.
static const Term *implicit_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = object_of(c, frame);
  if (!object)
    return NULL;
  if (arguments.count && (string_is(name, "$_get") || string_is(name, "Base::get")))
    return default_builder(c, object->owner, without_first(arguments));
  if (string_is(name, "get"))
    return build_def(c, frame, object->owner, arguments);
  return known_method(c, frame, name, prepend(c, object, arguments));
}

const Term *compile_call(SnippetCompiler *c, Frame frame, const CppName *name, Terms arguments,
                         bool braced) {
  String path = name->path;
  if (braced && is_range_class(cpp_without_library(path)))
    return term_call(c, "{}", arguments);
  const Term *term = compile_template(c, frame, name, arguments);
  const CppClass *found;
  if (!term && (found = class_named(c, frame, path)))
    term = construct_class(c, found, arguments);
  if (!term && string_is(cpp_last_name(path), "get") &&
      (found = class_named(c, frame, cpp_qualifier(path))))
    term = build(c, frame, found, arguments);
  // Where a getter and a known function could both be meant, the function takes arguments.
  if (!term && !arguments.count && cpp_last_name(path).size == path.size)
    term = implicit_method(c, frame, path, arguments);
  if (!term)
    term = compile_function(c, frame, path, arguments);
  if (!term)
    term = implicit_method(c, frame, path, arguments);
  return term ? term : term_unknown(c, path);
}
