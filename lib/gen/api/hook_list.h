// The hooks that a dialect's .td file calls for, and the C functions that make up each.
#ifndef ASMFORM_GEN_API_HOOK_LIST_H
#define ASMFORM_GEN_API_HOOK_LIST_H

#include "gen/api/source.h"

// The table of af_dialect_hooks that a hook is a row of, or that struct itself.
typedef enum HookTable {
  TABLE_DIRECTIVES,
  TABLE_OPS,
  TABLE_TYPES,
  TABLE_ATTRIBUTES,
  TABLE_DIALECT
} HookTable;

typedef struct HookFunction {
  const char *field; // In its table. NULL if there is no such function.
  const char *verb;  // What its name starts with.
  const char *result;
  const char *parameters;  // NULL if it is a string rather than a function.
  const char *advice;      // How to write it.
  const char *placeholder; // What it returns until then, or NULL.
} HookFunction;

enum { HOOK_FUNCTION_LIMIT = 2 };

typedef struct HookKind {
  HookTable table;
  size_t offset; // Of its first function, in a row of that table.
  const char *title;
  HookFunction functions[HOOK_FUNCTION_LIMIT];
  bool has_records; // A syntax file can meet the `need` in its place.
  NeedKind need;
} HookKind;

typedef struct Hook {
  const HookKind *kind;
  const char *title;                      // Such as "The verifier of 'd.op'".
  const char *names[HOOK_FUNCTION_LIMIT]; // Of its functions.
  const char *key;                        // The `name` of its row.
  const char *signature;                  // Of a directive.
  const af_step *step;                    // Of a directive: its first use.
  VECTOR(const GenSubject *) users;
} Hook;

typedef VECTOR(Hook *) Hooks;

// Call it before anything else takes a name, so that the header and the skeleton agree.
Hooks hook_list(CSource *source);

#endif
