// Values, types and records in TableGen's syntax, as llvm-tblgen shows them.
#include "tablegen/eval/record.h"
#include "tablegen/fold/operators.h"

void td_print_type(Buffer *buffer, const TdType *type) {
  static const char *const plain[] = {
      [TD_BIT] = "bit", [TD_INT] = "int", [TD_STRING] = "string", [TD_DAG] = "dag"};
  if (type->kind == TD_BITS) {
    buffer_format(buffer, "bits<%zu>", type->count);
  } else if (type->kind == TD_LIST) {
    buffer_append_text(buffer, "list<");
    td_print_type(buffer, type->element);
    buffer_append_char(buffer, '>');
  } else if (type->kind == TD_DEF) {
    buffer_append_text(buffer, type->count == 1 ? "" : "{");
    for (size_t i = 0; i < type->count; i++)
      buffer_format(buffer, "%s%s", i ? ", " : "", type->classes[i]->name->text);
    buffer_append_text(buffer, type->count == 1 ? "" : "}");
  } else {
    buffer_append_text(buffer, plain[type->kind]);
  }
}

static void print_unquoted(Buffer *buffer, const TdValue *value) {
  if (value->form == TD_STRING)
    buffer_append(buffer, td_text(value));
  else
    td_print(buffer, value);
}

static void print_items(Buffer *buffer, const char *open, const TdValue *value, const char *close) {
  buffer_append_text(buffer, open);
  for (size_t i = 0; i < value->count; i++) {
    buffer_append_text(buffer, i ? ", " : "");
    td_print(buffer, value->items[value->form == TD_BITS ? value->count - 1 - i : i]);
  }
  buffer_append_text(buffer, close);
}

static void print_dag(Buffer *buffer, const TdValue *dag) {
  for (size_t i = 0; i < dag->count; i += 2) {
    buffer_append_text(buffer, i == 0 ? "(" : i == 2 ? " " : ", ");
    td_print(buffer, dag->items[i]);
    if (dag->items[i + 1]) {
      buffer_append_text(buffer, ":$");
      buffer_append(buffer, td_text(dag->items[i + 1]));
    }
  }
  buffer_append_char(buffer, ')');
}

static void print_instance(Buffer *buffer, const TdValue *instance) {
  const Record *class_record = instance->use->class_record;
  buffer_format(buffer, "%s<", class_record->name->text);
  const char *separator = "";
  for (size_t i = 0; i < instance->count; i++) {
    if (!instance->items[i])
      continue;
    const TdValue *parameter = class_record->as_template->parameters.items[i].variable;
    if (i < instance->use->positional_count)
      buffer_format(buffer, "%s%zu: ", separator, i);
    else
      buffer_format(buffer, "%s\"%s\": ", separator, parameter->name->text);
    td_print(buffer, instance->items[i]);
    separator = ", ";
  }
  buffer_append_char(buffer, '>');
}

static void print_operation(Buffer *buffer, const TdValue *operation) {
  const TdOperator *op = &td_operators[operation->variant];
  if (op->syntax == TD_SYNTAX_NONE) {
    bool is_range = operation->variant == TD_OPERATOR_THROUGH;
    td_print(buffer, operation->items[0]);
    buffer_append_text(buffer, is_range ? "..." : "[");
    td_print(buffer, operation->items[1]);
    buffer_append_text(buffer, is_range ? "" : "]");
    return;
  }
  buffer_format(buffer, "!%s", op->name);
  if (op->flags & TD_SHOWS_TYPE) {
    buffer_append_char(buffer, '<');
    td_print_type(buffer, operation->type_argument ? operation->type_argument : operation->type);
    buffer_append_char(buffer, '>');
  }
  // An associative operator shows as nested pairs.
  size_t open_count = 1;
  buffer_append_char(buffer, '(');
  for (size_t i = 0; i < operation->count; i++) {
    if (i)
      buffer_append_text(buffer, operation->variant == TD_OPERATOR_COND && i % 2 ? ": " : ", ");
    if (i && i + 1 < operation->count && (op->flags & TD_ASSOCIATIVE)) {
      buffer_format(buffer, "!%s(", op->name);
      open_count++;
    }
    td_print(buffer, operation->items[i]);
  }
  while (open_count--)
    buffer_append_char(buffer, ')');
}

