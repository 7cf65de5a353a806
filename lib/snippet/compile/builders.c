// Compiles `Class::get(...)`, which builds a type or attribute.
#include "snippet/compile/compiler.h"

const Term *default_builder(SnippetCompiler *c, const Record *def, Terms parameters) {
  if (parameters.count != td_count(record_field(def, "parameters")))
    return NULL;
  Term *get = term_call(c, "get", terms_prepend(c, def_term(c, def), parameters));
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
  frame = frame_inside(c, frame, def);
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
                         join_text(c, record_string(def, "cppClassName"), "::", AF_STRING("get")));
}

// Overloads are told apart only by their number of arguments, so two that fit give NULL.
const Term *build_def(SnippetCompiler *c, Frame frame, const Record *def, Terms arguments) {
  bool has_context = arguments.count && term_is_call(arguments.items[0], "context");
  if (has_context)
    arguments = terms_rest(arguments);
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
  // A syntax file can make any instance from its parameters, even if C++ cannot.
  const Term *plain = has_context && frame.is_described && (!built || built->unknown)
                          ? default_builder(c, def, arguments)
                          : NULL;
  return plain ? plain : built ? term_with_owner(c, built, def) : NULL;
}

static const Term *build(SnippetCompiler *c, Frame frame, const CppClass *found, Terms arguments) {
  if (class_is_def(found))
    return build_def(c, frame, found->record, arguments);
  if (found->kind == CPP_CLASS_ENUM_ATTRIBUTE && arguments.count == 2) {
    const Record *base = record_def(found->record, "baseAttrClass");
    String code = record_string(record_def(base, "valueType"), "builderCall");
    const Term *type = compile_with_self(c, frame, code, arguments.items[1]);
    return term_call(c, "IntegerAttr::get", TERMS(type, arguments.items[1]));
  }
  if (found->kind != CPP_CLASS_BUILTIN)
    return NULL;
  const Term *term = compile_known_function(
      c, frame, join_text(c, found->name, "::", AF_STRING("get")), arguments);
  if (!term && arguments.count == 1 && term_is_call(arguments.items[0], "context"))
    term = term_call(c, "get", TERMS(class_term(c, found, found->name)));
  return term;
}

const Term *compile_builder(SnippetCompiler *c, Frame frame, const CppClass *found,
                            Terms arguments) {
  const Term *term = build(c, frame, found, arguments);
  if (term || (arguments.count && term_is_call(arguments.items[0], "context")))
    return term;
  const Term *context = term_call(c, "context", (Terms){0});
  term = build(c, frame, found, terms_prepend(c, context, arguments));
  // A variable may hold the context.
  af_snippet_kind kind = arguments.count ? arguments.items[0]->kind : AF_SNIPPET_UNKNOWN;
  if (term || (kind != AF_SNIPPET_VARIABLE && kind != AF_SNIPPET_INPUT))
    return term;
  return build(c, frame, found, terms_prepend(c, context, terms_rest(arguments)));
}
