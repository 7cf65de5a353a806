// Parses a specimen by the old syntax, prints it by both, splices, and parses the result by the
// new.
#include "rewrite/migrate/carry.h"

#include "interp/op/properties.h"
#include "rewrite/phrase/fill.h"
#include "rewrite/phrase/stand_ins.h"
#include "rewrite/splice/splice.h"

typedef struct Trip {
  Carrier *carrier;
  Arena *arena;
  const Phrase *phrase;
  Specimen specimen;
  Reading old;
  NamedIr expected; // What the new text must mean.
  String old_text, new_text;
  PrintTrace old_trace, new_trace; // Only for a CHECK line.
} Trip;

typedef enum NewReading { READS_THE_SAME, READS_OTHERWISE, DOES_NOT_READ } NewReading;

static NewReading read_by_new(const Trip *trip, String text) {
  Reading reading;
  specimen_parse(trip->arena, &trip->carrier->new_side, trip->phrase->subject, text, &reading);
  NewReading result = DOES_NOT_READ;
  if (reading.is_complete)
    result = named_ir_equal(&trip->expected, &reading.ir, NULL) ? READS_THE_SAME : READS_OTHERWISE;
  named_ir_free(&reading.ir);
  return result;
}

static bool new_syntax_reads(const Carrier *carrier, Arena *arena, const Phrase *phrase,
                             size_t budget) {
  const Side *side = &carrier->new_side;
  Specimen specimen;
  if (!fill_phrase(arena, side, phrase, budget, &specimen))
    return false;
  Reading reading;
  specimen_parse(arena, side, phrase->subject, specimen.text, &reading);
  named_ir_free(&reading.ir);
  return reading.is_complete;
}

static void print_both(Trip *trip) {
  Carrier *carrier = trip->carrier;
  size_t count = trip->old.aliases.count;
  ParseEvent *aliases = NEW_ARRAY(trip->arena, ParseEvent, count);
  for (size_t i = 0; i < count; i++) {
    aliases[i] = trip->old.aliases.items[i];
    aliases[i].entity = translate_node(&carrier->translator, aliases[i].entity);
  }
  bool is_generic = trip->specimen.text.data[0] == '"';
  if (trip->phrase->is_pattern) {
    print_trace_start(&trip->old_trace, trip->arena, carrier->old.context, &trip->old.ir);
    print_trace_start(&trip->new_trace, trip->arena, carrier->new_side.context, &trip->expected);
  }
  trip->old_text = specimen_print(trip->arena, &carrier->old, &trip->old.ir, is_generic,
                                  trip->old.aliases.items, count);
  trip->new_text =
      specimen_print(trip->arena, &carrier->new_side, &trip->expected, is_generic, aliases, count);
  print_trace_stop(carrier->old.context);
  print_trace_stop(carrier->new_side.context);
}

static bool translate_and_print(Trip *trip) {
  Carrier *carrier = trip->carrier;
  named_ir_free(&trip->expected);
  trip->expected = (NamedIr){.arena = trip->arena};
  if (!translate_ir(&carrier->translator, &trip->old.ir, &trip->expected))
    return false;
  print_both(trip);
  return true;
}

static const af_attribute *make_up_value(const Trip *trip, const OpKind *kind, size_t slot) {
  enum { FIRST_NUMBER = 901 };
  af_context *context = trip->carrier->old.context;
  StandIns none = {0};
  Vacancy vacancy = {trip->arena, FIRST_NUMBER + (unsigned)slot, 0, &none};
  StandIns texts = stand_ins_for(&vacancy, (Expected){.what = EXPECT_ATTRIBUTE});
  for (size_t i = 0; i < texts.count; i++) {
    af_source source = {"<stand-in>", texts.items[i], strlen(texts.items[i])};
    af_named_attribute entry = {kind->slot_names[slot],
                                af_attribute_from_text(context, source, NULL)};
    Complaint complaint = {.arena = trip->arena};
    if (entry.value && properties_check_entry(context, kind, entry, &complaint))
      return entry.value;
  }
  return NULL;
}

