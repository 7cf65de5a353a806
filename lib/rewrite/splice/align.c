// Matches tokens by their text. Parts may move, so each token goes on from where the last one
// matched if it can, and otherwise starts the longest run that is still free.
#include "rewrite/splice/align.h"

#include "rewrite/phrase/phrase.h"
#include "support/table.h"

enum { MOST_CANDIDATES = 32, LONGEST_RUN = 32 };

static bool opens_angles(const Lexeme *lexeme) {
  return lexeme->kind == AF_TOKEN_LESS && (lexeme->flags & LEXEME_OPENS);
}

static String group_text(const Lexemes *lexemes, size_t opener) {
  return lexemes_text(lexemes, opener, lexeme_skip(lexemes, opener));
}

static StringMap collect_groups(Arena *arena, const Lexemes *lexemes) {
  StringMap groups = {0};
  for (size_t i = 0; i < lexemes->count; i++)
    if (opens_angles(&lexemes->items[i]))
      string_map_set(arena, &groups, group_text(lexemes, i), lexemes);
  return groups;
}

static char space_before(const Lexemes *lexemes, size_t index) {
  const Lexeme *lexeme = &lexemes->items[index];
  if (!index || lexeme[-1].end == lexeme->begin)
    return '\0';
  return lexeme->flags & LEXEME_STARTS_LINE ? '\n' : ' ';
}

static bool starts_whole_group(const Lexemes *lexemes, size_t index, const StringMap *whole) {
  return opens_angles(&lexemes->items[index]) &&
         (!whole || string_map_get(whole, group_text(lexemes, index)));
}

// Each `<...>` that is in `whole` becomes one atom. If that is NULL, none does, but each counts for
// the key of the name before it. `begin` and `end` are the atom's own lexemes.
static Atoms cut_atoms(Arena *arena, const Lexemes *lexemes, const StringMap *whole) {
  Atoms atoms = {0};
  for (uint32_t i = 0, end; i < lexemes->count; i = end) {
    end = i + 1;
    if (whole && starts_whole_group(lexemes, i, whole))
      end = (uint32_t)lexeme_skip(lexemes, i);
    else if (string_starts_with(lexeme_text(lexemes, i), BODY_PREFIX) &&
             i + BODY_LEXEME_COUNT <= lexemes->count)
      end = i + BODY_LEXEME_COUNT;
    bool is_head = lexemes->items[i].keyword > KEYWORD_RESERVED && !space_before(lexemes, end) &&
                   starts_whole_group(lexemes, end, whole);
    Atom atom = {.text = lexemes_text(lexemes, i, end),
                 .key = lexemes_text(lexemes, i, is_head ? lexeme_skip(lexemes, end) : end),
                 .first = &lexemes->items[i],
                 .space = space_before(lexemes, i),
                 .old = UNMATCHED,
                 .begin = i,
                 .end = end};
    VECTOR_PUSH(arena, &atoms, atom);
  }
  return atoms;
}

// The atoms that others are matched to.
typedef struct Targets {
  Atoms atoms;
  bool *is_used;
  uint32_t *next_alike; // The next with the same key, or UNMATCHED.
  StringMap first_free; // From a key to the index of its first atom that may be free.
} Targets;

static Targets index_targets(Arena *arena, Atoms atoms) {
  Targets t = {atoms, NEW_ARRAY(arena, bool, atoms.count), NEW_ARRAY(arena, uint32_t, atoms.count),
               .first_free = {{0}}};
  uint32_t *heads = NEW_ARRAY(arena, uint32_t, atoms.count);
  for (uint32_t i = (uint32_t)atoms.count; i--;) {
    const uint32_t *head = string_map_get(&t.first_free, atoms.items[i].key);
    t.next_alike[i] = head ? *head : UNMATCHED;
    heads[i] = i;
    string_map_set(arena, &t.first_free, atoms.items[i].key, &heads[i]);
  }
  return t;
}

static bool is_free_match(const Targets *t, size_t target, const Atom *atom) {
  return target < t->atoms.count && !t->is_used[target] &&
         string_equal(t->atoms.items[target].key, atom->key);
}

static bool is_punctuation(const Atom *atom) {
  return atom->first->kind >= AF_TOKEN_ARROW && atom->end == atom->begin + 1;
}

