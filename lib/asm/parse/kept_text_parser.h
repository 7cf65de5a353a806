// Reading the text that is kept of a registered dialect's type or attribute when nothing can parse
// it.
#ifndef ASMFORM_ASM_PARSE_KEPT_TEXT_PARSER_H
#define ASMFORM_ASM_PARSE_KEPT_TEXT_PARSER_H

#include "asm/parse/parser.h"
#include "ir/nodes/kept_text.h"

// Returns the node for `kept`, whose body is completed with `text`, a part of the source. That is
// put on one line, and its aliases are resolved. The parser does not move. Returns NULL on an
// error, having reported it.
const Node *parse_kept_text(af_parser *p, KeptText kept, String text);

#endif
