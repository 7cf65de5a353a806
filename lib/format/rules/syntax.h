// Syntax files: reading them, and finding the records that describe a definition.
#ifndef ASMFORM_FORMAT_RULES_SYNTAX_H
#define ASMFORM_FORMAT_RULES_SYNTAX_H

#include "format/rules/element.h"
#include "ods/definitions.h"
#include "tablegen/load.h"

// A text that the build embeds: a header of syntax files, or a file of lib/dialects or lib/packs.
typedef struct ShippedFile {
  const char *path;
  const char *dialect; // The one that it is for, or NULL if it is only included.
  String text;
} ShippedFile;

// Ends in a zeroed row.
extern const ShippedFile shipped_files[];

// The classes of asmform/Syntax.td.
typedef enum SyntaxKind {
  SYNTAX_OP,
  SYNTAX_TYPE,
  SYNTAX_ATTRIBUTE,
  SYNTAX_RULE,
  SYNTAX_PARAMETER,
  SYNTAX_RESULT_TYPES,
  SYNTAX_VALUE_NAMES,
  SYNTAX_ALIAS,
  SYNTAX_SIMPLIFY,
  SYNTAX_CHECK,
  SYNTAX_DEFAULT_DIALECT,
  SYNTAX_FUNCTION,
  SYNTAX_HELD_AS,
  SYNTAX_CXX_DEF,
  SYNTAX_KIND_COUNT
} SyntaxKind;

typedef struct SyntaxRecord {
  const Record *record;
  struct SyntaxFile *file;
  String subject;
  VECTOR(String) names; // The words of the subject.
  // Of a Rule. One of them may stand for all the arguments that the others leave.
  VECTOR(String) parameters;
  size_t pack; // Its index, or SIZE_MAX.
  bool is_stock;
  bool is_parsed;
  const RuleElement *tree; // NULL if it has an error.
  bool has_warned;
} SyntaxRecord;

typedef struct SyntaxFile {
  const Records *records;
  const Source *source; // Of the file itself, if it is the user's. Its records may be included.
  bool is_shipped;
  bool is_pack;        // It is shipped, and describes a project other than MLIR.
  RecordList dialects; // Its SyntaxFor records.
  VECTOR(SyntaxRecord *) by_kind[SYNTAX_KIND_COUNT];
} SyntaxFile;

// The files that describe one dialect. A later one comes before an earlier one.
typedef VECTOR(SyntaxFile *) SyntaxFiles;

typedef struct SyntaxReader {
  Arena *arena;
  Diagnostics *sink;
  const TdOptions *options;
  TdIndex *index; // Gains the user's files that are read.
} SyntaxReader;

// Returns options under which asmform's own headers can be included. They point to `options`.
TdOptions syntax_td_options(const TdOptions *options);

// Whether the records are those of a syntax file.
bool syntax_is_file(const Records *records);
// Gathers the records of a user's file, and reports the errors in its rules.
SyntaxFile *syntax_check_file(const SyntaxReader *reader, const Records *records);
// Reads a user's file and does the same. Returns NULL if it cannot be read.
SyntaxFile *syntax_read_file(const SyntaxReader *reader, const char *path);

bool syntax_describes(const SyntaxFile *file, const OdsDialect *dialect);
// Returns the files that asmform ships for the dialect, and then those of `given` that describe it.
SyntaxFiles syntax_of_dialect(const SyntaxReader *reader, const OdsDialect *dialect,
                              SyntaxFiles given);

// What a record's subject is matched against. Any of them may be NULL.
typedef struct SyntaxQuery {
  const char *name, *other_name;
  const Record *record;  // Its own name and those of its classes.
  bool is_name_required; // A subject with `*`, or one that names a class, does not count.
} SyntaxQuery;

typedef enum SyntaxMatch { MATCHES_NOT, MATCHES_PATTERN, MATCHES_NAME } SyntaxMatch;

SyntaxMatch syntax_match(const SyntaxRecord *record, SyntaxQuery query);
// Within a file, a name comes before a pattern, and a later record before an earlier one.
SyntaxRecord *syntax_find(const SyntaxFiles *files, SyntaxKind kind, SyntaxQuery query);
// Whether a Rule takes so many arguments. Every rule takes SIZE_MAX.
bool syntax_rule_takes(const SyntaxRecord *rule, size_t count);
// Finds a Rule that takes so many arguments, or with SIZE_MAX, any number. A rule in `caller` looks
// there first, and at the stock rules last. With no `caller`, the stock rules do not count.
SyntaxRecord *syntax_find_rule(const SyntaxFiles *files, SyntaxFile *caller, String name,
                               size_t argument_count);

SyntaxRecord *syntax_find_stock_rule(const SyntaxFile *file, String name, size_t argument_count);

// Parses the record's rule, once. Returns NULL if it has an error.
const RuleElement *syntax_tree(Arena *arena, Diagnostics *sink, SyntaxRecord *record);

// Where `slice`, a part of one of the record's texts, was written.
Span syntax_span(const SyntaxRecord *record, String slice);

#endif