// Returns the free target at which the longest run of `atoms` starts. If all are used, returns the
// last that was, as a part may now be written twice.
static uint32_t best_target(Targets *t, const Atom *atoms, size_t count) {
  uint32_t *head = string_map_get(&t->first_free, atoms->key);
  if (!head)
    return UNMATCHED;
  while (t->is_used[*head] && t->next_alike[*head] != UNMATCHED)
    *head = t->next_alike[*head];
  uint32_t best = is_punctuation(atoms) ? UNMATCHED : *head;
  size_t longest = 0, tried = 0;
  for (uint32_t at = *head; at != UNMATCHED && tried++ < MOST_CANDIDATES; at = t->next_alike[at]) {
    size_t length = 0;
    while (length < count && length < LONGEST_RUN && is_free_match(t, at + length, &atoms[length]))
      length++;
    if (length > longest) {
      longest = length;
      best = at;
    }
  }
  return best;
}

// Punctuation is everywhere, so at first it is matched only beside the same word as before.
static uint32_t first_choice(Targets *t, const Atom *atom, size_t count, uint32_t previous) {
  if (previous != UNMATCHED && is_free_match(t, previous + 1, atom))
    return previous + 1;
  uint32_t best = best_target(t, atom, count);
  for (size_t i = 0; best != UNMATCHED && i < count && i < LONGEST_RUN; i++) {
    if (i && !is_free_match(t, best + i, &atom[i]))
      break;
    if (!is_punctuation(&atom[i]))
      return best;
  }
  return UNMATCHED;
}

static void match_new_to_old(Arena *arena, Atoms *atoms, Atoms old) {
  Targets targets = index_targets(arena, old);
  for (int round = 0; round < 2; round++) {
    for (size_t i = 0; i < atoms->count; i++) {
      Atom *atom = &atoms->items[i];
      if (atom->old != UNMATCHED)
        continue;
      size_t rest = atoms->count - i;
      atom->old = round ? best_target(&targets, atom, rest)
                        : first_choice(&targets, atom, rest, i ? atom[-1].old : UNMATCHED);
      if (atom->old != UNMATCHED)
        targets.is_used[atom->old] = true;
    }
  }
}

// Whether it is a literal value, a type or an alias, all of which have several spellings.
static bool has_spellings(const Lexeme *lexeme) {
  if (lexeme->kind == AF_TOKEN_KEYWORD)
    return lexeme->keyword > KEYWORD_RESERVED && lexeme->keyword != KEYWORD_TO;
  return lexeme->kind == AF_TOKEN_AT_NAME || lexeme->kind == AF_TOKEN_HASH_NAME ||
         (lexeme->kind >= AF_TOKEN_EXCLAMATION_NAME && lexeme->kind <= AF_TOKEN_STRING);
}

// They are not if each text also occurs on the other side.
static bool are_spellings_of_one(const Targets *written, const Atom *candidate,
                                 const Targets *printed, const Atom *atom) {
  return has_spellings(atom->first) && has_spellings(candidate->first) &&
         !(string_map_get(&printed->first_free, candidate->key) &&
           string_map_get(&written->first_free, atom->key));
}

static size_t length_through(const Atom *first, const Lexeme *opener) {
  size_t length = 1;
  while (first[length - 1].end <= opener->partner)
    length++;
  return length;
}

// `written` has an atom for each token. Returns how many of them, from `at`, spell `atom`. Another
// spelling counts only if the `printed` atoms are given.
static size_t spelled_length(const Targets *written, size_t at, const Atom *atom,
                             const Targets *printed) {
  if (at >= written->atoms.count || written->is_used[at])
    return 0;
  const Atom *candidate = &written->atoms.items[at];
  if (!is_punctuation(atom) && opens_angles(atom->first))
    return opens_angles(candidate->first) ? length_through(candidate, candidate->first) : 0;
  if (string_equal(candidate->text, atom->text))
    return 1;
  if (!printed || !are_spellings_of_one(written, candidate, printed, atom))
    return 0;
  bool spells_alias = opens_angles(candidate->first + 1) && !opens_angles(atom->first + 1);
  return spells_alias ? length_through(candidate, candidate->first + 1) : 1;
}

