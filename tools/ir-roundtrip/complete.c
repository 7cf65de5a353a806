// Writes candidates as `kind text` or `kind text: detail`.
#include "ir-roundtrip/complete.h"

#include "asmform/completion.h"

static const char *const kind_names[] = {
    [AF_CANDIDATE_VALUE] = "value ",         [AF_CANDIDATE_KEYWORD] = "keyword ",
    [AF_CANDIDATE_TOKEN] = "token ",         [AF_CANDIDATE_OP] = "op ",
    [AF_CANDIDATE_DIALECT] = "dialect ",     [AF_CANDIDATE_ALIAS] = "alias ",
    [AF_CANDIDATE_ATTRIBUTE] = "attribute ", [AF_CANDIDATE_TYPE] = "type ",
    [AF_CANDIDATE_SYMBOL] = "symbol ",       [AF_CANDIDATE_BLOCK] = "block ",
};

// The writer remembers a failure, and reports it when the output is committed.
static void write_candidate(void *user, af_candidate_kind kind, String text, String detail,
                            size_t typed) {
  (void)typed;
  const af_writer *writer = user;
  detail = string_trim(detail);
  const char *line_end = memchr(detail.data, '\n', detail.size);
  String pieces[] = {string_from(kind_names[kind]), text, string_from(detail.size ? ": " : ""),
                     line_end ? string_between(detail.data, line_end) : detail, AF_STRING("\n")};
  for (size_t i = 0; i < COUNT_OF(pieces); i++)
    writer->write(writer->user, pieces[i].data, pieces[i].size);
}

bool write_candidates(af_context *context, String text, af_writer writer) {
  return af_complete(context, (af_source){"", text.data, text.size}, text.size,
                     (af_completion_handler){write_candidate, &writer});
}
