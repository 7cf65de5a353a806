// Writes an op by its declarative format.
#include "asm/print/printer.h"
#include "asmform/elements.h"
#include "interp/codec/classes.h"
#include "interp/codec/codec.h"
#include "interp/codec/enum_syntax.h"
#include "interp/op/directive.h"
#include "interp/op/keyed_properties.h"
#include "interp/op/printed.h"
#include "interp/rules/rules.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"
#include "schema/steps.h"

typedef struct OpPrint {
  af_printer *printer;
  const af_op *op;
  const OpBinding *binding;
  const af_op_schema *schema;
  const RulePlan **plans; // For each step, if some are served by rules.
} OpPrint;

static void print_steps(const OpPrint *print, Steps steps);

static bool has_default(const OpPrint *print, size_t slot) {
  return print->schema->properties[slot].flags & AF_PROPERTY_HAS_DEFAULT;
}

static bool is_at_default(const OpPrint *print, size_t slot) {
  return has_default(print, slot) &&
         op_slots(print->op)[slot] == print->binding->defaults[slot].value;
}

static bool is_property_present(const OpPrint *print, size_t slot) {
  return op_slots(print->op)[slot] && !is_at_default(print, slot);
}

static const af_attribute *group_sizes(const OpPrint *print, const af_step *step) {
  const af_part_schema *value = step_value(print->schema, step);
  return value && value->arity == AF_VARIADIC_OF_VARIADIC ? op_slots(print->op)[value->segments]
                                                          : NULL;
}

static bool are_regions_present(const OpPrint *print, const af_step *step) {
  af_range range = op_step_range(print->op, step);
  bool is_single =
      step->kind == AF_STEP_REGION && print->schema->regions[step->index].arity == AF_SINGLE;
  return range.count && (!is_single || op_regions(print->op)[range.first]->first_block);
}

// Whether an anchor, or anything in a clause of an oilist, has something to write. A clause does
// not look inside `type(...)`.
static bool is_present(const OpPrint *print, const af_step *step, bool in_clause) {
  switch (step->kind) {
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
    if (group_sizes(print, step))
      return af_elements_count(group_sizes(print, step)) != 0;
    return op_step_values(print->op, step).count != 0;
  case AF_STEP_PROPERTY:
    return is_property_present(print, step->index);
  case AF_STEP_REGION:
    return are_regions_present(print, step);
  case AF_STEP_SUCCESSOR:
    return op_step_range(print->op, step).count != 0;
  case AF_STEP_TYPE:
    return !in_clause && is_present(print, step + 1, in_clause);
  case AF_STEP_FUNCTIONAL_TYPE:
    return is_present(print, step + 1, in_clause) ||
           (in_clause && is_present(print, step + 2, in_clause));
  case AF_STEP_REF:
    return false;
  default:
    FOR_EACH_STEP (inner, steps_inside(step))
      if (is_present(print, inner, in_clause))
        return true;
    return false;
  }
}

typedef void PrintValues(af_printer *printer, af_values values);

// Writes a list, or for a variadic of variadics, a list of lists in parentheses.
static void print_values(const OpPrint *print, const af_step *step, PrintValues *print_list) {
  af_values values = op_step_values(print->op, step);
  const af_attribute *sizes = group_sizes(print, step);
  if (!sizes) {
    print_list(print->printer, values);
    return;
  }
  size_t first = 0;
  for (size_t i = 0; i < af_elements_count(sizes); i++) {
    af_values group = af_values_slice(values, first, (size_t)af_elements_integer(sizes, i));
    print_text(print->printer, i ? ", (" : "(");
    print_list(print->printer, group);
    print_char(print->printer, ')');
    first += group.count;
  }
}

static void print_types(const OpPrint *print, const af_step *step) {
  const af_part_schema *value = step_value(print->schema, step + 1);
  af_values values = op_step_values(print->op, step + 1);
  if (value && value->arity == AF_SINGLE && values.count && !(step->flags & AF_STEP_QUALIFIED))
    class_print_type(print->printer, value->type_class, values.items[0]->type);
  else
    print_values(print, step + 1, af_print_value_types);
}

