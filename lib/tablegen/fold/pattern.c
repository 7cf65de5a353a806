// The regular expressions of !match and !instances, whose work counts towards that of the load.
#include "support/regex.h"
#include "tablegen/fold/operators.h"

size_t td_keep_matches(TdEvaluator *e, const Record *record, String pattern, String *texts,
                       size_t count) {
  ArenaMark start = arena_mark(e->scratch);
  RegexWork work = {.limit = e->step_limit - e->steps};
  RegexFault fault;
  Regex *regex = regex_compile(e->scratch, pattern.data, &work, &fault);
  size_t kept = 0;
  for (size_t i = 0; regex && i < count; i++)
    if (regex_search(regex, texts[i], &work))
      texts[kept++] = texts[i];
  td_spend(e, work.steps);
  if (!regex && fault.is_limit)
    td_fail_in(e, record, "%s", fault.reason);
  if (!regex)
    td_fail_in(e, record, "invalid regex '%s'", pattern.data);
  arena_rewind(e->scratch, start);
  return kept;
}
