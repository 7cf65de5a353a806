// Values for a constraint that cannot be run, such as a test for a class that only C++ defines.
#include "analysis/values/sieve.h"

#include "interp/verify/verify.h"
#include "ir/nodes/attribute.h"

static void offer(Sieve *sieve, const void *value) {
  if (!value)
    return;
  af_context *context = sieve->analysis->context;
  const af_type *type = ((const Node *)value)->family == NODE_TYPE ? value : NULL;
  if ((type ? constraint_on_type(context, sieve->constraint, type)
            : constraint_on_attribute(context, sieve->constraint, value)) != TRUTH_FALSE &&
      class_includes(context, sieve->value_class, type, type ? NULL : value) != TRUTH_FALSE)
    sieve_keep(sieve, value);
}

// A def whose format cannot be run is kept as text, so any text will do for one. Returns NULL if
// `name` is no such def.
static const void *verbatim(const Sieve *sieve, const char *name, bool is_type) {
  af_context *context = sieve->analysis->context;
  Arena *arena = sieve->analysis->arena;
  String dialect = {name, strcspn(name, ".")};
  const DefBinding *def = name[dialect.size]
                              ? registry_find_def(context, string_copy(arena, dialect),
                                                  name + dialect.size + 1, is_type)
                              : NULL;
  if (!def || !def->format.missing || !def->kind.schema->mnemonic)
    return NULL;
  String body = string_from(string_format(arena, "%s<1>", def->kind.schema->mnemonic));
  return is_type ? (const void *)type_opaque(context, dialect, body)
                 : attribute_opaque(context, dialect, body, NULL);
}

static void offer_verbatim(Sieve *sieve, const char *name, bool of_types) {
  af_context *context = sieve->analysis->context;
  offer(sieve, verbatim(sieve, name, of_types));
  const af_attribute *encoding = of_types ? verbatim(sieve, name, false) : NULL;
  if (encoding)
    offer(sieve, af_make_tensor_type(context, NULL, (int64_t[]){4}, 1,
                                     type_float(context, FLOAT_F32), encoding));
}

const Domain *domain_of_stand_ins(Analysis *analysis, const af_constraint *constraint,
                                  const af_class *value_class, bool of_types) {
  Domain *domain = NEW(analysis->arena, Domain);
  Sieve sieve = sieve_create(analysis, domain, constraint, value_class);
  const StockValues *stock = stock_values(analysis);
  for (size_t i = 0; i < sieve.names.count; i++)
    offer_verbatim(&sieve, sieve.names.items[i], of_types);
  offer(&sieve, of_types ? (const void *)stock->foreign_type : stock->foreign_attribute);
  Choices others = of_types ? stock->types : stock->attributes;
  for (size_t i = 0, is_enough = domain->all.count; !is_enough && i < others.count; i++)
    offer(&sieve, others.items[i]);
  return domain;
}
