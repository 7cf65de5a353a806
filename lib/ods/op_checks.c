// What mlir-tblgen refuses in an op, apart from its format.
#include "ods/reader.h"

#include <ctype.h>

// A name that the op declares.
typedef struct Declared {
  const char *name;
  const TdValue *name_value;
  const char *kind; // Such as "operands". NULL for an attribute or a property.
} Declared;

static size_t count_variable(const OdsPart *parts, size_t count) {
  size_t variable = 0;
  for (size_t i = 0; i < count; i++)
    variable += parts[i].arity != AF_SINGLE;
  return variable;
}

// "loop_body" gives "LoopBody".
static String accessor_name(Arena *arena, const char *name) {
  Buffer accessor = {.arena = arena};
  for (const char *c = name; *c; c++) {
    bool starts_word = c == name;
    if (!starts_word && *c == '_' && islower((unsigned char)c[1])) {
      starts_word = true;
      c++;
    }
    buffer_append_char(&accessor, (char)(starts_word ? toupper((unsigned char)*c) : *c));
  }
  return buffer_string(&accessor);
}

// Whether every op already has this accessor, with another meaning.
static bool is_default_accessor(const OdsOp *op, String accessor) {
  if (string_is(accessor, "Operands"))
    return op->operand_count != 1 || op->operands[0].arity == AF_SINGLE;
  if (string_is(accessor, "Regions"))
    return op->region_count != 1 || op->regions[0].arity == AF_SINGLE;
  if (string_is(accessor, "Type"))
    return op->result_count != 1;
  return string_is(accessor, "AttributeNames") || string_is(accessor, "Attributes") ||
         string_is(accessor, "Operation");
}

static bool report_conflict(OdsReader *reader, const OdsOp *op, const Declared *first,
                            const Declared *second, String accessor) {
  const TdValue *at = second->name_value;
  if (!first->kind || !second->kind || strcmp(first->name, second->name) != 0)
    ods_error(reader, at, "Unexpected overlap when generating `get%s` for %s", accessor.data,
              op->name);
  else if (strcmp(first->kind, second->kind) == 0)
    ods_error(reader, at, "op has a conflict with two %s having the same name '%s'", first->kind,
              first->name);
  else
    ods_error(reader, at,
              "op has a conflict with %s and %s both having an entry with the name '%s'",
              first->kind, second->kind, first->name);
  report_note(reader->sink, td_string_span(first->name_value, 0, strlen(first->name)),
              "'%s' is also declared here", first->name);
  return false;
}

static bool declare(OdsReader *reader, const OdsOp *op, StringMap *accessors, Declared declared) {
  if (!*declared.name)
    return true;
  String accessor = accessor_name(reader->scratch, declared.name);
  const Declared *first = string_map_get(accessors, accessor);
  if (first)
    return report_conflict(reader, op, first, &declared, accessor);
  if (declared.kind && is_default_accessor(op, accessor))
    return ods_error(reader, declared.name_value,
                     "generated accessor for `%s` overlaps with a default one; please rename to "
                     "avoid overlap",
                     declared.name);
  string_map_set(reader->scratch, accessors, accessor,
                 arena_copy(reader->scratch, &declared, sizeof declared));
  return true;
}

static bool check_names(OdsReader *reader, const OdsOp *op) {
  const struct {
    const char *kind;
    const OdsPart *parts;
    size_t count;
  } lists[] = {
      {"operands", op->operands, op->operand_count},
      {"results", op->results, op->result_count},
      {"regions", op->regions, op->region_count},
      {"successors", op->successors, op->successor_count},
  };
  StringMap accessors = {0};
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    for (const OdsPart *part = lists[i].parts; part < lists[i].parts + lists[i].count; part++)
      if (!declare(reader, op, &accessors, (Declared){part->name, part->name_value, lists[i].kind}))
        return false;
  for (size_t i = 0; i < op->property_count; i++) {
    const OdsProperty *property = &op->properties[i];
    if (!declare(reader, op, &accessors, (Declared){property->name, property->name_value, NULL}))
      return false;
  }
  return true;
}

// Several variadic operands or results need exactly one trait to tell their sizes.
static bool check_sizes(OdsReader *reader, const OdsOp *op, const char *plural, size_t variable,
                        const char *sized_trait, const char *same_trait) {
  bool is_sized = ods_find_trait(op->traits, sized_trait) != NULL;
  bool is_same = ods_find_trait(op->traits, same_trait) != NULL;
  if (variable > 1 && !is_sized && !is_same) {
    ods_error(reader, NULL, "op has multiple variadic %s but no specification over their sizes",
              plural);
    report_note(reader->sink, (Span){0}, "add the trait %s or %s", sized_trait, same_trait);
    return false;
  }
  if (variable < 2 && is_sized)
    return ods_error(reader, NULL, "op must have at least two variadic %s to use '%s' trait",
                     plural, sized_trait);
  if (is_sized && is_same)
    return ods_error(reader, NULL, "op cannot have both '%s' and '%s' traits", sized_trait,
                     same_trait);
  return true;
}

bool ods_check_op(OdsReader *reader, const OdsOp *op) {
  if (record_bit(op->record, "skipDefaultBuilders") &&
      !td_count(record_field(op->record, "builders")))
    return ods_error(reader, NULL, "default builders are skipped and no custom builders provided");
  return check_names(reader, op) &&
         check_sizes(reader, op, "operands", count_variable(op->operands, op->operand_count),
                     "AttrSizedOperandSegments", "SameVariadicOperandSize") &&
         check_sizes(reader, op, "results", count_variable(op->results, op->result_count),
                     "AttrSizedResultSegments", "SameVariadicResultSize");
}
