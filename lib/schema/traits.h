// Looking up the traits of an op, attribute or type.
#ifndef ASMFORM_SCHEMA_TRAITS_H
#define ASMFORM_SCHEMA_TRAITS_H

#include "asmform/schema.h"
#include "support/text.h"

// Returns the native trait or interface of that name, or NULL.
static inline const af_trait *schema_find_trait(const af_trait *traits, size_t count,
                                                const char *name) {
  for (size_t i = 0; i < count; i++)
    if (traits[i].name && text_equal(traits[i].name, name))
      return &traits[i];
  return NULL;
}

#endif
