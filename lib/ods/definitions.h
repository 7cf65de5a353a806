// Dialects, ops, attributes and types, as MLIR's ODS reads them from records.
//
// Definitions are immutable and live in the arena that read them. Each keeps its record, for spans
// and for the fields that nothing here interprets. Text is never NULL: what is unset is "".
#ifndef ASMFORM_ODS_DEFINITIONS_H
#define ASMFORM_ODS_DEFINITIONS_H

#include "asmform/schema.h"
#include "snippet/compile/parser.h"
#include "support/mlir_version.h"
#include "support/table.h"
#include "tablegen/records.h"

typedef struct OdsDialect {
  const Record *record;
  const char *name;
  const char *cpp_namespace;
  const char *summary;
  const char *description;
  bool default_attribute_syntax; // useDefaultAttributePrinterParser.
  bool default_type_syntax;      // useDefaultTypePrinterParser.
  bool own_attribute_syntax;     // Its C++ must have a parseAttribute() of its own.
  bool own_type_syntax;          // Likewise parseType().
  bool is_strict;                // useStrictPropertiesInAssemblyFormat.
  unsigned mlir_version;
  bool avoids_properties; // usePropertiesForAttributes is 0.
} OdsDialect;

typedef struct OdsEnum {
  const Record *record; // An EnumInfo.
  af_enum_schema schema;
  bool is_attribute; // It derives from EnumAttrInfo.
} OdsEnum;

// A type, attribute, property, region or successor constraint. One record has one of these.
typedef struct OdsConstraint {
  const Record *record;
  const Record *predicate; // A Pred, or NULL.
  const char *summary;
  const char *cpp_type; // Of a type; an attribute's or a property's `storageType`.
  // Of a type, or of the type inside a Variadic or Optional. NULL unless it is buildable.
  const char *builder_call;
} OdsConstraint;

// An operand, result, region or successor.
typedef struct OdsPart {
  const char *name;
  const TdValue *name_value; // For td_string_span(). NULL if unnamed.
  af_arity arity;
  const OdsConstraint *constraint;
  size_t segments; // For a variadic of variadics, the index of the property with its sizes.
} OdsPart;

// An inherent attribute or a native property.
typedef struct OdsProperty {
  const char *name;
  const TdValue *name_value; // NULL if the op has it without declaring it.
  bool is_native;
  const OdsConstraint *constraint; // Its record is the Attr or the Property.
  const Record *base;              // The end of the `baseAttr` or `baseProperty` chain.
  bool is_optional;                // An attribute's `isOptional`.
  bool is_unit;                    // Its base is UnitAttr or UnitProp.
  bool is_symbol_name;             // Its base is SymbolNameAttr.
  const char *default_value;       // C++. NULL if there is none.
  const OdsConstraint *value_type; // An attribute's `valueType`, or NULL.
  // Set if a format writes the attribute as a keyword: its base is an EnumAttrInfo.
  const OdsEnum *enumeration;
} OdsProperty;

typedef struct OdsTrait {
  // A NativeTrait, InterfaceTrait, PredTrait or GenInternalTrait. Ask it record_is_a().
  const Record *record;
  af_trait_kind kind;   // An internal trait is listed as native.
  bool is_internal;     // It only steers mlir-tblgen, and is no part of the C++ class.
  const char *cpp_name; // In full, such as "::mlir::OpTrait::HasParent<FuncOp>::Impl".
  const char *name;     // With no namespace or template arguments, such as "HasParent".
} OdsTrait;

typedef struct OdsTraits {
  const OdsTrait *items; // Flattened, each once, in the order written.
  size_t count;
} OdsTraits;

// Names an operand, result or property of an op.
typedef struct OdsHolder {
  af_type_holder kind;
  size_t index;
} OdsHolder;

// How the generated inferReturnTypes() finds one result's type.
typedef struct OdsInference {
  size_t result;
  OdsHolder source; // With none, `code` is a builder call.
  const char *code; // C++ in terms of `$_self`. NULL copies the source's type.
} OdsInference;

