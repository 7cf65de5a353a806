// Folding the operators on strings. Results are joined and sliced, so that their spans survive.
#define _GNU_SOURCE // NOLINT: for memmem().
#include "tablegen/fold/operators.h"

const TdValue *td_spell(TdEvaluator *e, const TdValue *value) {
  if (value->form == TD_STRING)
    return value;
  if (value->form == TD_DEF)
    return value->record->name_value;
  int64_t integer;
  if (!td_as_integer(value, &integer))
    return NULL;
  ArenaMark mark = arena_mark(e->scratch);
  Buffer digits = {.arena = e->scratch};
  buffer_append_signed(&digits, integer);
  const TdValue *string = td_make_string(e, buffer_string(&digits));
  arena_rewind(e->scratch, mark);
  return string;
}

const TdValue *td_fold_strconcat(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_STRING))
    return NULL;
  return td_join_strings(e, call->items, call->count);
}

const TdValue *td_fold_interleave(TdEvaluator *e, const TdCall *call) {
  const TdValue *list = call->items[0];
  if (list->form != TD_LIST || call->items[1]->form != TD_STRING || !list->is_concrete)
    return NULL;
  if (!list->count)
    return e->empty_string;
  ArenaMark mark = arena_mark(e->scratch);
  TdValueVector parts = {0};
  VECTOR_RESERVE(e->scratch, &parts, 2 * (size_t)list->count);
  bool is_known = true;
  for (size_t i = 0; is_known && i < list->count; i++) {
    parts.items[2 * i] = td_spell(e, list->items[i]);
    parts.items[2 * i + 1] = call->items[1];
    is_known = parts.items[2 * i];
  }
  const TdValue *result = is_known ? td_join_strings(e, parts.items, 2 * list->count - 1) : NULL;
  arena_rewind(e->scratch, mark);
  return result;
}

const TdValue *td_fold_case(TdEvaluator *e, const TdCall *call) {
  const TdValue *string = call->items[0];
  if (string->form != TD_STRING)
    return NULL;
  TdValue *result = td_slice_string(e, string, 0, string->string.size);
  result->is_code = false;
  char first = call->id == TD_OPERATOR_TOLOWER ? 'A' : 'a';
  char *text = (char *)td_text(result).data;
  for (size_t i = 0; i < result->string.size; i++)
    if (text[i] >= first && text[i] <= first + ('z' - 'a'))
      text[i] ^= 'a' - 'A';
  return result;
}

static size_t check_start(TdEvaluator *e, const TdCall *call, int64_t start) {
  uint32_t size = call->items[0]->string.size;
  if (start < 0 || start > size)
    td_fail_in(e, call->record, "!%s start position is out of range 0...%u: %lld",
               td_operators[call->id].name, size, (long long)start);
  return (size_t)start;
}

const TdValue *td_fold_substr(TdEvaluator *e, const TdCall *call) {
  const TdValue *const *items = call->items;
  if (items[0]->form != TD_STRING || items[1]->form != TD_INT || items[2]->form != TD_INT)
    return NULL;
  size_t start = check_start(e, call, items[1]->integer);
  if (items[2]->integer < 0)
    td_fail_in(e, call->record, "!substr length must be nonnegative");
  uint64_t size = items[0]->string.size - start;
  if (size > (uint64_t)items[2]->integer)
    size = (uint64_t)items[2]->integer;
  return td_slice_string(e, items[0], start, size);
}

// Returns where `sought` next is, or -1.
static ptrdiff_t find_from(TdEvaluator *e, String text, String sought, size_t start) {
  const char *found = memmem(text.data + start, text.size - start, sought.data, sought.size);
  td_spend(e, ((found ? (size_t)(found - text.data) : text.size) - start) / TD_UNIT_SIZE);
  return found ? found - text.data : -1;
}

const TdValue *td_fold_find(TdEvaluator *e, const TdCall *call) {
  const TdValue *const *items = call->items;
  if (items[0]->form != TD_STRING || items[1]->form != TD_STRING || items[2]->form != TD_INT)
    return NULL;
  size_t start = check_start(e, call, items[2]->integer);
  return td_make_int(e, find_from(e, td_text(items[0]), td_text(items[1]), start));
}

static const TdValue *replace_text(TdEvaluator *e, const TdCall *call) {
  String target = td_text(call->items[0]);
  const TdValue *string = call->items[2];
  if (!target.size)
    td_fail_in(e, call->record, "!subst of an empty string would replace without limit");
  ArenaMark mark = arena_mark(e->scratch);
  TdValueVector parts = {0};
  size_t start = 0;
  for (ptrdiff_t at; (at = find_from(e, td_text(string), target, start)) >= 0;) {
    VECTOR_PUSH(e->scratch, &parts, td_slice_string(e, string, start, (size_t)at - start));
    VECTOR_PUSH(e->scratch, &parts, call->items[1]);
    start = (size_t)at + target.size;
  }
  if (start || string->is_code) {
    VECTOR_PUSH(e->scratch, &parts, td_slice_string(e, string, start, string->string.size - start));
    TdValue *joined = td_join_strings(e, parts.items, parts.count);
    joined->is_code = false;
    string = joined;
  }
  arena_rewind(e->scratch, mark);
  return string;
}

// As in LLVM, three variables are compared by name, without waiting for their values.
const TdValue *td_fold_subst(TdEvaluator *e, const TdCall *call) {
  const TdValue *const *items = call->items;
  if (td_all_operands_are(call, TD_STRING))
    return replace_text(e, call);
  bool are_variables = true;
  for (size_t i = 0; i < call->count; i++)
    are_variables &= items[i]->form == TD_VARIABLE || items[i]->form == TD_LOCAL;
  if (are_variables || td_all_operands_are(call, TD_DEF))
    return items[td_identical(items[0], items[2]) ? 1 : 2];
  return NULL;
}

const TdValue *td_fold_repr(TdEvaluator *e, const TdCall *call) {
  const TdValue *value = call->items[0];
  if (!value->is_concrete)
    return NULL;
  ArenaMark mark = arena_mark(e->scratch);
  Buffer text = {.arena = e->scratch};
  if (value->form == TD_DEF)
    td_print_record(&text, value->record);
  else
    td_print(&text, value);
  const TdValue *string = td_make_string(e, buffer_string(&text));
  arena_rewind(e->scratch, mark);
  return string;
}

const TdValue *td_fold_match(TdEvaluator *e, const TdCall *call) {
  if (!td_all_operands_are(call, TD_STRING))
    return NULL;
  String text = td_text(call->items[0]);
  return e->bits[td_keep_matches(e, call->record, td_text(call->items[1]), &text, 1)];
}
