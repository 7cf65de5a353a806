// Reads each sample by both syntaxes, and compares the two readings.
#include "rewrite/compare/compatibility.h"

#include "analysis/report/definitions.h"
#include "asm/parse/file_parser.h"
#include "rewrite/compare/translate.h"
#include "rewrite/op_text.h"

typedef struct Outcome {
  Fate fate;
  const Sample *sample;
  const char *detail, *meaning;
} Outcome;

// One old definition, and how its samples fare.
typedef struct Inquiry {
  Arena *arena;
  const Definition *definition;
  SampleSet samples;
  Answer answer;
  bool has_new_format;
  VECTOR(Outcome) failures;
} Inquiry;

typedef struct Listener {
  Observer observer;
  NamedIr ir;
  const char *error;
} Listener;

static void on_event(Observer *observer, ParseEvent event) {
  named_ir_observe(&((Listener *)observer)->ir, event);
}

static void on_diagnostic(void *user, const af_diagnostic *diagnostic) {
  Listener *listener = user;
  if (diagnostic->severity == AF_ERROR && !listener->error)
    listener->error = string_copy(listener->ir.arena, diagnostic->message);
}

static void read_sample(Arena *arena, af_context *context, String file, Listener *listener) {
  *listener = (Listener){{.on_event = on_event}, .ir = {.arena = arena}};
  context->diagnostics.handler = (af_diagnostic_handler){on_diagnostic, listener};
  af_source source = {"<sample>", file.data, file.size};
  listener->ir.module = parse_observed_module(context, source, NULL, &listener->observer);
  listener->ir.op = listener->ir.module ? af_module_root(listener->ir.module) : NULL;
  context->diagnostics.handler = (af_diagnostic_handler){0};
}

// Generic form, with the names of the sample.
static const char *meaning_of(Arena *arena, const NamedIr *ir, const af_op *op) {
  TextPrinter t;
  text_printer_init(&t, arena, ir->module->context, ir->module);
  named_ir_name_values(ir, &t);
  t.ops.flags = AF_PRINT_SKIP_REGIONS;
  String text = text_of_generic_op(&t, op);
  text_printer_finish(&t);
  return text.data;
}

static Outcome try_sample(Translator *translator, af_context *old_context, const Sample *sample) {
  Arena *arena = translator->arena;
  Outcome outcome = {.fate = FATE_SAME, .sample = sample};
  Listener old, current;
  read_sample(arena, old_context, sample->file, &old);
  read_sample(arena, translator->new_context, sample->file, &current);
  NamedIr expected = {.arena = arena};
  Difference difference;
  if (old.ir.op && !current.ir.op) {
    outcome = (Outcome){FATE_REFUSED, sample, .detail = current.error};
  } else if (old.ir.op && !translate_ir(translator, &old.ir, &expected)) {
    outcome = (Outcome){FATE_MISREAD, sample, .detail = translator->fault};
  } else if (old.ir.op && !named_ir_equal(&expected, &current.ir, &difference)) {
    outcome = (Outcome){FATE_MISREAD, sample, meaning_of(arena, &current.ir, difference.found),
                        meaning_of(arena, &expected, difference.expected)};
  }
  named_ir_free(&expected);
  named_ir_free(&current.ir);
  named_ir_free(&old.ir);
  return outcome;
}

static void find_successor(Inquiry *inquiry, af_context *old, af_context *current) {
  const SummarySubject *subject = &inquiry->definition->subject;
  const char *def_name = NULL;
  if (subject->op) {
    const OpKind *kind = op_kind_named(old, string_from(subject->op->name));
    const OpKind *successor = kind->schema ? op_counterpart(current, kind) : NULL;
    def_name = successor ? successor->schema->def_name : NULL;
    inquiry->has_new_format =
        kind->schema && (!successor || op_formats_differ(kind->schema, successor->schema));
  } else {
    const DefBinding *def =
        registry_find_def(old, subject->dialect->name, subject->def->class_name, subject->is_type);
    const DefBinding *successor = def ? def_counterpart(current, &def->kind) : NULL;
    def_name = successor ? successor->kind.schema->def_name : NULL;
    inquiry->has_new_format =
        def && (!successor || def_formats_differ(def->kind.schema, successor->kind.schema));
  }
  if (def_name)
    inquiry->answer.new_def_name = string_copy(inquiry->arena, string_from(def_name));
}

static void inquire(void *data, af_context *old, af_context *current) {
  Inquiry *inquiry = data;
  Translator translator = {.arena = inquiry->arena, .new_context = current};
  find_successor(inquiry, old, current);
  for (size_t i = 0; i < inquiry->samples.count; i++) {
    const Sample *sample = &inquiry->samples.items[i];
    Outcome outcome = sample->fault ? (Outcome){0} : try_sample(&translator, old, sample);
    if (outcome.fate != FATE_SAME)
      VECTOR_PUSH(inquiry->arena, &inquiry->failures, outcome);
  }
}

static bool mentions(String text, const char *name) {
  for (const char *at = text.data; (at = strstr(at, name));) {
    at += strlen(name);
    if (!is_letter(*at) && !is_digit(*at) && *at != '_' && *at != '.')
      return true;
  }
  return false;
}

// A sample may fail only because it holds a type, or stands in an op, that has changed.
static bool may_blame_another(const Inquiry *all, size_t count, const Inquiry *own,
                              const Sample *sample) {
  for (const Inquiry *other = all; other < all + count; other++)
    if (other != own && other->failures.count && other->has_new_format &&
        mentions(sample->file, other->answer.name))
      return true;
  return false;
}

// Returns the worst failure that is the definition's own, or NULL.
static const Outcome *choose_witness(const Inquiry *all, size_t count, const Inquiry *own) {
  const Outcome *worst = NULL;
  for (size_t i = 0; i < own->failures.count; i++) {
    const Outcome *failure = &own->failures.items[i];
    if ((!worst || failure->fate > worst->fate) &&
        !may_blame_another(all, count, own, failure->sample))
      worst = failure;
  }
  bool all_fail = own->failures.count && own->failures.count == own->samples.count;
  return worst || !own->has_new_format || !all_fail ? worst : own->failures.items;
}

Answers compare_versions(Arena *arena, Analysis *old, Eras eras) {
  Definitions definitions = own_definitions(old);
  Inquiry *all = NEW_ARRAY(arena, Inquiry, definitions.count);
  for (size_t i = 0; i < definitions.count; i++) {
    const Definition *definition = &definitions.items[i];
    all[i] = (Inquiry){
        arena, definition, analysis_samples(old, &definition->subject),
        .answer = {definition_ir_name(arena, definition), .old_record = definition->record}};
    eras_run(eras, arena->heap, inquire, &all[i]);
  }
  Answers answers = {0};
  for (const Inquiry *own = all; own < all + definitions.count; own++) {
    Answer answer = own->answer;
    const Outcome *witness = choose_witness(all, definitions.count, own);
    if (witness) {
      answer.fate = witness->fate;
      answer.witness = witness->sample->text.data;
      answer.detail = witness->detail;
      answer.meaning = witness->meaning;
    } else if (!own->samples.count) {
      answer.fate = FATE_UNKNOWN;
      answer.detail = own->samples.why_none;
    }
    if (witness || own->has_new_format)
      VECTOR_PUSH(arena, &answers, answer);
  }
  return answers;
}
