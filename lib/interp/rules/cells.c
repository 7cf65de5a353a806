// The variables of a rule that is reading: what the text gives them, and what they then come to.
#include "interp/def/defs.h"
#include "interp/rules/answers.h"
#include "interp/rules/reader.h"

static const uint32_t WRITTEN_VALUE_ID = UINT32_MAX;

static ReadCell *new_cell(Reader *r, const af_variable *variable) {
  ReadCell *cell = arena_allocate(r->run.arena, sizeof *cell);
  *cell = (ReadCell){.variable = variable};
  return cell;
}

ReadCell *reader_declare(Reader *r, uint32_t variable) {
  return r->cells[variable] = new_cell(r, &r->rule->rule->variables[variable]);
}

static const Datum *keep(Reader *r, Datum datum) {
  Datum *kept = arena_allocate(r->run.arena, sizeof *kept);
  *kept = datum;
  return kept;
}

void reader_declare_value(Reader *r, uint32_t variable, Datum value) {
  reader_declare(r, variable)->datum = keep(r, value);
}

ReadCell *reader_missing_cell(Reader *r, const af_step *use) {
  const af_variable *variable = step_variable(r->rule, use);
  if (is_part(variable))
    return reader_part_cell(r, use->index);
  ReadCell *region = r->cells[variable->index];
  if (!region->arguments) {
    region->arguments = new_cell(r, NULL);
    region->argument_types = new_cell(r, NULL);
    region->argument_types->typed = region->arguments;
  }
  ReadCell *cell = variable->sort == AF_SORT_TYPE ? region->argument_types : region->arguments;
  cell->variable = variable;
  // A local may stand for another region next time.
  if (is_part(region->variable))
    r->cells[use->index] = cell;
  return cell;
}

// Notes what each VARIABLE among the steps means now. The other places are left unset.
static ReadPlace *find_places(Reader *r, const af_step *step, const af_step *end) {
  ReadPlace *places = arena_allocate(r->run.arena, (size_t)(end - step) * sizeof *places);
  for (const af_step *input = step; input != end; input++) {
    if (input->kind != AF_STEP_VARIABLE)
      continue;
    ReadCell *cell = reader_cell(r, input);
    places[input - step] = (ReadPlace){cell, cell->loop_count ? cell->mark : cell->items.count};
  }
  return places;
}

static Deferred *defer(Reader *r, const af_step *step, const af_step *end) {
  Deferred *deferred = arena_allocate(r->run.arena, sizeof *deferred);
  *deferred = (Deferred){step, find_places(r, step, end), af_parser_position(r->parser), false};
  return deferred;
}

static void declare_pack(Reader *r, const af_step *step) {
  ReadCell *pack = reader_declare(r, step[1].index);
  for (const af_step *member = step + 2; member->kind == AF_STEP_VARIABLE; member++)
    VECTOR_PUSH(r->run.arena, &pack->members, reader_cell(r, member));
}

void reader_declare_locals(Reader *r, const af_step *step) {
  if (step->kind == AF_STEP_PACK) {
    declare_pack(r, step);
  } else if (step->kind == AF_STEP_MATCH) {
    const DefBinding *def = matched_def(r->run.context, step);
    for (size_t i = 0; step[2 + i].kind == AF_STEP_VARIABLE; i++)
      reader_declare(r, step[2 + i].index)->default_value = def ? def->defaults[i].value : NULL;
  } else if (step_variable(r->rule, step + 1)->flags & AF_VARIABLE_BOUND) {
    reader_declare(r, step[1].index);
  } else {
    Deferred *value = defer(r, step + 2, step_next(step + 2));
    reader_declare(r, step[1].index)->rest.deferred = value;
  }
}

const WrittenValue *reader_new_value(Reader *r, af_operand name) {
  WrittenValue *value = arena_allocate(r->run.arena, sizeof *value);
  *value = (WrittenValue){{.id = WRITTEN_VALUE_ID, .kind = VALUE_FORWARD}, .name = name};
  return value;
}

static void add(Reader *r, ReadCell *cell, const af_step *use, Piece piece) {
  bool is_item = use->flags & AF_STEP_ITEM;
  cell->has_items |= is_item;
  cell->gift_count++;
  cell->datum = cell->names = NULL;
  if (!is_item && (cell->variable->sort == AF_SORT_DATA || piece.deferred)) {
    cell->rest = piece;
    return;
  }
  VECTOR_PUSH(r->run.arena, &cell->items, piece.item);
  if (!piece.deferred)
    return;
  while (cell->deferred.count < cell->items.count)
    VECTOR_PUSH(r->run.arena, &cell->deferred, NULL);
  VECTOR_LAST(&cell->deferred) = piece.deferred;
}