static void print_functional_type(const OpPrint *print, const af_step *step) {
  print_char(print->printer, '(');
  af_print_value_types(print->printer, op_step_values(print->op, step + 1));
  print_text(print->printer, ") -> ");
  af_print_result_types(print->printer, op_step_values(print->op, step + 2));
}

bool op_print_attribute(af_printer *printer, const af_op *op, const af_step *step,
                        const af_attribute *value) {
  const af_property_schema *property = &op->kind->schema->properties[step->index];
  const af_codec *codec = property->codec;
  if (!value && (codec->enumeration || (step->flags & AF_STEP_BARE_ENUM)))
    value = op->kind->binding->defaults[step->index].value;
  if (!value)
    return false;
  if (step->flags & AF_STEP_BARE_ENUM)
    print_bare_enum(printer, codec, value);
  else if (codec->enumeration)
    print_enum_attribute(printer, codec->enumeration, codec_integer(codec, value));
  else if (property->flags & AF_PROPERTY_SYMBOL_NAME)
    af_print_symbol_name(printer, af_attribute_string(value));
  else if (property->value_type)
    af_print_attribute_without_type(printer, value);
  else
    class_print_attribute(printer, step->flags & AF_STEP_QUALIFIED ? NULL : codec->value_class,
                          value);
  return true;
}

// Where the property is absent, the generated printer would follow a null pointer.
static void print_property(const OpPrint *print, const af_step *step) {
  const af_property_schema *property = &print->schema->properties[step->index];
  const af_attribute *value = op_slots(print->op)[step->index];
  bool ok = property->kind == AF_PROPERTY_ATTRIBUTE
                ? op_print_attribute(print->printer, print->op, step, value)
                : codec_print(print->printer, property->codec, IN_PROPERTY, false, value);
  if (ok || print->printer->failed)
    return;
  print->printer->failed = true;
  af_op_error(print->op, "cannot be printed: its format writes '$%s', which is absent",
              property->name);
}

bool region_ends_plainly(const af_region *region) {
  const af_op *last = region->first_block ? region->first_block->last_op : NULL;
  if (!last || last->operand_count || last->result_count || last->attributes)
    return false;
  for (size_t i = 0; last->kind->schema && i < last->slot_count; i++)
    if (op_slots(last)[i] && last->kind->schema->properties[i].kind != AF_PROPERTY_NATIVE)
      return false;
  return true;
}

static void print_regions(const OpPrint *print, const af_step *step) {
  af_range range = op_step_range(print->op, step);
  for (size_t i = 0; i < range.count; i++) {
    const af_region *region = op_regions(print->op)[range.first + i];
    print_text(print->printer, i ? ", " : "");
    af_print_region(print->printer, region,
                    print->binding->implicit_terminator && region_ends_plainly(region)
                        ? AF_REGION_HIDE_TERMINATORS
                        : 0);
  }
}

static void print_successors(const OpPrint *print, const af_step *step) {
  af_range range = op_step_range(print->op, step);
  for (size_t i = 0; i < range.count; i++) {
    print_text(print->printer, i ? ", " : "");
    af_print_successor(print->printer, op_successors(print->op)[range.first + i]);
  }
}

// Whether a dictionary leaves the property out, since the rest of the format accounts for it.
static bool is_elided(const OpPrint *print, size_t slot) {
  const PropertyPlan *plan = &print->binding->properties[slot];
  return plan->in_format || plan->is_implied || !is_property_present(print, slot);
}

static bool is_in_attr_dict(const OpPrint *print, size_t slot) {
  return !is_elided(print, slot) && !print->binding->has_prop_dict &&
         print->schema->properties[slot].kind != AF_PROPERTY_NATIVE;
}

static bool has_attr_dict(const OpPrint *print) {
  for (size_t i = 0; i < print->op->slot_count; i++)
    if (is_in_attr_dict(print, i))
      return true;
  return print->op->attributes;
}

