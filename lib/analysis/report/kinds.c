// The table of the kinds of warning.
#include "analysis/report/kinds.h"

#include "support/spelling.h"

typedef struct WarningKind {
  const char *name;
  bool is_default; // The others need IR that compilers do not build, or lose nothing of meaning.
  const char *description;
} WarningKind;

static const WarningKind kinds[WARNING_COUNT] = {
    [WARNING_BROKEN_CPP] = {"broken-cpp", true, "mlir-tblgen generates C++ that does not work."},
    [WARNING_PRINTER_CRASH] = {"printer-crash", true,
                               "The generated printer follows a null pointer."},
    [WARNING_WRONG_INFERENCE] = {"wrong-inference", true,
                                 "The generated type inference reads the wrong operand."},
    [WARNING_INVALID_DEFAULT] = {"invalid-default", true,
                                 "A default value breaks its own constraint."},
    [WARNING_EMPTY_LIST] = {"empty-list", true,
                            "An element writes nothing, but its parser demands something."},
    [WARNING_GLUED_TOKENS] = {"glued-tokens", true, "Two elements are read as one token."},
    [WARNING_GREEDY_LIST] = {"greedy-list", true, "A list takes the comma that follows it."},
    [WARNING_AMBIGUOUS_OPTIONAL] = {"ambiguous-optional", true,
                                    "What follows an absent part looks like its start."},
    [WARNING_UNREADABLE_VALUE] = {"unreadable-value", true, "An element cannot read its own text."},
    [WARNING_DROPPED_DATA] = {"dropped-data", true, "The printer leaves something out."},
    [WARNING_AMBIGUOUS_END] = {"ambiguous-end", true,
                               "An optional last element takes the start of what follows."},
    [WARNING_GREEDY_VALUE] = {"greedy-value", true, "A value goes on into the next element."},
    [WARNING_LOST_TYPE] = {"lost-type", true,
                           "The parser assumes a type that the op need not have."},
    [WARNING_DROPPED_DEFAULT] = {"dropped-default", true,
                                 "An attribute that is set to its default reads back as absent."},
    [WARNING_EMPTY_REGION] = {"empty-region", true,
                              "No block and an empty block are written alike."},
    [WARNING_COMPATIBLE_SHAPES] = {"compatible-shapes", false,
                                   "Types that are only compatible read back as equal."},
    [WARNING_TYPED_STRING] = {"typed-string", false, "A string loses its type."},
    [WARNING_BAD_EXAMPLE] = {"bad-example", true, "The example in a description does not parse."},
    [WARNING_UNMATCHED_RECORD] = {"unmatched-record", true,
                                  "A record of a syntax file describes nothing."},
};

const char *warning_name(Warning warning) { return kinds[warning].name; }

const char *warning_description(Warning warning) { return kinds[warning].description; }

Warning warning_named(String name, String *nearest) {
  Spelling spelling = {.word = name};
  Warning warning = 0;
  for (; warning < WARNING_COUNT && !string_is(name, kinds[warning].name); warning++)
    spelling_offer(&spelling, string_from(kinds[warning].name));
  *nearest = spelling.nearest;
  return warning;
}

static bool is_on(Switch state, bool by_default) {
  return state == SWITCH_UNSET ? by_default : state == SWITCH_ON;
}

bool warning_is_enabled(const WarningOptions *options, Warning warning) {
  return is_on(options->shows_kind[warning], options->shows_all || kinds[warning].is_default);
}

af_severity warning_severity(const WarningOptions *options, Warning warning, Certainty certainty) {
  return is_on(options->is_error[warning][certainty], options->are_errors) ? AF_ERROR : AF_WARNING;
}