bool reader_give(Reader *r, const af_step *use, const void *item) {
  ReadCell *cell = reader_cell(r, use);
  if (cell->rest.item)
    return af_parser_error(r->parser, NULL, "'%s' is given twice", cell->variable->name);
  cell->is_written = true;
  add(r, cell, use, (Piece){item, NULL});
  return true;
}

void reader_defer(Reader *r, const af_step *use, const af_step *value, bool is_written) {
  const af_step *end = value->kind == AF_STEP_MATCH ? step_scope(value) : step_next(value);
  Deferred *deferred = defer(r, value, end);
  // A MATCH comes before the text of its parts, and a SET mostly after the text that it uses.
  if (value->kind != AF_STEP_MATCH && r->last_read)
    deferred->position = r->last_read;
  ReadCell *cell = reader_cell(r, use);
  cell->is_written |= is_written;
  add(r, cell, use, (Piece){NULL, deferred});
}

// Working out.

static Datum evaluate_value(Reader *r, const af_step *value, const ReadPlace *places);

static bool fail(Reader *r, const ReadCell *cell, const Deferred *deferred, const char *why) {
  if (r->run.context->diagnostics.error_count == r->error_count)
    af_parser_error(r->parser, deferred->position, "cannot work out '%s': %s", cell->variable->name,
                    why);
  return false;
}

static Datum build(Reader *r, const Deferred *deferred) {
  const DefBinding *def = matched_def(r->run.context, deferred->step);
  if (!def)
    return datum_unknown();
  size_t count = def->kind.schema->parameter_count;
  const af_attribute **parameters = NEW_ARRAY(r->run.arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++)
    if (!reader_data(r, deferred->places[2 + i].cell, &parameters[i]))
      return datum_crash();
  const Node *node = def_make(r->run.context, def, parameters, r->parser, deferred->position);
  return node && parser_within_limits(r->parser, deferred->position, node) ? datum_built(node)
                                                                           : datum_crash();
}

const char *reader_undefined_call(Reader *r, const af_step *value, Datum datum) {
  return datum.kind == DATUM_UNKNOWN && value->kind == AF_STEP_EXPRESSION
             ? rule_undefined_call(r->run.context, r->run.arena, value, 1 + value->nested)
             : NULL;
}

static const char *why_not_known(Reader *r, const af_step *value, Datum datum) {
  const char *call = reader_undefined_call(r, value, datum);
  if (call)
    return call;
  return datum.kind == DATUM_CRASH ? "the rule's expression does not apply to this text"
                                   : "the rule's expression cannot be run on this text";
}

static bool run_deferred(Reader *r, const ReadCell *cell, Deferred *deferred, Datum *datum) {
  if (deferred->is_running || r->depth == DEPTH_LIMIT)
    return fail(r, cell, deferred, "in the rule, it depends on itself");
  deferred->is_running = true;
  r->run.work = r->depth++ ? r->run.work : 0;
  *datum = deferred->step->kind == AF_STEP_MATCH
               ? build(r, deferred)
               : evaluate_value(r, deferred->step, deferred->places);
  r->depth--;
  deferred->is_running = false;
  return datum_is_known(*datum) ||
         fail(r, cell, deferred, why_not_known(r, deferred->step, *datum));
}

// The only values that a parser can pass on are those that it has read.
static bool convert(Reader *r, const ReadCell *cell, const Deferred *deferred, uint32_t flags,
                    Datum datum, const void **item) {
  // A region that the text leaves out is empty.
  if (cell->variable->sort == AF_SORT_REGION && datum.kind == DATUM_NULL)
    datum = datum_handle(DATUM_REGION, region_create(r->op->state->module));
  bool is_foreign = datum.kind == DATUM_VALUE && datum.value->id != WRITTEN_VALUE_ID;
  bool is_needed = (flags & AF_STEP_ITEM) || cell->variable->sort != AF_SORT_DATA;
  return (!is_foreign && datum_item(&r->run, cell->variable, flags, datum, item) &&
          (*item || !is_needed)) ||
         fail(r, cell, deferred, "the rule gives it a value of the wrong kind");
}

