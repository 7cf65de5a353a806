// Writes the report of `fmt-verify --summary`. Each finding is listed once, with all that it
// affects.
#include "format/summary.h"

#include "asmform/rule.h"
#include "schema/traits.h"
#include "snippet/snippet.h"

#include <stdlib.h>

enum { LINE_WIDTH = 100, QUOTE_LENGTH = 60 };

typedef enum Section {
  SECTION_MISSING,
  SECTION_UNRUNNABLE,
  SECTION_SPELLING,
  SECTION_UNCHECKED,
  SECTION_NOT_SEARCHED,
  SECTION_COUNT
} Section;

static const char *const section_titles[SECTION_COUNT] = {"missing hooks", "syntax that needs C++",
                                                          "spelt differently without a hook",
                                                          "unchecked", "not searched"};

// Each op, attribute or type that lacks one of these needs its own.
static const char own_format[] = "hand-written format";
static const char own_inference[] = "result type inference";

typedef struct Finding {
  const char *text;
  VECTOR(const char *) subjects;
} Finding;

typedef struct Findings {
  StringMap by_text;
  VECTOR(Finding *) list;
} Findings;

typedef struct Summary {
  Arena *arena;
  const LoadedFile *loaded;
  SummaryOracle oracle;
  Tally *tally;
  Findings sections[SECTION_COUNT];
  SummarySubject subject; // The one being examined,
  const char *name;       // its name in IR,
  Status status;          // and how its syntax has fared so far.
  size_t searched[STATUS_COUNT], searched_in_part[STATUS_COUNT]; // Of the ops.
} Summary;

static void add_finding(Summary *summary, Section section, const char *text) {
  Findings *findings = &summary->sections[section];
  Finding *finding = string_map_get(&findings->by_text, string_from(text));
  if (!finding) {
    finding = NEW(summary->arena, Finding);
    finding->text = text;
    string_map_set(summary->arena, &findings->by_text, string_from(text), finding);
    VECTOR_PUSH(summary->arena, &findings->list, finding);
  }
  if (!finding->subjects.count || VECTOR_LAST(&finding->subjects) != summary->name)
    VECTOR_PUSH(summary->arena, &finding->subjects, summary->name);
  if (section != SECTION_MISSING && section != SECTION_UNRUNNABLE)
    return;
  summary->status = STATUS_INCOMPLETE;
  Arena *arena = summary->tally->arena;
  Gap gap = {string_copy(arena, string_from(summary->subject.dialect->name)),
             string_copy(arena, string_from(summary->name)), string_copy(arena, string_from(text)),
             .is_shared = text != own_format && text != own_inference};
  VECTOR_PUSH(arena, &summary->tally->gaps, gap);
}

static const char *excerpt(Arena *arena, const char *text) {
  return string_excerpt(arena, string_from(text), QUOTE_LENGTH);
}

static bool is_supplied(const Summary *summary, Need need) {
  const SummaryOracle *oracle = &summary->oracle;
  return oracle->is_supplied && oracle->is_supplied(oracle->user, &summary->subject, need);
}

static void need_syntax_hook(Summary *summary, Need need, const char *text) {
  if (!is_supplied(summary, need))
    add_finding(summary, SECTION_MISSING, text);
  else if (summary->status == STATUS_DECLARATIVE)
    summary->status = STATUS_HOOKED;
}

static bool has_function(const void *summary, const char *name) {
  return is_supplied(summary, (Need){.kind = NEED_FUNCTION, .trait = name});
}

static const char *first_unknown(const Summary *summary, const af_snippet *snippet) {
  return snippet_first_unsupplied(snippet, has_function, summary);
}

static void examine_snippet(Summary *summary, const af_snippet *snippet, const char *role) {
  const char *unknown = first_unknown(summary, snippet);
  if (unknown)
    add_finding(summary, SECTION_UNRUNNABLE,
                string_format(summary->arena, "%s `%s`", role, excerpt(summary->arena, unknown)));
}

static void examine_constraint(Summary *summary, const af_constraint *constraint) {
  const char *unknown = constraint ? first_unknown(summary, constraint->predicate) : NULL;
  if (!unknown)
    return;
  Arena *arena = summary->arena;
  add_finding(summary, SECTION_UNCHECKED,
              string_format(arena, "constraint '%s', which uses `%s`",
                            excerpt(arena, constraint->summary), excerpt(arena, unknown)));
}

