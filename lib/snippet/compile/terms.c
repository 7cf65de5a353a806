// Turns parsed C++ into terms: literals, operators, lambdas and variables.
#include "snippet/compile/compiler.h"

#include "support/coding.h"
#include "support/depth.h"

Term *term_create(SnippetCompiler *c, af_snippet_kind kind, String text, Terms operands) {
  Term *term = NEW(c->work, Term);
  *term = (Term){.kind = kind, .text = text, .operand_count = operands.count};
  if (operands.count)
    term->operands = arena_copy(c->work, operands.items, operands.count * sizeof(Term *));
  if (kind == AF_SNIPPET_UNKNOWN) {
    term->unknown = term;
    term->site = c->site;
  }
  for (size_t i = 0; i < operands.count && !term->unknown; i++)
    term->unknown = operands.items[i]->unknown;
  c->term_count++;
  return term;
}

const Term *term_string(SnippetCompiler *c, String text) {
  return term_create(c, AF_SNIPPET_STRING, text, (Terms){0});
}

const Term *term_external(SnippetCompiler *c, String name, Terms arguments, bool is_needed) {
  for (size_t i = 0; i < arguments.count; i++)
    if (arguments.items[i]->kind == AF_SNIPPET_LAMBDA)
      return term_unknown(c, *name.data == '.' ? (String){name.data + 1, name.size - 1} : name);
  Term *call = term_create(c, AF_SNIPPET_EXTERNAL, name, arguments);
  call->number = !is_needed;
  call->site = c->site;
  if (is_needed)
    call->unknown = call;
  return call;
}

Terms terms_prepend(SnippetCompiler *c, const Term *first, Terms rest) {
  const Term **items = NEW_ARRAY(c->work, const Term *, rest.count + 1);
  items[0] = first;
  for (size_t i = 0; i < rest.count; i++)
    items[i + 1] = rest.items[i];
  return (Terms){items, rest.count + 1};
}

const Term *term_integer(SnippetCompiler *c, int64_t value) {
  Term *term = term_create(c, AF_SNIPPET_INTEGER, (String){0}, (Terms){0});
  term->number = value;
  return term;
}

const Term *term_unknown(SnippetCompiler *c, String what) {
  return term_create(c, AF_SNIPPET_UNKNOWN, what, (Terms){0});
}

Term *term_call(SnippetCompiler *c, const char *function, Terms arguments) {
  return term_create(c, AF_SNIPPET_CALL, string_from(function), arguments);
}

const Term *term_with_owner(SnippetCompiler *c, const Term *term, const Record *owner) {
  if (!owner || owner == term->owner)
    return term;
  Term *copy = arena_copy(c->work, term, sizeof(*term));
  copy->owner = owner;
  return copy;
}

bool term_is_call(const Term *term, const char *function) {
  return term->kind == AF_SNIPPET_CALL && string_is(term->text, function);
}

// Literals.

static const Term *compile_integer(SnippetCompiler *c, String text) {
  unsigned base = 10;
  size_t at = 0;
  if (text.size > 1 && text.data[0] == '0') {
    char marker = (char)(text.data[1] | 0x20);
    base = marker == 'x' ? 16 : marker == 'b' ? 2 : 8;
    at = base == 8 ? 1 : 2;
  }
  uint64_t value = 0;
  for (int digit; at < text.size && (digit = hex_digit_value(text.data[at])) >= 0; at++)
    if (__builtin_mul_overflow(value, base, &value) || __builtin_add_overflow(value, digit, &value))
      return term_unknown(c, text);
  const Term *number = term_integer(c, (int64_t)value);
  return value > INT64_MAX ? term_call(c, "to_unsigned", TERMS(number, term_integer(c, 64)))
                           : number;
}

static const Term *compile_string(SnippetCompiler *c, String literal) {
  static const char escapes[] = "n\nt\tr\r\\\\\"\"''";
  Buffer text = {.arena = c->work};
  for (size_t i = 1; i + 1 < literal.size; i++) {
    char character = literal.data[i];
    if (character == '\\') {
      const char *escape = escapes;
      for (i++; *escape && *escape != literal.data[i];)
        escape += 2;
      if (!*escape)
        return term_unknown(c, literal);
      character = escape[1];
    }
    buffer_append_char(&text, character);
  }
  return term_string(c, buffer_string(&text));
}

