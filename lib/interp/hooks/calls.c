// Finding and calling methods, in the order in which C++ would find them.
#include "interp/hooks/calls.h"

#include "asmform/shapes.h"
#include "interp/bind/hook_lookup.h"
#include "interp/op/format.h"
#include "ir/nodes/attribute.h"
#include "ir/nodes/type.h"
#include "ir/ops/operation.h"
#include "snippet/run/run.h"
#include "snippet/snippet.h"

#include <ctype.h>

bool af_op_has_trait(const af_op *op, const char *name) {
  const af_op_schema *schema = op ? op->kind->schema : NULL;
  return schema && schema_find_trait(schema->traits, schema->trait_count, name);
}

bool af_type_has_trait(const af_type *type, const char *name) {
  return type && def_has_trait(type_def(type), name);
}

bool af_attribute_has_trait(const af_attribute *attribute, const char *name) {
  return attribute && def_has_trait(attribute_def(attribute), name);
}

// ODS gives `init_args` the accessors `getInitArgs` and `getInitArgsMutable`.
static bool is_accessor_of(const char *method, const char *part) {
  if (!*part || strncmp(method, "get", strlen("get")) != 0)
    return false;
  method += strlen("get");
  for (bool starts_word = true; *part; part++, method++, starts_word = false) {
    if (!starts_word && *part == '_' && islower((unsigned char)part[1])) {
      starts_word = true;
      part++;
    }
    if (*method != (starts_word ? toupper((unsigned char)*part) : *part))
      return false;
  }
  return !*method || strcmp(method, "Mutable") == 0;
}

// Returns the name of the part that the method is an accessor of, or NULL.
static const char *accessed_part(MethodOwner owner, const char *method) {
  const af_op_schema *op = owner.op;
  for (size_t i = 0; op && i < op->operand_count; i++)
    if (is_accessor_of(method, op->operands[i].name))
      return op->operands[i].name;
  for (size_t i = 0; op && i < op->result_count; i++)
    if (is_accessor_of(method, op->results[i].name))
      return op->results[i].name;
  for (size_t i = 0; op && i < op->property_count; i++)
    if (is_accessor_of(method, op->properties[i].name))
      return op->properties[i].name;
  for (size_t i = 0; !op && i < owner.def->parameter_count; i++)
    if (is_accessor_of(method, owner.def->parameters[i].name))
      return owner.def->parameters[i].name;
  return NULL;
}

static const af_method *find_in(MethodList list, const char *name) {
  for (size_t i = 0; i < list.count; i++)
    if (text_equal(list.items[i].name, name))
      return &list.items[i];
  return NULL;
}

// What a method's name stands for. Nothing is set if it cannot be run.
typedef struct Target {
  af_function *call;
  const char *part;
  const af_snippet *body;
} Target;

// Returns the method as the .td file or a syntax file has it, or NULL.
static const af_method_schema *find_written(MethodOwner owner, const char *name) {
  const af_method_schema *methods = owner.op ? owner.op->methods : owner.def->methods;
  for (size_t i = 0; i < (owner.op ? owner.op->method_count : owner.def->method_count); i++)
    if (text_equal(methods[i].name, name))
      return &methods[i];
  return NULL;
}

static Target find_target(const Methods *methods, MethodOwner owner, const char *name) {
  const af_method *method = find_in(methods->own, name);
  const char *part = method ? NULL : accessed_part(owner, name);
  if (part)
    return (Target){.part = part};
  const af_method_schema *written = method ? NULL : find_written(owner, name);
  if (written)
    return (Target){.body = written->body->kind == AF_SNIPPET_UNKNOWN ? NULL : written->body};
  method = method ? method : find_in(methods->defaults, name);
  return method ? (Target){method->call, method->part, NULL} : (Target){0};
}

typedef struct Callees {
  const Registry *registry;
  const Methods *methods;
  MethodOwner owner;
} Callees;

// A call `.f` in the body of a method may be of another method of the same object.
static bool has_callee(const void *user, const char *name) {
  const Callees *callees = user;
  Target target =
      *name == '.' ? find_target(callees->methods, callees->owner, name + 1) : (Target){0};
  return target.call || target.part || target.body || snippet_find_hook(callees->registry, name);
}

