// Carries one phrase over from the old definitions to the new, and proves the result.
#ifndef ASMFORM_REWRITE_MIGRATE_CARRY_H
#define ASMFORM_REWRITE_MIGRATE_CARRY_H

#include "rewrite/compare/translate.h"
#include "rewrite/edits.h"
#include "rewrite/phrase/specimen.h"
#include "rewrite/trial/trial.h"

// How many texts the search for a specimen may try.
enum { USUAL_BUDGET = 200, LARGE_BUDGET = 5000 };

typedef struct Carrier {
  Side old, new_side;
  Translator translator;
} Carrier;

typedef enum Verdict {
  PHRASE_UNCHANGED,
  PHRASE_REWRITTEN,
  PHRASE_ALREADY_NEW, // Only the new syntax reads it.
  PHRASE_UNREADABLE,  // Neither does.
  PHRASE_STUCK,       // It must change, and cannot be.
  PHRASE_FAILS_TRIAL, // It is a CHECK line, and no form of it would match all that it did.
} Verdict;

typedef struct Carried {
  Verdict verdict;
  String text;            // If it is rewritten.
  const char *reason;     // If it is unreadable or stuck.
  bool is_ambiguous;      // The new syntax reads the old text too, with another meaning.
  bool becomes_ambiguous; // Likewise the old syntax the new text.
  bool moves_entries; // It is a CHECK line of an op some of whose attributes leave the dictionary.
} Carried;

// A phrase is rewritten only if its own syntax has changed; each type or attribute that is written
// in full within it is another phrase. `inner` holds the edits already made within the phrase. If
// it `has_new_format`, more is done to understand a CHECK line.
Carried carry_phrase(Carrier *carrier, Arena *arena, const Phrase *phrase, const Edits *inner,
                     bool has_new_format);

// Likewise for one of the specimens that can be made of the phrase.
Carried carry_specimen(Carrier *carrier, Arena *arena, const Phrase *phrase, Specimen specimen,
                       const Edits *inner, bool has_new_format);

// Prints a specimen by both syntaxes. A text that cannot be made has NULL data.
Example print_example(Carrier *carrier, Arena *arena, const Phrase *phrase, Specimen specimen);

#endif
