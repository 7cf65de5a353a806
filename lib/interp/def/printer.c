// Runs the format of an attribute or type as the printer that ODS generates would.
#include "asm/print/printer.h"
#include "interp/codec/codec.h"
#include "interp/codec/enum_syntax.h"
#include "interp/def/defs.h"
#include "interp/op/directive.h"
#include "interp/rules/rules.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"
#include "schema/steps.h"

typedef struct DefPrint {
  af_printer *printer;
  const DefBinding *def;
  const af_attribute **values;
  size_t spaceless_at; // No space is written at this offset of the output. It may be SIZE_MAX.
} DefPrint;

static const af_parameter_schema *parameter_of(const DefPrint *print, const af_step *step) {
  return &print->def->kind.schema->parameters[step->index];
}

// Whether a parameter, or any that a directive binds, is required or differs from its default.
static bool is_present(const DefPrint *print, const af_step *step) {
  if (step->kind == AF_STEP_PARAMETER)
    return !(parameter_of(print, step)->flags & AF_PARAMETER_OPTIONAL) ||
           print->values[step->index] != print->def->defaults[step->index].value;
  FOR_EACH_STEP (inner, steps_inside(step))
    if (inner->kind != AF_STEP_REF && is_present(print, inner))
      return true;
  return false;
}

// `node` is NULL unless the rule is the def's whole format.
static void print_by_rule(const DefPrint *print, const RuleBinding *rule, const Node *node) {
  const af_def_schema *schema = print->def->kind.schema;
  const RulePlan *plan =
      rule_plan_parameters(print->printer, rule, print->def, print->values, node);
  if (plan)
    rule_write(print->printer, plan, node && schema->mnemonic);
  else
    rule_report_unwritable(print->printer, schema->full_name);
}

void def_print_directive(af_printer *printer, const DefBinding *def, const af_attribute **values,
                         const af_step *custom) {
  const StepPlan *plan = step_plan(&def->format, custom);
  if (plan->rule)
    print_by_rule(&(DefPrint){printer, def, values, SIZE_MAX}, plan->rule, NULL);
  else
    directive_print(printer, plan->hook, (af_directive){.step = custom, .parameters = values});
}

// Writes a parameter or a custom directive.
static void print_value(const DefPrint *print, const af_step *step) {
  af_printer *printer = print->printer;
  if (step->kind == AF_STEP_CUSTOM) {
    def_print_directive(printer, print->def, print->values, step);
    return;
  }
  const af_parameter_schema *parameter = parameter_of(print, step);
  if ((step->flags & AF_STEP_BARE_ENUM) && print->values[step->index]) {
    print_bare_enum(printer, parameter->codec, print->values[step->index]);
    return;
  }
  if (codec_print(printer, parameter->codec, IN_PARAMETER, step->flags & AF_STEP_QUALIFIED,
                  print->values[step->index]) ||
      printer->failed)
    return;
  printer->failed = true;
  af_report(printer->context, AF_ERROR, NULL,
            "cannot print '%s': its format writes '$%s', which is absent",
            print->def->kind.schema->full_name, parameter->name);
}

// Writes `params` or `struct`.
static void print_list(const DefPrint *print, const af_step *list) {
  const char *separator = "";
  FOR_EACH_STEP (entry, steps_inside(list)) {
    if (!is_present(print, entry))
      continue;
    print_text(print->printer, separator);
    separator = ", ";
    if (list->kind == AF_STEP_STRUCT) {
      const af_step *parameter = entry->kind == AF_STEP_CUSTOM ? entry + 1 : entry;
      print_text(print->printer, parameter_of(print, parameter)->name);
      print_text(print->printer, " = ");
    }
    trace_printer(print->printer, entry, STEP_BEGINS);
    print_value(print, entry);
    trace_printer(print->printer, entry, STEP_ENDS);
  }
}

static void print_steps(const DefPrint *print, Steps steps) {
  if (!printer_enter_steps(print->printer))
    return;
  FOR_EACH_STEP (step, steps) {
    bool is_list = step->kind == AF_STEP_PARAMS || step->kind == AF_STEP_STRUCT;
    if ((is_list || step->kind == AF_STEP_PARAMETER) && !is_present(print, step))
      continue;
    trace_printer(print->printer, step, STEP_BEGINS);
    if (step_plan(&print->def->format, step)->space_before &&
        printer_written_size(print->printer) != print->spaceless_at)
      print_char(print->printer, ' ');
    if (step->kind == AF_STEP_GROUP) {
      Group group = step_group(step);
      bool is_taken = is_present(print, group.anchor) != group.inverted;
      print_steps(print, is_taken ? group.then_steps : group.else_steps);
    } else if (step->kind == AF_STEP_WHITESPACE && step->text[0] == '\n') {
      af_print_newline(print->printer);
    } else if (step->kind == AF_STEP_WHITESPACE || step->kind == AF_STEP_LITERAL) {
      print_text(print->printer, step->text);
    } else if (is_list) {
      print_list(print, step);
    } else {
      print_value(print, step);
    }
    trace_printer(print->printer, step, STEP_ENDS);
  }
  printer_leave_steps(print->printer);
}

void def_run_printer(af_printer *printer, const DefBinding *def, const Node *node,
                     bool is_stripped) {
  bool skips_space = is_stripped && (def->kind.schema->flags & AF_DEF_NO_LEADING_SPACE);
  DefPrint print = {printer, def, (const af_attribute **)node_children(node),
                    skips_space ? printer_written_size(printer) : SIZE_MAX};
  if (def->format.rule)
    print_by_rule(&print, def->format.rule, node);
  else
    print_steps(&print, steps_of_format(&def->kind.schema->format));
}
