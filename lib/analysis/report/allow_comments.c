// Reads `allow` comments from the source text, since TableGen drops comments.
#include "analysis/report/allow_comments.h"

// allow-list ::= name (`,` name)* `)`
static void read_allow_list(Diagnostics *sink, Source *source, const char *at,
                            WarningOptions *options) {
  do {
    at += strspn(at, " \t");
    String name = {at, strcspn(at, " \t,)\r\n")};
    String nearest;
    Warning warning = warning_named(name, &nearest);
    if (warning < WARNING_COUNT) {
      options->shows_kind[warning] = SWITCH_OFF;
    } else {
      report_warning(sink, (Span){source, at, at + name.size}, "unknown warning '%.*s'",
                     STRING_ARGS(name));
      if (nearest.size)
        report_note(sink, (Span){0}, "did you mean '%.*s'?", STRING_ARGS(nearest));
    }
    at += name.size;
    at += strspn(at, " \t");
  } while (*at++ == ',');
}

// Reads each `// asmform: allow(NAME, ...)` among the comment lines right above `def`.
static void read_comments_above(Diagnostics *sink, Span def, WarningOptions *options) {
  static const char *const words[] = {"asmform:", "allow("};
  for (size_t line = def.source ? source_place(def.source, def.begin).line : 0; line > 1; line--) {
    String text = string_trim(source_line(def.source, line - 1));
    if (!string_starts_with(text, "//"))
      return;
    const char *at = text.data + strspn(text.data, "/");
    for (size_t i = 0; at && i < COUNT_OF(words); i++) {
      at += strspn(at, " \t");
      at = strncmp(at, words[i], strlen(words[i])) ? NULL : at + strlen(words[i]);
    }
    if (at)
      read_allow_list(sink, def.source, at, options);
  }
}

void read_allow_comments(Diagnostics *sink, const Record *def, WarningOptions *options) {
  read_comments_above(sink, record_span(def), options);
  for (size_t i = 0; i < record_instantiation_count(def); i++)
    read_comments_above(sink, record_instantiation(def, i), options);
}