static bool settle_piece(Reader *r, const ReadCell *cell, Piece *piece, uint32_t flags,
                         const void **item) {
  *item = piece->item;
  Datum datum;
  if (!piece->deferred)
    return true;
  if (!run_deferred(r, cell, piece->deferred, &datum) ||
      !convert(r, cell, piece->deferred, flags, datum, item))
    return false;
  if (r->is_finished)
    *piece = (Piece){*item, NULL};
  return true;
}

static bool settle_item(Reader *r, ReadCell *cell, size_t index, const void **item) {
  Piece piece = {cell->items.items[index], NULL};
  if (!piece.item && index < cell->deferred.count)
    piece.deferred = cell->deferred.items[index];
  bool ok = settle_piece(r, cell, &piece, AF_STEP_ITEM, item);
  cell->items.items[index] = piece.item;
  return ok;
}

// Whether the cell holds just the items that were read, which nothing else can change.
static bool is_plain(const ReadCell *cell) {
  return !cell->deferred.count && !cell->rest.deferred && !cell->shares && !cell->members.count;
}

static bool is_given(const ReadCell *cell) {
  return cell->items.count || cell->rest.item || cell->rest.deferred || cell->has_items;
}

// How many items one type must be repeated for: one for each value that it is the type of.
static bool count_wanted(Reader *r, const ReadCell *cell, size_t *count) {
  Things values = {.count = 1};
  bool ok =
      !cell->typed || !cell->typed->variable || reader_things(r, (ReadCell *)cell->typed, &values);
  *count = cell->typed && !cell->typed->variable ? 0 : values.count;
  return ok;
}

static void append(Reader *r, ItemList *list, const void *item, size_t times) {
  while (times--)
    VECTOR_PUSH(r->run.arena, list, item);
}

static bool append_rest(Reader *r, ReadCell *cell, ItemList *list) {
  Deferred *rest = cell->rest.deferred;
  size_t wanted;
  Datum datum;
  const void *item;
  if (!count_wanted(r, cell, &wanted))
    return false;
  if (!wanted && cell->variable->kind == AF_VARIABLE_OPERAND_TYPE)
    return true;
  if (!run_deferred(r, cell, rest, &datum))
    return false;
  if (datum.kind == DATUM_ATTRIBUTE && attribute_kind(datum.attribute) == AF_ATTRIBUTE_ARRAY)
    datum = datum_as_list(&r->run, datum);
  for (size_t i = 0; datum.kind == DATUM_LIST && i < datum.list.count; i++) {
    if (!convert(r, cell, rest, 0, list_at(datum, i), &item))
      return false;
    append(r, list, item, 1);
  }
  if (datum.kind == DATUM_LIST || datum.kind == DATUM_NULL)
    return true;
  if (!convert(r, cell, rest, 0, datum, &item))
    return false;
  cell->is_broadcast = cell->members.count && !list->count;
  append(r, list, item, !cell->typed ? 1 : wanted > list->count ? wanted - list->count : 0);
  return true;
}

// Members take as many as they have values, or else one if they are single. The others share what
// is left equally, and the last of them takes any excess.
static bool find_share(Reader *r, const Share *share, size_t total, af_range *range) {
  const ReadCell *pack = share->pack;
  size_t *sizes = NEW_ARRAY(r->run.arena, size_t, pack->members.count);
  size_t fixed = 0, open = 0, last = pack->members.count - 1;
  for (size_t i = 0; i < pack->members.count; i++) {
    const ReadCell *member = pack->members.items[i];
    bool is_open =
        !member->typed && (member->variable->flags & (AF_VARIABLE_LIST | AF_VARIABLE_OPTIONAL));
    sizes[i] = SIZE_MAX;
    if (!is_open && !count_wanted(r, member, &sizes[i]))
      return false;
    fixed += is_open ? 0 : sizes[i];
    open += is_open;
    last = is_open ? i : last;
  }
  size_t spare = total > fixed ? total - fixed : 0, each = open ? spare / open : 0;
  *range = (af_range){0};
  for (size_t i = 0; i <= share->member; i++) {
    range->first += range->count;
    size_t size = (sizes[i] == SIZE_MAX ? each : sizes[i]) + (i == last ? spare - each * open : 0);
    range->count = size < total - range->first ? size : total - range->first;
  }
  return true;
}

static bool append_share(Reader *r, const ReadCell *cell, const Share *share, ItemList *list) {
  Things all;
  af_range range;
  if (!reader_things(r, share->pack, &all))
    return false;
  if (share->pack->is_broadcast) {
    bool ok = count_wanted(r, cell, &range.count);
    append(r, list, all.items[0], ok ? range.count : 0);
    return ok;
  }
  if (!find_share(r, share, all.count, &range))
    return false;
  for (size_t i = 0; i < range.count; i++)
    append(r, list, all.items[range.first + i], 1);
  return true;
}

