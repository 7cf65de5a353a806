// Finding the record of a syntax file that describes a definition, or that serves a directive.
#include "format/rules/syntax.h"

static SyntaxMatch match_name(String pattern, String name) {
  if (string_equal(pattern, name))
    return MATCHES_NAME;
  return string_matches_wildcards(pattern, name) ? MATCHES_PATTERN : MATCHES_NOT;
}

static SyntaxMatch better(SyntaxMatch a, SyntaxMatch b) { return a > b ? a : b; }

static SyntaxMatch match_word(String pattern, SyntaxQuery query) {
  SyntaxMatch best = query.name ? match_name(pattern, string_from(query.name)) : MATCHES_NOT;
  if (query.other_name)
    best = better(best, match_name(pattern, string_from(query.other_name)));
  if (!query.record || memchr(pattern.data, '.', pattern.size))
    return best;
  best = better(best, match_name(pattern, record_name(query.record)));
  RecordList classes = record_superclasses(query.record);
  for (size_t i = 0; !best && i < classes.count; i++)
    best = string_equal(pattern, record_name(classes.items[i])) ? MATCHES_PATTERN : MATCHES_NOT;
  return best;
}

SyntaxMatch syntax_match(const SyntaxRecord *record, SyntaxQuery query) {
  SyntaxMatch best = MATCHES_NOT;
  for (size_t i = 0; i < record->names.count; i++)
    best = better(best, match_word(record->names.items[i], query));
  return best == MATCHES_PATTERN && query.is_name_required ? MATCHES_NOT : best;
}

SyntaxRecord *syntax_find(const SyntaxFiles *files, SyntaxKind kind, SyntaxQuery query) {
  SyntaxRecord *found = NULL;
  for (size_t i = files->count; !found && i--;) {
    const SyntaxFile *file = files->items[i];
    for (size_t k = file->by_kind[kind].count; k--;) {
      SyntaxRecord *record = file->by_kind[kind].items[k];
      SyntaxMatch match = syntax_match(record, query);
      if (match == MATCHES_NAME)
        return record;
      found = match && !found ? record : found;
    }
  }
  return found;
}

bool syntax_rule_takes(const SyntaxRecord *rule, size_t count) {
  return count == SIZE_MAX || (rule->pack == SIZE_MAX ? count == rule->parameters.count
                                                      : count + 1 >= rule->parameters.count);
}

static SyntaxRecord *find_rule_in(const SyntaxFile *file, bool is_stock, String name,
                                  size_t argument_count) {
  for (size_t i = file->by_kind[SYNTAX_RULE].count; i--;) {
    SyntaxRecord *rule = file->by_kind[SYNTAX_RULE].items[i];
    for (size_t k = 0; rule->is_stock == is_stock && k < rule->names.count; k++)
      if (string_equal(rule->names.items[k], name) && syntax_rule_takes(rule, argument_count))
        return rule;
  }
  return NULL;
}

SyntaxRecord *syntax_find_rule(const SyntaxFiles *files, SyntaxFile *caller, String name,
                               size_t argument_count) {
  SyntaxRecord *rule = caller ? find_rule_in(caller, false, name, argument_count) : NULL;
  for (size_t i = files->count; !rule && i--;)
    rule = find_rule_in(files->items[i], false, name, argument_count);
  return rule || !caller ? rule : find_rule_in(caller, true, name, argument_count);
}

SyntaxRecord *syntax_find_stock_rule(const SyntaxFile *file, String name, size_t argument_count) {
  return find_rule_in(file, true, name, argument_count);
}
