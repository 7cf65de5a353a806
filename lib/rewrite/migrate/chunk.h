// The state of a migration within one chunk, which its code and its CHECK lines share.
#ifndef ASMFORM_REWRITE_MIGRATE_CHUNK_H
#define ASMFORM_REWRITE_MIGRATE_CHUNK_H

#include "rewrite/migrate/carry.h"
#include "rewrite/migrate/check_lines.h"
#include "rewrite/migrate/migrate.h"
#include "source/outline.h"

typedef struct FileMigration {
  Arena *arena;
  Source *file;
  const MigrationOptions *options;
  StringMap prefixes; // Those that the file gives to FileCheck.
  bool has_met_ambiguity;
  LineRanges changed_lines; // Found when the first is met.
  bool is_new_file;         // Likewise. Then all its lines count as changed.
  Migration result;
} FileMigration;

// A phrase that has been found.
typedef struct Site {
  PhraseText text;
  const char *place;    // Where it starts in the chunk's text.
  const OpKind *kind;   // The old definition, if it is an op.
  const Script *script; // What its text is part of, if it is in CHECK lines.
  bool has_new_format;
  bool is_guess; // It may be no op at all, so it is not reported if it cannot be read.
} Site;

typedef VECTOR(Site) Sites;

typedef struct Chunk {
  FileMigration *migration;
  Arena *arena;
  Arena *scratch;      // Rewound after each phrase.
  const char *in_file; // Where the chunk starts.
  String text;         // A copy, which ends in a NUL.
  Outline outline;
  Carrier carrier;
  PointerMap new_formats; // From an OpKind to whether its format has changed.
  NamedIr code;           // As the old syntax reads it,
  Sites ops;              // and its ops.
  PointerMap examples;    // From an OpKind to the Examples among those, once a CHECK line asks.
  MigrationCounts counts;
  bool is_partial; // Some of its code is left as it was, so it cannot be proven as a whole.
} Chunk;

// Whether the format of an op, which need not be registered, differs from that of its counterpart.
bool op_has_new_format(Chunk *chunk, const OpKind *old);

// If the lexeme starts a type or attribute of a dialect that has old definitions, fills in the
// subject and `has_new_format`, and returns true.
bool find_def_site(Chunk *chunk, const Lexemes *lexemes, size_t index, Site *site);

// Carries the phrase over, and reports if it must be left. `inner` may be NULL. Sets `source` to
// the text that the result replaces.
Carried carry_site(Chunk *chunk, const Site *site, const Edits *inner, String *source);

// Carries ops over from the inside out, and returns how many changed. `edits` holds those made so
// far in the same text. An op's edit replaces those within it.
size_t carry_ops(Chunk *chunk, Sites sites, Edits *edits);

// Reports that something is left as it was. `at` is in the chunk's text.
void report_left(Chunk *chunk, const char *at, const char *format, ...) AF_PRINTF(3);

#endif