static const Term *compile_literal(SnippetCompiler *c, CppToken token) {
  if (token.kind == CPP_INTEGER)
    return compile_integer(c, token.text);
  if (token.kind == CPP_STRING)
    return compile_string(c, token.text);
  token.text.size -= (token.text.data[token.text.size - 1] | 0x20) == 'f';
  const char *digits =
      string_format(c->work, "%s%.*s", *token.text.data == '.' ? "0" : "", STRING_ARGS(token.text));
  return term_create(c, AF_SNIPPET_FLOAT, string_from(digits), (Terms){0});
}

// Variables and lambdas.

void frame_bind(SnippetCompiler *c, Frame *frame, String name, const Term *term) {
  Variable *variable = NEW(c->work, Variable);
  *variable = (Variable){name, term, frame->variables};
  frame->variables = variable;
}

static const Term *take_slot(SnippetCompiler *c, Frame *frame, const Record *owner) {
  Term *variable = term_create(c, AF_SNIPPET_VARIABLE, (String){0}, (Terms){0});
  variable->number = (int64_t)frame->slot++;
  variable->owner = owner;
  return variable;
}

static const Term *make_lambda(SnippetCompiler *c, size_t first_slot, const Term *body) {
  Term *lambda = term_create(c, AF_SNIPPET_LAMBDA, (String){0}, TERMS(body));
  lambda->number = (int64_t)first_slot;
  return lambda;
}

// A lambda is no value, so a named one is unknown.
Passing pass_arguments(SnippetCompiler *c, Frame *frame, Terms arguments, bool all_in_slots) {
  const Term **names = NEW_ARRAY(c->work, const Term *, arguments.count);
  const Term **evaluated = NEW_ARRAY(c->work, const Term *, arguments.count);
  Passing passing = {{names, arguments.count}, {evaluated, 0}, frame->slot};
  for (size_t i = 0; i < arguments.count; i++) {
    names[i] = arguments.items[i];
    if (names[i]->kind == AF_SNIPPET_LAMBDA)
      names[i] = term_unknown(c, AF_STRING("a lambda as a value"));
    if (all_in_slots || names[i]->operand_count) {
      evaluated[passing.evaluated.count++] = names[i];
      names[i] = take_slot(c, frame, all_in_slots ? NULL : term_class(names[i]));
    }
  }
  return passing;
}

Terms passing_operands(SnippetCompiler *c, const Passing *passing, const Term *body) {
  return terms_prepend(c, make_lambda(c, passing->first_slot, body), passing->evaluated);
}

const Term *passing_finish(SnippetCompiler *c, const Passing *passing, const Term *body) {
  if (!passing->evaluated.count || (!body->operand_count && body->kind != AF_SNIPPET_VARIABLE))
    return body;
  return term_with_owner(c, term_call(c, "apply", passing_operands(c, passing, body)),
                         term_class(body));
}

const Term *compile_inlined(SnippetCompiler *c, Frame frame, const CppExpression *body,
                            const String *names, Terms arguments, String what) {
  if (!body)
    return term_unknown(c, what);
  Passing passing = pass_arguments(c, &frame, arguments, false);
  for (size_t i = 0; i < arguments.count; i++)
    frame_bind(c, &frame, names[i], passing.arguments.items[i]);
  return passing_finish(c, &passing, compile_expression(c, frame, body));
}

const CppExpression *cached_expression(SnippetCompiler *c, String code) {
  const CppExpression *expression = pointer_map_get(&c->expressions, code.data);
  if (!expression && (expression = cpp_parse_expression(c->work, code)))
    pointer_map_set(c->work, &c->expressions, code.data, expression);
  return expression;
}

const Term *compile_with_self(SnippetCompiler *c, Frame frame, String code, const Term *self) {
  frame.variables = NULL;
  return compile_inlined(c, frame, cached_expression(c, code), &AF_STRING("$_self"), TERMS(self),
                         code);
}

static const Term *compile_lambda(SnippetCompiler *c, Frame frame, const CppExpression *lambda) {
  size_t first_slot = frame.slot;
  for (size_t i = 0; i < lambda->parameters.count; i++) {
    const CppParameter *parameter = &lambda->parameters.items[i];
    frame_bind(c, &frame, parameter->name,
               take_slot(c, &frame, def_named(c, frame, parameter->type.path)));
  }
  return make_lambda(c, first_slot, compile_expression(c, frame, lambda->operands.items[0]));
}