static void print_attr_dict(const OpPrint *print, const af_step *step) {
  const af_op *op = print->op;
  if (!has_attr_dict(print))
    return;
  const char **elided = NEW_ARRAY(print->printer->scratch, const char *, op->slot_count + 1u);
  size_t elided_count = 0;
  for (size_t i = 0; i < op->slot_count; i++)
    if (print->schema->properties[i].kind != AF_PROPERTY_NATIVE && !is_in_attr_dict(print, i))
      elided[elided_count++] = print->schema->properties[i].name;
  (step->flags & AF_STEP_WITH_KEYWORD ? af_print_op_attributes_with_keyword
                                      : af_print_op_attributes)(print->printer, op, elided);
}

static void print_keyed_properties(const OpPrint *print) {
  size_t count = 0;
  for (size_t i = 0; i < print->op->slot_count; i++) {
    if (is_elided(print, i))
      continue;
    print_text(print->printer, count++ ? ", " : " <");
    op_print_keyed_property(print->printer, print->op, i);
  }
  print_text(print->printer, count ? ">" : "");
}

static void print_prop_dict(const OpPrint *print) {
  const af_op *op = print->op;
  af_named_attribute *entries =
      NEW_ARRAY(print->printer->scratch, af_named_attribute, op->slot_count);
  size_t count = 0;
  for (size_t i = 0; i < op->slot_count; i++)
    if (!is_elided(print, i))
      entries[count++] = (af_named_attribute){op->kind->slot_names[i], op_slots(op)[i]};
  entries_sort(entries, count);
  print_char(print->printer, ' ');
  for (size_t i = 0; i < count; i++) {
    print_text(print->printer, i ? ", " : "<{");
    af_print_entry(print->printer, entries[i]);
  }
  print_text(print->printer, count ? "}>" : "");
}

// The generated printer lacks parentheses here: it tests `!value != default`.
static bool is_absent_as_generated(const OpPrint *print, const af_step *anchor) {
  const af_codec *codec =
      anchor->kind == AF_STEP_PROPERTY ? print->schema->properties[anchor->index].codec : NULL;
  if (!codec || codec->kind != AF_CODEC_INTEGER)
    return !is_present(print, anchor, false);
  uint64_t negated = !codec_integer(codec, op_slots(print->op)[anchor->index]);
  return negated != codec_integer(codec, print->binding->defaults[anchor->index].value);
}

static Steps taken_branch(const OpPrint *print, const af_step *step) {
  Group group = step_group(step);
  bool is_taken = group.inverted ? is_absent_as_generated(print, group.anchor)
                                 : is_present(print, group.anchor, false);
  return is_taken ? group.then_steps : group.else_steps;
}

static void print_oilist(const OpPrint *print, const af_step *step) {
  bool is_first = true;
  FOR_EACH_STEP (clause, steps_inside(step)) {
    if (!is_present(print, clause, true))
      continue;
    if (step->text && !is_first)
      af_print_format(print->printer, "%s%s%s", literal_needs_space(step->text, false) ? " " : "",
                      step->text,
                      step_plan(&print->binding->format, clause + 1)->space_before ? "" : " ");
    is_first = false;
    print_steps(print, steps_inside(clause));
  }
}

static void print_custom(const OpPrint *print, const af_step *step) {
  const FormatBinding *format = &print->binding->format;
  if (step_plan(format, step)->rule)
    rule_write(print->printer, print->plans[step - format->steps], false);
  else
    directive_print(print->printer, step_plan(format, step)->hook,
                    (af_directive){.step = step, .op = print->op});
}

