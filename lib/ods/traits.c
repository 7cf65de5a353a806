// Flattens the trait list of an op, attribute or type.
#include "ods/reader.h"
#include "support/depth.h"

typedef struct Flattening {
  OdsReader *reader;
  VECTOR(const OdsTrait *) traits;
  PointerMap seen;
  unsigned depth;
} Flattening;

// "a::B<c::D>::Impl" and "a::B::Trait" give "B".
static const char *short_name(Arena *arena, const char *cpp_name, bool is_interface) {
  String name = {cpp_name, strcspn(cpp_name, "<")};
  if (is_interface && string_ends_with(name, "::Trait"))
    name.size -= strlen("::Trait");
  const char *end = name.data + name.size, *begin = end;
  while (begin > name.data && begin[-1] != ':')
    begin--;
  return string_copy(arena, string_trim(string_between(begin, end)));
}

const OdsTrait *ods_trait(Ods *ods, const Record *record) {
  OdsTrait *trait = pointer_map_get(&ods->cache->traits, record);
  if (trait)
    return trait;
  trait = NEW(ods->arena, OdsTrait);
  trait->record = record;
  trait->kind = record_is_a(record, "PredTrait")        ? AF_TRAIT_PREDICATE
                : record_is_a(record, "InterfaceTrait") ? AF_TRAIT_INTERFACE
                                                        : AF_TRAIT_NATIVE;
  trait->is_internal = record_is_a(record, "GenInternalTrait");
  String space = record_string(record, "cppNamespace");
  trait->cpp_name = record_string(record, "trait").data;
  if (space.size)
    trait->cpp_name = string_format(ods->arena, "%s::%s", space.data, trait->cpp_name);
  trait->name = short_name(ods->arena, trait->cpp_name, trait->kind == AF_TRAIT_INTERFACE);
  pointer_map_set(ods->arena, &ods->cache->traits, record, trait);
  return trait;
}

static bool check_dependencies(Flattening *flattening, const Record *trait) {
  const TdValue *needed = record_field(trait, "dependentTraits");
  for (size_t i = 0; i < td_count(needed); i++) {
    const Record *other = td_def(td_item(needed, i));
    if (!pointer_map_get(&flattening->seen, other))
      return ods_error(flattening->reader, NULL, "%s requires %s to precede it in traits list",
                       record_string(trait, "trait").data, record_string(other, "trait").data);
  }
  return true;
}

static bool add_list(Flattening *flattening, const TdValue *list);

// An interface follows its bases.
static bool add_trait(Flattening *flattening, const Record *record) {
  OdsReader *reader = flattening->reader;
  if (!record || pointer_map_get(&flattening->seen, record))
    return true;
  pointer_map_set(reader->scratch, &flattening->seen, record, record);
  if (record_is_a(record, "TraitList"))
    return add_list(flattening, record_field(record, "traits"));
  if (!add_list(flattening, record_field(record, "baseInterfaces")) ||
      !check_dependencies(flattening, record))
    return false;
  const OdsTrait *trait = ods_trait(reader->ods, record);
  VECTOR_PUSH(reader->scratch, &flattening->traits, trait);
  return true;
}

static bool add_list(Flattening *flattening, const TdValue *list) {
  OdsReader *reader = flattening->reader;
  if (!depth_enter(&flattening->depth, reader->sink, record_span(reader->record), "trait lists"))
    return false;
  bool ok = true;
  for (size_t i = 0; ok && i < td_count(list); i++)
    ok = add_trait(flattening, td_def(td_item(list, i)));
  depth_leave(&flattening->depth);
  return ok;
}

bool ods_read_traits(OdsReader *reader, OdsTraits *traits) {
  Flattening flattening = {.reader = reader};
  if (!add_list(&flattening, record_field(reader->record, "traits")))
    return false;
  OdsTrait *items = NEW_ARRAY(reader->arena, OdsTrait, flattening.traits.count);
  for (size_t i = 0; i < flattening.traits.count; i++)
    items[i] = *flattening.traits.items[i];
  *traits = (OdsTraits){items, flattening.traits.count};
  return true;
}

const OdsTrait *ods_find_trait(OdsTraits traits, const char *name) {
  for (size_t i = 0; i < traits.count; i++)
    if (strcmp(traits.items[i].name, name) == 0)
      return &traits.items[i];
  return NULL;
}

// `DeclareOpInterfaceMethods<X>` does not copy X's `verify`, so X is found by its name in C++.
bool ods_interface_verifies(Ods *ods, const OdsTrait *interface) {
  OdsCache *cache = ods->cache;
  if (!cache->has_listed_interfaces) {
    RecordList all = records_derived_from(ods->records, "InterfaceTrait", ods->arena);
    for (size_t i = 0; i < all.count; i++)
      if (string_trim(record_string(all.items[i], "verify")).size)
        string_map_set(ods->arena, &cache->verified_interfaces,
                       string_from(ods_trait(ods, all.items[i])->cpp_name), all.items[i]);
    cache->has_listed_interfaces = true;
  }
  return string_map_get(&cache->verified_interfaces, string_from(interface->cpp_name)) != NULL;
}
