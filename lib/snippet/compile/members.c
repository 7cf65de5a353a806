// Compiles the members of an op, type or attribute: the getters that ODS generates, and the
// methods and constants that its .td file spells out.
#include "snippet/compile/compiler.h"

static void add_methods(Arena *arena, const Record *record, const char *field,
                        CppMethods *methods) {
  if (record_string(record, field).size)
    cpp_list_methods(arena, cpp_tokenize(arena, record_string(record, field)), methods);
}

static const CppMethods *methods_of(SnippetCompiler *c, const Record *owner) {
  CppMethods *methods = pointer_map_get(&c->methods, owner);
  if (!methods) {
    methods = NEW(c->work, CppMethods);
    add_methods(c->work, owner, "extraClassDeclaration", methods);
    add_methods(c->work, owner, "extraClassDefinition", methods);
    pointer_map_set(c->work, &c->methods, owner, methods);
  }
  return methods;
}

static const CppToken *declarations_of(SnippetCompiler *c, const Record *owner) {
  const CppToken *tokens = pointer_map_get(&c->declarations, owner);
  if (!tokens) {
    tokens = cpp_tokenize(c->work, record_string(owner, "extraClassDeclaration"));
    pointer_map_set(c->work, &c->declarations, owner, tokens);
  }
  return tokens;
}

Frame frame_inside(SnippetCompiler *c, Frame frame, const Record *owner) {
  return (Frame){.slot = frame.slot, .space = cpp_namespace_of(&c->classes, owner)};
}

// Returns NULL if the .td file has no body for such a method.
static Overload *own_overload(SnippetCompiler *c, const Record *owner, String name,
                              size_t parameter_count) {
  const CppExpression *method =
      cpp_parse_method(c->work, methods_of(c, owner), name, parameter_count);
  if (!method)
    return NULL;
  Overload *overload = NEW(c->work, Overload);
  *overload =
      (Overload){.function = method, .space = cpp_namespace_of(&c->classes, owner), .owner = owner};
  return overload;
}

static const Term *inline_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Record *owner = arguments.items[0]->owner;
  const Overload *overload = own_overload(c, owner, name, arguments.count - 1);
  Callee callee = {.name = name, .identity = owner, .overloads = overload, .is_method = true};
  return overload ? compile_callee(c, frame, &callee, arguments) : NULL;
}

const Term *inline_constant(SnippetCompiler *c, Frame frame, const Record *owner, String name) {
  const CppExpression *value = cpp_parse_constant(c->work, declarations_of(c, owner), name);
  return value ? compile_expression(c, frame_inside(c, frame, owner), value) : NULL;
}

// Returns the index of the parameter that has this name, or this getter. It may be past the last.
static size_t find_parameter(const Record *def, String name, bool is_getter) {
  const TdValue *parameters = record_field(def, "parameters");
  size_t i = 0;
  for (; i < td_count(parameters); i++) {
    String declared = td_string(td_dag_name(parameters, i));
    if (is_getter ? cpp_is_getter(name, declared, "") : string_equal(name, declared))
      break;
  }
  return i;
}

static bool has_parameter(const Record *def, String name, bool is_getter) {
  return find_parameter(def, name, is_getter) < td_count(record_field(def, "parameters"));
}

static bool any_def_has_parameter(SnippetCompiler *c, String name, bool is_getter) {
  for (size_t i = 0; i < c->classes.defs.count; i++)
    if (has_parameter(c->classes.defs.items[i], name, is_getter))
      return true;
  return false;
}

static const Term *own_parameter(SnippetCompiler *c, Frame frame, const Term *object, String name,
                                 bool is_getter) {
  if (!has_parameter(object->owner, name, is_getter))
    return NULL;
  const TdValue *parameters = record_field(object->owner, "parameters");
  size_t i = find_parameter(object->owner, name, is_getter);
  const TdValue *declared = td_item(parameters, i);
  String type = td_def(declared) ? record_string(td_def(declared), "cppType") : td_string(declared);
  Term *parameter =
      term_create(c, AF_SNIPPET_PARAMETER, td_string(td_dag_name(parameters, i)), TERMS(object));
  parameter->owner = def_named(c, frame_inside(c, frame, object->owner), type);
  return parameter;
}

const Term *parameter_as_field(SnippetCompiler *c, Frame frame, const Term *object, String name) {
  if (term_class(object))
    return own_parameter(c, frame, object, name, false);
  return any_def_has_parameter(c, name, false)
             ? term_create(c, AF_SNIPPET_PARAMETER, name, TERMS(object))
             : NULL;
}

const Term *member_term(SnippetCompiler *c, const Term *op, const OpMember *member) {
  Term *term =
      term_create(c, member->kind, member->name, term_is_call(op, "op") ? (Terms){0} : TERMS(op));
  term->number = (int64_t)member->index;
  const char *field = member->kind == AF_SNIPPET_PROPERTY ? "storageType" : "cppType";
  term->owner = def_named(c, (Frame){0}, record_string(member->constraint, field));
  return term;
}

// getLhs(), getLhsMutable(), getValue() or getValueAttr().
static const Term *op_getter(SnippetCompiler *c, Frame frame, const Term *object, String getter) {
  const Record *op = object->owner;
  OpMember member;
  if (op_find_member(op, getter, "Attr", &member) && member.kind == AF_SNIPPET_PROPERTY)
    return member_term(c, object, &member);
  if (op_find_member(op, getter, "Mutable", &member) && member.kind == AF_SNIPPET_OPERAND)
    return member_term(c, object, &member);
  if (!op_find_member(op, getter, "", &member))
    return NULL;
  const Term *term = member_term(c, object, &member);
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

const Term *own_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *object = arguments.items[0], *term = NULL;
  if (!term_class(object))
    return NULL;
  bool is_op = record_is_a(object->owner, "Op");
  if (is_op && (string_is(name, "getOperation") || string_is(name, "getProperties")))
    return object;
  if (arguments.count == 1)
    term = is_op ? op_getter(c, frame, object, name) : own_parameter(c, frame, object, name, true);
  return term ? term : inline_method(c, frame, name, arguments);
}

const Term *written_method(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  const Term *term = own_method(c, frame, name, arguments);
  return term ? term : term_unknown(c, name);
}

// Objects whose class is known only when the snippet runs.

// The evaluator finds the getter of a parameter by its name. Those of a dialect that is not
// included cannot be checked here.
static const Term *left_to_run_time(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  bool is_getter = frame.is_described && arguments.count == 1 &&
                   (any_def_has_parameter(c, name, true) ||
                    (c->names_other_dialect && string_starts_with(name, "get")));
  bool is_needed = !is_getter && !frame.is_last_resort;
  return term_external(c, join_text(c, (String){0}, ".", name), arguments, is_needed);
}

const Term *method_of_any_class(SnippetCompiler *c, Frame frame, String name, Terms arguments) {
  if (term_class(arguments.items[0]))
    return left_to_run_time(c, frame, name, arguments);
  Callee callee = {
      .name = name, .identity = &c->classes.defs, .is_method = true, .otherwise = left_to_run_time};
  for (size_t i = 0; i < c->classes.defs.count; i++) {
    const Record *def = c->classes.defs.items[i];
    Overload *overload = own_overload(c, def, name, arguments.count - 1);
    if (overload) {
      overload->next = callee.overloads;
      callee.overloads = overload;
    }
  }
  return callee.overloads ? compile_callee(c, frame, &callee, arguments)
                          : left_to_run_time(c, frame, name, arguments);
}
