// Compiles the names of classes, and the templates that test for them and cast to them.
#include "snippet/compile/compiler.h"

#include "snippet/names.h"

// In a function that a syntax file defines, `T` is the template arguments of its call.
static bool is_template_parameter(Frame frame, String path) {
  return frame.templates && string_is(path, "T");
}

static Frame frame_of_templates(Frame frame) {
  return (Frame){.slot = frame.slot, .space = frame.templates->space, .is_described = true};
}

const Templates *templates_of(SnippetCompiler *c, Frame frame, const CppName *name) {
  size_t count = name->template_list.count;
  if (!count || (count == 1 && is_template_parameter(frame, name->template_list.items[0].path)))
    return count ? frame.templates : NULL;
  return arena_copy(c->work, &(Templates){name, frame.space}, sizeof(Templates));
}

const CppClass *class_named(SnippetCompiler *c, Frame frame, String path) {
  if (is_template_parameter(frame, path))
    return class_named(c, frame_of_templates(frame),
                       frame.templates->name->template_list.items[0].path);
  return path.size ? cpp_classes_find(&c->classes, path, frame.space) : NULL;
}

bool class_is_def(const CppClass *found) {
  return found && (found->kind == CPP_CLASS_TYPE_DEF || found->kind == CPP_CLASS_ATTRIBUTE_DEF);
}

const Record *def_named(SnippetCompiler *c, Frame frame, String type) {
  const CppClass *found = class_named(c, frame, type);
  return class_is_def(found) || (found && found->kind == CPP_CLASS_OP) ? found->record : NULL;
}

const Term *def_term(SnippetCompiler *c, const Record *def) {
  const CppClass *found = cpp_class_of_def(&c->classes, def);
  if (!found)
    return term_unknown(c, record_string(def, "cppClassName"));
  String name = join_text(c, found->dialect, ".", found->name);
  bool is_type = found->kind == CPP_CLASS_TYPE_DEF;
  return term_create(c, is_type ? AF_SNIPPET_TYPE_DEF : AF_SNIPPET_ATTRIBUTE_DEF, name, (Terms){0});
}

// It counts as unknown here, though the snippet may find it when it runs.
const Term *foreign_class_term(SnippetCompiler *c, Frame frame, String path) {
  bool names_dialect = cpp_qualifier(path).size;
  if (!names_dialect && frame.space.size && *path.data != ':')
    path = join_text(c, frame.space, "::", path);
  Term *term = term_create(c, AF_SNIPPET_CLASS, path, (Terms){0});
  term->number = AF_CLASS_IS_FOREIGN;
  term->names_dialect = names_dialect;
  c->names_other_dialect |= names_dialect;
  term->unknown = term;
  term->site = c->site;
  return term;
}

const Term *class_term(SnippetCompiler *c, const CppClass *found, String path) {
  if (!found || found->kind == CPP_CLASS_ENUM || found->kind == CPP_CLASS_OP)
    return term_unknown(c, path);
  if (class_is_def(found))
    return def_term(c, found->record);
  if (found->kind == CPP_CLASS_INTERFACE)
    return term_create(c, AF_SNIPPET_TRAIT, found->name, (Terms){0});
  String name = found->kind == CPP_CLASS_BUILTIN ? found->name : AF_STRING("IntegerAttr");
  return term_create(c, AF_SNIPPET_CLASS, name, (Terms){0});
}

const Term *test_record(SnippetCompiler *c, const Record *record, const Term *value) {
  if (!record_is_a(record, "Op"))
    return term_call(c, "isa", TERMS(value, def_term(c, record)));
  String name = join_text(c, record_string(record_def(record, "opDialect"), "name"), ".",
                          record_string(record, "opName"));
  return term_call(c, "isOp", TERMS(value, term_string(c, name)));
}

static const Term *compile_isa(SnippetCompiler *c, Frame frame, const CppName *name,
                               const Term *value);

