// A draft fits its definition and names each of its parts, but it is only a guess at the text. So
// it stands under a macro that is not defined, and counts as missing until its author lets it out.
#include "gen/syntax_drafts.h"

#include "analysis/report/needs.h"
#include "asmform/rule.h"
#include "gen/c/spelling.h"
#include "interp/codec/codec.h"
#include "schema/steps.h"
#include "schema/traits.h"
#include "snippet/snippet.h"

#include <ctype.h>

enum { LINE_WIDTH = 100, LISTED_USER_LIMIT = 4, EXAMPLE_LINE_LIMIT = 8, SUMMARY_LENGTH = 64 };

typedef struct Drafter {
  Arena *arena;
  Buffer *out;
  const LoadedFile *loaded;
  af_context *context;
  GenSubjects subjects;
  StringMap drafted; // The directives and C++ types that have their record.
  size_t count;
} Drafter;

// The pieces of a rule, each of which stays on one line.
typedef VECTOR(const char *) Pieces;

#define ADD(d, pieces, ...) VECTOR_PUSH((d)->arena, pieces, string_format((d)->arena, __VA_ARGS__))

static bool lacks(const Drafter *d, const GenSubject *subject, Need need) {
  return !need_is_supplied(d->context, &subject->definition, need);
}

static bool is_first_draft(Drafter *d, const char *key) {
  if (string_map_get(&d->drafted, string_from(key)))
    return false;
  string_map_set(d->arena, &d->drafted, string_from(key), d);
  return true;
}

// Writing.

// Returns the text as a TableGen string.
static const char *quoted(const Drafter *d, const char *text) {
  Buffer literal = {.arena = d->arena};
  for (const char *c = text; *c; c++) {
    if (*c == '\n')
      buffer_append_text(&literal, "\\n");
    else
      buffer_format(&literal, *c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
  }
  return string_format(d->arena, "\"%s\"", buffer_string(&literal).data);
}

// Writes one line, whatever the text holds.
static void write_comment(const Drafter *d, const char *text) {
  buffer_append_text(d->out, "// ");
  for (const char *c = text; *c; c++)
    buffer_append_char(d->out, iscntrl((unsigned char)*c) ? ' ' : *c);
  buffer_append_char(d->out, '\n');
}

#define COMMENT(d, ...) write_comment(d, string_format((d)->arena, __VA_ARGS__))

// Copies the first lines of the first block of code in a description.
static void write_example(const Drafter *d, const char *description) {
  const char *fence = description ? strstr(description, "```") : NULL;
  const char *line = fence ? strchr(fence, '\n') : NULL;
  int margin = line ? (int)strspn(line + 1, " \t") : 0;
  for (size_t i = 0; line && i < EXAMPLE_LINE_LIMIT; i++, line = strchr(line + 1, '\n')) {
    String text = string_trim((String){line + 1, strcspn(line + 1, "\n")});
    if (string_starts_with(text, "```"))
      return;
    int indent = (int)strspn(line + 1, " \t") - margin;
    if (text.size)
      COMMENT(d, "  %*s%.*s", indent > 0 ? indent : 0, "", STRING_ARGS(text));
  }
}

static void write_misfit(const Drafter *d, const af_rule *rule) {
  if (rule && rule->misfit)
    COMMENT(d, "Its present rule does not fit: %s", rule->misfit);
}

static void write_record(Drafter *d, const char *record) {
  buffer_format(d->out, "#ifdef DRAFTS\ndef : %s;\n#endif\n\n", record);
  d->count++;
}

// `head` is the record's class and all its arguments before the rule.
static void write_rule(Drafter *d, const char *head, Pieces pieces) {
  Buffer record = {.arena = d->arena};
  buffer_format(&record, "%s, [{\n ", head);
  size_t line = record.size - 1;
  for (size_t i = 0; i < pieces.count; i++) {
    if (i && record.size - line + 1 + strlen(pieces.items[i]) > LINE_WIDTH) {
      buffer_append_text(&record, "\n ");
      line = record.size - 1;
    }
    buffer_format(&record, " %s", pieces.items[i]);
  }
  buffer_append_text(&record, "\n}]>");
  write_record(d, buffer_string(&record).data);
}

// A record's subject is a list of patterns, so an op whose name would be taken for one goes by its
// TableGen def.
static const char *subject_of(const Drafter *d, const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  if (!op)
    return quoted(d, subject->class_name);
  return quoted(d, strpbrk(op->name, " \t\r\n,*") ? op->def_name : op->name);
}

static void write_heading(const Drafter *d, const GenSubject *subject) {
  String summary = string_trim(string_from(subject->summary ? subject->summary : ""));
  COMMENT(d, "%s%s%s", subject->name, summary.size ? ": " : "",
          string_excerpt(d->arena, summary, SUMMARY_LENGTH));
  write_example(d, subject->description);
  write_misfit(d, subject->format->rule);
}

// Ops.

static bool are_named(const af_part_schema *parts, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!*parts[i].name)
      return false;
  return true;
}

