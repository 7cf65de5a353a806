// Reading and writing `"0x..."`.
#include "asm/hex_string.h"

#include "support/coding.h"

unsigned char *hex_string_value(Arena *arena, Token token, size_t *size) {
  static const char opening[] = "\"0x";
  if (token.kind != AF_TOKEN_STRING || !string_starts_with(token_text(token), opening))
    return NULL;
  String digits = string_between(token.begin + strlen(opening), token.end - 1);
  *size = digits.size / 2;
  unsigned char *bytes = arena_allocate(arena, *size);
  if (hex_decode(digits, bytes))
    return bytes;
  arena_discard(arena, bytes, *size);
  return NULL;
}

void print_hex_string(af_printer *p, String header, String data) {
  // In pieces, so that the text of a gigabyte of weights is never in memory at once.
  enum { PIECE_SIZE = PRINTER_FLUSH_SIZE / 2 };
  print_text(p, "\"0x");
  hex_encode(&p->out, header.data, header.size);
  for (size_t done = 0; done < data.size && !p->failed; done += PIECE_SIZE) {
    size_t left = data.size - done;
    hex_encode(&p->out, data.data + done, left < PIECE_SIZE ? left : PIECE_SIZE);
    printer_flush_if_full(p);
  }
  print_char(p, '"');
}