const Term *test_class(SnippetCompiler *c, Frame frame, String path, const Term *value) {
  if (is_template_parameter(frame, path))
    return compile_isa(c, frame_of_templates(frame), frame.templates->name, value);
  const Term *defined = compile_defined_class(c, frame, path, value);
  if (defined)
    return defined;
  const CppClass *found = class_named(c, frame, path);
  if (!found)
    return term_call(c, "isa", TERMS(value, foreign_class_term(c, frame, path)));
  if (found->kind == CPP_CLASS_OP)
    return test_record(c, found->record, value);
  if (found->kind != CPP_CLASS_ENUM_ATTRIBUTE)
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
  // A cast takes a class, or else the answer to whether it holds.
  Passing passing = pass_arguments(c, &frame, TERMS(value), false);
  const Term *test = test_class(c, frame, path, passing.arguments.items[0]);
  bool is_of_class = term_is_call(test, "isa") && test->operands[0] == passing.arguments.items[0];
  const Term *cast =
      is_of_class ? term_call(c, "cast", TERMS(value, test->operands[1]))
                  : passing_finish(c, &passing,
                                   term_call(c, "cast", TERMS(passing.arguments.items[0], test)));
  return term_with_owner(c, cast, def_named(c, frame, path));
}

static const Term *compile_dyn_cast(SnippetCompiler *c, Frame frame, const CppName *name,
                                    const Term *value) {
  Passing passing = pass_arguments(c, &frame, TERMS(value), false);
  value = passing.arguments.items[0];
  const Term *test = compile_isa_if_present(c, frame, name, value);
  Term *choice = term_call(c, "?:", TERMS(test, value, term_call(c, "nullptr", (Terms){0})));
  choice->owner = def_named(c, frame, name->template_list.items[0].path);
  return passing_finish(c, &passing, choice);
}

// `value.getDefiningOp<FooOp>()`
static const Term *compile_defining_op(SnippetCompiler *c, Frame frame, const CppName *name,
                                       const Term *value) {
  return compile_dyn_cast(c, frame, name, term_call(c, ".getDefiningOp", TERMS(value)));
}

// The first template argument, which must be a number.
static const Term *template_number(SnippetCompiler *c, Frame frame, const CppName *name) {
  String text = name->template_list.items[0].path;
  if (!is_digit(*text.data))
    return term_unknown(c, text);
  return compile_expression(c, frame, &(CppExpression){CPP_LITERAL, .token = {CPP_INTEGER, text}});
}

// `std::get<1>(pair)`
static const Term *compile_get(SnippetCompiler *c, Frame frame, const CppName *name,
                               const Term *value) {
  return term_call(c, "[]", TERMS(value, template_number(c, frame, name)));
}

// `isUInt<8>(value)` is `isUIntN(8, value)`.
static const Term *compile_fits(SnippetCompiler *c, Frame frame, const CppName *name,
                                const Term *value) {
  String function = join_text(c, cpp_last_name(name->path), "N", (String){0});
  return compile_known_function(c, frame, function, TERMS(template_number(c, frame, name), value));
}

static const Term *compile_has_trait(SnippetCompiler *c, Frame frame, const CppName *name,
                                     const Term *value) {
  String trait = cpp_last_name(name->template_list.items[0].path);
  if (snippet_class_exists(trait))
    return compile_isa(c, frame, name, value);
  return term_call(c, "hasTrait", TERMS(value, term_string(c, trait)));
}

static const Term *compile_static_cast(SnippetCompiler *c, Frame frame, const CppName *name,
                                       const Term *value) {
  return compile_call(c, frame, &name->template_list.items[0], TERMS(value), false);
}

// Returns NULL unless the name is one of those templates. They may be functions or methods.
const Term *compile_template(SnippetCompiler *c, Frame frame, const CppName *name,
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
      {"getDefiningOp", compile_defining_op},
      {"get", compile_get},
      {"isInt", compile_fits},
      {"isUInt", compile_fits},
      {"hasTrait", compile_has_trait},
      {"static_cast", compile_static_cast},
  };
  if (name->template_list.count && arguments.count == 2) {
    // These two look an attribute up, and cast it.
    bool of_op = string_is(name->path, "getAttrOfType");
    if (of_op || string_is(name->path, "getAs"))
      return compile_dyn_cast(c, frame, name, term_call(c, of_op ? ".getAttr" : ".get", arguments));
  }
  if (!name->template_list.count || arguments.count != 1)
    return NULL;
  for (size_t i = 0; i < COUNT_OF(templates); i++)
    if (string_is(cpp_without_library(name->path), templates[i].name))
      return templates[i].compile(c, frame, name, arguments.items[0]);
  return NULL;
}
