// The parser core: the grammar that op formats share with attribute and type formats.
//
// A front end declares its variables, and supplies its own directives and checks. A rule that fails
// has reported why, in mlir-tblgen's words, and returns NULL or false.
#ifndef ASMFORM_FORMAT_PARSER_H
#define ASMFORM_FORMAT_PARSER_H

#include "format/element.h"
#include "format/lexer.h"
#include "support/table.h"
#include "tablegen/records.h"

typedef struct FormatParser FormatParser;

// Where an element stands. The inside of an optional group or an oilist counts as the top level.
typedef enum FormatContext {
  IN_TOP_LEVEL = 1 << 0,
  IN_CUSTOM = 1 << 1,
  IN_TYPE = 1 << 2,
  IN_REF = 1 << 3,
  IN_STRUCT = 1 << 4,
  IN_ANY = (1 << 5) - 1,
} FormatContext;

typedef struct FormatDirective {
  const char *name;
  af_step_kind kind;
  unsigned contexts; // Where it is allowed.
  // Reads what follows the name into `directive`.
  bool (*parse)(FormatParser *p, FormatElement *directive, FormatContext context);
  const char *misplaced; // The error in any other context.
} FormatDirective;

typedef struct FormatFrontEnd {
  FormatToken (*lex)(const char *cursor, const char *end);
  const FormatDirective *directives; // Ends in a zeroed row.
  void (*report_unknown_variable)(FormatParser *p, String source, String name);
  // Checks that a variable may stand in `context`, and binds it if it is bound there.
  bool (*use_variable)(FormatParser *p, const FormatElement *use, FormatContext context);
  bool (*check_qualified)(FormatParser *p, const FormatElement *argument);
  bool (*check_custom)(FormatParser *p, const FormatElement *custom); // Optional.
  bool (*check_group)(FormatParser *p, const FormatElement *group);
  bool (*check_format)(FormatParser *p, const FormatElement *format);
} FormatFrontEnd;

// A parse of other text in place of a def's format. It leaves out the checks of a whole format.
typedef struct FormatTrial {
  String text; // A NUL follows it.
  // These are filled in.
  String fault; // The slice of `text` that the first error is about. Its `data` is NULL if none is.
  FormatVariable *const *variables;
  size_t variable_count;
  const FormatDirective *directives;
} FormatTrial;

// A front end puts this first in its own state.
struct FormatParser {
  Arena *arena;
  Diagnostics *sink;
  const FormatFrontEnd *front_end;
  const Record *record; // The def whose `assemblyFormat` is parsed.
  String text;
  FormatToken token;
  String previous; // The text of the token before.
  unsigned depth;
  Span error_span;   // Of the last error.
  bool is_explained; // A note has said how what failed is written.
  VECTOR(FormatVariable *) variables;
  StringMap variables_by_name;
  FormatTrial *trial; // NULL unless this is one.
};

void format_parser_init(FormatParser *p, Arena *arena, Diagnostics *sink,
                        const FormatFrontEnd *front_end, const Record *record, FormatTrial *trial);
// Of two variables with one name, the first declared is found.
void format_declare(FormatParser *p, FormatVariable *variable);
FormatVariable *format_find_variable(const FormatParser *p, String name);
// Parses and checks the whole format. Returns a BRANCH that holds its elements; a trial, NULL.
FormatElement *format_parse(FormatParser *p);

// The rules and helpers that a front end's directives are made of.

FormatElement *format_parse_element(FormatParser *p, FormatContext context);
// Takes the current token as a literal, whatever it is.
FormatElement *format_parse_literal(FormatParser *p, FormatContext context);
FormatElement *format_new_element(FormatParser *p, af_step_kind kind, String source);
// Returns false if `child` is NULL, so that it can take the result of a rule.
bool format_add_child(FormatElement *parent, FormatElement *child);
// Stretches the element's source over the last token read.
void format_finish_element(const FormatParser *p, FormatElement *element);

// Returns the text of the current token, and moves past it.
String format_take(FormatParser *p);
bool format_at(const FormatParser *p, char punctuation);
bool format_consume(FormatParser *p, char punctuation);
bool format_expect(FormatParser *p, char punctuation, const char *message);
// The brackets around the arguments of most directives.
bool format_open_arguments(FormatParser *p);
bool format_close_arguments(FormatParser *p);

// The directives that every front end has. Ends in a zeroed row.
extern const FormatDirective format_shared_directives[];

#endif
