// Carries one phrase over from the old definitions to the new, and proves the result.
#ifndef ASMFORM_REWRITE_MIGRATE_CARRY_H
#define ASMFORM_REWRITE_MIGRATE_CARRY_H

#include "rewrite/compare/translate.h"
#include "rewrite/edits.h"
#include "rewrite/phrase/specimen.h"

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
} Verdict;

typedef struct Carried {
  Verdict verdict;
  String text;            // If it is rewritten.
  const char *reason;     // If it is unreadable or stuck.
  bool is_ambiguous;      // The new syntax reads the old text too, with another meaning.
  bool becomes_ambiguous; // Likewise the old syntax the new text.
} Carried;

// A phrase is rewritten only if its own syntax has changed; each type or attribute that is written
// in full within it is another phrase. `inner` holds the edits already made within the phrase. If
// it `has_new_format`, more is done to understand a CHECK line.
Carried carry_phrase(Carrier *carrier, Arena *arena, const Phrase *phrase, const Edits *inner,
                     bool has_new_format);

#endif