// The printer may strip a type or attribute that the author wrote in full.
static bool has_needless_prefix(const Targets *written, size_t at, const Atom *atom) {
  return at + 1 < written->atoms.count && opens_angles(atom->first) &&
         opens_angles(written->atoms.items[at + 1].first) &&
         (written->atoms.items[at + 1].first->flags & LEXEME_IS_BODY);
}

static uint32_t first_free_group(const Targets *written, const Lexemes *lexemes, String text) {
  const uint32_t *head = string_map_get(&written->first_free, AF_STRING("<"));
  for (uint32_t at = head ? *head : UNMATCHED; at != UNMATCHED; at = written->next_alike[at])
    if (!written->is_used[at] &&
        string_equal(group_text(lexemes, written->atoms.items[at].begin), text))
      return at;
  return UNMATCHED;
}

// Finds the name of a type whose `<...>` the author spelled otherwise, past any text that the
// printer leaves out.
static size_t next_free_head(const Targets *written, size_t from, const Atom *atom) {
  for (size_t at = from; at < written->atoms.count && at < from + LONGEST_RUN; at++)
    if (!written->is_used[at] && string_equal(written->atoms.items[at].text, atom->text))
      return at;
  return UNMATCHED;
}

// Uses up `length` written atoms from `at`, and returns `atom` with their lexemes.
static Atom with_lexemes(Atom atom, Targets *written, size_t at, size_t length) {
  atom.begin = length ? written->atoms.items[at].begin : UNMATCHED;
  if (length) {
    atom.end = written->atoms.items[at + length - 1].end;
    memset(&written->is_used[at], true, length);
  }
  return atom;
}

// The printer adds `: i64` to a number in a dictionary.
static bool starts_default_type(const Atom *atom, size_t index, size_t count) {
  return index && index + 1 < count && atom->first->kind == AF_TOKEN_COLON &&
         ((atom[-1].first->kind == AF_TOKEN_INTEGER && string_is(atom[1].text, "i64")) ||
          (atom[-1].first->kind == AF_TOKEN_FLOAT && string_is(atom[1].text, "f64")));
}

// Returns `old`, with `begin` and `end` set to the author's lexemes for each atom.
static Atoms match_old_to_written(Arena *arena, Atoms old, const Lexemes *lexemes,
                                  bool pairs_spellings) {
  Targets printed = index_targets(arena, old);
  Targets written = index_targets(arena, cut_atoms(arena, lexemes, NULL));
  Atoms result = {0};
  VECTOR(size_t) lone = {0}; // Punctuation that waits for what the rest leaves free.
  for (size_t i = 0, next = 0; i < old.count; i++) {
    const Atom *atom = &old.items[i];
    size_t at = next + has_needless_prefix(&written, next, atom);
    size_t length = spelled_length(&written, at, atom, pairs_spellings ? &printed : NULL);
    bool is_added = !length && starts_default_type(atom, i, old.count);
    if (!length && !is_added) {
      at = !is_punctuation(atom) && opens_angles(atom->first)
               ? first_free_group(&written, lexemes, atom->text)
               : first_choice(&written, atom, old.count - i, UNMATCHED);
      if (at == UNMATCHED && atom->key.size > atom->text.size)
        at = next_free_head(&written, next, atom);
      length = spelled_length(&written, at, atom, NULL);
    }
    if (!length && !is_added && is_punctuation(atom))
      VECTOR_PUSH(arena, &lone, i);
    VECTOR_PUSH(arena, &result, with_lexemes(*atom, &written, at, length));
    if (is_added)
      VECTOR_PUSH(arena, &result, with_lexemes(old.items[++i], &written, at, 0));
    next = length ? at + length : next;
  }
  for (size_t i = 0; i < lone.count; i++) {
    const Atom *atom = &old.items[lone.items[i]];
    size_t at = best_target(&written, atom, 1);
    result.items[lone.items[i]] = with_lexemes(*atom, &written, at, at != UNMATCHED);
  }
  return result;
}