// `all` is the directive that stands for all these parts.
static void add_parts(const Drafter *d, Pieces *pieces, const af_part_schema *parts, size_t count,
                      const char *all) {
  if (!are_named(parts, count)) {
    ADD(d, pieces, "`(` %s `)`", all);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    const char *name = parts[i].name;
    if (parts[i].arity == AF_SINGLE)
      ADD(d, pieces, "%s$%s", i && parts[i - 1].arity == AF_SINGLE ? "`,` " : "", name);
    else if (parts[i].arity == AF_VARIADIC_OF_VARIADIC)
      ADD(d, pieces, "`%s` `[` each(`(` each<sizes($%s)>($%s) `)`) `]`", name, name, name);
    else
      ADD(d, pieces, "(`%s` `(` $%s^ `)`)?", name, name);
  }
}

static bool holds_group_sizes(const af_op_schema *op, size_t property) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (op->operands[i].arity == AF_VARIADIC_OF_VARIADIC && op->operands[i].segments == property)
      return true;
  return false;
}

static void add_properties(const Drafter *d, Pieces *pieces, const af_op_schema *op) {
  bool needs_prop_dict = false;
  for (size_t i = 0; i < op->property_count; i++) {
    const af_property_schema *property = &op->properties[i];
    const char *name = property->name;
    if (property->kind > AF_PROPERTY_NATIVE || holds_group_sizes(op, i))
      continue;
    if (!codec_is_known(property->codec))
      needs_prop_dict = true;
    else if (property->flags & AF_PROPERTY_UNIT)
      ADD(d, pieces, "(`%s` $%s^)?", name, name);
    else if (property->flags & (AF_PROPERTY_OPTIONAL | AF_PROPERTY_HAS_DEFAULT))
      ADD(d, pieces, "(`%s` `(` $%s^ `)`)?", name, name);
    else
      ADD(d, pieces, "`%s` `(` $%s `)`", name, name);
  }
  if (needs_prop_dict)
    ADD(d, pieces, "prop-dict");
}

static bool is_like_a_function(const af_op_schema *op) {
  bool has_plain_type = false;
  for (size_t i = 0; i < op->property_count; i++) {
    const af_property_schema *property = &op->properties[i];
    has_plain_type |= strcmp(property->name, "function_type") == 0 && property->constraint &&
                      strstr(property->constraint->summary, "of function type");
  }
  return has_plain_type && schema_find_trait(op->traits, op->trait_count, "FunctionOpInterface") &&
         !op->operand_count && !op->result_count && !op->successor_count && op->region_count == 1 &&
         op->regions->arity == AF_SINGLE && are_named(op->regions, 1);
}

static void draft_op_syntax(Drafter *d, const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  Pieces pieces = {0};
  if (is_like_a_function(op)) {
    ADD(d, &pieces, "custom<Function>($%s)", op->regions->name);
  } else {
    add_parts(d, &pieces, op->operands, op->operand_count, "operands");
    add_properties(d, &pieces, op);
    add_parts(d, &pieces, op->successors, op->successor_count, "successors");
    add_parts(d, &pieces, op->regions, op->region_count, "regions");
    ADD(d, &pieces, "attr-dict");
    if (op->operand_count || op->result_count)
      ADD(d, &pieces, "`:` functional-type(operands, results)");
  }
  write_heading(d, subject);
  write_rule(d, string_format(d->arena, "OpSyntax<%s", subject_of(d, subject)), pieces);
}

static bool can_run(const af_type_rule *rules, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (snippet_first_unknown(rules[i].snippet))
      return false;
  return true;
}

