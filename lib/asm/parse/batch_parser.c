// Once a block has filled one batch, the text that follows is divided into spans of that size. An
// attempt guesses from the indentation where the first op of its span starts, and parses from there
// with no names in scope. Its ops are adopted if the real parser arrives at just that place, and
// their names fit. Otherwise the real parser reads the span itself.
#include "asm/parse/batch_parser.h"

#include "asm/parse/memo.h"

// How many spans each member may be ahead. A long line takes up many.
enum { LEAD = 32 };

typedef struct Split {
  af_parser *parser;
  af_block *block;
  const char *batch_start;
  bool has_failed;

  // What attempts read.
  const char *begin, *end; // From the first op to the end of the file.
  String indentation;      // Of the block's ops.
  af_parser model;
  OpParser model_ops;
} Split;

// The ops of one span, as an attempt read them.
typedef struct Attempt {
  const char *begin;
  af_block *block;
  af_parser parser;
  OpParser ops;
  Scope scope;
} Attempt;

// Guessing from the starts of lines.

typedef enum LineKind { LINE_WITH_OP, LINE_AFTER_BLOCK, OTHER_LINE } LineKind;

typedef struct Line {
  LineKind kind;
  const char *text; // After the block's indentation.
} Line;

static Line classify_line(const Split *split, const char *line) {
  String indentation = split->indentation;
  if (strncmp(line, indentation.data, indentation.size) != 0) {
    const char *text = line + strspn(line, " \t\r");
    return (Line){*text == '\n' || *text == '/' ? OTHER_LINE : LINE_AFTER_BLOCK, line};
  }
  const char *text = line + indentation.size;
  if (*text == '%' || *text == '"' || is_letter(*text))
    return (Line){LINE_WITH_OP, text};
  return (Line){*text == '#' || *text == '!' || !*text ? LINE_AFTER_BLOCK : OTHER_LINE, text};
}

static const char *advance(const Split *split, const char *at, size_t size) {
  return (size_t)(split->end - at) > size ? at + size : split->end;
}

// Looks at the lines whose breaks lie from `at` up to `limit`, and returns the first that is no
// OTHER_LINE, if any.
static Line find_line(const Split *split, const char *at, const char *limit) {
  while (at < limit && (at = memchr(at, '\n', (size_t)(limit - at)))) {
    Line line = classify_line(split, ++at);
    if (line.kind != OTHER_LINE)
      return line;
  }
  return (Line){limit == split->end ? LINE_AFTER_BLOCK : OTHER_LINE, limit};
}

static bool block_fills_another_batch(const Split *split) {
  const char *limit = advance(split, split->begin, BATCH_SIZE);
  Line line = {LINE_WITH_OP, split->begin};
  while (line.kind == LINE_WITH_OP)
    line = find_line(split, line.text, limit);
  return line.kind == OTHER_LINE;
}

static const char *span_start(const Split *split, size_t task) {
  return advance(split, split->begin, task * BATCH_SIZE);
}

// Returns NULL if the span seems to start no op, or one that is large enough to be split in turn.
// One long line cannot be.
static const char *guess_first_op(const Split *split, size_t task) {
  size_t margin = split->indentation.size + 1;
  const char *last_break = span_start(split, task + 1) - margin;
  Line first = task ? find_line(split, span_start(split, task) - margin, last_break)
                    : (Line){LINE_WITH_OP, split->begin};
  if (first.kind != LINE_WITH_OP)
    return NULL;
  const char *next_break = memchr(last_break, '\n', (size_t)(split->end - last_break));
  const char *limit = advance(split, next_break ? next_break : split->end, LARGEST_ATTEMPTED_BATCH);
  return find_line(split, last_break, limit).kind == OTHER_LINE ? NULL : first.text;
}

// Parsing.

static bool at_op(const af_parser *p) {
  return p->token.kind == AF_TOKEN_PERCENT_NAME || p->token.kind == AF_TOKEN_STRING ||
         p->token.kind == AF_TOKEN_KEYWORD;
}

// Reads the ops that start before `end`.
static bool parse_span(af_parser *p, af_block *block, const char *end) {
  while (p->token.begin < end && at_op(p))
    if (!parse_operation(p, block))
      return false;
  return true;
}

// Where the guesses are wrong, an attempt may read a whole nested op, and so may one for each op
// around that. So all together may read only twice the text so far, which keeps time and memory
// linear.
static bool affords_attempts(const af_parser *p, const char *at) {
  const OpParser *ops = p->ops;
  return !ops->attempted_size ||
         *ops->attempted_size <= 2 * (size_t)(at - p->source->begin) + (size_t)LEAD * BATCH_SIZE;
}

void parser_pay_for_attempt(af_parser *p) {
  OpParser *ops = p->ops;
  if (!affords_attempts(p, ops->paid_end))
    abandon_attempt();
  size_t size = (size_t)(p->token.begin - ops->paid_end) + BATCH_SIZE;
  *ops->attempted_size += size;
  size_t room = (size_t)(p->source->end - ops->paid_end);
  ops->paid_end += size < room ? size : room;
}