static const uint32_t *count_printed(Arena *arena, Atoms old, size_t lexeme_count) {
  uint32_t *counts = NEW_ARRAY(arena, uint32_t, lexeme_count + 1);
  for (size_t i = 0; i < old.count; i++)
    if (old.items[i].begin != UNMATCHED)
      counts[old.items[i].begin + 1] = 1;
  for (size_t i = 0; i < lexeme_count; i++)
    counts[i + 1] += counts[i];
  return counts;
}

Alignment align_texts(Arena *arena, String written, String old_text, String new_text,
                      bool pairs_spellings) {
  Lexemes old_lexemes = lexemes_read(arena, old_text), new_lexemes = lexemes_read(arena, new_text);
  StringMap old_groups = collect_groups(arena, &old_lexemes);
  StringMap new_groups = collect_groups(arena, &new_lexemes);
  Atoms old = cut_atoms(arena, &old_lexemes, &new_groups);
  Atoms atoms = cut_atoms(arena, &new_lexemes, &old_groups);
  Alignment result = {.written = lexemes_read(arena, written)};
  match_new_to_old(arena, &atoms, old);
  old = match_old_to_written(arena, old, &result.written, pairs_spellings);
  result.old_atoms = old;
  result.printed_before = count_printed(arena, old, result.written.count);
  for (size_t i = 0; i < atoms.count; i++) {
    Atom atom = atoms.items[i];
    const Atom *source = atom.old == UNMATCHED ? NULL : &old.items[atom.old];
    atom.begin = source ? source->begin : UNMATCHED;
    atom.end = source ? source->end : UNMATCHED;
    atom.old_space = source ? source->space : '\0';
    VECTOR_PUSH(arena, &result.atoms, atom);
  }
  return result;
}

bool align_to_written_order(Arena *arena, Alignment *alignment) {
  const Atom *atoms = alignment->atoms.items, *end = atoms + alignment->atoms.count;
  const Atom **written_at = NEW_ARRAY(arena, const Atom *, alignment->written.count);
  const Atom *last = NULL;
  bool is_shuffled = false;
  for (const Atom *atom = atoms; atom < end; atom++) {
    if (atom->begin == UNMATCHED)
      continue;
    if (last && atom->old <= last->old)
      return false;
    is_shuffled |= last && atom->begin < last->begin;
    last = written_at[atom->begin] = atom;
  }
  if (!is_shuffled || atoms->begin == UNMATCHED)
    return false;
  // What the author did not write follows the atom that it followed.
  Alignment result = {.written = alignment->written,
                      .old_atoms = alignment->old_atoms,
                      .printed_before = alignment->printed_before};
  for (size_t i = 0; i < alignment->written.count; i++) {
    for (const Atom *atom = written_at[i];
         atom && atom < end && (atom == written_at[i] || atom->begin == UNMATCHED); atom++) {
      VECTOR_PUSH(arena, &result.atoms, *atom);
      VECTOR_LAST(&result.atoms).old =
          atom->old == UNMATCHED ? UNMATCHED : (uint32_t)result.atoms.count;
    }
  }
  *alignment = result;
  return true;
}

static bool starts_def(const Lexemes *lexemes, size_t index) {
  String name = lexeme_text(lexemes, index);
  return (name.data[0] == '!' || name.data[0] == '#') &&
         (memchr(name.data, '.', name.size) || (lexemes->items[index + 1].flags & LEXEME_IS_BODY));
}

static size_t def_end(const Lexemes *lexemes, size_t name) {
  const Lexeme *next = &lexemes->items[name + 1];
  return (next->flags & LEXEME_IS_BODY) && (next->flags & LEXEME_OPENS) ? next->partner + 1
                                                                        : name + 1;
}

bool same_tokens(Arena *arena, String a, String b, bool ignores_defs) {
  if (string_equal(a, b))
    return true;
  Lexemes x = lexemes_read(arena, a), y = lexemes_read(arena, b);
  size_t i = 0, k = 0;
  while (i < x.count && k < y.count) {
    if (ignores_defs && i && starts_def(&x, i) && starts_def(&y, k)) {
      i = def_end(&x, i);
      k = def_end(&y, k);
    } else if (!string_equal(lexeme_text(&x, i++), lexeme_text(&y, k++))) {
      return false;
    }
  }
  return i == x.count && k == y.count;
}
