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
} CppClassKind;

typedef struct CppClass {
  CppClassKind kind;
  String name;                    // With no namespace.
  String full_name;               // With no leading `::`.
  const Record *record;           // NULL for a builtin class.
  const struct CppClass *homonym; // The next with the same `name`.
} CppClass;

typedef struct CppClasses {
  Arena *arena;
  StringMap by_name;
} CppClasses;

void cpp_classes_init(CppClasses *classes, Arena *arena, const Records *records);
// Looks a class up as C++ would from inside `space`, which has no leading `::`. May return NULL.
const CppClass *cpp_classes_find(CppClasses *classes, String path, String space);

// The namespace of an op, def or enum, with no leading `::`.
String cpp_namespace_of(const Record *record);
// These split a path at its last `::`.
String cpp_last_name(String path);
String cpp_qualifier(String path);
// Drops a leading `::`, then `mlir::`, `llvm::` or `std::`.
String cpp_without_library(String path);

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