// Returns the codec, or the one of its elements, whose syntax is C++ that no rule describes.
static const af_codec *undescribed(const af_codec *codec) {
  if (!codec || (codec->rule && !codec->rule->misfit))
    return NULL;
  bool is_cpp = codec->kind == AF_CODEC_UNKNOWN || (codec->flags & AF_CODEC_HAND_WRITTEN);
  return is_cpp || codec->rule ? codec : undescribed(codec->element);
}

static void examine_variable(Summary *summary, const af_step *step) {
  const SummarySubject *subject = &summary->subject;
  const af_codec *codec = subject->op ? subject->op->properties[step->index].codec
                                      : subject->def->parameters[step->index].codec;
  codec = undescribed(codec);
  if (codec && !is_supplied(summary, (Need){.kind = NEED_PARAMETER, .step = step->index}))
    add_finding(summary, SECTION_UNRUNNABLE,
                string_format(summary->arena, "the parser and printer of a `%s`",
                              excerpt(summary->arena, codec->cpp_name)));
}

static const char *unless_misfit(Summary *summary, const af_rule *rule, const char *text) {
  return rule && rule->misfit
             ? string_format(summary->arena, "%s, whose rule does not fit (%s)", text, rule->misfit)
             : text;
}

static void examine_format(Summary *summary, const af_format *format) {
  Need whole = {.kind = NEED_FORMAT};
  bool is_replaced = format->rule && is_supplied(summary, whole);
  if (format->syntax == AF_SYNTAX_HAND_WRITTEN || is_replaced)
    need_syntax_hook(summary, whole, unless_misfit(summary, format->rule, own_format));
  for (size_t i = 0; !is_replaced && i < format->step_count; i++) {
    const af_step *step = &format->steps[i];
    if (step->kind == AF_STEP_PROPERTY || step->kind == AF_STEP_PARAMETER)
      examine_variable(summary, step);
    if (step->kind != AF_STEP_CUSTOM)
      continue;
    need_syntax_hook(summary, (Need){.kind = NEED_DIRECTIVE, .step = i},
                     unless_misfit(summary, step->rule,
                                   string_format(summary->arena, "custom<%s>", step->text)));
    i += step->nested; // The hook reads and writes its arguments.
  }
}

// Any native trait of an op may have a verifier. An interface's record says whether it does.
static bool may_verify(const Summary *summary, const OdsTrait *trait) {
  return summary->subject.op &&
         (trait->kind == AF_TRAIT_NATIVE || ods_interface_verifies(summary->loaded->ods, trait));
}

static void examine_traits(Summary *summary, OdsTraits traits) {
  for (const OdsTrait *trait = traits.items; trait < traits.items + traits.count; trait++) {
    const char *method = NULL;
    Need need = {.kind = NEED_TRAIT, .trait = trait->name, .lacking_method = &method};
    if (trait->kind == AF_TRAIT_PREDICATE || trait->is_internal || is_supplied(summary, need) ||
        !(method || may_verify(summary, trait)))
      continue;
    add_finding(summary, SECTION_UNCHECKED,
                string_format(summary->arena, "%s %s%s%s",
                              trait->kind == AF_TRAIT_INTERFACE ? "interface" : "trait",
                              trait->name, method ? ", for want of the method " : "",
                              method ? method : ""));
  }
}

static void examine_attribute_verifier(Summary *summary, const af_dialect_schema *dialect) {
  const Record *record =
      summary->loaded->ods->dialects.items[dialect - summary->loaded->schemas]->record;
  summary->subject = (SummarySubject){.dialect = dialect};
  summary->name = string_format(summary->arena, "%s.*", dialect->name);
  if ((record_bit(record, "hasOperationAttrVerify") ||
       record_bit(record, "hasRegionArgAttrVerify") ||
       record_bit(record, "hasRegionResultAttrVerify")) &&
      !is_supplied(summary, (Need){.kind = NEED_ATTRIBUTE_VERIFIER}))
    add_finding(summary, SECTION_UNCHECKED, "C++ verifier of dialect attributes");
}

// Nothing says whether a user's Check records are all of the verifier.
static void examine_verifier(Summary *summary) {
  const SummarySubject *subject = &summary->subject;
  const af_rule *checks = subject->op ? subject->op->checks : subject->def->checks;
  if (!is_supplied(summary, (Need){.kind = NEED_VERIFIER}))
    add_finding(summary, SECTION_UNCHECKED, "C++ verifier");
  else if (checks && !(checks->flags & AF_RULE_SHIPPED))
    add_finding(summary, SECTION_UNCHECKED, "C++ verifier, apart from its Check records");
}

