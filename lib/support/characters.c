#include "support/characters.h"

static const struct {
  const char *bytes, *advice;
} hidden_characters[] = {
    {"\x1B", "a terminal's escape code; save the text without colours"},
    {u8"\u00A0", "a no-break space; write a plain space"},
    {u8"\u202F", "a narrow no-break space; write a plain space"},
    {u8"\u3000", "an ideographic space; write a plain space"},
    {u8"\u200B", "a zero-width space; remove it"},
    {u8"\uFEFF", "a byte-order mark, which may only start a file; remove it"},
    {u8"\u2013", "an en dash; write '-'"},
    {u8"\u2212", "a minus sign; write '-'"},
    {u8"\u201C", "a curly quote; write '\"'"},
    {u8"\u201D", "a curly quote; write '\"'"},
};

void note_hidden_character(Diagnostics *sink, const char *text) {
  for (size_t i = 0; i < COUNT_OF(hidden_characters); i++)
    if (strncmp(text, hidden_characters[i].bytes, strlen(hidden_characters[i].bytes)) == 0)
      report_note(sink, (Span){0}, "this is %s", hidden_characters[i].advice);
}