// A rule that fits, but calls a directive that is missing, needs only that directive.
static bool lacks_format(const Drafter *d, const GenSubject *subject) {
  const af_format *format = subject->format;
  const af_op_schema *op = subject->definition.op;
  bool is_cpp =
      format->syntax == AF_SYNTAX_HAND_WRITTEN ||
      (op ? !can_run(op->type_rules, op->type_rule_count) : !subject->definition.def->mnemonic);
  return is_cpp && (!format->rule || format->rule->misfit) &&
         lacks(d, subject, (Need){.kind = NEED_FORMAT});
}

static void draft_op(Drafter *d, const GenSubject *subject) {
  const af_op_schema *op = subject->definition.op;
  const OdsOp *ods = loaded_op(d->loaded, op);
  const char *name = subject_of(d, subject);
  if (lacks_format(d, subject))
    draft_op_syntax(d, subject);
  bool ods_infers = op->inference_count && can_run(op->inference, op->inference_count);
  if ((op->flags & AF_OP_PARSER_INFERS) && !ods_infers &&
      lacks(d, subject, (Need){.kind = NEED_INFERENCE})) {
    COMMENT(d, "What inferReturnTypes() gives '%s': a type, or a list of them.", op->name);
    write_record(d, string_format(d->arena, "ResultTypes<%s, \"type(operands)[0]\">", name));
  }
  if (ods_op_names_values(ods) && lacks(d, subject, (Need){.kind = NEED_NAMES})) {
    bool names_arguments = !op->result_count && op->region_count &&
                           op->regions->arity == AF_SINGLE && are_named(op->regions, 1);
    COMMENT(d, "The names that '%s' gives its values: a string, or a list of them.", op->name);
    write_record(d, string_format(d->arena, "ValueNames<%s, \"%s\", \"'name'\">", name,
                                  names_arguments
                                      ? string_format(d->arena, "arg($%s)", op->regions->name)
                                      : "results"));
  }
  if (ods_op_hides_default_dialect(ods) &&
      lacks(d, subject, (Need){.kind = NEED_DEFAULT_DIALECT})) {
    COMMENT(d, "What getDefaultDialect() of '%s' returns.", op->name);
    write_record(d, string_format(d->arena, "DefaultDialect<%s, %s>", name,
                                  quoted(d, subject->definition.dialect->name)));
  }
}

// Types and attributes.

static void draft_def_syntax(Drafter *d, const GenSubject *subject) {
  const af_def_schema *def = subject->definition.def;
  Pieces pieces = {0};
  write_heading(d, subject);
  if (!def->mnemonic) {
    write_comment(d, "It has no mnemonic, so the rule covers all that follows the dialect's name.");
    ADD(d, &pieces, "`%s`", c_identifier(d->arena, string_from(def->class_name)));
  }
  size_t first = pieces.count;
  for (size_t i = 0; i < def->parameter_count; i++) {
    const af_parameter_schema *parameter = &def->parameters[i];
    if (parameter->flags & AF_PARAMETER_SELF_TYPE)
      continue;
    COMMENT(d, "  $%s: %s", parameter->name, parameter->codec->cpp_name);
    if (pieces.count == first)
      ADD(d, &pieces, "`<`");
    bool is_list = parameter->codec->kind == AF_CODEC_LIST;
    bool is_optional =
        (parameter->flags & AF_PARAMETER_OPTIONAL) || parameter->codec->kind == AF_CODEC_OPTIONAL;
    const char *comma = pieces.count == first + 1 ? "" : "`,` ";
    if (is_optional)
      ADD(d, &pieces, "(%s`%s` `(` $%s^ `)`)?", comma, parameter->name, parameter->name);
    else
      ADD(d, &pieces, is_list ? "%s`[` $%s `]`" : "%s$%s", comma, parameter->name);
  }
  if (pieces.count > first)
    ADD(d, &pieces, "`>`");
  write_rule(d,
             string_format(d->arena, "%s<%s",
                           subject->definition.is_type ? "TypeSyntax" : "AttrSyntax",
                           subject_of(d, subject)),
             pieces);
}

