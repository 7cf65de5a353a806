// Writes what a rule has planned. Spaces go as in a declarative format, but by what is written: a
// part that is left out leaves none behind.
#include "asm/print/op_printer.h"
#include "interp/codec/classes.h"
#include "interp/def/defs.h"
#include "interp/op/directive.h"
#include "interp/rules/planner.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"
#include "schema/enums.h"
#include "support/integer.h"

#include <inttypes.h>

typedef struct Writer {
  af_printer *printer;
  const RulePlan *plan;
  RuleSpacing spacing;
} Writer;

static void write_literal(Writer *w, const LiteralText *literal) {
  if (literal->wants_space[w->spacing])
    print_char(w->printer, ' ');
  if (literal->text.size != 1)
    print_slice(w->printer, literal->text);
  else if (*literal->text.data == '\n')
    af_print_newline(w->printer);
  else
    print_char(w->printer, *literal->text.data);
  w->spacing = literal->spacing;
}

static void start_value(Writer *w) {
  if (w->spacing < NO_SPACE)
    print_char(w->printer, ' ');
  w->spacing = AFTER_WORD;
}

static void write_entries(Writer *w, const char *open, const af_named_attribute *entries,
                          size_t count, const char *close) {
  if (!count)
    return;
  w->spacing = w->spacing == AT_START ? AFTER_WORD : w->spacing;
  start_value(w);
  for (size_t i = 0; i < count; i++) {
    print_text(w->printer, i ? ", " : open);
    af_print_entry(w->printer, entries[i]);
  }
  print_text(w->printer, close);
}

static void write_dictionary(Writer *w, const Action *action) {
  const RulePlan *plan = w->plan;
  size_t count;
  if (action->step->kind == AF_STEP_PROP_DICT) {
    write_entries(w, "<{", plan->properties.items, plan->properties.count, "}>");
  } else if (action->step->kind == AF_STEP_ATTR_DICT) {
    write_entries(w, action->step->flags & AF_STEP_WITH_KEYWORD ? "attributes {" : "{",
                  plan->attributes.items, plan->attributes.count, "}");
  } else {
    const af_named_attribute *entries = af_attribute_entries(action->item, &count);
    write_entries(w, "{", entries, count, "}");
  }
}

static void write_integer(af_printer *printer, const af_codec *codec, const af_attribute *value) {
  if (codec->kind == AF_CODEC_UNKNOWN || (codec->kind == AF_CODEC_INTEGER && !codec->width))
    af_print_attribute_without_type(printer, value);
  else if (codec->kind == AF_CODEC_BOOL)
    print_char(printer, af_attribute_integer(value) ? '1' : '0');
  else if (codec->flags & AF_CODEC_UNSIGNED)
    buffer_append_unsigned(&printer->out, codec_integer(codec, value));
  else
    buffer_append_signed(&printer->out, (int64_t)codec_integer(codec, value));
}

// Writes the bits of the value, with no sign.
static void write_hexadecimal(af_printer *printer, const af_attribute *value) {
  if (attribute_kind(value) == AF_ATTRIBUTE_DIALECT)
    value = af_attribute_parameter(value, 0);
  const af_type *type = af_attribute_type(value);
  const uint64_t *words = attribute_words(value);
  size_t count = type_kind(type) == AF_TYPE_INTEGER ? integer_word_count(af_type_width(type)) : 1;
  while (count > 1 && !words[count - 1])
    count--;
  buffer_format(&printer->out, "0x%" PRIx64, words[--count]);
  while (count--)
    buffer_format(&printer->out, "%016" PRIx64, words[count]);
}

static void write_text(af_printer *printer, const af_step *leaf, const af_codec *codec,
                       const af_attribute *value) {
  Buffer spelled = {.arena = printer->scratch};
  if (codec->kind == AF_CODEC_ENUM)
    enum_append_text(&spelled, codec->enumeration, codec_integer(codec, value));
  String text = codec->kind == AF_CODEC_ENUM ? buffer_string(&spelled) : af_attribute_string(value);
  (leaf->kind == AF_STEP_QUOTED ? af_print_string : af_print_text)(printer, text);
}

static void write_data(Writer *w, const af_step *use, const af_variable *variable,
                       const void *item) {
  af_printer *printer = w->printer;
  const af_codec *codec = syntax_codec(variable, use->flags);
  bool is_slot = variable->kind == AF_VARIABLE_PROPERTY && !(use->flags & AF_STEP_ITEM);
  bool is_qualified = use->flags & AF_STEP_QUALIFIED;
  if (codec->rule)
    rule_write(printer, item, false);
  else if (use->flags & AF_STEP_AS_TYPE)
    af_print_type(printer, af_attribute_held_type(item));
  else if (is_slot &&
           w->plan->op->kind->schema->properties[variable->index].kind == AF_PROPERTY_NATIVE)
    codec_print(printer, codec, IN_PROPERTY, false, item);
  else if (is_slot && !is_qualified)
    op_print_attribute(printer, w->plan->op, &(af_step){.index = variable->index}, item);
  else if (is_slot || codec->kind == AF_CODEC_UNKNOWN ||
           (is_qualified && codec->kind != AF_CODEC_TYPE))
    af_print_attribute(printer, item);
  else if (codec->kind == AF_CODEC_INTEGER)
    write_integer(printer, codec, item);
  else if (codec->kind == AF_CODEC_STRING)
    af_print_string(printer, af_attribute_string(item));
  else
    codec_print(printer, codec, IN_PARAMETER, is_qualified, item);
}

