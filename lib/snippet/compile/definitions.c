// The functions, methods and classes that syntax files define, and which of them a name means.
#include "snippet/compile/compiler.h"

typedef struct Definition {
  SnippetDefinition given;
  String path; // Its name, with no `mlir::`.
  String space;
  const CppExpression *function;
  const struct Definition *older; // The next with the same last name.
} Definition;

static const Definition *definitions_named(SnippetCompiler *c, String path) {
  return c->definitions.table.count ? string_map_get(&c->definitions, cpp_last_name(path)) : NULL;
}

static String own_copy(SnippetCompiler *c, String text) {
  return (String){string_copy(c->work, text), text.size};
}

bool snippet_compiler_define(SnippetCompiler *c, SnippetDefinition given, SnippetFault *fault) {
  given.name = own_copy(c, string_trim(given.name));
  given.receiver = own_copy(c, string_trim(given.receiver));
  given.parameters = own_copy(c, given.parameters);
  given.body = own_copy(c, given.body);
  Definition *definition = NEW(c->work, Definition);
  *definition = (Definition){.given = given,
                             .path = cpp_without_library(given.name),
                             .space = cpp_namespace_of(&c->classes, given.scope),
                             .older = definitions_named(c, given.name)};
  if (!definition->space.size)
    definition->space = cpp_qualifier(definition->path);
  if (!(definition->function = parse_checked(c, given.parameters, given.body, fault)))
    return false;
  string_map_set(c->work, &c->definitions, cpp_last_name(given.name), definition);
  VECTOR_PUSH(c->work, &c->defined, definition);
  c->compiled = (StringMap){0};
  return true;
}

static Overload *overload_of(SnippetCompiler *c, const Definition *definition) {
  Overload *overload = NEW(c->work, Overload);
  *overload = (Overload){.function = definition->function,
                         .space = definition->space,
                         .receiver = definition->given.receiver,
                         .is_described = true};
  overload->owner = def_named(c, (Frame){.space = definition->space}, overload->receiver);
  return overload;
}

// Functions and classes.

// Whether `path`, read in the namespace `space` or one around it, ends in the definition's name.
static bool is_meant(SnippetCompiler *c, const Definition *definition, String path, String space) {
  for (; space.size && *path.data != ':'; space = cpp_qualifier(space))
    if (cpp_ends_in(join_text(c, space, "::", path), definition->path))
      return true;
  return cpp_ends_in(path, definition->path);
}

// A longer name is the better match; then one from the caller's own namespace; then the newest.
static const Definition *find_definition(SnippetCompiler *c, Frame frame,
                                         SnippetDefinitionKind kind, String path,
                                         size_t parameter_count) {
  const Definition *best = NULL;
  size_t best_rank = 0;
  for (const Definition *d = definitions_named(c, path); d && !frame.is_library; d = d->older) {
    size_t rank = 2 * d->path.size + string_equal(d->space, frame.space);
    if (rank > best_rank && d->given.kind == kind &&
        d->function->parameters.count == parameter_count && is_meant(c, d, path, frame.space)) {
      best = d;
      best_rank = rank;
    }
  }
  return best;
}

static const Term *call_definition(SnippetCompiler *c, Frame frame, const Definition *definition,
                                   const Templates *templates, Terms arguments) {
  if (!definition)
    return NULL;
  Callee callee = {.name = definition->path,
                   .identity = definition,
                   .overloads = overload_of(c, definition),
                   .templates = templates,
                   .is_method = definition->given.kind != SNIPPET_DEFINES_FUNCTION};
  return compile_callee(c, frame, &callee, arguments);
}

const Term *compile_defined_function(SnippetCompiler *c, Frame frame, const CppName *name,
                                     Terms arguments) {
  const Definition *found =
      find_definition(c, frame, SNIPPET_DEFINES_FUNCTION, name->path, arguments.count);
  return found ? call_definition(c, frame, found, templates_of(c, frame, name), arguments) : NULL;
}

const Term *compile_defined_class(SnippetCompiler *c, Frame frame, String path, const Term *value) {
  const Definition *found = find_definition(c, frame, SNIPPET_DEFINES_CLASS, path, 0);
  return call_definition(c, frame, found, NULL, TERMS(value));
}

// Methods.

// Those for one class of object come first, newest first, and then the newest for any. Leaves out
// those that cannot be for an object of the class `known`, unless that is NULL.
static const Overload *method_overloads(SnippetCompiler *c, String name, size_t parameter_count,
                                        const Record *known) {
  const Overload *first = NULL, *for_any = NULL, **end = &first;
  for (const Definition *d = definitions_named(c, name); d; d = d->older) {
    if (d->given.kind != SNIPPET_DEFINES_METHOD || d->function->parameters.count != parameter_count)
      continue;
    Overload *overload = overload_of(c, d);
    if (!overload->receiver.size) {
      for_any = for_any ? for_any : overload;
    } else if (!known || !overload->owner || overload->owner == known) {
      *end = overload;
      end = &overload->next;
    }
  }
  *end = for_any;
  return first;
}

const Term *compile_defined_method(SnippetCompiler *c, Frame frame, String name, Terms arguments,
                                   MethodCompiler *otherwise) {
  size_t count = arguments.count - 1;
  Callee callee = {.name = name,
                   .identity = &c->definitions,
                   .overloads = method_overloads(c, name, count, term_class(arguments.items[0])),
                   .all_overloads = method_overloads(c, name, count, NULL),
                   .is_method = true,
                   .otherwise = otherwise};
  return callee.overloads ? compile_callee(c, frame, &callee, arguments) : NULL;
}

bool class_has_defined_method(SnippetCompiler *c, const Record *owner, String name,
                              size_t parameter_count) {
  for (const Overload *o = method_overloads(c, name, parameter_count, owner); o; o = o->next)
    if (o->owner)
      return true;
  return false;
}

// Checking.

size_t snippet_definition_count(const SnippetCompiler *c) { return c->defined.count; }

bool snippet_check_definition(SnippetCompiler *c, size_t index, SnippetFault *fault) {
  const Definition *definition = c->defined.items[index];
  const SnippetDefinition *given = &definition->given;
  size_t count = definition->function->parameters.count + (given->kind != SNIPPET_DEFINES_FUNCTION);
  const Term **arguments = NEW_ARRAY(c->work, const Term *, count);
  start_snippet(c, given->body);
  for (size_t i = 0; i < count; i++)
    arguments[i] = term_create(c, AF_SNIPPET_SELF, (String){0}, (Terms){0});
  CppName any_class = {0};
  VECTOR_PUSH(c->work, &any_class.template_list, (CppName){.path = AF_STRING("Type")});
  const Term *term = call_definition(c, (Frame){0}, definition, &(Templates){.name = &any_class},
                                     (Terms){arguments, count});
  *fault = fault_of(c, term);
  Frame frame = {.space = definition->space};
  if (!fault->kind && given->receiver.size && !class_named(c, frame, given->receiver) &&
      !find_definition(c, frame, SNIPPET_DEFINES_CLASS, given->receiver, 0))
    *fault = (SnippetFault){.kind = SNIPPET_FAULT_NAME,
                            .part = SNIPPET_IN_RECEIVER,
                            .size = given->receiver.size,
                            .name = given->receiver,
                            .message =
                                string_format(c->work, "unknown class '%s'", given->receiver.data)};
  return !fault->kind;
}