static void *attempt_span(void *user, af_context *worker, size_t task, Arena *arena) {
  const Split *split = user;
  const char *begin = guess_first_op(split, task);
  if (!begin)
    return NULL;
  af_module *view = module_view_open(split->model_ops.module, worker);
  Attempt *attempt = NEW(arena, Attempt);
  *attempt = (Attempt){begin, block_create(view), split->model, split->model_ops, {0}};
  attempt->ops.module = view;
  af_parser *p = &attempt->parser;
  p->context = worker;
  p->source = view->source;
  p->arena = arena;
  p->scratch = arena_create(arena->heap);
  p->ops = &attempt->ops;
  Memo **memo = &split->model_ops.memos[worker->member];
  p->memo = *memo = *memo ? *memo : memo_create(&worker->heap);
  scope_enter_detached(p, &attempt->scope);
  parser_reset(p, begin);
  attempt->ops.paid_end = begin;
  parser_pay_for_attempt(p);
  bool succeeded = parse_span(p, attempt->block, span_start(split, task + 1));
  arena_destroy(p->scratch);
  // Only the real parser can keep count for the whole file.
  return succeeded && !parser_counted_size(p) ? attempt : NULL;
}

static bool adopt(af_parser *p, af_block *block, const Attempt *attempt) {
  const OpParser *ops = &attempt->ops;
  if (attempt->begin != p->token.begin || !parser_has_room_for_results(p, ops->result_count) ||
      !scope_adopt(p, &ops->scopes))
    return false;
  p->ops->result_count += ops->result_count;
  for (size_t i = 0; i < ops->deferred_locations.count; i++)
    VECTOR_PUSH(p->arena, &p->ops->deferred_locations, ops->deferred_locations.items[i]);
  block_take_ops(block, attempt->block);
  parser_reset(p, attempt->parser.previous_end);
  return true;
}

static void end_batch(const af_parser *p, af_block *block, const char **batch_start) {
  ParseProgress progress = p->context->progress;
  if (progress.passed)
    progress.passed(progress.user, p->token.begin);
  if (p->ops->makes_batches)
    block_end_batch(block, (size_t)(p->token.begin - *batch_start));
  *batch_start = p->token.begin;
}

static bool finish_span(void *user, size_t task, void *attempt) {
  Split *split = user;
  af_parser *p = split->parser;
  if (!attempt || !adopt(p, split->block, attempt))
    split->has_failed = !parse_span(p, split->block, span_start(split, task + 1));
  end_batch(p, split->block, &split->batch_start);
  // After a very large op, a new relay is cheaper than all the spans that it took up.
  return !split->has_failed && at_op(p) && p->token.begin <= span_start(split, task + LEAD);
}

// Returns false if the next token is not the first on its line.
static bool find_indentation(const af_parser *p, String *indentation) {
  const char *line = p->token.begin;
  while (line > p->previous_end && (line[-1] == ' ' || line[-1] == '\t'))
    line--;
  *indentation = string_between(line, p->token.begin);
  return line > p->previous_end && line[-1] == '\n' && indentation->size < BATCH_SIZE;
}

// Attempts read the real parser's aliases in place. A relay ends before any more are defined.
static void copy_state(Split *split) {
  af_parser *p = split->parser;
  OpParser *ops = p->ops;
  if (!ops->memos) {
    ops->attempted_size = NEW(p->arena, _Atomic size_t);
    ops->memos = NEW_ARRAY(p->arena, Memo *, LARGEST_CREW);
  }
  split->model = (af_parser){.depth = p->depth,
                             .step_depth = p->step_depth,
                             .name_position = p->name_position,
                             .attribute_aliases = p->attribute_aliases,
                             .type_aliases = p->type_aliases};
  split->model_ops = (OpParser){.module = ops->module,
                                .scopes = scopes_detach(p),
                                .custom = ops->custom,
                                .default_dialect = ops->default_dialect,
                                .makes_batches = true,
                                .memos = ops->memos,
                                .attempted_size = ops->attempted_size};
}

bool parse_after_batch(af_parser *p, af_block *block, const char **batch_start) {
  end_batch(p, block, batch_start);
  Split split = {p, block, *batch_start, .begin = p->token.begin, .end = p->source->end};
  if (!p->ops->makes_batches || !at_op(p) || !workers_are_available(p->context) ||
      !affords_attempts(p, split.begin) || !find_indentation(p, &split.indentation) ||
      !block_fills_another_batch(&split))
    return true;
  copy_state(&split);
  module_share(p->ops->module);
  size_t span_count = (size_t)(split.end - split.begin) / BATCH_SIZE + 1;
  workers_run(p->context, (WorkerRelay){span_count, LEAD, attempt_span, finish_span, &split});
  *batch_start = split.batch_start;
  return !split.has_failed;
}
