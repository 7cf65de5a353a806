// What C++ names mean, given the definitions that are loaded.
#ifndef ASMFORM_SNIPPET_COMPILE_SCOPE_H
#define ASMFORM_SNIPPET_COMPILE_SCOPE_H

#include "asmform/snippet.h"
#include "support/table.h"
#include "tablegen/records.h"

typedef enum CppClassKind {
  CPP_CLASS_BUILTIN, // A row of SNIPPET_CLASSES.
  CPP_CLASS_TYPE_DEF,
  CPP_CLASS_ATTRIBUTE_DEF,
  CPP_CLASS_INTERFACE,
  CPP_CLASS_ENUM,
  CPP_CLASS_ENUM_ATTRIBUTE, // The subclass of IntegerAttr that genSpecializedAttr makes.
  CPP_CLASS_OP,
} CppClassKind;

typedef struct CppClass {
  CppClassKind kind;
  String name;                    // With no namespace.
  String full_name;               // With no leading `::`.
  const Record *record;           // NULL for a builtin class.
  String dialect;                 // Of a def.
  const struct CppClass *homonym; // The next with the same `name`.
} CppClass;

typedef struct CppClasses {
  Arena *arena;
  const Records *records;
  StringMap by_name;
  VECTOR(const Record *) defs; // Every TypeDef and AttrDef outside builtin.
  PointerMap by_def;           // From each of those to its CppClass.
  bool has_ops;                // Few snippets name an op, so those are added when one might.
} CppClasses;

void cpp_classes_init(CppClasses *classes, Arena *arena, const Records *records);
// Adds a type or attribute whose record has a `cppClassName` and `parameters`.
void cpp_classes_add_def(CppClasses *classes, const Record *def, String dialect, String space,
                         bool is_type);
// Returns NULL unless the record is one of `defs`.
const CppClass *cpp_class_of_def(const CppClasses *classes, const Record *def);
// Looks a class up as C++ would from inside `space`, which has no leading `::`. May return NULL.
const CppClass *cpp_classes_find(CppClasses *classes, String path, String space);

// The namespace of an op, def or enum, with no leading `::`.
String cpp_namespace_of(const CppClasses *classes, const Record *record);
// These split a path at its last `::`.
String cpp_last_name(String path);
String cpp_qualifier(String path);
// Drops a leading `::`, then `mlir::`, `llvm::` or `std::`.
String cpp_without_library(String path);

// Whether `path` ends in all of `ending`, as `a::b::c` does in `b::c`.
bool cpp_ends_in(String path, String ending);

// Returns whether `getter` is `get`, then `name` in upper camel case, then `suffix`.
bool cpp_is_getter(String getter, String name, const char *suffix);

// An operand, result, property or region of an op.
typedef struct OpMember {
  af_snippet_kind kind;
  size_t index;
  String name;
  const Record *constraint;
} OpMember;

// With a NULL `getter_suffix`, `name` is the member's own name; otherwise it is its getter's.
bool op_find_member(const Record *op, String name, const char *getter_suffix, OpMember *member);

#endif