// Compiles `body` with the parameters of a lambda or a declaration bound to `arguments`.
static const Term *compile_bound(SnippetCompiler *c, Frame frame, const CppExpression *binder,
                                 const CppExpression *body, Terms arguments) {
  if (binder->parameters.count != arguments.count)
    return term_unknown(c, AF_STRING("a call with the wrong number of arguments"));
  String *names = NEW_ARRAY(c->work, String, arguments.count);
  const Term **typed = NEW_ARRAY(c->work, const Term *, arguments.count);
  for (size_t i = 0; i < arguments.count; i++) {
    const CppParameter *parameter = &binder->parameters.items[i];
    names[i] = parameter->name;
    typed[i] = term_with_owner(c, arguments.items[i], def_named(c, frame, parameter->type.path));
  }
  return compile_inlined(c, frame, body, names, (Terms){typed, arguments.count}, (String){0});
}

// Expressions.

static Terms compile_operands(SnippetCompiler *c, Frame frame, const CppExpression *expression,
                              size_t first) {
  size_t count = expression->operands.count - first;
  const Term **terms = NEW_ARRAY(c->work, const Term *, count);
  for (size_t i = 0; i < count; i++)
    terms[i] = compile_expression(c, frame, expression->operands.items[first + i]);
  return (Terms){terms, count};
}

static const Term *compile_operator(SnippetCompiler *c, Frame frame, String name, Terms operands) {
  const Term *first = operands.items[0];
  if (operands.count == 1) {
    if (string_is(name, "+") || (string_is(name, "*") && first == frame.object))
      return first;
    if (string_is(name, "*"))
      return term_with_owner(c, term_call(c, "dereference", operands), first->owner);
    if (string_is(name, "-") && first->kind == AF_SNIPPET_INTEGER)
      return term_integer(c, (int64_t)(0 - (uint64_t)first->number));
    if (string_is(name, "-"))
      return term_call(c, "negate", operands);
  }
  const Term *call = compile_known_function(c, frame, name, operands);
  return call ? call : term_unknown(c, name);
}

// A call of a lambda, or of a function object such as `std::equal_to<>()`.
static const Term *compile_apply(SnippetCompiler *c, Frame frame, const CppExpression *apply) {
  const CppExpression *callee = apply->operands.items[0];
  Terms arguments = compile_operands(c, frame, apply, 1);
  if (callee->kind == CPP_LAMBDA)
    return compile_bound(c, frame, callee, callee->operands.items[0], arguments);
  if ((callee->kind == CPP_CALL || callee->kind == CPP_BRACED) && !callee->operands.count)
    return compile_call(c, frame, &callee->name, arguments, false);
  return term_unknown(c, AF_STRING("a call of a computed function"));
}

static const Term *compile_by_kind(SnippetCompiler *c, Frame frame, const CppExpression *e) {
  switch (e->kind) {
  case CPP_LITERAL:
    return compile_literal(c, e->token);
  case CPP_NAME:
    return compile_name(c, frame, &e->name);
  case CPP_CALL:
  case CPP_BRACED:
    return compile_call(c, frame, &e->name, compile_operands(c, frame, e, 0), e->kind != CPP_CALL);
  case CPP_METHOD:
    return compile_method(c, frame, &e->name, compile_operands(c, frame, e, 0));
  case CPP_FIELD:
    return compile_field(c, frame, compile_expression(c, frame, e->operands.items[0]),
                         e->name.path);
  case CPP_APPLY:
    return compile_apply(c, frame, e);
  case CPP_OPERATOR:
    return compile_operator(c, frame, e->name.path, compile_operands(c, frame, e, 0));
  case CPP_LAMBDA:
    return compile_lambda(c, frame, e);
  case CPP_LET:
    break;
  }
  return compile_bound(c, frame, e, e->operands.items[1],
                       TERMS(compile_expression(c, frame, e->operands.items[0])));
}

const Term *compile_expression(SnippetCompiler *c, Frame frame, const CppExpression *expression) {
  if (c->depth >= DEPTH_LIMIT)
    c->term_count = SNIPPET_NODE_LIMIT;
  if (c->term_count >= SNIPPET_NODE_LIMIT)
    return term_unknown(c, (String){0});
  String outer_site = c->site;
  String site = expression->kind == CPP_LITERAL ? expression->token.text : expression->name.written;
  if ((uintptr_t)site.data - (uintptr_t)c->code.data < c->code.size)
    c->site = site;
  c->depth++;
  const Term *term = compile_by_kind(c, frame, expression);
  c->depth--;
  c->site = outer_site;
  return term;
}
