// Building a domain: candidates are offered, and those that meet a constraint are kept.
#ifndef ASMFORM_ANALYSIS_VALUES_SIEVE_H
#define ASMFORM_ANALYSIS_VALUES_SIEVE_H

#include "analysis/values/values.h"

typedef struct SeedValues {
  Choices types, attributes;
  size_t scalar_count;   // The types before this index are scalars.
  size_t ordinary_count; // The attributes from this index on are edge cases, such as INT64_MIN.
  const af_type *foreign_type;
  const af_attribute *foreign_attribute;
} SeedValues;

// The candidates for every constraint: values of each builtin kind, and of an unregistered dialect.
const SeedValues *seed_values(Analysis *analysis);

typedef struct DomainBuilder {
  Analysis *analysis;
  const af_constraint *constraint;
  const af_class *value_class;
  bool wraps_types; // A type that is offered is first wrapped in a type attribute.
  Domain *domain;
  PointerMap seen, spellings;
  // What the constraint mentions: numbers, strings, and the names of classes and traits.
  VECTOR(int64_t) numbers;
  VECTOR(const char *) strings, names;
} DomainBuilder;

// Returns the domain for these keys. If it is new, and so yet to be filled, sets `is_new`.
Domain *cached_domain(Analysis *analysis, const void *constraint, const void *holder, bool *is_new);

DomainBuilder domain_builder_create(Analysis *analysis, Domain *domain,
                                    const af_constraint *constraint, const af_class *value_class);
bool constraint_mentions(const DomainBuilder *builder, const char *part_of_name);
// `value` is a type, an attribute or NULL. Returns whether it meets the constraint.
bool domain_offer(DomainBuilder *builder, const void *value);
// Keeps a value without testing it.
void domain_keep(DomainBuilder *builder, const void *value);

// In def_values.c. Returns instances of the TypeDefs or AttrDefs that the constraint mentions. All
// of them round-trip. With `widely`, it also takes each parameter through its whole domain.
Choices mentioned_def_instances(const DomainBuilder *builder, bool of_types, bool widely);

// In value_types.c. Offers the seed types, and then others until some are kept.
void domain_offer_types(DomainBuilder *builder);

#endif
