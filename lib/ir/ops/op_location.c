// The locations of ops and values, and diagnostics at them.
#include "ir/nodes/kept_text.h"
#include "ir/ops/module_view.h"

static const char *source_position(const af_module *module, LazyLocation location) {
  if ((location.bits & LAZY_TAG_MASK) != LAZY_OFFSET)
    return NULL;
  return module->source->begin + (location.bits >> 2);
}

const af_attribute *lazy_location_resolve(const af_module *module, LazyLocation location) {
  af_context *context = module_header(module)->context;
  CONTEXT_PROTECT(context, const af_attribute *, lazy_location_resolve(module, location));
  const char *at = source_position(module, location);
  if (at)
    return location_in_source(context, module_header(module)->source, at);
  const af_attribute **cell = lazy_location_cell(location);
  const af_attribute *attribute = cell ? *cell : (const af_attribute *)location.bits;
  return attribute ? attribute : af_make_unknown_location(context);
}

LazyLocation value_lazy_location(const af_value *value) {
  return value->kind == VALUE_RESULT ? result_op(value)->location
                                     : ((const BlockArgument *)value)->location;
}

const af_attribute *af_op_location(const af_op *op) {
  return op ? lazy_location_resolve(op_module(op), op->location) : NULL;
}

const af_attribute *af_value_location(const af_value *value) {
  const af_block *block = af_value_block(value);
  return block ? lazy_location_resolve(block->module, value_lazy_location(value)) : NULL;
}

af_place af_op_place(const af_op *op) {
  const af_attribute *file = location_find(af_op_location(op), AF_LOCATION_FILE);
  if (!file)
    return (af_place){0};
  af_file_range range = af_location_range(file);
  return (af_place){af_attribute_string(file), range.line, range.column};
}

typedef struct Report {
  const af_module *module;
  LazyLocation location;
  af_severity severity;
  const af_op *op; // Whose name goes before the message, or NULL.
} Report;

static const Node *kept_text_of_values(const af_value *const *values, size_t count) {
  const Node *found = NULL;
  for (size_t i = 0; !found && i < count; i++)
    found = kept_text_within(values[i]->type);
  return found;
}

// Returns the first kept text among the types and attributes that the op's verifier looks at.
static const Node *kept_text_of_op(const af_op *op) {
  const Node *found = kept_text_of_values(op_results(op), op->result_count);
  found = found ? found : kept_text_of_values(op_operands(op), op->operand_count);
  for (size_t i = 0; !found && i < op->slot_count; i++)
    found = kept_text_within(op_slots(op)[i]);
  for (size_t i = 0; !found && i < op->region_count; i++) {
    const af_block *entry = op_regions(op)[i]->first_block;
    found = entry ? kept_text_of_values(entry->arguments, entry->argument_count) : NULL;
  }
  return found ? found : kept_text_within(op->attributes);
}

static bool send(Report report, const char *format, va_list arguments) {
  af_context *context = module_header(report.module)->context;
  CONTEXT_PROTECT(context, bool, send(report, format, arguments));
  ArenaMark mark = arena_mark(context->scratch);
  Buffer message = {.arena = context->scratch};
  if (report.op)
    buffer_format(&message, "'%s' op ", report.op->kind->name.data);
  buffer_format_list(&message, format, arguments);
  location_report(context, report.severity, lazy_location_resolve(report.module, report.location),
                  buffer_string(&message));
  if (report.severity == AF_ERROR)
    note_kept_text(context, message.data, report.op ? kept_text_of_op(report.op) : NULL);
  arena_rewind(context->scratch, mark);
  return false;
}

static void send_at_op(const af_op *op, af_severity severity, bool names_op, const char *format,
                       va_list arguments) {
  if (op)
    send((Report){op_module(op), op->location, severity, names_op ? op : NULL}, format, arguments);
}

bool af_op_error(const af_op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  send_at_op(op, AF_ERROR, true, format, arguments);
  va_end(arguments);
  return false;
}

bool af_op_plain_error(const af_op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  send_at_op(op, AF_ERROR, false, format, arguments);
  va_end(arguments);
  return false;
}

void af_op_report(const af_op *op, af_severity severity, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  send_at_op(op, severity, false, format, arguments);
  va_end(arguments);
}

void af_value_note(const af_value *value, const char *format, ...) {
  const af_block *block = af_value_block(value);
  if (!block)
    return;
  va_list arguments;
  va_start(arguments, format);
  send((Report){block->module, value_lazy_location(value), AF_NOTE, NULL}, format, arguments);
  va_end(arguments);
}
