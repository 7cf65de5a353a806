// The text that is kept of a registered dialect's type or attribute when nothing can parse it.
#ifndef ASMFORM_ASM_PARSE_VERBATIM_H
#define ASMFORM_ASM_PARSE_VERBATIM_H

#include "asm/parse/parser.h"

// Appends `text`, a part of the source, with each alias written out: the output will not define
// them. Returns false if that is past the limit, having reported it.
bool verbatim_append(af_parser *p, Buffer *kept, String text);

#endif