static bool can_run(const Callees *callees, const char *method) {
  Target target = find_target(callees->methods, callees->owner, method);
  return target.body ? !snippet_first_unsupplied(target.body, has_callee, callees)
                     : target.call || target.part;
}

TraitSupport trait_support(af_context *context, const DialectBinding *dialect, MethodOwner owner,
                           const char *name) {
  const af_trait *trait = owner.op
                              ? schema_find_trait(owner.op->traits, owner.op->trait_count, name)
                              : schema_find_trait(owner.def->traits, owner.def->trait_count, name);
  const af_trait_hooks *hooks = trait ? find_trait_hooks(context, dialect, trait) : NULL;
  TraitSupport support = {.has_hooks = hooks};
  if (!hooks || !hooks->methods)
    return support;
  ArenaMark mark = arena_mark(context->scratch);
  Methods methods = find_methods(context, context->scratch, dialect, owner);
  Callees callees = {context->registry, &methods, owner};
  for (const af_method *needed = hooks->methods; needed->name && !support.lacking_method; needed++)
    if (!can_run(&callees, needed->name))
      support.lacking_method = needed->name;
  arena_rewind(context->scratch, mark);
  return support;
}

// A parameter is given as its C++ value where a datum can hold that.
static af_datum parameter_datum(af_context *context, const af_def_schema *def, const char *name,
                                const af_attribute *held) {
  const af_codec *codec = NULL;
  for (size_t i = 0; i < def->parameter_count; i++)
    codec = strcmp(def->parameters[i].name, name) == 0 ? def->parameters[i].codec : codec;
  if (!codec || codec->kind == AF_CODEC_UNKNOWN)
    return af_datum_unknown();
  if (held && codec->kind == AF_CODEC_TYPE)
    return af_datum_type(af_attribute_held_type(held));
  if (held && codec->kind == AF_CODEC_STRING)
    return af_datum_string(af_attribute_string(held));
  if (held && (codec->kind == AF_CODEC_INTEGER || codec->kind == AF_CODEC_BOOL ||
               codec->kind == AF_CODEC_ENUM))
    return af_datum_integer(af_attribute_integer(held));
  if (codec->kind == AF_CODEC_LIST && codec->element->kind == AF_CODEC_INTEGER)
    return af_datum_integers(af_integers_in(context, held));
  return af_datum_attribute(held);
}

// A recent result of find_target(). It is placed by the address of the name, which is nearly always
// a constant. A hook may reuse an address for another name, so the text is compared too.
typedef struct FoundMethod {
  const Methods *methods; // NULL if the name is too long to keep.
  Target target;
  size_t slot, value; // If the target is a part of an op: its places in the kind's two indexes.
  char name[32];
} FoundMethod;

enum { FOUND_METHOD_COUNT = 2048 };

__attribute__((cold)) static void find_method(af_context *context, FoundMethod **place,
                                              const Methods *methods, const OpKind *op,
                                              const DefKind *def, const char *name) {
  MethodOwner owner = {op ? op->schema : NULL, def ? def->schema : NULL, def && def->is_type};
  FoundMethod *found = *place = *place ? *place : NEW(context->arena, FoundMethod);
  *found = (FoundMethod){.target = find_target(methods, owner, name)};
  if (op && found->target.part) {
    String part = string_from(found->target.part);
    found->slot = op_kind_slot_named(op, part);
    found->value = name_index_find(&op->binding->value_index, part);
  }
  size_t size = strlen(name) + 1;
  if (size <= sizeof found->name) {
    found->methods = methods;
    memcpy(found->name, name, size);
  }
}