static bool append_members(Reader *r, const ReadCell *pack, ItemList *list) {
  for (size_t i = 0; i < pack->members.count; i++) {
    Things things;
    if (!reader_things(r, pack->members.items[i], &things))
      return false;
    for (size_t k = 0; k < things.count; k++)
      append(r, list, things.items[k], 1);
  }
  return true;
}

// Returns the cell whose `set` stands last in the rule: this one, or a pack that it is in. It is
// NULL if there is none, or if the text gives any of them an item.
static const ReadCell *find_final_set(const ReadCell *cell) {
  if (cell->items.count)
    return NULL;
  const ReadCell *last = cell->rest.deferred ? cell : NULL;
  for (const Share *share = cell->shares; share; share = share->next) {
    const Deferred *set = share->pack->rest.deferred;
    if (share->pack->items.count)
      return NULL;
    if (set && (!last || set->step > last->rest.deferred->step))
      last = share->pack;
  }
  return last;
}

// What is set follows the items of a list. Any other variable takes its text, or else one `set`.
static bool takes_set(const ReadCell *cell, const ReadCell *from) {
  return (cell->variable->flags & AF_VARIABLE_LIST) || find_final_set(cell) == from;
}

static bool gather_things(Reader *r, ReadCell *cell, Things *things) {
  ItemList list = {0};
  VECTOR_RESERVE(r->run.arena, &list, cell->items.count);
  for (; list.count < cell->items.count; list.count++)
    if (!settle_item(r, cell, list.count, &list.items[list.count]))
      return false;
  bool is_data = cell->variable->sort == AF_SORT_DATA;
  if (!is_data && cell->rest.deferred && takes_set(cell, cell) && !append_rest(r, cell, &list))
    return false;
  for (const Share *share = cell->shares; share; share = share->next)
    if (is_given(share->pack) && (share->pack->items.count || takes_set(cell, share->pack)) &&
        !append_share(r, cell, share, &list))
      return false;
  if (!is_given(cell) && !append_members(r, cell, &list))
    return false;
  *things = cell->things = (Things){list.items, list.count};
  cell->is_settled = r->is_finished && !is_data;
  return true;
}

bool reader_things(Reader *r, ReadCell *cell, Things *things) {
  if (cell->is_settled)
    *things = cell->things;
  else if (is_plain(cell))
    *things = (Things){cell->items.items, cell->items.count};
  else
    return gather_things(r, cell, things);
  return true;
}

const af_attribute *reader_dictionary_entry(const Reader *r, const af_variable *variable) {
  if (variable->kind != AF_VARIABLE_PROPERTY && variable->kind != AF_VARIABLE_DISCARDABLE)
    return NULL;
  const af_op_state *state = r->op->state;
  const char *name = variable->kind == AF_VARIABLE_PROPERTY
                         ? r->op->schema->properties[variable->index].name
                         : variable->name;
  for (size_t i = 0; i < state->attributes.count; i++)
    if (string_is(af_attribute_string(state->attributes.items[i].name), name))
      return state->attributes.items[i].value;
  return NULL;
}

static bool join_items(Reader *r, ReadCell *cell) {
  Things items;
  if (!reader_things(r, cell, &items))
    return false;
  const af_variable *variable = cell->variable;
  bool is_absent =
      (variable->flags & AF_VARIABLE_SPARSE) && (variable->flags & AF_VARIABLE_OPTIONAL);
  for (size_t i = 0; is_absent && i < items.count; i++)
    is_absent = is_empty_dictionary(items.items[i]);
  cell->data = is_absent ? NULL : data_join(r->run.context, variable->codec, items);
  return is_absent ||
         parser_within_limits(r->parser, af_parser_name_position(r->parser), &cell->data->node);
}

bool reader_data(Reader *r, ReadCell *cell, const af_attribute **data) {
  if (!cell->is_settled) {
    cell->data = cell->is_written ? NULL : reader_dictionary_entry(r, cell->variable);
    bool has_whole = cell->rest.item || cell->rest.deferred;
    if (!cell->data && has_whole && !cell->items.count &&
        !settle_piece(r, cell, &cell->rest, 0, (const void **)&cell->data))
      return false;
    if (!cell->data && (cell->items.count || (cell->has_items && !has_whole)) &&
        !join_items(r, cell))
      return false;
    cell->is_settled = r->is_finished;
  }
  *data = cell->data;
  return true;
}

