// Writes out the aliases in text that is otherwise kept as it is.
#include "asm/parse/verbatim.h"

#include "asm/print/printer.h"

// In all of one file: this much, and so many times the file's size.
enum { EXPANSION_LIMIT = 1 << 26, EXPANSION_PER_SOURCE_BYTE = 64 };

static const Node *alias_value(const af_parser *p, Token token) {
  if ((token.kind != AF_TOKEN_HASH_NAME && token.kind != AF_TOKEN_EXCLAMATION_NAME) ||
      *token.end == '<')
    return NULL;
  return string_map_get(token.kind == AF_TOKEN_HASH_NAME ? &p->attribute_aliases : &p->type_aliases,
                        string_between(token.begin + 1, token.end));
}

static bool append_value(af_parser *p, Buffer *kept, Token alias, const Node *value) {
  size_t limit =
      EXPANSION_LIMIT + EXPANSION_PER_SOURCE_BYTE * (size_t)(p->source->end - p->source->begin);
  if (p->expanded_bytes + (size_t)value->weight * NODE_BYTES_PER_WEIGHT > limit)
    return parser_error_at(p, alias.begin,
                           "text kept for want of a hook is larger than the limit once its aliases "
                           "are expanded");
  af_printer printer;
  printer_init(&printer, p->context, (af_writer){0});
  print_node(&printer, value, ELIDE_NEVER);
  // The number of a distinct attribute depends on the rest of the output, so its alias stays.
  String text = printer.distinct_ids.table.count ? token_text(alias) : buffer_string(&printer.out);
  buffer_append(kept, text);
  p->expanded_bytes += printer.out.size;
  printer_finish(&printer);
  return true;
}

bool verbatim_append(af_parser *p, Buffer *kept, String text) {
  observe(p->observer, (ParseEvent){PARSED_VERBATIM, .text = text});
  const char *copied = text.data, *end = text.data + text.size;
  for (const char *at = text.data; at < end; at++) {
    Token token;
    if ((*at != '#' && *at != '!' && *at != '"') || lex_token(at, p->source->end, &token))
      continue;
    at = token.end - 1;
    const Node *value = token.end <= end ? alias_value(p, token) : NULL;
    if (!value)
      continue;
    buffer_append(kept, string_between(copied, token.begin));
    if (!append_value(p, kept, token, value))
      return false;
    copied = token.end;
  }
  buffer_append(kept, string_between(copied, end));
  return true;
}