// The parser lets a dictionary lack an attribute that the op needs, so a CHECK line that hides the
// dictionary gives a specimen without it.
static void make_up_attributes(const Trip *trip) {
  const af_op *op = trip->old.ir.op;
  for (size_t slot = 0; op && op->kind->schema && slot < op->slot_count; slot++) {
    const af_property_schema *property = &op->kind->schema->properties[slot];
    if (!op_slots(op)[slot] && property->kind == AF_PROPERTY_ATTRIBUTE &&
        !(property->flags & AF_PROPERTY_OPTIONAL))
      op_slots(op)[slot] = make_up_value(trip, op->kind, slot);
  }
}

// Defaults. A printer leaves them out, but an author may have written one on purpose.

typedef struct Suspension {
  Default *slot;
  Default saved;
} Suspension;

typedef VECTOR(Suspension) Suspensions;

// The contexts belong to this chunk alone, so their bindings may be changed for a while.
static void suspend_default(const Trip *trip, Suspensions *list, const af_op *op, size_t slot) {
  Default *usual = &op->kind->binding->defaults[slot];
  VECTOR_PUSH(trip->arena, list, (Suspension){usual, *usual});
  usual->value = NULL;
}

static void restore_defaults(Suspensions *list, size_t kept_count) {
  while (list->count > kept_count) {
    Suspension last = list->items[--list->count];
    *last.slot = last.saved;
  }
}

// How well the old printer's text accounts for the author's.
static ptrdiff_t likeness(const Trip *trip) {
  if (!trip->old_text.data || !trip->new_text.data)
    return PTRDIFF_MIN;
  Alignment alignment =
      align_texts(trip->arena, trip->specimen.text, trip->old_text, trip->old_text, true);
  return 2 * (ptrdiff_t)alignment.printed_before[alignment.written.count] -
         (ptrdiff_t)alignment.atoms.count;
}

// Prints again, with each default that the author wrote shown.
static void show_written_defaults(Trip *trip) {
  const af_op *old = trip->old.ir.op, *op = trip->expected.op;
  Suspensions suspended = {0};
  for (size_t slot = 0; old && old->kind->schema && slot < old->slot_count; slot++) {
    size_t new_slot = op_kind_slot_named(op->kind, old->kind->slot_index.names[slot]);
    if (!(old->kind->schema->properties[slot].flags & AF_PROPERTY_HAS_DEFAULT) ||
        !op_slots(old)[slot] || op_slots(old)[slot] != old->kind->binding->defaults[slot].value ||
        new_slot == op->slot_count || !op_slots(op)[new_slot])
      continue;
    Trip trial = *trip;
    size_t count = suspended.count;
    suspend_default(trip, &suspended, old, slot);
    suspend_default(trip, &suspended, op, new_slot);
    print_both(&trial);
    if (likeness(&trial) > likeness(trip))
      *trip = trial;
    else
      restore_defaults(&suspended, count);
  }
  restore_defaults(&suspended, 0);
}

// Splicing.

static Carried stuck(const char *reason) { return (Carried){PHRASE_STUCK, .reason = reason}; }

// The ways to make the new text, from that which keeps the most of the author's to the plainest.
static const struct Way {
  bool keeps_order, keeps_extras, pairs_spellings;
} ways[] = {{true, true, true}, {false, true, true}, {false, false, true}, {false, false, false}};

static bool try_way(const Trip *trip, struct Way way, Alignment *alignment, Splice *splice) {
  String written = trip->specimen.text, old_text = trip->old_text.data ? trip->old_text : written;
  *alignment = align_texts(trip->arena, written, old_text, trip->new_text, way.pairs_spellings);
  splice->keeps_extras = way.keeps_extras;
  // A CHECK line must follow the printer.
  if (way.keeps_order &&
      (trip->phrase->is_pattern || !align_to_written_order(trip->arena, alignment)))
    return false;
  if (read_by_new(trip, splice_specimen(splice)) == READS_THE_SAME)
    return true;
  // Stand-ins may break a rule that the new syntax relies on, such as that two types are equal.
  return specimen_is_made_up(&trip->specimen) &&
         read_by_new(trip, trip->new_text) != READS_THE_SAME;
}

