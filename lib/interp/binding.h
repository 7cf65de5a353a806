// A schema bound to one context: its hooks found, its defaults built. Binding happens on first use,
// so a registered dialect costs nothing until the input names it.
#ifndef ASMFORM_INTERP_BINDING_H
#define ASMFORM_INTERP_BINDING_H

#include "asmform/hooks.h"
#include "ir/dialect.h"
#include "support/table.h"

typedef struct StockBinding {
  const char *name, *stock;
} StockBinding;

// What a context knows of dialects. It is `context->registry`.
typedef struct Registry {
  VECTOR(const af_dialect_schema *) schemas; // Oldest first, like the next two.
  VECTOR(const af_dialect_hooks *) hooks;
  VECTOR(StockBinding) stock_bindings;
  const af_dialect_hooks *stock;
  StringMap dialects;            // Name to DialectBinding.
  PointerMap classes;            // af_class to ClassBinding.
  struct SnippetState *snippets; // The evaluator's own, made on first use.
  struct VerifyState *verify;    // The verifier's own, made on first use.
} Registry;

typedef struct DefTable {
  StringMap by_class, by_mnemonic; // To DefBinding.
  bool default_syntax;             // The dialect picks a def by its mnemonic.
} DefTable;

typedef struct DialectBinding {
  Dialect dialect;
  VECTOR(const af_dialect_schema *) schemas; // Newest first, like the hooks.
  VECTOR(const af_dialect_hooks *) hooks;
  af_dialect_hooks own; // The dialect-wide hooks of all of those, merged.
  DefTable types, attributes;
} DialectBinding;

// A default value. `value` is NULL if the default is to be absent, or is not `known`.
typedef struct Default {
  const af_attribute *value;
  bool known;
} Default;

// What a format needs at run time.
typedef struct FormatBinding {
  const af_directive_hook **directives; // For each step; set for the CUSTOM ones.
  const char *missing; // What stops the format from running, such as "a hook for custom<X>".
} FormatBinding;

typedef struct DefBinding {
  DefKind kind;
  const DialectBinding *dialect;
  bool bound; // All below is set. Use def_binding() or registry_find_def(), which see to that.
  af_type_hooks type_hooks;
  af_attribute_hooks attribute_hooks;
  FormatBinding format;
  Default *defaults; // For each parameter.
} DefBinding;

typedef struct OpBinding {
  const af_op_schema *schema;
  const DialectBinding *dialect;
  af_op_hooks hooks;
  FormatBinding format;
  Default *defaults;               // For each property.
  struct OpFormatPlan *plan;       // What the format's parser and printer work out once.
  struct OpChecks *checks;         // The verifier's own, made on first use.
  const char *implicit_terminator; // The op's name, if it has that trait and the name is known.
  // Slots of the segment sizes, or -1.
  int operand_segments, result_segments;
} OpBinding;

typedef enum Truth { TRUTH_FALSE, TRUTH_TRUE, TRUTH_UNKNOWN } Truth;

// Returns NULL if no such dialect is registered.
DialectBinding *registry_find_dialect(af_context *context, String name);

// Returns the TypeDef or AttrDef with that C++ class, or NULL if none is registered.
const DefBinding *registry_find_def(af_context *context, const char *dialect,
                                    const char *class_name, bool is_type);

const DefBinding *def_binding(af_context *context, const DefKind *kind);

// Returns the op's native trait or interface of that name, or NULL.
const af_trait *schema_find_trait(const af_trait *traits, size_t count, const char *name);

// Whether `isa<the class>` holds. Exactly one of `type` and `attribute` is given.
Truth class_includes(af_context *context, const af_class *value_class, const af_type *type,
                     const af_attribute *attribute);

#endif
