/// The context, which owns every type and attribute and knows the registered dialects.
///
/// A context and all that it owns belong to one thread at a time. When memory runs out, the
/// outermost call into the library reports it and fails.
#ifndef ASMFORM_CONTEXT_H
#define ASMFORM_CONTEXT_H

#include "asmform/base.h"

AF_BEGIN_DECLARATIONS

typedef struct af_context af_context;

/// Types and attributes are interned: equal ones are the same pointer. They live as long as their
/// context. Locations, affine maps and integer sets are attributes.
typedef struct af_type af_type;
typedef struct af_attribute af_attribute;

typedef enum af_context_flag {
  AF_ALLOW_UNREGISTERED = 1 << 0,    ///< Accept ops, types and attributes of unknown dialects.
  AF_BUILTIN_ONLY = 1 << 1,          ///< Register no compiled-in dialect but builtin.
  AF_NO_WARNINGS = 1 << 2,           ///< Say nothing where MLIR silently changes a value.
  AF_LOCATIONS_IN_MESSAGES = 1 << 3, ///< An op that a message writes out has its `loc(...)`.
  AF_PRETTY_LOCATIONS_IN_MESSAGES = 1 << 4, ///< That is as with AF_PRINT_PRETTY_DEBUG_INFO.
} af_context_flag;

/// The flag that chooses whose syntax to follow, as in `AF_MLIR_VERSION(24)`. Without one, MLIR 22
/// is assumed.
#define AF_MLIR_VERSION(number) ((uint32_t)(number) << 8)

/// Returns a new context, or NULL if memory ran out. `flags` holds af_context_flag bits. A NULL
/// `allocator` means the C library's.
AF_API af_context *af_context_create(af_diagnostic_handler handler, uint32_t flags,
                                     const af_allocator *allocator);

/// Lets the context parse, verify and print a large text on `count` threads, the caller's included.
/// 0 means as many as the tools use by default. The results are the same as on one thread, and only
/// the caller's runs the diagnostic handler and writers. The allocator must be safe for threads. No
/// thread is used while any registered hooks lack `is_thread_safe`. Call it once, before parsing.
AF_API bool af_context_use_threads(af_context *context, size_t count);

/// Frees the context and all that it owns. It may be NULL.
AF_API void af_context_destroy(af_context *context);

/// Reports a diagnostic at `location`, which may be NULL. Always returns false.
AF_API bool af_report(af_context *context, af_severity severity, const af_attribute *location,
                      const char *format, ...) AF_REPORTS(4);

/// Returns the type as IR spells it, for a message (where MLIR puts it in single quotes). The text
/// lives as long as the context. It is never NULL.
AF_API const char *af_type_text(af_context *context, const af_type *type);

/// The same for an attribute.
AF_API const char *af_attribute_text(af_context *context, const af_attribute *attribute);

AF_END_DECLARATIONS

#endif
