/// What hooks print with: the counterpart of MLIR's AsmPrinter. Nothing adds spaces by itself.
///
/// A print hook may run more than once: a first pass finds what needs an alias, and drops the text.
#ifndef ASMFORM_PRINTER_H
#define ASMFORM_PRINTER_H

#include "asmform/attributes.h"

AF_BEGIN_DECLARATIONS

typedef struct af_printer af_printer;

/// Returns the context of what is being printed.
AF_API af_context *af_printer_context(const af_printer *printer);

/// Returns zeroed scratch memory, which lives until the hook returns.
AF_API void *af_printer_allocate(af_printer *printer, size_t size);

/// Writes text as it is.
AF_API void af_print(af_printer *printer, const char *text);

/// Writes bytes as they are.
AF_API void af_print_text(af_printer *printer, af_string text);

/// Writes as printf() does.
AF_API void af_print_format(af_printer *printer, const char *format, ...) AF_PRINTF(2);

/// Starts a new line, at the current indentation.
AF_API void af_print_newline(af_printer *printer);

/// Changes the indentation of later lines by `levels`, of two spaces each.
AF_API void af_printer_indent(af_printer *printer, int levels);

/// Writes an integer in decimal.
AF_API void af_print_integer(af_printer *printer, int64_t value);

/// Writes a double so that af_parse_float() reads it back exactly.
AF_API void af_print_float(af_printer *printer, double value);

/// Writes a string in quotes, with escapes.
AF_API void af_print_string(af_printer *printer, af_string text);

/// Writes text bare if it is a keyword, and else as a string.
AF_API void af_print_keyword_or_string(af_printer *printer, af_string text);

/// Writes bytes as a string of base64 text.
AF_API void af_print_base64(af_printer *printer, af_string bytes);

/// Writes `@name`.
AF_API void af_print_symbol_name(af_printer *printer, af_string name);

/// Writes `2x?x3`.
AF_API void af_print_dimensions(af_printer *printer, const int64_t *dimensions, size_t count);

/// Writes a type, or its alias.
AF_API void af_print_type(af_printer *printer, const af_type *type);

/// Writes a dialect's type with no `!dialect.`, and any other as af_print_type() does.
AF_API void af_print_unprefixed_type(af_printer *printer, const af_type *type);

/// Writes types, separated by commas.
AF_API void af_print_types(af_printer *printer, const af_type *const *types, size_t count);

/// Writes ` -> type` or ` -> (type, type)`.
AF_API void af_print_arrow_types(af_printer *printer, const af_type *const *types, size_t count);

/// The same, unless there are no types.
AF_API void af_print_optional_arrow_types(af_printer *printer, const af_type *const *types,
                                          size_t count);

/// Writes `(inputs) -> results`.
AF_API void af_print_functional_type(af_printer *printer, const af_type *const *inputs,
                                     size_t input_count, const af_type *const *results,
                                     size_t result_count);

/// Writes an attribute, or its alias.
AF_API void af_print_attribute(af_printer *printer, const af_attribute *attribute);

/// The same, with no `: type` after it.
AF_API void af_print_attribute_without_type(af_printer *printer, const af_attribute *attribute);

/// Writes `name = value`, or just the name if the value is `unit`.
AF_API void af_print_entry(af_printer *printer, af_named_attribute entry);

/// Writes ` {entries}` but for those named in `elided`, or nothing if none is left. `elided` ends
/// in NULL, or is NULL.
AF_API void af_print_optional_entries(af_printer *printer, const af_named_attribute *entries,
                                      size_t count, const char *const *elided);

/// The same for ` attributes {entries}`.
AF_API void af_print_optional_entries_with_keyword(af_printer *printer,
                                                   const af_named_attribute *entries, size_t count,
                                                   const char *const *elided);

/// Writes the type's alias and returns true, if it has one. Call it before writing a stripped form.
AF_API bool af_print_type_alias(af_printer *printer, const af_type *type);

/// The same for an attribute.
AF_API bool af_print_attribute_alias(af_printer *printer, const af_attribute *attribute);

/// Marks a type or attribute as being printed. Returns false if it already is: then write only a
/// reference to it. After true, call af_printer_leave_cycle().
AF_API bool af_printer_enter_cycle(af_printer *printer, const void *type_or_attribute);

/// Ends the innermost af_printer_enter_cycle().
AF_API void af_printer_leave_cycle(af_printer *printer);

AF_END_DECLARATIONS

#endif
