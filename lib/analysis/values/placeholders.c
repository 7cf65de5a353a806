// Values for a constraint that cannot be run, such as a test for a class that only C++ defines.
#include "analysis/values/domain_builder.h"

#include "interp/verify/verify.h"
#include "ir/nodes/attribute.h"

static void offer(DomainBuilder *builder, const void *value) {
  if (!value)
    return;
  af_context *context = builder->analysis->context;
  const af_type *type = ((const Node *)value)->family == NODE_TYPE ? value : NULL;
  if ((type ? constraint_on_type(context, builder->constraint, type)
            : constraint_on_attribute(context, builder->constraint, value)) != TRUTH_FALSE &&
      class_includes(context, builder->value_class, type, type ? NULL : value) != TRUTH_FALSE)
    domain_keep(builder, value);
}

// A def whose format cannot be run is kept as text, so any text will do for one. Returns NULL if
// `name` is no such def.
static const void *verbatim(const DomainBuilder *builder, const char *name, bool is_type) {
  af_context *context = builder->analysis->context;
  Arena *arena = builder->analysis->arena;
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

static void offer_verbatim(DomainBuilder *builder, const char *name, bool of_types) {
  af_context *context = builder->analysis->context;
  offer(builder, verbatim(builder, name, of_types));
  const af_attribute *encoding = of_types ? verbatim(builder, name, false) : NULL;
  if (encoding)
    offer(builder, af_make_tensor_type(context, NULL, (int64_t[]){4}, 1,
                                       type_float(context, FLOAT_F32), encoding));
}

const Domain *domain_of_placeholders(Analysis *analysis, const af_constraint *constraint,
                                     const af_class *value_class, bool of_types) {
  Domain *domain = NEW(analysis->arena, Domain);
  DomainBuilder builder = domain_builder_create(analysis, domain, constraint, value_class);
  const SeedValues *seeds = seed_values(analysis);
  for (size_t i = 0; i < builder.names.count; i++)
    offer_verbatim(&builder, builder.names.items[i], of_types);
  offer(&builder, of_types ? (const void *)seeds->foreign_type : seeds->foreign_attribute);
  Choices others = of_types ? seeds->types : seeds->attributes;
  for (size_t i = 0, is_enough = domain->all.count; !is_enough && i < others.count; i++)
    offer(&builder, others.items[i]);
  return domain;
}
