// Building a domain: candidates are offered, and those that meet a constraint are kept.
#ifndef ASMFORM_ANALYSIS_VALUES_SIEVE_H
#define ASMFORM_ANALYSIS_VALUES_SIEVE_H

#include "analysis/values/values.h"

typedef struct StockValues {
  Choices types, attributes;
  size_t scalar_count;   // So many of the first types have no parts.
  size_t ordinary_count; // The attributes after so many are extreme or odd.
  const af_type *foreign_type;
  const af_attribute *foreign_attribute;
} StockValues;

// Values of every builtin kind, and of a dialect that is not registered.
const StockValues *stock_values(Analysis *analysis);

typedef struct Sieve {
  Analysis *analysis;
  const af_constraint *constraint;
  const af_class *value_class;
  bool wraps_types; // It keeps a type as a type attribute.
  Domain *domain;
  PointerMap seen, spellings;
  // What the constraint mentions: numbers, strings, and the names of classes and traits.
  VECTOR(int64_t) numbers;
  VECTOR(const char *) strings, names;
} Sieve;

// Returns the domain for these keys. If it is new, and so yet to be filled, sets `is_new`.
Domain *cached_domain(Analysis *analysis, const void *constraint, const void *holder, bool *is_new);

Sieve sieve_create(Analysis *analysis, Domain *domain, const af_constraint *constraint,
                   const af_class *value_class);
bool sieve_mentions(const Sieve *sieve, const char *part_of_name);
// `value` is a type, an attribute or NULL. Returns whether it meets the constraint.
bool sieve_offer(Sieve *sieve, const void *value);
// Keeps a value without testing it.
void sieve_keep(Sieve *sieve, const void *value);

// In def_values.c. Returns the instances that round-trip of the TypeDefs or AttrDefs that the
// constraint mentions. With `widely`, it adds others, in which one parameter takes any value at
// all.
Choices sieve_def_instances(const Sieve *sieve, bool of_types, bool widely);

// In value_types.c. Offers the stock types, and then others until some are kept.
void sieve_offer_types(Sieve *sieve);

#endif
