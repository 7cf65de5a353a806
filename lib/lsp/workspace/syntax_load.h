// Most faults of a syntax file show only beside the definitions that it describes.
#ifndef ASMFORM_LSP_WORKSPACE_SYNTAX_LOAD_H
#define ASMFORM_LSP_WORKSPACE_SYNTAX_LOAD_H

#include "lsp/workspace/units.h"

// If the load is of a syntax file, loads the dialects that it describes into `load->described`,
// and adds what that shows to be wrong in the file to the load's problems.
void load_described_dialects(const Unit *unit, Load *load);

// Adds those of `found` that are about the load's syntax file, or about a copy of it.
void load_adopt_problems(Load *load, Problems found);

#endif
