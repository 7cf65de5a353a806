// What only a later MLIR's TableGen or ODS has.
#include "tablegen/parse/parser.h"

// The fields, classes and defs that we know of. A field has the class that declares it.
static const struct {
  const char *name, *bit_of;
  MlirFeature feature;
} newer_names[] = {
    {"useStrictPropertiesInAssemblyFormat", "Dialect", MLIR_STRICT_PROPERTIES},
    {"hasCustomPropertiesPrinter", "Op", MLIR_KEYED_PROPERTIES},
    {"F8E5M3FNU", NULL, MLIR_F8E5M3FNU},
    {"SymbolName", NULL, MLIR_INHERENT_SYMBOLS},
    {"SymbolVisibility", NULL, MLIR_INHERENT_SYMBOLS},
    {"Token", NULL, MLIR_TOKEN_TYPE},
    {"TokenConsumerTrait", NULL, MLIR_TOKEN_TYPE},
    {"TokenProducerTrait", NULL, MLIR_TOKEN_TYPE},
};

static size_t find_newer(const Name *name) {
  size_t i = 0;
  while (i < COUNT_OF(newer_names) && !string_is(name_string(name), newer_names[i].name))
    i++;
  return i;
}

void td_require(TdParser *p, Span span, MlirFeature feature) {
  unsigned version = p->e->records->mlir_version;
  if (!mlir_has(version, feature))
    td_fail(p->e, span, "%s", mlir_lack(p->e->scratch, version, feature));
}

void td_declare_newer_field(TdEvaluator *e, Record *record, TdWord field) {
  size_t row = find_newer(field.name);
  if (row < COUNT_OF(newer_names) && newer_names[row].bit_of &&
      mlir_has(e->records->mlir_version, newer_names[row].feature) &&
      record_is_a(record, newer_names[row].bit_of))
    td_declare_field(e, record, (TdField){.name = field.name, .type = e->bit_type}, field.span);
}

bool td_note_if_newer(TdEvaluator *e, const Name *name) {
  size_t row = find_newer(name);
  if (row == COUNT_OF(newer_names))
    return false;
  unsigned needed = mlir_first_version(newer_names[row].feature);
  if (newer_names[row].bit_of)
    report_note(e->sink, (Span){0},
                "this field of '%s' needs MLIR %u; pass newer includes with -I, or "
                "--mlir-version=%u",
                newer_names[row].bit_of, needed, needed);
  else
    report_note(e->sink, (Span){0}, "'%s' needs MLIR %u; pass its includes with -I", name->text,
                needed);
  return true;
}
