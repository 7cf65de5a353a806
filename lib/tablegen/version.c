// An installed MLIR and a checkout of LLVM each state their version. A bare copy of the .td files
// does not, so what they define counts too.
#include "tablegen/version.h"

#include <stdlib.h>

// Returns an empty text if there is no such file.
static const char *read_in(Arena *arena, const char *folder, const char *name) {
  String text;
  return td_read_file(NULL, string_format(arena, "%s/%s", folder, name), arena, &text) ? text.data
                                                                                       : "";
}

static const char *read_dialect_base(Arena *arena, const char *folder) {
  return read_in(arena, folder, "mlir/IR/DialectBase.td");
}

// Returns what follows `label` and the blanks and equals sign after it, or NULL.
static const char *value_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? found + strlen(label) + strspn(found + strlen(label), " \t\r\n=") : NULL;
}

static unsigned stated_version(Arena *arena, const char *folder) {
  const char *number =
      value_after(read_in(arena, folder, "llvm/Config/llvm-config.h"), "define LLVM_VERSION_MAJOR");
  if (!number)
    number = value_after(read_in(arena, folder, "../../cmake/Modules/LLVMVersion.cmake"),
                         "set(LLVM_VERSION_MAJOR");
  return number ? (uint8_t)strtoul(number, NULL, 10) : 0;
}

static unsigned evident_version(const char *dialect_base) {
  const char *value = value_after(dialect_base, "bit useStrictPropertiesInAssemblyFormat");
  if (!value)
    return OLDEST_MLIR;
  bool is_set = *value == '1' || *value == 't';
  return mlir_first_version(is_set ? MLIR_STRICT_BY_DEFAULT : MLIR_STRICT_PROPERTIES);
}

bool td_is_mlir_folder(Arena *arena, const char *folder) {
  ArenaMark mark = arena_mark(arena);
  bool is_mlir = *read_dialect_base(arena, folder);
  arena_rewind(arena, mark);
  return is_mlir;
}

MlirIncludes td_find_mlir(Arena *arena, const TdOptions *options) {
  ArenaMark mark = arena_mark(arena);
  MlirIncludes found = {NULL, OLDEST_MLIR};
  for (size_t i = 0; i < options->include_folder_count && !found.folder; i++) {
    const char *folder = options->include_folders[i];
    const char *dialect_base = read_dialect_base(arena, folder);
    if (!*dialect_base)
      continue;
    unsigned stated = stated_version(arena, folder), evident = evident_version(dialect_base);
    found = (MlirIncludes){folder, stated > evident ? stated : evident};
  }
  arena_rewind(arena, mark);
  return found;
}

unsigned td_mlir_version(Arena *arena, const TdOptions *options) {
  return options->mlir_version ? options->mlir_version : td_find_mlir(arena, options).version;
}
