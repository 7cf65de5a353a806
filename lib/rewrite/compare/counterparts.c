// Pairs definitions, and their parts, by name where it can and by shape where it must.
#include "rewrite/compare/counterparts.h"

#include "asmform/rule.h"
#include "ir/ops/operation.h"

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

// Parts.

static const char *row_name(NamedRows table, size_t index) {
  return *(const char *const *)((const char *)table.rows + index * table.row_size);
}

static size_t row_named(NamedRows table, const char *name) {
  for (size_t i = 0; *name && i < table.count; i++)
    if (same_text(row_name(table, i), name))
      return i;
  return NO_COUNTERPART;
}

// Counts the first `count` rows whose names `other` lacks.
static size_t count_unpaired(NamedRows table, size_t count, NamedRows other) {
  size_t unpaired = 0;
  for (size_t i = 0; i < count; i++)
    unpaired += row_named(other, row_name(table, i)) == NO_COUNTERPART;
  return unpaired;
}

size_t part_counterpart(NamedRows old, NamedRows new_rows, size_t index) {
  size_t found = row_named(old, row_name(new_rows, index));
  if (found != NO_COUNTERPART ||
      count_unpaired(old, old.count, new_rows) != count_unpaired(new_rows, new_rows.count, old))
    return found;
  size_t rank = count_unpaired(new_rows, index, old);
  for (size_t i = 0; i < old.count; i++)
    if (row_named(new_rows, row_name(old, i)) == NO_COUNTERPART && !rank--)
      return i;
  return NO_COUNTERPART;
}

// Definitions.

typedef enum Family { OPS, TYPES, ATTRIBUTES } Family;

// An op or a def, as far as pairing goes.
typedef struct Definition {
  const void *schema;
  const char *def_name, *name, *summary;
} Definition;

static uint64_t hash_names(uint64_t hash, NamedRows table) {
  for (size_t i = 0; i < table.count; i++)
    hash = hash_word(hash, hash_string(string_from(row_name(table, i))));
  return hash_word(hash, table.count);
}

static size_t definition_count(const af_dialect_schema *dialect, Family family) {
  return family == OPS     ? dialect->op_count
         : family == TYPES ? dialect->type_count
                           : dialect->attribute_count;
}

static const void *schema_at(const af_dialect_schema *dialect, Family family, size_t index) {
  if (family == OPS)
    return &dialect->ops[index];
  return family == TYPES ? &dialect->types[index] : &dialect->attributes[index];
}

static Definition describe(const void *schema, Family family) {
  if (family == OPS) {
    const af_op_schema *op = schema;
    return (Definition){op, op->def_name, op->name, op->summary};
  }
  const af_def_schema *def = schema;
  return (Definition){def, def->def_name, def->mnemonic, def->summary};
}

static uint64_t shape_of(const void *schema, Family family) {
  const af_def_schema *def = schema;
  if (family != OPS)
    return hash_names(0, NAMED_ROWS(def->parameters, def->parameter_count));
  const af_op_schema *op = schema;
  uint64_t hash = hash_names(0, NAMED_ROWS(op->operands, op->operand_count));
  hash = hash_names(hash, NAMED_ROWS(op->results, op->result_count));
  hash = hash_names(hash, NAMED_ROWS(op->regions, op->region_count));
  return hash_names(hash, NAMED_ROWS(op->properties, op->property_count));
}

// The definitions that answer to a name.
typedef struct Matches {
  size_t count;
  const void *first;
  const af_dialect_schema *home; // Of the first.
} Matches;

// `wanted` has a name in IR, a def name, or both; either will do.
static void match_in_file(Matches *matches, const af_dialect_schema *file, Family family,
                          Definition wanted) {
  for (size_t i = 0; i < definition_count(file, family); i++) {
    Definition found = describe(schema_at(file, family, i), family);
    bool has_def_name = wanted.def_name && same_text(found.def_name, wanted.def_name) &&
                        !string_starts_with(string_from(found.def_name), "anonymous_");
    if ((has_def_name || (wanted.name && same_text(found.name, wanted.name))) && !matches->count++)
      *matches = (Matches){1, found.schema, file};
  }
}

static Matches match_in_dialect(const DialectBinding *dialect, Family family, Definition wanted) {
  Matches matches = {0};
  for (size_t i = 0; i < dialect->schemas.count; i++)
    match_in_file(&matches, dialect->schemas.items[i], family, wanted);
  return matches;
}

// Files that are never included together may use one def name for different things, so it counts
// only if it is unique on both sides. `dialect` is NULL if it is gone, and so may have been
// renamed.
static Matches match_def_name(af_context *context, const DialectBinding *dialect,
                              const DialectBinding *old, Family family, const char *def_name) {
  Definition wanted = {.def_name = def_name};
  Matches matches = dialect ? match_in_dialect(dialect, family, wanted) : (Matches){0};
  const af_dialect_schema *file;
  for (size_t i = 0; !dialect && (file = registry_schema_at(context, i)); i++)
    match_in_file(&matches, file, family, wanted);
  if (matches.count != 1 || match_in_dialect(old, family, wanted).count != 1)
    return (Matches){0};
  Definition namesake = {.name = describe(matches.first, family).name};
  bool is_taken = dialect && match_in_dialect(old, family, namesake).count;
  return is_taken ? (Matches){0} : matches;
}