// Returns what a ParameterSyntax knows a value by: the def or class that gives it a parser of its
// own, or else the C++ type whose parser that is. `record` may be NULL.
static String parser_owner(const Record *record, const af_codec *codec) {
  bool has_parser = record && (record_has(record, "parser") || record_has(record, "printer"));
  RecordList classes = has_parser ? record_direct_superclasses(record) : (RecordList){0};
  if (has_parser && (!record_is_anonymous(record) || classes.count))
    return record_name(record_is_anonymous(record) ? classes.items[0] : record);
  const char *bracket = strrchr(codec->cpp_name, '<');
  const char *type = bracket ? bracket + 1 : codec->cpp_name;
  const char *end = type + strcspn(type, ",>"), *begin = end;
  while (begin > type && begin[-1] != ':')
    begin--;
  return string_trim(string_between(begin, end));
}

static void draft_value(Drafter *d, const GenSubject *subject, const af_step *step) {
  const af_op_schema *op = subject->definition.op;
  const af_def_schema *def = subject->definition.def;
  const af_codec *codec =
      op ? op->properties[step->index].codec : def->parameters[step->index].codec;
  if (codec_is_known(codec))
    return;
  const Record *record = op ? loaded_op(d->loaded, op)->properties[step->index].base
                            : loaded_def(d->loaded, def)->parameters[step->index].record;
  const char *owner = quoted(d, string_copy(d->arena, parser_owner(record, codec)));
  if (!is_first_draft(d, owner))
    return;
  COMMENT(d, "The C++ type %s, as in $%s of '%s'.", codec->cpp_name,
          gen_variable_name(subject, step), subject->name);
  if (codec->kind == AF_CODEC_UNKNOWN)
    write_comment(d,
                  "It is held as any attribute, unless a HeldAs or a CxxStruct says what it is.");
  write_misfit(d, codec->rule);
  write_record(d, string_format(d->arena, "ParameterSyntax<%s, \"$value\">", owner));
}

static void draft_def(Drafter *d, const GenSubject *subject) {
  const af_def_schema *def = subject->definition.def;
  bool is_type = subject->definition.is_type;
  if (lacks_format(d, subject))
    draft_def_syntax(d, subject);
  if (schema_find_trait(def->traits, def->trait_count,
                        is_type ? "OpAsmTypeInterface" : "OpAsmAttrInterface") &&
      !(def->flags & AF_DEF_MNEMONIC_ALIAS) && lacks(d, subject, (Need){.kind = NEED_ALIAS})) {
    COMMENT(d, "The alias that '%s' asks for, or an empty string.", subject->name);
    write_record(d, string_format(d->arena, "Alias<%s, \"'name'\">", subject_of(d, subject)));
  }
}

// Directives.

static bool calls(const af_format *format, const af_step *custom) {
  for (size_t i = 0; i < format->step_count; i++)
    if (format->steps[i].kind == AF_STEP_CUSTOM && strcmp(format->steps[i].text, custom->text) == 0)
      return true;
  return false;
}

static void write_users(const Drafter *d, const af_step *custom) {
  Buffer users = {.arena = d->arena};
  size_t count = 0;
  for (size_t i = 0; i < d->subjects.count; i++)
    if (calls(d->subjects.items[i].format, custom) && count++ < LISTED_USER_LIMIT)
      buffer_format(&users, "%s%s", users.size ? ", " : "", d->subjects.items[i].name);
  if (count > LISTED_USER_LIMIT)
    buffer_format(&users, " and %zu more", count - LISTED_USER_LIMIT);
  COMMENT(d, "Used by %s.", buffer_string(&users).data);
}

// `taken` is the set of the names that earlier parameters have.
static const char *parameter_name(const Drafter *d, const GenSubject *subject,
                                  const af_step *argument, StringMap *taken) {
  argument += argument->kind == AF_STEP_REF;
  bool is_type = argument->kind == AF_STEP_TYPE;
  const char *stem = argument->kind == AF_STEP_STRING
                         ? "constant"
                         : gen_step_text(d->arena, subject, argument + is_type);
  stem = string_format(d->arena, "%s%s", c_identifier(d->arena, string_from(stem + (*stem == '$'))),
                       is_type ? "_type" : "");
  const char *name = stem;
  for (unsigned i = 2; string_map_get(taken, string_from(name)); i++)
    name = string_format(d->arena, "%s%u", stem, i);
  string_map_set(d->arena, taken, string_from(name), argument);
  return name;
}

