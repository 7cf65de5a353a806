// The table of the directives of rules.
#include "format/rules/lowering.h"

static const RuleOption dictionary_options[] = {
    {"hide-defaults", AF_STEP_HIDE_DEFAULTS},
    {"show-segments", AF_STEP_SHOW_SEGMENTS},
    {0},
};

static const RuleOption body_options[] = {
    {"add-block", AF_STEP_ADD_BLOCK},
    {"drop-terminator", AF_STEP_DROP_TERMINATOR},
    {"isolated", AF_STEP_ISOLATED},
    {"keep-terminator", AF_STEP_KEEP_TERMINATOR},
    {"show-empty-block", AF_STEP_SHOW_EMPTY_BLOCK},
    {0},
};

static const RuleOption implied_options[] = {{"op-location", AF_STEP_OP_LOCATION}, {0}};

static const RuleOption integer_options[] = {{"hex", AF_STEP_HEXADECIMAL}, {0}};

const RuleDirective rule_directives[] = {
    // What names a variable.
    {"arg", "t", "arg($region)", .resolve = resolve_arguments},
    {"attr", "w", "attr(name)", .resolve = resolve_attribute},
    {"name", "t", "name($value)", .resolve = resolve_flagged, .flags = AF_STEP_NAME},
    {"next", "t", "next($list)", .resolve = resolve_flagged, .flags = AF_STEP_ITEM},
    {"operand", "t", "operand($local)", .resolve = resolve_operand},
    {"operands", NULL, "operands", .resolve = resolve_all, .kind = AF_STEP_OPERANDS},
    {"qualified", "t", "qualified($x)", .resolve = resolve_flagged, .flags = AF_STEP_QUALIFIED},
    {"ref", "t", "ref($x)", .resolve = resolve_reference},
    {"regions", NULL, "regions", .resolve = resolve_all, .kind = AF_STEP_REGIONS},
    {"results", NULL, "results", .resolve = resolve_all, .kind = AF_STEP_RESULTS},
    {"sizes", "t", "sizes($groups)", .resolve = resolve_sizes},
    {"stripped", "t", "stripped(type($x))", .resolve = resolve_flagged, .flags = AF_STEP_STRIPPED},
    {"successors", NULL, "successors", .resolve = resolve_all, .kind = AF_STEP_SUCCESSORS},
    {"type", "t", "type($x)", .resolve = resolve_type},
    {"unaliased", "t", "unaliased(type($x))", .resolve = resolve_flagged,
     .flags = AF_STEP_UNALIASED},

    // What arranges other elements.
    {"custom", "*", "custom<Name>(arguments)", .lower = lower_call},
    {"each", "s", "each<`separator` count>(elements)", .lower = lower_each},
    {"indent", "s", "indent(elements)", .lower = lower_indent},
    {"oilist", "s", "oilist<`separator`>(clause | clause)", .lower = lower_oilist},
    {"struct", "*", "struct($a, $b)", .lower = lower_struct},

    // What relates variables, and has no text.
    {"drop", "t", "drop($x)", .lower = lower_leaf, .kind = AF_STEP_DROP},
    {"if", "eM", "if(\"condition\", \"message\")", .lower = lower_condition},
    {"let", "lv", "let($local, \"expression\")", .lower = lower_let},
    {"match", "tp", "match($x, Class($a, $b))", .lower = lower_match},
    {"print-if", "e", "print-if(\"condition\")", .lower = lower_condition,
     .flags = AF_STEP_PRINTER_ONLY},
    {"set", "tv", "set($x, \"expression\")", .lower = lower_set},

    // What reads and writes one thing.
    {"attr-dict", NULL, "attr-dict", .lower = lower_dictionary, .kind = AF_STEP_ATTR_DICT,
     .options = dictionary_options},
    {"attr-dict-with-keyword", NULL, "attr-dict-with-keyword", .lower = lower_dictionary,
     .kind = AF_STEP_ATTR_DICT, .flags = AF_STEP_WITH_KEYWORD, .options = dictionary_options},
    {"body", "tW", "body<options>($region, terminator.name)", .lower = lower_leaf,
     .kind = AF_STEP_BODY, .options = body_options},
    {"dict", "t", "dict($x)", .lower = lower_leaf, .kind = AF_STEP_DICTIONARY},
    {"float", "t", "float($x)", .lower = lower_leaf, .kind = AF_STEP_FLOAT},
    {"functional-type", "tt", "functional-type($inputs, $results)", .lower = lower_functional_type},
    {"implied", "tm", "implied($region, \"IR\")", .lower = lower_leaf, .kind = AF_STEP_IMPLIED,
     .options = implied_options},
    {"int", "t", "int($x)", .lower = lower_leaf, .kind = AF_STEP_INTEGER,
     .options = integer_options},
    {"keyword", "t", "keyword($x)", .lower = lower_leaf, .kind = AF_STEP_KEYWORD},
    {"loc", "t", "loc($x)", .lower = lower_leaf, .kind = AF_STEP_LOCATION},
    {"prop-dict", NULL, "prop-dict", .lower = lower_dictionary, .kind = AF_STEP_PROP_DICT},
    {"ssa-name", "t", "ssa-name($x)", .lower = lower_leaf, .kind = AF_STEP_SYMBOL,
     .flags = AF_STEP_NAME},
    {"string", "t", "string($x)", .lower = lower_leaf, .kind = AF_STEP_QUOTED},
    {"symbol", "t", "symbol($x)", .lower = lower_leaf, .kind = AF_STEP_SYMBOL},
    {"typed", "tv", "typed($x, type)", .lower = lower_leaf, .kind = AF_STEP_TYPED},
    {"unprefixed", "tW", "unprefixed($x, dialect)", .lower = lower_leaf,
     .kind = AF_STEP_UNPREFIXED},
    {0},
};

const RuleDirective *rule_find_directive(String name) {
  for (const RuleDirective *row = rule_directives; row->name; row++)
    if (string_is(name, row->name))
      return row;
  return NULL;
}
