/// Loading dialects from .td files and projects. This is not in the run-time library.
#ifndef ASMFORM_LOAD_H
#define ASMFORM_LOAD_H

#include "asmform/context.h"

AF_BEGIN_DECLARATIONS

/// How to load. Zero or NULL means "none".
typedef struct af_load_options {
  const char *const *include_folders; ///< As with `-I`. MLIR's own folder is searched last.
  size_t include_folder_count;
  const char *const *macros; ///< As with `-D`.
  size_t macro_count;
  const char *const *syntax_files; ///< As with `--syntax`.
  size_t syntax_file_count;
  const char *cache_folder; ///< Where to keep what was loaded, for later runs.
} af_load_options;

/// Adds the dialects of .td files, as `--dialect` does, and of folders, as `--project` does. The
/// folders' files may include each other's. Call it before the context parses anything. It copies
/// its arguments, and `options` may be NULL. Returns false after reporting an error.
///
/// A folder's dialect is loaded when the input first names it, and its faults are reported then.
/// A relative path must still lead there.
AF_API bool af_load_dialects(af_context *context, const char *const *paths, size_t path_count,
                             const af_load_options *options);

AF_END_DECLARATIONS

#endif
