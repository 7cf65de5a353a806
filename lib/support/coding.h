// Bytes to and from hexadecimal and base64 text.
#ifndef ASMFORM_SUPPORT_CODING_H
#define ASMFORM_SUPPORT_CODING_H

#include "support/text.h"

// Returns the value of a hexadecimal digit, or -1.
static inline int hex_digit_value(char c) {
  if (c >= '0' && c <= '9')
    return c - '0';
  c |= 0x20;
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

// Writes `digits.size / 2` bytes. Returns false unless the text is an even number of digits.
bool hex_decode(String digits, void *bytes);
// Appends two upper-case digits for each byte.
void hex_encode(Buffer *out, const void *bytes, size_t size);

// Appends the decoded bytes. Returns false, with the index of the character at fault in `fault`, if
// the text is not base64; the index is `text.size` if its length is no multiple of four.
bool base64_decode(Buffer *out, String text, size_t *fault);
void base64_encode(Buffer *out, const void *bytes, size_t size);

#endif
