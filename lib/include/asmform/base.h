/// What every part of asmform's API shares: strings, sources, memory, output and diagnostics.
#ifndef ASMFORM_BASE_H
#define ASMFORM_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define AF_BEGIN_DECLARATIONS extern "C" {
#define AF_END_DECLARATIONS }
#else
#define AF_BEGIN_DECLARATIONS
#define AF_END_DECLARATIONS
#endif

#define AF_API __attribute__((visibility("default")))
#define AF_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
/// For a function that reports a diagnostic, so that the compiler keeps its calls out of the way.
#define AF_REPORTS(format_index) AF_PRINTF(format_index) __attribute__((cold))

AF_BEGIN_DECLARATIONS

/// Borrowed bytes. They may hold NULs, and need not end in one.
typedef struct af_string {
  const char *data;
  size_t size;
} af_string;

/// An af_string for a string literal.
#define AF_STRING(literal) ((af_string){"" literal, sizeof(literal) - 1})

/// Text to parse. `text[size]` must be a NUL. The text is borrowed, never copied.
typedef struct af_source {
  const char *name; ///< The file name that diagnostics and locations show.
  const char *text;
  size_t size;
} af_source;

/// Where memory comes from. `resize` acts as realloc(), and as free() when `size` is 0.
typedef struct af_allocator {
  void *(*resize)(void *user, void *block, size_t size);
  void *user;
} af_allocator;

/// Where text goes. `write` returns false if it could not take all the bytes.
typedef struct af_writer {
  bool (*write)(void *user, const char *data, size_t size);
  void *user;
} af_writer;

typedef enum af_severity { AF_ERROR, AF_WARNING, AF_NOTE, AF_REMARK } af_severity;

/// One message. It is valid only during the call to the handler.
typedef struct af_diagnostic af_diagnostic;

/// Receives diagnostics in order. A note belongs to the last diagnostic that was not a note.
typedef struct af_diagnostic_handler {
  void (*handle)(void *user, const af_diagnostic *diagnostic);
  void *user;
} af_diagnostic_handler;

/// A place in a file. Lines and columns count from 1, columns in bytes; 0 means unknown.
typedef struct af_place {
  af_string file; ///< Empty when the place is unknown.
  size_t line;
  size_t column;
} af_place;

/// Returns how grave the diagnostic is.
AF_API af_severity af_diagnostic_severity(const af_diagnostic *diagnostic);

/// Returns the message, without place or severity.
AF_API af_string af_diagnostic_message(const af_diagnostic *diagnostic);

/// Returns where the diagnostic points.
AF_API af_place af_diagnostic_place(const af_diagnostic *diagnostic);

/// Writes `file:line:col: error: message`, the source line and a caret. Returns false if a write
/// failed. `colour` adds terminal escapes.
AF_API bool af_diagnostic_render(const af_diagnostic *diagnostic, bool colour, af_writer writer);

/// Returns the library's version, such as "0.1.0".
AF_API const char *af_version(void);

AF_END_DECLARATIONS

#endif