// Looks among the definitions that `old_dialect` lacks. A summary settles a tie.
static const void *find_by_shape(const af_dialect_schema *dialect,
                                 const DialectBinding *old_dialect, Family family,
                                 Definition wanted) {
  const void *found[2] = {NULL, NULL};
  size_t counts[2] = {0, 0};
  for (size_t i = 0; i < definition_count(dialect, family); i++) {
    Definition candidate = describe(schema_at(dialect, family, i), family);
    if (shape_of(candidate.schema, family) != shape_of(wanted.schema, family) ||
        match_in_dialect(old_dialect, family, candidate).count)
      continue;
    bool has_summary = same_text(candidate.summary, wanted.summary);
    found[has_summary] = candidate.schema;
    counts[has_summary]++;
  }
  return counts[1] == 1 ? found[1] : counts[0] + counts[1] == 1 ? found[0] : NULL;
}

static const af_dialect_schema *home_of(const DialectBinding *dialect, Family family,
                                        const void *schema) {
  for (size_t i = 0; i < dialect->schemas.count; i++)
    for (size_t k = 0; k < definition_count(dialect->schemas.items[i], family); k++)
      if (schema_at(dialect->schemas.items[i], family, k) == schema)
        return dialect->schemas.items[i];
  return NULL;
}

// Whether `dialect` is a later version of `old`, rather than another file of the same dialect.
static bool is_successor(const af_dialect_schema *dialect, const af_dialect_schema *old,
                         Family family) {
  Matches matches = {0};
  for (size_t i = 0; !matches.count && i < definition_count(old, family); i++)
    match_in_file(&matches, dialect, family, describe(schema_at(old, family, i), family));
  return matches.count || definition_count(old, family) == 1;
}

// Sets `home` to the schema of the new dialect that holds the result.
static const void *find_counterpart(af_context *context, const DialectBinding *old, Family family,
                                    const void *schema, const af_dialect_schema **home) {
  Definition wanted = describe(schema, family);
  const DialectBinding *dialect = registry_find_dialect(context, old->dialect.name);
  Matches matches =
      dialect ? match_in_dialect(dialect, family, (Definition){.name = wanted.name}) : (Matches){0};
  if (!matches.count)
    matches = match_def_name(context, dialect, old, family, wanted.def_name);
  *home = matches.home;
  const void *found = matches.first;
  const af_dialect_schema *old_home = found || !dialect ? NULL : home_of(old, family, schema);
  for (size_t i = 0; old_home && !found && i < dialect->schemas.count; i++) {
    *home = dialect->schemas.items[i];
    if (is_successor(*home, old_home, family))
      found = find_by_shape(*home, old, family, wanted);
  }
  return found;
}

const OpKind *op_counterpart(af_context *new_context, const OpKind *old) {
  if (!old->schema)
    return op_kind_named(new_context, old->name);
  const af_dialect_schema *home;
  const af_op_schema *schema =
      find_counterpart(new_context, old->binding->dialect, OPS, old->schema, &home);
  return schema ? op_kind_named(new_context, string_from(schema->name)) : NULL;
}

const DefBinding *def_counterpart(af_context *new_context, const DefKind *old) {
  const af_dialect_schema *home;
  const af_def_schema *schema =
      find_counterpart(new_context, (const DialectBinding *)old->dialect,
                       old->is_type ? TYPES : ATTRIBUTES, old->schema, &home);
  return schema ? registry_find_def(new_context, home->name, schema->class_name, old->is_type)
                : NULL;
}

// Formats.

// Rules may call each other without end, so only so many calls are followed.
enum { MOST_RULES = 64 };

static bool rules_differ(const af_rule *a, const af_rule *b, unsigned *budget);

static bool steps_differ(const af_step *a, const af_step *b, size_t count, unsigned *budget) {
  for (size_t i = 0; i < count; i++)
    if (a[i].kind != b[i].kind || a[i].flags != b[i].flags || a[i].index != b[i].index ||
        a[i].nested != b[i].nested || !same_text(a[i].text, b[i].text) ||
        rules_differ(a[i].rule, b[i].rule, budget))
      return true;
  return false;
}

static bool rules_differ(const af_rule *a, const af_rule *b, unsigned *budget) {
  if (!a || !b || !*budget)
    return !a != !b;
  --*budget;
  return a->step_count != b->step_count || steps_differ(a->steps, b->steps, a->step_count, budget);
}

static bool formats_differ(const af_format *a, const af_format *b) {
  unsigned budget = MOST_RULES;
  return a->syntax != b->syntax || a->step_count != b->step_count ||
         steps_differ(a->steps, b->steps, a->step_count, &budget) ||
         rules_differ(a->rule, b->rule, &budget);
}

bool op_formats_differ(const af_op_schema *old, const af_op_schema *new_op) {
  return !same_text(old->name, new_op->name) || formats_differ(&old->format, &new_op->format);
}

bool def_formats_differ(const af_def_schema *old, const af_def_schema *new_def) {
  return !same_text(old->mnemonic, new_def->mnemonic) ||
         formats_differ(&old->format, &new_def->format);
}
