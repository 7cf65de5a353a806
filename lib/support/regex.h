// POSIX extended regular expressions, as LLVM reads them, matched in bounded time.
#ifndef ASMFORM_SUPPORT_REGEX_H
#define ASMFORM_SUPPORT_REGEX_H

#include "support/text.h"

typedef struct Regex Regex;

// Counts the work of any number of calls. One that takes `steps` past `limit` gives up at once, and
// its result means nothing.
typedef struct RegexWork {
  size_t steps, limit;
} RegexWork;

typedef struct RegexFault {
  const char *reason; // In LLVM's words, unless it is a limit.
  bool is_limit;      // LLVM takes the pattern. The reason is then a whole message.
} RegexFault;

// Returns NULL, and sets `fault`, if the pattern is refused.
Regex *regex_compile(Arena *arena, const char *pattern, RegexWork *work, RegexFault *fault);

// Whether some part of `text` matches.
bool regex_search(Regex *regex, String text, RegexWork *work);

#endif