static bool has_own_steps(const PrintTrace *trace) {
  for (size_t i = 0; i < trace->spans.count; i++)
    if (trace->spans.items[i].parts.count)
      return true;
  return false;
}

// Rules and hooks leave no trace, so a hidden part may come wherever something has moved.
static void mark_seams(Atoms *atoms) {
  for (Atom *atom = atoms->items + 1; atom < atoms->items + atoms->count; atom++)
    atom->follows_open_place =
        (atom->space || (atom->first->flags & LEXEME_CLOSES)) && atom[-1].old != UNMATCHED &&
        atom->old != atom[-1].old + 1 &&
        (atom[-1].first->kind < AF_TOKEN_ARROW || (atom[-1].first->flags & LEXEME_CLOSES));
}

static void mark_open_places(const Trip *trip, const Splice *splice, Atoms *atoms) {
  if (!has_own_steps(&trip->old_trace) || !has_own_steps(&trip->new_trace)) {
    if (specimen_has_fills(&trip->specimen))
      mark_seams(atoms);
    return;
  }
  Offsets places = find_open_places(&trip->old_trace, splice_hidden_ranges(splice),
                                    &trip->new_trace, trip->new_text);
  for (size_t i = 0; i < places.count; i++) {
    size_t next = 0;
    while (next < atoms->count && atoms->items[next].first->begin < places.items[i])
      next++;
    if (next < atoms->count)
      atoms->items[next].follows_open_place = true;
  }
}

static bool trailing_comma_holds(const Trip *trip, const Splice *splice) {
  return trip->phrase->stops_between_entries
             ? !parts_leave_dictionary(&trip->old_trace, &trip->new_trace)
             : splice_keeps_trailing_comma(splice);
}

static Carried splice_phrase(const Trip *trip, const Edits *inner) {
  Alignment alignment;
  Splice splice = {trip->arena, trip->phrase, &trip->specimen, &alignment, .inner = inner};
  for (size_t i = 0; !try_way(trip, ways[i], &alignment, &splice);)
    if (++i == COUNT_OF(ways))
      return stuck("the new syntax does not read back what it prints for it");
  if (trip->phrase->is_pattern && trip->old_text.data)
    mark_open_places(trip, &splice, &alignment.atoms);
  const char *fault;
  String text = splice_source(&splice, &fault);
  if (!text.data)
    return stuck(fault);
  Buffer before = {.arena = trip->arena};
  String tail = VECTOR_LAST(&trip->phrase->pieces).gap;
  edits_apply(inner, string_between(trip->phrase->source.data, tail.data), &before);
  // A CHECK line that changes loses a comma at its end, but one that holds is no reason to change.
  before.size -=
      string_ends_with(buffer_string(&before), ",") && trailing_comma_holds(trip, &splice);
  if (string_equal(text, buffer_string(&before)))
    return (Carried){.verdict = PHRASE_UNCHANGED};
  Buffer after = {.arena = trip->arena};
  buffer_append(&after, text);
  edits_apply(inner, tail, &after);
  return (Carried){PHRASE_REWRITTEN, .text = buffer_string(&after)};
}

static bool is_unchanged(const Trip *trip, NewReading as_written) {
  if (!trip->old_text.data || !trip->new_text.data)
    return !trip->new_text.data && as_written == READS_THE_SAME;
  if (same_tokens(trip->arena, trip->old_text, trip->new_text, false))
    return as_written == READS_THE_SAME;
  return same_tokens(trip->arena, trip->old_text, trip->new_text, true);
}

// Whether a second migration would take the new text for old, and change it again.
static bool old_syntax_misreads(const Trip *trip) {
  const Side *side = &trip->carrier->old;
  Reading reading;
  specimen_parse(trip->arena, side, trip->phrase->subject, trip->new_text, &reading);
  bool misreads = reading.is_complete && !named_ir_equal(&trip->old.ir, &reading.ir, NULL);
  named_ir_free(&reading.ir);
  return misreads;
}

