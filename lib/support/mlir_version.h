// What differs between MLIR 22 and later versions. Nothing else compares versions.
#ifndef ASMFORM_SUPPORT_MLIR_VERSION_H
#define ASMFORM_SUPPORT_MLIR_VERSION_H

#include "support/text.h"

enum { OLDEST_MLIR = 22, NEWEST_MLIR = 24 };

// Each row has the name that snippets use, the version that brought it, and what a message calls
// it. docs/versions.md describes each.
#define MLIR_FEATURES(ROW)                                                                         \
  ROW(LET_APPEND, "let-append", 23, "'let append' or 'let prepend'")                               \
  ROW(SORT, "sort", 23, "'!sort'")                                                                 \
  ROW(SWITCH, "switch", 23, "'!switch'")                                                           \
  ROW(STRICT_PROPERTIES, "strict-properties", 23, "'useStrictPropertiesInAssemblyFormat'")         \
  ROW(SINGLE_SPACE, "single-space", 23, "one space before a stripped attribute")                   \
  ROW(TOKEN_TYPE, "token-type", 23, "the 'token' type")                                            \
  ROW(TYPE_FIRST_DENSE, "type-first-dense", 23, "a type at the start of 'dense<...>'")             \
  ROW(BYTE_BOOLS, "byte-bools", 23, "hexadecimal i1 data with a byte for each element")            \
  ROW(SELF_DIVISION, "self-division", 23, "folding a division of an expression by itself")         \
  ROW(QUANT_STORAGE, "quant-storage", 23, "a quantized storage type that keeps its spelling")      \
  ROW(NEW_MNEMONICS, "new-mnemonics", 23, "a type or attribute that MLIR 22 lacks")                \
  ROW(STRICT_BY_DEFAULT, "strict-by-default", 24, "strict properties by default")                  \
  ROW(ENUM_DIRECTIVE, "enum-directive", 24, "the 'enum' directive")                                \
  ROW(OILIST_SEPARATOR, "oilist-separator", 24, "a separator in 'oilist'")                         \
  ROW(KEYED_PROPERTIES, "keyed-properties", 24, "'prop-dict' as '<key = value>'")                  \
  ROW(BARE_STRUCT_ENUMS, "bare-struct-enums", 24, "a bare enum in 'struct'")                       \
  ROW(INHERENT_SYMBOLS, "inherent-symbols", 24, "a symbol's name and visibility as properties")    \
  ROW(F8E5M3FNU, "f8E5M3FNU", 24, "the 'f8E5M3FNU' type")                                          \
  ROW(UNSIGNED_FLOAT_CHECK, "unsigned-float-check", 24, "refusing a negative unsigned float")

#define ROW(id, name, version, phrase) MLIR_##id,
typedef enum MlirFeature { MLIR_FEATURES(ROW) MLIR_FEATURE_COUNT } MlirFeature;
#undef ROW

// A version of 0 stands for the oldest, when that is only assumed.
static inline unsigned mlir_version_or_oldest(unsigned version) {
  return version ? version : OLDEST_MLIR;
}

unsigned mlir_first_version(MlirFeature feature);

static inline bool mlir_has(unsigned version, MlirFeature feature) {
  return version > OLDEST_MLIR && version >= mlir_first_version(feature);
}

// Returns MLIR_FEATURE_COUNT if no feature has the name.
MlirFeature mlir_feature_named(String name);

// Returns a message that says which version the feature needs, and how to choose that.
const char *mlir_lack(Arena *arena, unsigned version, MlirFeature feature);

#endif
