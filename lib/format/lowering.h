// What the files that lower definitions share.
#ifndef ASMFORM_FORMAT_LOWERING_H
#define ASMFORM_FORMAT_LOWERING_H

#include "format/lower.h"
#include "format/rules/syntax.h"
#include "snippet/compile/compile.h"

// One dialect's schema in the making. C++ names are looked up from a dialect's namespace, so what
// depends on them is shared only within the dialect.
typedef struct DialectLowering {
  VECTOR(af_op_schema *) ops;
  VECTOR(af_def_schema *) attributes, types;
  PointerMap constraints; // Record to af_constraint.
  PointerMap codecs;      // Record of an attribute or property to af_codec.
  StringMap classes;      // C++ name to af_class.
  PointerMap traits;      // Record of a native trait or an interface to af_trait.
  SyntaxFiles syntax;     // Those that describe it.
  StringMap held_as;      // From a C++ type to the one that a syntax file says it is held as.
  PointerMap rule_codecs; // Record of an attribute to the af_codec that rules see it with.
} DialectLowering;

// A TypeDef or AttrDef, or a class that a syntax file declares.
typedef struct LoweredDef {
  const Record *record;
  const OdsDialect *dialect;
  const char *class_name;
  bool is_type;
  af_def_schema *schema; // NULL until it is lowered.
} LoweredDef;

typedef struct LoweredOp {
  const OdsOp *op;
  af_op_schema *schema;
} LoweredOp;

struct Lowering {
  Arena *arena; // For schemas. All else lives in `ods->arena`.
  Ods *ods;
  SnippetCompiler *snippets;
  PointerMap dialects; // OdsDialect to DialectLowering.
  StringMap texts;     // To the copy in `arena`.
  PointerMap enums;    // OdsEnum to af_enum_schema.
  VECTOR(LoweredOp) ops;
  VECTOR(LoweredDef *) defs;
  PointerMap defs_by_record;
  // These are filled on first use.
  StringMap op_classes;   // An op's C++ name in full, with no leading `::`, to its name.
  StringMap type_classes; // The last part of the `cppType` of each type constraint.
  RecordList properties;
  // The op, AttrDef or TypeDef being lowered, and its dialect.
  const Record *scope;
  DialectLowering *dialect;
};

static inline DialectLowering *lowering_of_dialect(const Lowering *lowering,
                                                   const OdsDialect *dialect) {
  return pointer_map_get(&lowering->dialects, dialect);
}

// Sets what is being lowered.
void lowering_enter(Lowering *lowering, const Record *record, const OdsDialect *dialect);
void lowering_add_def(Lowering *lowering, const Record *record, LoweredDef def);
// Returns the def that a C++ name denotes, or NULL if that has not been added.
const LoweredDef *lowered_def_named(Lowering *lowering, String cpp_name, const Record *scope);

// Copies text into the schemas, once. Gives NULL for NULL.
const char *lower_text(Lowering *lowering, const char *text);

const af_constraint *lower_constraint(Lowering *lowering, const Record *record);
const af_class *lower_class(Lowering *lowering, String cpp_name);
const af_enum_schema *lower_enum(Lowering *lowering, const OdsEnum *enumeration);
const af_trait *lower_traits(Lowering *lowering, OdsTraits traits, size_t *count);
const af_method_schema *lower_methods(Lowering *lowering, OdsTraits traits,
                                      const CppMethods *declared, size_t *count);

const af_codec *lower_property_codec(Lowering *lowering, const OdsProperty *property);
const af_codec *lower_parameter_codec(Lowering *lowering, const OdsParameter *parameter);

// Returns the op's C++ class in full, with no leading `::`.
const char *op_cpp_name(Arena *arena, const OdsOp *op);

#endif
