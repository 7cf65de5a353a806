// The snippet compiler's entry points: from a record's C++ to a flat, shared array of nodes.
#include "snippet/compile/compiler.h"
#include "snippet/compile/enum_cases.h"

#include "support/depth.h"

SnippetCompiler *snippet_compiler_create(Arena *output, Arena *work, const Records *records) {
  SnippetCompiler *c = NEW(work, SnippetCompiler);
  c->output = output;
  c->work = work;
  cpp_classes_init(&c->classes, work, records);
  for (const LibraryRow *row = snippet_library; row->name; row++)
    if (!string_map_get(&c->library, string_from(row->name)))
      string_map_set(work, &c->library, string_from(row->name), row);
  return c;
}

void snippet_compiler_add_def(SnippetCompiler *c, const Record *def, String dialect,
                              String cpp_namespace, bool is_type) {
  dialect.data = string_copy(c->work, dialect);
  cpp_classes_add_def(&c->classes, def, dialect, cpp_namespace, is_type);
  c->compiled = (StringMap){0};
}

// Flattening.

typedef VECTOR(af_snippet) Nodes;

static const char *output_text(SnippetCompiler *c, String text) {
  if (!text.data)
    return NULL;
  const char *copy = string_map_get(&c->texts, text);
  if (!copy) {
    copy = string_copy(c->output, text);
    string_map_set(c->work, &c->texts, (String){copy, text.size}, copy);
  }
  return copy;
}

static bool flatten(SnippetCompiler *c, const Term *term, Nodes *nodes, unsigned depth) {
  size_t index = nodes->count;
  if (index >= SNIPPET_NODE_LIMIT || depth >= DEPTH_LIMIT)
    return false;
  VECTOR_PUSH(c->work, nodes,
              (af_snippet){term->kind, 0, output_text(c, term->text), term->number});
  for (size_t i = 0; i < term->operand_count; i++)
    if (!flatten(c, term->operands[i], nodes, depth + 1))
      return false;
  nodes->items[index].nested = (uint32_t)(nodes->count - index - 1);
  return true;
}

// Nodes have no padding, and their texts are shared, so equal snippets have equal bytes.
static bool same_nodes(const void *entry, const void *key) {
  const af_snippet *a = entry, *b = key;
  return a->nested == b->nested && memcmp(a, b, snippet_length(a) * sizeof(*a)) == 0;
}

static const af_snippet *finish(SnippetCompiler *c, const Term *term) {
  Nodes nodes = {0};
  if (c->term_count >= SNIPPET_NODE_LIMIT || !flatten(c, term, &nodes, 0)) {
    nodes.count = 0;
    c->term_count = SNIPPET_NODE_LIMIT;
    flatten(c, term_unknown(c, AF_STRING("C++ past the limit on its size")), &nodes, 0);
  }
  size_t size = nodes.count * sizeof(af_snippet);
  uint64_t hash = hash_bytes(nodes.items, size, 0);
  af_snippet *snippet = table_find(&c->snippets, hash, same_nodes, nodes.items);
  if (!snippet) {
    snippet = arena_copy(c->output, nodes.items, size);
    table_insert(c->work, &c->snippets, hash, snippet);
  }
  return snippet;
}

// Compiling.

// Returns the code on one line, to stand for all of it where it cannot be parsed.
static String one_line(Arena *arena, String code) {
  Buffer line = {.arena = arena};
  for (size_t i = 0; i < code.size; i++)
    if ((unsigned char)code.data[i] > ' ')
      buffer_append_char(&line, code.data[i]);
    else if (i && (unsigned char)code.data[i - 1] > ' ')
      buffer_append_char(&line, ' ');
  return string_trim(buffer_string(&line));
}

void start_snippet(SnippetCompiler *c, String code) {
  c->names_other_dialect = false;
  c->code = c->site = code;
  c->term_count = 0;
  c->needs_scope = false;
  c->active = NULL;
}

static Frame outermost_frame(SnippetCompiler *c, const Record *scope) {
  const Term *object = record_is_a(scope, "Op") ? term_call(c, "op", (Terms){0})
                                                : term_unknown(c, AF_STRING("this"));
  return (Frame){.space = cpp_namespace_of(&c->classes, scope),
                 .object = term_with_owner(c, object, scope)};
}