void td_print(Buffer *buffer, const TdValue *value) {
  switch (value ? value->form : TD_UNSET) {
  case TD_UNSET:
    buffer_append_char(buffer, '?');
    break;
  case TD_BIT:
  case TD_INT:
    buffer_append_signed(buffer, value->integer);
    break;
  case TD_BITS:
    print_items(buffer, "{ ", value, " }");
    break;
  case TD_STRING:
    buffer_append_text(buffer, value->is_code ? "[{" : "\"");
    buffer_append(buffer, td_text(value));
    buffer_append_text(buffer, value->is_code ? "}]" : "\"");
    break;
  case TD_LIST:
    print_items(buffer, "[", value, "]");
    break;
  case TD_DAG:
    print_dag(buffer, value);
    break;
  case TD_DEF:
    print_unquoted(buffer, value->record->name_value);
    break;
  case TD_BIT_OF:
    td_print(buffer, value->items[0]);
    buffer_format(buffer, "{%lld}", (long long)value->integer);
    break;
  case TD_FIELD_OF:
    td_print(buffer, value->items[0]);
    buffer_format(buffer, ".%s", value->name->text);
    break;
  case TD_INSTANCE:
    print_instance(buffer, value);
    break;
  case TD_OPERATION:
    print_operation(buffer, value);
    break;
  default:
    buffer_append(buffer, name_string(value->name));
  }
}

static void print_fields(Buffer *buffer, const Record *record, bool may_stay_unresolved) {
  for (size_t i = 0; i < record->values.count; i++) {
    const TdField *field = &record->layout->fields.items[i];
    const TdValue *value = record->values.items[i];
    if (field->may_stay_unresolved != may_stay_unresolved)
      continue;
    buffer_append_text(buffer, may_stay_unresolved ? "  field " : "  ");
    if (value->is_code)
      buffer_append_text(buffer, "code");
    else
      td_print_type(buffer, field->type);
    buffer_format(buffer, " %s = ", field->name->text);
    td_print(buffer, value);
    buffer_append_text(buffer, ";\n");
  }
}

void td_print_record(Buffer *buffer, const Record *record) {
  print_unquoted(buffer, record->name_value);
  buffer_append_text(buffer, " {");
  RecordList superclasses = record->ancestry->all;
  for (size_t i = 0; i < superclasses.count; i++)
    buffer_format(buffer, "%s %s", i ? "" : "\t//", superclasses.items[i]->name->text);
  buffer_append_char(buffer, '\n');
  print_fields(buffer, record, true);
  print_fields(buffer, record, false);
  buffer_append_text(buffer, "}\n");
}

static const char *shorten(Buffer *buffer) {
  enum { LONGEST_TEXT = 2000 };
  if (buffer->size > LONGEST_TEXT) {
    buffer->size = LONGEST_TEXT;
    buffer_append_text(buffer, "...");
  }
  return buffer_string(buffer).data;
}

const char *td_show(TdEvaluator *e, const TdValue *value) {
  Buffer buffer = {.arena = e->scratch};
  td_spend(e, value->weight);
  td_print(&buffer, value);
  return shorten(&buffer);
}

const char *td_show_unquoted(TdEvaluator *e, const TdValue *value) {
  if (value->form != TD_STRING)
    return td_show(e, value);
  Buffer buffer = {.arena = e->scratch};
  buffer_append(&buffer, td_text(value));
  return shorten(&buffer);
}

const char *td_show_type(TdEvaluator *e, const TdType *type) {
  if (!type)
    return "?";
  Buffer buffer = {.arena = e->scratch};
  td_print_type(&buffer, type);
  return shorten(&buffer);
}
