// The table of what differs between versions of MLIR.
#include "support/mlir_version.h"

#define ROW(id, name, version, phrase) {name, version, phrase},
static const struct {
  const char *name;
  unsigned version;
  const char *phrase;
} features[] = {MLIR_FEATURES(ROW)};
#undef ROW

unsigned mlir_first_version(MlirFeature feature) { return features[feature].version; }

MlirFeature mlir_feature_named(String name) {
  MlirFeature feature = 0;
  while (feature < MLIR_FEATURE_COUNT && !string_is(name, features[feature].name))
    feature++;
  return feature;
}

const char *mlir_lack(Arena *arena, unsigned version, MlirFeature feature) {
  unsigned needed = features[feature].version;
  return string_format(arena,
                       "%s needs MLIR %u, and this is MLIR %u; pass newer includes with -I, or "
                       "--mlir-version=%u",
                       features[feature].phrase, needed, mlir_version_or_oldest(version), needed);
}