static void examine_parts(Summary *summary, const af_part_schema *parts, size_t count) {
  for (size_t i = 0; i < count; i++)
    examine_constraint(summary, parts[i].constraint);
}

static void examine_terminator(Summary *summary, const af_op_schema *op) {
  for (const af_trait *trait = op->traits; trait != op->traits + op->trait_count; trait++)
    if (trait->argument_count && strcmp(trait->name, "SingleBlockImplicitTerminator") == 0 &&
        !strchr(trait->arguments[0], '.') &&
        !is_supplied(summary, (Need){.kind = NEED_TERMINATOR, .trait = trait->arguments[0]}))
      add_finding(summary, SECTION_UNRUNNABLE,
                  string_format(summary->arena, "the terminator `%s`, from another file",
                                excerpt(summary->arena, trait->arguments[0])));
}

static bool ods_infers(Summary *summary, const af_op_schema *op) {
  bool runs = op->inference_count != 0;
  for (size_t i = 0; i < op->inference_count; i++)
    runs &= !first_unknown(summary, op->inference[i].snippet);
  return runs;
}

static void examine_op_syntax(Summary *summary, const af_op_schema *op) {
  examine_format(summary, &op->format);
  if (op->format.syntax == AF_SYNTAX_DECLARATIVE && op->trait_count)
    examine_terminator(summary, op);
  for (size_t i = 0; i < op->type_rule_count; i++)
    examine_snippet(summary, op->type_rules[i].snippet, "a type built by");
  if ((op->flags & AF_OP_PARSER_INFERS) && !ods_infers(summary, op))
    need_syntax_hook(summary, (Need){.kind = NEED_INFERENCE}, own_inference);
}

// These interfaces are checked by the op's own hooks.
static void examine_hooked_interfaces(Summary *summary, const af_op_schema *op) {
  if (schema_find_trait(op->traits, op->trait_count, "InferTypeOpInterface") &&
      !(op->flags & AF_OP_PARSER_INFERS) && !ods_infers(summary, op) &&
      !is_supplied(summary, (Need){.kind = NEED_INFERRED_TYPES}))
    add_finding(summary, SECTION_UNCHECKED, "that the results have the types that C++ infers");
  if (schema_find_trait(op->traits, op->trait_count, "SymbolUserOpInterface") &&
      !is_supplied(summary, (Need){.kind = NEED_SYMBOL_USES}))
    add_finding(summary, SECTION_UNCHECKED, "C++ verifier of symbol uses");
}

static void examine_default(Summary *summary, const af_snippet *value) {
  const char *unknown = first_unknown(summary, value);
  if (unknown)
    add_finding(
        summary, SECTION_UNCHECKED,
        string_format(summary->arena, "default value `%s`", excerpt(summary->arena, unknown)));
}

static void examine_spelling(Summary *summary, const OdsOp *op) {
  if (ods_op_names_values(op) && !is_supplied(summary, (Need){.kind = NEED_NAMES}))
    add_finding(summary, SECTION_SPELLING, "names of values");
  if (ods_op_hides_default_dialect(op) &&
      !is_supplied(summary, (Need){.kind = NEED_DEFAULT_DIALECT}))
    add_finding(summary, SECTION_SPELLING, "default dialect");
}

static void examine_op(Summary *summary, const af_op_schema *op) {
  summary->name = op->name;
  examine_op_syntax(summary, op);
  examine_spelling(summary, loaded_op(summary->loaded, op));
  if (op->flags & (AF_OP_HAS_VERIFIER | AF_OP_HAS_REGION_VERIFIER))
    examine_verifier(summary);
  examine_hooked_interfaces(summary, op);
  examine_parts(summary, op->operands, op->operand_count);
  examine_parts(summary, op->results, op->result_count);
  examine_parts(summary, op->regions, op->region_count);
  examine_parts(summary, op->successors, op->successor_count);
  for (size_t i = 0; i < op->property_count; i++) {
    examine_constraint(summary, op->properties[i].constraint);
    examine_default(summary, op->properties[i].default_value);
  }
  for (size_t i = 0; i < op->trait_count; i++)
    examine_constraint(summary, op->traits[i].constraint);
  examine_traits(summary, loaded_op(summary->loaded, op)->traits);
}