// The methods are those of `op`, or else of `def`. The result is valid until a method is called.
static inline const FoundMethod *recall_method(af_context *context, const Methods *methods,
                                               const OpKind *op, const DefKind *def,
                                               const char *name) {
  Interpreter *interpreter = context->interpreter;
  if (!interpreter->methods)
    interpreter->methods = NEW_ARRAY(context->arena, FoundMethod *, FOUND_METHOD_COUNT);
  uint64_t hash = hash_word((uintptr_t)methods << 20, (uintptr_t)name);
  FoundMethod **place = &interpreter->methods[hash % FOUND_METHOD_COUNT];
  if (!*place || (*place)->methods != methods || strcmp((*place)->name, name) != 0)
    find_method(context, place, methods, op, def, name);
  return *place;
}

static af_datum op_part_datum(const af_op *op, const FoundMethod *found) {
  if (found->slot < op->kind->slot_count) {
    const af_attribute *value = op_slots(op)[found->slot];
    return af_datum_attribute(value ? value : op->kind->binding->defaults[found->slot].value);
  }
  af_values values = op_values_at(op, found->value);
  return values.items ? af_datum_values(values) : af_datum_unknown();
}

static inline af_datum run_target(af_context *context, const Target *target,
                                  const af_datum *arguments, size_t count) {
  if (target->call)
    return target->call(context, arguments, count);
  return target->body ? snippet_run_method(context, target->body, arguments, count)
                      : af_datum_unknown();
}

static af_datum call_on_op(af_context *context, const char *name, const af_datum *arguments,
                           size_t count) {
  const OpKind *kind = arguments->op->kind;
  if (!kind->schema)
    return af_datum_unknown();
  const FoundMethod *found = recall_method(context, &kind->binding->methods, kind, NULL, name);
  return !found->target.call && found->target.part
             ? op_part_datum(arguments->op, found)
             : run_target(context, &found->target, arguments, count);
}

static af_datum call_on_node(af_context *context, const char *name, const af_datum *arguments,
                             size_t count) {
  const DefKind *def = arguments->type        ? type_def(arguments->type)
                       : arguments->attribute ? attribute_def(arguments->attribute)
                                              : NULL;
  if (!def)
    return af_datum_unknown();
  const Target *target =
      &recall_method(context, &def_binding(context, def)->methods, NULL, def, name)->target;
  if (target->call || !target->part)
    return run_target(context, target, arguments, count);
  return parameter_datum(context, def->schema, target->part,
                         def->is_type ? af_type_part(arguments->type, target->part)
                                      : af_attribute_part(arguments->attribute, target->part));
}

static af_datum call(af_context *context, const char *name, const af_datum *arguments,
                     size_t count) {
  if (!count)
    return af_datum_unknown();
  return (arguments->op ? call_on_op : call_on_node)(context, name, arguments, count);
}

static bool call_protected(af_context *context, const char *name, const af_datum *arguments,
                           size_t count, af_datum *result) {
  CONTEXT_PROTECT(context, bool, call_protected(context, name, arguments, count, result));
  *result = call(context, name, arguments, count);
  return true;
}

static af_datum call_from_outside(af_context *context, const char *name, const af_datum *arguments,
                                  size_t count) {
  af_datum result;
  return call_protected(context, name, arguments, count, &result) ? result : af_datum_unknown();
}

af_datum af_call(af_context *context, const char *method, const af_datum *arguments, size_t count) {
  return (context->heap.recovery ? call : call_from_outside)(context, method, arguments, count);
}

af_datum af_op_call(const af_op *op, const char *method) {
  if (!op)
    return af_datum_unknown();
  af_datum object = {AF_DATUM_OP, .op = op};
  return af_call(af_op_context(op), method, &object, 1);
}

af_datum af_op_call_at(const af_op *op, const char *method, int64_t index) {
  if (!op)
    return af_datum_unknown();
  af_datum arguments[] = {{AF_DATUM_OP, .op = op}, {AF_DATUM_INTEGER, .integer = index}};
  return af_call(af_op_context(op), method, arguments, 2);
}

af_datum af_type_call(af_context *context, const af_type *type, const char *method) {
  af_datum object = af_datum_type(type);
  return af_call(context, method, &object, 1);
}

af_datum af_attribute_call(af_context *context, const af_attribute *attribute, const char *method) {
  af_datum object = af_datum_attribute(attribute);
  return af_call(context, method, &object, 1);
}
