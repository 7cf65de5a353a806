// Says where and why code from a syntax file cannot be run.
#include "snippet/compile/compiler.h"

#include "snippet/names.h"

const CppExpression *parse_checked(SnippetCompiler *c, String parameters, String code,
                                   SnippetFault *fault) {
  String stop;
  const CppExpression *function = cpp_parse_function(c->work, parameters, code, &stop);
  *fault = (SnippetFault){0};
  if (function)
    return function;
  bool in_code = (uintptr_t)stop.data - (uintptr_t)code.data <= code.size;
  *fault = (SnippetFault){.kind = SNIPPET_FAULT_SYNTAX,
                          .part = in_code ? SNIPPET_IN_CODE : SNIPPET_IN_PARAMETERS,
                          .offset = (size_t)(stop.data - (in_code ? code : parameters).data)};
  const char *what = in_code ? "expression" : "list of parameters";
  if (!*stop.data) {
    fault->message = string_format(c->work, "unexpected end of %s", what);
    return NULL;
  }
  fault->size = stop.size;
  fault->message =
      string_format(c->work, "unexpected '%s' in %s", string_excerpt(c->work, stop, 40), what);
  return NULL;
}

// Returns the last place in `site` where `name` is written, or nothing.
static String find_written(String site, String name) {
  for (size_t end = site.size; name.size && end >= name.size; end--)
    if (memcmp(site.data + end - name.size, name.data, name.size) == 0)
      return (String){site.data + end - name.size, name.size};
  return (String){0};
}

static const char *describe_call(SnippetCompiler *c, const Term *call, String name) {
  bool is_method = *call->text.data == '.';
  String key = cpp_without_library(call->text);
  if (string_map_get(&c->library, key) || snippet_function_is_named(key) ||
      string_map_get(&c->definitions, name)) {
    size_t count = call->operand_count - is_method;
    return string_format(c->work, "no %s '%.*s' takes %zu argument%s",
                         is_method ? "method" : "function", STRING_ARGS(name), count,
                         count == 1 ? "" : "s");
  }
  return string_format(c->work, "unknown %s '%.*s'", is_method ? "method" : "function",
                       STRING_ARGS(name));
}

SnippetFault fault_of(SnippetCompiler *c, const Term *term) {
  if (c->term_count >= SNIPPET_NODE_LIMIT)
    return (SnippetFault){.kind = SNIPPET_FAULT_LIMIT,
                          .size = c->code.size,
                          .message = "expression is past the limit on its size or depth"};
  const Term *unknown = term->unknown;
  if (!unknown)
    return (SnippetFault){0};
  bool is_call = unknown->kind == AF_SNIPPET_EXTERNAL;
  String name = unknown->text;
  if (is_call && *name.data == '.')
    name = (String){name.data + 1, name.size - 1};
  // A foreign class may have been given a namespace that was not written.
  if (unknown->kind == AF_SNIPPET_CLASS && !find_written(unknown->site, name).size)
    name = cpp_last_name(name);
  String place = find_written(unknown->site, name);
  bool may_be_supplied = is_call || unknown->names_dialect;
  SnippetFault fault = {.kind = may_be_supplied ? SNIPPET_FAULT_CALL : SNIPPET_FAULT_NAME,
                        .name = name};
  if (!place.size) {
    place = unknown->site;
    fault.message =
        string_format(c->work, "'%s' needs C++ that cannot be run: %s",
                      string_excerpt(c->work, place, 40), string_excerpt(c->work, name, 60));
  } else if (is_call) {
    fault.message = describe_call(c, unknown, name);
  } else {
    fault.message = string_format(c->work, "unknown %s '%.*s'",
                                  *name.data == '$' ? "variable" : "name", STRING_ARGS(name));
  }
  fault.offset = (size_t)(place.data - c->code.data);
  fault.size = place.size;
  return fault;
}