static void examine_def(Summary *summary, const af_def_schema *def) {
  const SummarySubject *subject = &summary->subject;
  summary->name =
      string_format(summary->arena, "%c%s.%s", subject->is_type ? '!' : '#', subject->dialect->name,
                    def->mnemonic ? def->mnemonic : def->class_name);
  uint32_t default_syntax =
      subject->is_type ? AF_DIALECT_DEFAULT_TYPE_SYNTAX : AF_DIALECT_DEFAULT_ATTRIBUTE_SYNTAX;
  const char *parser =
      subject->is_type ? "the dialect's own type parser" : "the dialect's own attribute parser";
  Need need = {.kind = NEED_DIALECT_SYNTAX};
  bool has_own_syntax = !(subject->dialect->flags & default_syntax);
  if (def->flags & AF_DEF_STRUCT)
    return;
  if (!def->mnemonic || (has_own_syntax && is_supplied(summary, need)))
    need_syntax_hook(summary, need, parser);
  else if (has_own_syntax)
    add_finding(summary, SECTION_UNCHECKED,
                string_format(summary->arena, "that %s goes by the mnemonic", parser));
  examine_format(summary, &def->format);
  if (def->flags & AF_DEF_HAS_VERIFIER)
    examine_verifier(summary);
  for (size_t i = 0; i < def->parameter_count; i++) {
    examine_constraint(summary, def->parameters[i].constraint);
    examine_default(summary, def->parameters[i].default_value);
  }
  const OdsDef *own = loaded_def(summary->loaded, def);
  if (own)
    examine_traits(summary, own->traits);
}

static Status examine(Summary *summary, SummarySubject subject) {
  summary->subject = subject;
  summary->status = STATUS_DECLARATIVE;
  if (subject.op)
    examine_op(summary, subject.op);
  else
    examine_def(summary, subject.def);
  const SummaryOracle *oracle = &summary->oracle;
  bool is_in_part = false;
  const char *reason = oracle->why_not_searched
                           ? oracle->why_not_searched(oracle->user, &subject, &is_in_part)
                           : NULL;
  if (reason)
    add_finding(summary, SECTION_NOT_SEARCHED,
                is_in_part ? string_format(summary->arena, "in full, since %s", reason) : reason);
  if (subject.op && oracle->why_not_searched && (!reason || is_in_part))
    (reason ? summary->searched_in_part : summary->searched)[summary->status]++;
  return summary->status;
}

static void write_counts(Buffer *out, const char *noun, const size_t *counts) {
  size_t total = tally_total(counts);
  if (!total)
    return;
  buffer_format(out, "  %zu %s%s: %zu fully declarative", total, noun, total == 1 ? "" : "s",
                counts[STATUS_DECLARATIVE]);
  if (counts[STATUS_HOOKED])
    buffer_format(out, ", %zu with hooks", counts[STATUS_HOOKED]);
  if (counts[STATUS_INCOMPLETE])
    buffer_format(out, ", %zu incomplete", counts[STATUS_INCOMPLETE]);
  buffer_append_char(out, '\n');
}

static void write_searched(Buffer *out, const char *extent, const size_t *counts) {
  size_t total = tally_total(counts);
  if (total)
    buffer_format(out, "  %zu op%s searched %s: %zu fully declarative\n", total,
                  total == 1 ? "" : "s", extent, counts[STATUS_DECLARATIVE]);
}

// What affects most comes first.
static int compare_findings(const void *left, const void *right) {
  const Finding *a = *(Finding *const *)left, *b = *(Finding *const *)right;
  if (a->subjects.count != b->subjects.count)
    return a->subjects.count > b->subjects.count ? -1 : 1;
  return strcmp(a->text, b->text);
}

static void write_finding(Buffer *out, const Finding *finding) {
  size_t line = out->size;
  buffer_format(out, "    %s (%zu):", finding->text, finding->subjects.count);
  for (size_t i = 0; i < finding->subjects.count; i++) {
    const char *name = finding->subjects.items[i];
    if (out->size - line + 1 + strlen(name) > LINE_WIDTH) {
      line = out->size + 1;
      buffer_append_text(out, "\n     ");
    }
    buffer_format(out, " %s", name);
  }
  buffer_append_char(out, '\n');
}

// The file is in the key, since a project's examples may define the same names.
static bool is_first_count(Tally *tally, const Record *record) {
  const Source *file = record_span(record).source;
  String key = string_from(string_format(tally->arena, "%.*s %s", STRING_ARGS(record_name(record)),
                                         file ? file->name : ""));
  if (string_map_get(&tally->counted, key))
    return false;
  string_map_set(tally->arena, &tally->counted, key, tally);
  return true;
}