// A CHECK line whose specimen prints as before may still hide an optional part that has moved.
static Carried carry_hidden_parts(const Trip *trip, const Edits *inner) {
  Carried result = trip->new_text.data ? splice_phrase(trip, inner) : stuck(NULL);
  return result.verdict == PHRASE_REWRITTEN ? result : (Carried){.verdict = PHRASE_UNCHANGED};
}

static Carried carry_reading(Trip *trip, const Edits *inner, bool has_new_format) {
  if (!translate_and_print(trip))
    return stuck(trip->carrier->translator.fault);
  NewReading as_written = read_by_new(trip, trip->specimen.text);
  if (!trip->new_text.data && trip->phrase->is_pattern) {
    make_up_attributes(trip);
    if (!translate_and_print(trip))
      return stuck(trip->carrier->translator.fault);
  }
  if (is_unchanged(trip, as_written))
    return trip->phrase->is_pattern && has_new_format ? carry_hidden_parts(trip, inner)
                                                      : (Carried){.verdict = PHRASE_UNCHANGED};
  // An op that neither printer takes is left to the proof of the whole chunk.
  if (!trip->new_text.data)
    return trip->old_text.data ? stuck("the new syntax cannot print it")
                               : (Carried){.verdict = PHRASE_UNCHANGED};
  if (!trip->phrase->is_pattern)
    show_written_defaults(trip);
  Carried result = splice_phrase(trip, inner);
  result.is_ambiguous = result.verdict == PHRASE_REWRITTEN && as_written != READS_THE_SAME &&
                        new_syntax_reads(trip->carrier, trip->arena, trip->phrase, USUAL_BUDGET);
  result.becomes_ambiguous = result.verdict == PHRASE_REWRITTEN && old_syntax_misreads(trip);
  result.moves_entries = parts_leave_dictionary(&trip->old_trace, &trip->new_trace);
  return result;
}

static Trip start_trip(Carrier *carrier, Arena *arena, const Phrase *phrase, Specimen specimen) {
  Trip trip = {carrier, arena, phrase, .specimen = specimen};
  specimen_parse(arena, &carrier->old, phrase->subject, specimen.text, &trip.old);
  return trip;
}

static void end_trip(Trip *trip) {
  named_ir_free(&trip->expected);
  named_ir_free(&trip->old.ir);
}

Example print_example(Carrier *carrier, Arena *arena, const Phrase *phrase, Specimen specimen) {
  Trip trip = start_trip(carrier, arena, phrase, specimen);
  trip.old.aliases.count = 0; // The output that CHECK lines see does not have the author's.
  if (trip.old.is_complete && translate_and_print(&trip) && !trip.new_text.data) {
    make_up_attributes(&trip);
    translate_and_print(&trip);
  }
  end_trip(&trip);
  return (Example){trip.old_text, trip.new_text, .is_made_up = phrase->is_pattern};
}

Carried carry_specimen(Carrier *carrier, Arena *arena, const Phrase *phrase, Specimen specimen,
                       const Edits *inner, bool has_new_format) {
  Trip trip = start_trip(carrier, arena, phrase, specimen);
  Carried result = {PHRASE_UNREADABLE, .reason = trip.old.error};
  if (trip.old.is_complete)
    result = carry_reading(&trip, inner, has_new_format);
  end_trip(&trip);
  return result;
}

Carried carry_phrase(Carrier *carrier, Arena *arena, const Phrase *phrase, const Edits *inner,
                     bool has_new_format) {
  size_t budget = has_new_format ? LARGE_BUDGET : USUAL_BUDGET;
  Carried result = {.verdict = PHRASE_UNREADABLE};
  Specimen specimen;
  if (fill_phrase(arena, &carrier->old, phrase, budget, &specimen))
    result = carry_specimen(carrier, arena, phrase, specimen, inner, has_new_format);
  if (result.verdict == PHRASE_UNREADABLE && has_new_format &&
      new_syntax_reads(carrier, arena, phrase, budget))
    result.verdict = PHRASE_ALREADY_NEW;
  return result;
}
