// Compiles a call of a function or method whose body is at hand. The body takes the place of the
// call, unless it calls itself: then it becomes an AF_SNIPPET_FUNCTION.
#include "snippet/compile/compiler.h"

// A call whose body is being compiled.
typedef struct ActiveCall {
  const Callee *callee;
  size_t argument_count;
  int64_t level;
  bool calls_itself;
  struct ActiveCall *outer;
} ActiveCall;

static const Term *compile_overload(SnippetCompiler *c, Frame caller, const Overload *overload,
                                    const Callee *callee, Terms arguments) {
  Frame frame = {.slot = caller.slot,
                 .space = overload->space,
                 .templates = callee->templates,
                 .is_described = overload->is_described};
  if (callee->is_method) {
    frame.object = term_with_owner(c, arguments.items[0], overload->owner);
    frame_bind(c, &frame, AF_STRING("$_self"), frame.object);
    arguments = terms_rest(arguments);
  }
  for (size_t i = 0; i < arguments.count; i++) {
    const CppParameter *parameter = &overload->function->parameters.items[i];
    const Record *owner = def_named(c, frame, parameter->type.path);
    frame_bind(c, &frame, parameter->name, term_with_owner(c, arguments.items[i], owner));
  }
  return compile_expression(c, frame, overload->function->operands.items[0]);
}

// Whether the object is of the overload's class. NULL if that goes without saying.
static const Term *test_receiver(SnippetCompiler *c, Frame frame, const Overload *overload,
                                 const Term *object) {
  if (overload->owner ? overload->owner == term_class(object) : !overload->receiver.size)
    return NULL;
  frame = (Frame){.slot = frame.slot, .space = overload->space, .is_described = true};
  const Term *test = overload->owner ? test_record(c, overload->owner, object)
                                     : test_class(c, frame, overload->receiver, object);
  if (term_is_call(test, "isOp"))
    return test;
  return term_call(c, "&&", TERMS(term_call(c, "isTypeOrAttribute", TERMS(object)), test));
}

static const Term *compile_overloads(SnippetCompiler *c, Frame frame, const Callee *callee,
                                     Terms arguments) {
  VECTOR(const Term *) ways = {0}; // A test, then what the call gives if it holds.
  const Term *result = NULL;
  for (const Overload *overload = callee->overloads; overload && !result;
       overload = overload->next) {
    const Term *body = compile_overload(c, frame, overload, callee, arguments);
    const Term *test =
        callee->otherwise ? test_receiver(c, frame, overload, arguments.items[0]) : NULL;
    if (!test) {
      result = body;
    } else if (overload->is_described || !body->unknown) {
      VECTOR_PUSH(c->work, &ways, test);
      VECTOR_PUSH(c->work, &ways, body);
    }
  }
  frame.is_last_resort |= ways.count && (frame.is_described || callee->overloads->is_described);
  if (!result)
    result = callee->otherwise(c, frame, callee->name, arguments);
  for (size_t i = ways.count; i; i -= 2)
    result = term_call(c, "?:", TERMS(ways.items[i - 2], ways.items[i - 1], result));
  return result;
}

static ActiveCall *find_active(SnippetCompiler *c, const Callee *callee, size_t argument_count) {
  ActiveCall *call = c->active;
  while (call &&
         !(call->callee->identity == callee->identity &&
           call->callee->templates == callee->templates && call->argument_count == argument_count &&
           string_equal(call->callee->name, callee->name)))
    call = call->outer;
  return call;
}

const Term *compile_callee(SnippetCompiler *c, Frame frame, const Callee *callee, Terms arguments) {
  ActiveCall *enclosing = find_active(c, callee, arguments.count);
  if (enclosing) {
    enclosing->calls_itself = true;
    Term *recursion = term_create(c, AF_SNIPPET_RECURSION, callee->name, arguments);
    recursion->number = enclosing->level;
    return recursion;
  }
  ActiveCall call = {.callee = callee, .argument_count = arguments.count, .outer = c->active};
  call.level = call.outer ? call.outer->level + 1 : 0;
  c->active = &call;
  Frame inner = frame;
  Passing passing = pass_arguments(c, &inner, arguments, false);
  const Term *term =
      passing_finish(c, &passing, compile_overloads(c, inner, callee, passing.arguments));
  if (call.calls_itself) {
    // That body relies on what is known of these arguments, and other calls pass others.
    passing = pass_arguments(c, &frame, arguments, true);
    Callee general = *callee;
    if (callee->all_overloads)
      general.overloads = callee->all_overloads;
    const Term *body = compile_overloads(c, frame, &general, passing.arguments);
    Term *function =
        term_create(c, AF_SNIPPET_FUNCTION, callee->name, passing_operands(c, &passing, body));
    function->number = call.level;
    term = function;
  }
  c->active = call.outer;
  return term;
}