static void count_subject(Summary *summary, SummarySubject subject, size_t *counts) {
  const LoadedFile *loaded = summary->loaded;
  if (subject.def && !loaded_def(loaded, subject.def))
    return;
  const Record *record =
      subject.op ? loaded_op(loaded, subject.op)->record : loaded_def(loaded, subject.def)->record;
  if (loaded_is_about(loaded, subject.dialect->name, record) &&
      is_first_count(summary->tally, record))
    counts[examine(summary, subject)]++;
}

static void examine_dialect(Summary *summary, const af_dialect_schema *dialect) {
  Tally *tally = summary->tally;
  for (size_t i = 0; i < dialect->op_count; i++)
    count_subject(summary, (SummarySubject){dialect, &dialect->ops[i], NULL, false}, tally->ops);
  for (size_t i = 0; i < dialect->attribute_count; i++)
    count_subject(summary, (SummarySubject){dialect, NULL, &dialect->attributes[i], false},
                  tally->attributes);
  for (size_t i = 0; i < dialect->type_count; i++)
    count_subject(summary, (SummarySubject){dialect, NULL, &dialect->types[i], true}, tally->types);
  examine_attribute_verifier(summary, dialect);
}

static void write_dialect(Buffer *out, Summary *summary, const af_dialect_schema *dialect) {
  examine_dialect(summary, dialect);
  buffer_format(out, "dialect %s\n", dialect->name);
  write_counts(out, "op", summary->tally->ops);
  write_counts(out, "attribute", summary->tally->attributes);
  write_counts(out, "type", summary->tally->types);
  write_searched(out, "in full", summary->searched);
  write_searched(out, "in part", summary->searched_in_part);
  for (size_t i = 0; i < SECTION_COUNT; i++) {
    Findings *findings = &summary->sections[i];
    if (!findings->list.count)
      continue;
    qsort((void *)findings->list.items, findings->list.count, sizeof(Finding *), compare_findings);
    buffer_format(out, "  %s:\n", section_titles[i]);
    for (size_t j = 0; j < findings->list.count; j++)
      write_finding(out, findings->list.items[j]);
  }
}

// A file is about the dialects that have ops, or an attribute or type in the file itself. If there
// are none, it is about all whose attributes and types it includes.
static PointerMap choose_dialects(Arena *arena, const LoadedFile *loaded) {
  const Ods *ods = loaded->ods;
  PointerMap chosen = {0}, included = {0};
  if (loaded->subject.dialect) {
    for (size_t i = 0; i < ods->dialects.count; i++)
      if (strcmp(ods->dialects.items[i]->name, loaded->subject.dialect) == 0)
        pointer_map_set(arena, &chosen, ods->dialects.items[i], ods);
    return chosen;
  }
  for (size_t i = 0; i < ods->ops.count; i++)
    pointer_map_set(arena, &chosen, ods->ops.items[i]->dialect, ods);
  for (size_t i = 0; i < ods->defs.count; i++) {
    const OdsDef *def = ods->defs.items[i];
    bool is_own = record_span(def->record).source == loaded->index.files.items[0].source;
    pointer_map_set(arena, is_own ? &chosen : &included, def->dialect, ods);
  }
  return chosen.table.count ? chosen : included;
}

void summary_write(Buffer *out, const LoadedFile *loaded, SummaryOracle oracle) {
  Arena *arena = arena_create(out->arena->heap);
  PointerMap chosen = choose_dialects(arena, loaded);
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (pointer_map_get(&chosen, loaded->ods->dialects.items[i]))
      write_dialect(out,
                    &(Summary){.arena = arena,
                               .loaded = loaded,
                               .oracle = oracle,
                               .tally = &(Tally){.arena = arena}},
                    &loaded->schemas[i]);
  arena_destroy(arena);
}

void summary_tally(Tally *tally, const LoadedFile *loaded, SummaryOracle oracle) {
  Arena *arena = arena_create(tally->arena->heap);
  PointerMap chosen = choose_dialects(arena, loaded);
  Summary summary = {.arena = arena, .loaded = loaded, .oracle = oracle, .tally = tally};
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (pointer_map_get(&chosen, loaded->ods->dialects.items[i]))
      examine_dialect(&summary, &loaded->schemas[i]);
  arena_destroy(arena);
}
