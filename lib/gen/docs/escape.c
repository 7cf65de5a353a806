// HTML's spelling of text.
#include "gen/docs/escape.h"

void html_append(Buffer *out, String text) {
  static const char *const entities['>' + 1] = {
      ['"'] = "&quot;", ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;"};
  for (size_t i = 0; i < text.size; i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (c < COUNT_OF(entities) && entities[c])
      buffer_append_text(out, entities[c]);
    else
      buffer_append_char(out, c < ' ' && c != '\n' && c != '\t' ? ' ' : (char)c);
  }
}
