// Writes an attribute or type in ways that its parser may take, where its own printer's way fails:
// with quotes and spaces, with defaults given outright, and with a struct in another order.
#include "analysis/report/witness.h"

#include "asm/print/printer.h"
#include "interp/def/defs.h"
#include "schema/enums.h"
#include "schema/steps.h"

typedef struct Speller {
  af_printer printer;
  Arena *arena;
  const DefBinding *def;
  const af_attribute **values;
  uint64_t random; // 0 always takes the usual way.
  bool is_spacious;
} Speller;

static size_t draw(Speller *s, size_t count) {
  if (s->random)
    s->random = hash_word(s->random, count) | 1;
  return (s->random >> 8) % count;
}

static bool deviates(Speller *s) { return draw(s, 3) == 1; }

// `next` is the text that is about to be written, or a letter if that is not known.
static void separate(Speller *s, const char *next) {
  const Buffer *out = &s->printer.out;
  char last = out->size ? out->data[out->size - 1] : ' ';
  if (last != ' ' && (s->is_spacious || (!strchr("<([", last) && !strchr("<>)],", *next))))
    print_char(&s->printer, ' ');
}

static void spell_literal(Speller *s, const char *text) {
  separate(s, text);
  print_text(&s->printer, text);
}

static void spell_value(Speller *s, const af_codec *codec, const af_attribute *value) {
  af_printer *printer = &s->printer;
  if (!value)
    return;
  separate(s, "a");
  if (codec->kind == AF_CODEC_OPTIONAL) {
    spell_value(s, codec->element, value);
  } else if (codec->kind == AF_CODEC_LIST) {
    for (size_t i = 0; i < codec_list_size(value); i++) {
      print_text(printer, i ? "," : "");
      spell_value(s, codec->element, codec_list_element(printer->context, value, i));
    }
  } else if (codec->kind == AF_CODEC_STRING) {
    af_print_string(printer, af_attribute_string(value));
  } else if (codec->kind == AF_CODEC_ENUM && deviates(s)) {
    print_char(printer, '"');
    enum_append_text(&printer->out, codec->enumeration, codec_integer(codec, value));
    print_char(printer, '"');
  } else if (attribute_kind(value) == AF_ATTRIBUTE_STRING && deviates(s)) {
    af_print_attribute_without_type(printer, value);
    print_text(printer, " : ");
    af_print_type(printer, af_attribute_type(value));
  } else if (codec->kind == AF_CODEC_INTEGER) {
    codec_print(printer, codec, IN_PROPERTY, false, value);
  } else {
    codec_print(printer, codec, IN_PARAMETER, deviates(s), value);
  }
}

static bool is_present(const Speller *s, const af_step *step) {
  if (step->kind == AF_STEP_PARAMETER)
    return !(s->def->kind.schema->parameters[step->index].flags & AF_PARAMETER_OPTIONAL) ||
           s->values[step->index] != s->def->defaults[step->index].value;
  FOR_EACH_STEP (inner, steps_inside(step))
    if (inner->kind != AF_STEP_REF && is_present(s, inner))
      return true;
  return false;
}

static void spell_steps(Speller *s, Steps steps);

// Writes `params` or `struct`.
static void spell_list(Speller *s, const af_step *list) {
  const af_step **entries = NEW_ARRAY(s->arena, const af_step *, list->nested);
  size_t count = 0;
  FOR_EACH_STEP (entry, steps_inside(list))
    if (is_present(s, entry) ||
        (entry->kind == AF_STEP_PARAMETER && s->values[entry->index] && deviates(s)))
      entries[count++] = entry;
  size_t first = count && list->kind == AF_STEP_STRUCT ? draw(s, count) : 0;
  for (size_t i = 0; i < count; i++) {
    const af_step *entry = entries[(first + i) % count];
    // The parser of `params` wants no comma after a default.
    if (i && (list->kind == AF_STEP_STRUCT || is_present(s, entries[i - 1])))
      print_char(&s->printer, ',');
    if (list->kind == AF_STEP_STRUCT) {
      spell_literal(
          s, s->def->kind.schema->parameters[entry[entry->kind == AF_STEP_CUSTOM].index].name);
      spell_literal(s, "=");
    }
    spell_steps(s, (Steps){entry, step_next(entry)});
  }
}

static void spell_steps(Speller *s, Steps steps) {
  FOR_EACH_STEP (step, steps) {
    if (step->kind == AF_STEP_LITERAL) {
      spell_literal(s, step->text);
    } else if (step->kind == AF_STEP_PARAMETER) {
      spell_value(s, s->def->kind.schema->parameters[step->index].codec, s->values[step->index]);
    } else if (step->kind == AF_STEP_PARAMS || step->kind == AF_STEP_STRUCT) {
      spell_list(s, step);
    } else if (step->kind == AF_STEP_GROUP) {
      Group group = step_group(step);
      bool is_taken = (is_present(s, group.anchor) || deviates(s)) != group.inverted;
      spell_steps(s, is_taken ? group.then_steps : group.else_steps);
    } else if (step->kind == AF_STEP_CUSTOM) {
      separate(s, "a");
      def_print_directive(&s->printer, s->def, s->values, step);
    }
  }
}

String spell_def(Arena *arena, const Model *model, const Node *value, unsigned variant) {
  Speller s = {.arena = arena,
               .def = model->def,
               .values = (const af_attribute **)node_children(value),
               .random = variant / 2,
               .is_spacious = variant % 2};
  printer_init(&s.printer, model->analysis->context, (af_writer){0});
  s.printer.held = 1;
  print_text(&s.printer, model->def->kind.schema->mnemonic);
  spell_steps(&s, steps_of_format(model->format));
  // This also puts it in the form `#dialect<...>`, whose end is plain whatever follows.
  print_text(&s.printer, s.is_spacious ? " " : "");
  String text = {string_copy(arena, buffer_string(&s.printer.out)), s.printer.out.size};
  printer_finish(&s.printer);
  return text;
}