const af_snippet *snippet_compile(SnippetCompiler *c, String code, const Record *scope) {
  if (!string_trim(code).size)
    return NULL;
  String space = cpp_namespace_of(&c->classes, scope);
  ArenaMark before_key = arena_mark(c->work);
  String key =
      string_from(string_format(c->work, "%.*s %.*s", STRING_ARGS(space), STRING_ARGS(code)));
  const af_snippet *snippet = string_map_get(&c->compiled, key);
  if (snippet) {
    arena_rewind(c->work, before_key);
    return snippet;
  }
  code = string_between(key.data + space.size + 1, key.data + key.size);
  start_snippet(c, code);
  Frame frame = outermost_frame(c, scope);
  const CppExpression *expression = cpp_parse_expression(c->work, code);
  snippet = finish(c, expression ? compile_expression(c, frame, expression)
                                 : term_unknown(c, one_line(c->work, code)));
  if (!c->needs_scope)
    string_map_set(c->work, &c->compiled, key, snippet);
  return snippet;
}

static const Term *self_term(SnippetCompiler *c, const Record *owner) {
  return term_with_owner(c, term_create(c, AF_SNIPPET_SELF, (String){0}, (Terms){0}), owner);
}

static const Term *input_term(SnippetCompiler *c, String name, size_t index, const Record *owner) {
  Term *input = term_create(c, AF_SNIPPET_INPUT, name, (Terms){0});
  input->number = (int64_t)index;
  input->owner = owner;
  return input;
}

const af_snippet *snippet_compile_with(SnippetCompiler *c, String code, const Record *scope,
                                       const SnippetInput *inputs, size_t input_count,
                                       SnippetFault *fault) {
  code = (String){string_copy(c->work, code), code.size};
  const CppExpression *function = parse_checked(c, AF_STRING(""), code, fault);
  if (!function)
    return NULL;
  start_snippet(c, code);
  Frame frame = outermost_frame(c, scope);
  frame.is_described = true;
  if (cpp_class_of_def(&c->classes, scope)) {
    frame.object = self_term(c, scope);
    frame_bind(c, &frame, AF_STRING("$_self"), frame.object);
  }
  for (size_t i = 0; i < input_count; i++) {
    const Term *input = input_term(c, inputs[i].name, i, def_named(c, frame, inputs[i].cpp_type));
    frame_bind(c, &frame, join_text(c, AF_STRING("$"), "", inputs[i].name), input);
  }
  const Term *term = compile_expression(c, frame, function->operands.items[0]);
  const af_snippet *snippet = finish(c, term);
  *fault = fault_of(c, term);
  return snippet;
}

const af_snippet *snippet_compile_method(SnippetCompiler *c, const Record *owner, String name,
                                         size_t parameter_count, bool is_declared) {
  bool is_defined = class_has_defined_method(c, owner, name, parameter_count);
  if (!is_declared && !is_defined)
    return NULL;
  start_snippet(c, name);
  Frame frame = outermost_frame(c, owner);
  const Term **arguments = NEW_ARRAY(c->work, const Term *, parameter_count + 1);
  arguments[0] = record_is_a(owner, "Op") ? frame.object : self_term(c, owner);
  for (size_t i = 0; i < parameter_count; i++)
    arguments[i + 1] = input_term(c, (String){0}, i, NULL);
  Terms all = {arguments, parameter_count + 1};
  // A definition may call the method of the same name on objects of other classes.
  const Term *term = is_defined ? compile_method(c, frame, &(CppName){.path = name}, all)
                                : compile_defined_method(c, frame, name, all, written_method);
  term = term ? term : written_method(c, frame, name, all);
  const af_snippet *body = finish(c, term);
  for (size_t i = 0; i < snippet_length(body); i++)
    if (body[i].kind == AF_SNIPPET_UNKNOWN)
      return finish(c, term_unknown(c, name));
  return body;
}

