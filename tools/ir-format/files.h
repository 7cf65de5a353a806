// The files that the command line names.
#ifndef ASMFORM_IR_FORMAT_FILES_H
#define ASMFORM_IR_FORMAT_FILES_H

#include "common/tool.h"

// Adds each input to `paths`, or for a folder, the .mlir files under it, in order of name. The
// search skips hidden entries and symbolic links. A file that is named twice is added once. Reports
// a folder that cannot be read, or a file whose name is not one for IR, and goes on.
bool files_collect(Tool *tool, bool will_replace, StringList *paths);

#endif
