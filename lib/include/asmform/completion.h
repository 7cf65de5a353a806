/// What may come at a cursor. It is whatever the parser looks for there, so formats and hooks need
/// no code of their own for it.
#ifndef ASMFORM_COMPLETION_H
#define ASMFORM_COMPLETION_H

#include "asmform/context.h"

AF_BEGIN_DECLARATIONS

typedef enum af_candidate_kind {
  AF_CANDIDATE_VALUE,     ///< `%name`. Its detail is its type.
  AF_CANDIDATE_KEYWORD,   ///< Of a format: also an enum's case, or a struct's key.
  AF_CANDIDATE_TOKEN,     ///< Punctuation.
  AF_CANDIDATE_OP,        ///< Its detail is its summary.
  AF_CANDIDATE_DIALECT,   ///< The start of an op's name. Its detail is its summary.
  AF_CANDIDATE_ALIAS,     ///< `#name` or `!name`. Its detail is what it stands for.
  AF_CANDIDATE_ATTRIBUTE, ///< A builtin attribute's keyword, or `#dialect.mnemonic`.
  AF_CANDIDATE_TYPE,      ///< A builtin type's keyword, or `!dialect.mnemonic`.
  AF_CANDIDATE_SYMBOL,    ///< `@name`. Its detail is the name of the op that defines it.
  AF_CANDIDATE_BLOCK,     ///< `^name`.
} af_candidate_kind;

/// Receives one candidate. `text` is to replace the last `typed` bytes before the cursor, and it
/// starts with them. Each string is followed by a NUL, and is valid only during the call.
typedef struct af_completion_handler {
  void (*offer)(void *user, af_candidate_kind kind, af_string text, af_string detail, size_t typed);
  void *user;
} af_completion_handler;

/// Offers what may come after the first `offset` bytes of `source`, in order of kind and then text.
/// An earlier op that does not parse is skipped, and no error is reported. The text after the
/// cursor gives only symbols and blocks. Returns false, having reported it, if memory ran out.
AF_API bool af_complete(af_context *context, af_source source, size_t offset,
                        af_completion_handler handler);

AF_END_DECLARATIONS

#endif