static void write_item(Writer *w, const Action *action, const af_step *use, const void *item) {
  const af_variable *variable = step_variable(w->plan->rule, use);
  if ((use->flags & AF_STEP_UNALIASED) &&
      (variable->sort == AF_SORT_TYPE || (use->flags & AF_STEP_AS_TYPE))) {
    print_text(w->printer, af_type_text(w->printer->context, item_type(variable, item)));
    return;
  }
  switch (variable->sort) {
  case AF_SORT_VALUE:
    af_print_value(w->printer, item);
    break;
  case AF_SORT_TYPE:
    class_print_type(w->printer, stripped_class(w->plan->op->kind->schema, variable, use), item);
    break;
  case AF_SORT_REGION:
    af_print_region(w->printer, item, action->region_flags);
    break;
  case AF_SORT_SUCCESSOR:
    af_print_successor(w->printer, item);
    break;
  default:
    write_data(w, use, variable, item);
  }
}

static void write_variable(Writer *w, const Action *action, const af_step *use) {
  if (action->item)
    write_item(w, action, use, action->item);
  for (size_t i = 0; i < action->things.count; i++) {
    print_separator(w->printer, i);
    write_item(w, action, use, action->things.items[i]);
  }
}

static void write_location(Writer *w, const Action *action) {
  af_printer *printer = w->printer;
  if (!printer->ops || !(printer->ops->flags & AF_PRINT_DEBUG_INFO))
    return;
  if (step_variable(w->plan->rule, action->step + 1)->sort != AF_SORT_VALUE) {
    af_print_optional_location(printer, action->item);
  } else if (printer->ops->collector) {
    af_print_attribute(printer, af_value_location(action->item));
  } else {
    print_char(printer, ' ');
    print_location(printer, af_value_location(action->item), false);
  }
}

static void write_scalar(Writer *w, const af_step *leaf, const void *item) {
  af_printer *printer = w->printer;
  const af_variable *variable = step_variable(w->plan->rule, leaf + 1);
  const af_codec *codec = use_codec(variable, leaf[1].flags);
  switch (leaf->kind) {
  case AF_STEP_INTEGER:
    if (leaf->flags & AF_STEP_HEXADECIMAL)
      write_hexadecimal(printer, item);
    else
      write_integer(printer, codec, item);
    break;
  case AF_STEP_FLOAT:
  case AF_STEP_TYPED:
    af_print_attribute_without_type(printer, item);
    break;
  case AF_STEP_SYMBOL:
    if (leaf->flags & AF_STEP_NAME) {
      print_char(printer, '%');
      af_print_text(printer, af_attribute_string(item));
    } else {
      af_print_symbol_name(printer, af_attribute_string(item));
    }
    break;
  case AF_STEP_UNPREFIXED:
    dialect_print_body(printer, holds_types(variable, leaf[1].flags)
                                    ? &item_type(variable, item)->node
                                    : (const Node *)item);
    break;
  default:
    write_text(printer, leaf, codec, item);
  }
}

static void write_value(Writer *w, const Action *action) {
  const af_step *step = action->step;
  start_value(w);
  if (step->kind == AF_STEP_VARIABLE || step->kind == AF_STEP_BODY) {
    write_variable(w, action, step + (step->kind == AF_STEP_BODY));
  } else if (step->kind == AF_STEP_FUNCTIONAL_TYPE) {
    const Things *results = action->item;
    af_print_functional_type(w->printer, (const af_type *const *)action->things.items,
                             action->things.count, (const af_type *const *)results->items,
                             results->count);
  } else if (step->kind == AF_STEP_CUSTOM) {
    directive_print(w->printer, step_plan(&w->plan->rule->format, step)->hook,
                    *(const af_directive *)action->item);
  } else {
    write_scalar(w, step, action->item);
  }
}

static void write_leaf(Writer *w, const Action *action) {
  switch (action->step->kind) {
  case AF_STEP_LITERAL:
  case AF_STEP_WHITESPACE:
    write_literal(w, action->item);
    break;
  case AF_STEP_ATTR_DICT:
  case AF_STEP_PROP_DICT:
  case AF_STEP_DICTIONARY:
    write_dictionary(w, action);
    break;
  case AF_STEP_SET:
    af_shadow_arguments(
        w->printer, action->item,
        (af_values){(const af_value *const *)action->things.items, action->things.count});
    break;
  case AF_STEP_LOCATION:
    write_location(w, action);
    break;
  default:
    write_value(w, action);
  }
}

static void write_action(Writer *w, const Action *action) {
  if (!action->step || action->step->kind == AF_STEP_INDENT) {
    af_printer_indent(w->printer, action->step ? 1 : -1);
    return;
  }
  if (action->step->kind == AF_STEP_IMPLIED)
    return;
  trace_printer(w->printer, action->step, STEP_BEGINS);
  write_leaf(w, action);
  trace_printer(w->printer, action->step, STEP_ENDS);
}

void rule_write(af_printer *printer, const RulePlan *plan, bool follows_name) {
  if (!printer_enter_steps(printer))
    return;
  Writer w = {printer, plan, follows_name ? AFTER_WORD : AT_START};
  for (size_t i = 0; i < plan->actions.count; i++)
    write_action(&w, &plan->actions.items[i]);
  printer_leave_steps(printer);
}

void rule_report_unwritable(af_printer *printer, const char *name) {
  printer->context->interpreter->unwritable_count += !printer->failed;
  if (!printer->failed)
    af_report(printer->context, AF_ERROR, NULL,
              "cannot print '%s': no way through its rule accounts for all that it holds", name);
  printer->failed = true;
}

void rule_print_value(af_printer *printer, const af_codec *codec, const af_attribute *value) {
  const RulePlan *plan =
      rule_plan_parameters(printer, rule_of_codec(printer->context, codec), NULL, &value, NULL);
  if (plan)
    rule_write(printer, plan, false);
  else
    rule_report_unwritable(printer, codec->rule->name);
}