static void add_argument(const Drafter *d, Pieces *pieces, const GenSubject *subject,
                         const af_step *argument, const char *name) {
  const af_op_schema *op = subject->definition.op;
  if (argument->kind == AF_STEP_ATTR_DICT || argument->kind == AF_STEP_PROP_DICT)
    ADD(d, pieces, "$%s", name);
  else if (argument->kind == AF_STEP_OPERAND &&
           op->operands[argument->index].arity == AF_VARIADIC_OF_VARIADIC)
    ADD(d, pieces, "`[` each(`(` each<sizes($%s)>($%s) `)`) `]`", name, name);
  else if (argument->kind != AF_STEP_REF && argument->kind != AF_STEP_STRING)
    ADD(d, pieces, "`(` $%s `)`", name);
}

static void draft_directive(Drafter *d, const GenSubject *subject, const af_step *custom) {
  Need need = {.kind = NEED_DIRECTIVE, .step = (size_t)(custom - subject->format->steps)};
  if ((custom->rule && !custom->rule->misfit) || !lacks(d, subject, need) ||
      !is_first_draft(d, string_format(d->arena, "%s %zu", custom->text, step_child_count(custom))))
    return;
  Buffer arguments = {.arena = d->arena}, names = {.arena = d->arena};
  StringMap taken = {0};
  Pieces pieces = {0};
  FOR_EACH_STEP (argument, steps_inside(custom)) {
    const char *name = parameter_name(d, subject, argument, &taken);
    const char *comma = argument == custom + 1 ? "" : ", ";
    buffer_format(&arguments, "%s%s", comma, gen_step_text(d->arena, subject, argument));
    buffer_format(&names, "%s$%s", comma, name);
    add_argument(d, &pieces, subject, argument, name);
  }
  COMMENT(d, "custom<%s>(%s)", custom->text, buffer_string(&arguments).data);
  write_users(d, custom);
  write_misfit(d, custom->rule);
  write_rule(d,
             string_format(d->arena, "Rule<%s, \"%s\"", quoted(d, custom->text),
                           buffer_string(&names).data),
             pieces);
}

// What a declarative format leaves to C++.
static void draft_pieces(Drafter *d, const GenSubject *subject) {
  const af_format *format = subject->format;
  for (size_t i = 0; i < format->step_count; i++) {
    const af_step *step = &format->steps[i];
    if (step->kind == AF_STEP_CUSTOM) {
      draft_directive(d, subject, step);
      i += step->nested;
    } else if ((step->kind == AF_STEP_PROPERTY || step->kind == AF_STEP_PARAMETER) &&
               lacks(d, subject, (Need){.kind = NEED_FORMAT})) {
      draft_value(d, subject, step);
    }
  }
}

void gen_syntax_drafts(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
                       af_context *context) {
  Arena *arena = out->arena;
  Buffer drafts = {.arena = arena};
  Drafter d = {arena, &drafts, loaded, context, .subjects = gen_subjects(arena, loaded, dialect)};
  for (size_t i = 0; i < d.subjects.count; i++)
    draft_pieces(&d, &d.subjects.items[i]);
  for (size_t i = 0; i < d.subjects.count; i++)
    (d.subjects.items[i].definition.op ? draft_op : draft_def)(&d, &d.subjects.items[i]);

  d.out = out;
  COMMENT(&d, "The hand-written syntax of the dialect '%s', begun by fmt-gen.%s", dialect->name,
          d.count ? "" : " None is missing.");
  if (d.count)
    buffer_append_text(
        out,
        "//\n"
        "// Each record is a draft: it names the parts, but only guesses at their text. Rewrite\n"
        "// it to say what the C++ reads and writes, and delete the #ifdef and #endif around it.\n"
        "// Until then it counts as missing. The language is in asmform's docs/syntax-files.md.\n");
  buffer_format(out, "include \"asmform/Syntax.td\"\ndef : SyntaxFor<%s, %s>;\n",
                quoted(&d, dialect->name),
                quoted(&d, gen_ods_dialect(loaded, dialect)->cpp_namespace));
  if (d.count)
    buffer_format(out, "\n%.*s\n", STRING_ARGS(string_trim(buffer_string(&drafts))));
}