typedef struct OdsOp {
  const Record *record;
  const OdsDialect *dialect;
  const char *name;       // With its dialect, such as "arith.addi".
  const char *class_name; // In C++, with no namespace.
  const char *summary;
  const char *description;
  const char *default_dialect; // What its getDefaultDialect() plainly returns, or NULL.
  const OdsPart *operands, *results, *regions, *successors;
  size_t operand_count, result_count, region_count, successor_count;
  // In the order of `arguments`, and with the indices of af_op_schema's `properties`.
  const OdsProperty *properties;
  size_t property_count;
  // Derived attributes: a format's variable can find them, but they hold nothing.
  const OdsProperty *derived_attributes;
  size_t derived_attribute_count;
  StringMap holders; // For ods_find_holder().
  OdsTraits traits;  // With InferTypeOpInterface, where ODS adds it.
  CppMethods methods;
  // Set if ODS generates inferReturnTypes(): one for each result, sources first.
  const OdsInference *inference;
  size_t inference_count;
  bool has_operand_segments, has_result_segments; // AttrSized...Segments.
  bool has_verifier, has_region_verifier;
  bool has_custom_format; // hasCustomAssemblyFormat.
  const TdValue *format;  // The `assemblyFormat` string, or NULL.
} OdsOp;

typedef struct OdsParameter {
  const Record *record; // NULL if it is given as a C++ type alone.
  const char *name;
  const TdValue *name_value;
  const char *cpp_type;
  const char *default_value; // C++. NULL unless the parameter is optional.
  bool is_self_type;
  const OdsConstraint *constraint; // Or NULL.
} OdsParameter;

// An AttrDef or a TypeDef.
typedef struct OdsDef {
  const Record *record;
  const OdsDialect *dialect;
  bool is_type;
  const char *class_name;
  const char *full_name; // Its `attrName` or `typeName`.
  const char *mnemonic;  // Or NULL.
  const char *summary;
  const char *description;
  const OdsParameter *parameters;
  size_t parameter_count;
  OdsTraits traits;
  bool has_verifier;      // genVerifyDecl.
  bool has_custom_format; // hasCustomAssemblyFormat.
  const TdValue *format;  // The `assemblyFormat` string, or NULL.
} OdsDef;

// All that one .td file and its includes define, each list in the order of the records.
typedef struct Ods {
  const Records *records;
  Arena *arena;
  VECTOR(const OdsDialect *) dialects;
  VECTOR(const OdsOp *) ops;
  VECTOR(const OdsDef *) defs;
  bool has_errors;        // Some op or def was bad. It was reported, and is in no list.
  struct OdsCache *cache; // What has been read, by record.
} Ods;

// Sees each record as soon as it has been read, so that what it reports comes in source order too.
typedef struct OdsVisitor {
  void (*visit)(void *user, const Ods *ods, const Record *record); // May be NULL.
  void *user;
} OdsVisitor;

// Call it under heap_protect(). It never returns NULL, so that the formats of the good definitions
// can still be checked.
Ods *ods_read(Arena *arena, Diagnostics *sink, const Records *records, OdsVisitor visitor);

// These read a record on first use. They give NULL for NULL.
const OdsConstraint *ods_constraint(Ods *ods, const Record *record);
const OdsEnum *ods_enum(Ods *ods, const Record *record);
// These give NULL unless the record is a good op, or a good AttrDef or TypeDef.
const OdsOp *ods_op_of(const Ods *ods, const Record *record);
const OdsDef *ods_def_of(const Ods *ods, const Record *record);

// Finds a native trait or interface by its `name`. Returns NULL if there is none.
const OdsTrait *ods_find_trait(OdsTraits traits, const char *name);
// Whether an interface has a `verify` body.
bool ods_interface_verifies(Ods *ods, const OdsTrait *interface);
// Lists the methods that an op or def declares in C++ of its own, rather than take from the
// defaults of its interfaces.
CppMethods ods_read_methods(Arena *arena, const Record *record, OdsTraits traits);
bool ods_has_method(const CppMethods *methods, String name);
// What the method with this name and no parameters returns, or NULL if it cannot be parsed.
const CppExpression *ods_method_result(Arena *arena, const CppMethods *methods, const char *name);

// Whether C++ names the op's results or block arguments.
bool ods_op_names_values(const OdsOp *op);

// Whether C++ gives the op's regions a default dialect whose name the .td file does not show.
bool ods_op_hides_default_dialect(const OdsOp *op);
// Finds an operand, result or property. Its kind is AF_HOLDER_NONE if there is none.
OdsHolder ods_find_holder(const OdsOp *op, String name);

#endif