static void print_step(const OpPrint *print, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_WHITESPACE:
  case AF_STEP_LITERAL:
    if (step->text[0] == '\n')
      af_print_newline(print->printer);
    else
      print_text(print->printer, step->text);
    break;
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    print_values(print, step, af_print_values);
    break;
  case AF_STEP_TYPE:
    print_types(print, step);
    break;
  case AF_STEP_FUNCTIONAL_TYPE:
    print_functional_type(print, step);
    break;
  case AF_STEP_PROPERTY:
    print_property(print, step);
    break;
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    print_regions(print, step);
    break;
  case AF_STEP_SUCCESSOR:
  case AF_STEP_SUCCESSORS:
    print_successors(print, step);
    break;
  case AF_STEP_ATTR_DICT:
    print_attr_dict(print, step);
    break;
  case AF_STEP_PROP_DICT:
    (print->schema->flags & AF_OP_KEYED_PROPERTIES ? print_keyed_properties
                                                   : print_prop_dict)(print);
    break;
  case AF_STEP_GROUP:
    print_steps(print, taken_branch(print, step));
    break;
  case AF_STEP_OILIST:
    print_oilist(print, step);
    break;
  case AF_STEP_CUSTOM:
    print_custom(print, step);
    break;
  default:
    break;
  }
}

static void print_steps(const OpPrint *print, Steps steps) {
  if (!printer_enter_steps(print->printer))
    return;
  FOR_EACH_STEP (step, steps) {
    const StepPlan *plan = step_plan(&print->binding->format, step);
    trace_printer(print->printer, step, STEP_BEGINS);
    if (plan->space_before)
      print_char(print->printer, ' ');
    if (!plan->is_silent)
      print_step(print, step);
    trace_printer(print->printer, step, STEP_ENDS);
  }
  printer_leave_steps(print->printer);
}

// Plans each rule that the format will call. Returns false if one cannot write its arguments.
static bool plan_rules(const OpPrint *print, Steps steps) {
  const FormatBinding *format = &print->binding->format;
  FOR_EACH_STEP (step, steps) {
    const RuleBinding *rule = step_plan(format, step)->rule;
    bool holds = true;
    if (rule)
      holds = (print->plans[step - format->steps] =
                   rule_plan_op(print->printer, rule, print->op, step));
    else if (step->kind == AF_STEP_GROUP)
      holds = plan_rules(print, taken_branch(print, step));
    else if (step->kind == AF_STEP_OILIST ||
             (step->kind == AF_STEP_BRANCH && is_present(print, step, true)))
      holds = plan_rules(print, steps_inside(step));
    if (!holds)
      return false;
  }
  return true;
}

// How to write an op: as one that was alike, or else by the plans of its rules.
typedef struct OpPlan {
  const PrintedOp *printed;
  const RulePlan *whole;  // Of a rule that is the whole format.
  const RulePlan **plans; // As in an OpPrint.
  PrintedKey key;
} OpPlan;

const void *op_plan_printer(af_printer *printer, const af_op *op) {
  const OpBinding *binding = op->kind->binding;
  OpPlan *plan = arena_allocate(printer->scratch, sizeof(OpPlan));
  plan->printed = printed_recall(printer, op, &plan->key);
  if (plan->printed)
    return plan;
  if (op_infers_by_rule(binding) && !rule_infers_these_results(printer, op))
    return NULL;
  if (binding->format.rule) {
    plan->whole = rule_plan_op(printer, binding->format.rule, op, NULL);
    return plan->whole ? plan : NULL;
  }
  const af_format *format = &binding->schema->format;
  plan->plans = NEW_ARRAY(printer->scratch, const RulePlan *, format->step_count);
  OpPrint print = {printer, op, binding, binding->schema, plan->plans};
  return plan_rules(&print, steps_of_format(format)) ? plan : NULL;
}

void op_run_printer(af_printer *printer, const af_op *op, const void *planned) {
  const OpBinding *binding = op->kind->binding;
  const OpPlan *plan = planned;
  OpPlan no_rules;
  if (!plan) {
    no_rules.printed = printed_recall(printer, op, &no_rules.key);
    no_rules.whole = NULL;
    no_rules.plans = NULL;
    plan = &no_rules;
  }
  if (plan->printed) {
    printed_write(printer, op, plan->printed);
    return;
  }
  size_t start = printed_begin(printer, &plan->key);
  if (binding->format.rule)
    rule_write(printer, plan->whole, true);
  else
    print_steps(&(OpPrint){printer, op, binding, binding->schema, plan->plans},
                steps_of_format(&binding->schema->format));
  printed_store(printer, op, &plan->key, start, binding->format.rule ? plan->whole : NULL);
}