// Evaluating.

// All mentions of one name are one value.
static const void *canonical(Reader *r, const WrittenValue *value) {
  String key = value->name.name;
  if (value->name.number)
    key = string_from(string_format(r->run.arena, "%.*s#%u", STRING_ARGS(key), value->name.number));
  const WrittenValue *first = string_map_get(&r->values, key);
  if (!first)
    string_map_set(r->run.arena, &r->values, key, value);
  return first ? first : value;
}

static Datum value_datum(Reader *r, uint32_t flags, const WrittenValue *value) {
  if (!value || !(flags & AF_STEP_NAME))
    return datum_handle(DATUM_VALUE, value ? canonical(r, value) : NULL);
  String name = value->name.name;
  return datum_string((String){name.data + 1, name.size - 1});
}

static Datum values_datum(Reader *r, const af_variable *variable, uint32_t flags, Things values) {
  if (!(variable->flags & AF_VARIABLE_LIST))
    return value_datum(r, flags, values.count ? values.items[0] : NULL);
  Datum *data = NEW_ARRAY(r->run.arena, Datum, values.count);
  for (size_t i = 0; i < values.count; i++)
    data[i] = value_datum(r, flags, values.items[i]);
  return datum_list(LIST_DATA, data, values.count);
}

static Datum item_at(Reader *r, ReadPlace place, uint32_t flags) {
  ReadCell *cell = place.cell;
  const void *item = NULL;
  if (place.item < cell->items.count && !settle_item(r, cell, place.item, &item))
    return datum_crash();
  return cell->variable->sort == AF_SORT_VALUE ? value_datum(r, flags, item)
                                               : item_datum(&r->run, cell->variable, flags, item);
}

static Datum whole_of(Reader *r, ReadCell *cell, uint32_t flags) {
  const af_variable *variable = cell->variable;
  Datum datum;
  if (variable->kind == AF_VARIABLE_LOCAL && !(variable->flags & AF_VARIABLE_BOUND) &&
      cell->rest.deferred)
    return run_deferred(r, cell, cell->rest.deferred, &datum) ? datum : datum_crash();
  if (variable->sort == AF_SORT_DATA) {
    const af_attribute *data;
    if (!reader_data(r, cell, &data))
      return datum_crash();
    data = data ? data : data_when_absent(r->run.context, variable, cell->default_value);
    return item_datum(&r->run, variable, flags, data);
  }
  Things things;
  if (!reader_things(r, cell, &things))
    return datum_crash();
  return variable->sort == AF_SORT_VALUE ? values_datum(r, variable, flags, things)
                                         : things_datum(&r->run, variable, things);
}

static Datum variable_datum(Reader *r, const af_step *use, ReadPlace place) {
  uint32_t flags = use->flags & (AF_STEP_ITEM | AF_STEP_NAME | AF_STEP_QUALIFIED | AF_STEP_AS_TYPE);
  ReadCell *cell = place.cell;
  if (flags & AF_STEP_ITEM)
    return item_at(r, place, flags);
  if (flags & AF_STEP_QUALIFIED)
    return whole_of(r, cell, flags);
  const Datum **kept = flags & AF_STEP_NAME ? &cell->names : &cell->datum;
  // A list is the same whether or not its items are asked for as types.
  bool may_keep = !(flags & AF_STEP_AS_TYPE) || cell->items.count;
  if (*kept && may_keep)
    return **kept;
  Datum datum = whole_of(r, cell, flags);
  if (may_keep && datum_is_known(datum) &&
      (r->is_finished || (is_plain(cell) && cell->items.count)))
    *kept = keep(r, datum);
  return datum;
}

typedef struct Inputs {
  Reader *reader;
  const af_step *expression;
  const ReadPlace *places;
} Inputs;

static Datum read_input(Run *run, void *user, size_t index) {
  (void)run;
  const Inputs *inputs = user;
  const af_step *input = expression_input(inputs->expression, index);
  return evaluate_value(inputs->reader, input, inputs->places + (input - inputs->expression));
}

static Datum evaluate_value(Reader *r, const af_step *value, const ReadPlace *places) {
  if (value->kind == AF_STEP_VARIABLE)
    return variable_datum(r, value, places[0]);
  Inputs inputs = {r, value, places};
  return rule_expression_datum(&r->run, value, &(Subject){.input = read_input, .user = &inputs});
}

Datum reader_evaluate(Reader *r, const af_step *value) {
  r->run.work = 0;
  return evaluate_value(r, value, find_places(r, value, step_next(value)));
}
