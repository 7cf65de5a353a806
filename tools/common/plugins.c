// Opening plugins with dlopen(), and saying plainly what is wrong with a file that is none.
#include "common/plugins.h"

#include "common/input.h"

#include "interp/hooks/abi.h"

#include <dlfcn.h>
#include <link.h>

#ifdef __GLIBC__
#include <gnu/lib-names.h>
#endif

static const char *const exported_names[] = {"asmform_plugin", "asmform_plugin_hooks"};

// dlopen() maps a library without checking its size, and crashes on one that is cut short. The
// table of sections comes last, so it shows whether all is there.
static const char *library_fault(af_source file) {
  ElfW(Ehdr) header;
  if (file.size < sizeof(header) || memcmp(file.text, ELFMAG, SELFMAG) != 0)
    return "it is not a shared library; build one with 'cc -shared -fPIC -DASMFORM_PLUGIN'";
  memcpy(&header, file.text, sizeof(header));
  size_t table_size = (size_t)header.e_shnum * header.e_shentsize;
  if (header.e_shoff > file.size || table_size > file.size - header.e_shoff)
    return "the file is cut short, or was built for another kind of machine";
  return NULL;
}

static bool refuse(Tool *tool, const char *path, const char *reason) {
  return tool_error(tool, "cannot load plugin '%s': %s", path, reason);
}

static bool add_exports(Tool *tool, const char *path, void *library, PluginList *plugins) {
  size_t old_count = plugins->count;
  for (size_t i = 0; i < COUNT_OF(exported_names); i++) {
    const af_plugin *plugin = dlsym(library, exported_names[i]);
    if (!plugin)
      continue;
    if (abi_number(plugin->abi_version) != AF_ABI_NUMBER)
      return refuse(tool, path,
                    string_format(tool->arena,
                                  "it has ABI version %u, but asmform %s has version %d; build it "
                                  "again",
                                  abi_number(plugin->abi_version), af_version(), AF_ABI_NUMBER));
    VECTOR_PUSH(tool->arena, plugins, plugin);
  }
  if (plugins->count > old_count)
    return true;
  if (dlsym(library, "mlirGetDialectPluginInfo"))
    return refuse(tool, path,
                  "it is a plugin for mlir-opt; give its .td file to --dialect instead");
  return refuse(tool, path,
                "it exports neither 'asmform_plugin' nor 'asmform_plugin_hooks'; compile it with "
                "-DASMFORM_PLUGIN");
}

bool plugin_open(Tool *tool, const char *path, PluginList *plugins) {
  // Without a slash, dlopen() would search the system's folders.
  const char *explicit_path = strchr(path, '/') ? path : string_format(tool->arena, "./%s", path);
  af_source file;
  if (!input_read(tool, explicit_path, &file))
    return false;
  const char *fault = library_fault(file);
  if (fault)
    return refuse(tool, path, fault);
#ifdef __GLIBC__
  dlopen(LIBM_SO, RTLD_NOW | RTLD_GLOBAL); // A plugin may use it without linking it.
#endif
  void *library = dlopen(explicit_path, RTLD_NOW | RTLD_LOCAL);
  return library ? add_exports(tool, path, library, plugins) : refuse(tool, path, dlerror());
}