static void append_replacing(Buffer *out, String text, String pattern, String replacement) {
  for (size_t i = 0; i < text.size && out->size <= SNIPPET_TEXT_LIMIT;) {
    if (pattern.size && pattern.size <= text.size - i &&
        memcmp(text.data + i, pattern.data, pattern.size) == 0) {
      buffer_append(out, replacement);
      i += pattern.size;
    } else {
      buffer_append_char(out, text.data[i++]);
    }
  }
}

const af_snippet *snippet_compile_default(SnippetCompiler *c, String builder, String value,
                                          const Record *scope) {
  Buffer code = {.arena = c->work};
  append_replacing(&code, builder, AF_STRING("$0"), value);
  return snippet_compile(c, buffer_string(&code), scope);
}

const Record *snippet_find_class(SnippetCompiler *c, String cpp_name, const Record *scope) {
  const CppClass *found =
      cpp_classes_find(&c->classes, cpp_name, cpp_namespace_of(&c->classes, scope));
  return found && found->kind != CPP_CLASS_OP ? found->record : NULL;
}

const af_snippet *snippet_compile_class_test(SnippetCompiler *c, String cpp_name,
                                             const Record *scope) {
  String name = cpp_without_library(string_trim(cpp_name));
  if (string_is(name, "Type") || string_is(name, "Attribute"))
    return NULL;
  const char *code = string_format(c->work, "isa<%.*s>($_self)", STRING_ARGS(cpp_name));
  return snippet_compile(c, string_from(code), scope);
}

// Predicates. ODS combines them as text, so only the whole is sure to be C++.

static bool append_children(SnippetCompiler *c, Buffer *out, const TdValue *children,
                            const char *separator) {
  for (size_t i = 0; i < td_count(children) && out->size <= SNIPPET_TEXT_LIMIT; i++) {
    String child = predicate_condition(c, td_def(td_item(children, i)));
    if (!child.size)
      return false;
    buffer_format(out, "%s(%.*s)", i ? separator : "", STRING_ARGS(child));
  }
  return true;
}

static bool append_condition(SnippetCompiler *c, Buffer *out, const Record *predicate) {
  const TdValue *children = record_field(predicate, "children");
  String kind = record_name(record_def(predicate, "kind"));
  bool is_and = string_is(kind, "PredCombinerAnd");
  if (is_and || string_is(kind, "PredCombinerOr")) {
    buffer_append_text(out, td_count(children) ? "" : is_and ? "true" : "false");
    return (!is_and && append_enum_search(out, children)) ||
           append_children(c, out, children, is_and ? " && " : " || ");
  }
  if (string_is(kind, "PredCombinerNot")) {
    buffer_append_char(out, '!');
    return append_children(c, out, children, "");
  }
  String child = predicate_condition(c, td_def(td_item(children, 0)));
  buffer_append(out, record_string(predicate, "prefix"));
  append_replacing(out, child, record_string(predicate, "pattern"),
                   record_string(predicate, "replacement"));
  buffer_append(out, record_string(predicate, "suffix"));
  return child.size != 0;
}

String predicate_condition(SnippetCompiler *c, const Record *predicate) {
  if (!record_has(predicate, "children"))
    return record_string(predicate, "predExpr");
  String *condition = pointer_map_get(&c->conditions, predicate);
  if (condition)
    return *condition;
  Buffer text = {.arena = c->work};
  bool fits = ++c->depth < DEPTH_LIMIT && append_condition(c, &text, predicate) &&
              text.size <= SNIPPET_TEXT_LIMIT;
  c->depth--;
  condition = NEW(c->work, String);
  *condition = fits ? buffer_string(&text) : AF_STRING("");
  pointer_map_set(c->work, &c->conditions, predicate, condition);
  return *condition;
}

const af_snippet *snippet_compile_predicate(SnippetCompiler *c, const Record *predicate,
                                            const Record *scope) {
  if (!predicate)
    return NULL;
  const af_snippet *snippet = snippet_compile(c, predicate_condition(c, predicate), scope);
  if (!snippet) {
    c->term_count = SNIPPET_NODE_LIMIT;
    return finish(c, NULL);
  }
  return snippet->kind == AF_SNIPPET_INTEGER && snippet->number ? NULL : snippet;
}
