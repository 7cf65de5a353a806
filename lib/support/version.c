// The version, which the build takes from the top CMakeLists.txt.
#include "asmform/base.h"

const char *af_version(void) { return ASMFORM_VERSION; }
