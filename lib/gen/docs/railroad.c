// A rule is measured bottom-up, and then drawn top-down. Every shape has its track enter on the
// left and leave on the right at the same height. A long rule is folded into rows.
#include "gen/docs/railroad.h"

#include "gen/docs/escape.h"

// In pixels.
enum {
  CHARACTER_WIDTH = 8,
  BOX_HEIGHT = 24,
  BOX_PADDING = 8,
  RADIUS = 8, // Of every bend.
  BENDS = 2 * RADIUS,
  GAP = 10, // Between boxes, either way.
  MARGIN = 6,
  ROW_WIDTH = 800,
};

typedef struct Shape {
  const Grammar *syntax;
  long width;
  long above, below;   // How far it reaches from its track.
  long drop;           // In a choice or a repeat: how far its track is below its parent's.
  struct Shape *items; // One for each of the syntax's. A repeat has a second, for the way back.
} Shape;

static long larger(long a, long b) { return a > b ? a : b; }

// Characters of three bytes or more are mostly those that take two columns.
static long text_width(const char *text) {
  long columns = 0;
  for (const unsigned char *c = (const unsigned char *)text; *c; c++)
    columns += *c >= 0xE0 ? 2 : (*c & 0xC0) != 0x80;
  return columns * CHARACTER_WIDTH;
}

static void measure_row(Shape *row, const Shape *items, size_t count) {
  for (size_t i = 0; i < count; i++) {
    row->width += items[i].width + (i ? GAP : 0);
    row->above = larger(row->above, items[i].above);
    row->below = larger(row->below, items[i].below);
  }
}

// Puts each item below the one before it.
static void measure_stack(Shape *stack, size_t count) {
  stack->above = stack->items[0].above;
  for (size_t i = 0; i < count; i++) {
    Shape *item = &stack->items[i];
    item->drop = i ? larger(stack->below + GAP / 2 + item->above, BENDS) : 0;
    stack->width = larger(stack->width, item->width);
    stack->below = item->drop + item->below;
  }
}

static Shape measure(Arena *arena, const Grammar *syntax);

static Shape measure_way_back(Arena *arena, const char *separator) {
  Grammar *way = NEW(arena, Grammar);
  *way = (Grammar){.kind = separator ? GRAMMAR_TOKEN : GRAMMAR_SEQUENCE, .text = separator};
  return measure(arena, way);
}

static Shape measure(Arena *arena, const Grammar *syntax) {
  size_t count = syntax->items.count;
  Shape shape = {.syntax = syntax, .items = NEW_ARRAY(arena, Shape, count + 1)};
  for (size_t i = 0; i < count; i++)
    shape.items[i] = measure(arena, syntax->items.items[i]);
  switch (syntax->kind) {
  case GRAMMAR_SEQUENCE:
    measure_row(&shape, shape.items, count);
    break;
  case GRAMMAR_CHOICE:
    measure_stack(&shape, count);
    shape.width += 2L * BENDS;
    break;
  case GRAMMAR_OPTIONAL:
    shape.width = shape.items[0].width + 2L * BENDS;
    shape.above = larger(shape.items[0].above + GAP / 2, BENDS);
    shape.below = shape.items[0].below;
    break;
  case GRAMMAR_REPEAT:
    shape.items[1] = measure_way_back(arena, syntax->text);
    measure_stack(&shape, 2);
    shape.width += BENDS + GAP;
    break;
  default:
    shape.width = text_width(syntax->text) + 2L * BOX_PADDING;
    shape.above = shape.below = BOX_HEIGHT / 2;
  }
  return shape;
}

typedef struct Canvas {
  Buffer track; // The data of one path.
  Buffer boxes;
} Canvas;

static void move_to(Canvas *canvas, long x, long y) {
  buffer_format(&canvas->track, "M%ld %ld", x, y);
}

static void draw_line(Canvas *canvas, long from, long to, long y) {
  if (from != to)
    buffer_format(&canvas->track, "M%ld %ldH%ld", from, y, to);
}

// Goes on from a level track to another, `drop` lower. `enter` and `leave` are 1 for heading right,
// and -1 for heading left.
static void draw_bends(Canvas *canvas, int enter, long drop, int leave) {
  int down = drop > 0 ? RADIUS : -RADIUS;
  buffer_format(&canvas->track, "q%d 0 %d %dv%ldq0 %d %d %d", enter * RADIUS, enter * RADIUS, down,
                drop - 2L * down, down, leave * RADIUS, down);
}

static void draw_box(Canvas *canvas, const Shape *shape, long x, long y) {
  static const char *const classes[] = {
      [GRAMMAR_TOKEN] = "token", [GRAMMAR_VARIABLE] = "variable", [GRAMMAR_HOOK] = "hook"};
  GrammarKind kind = shape->syntax->kind;
  buffer_format(&canvas->boxes,
                "<rect class=\"%s\" x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%d\" rx=\"%d\"/>"
                "<text x=\"%ld\" y=\"%ld\">",
                classes[kind], x, y - BOX_HEIGHT / 2, shape->width, BOX_HEIGHT,
                kind == GRAMMAR_TOKEN ? BOX_HEIGHT / 2 : 2, x + shape->width / 2, y + 4);
  html_append(&canvas->boxes, string_from(shape->syntax->text));
  buffer_append_text(&canvas->boxes, "</text>\n");
}

static void draw(Canvas *canvas, const Shape *shape, long x, long y);

// Draws a shape `inset` from the left, with track up to it and on to `right`.
static void draw_between(Canvas *canvas, const Shape *shape, long left, long inset, long right,
                         long y) {
  draw_line(canvas, left, left + inset, y);
  draw(canvas, shape, left + inset, y);
  draw_line(canvas, left + inset + shape->width, right, y);
}

static void draw_row(Canvas *canvas, const Shape *items, size_t count, long x, long y) {
  for (size_t i = 0; i < count; i++) {
    long inset = i ? GAP : 0;
    draw_between(canvas, &items[i], x, inset, x + inset + items[i].width, y);
    x += inset + items[i].width;
  }
}

static void draw_choice(Canvas *canvas, const Shape *choice, long x, long y) {
  long right = x + choice->width;
  draw_between(canvas, &choice->items[0], x, BENDS, right, y);
  for (size_t i = 1; i < choice->syntax->items.count; i++) {
    const Shape *item = &choice->items[i];
    move_to(canvas, x, y);
    draw_bends(canvas, 1, item->drop, 1);
    move_to(canvas, right, y);
    draw_bends(canvas, -1, item->drop, -1);
    draw_between(canvas, item, x + BENDS, 0, right - BENDS, y + item->drop);
  }
}

static void draw_optional(Canvas *canvas, const Shape *optional, long x, long y) {
  draw_between(canvas, &optional->items[0], x, BENDS, x + optional->width, y);
  move_to(canvas, x, y);
  draw_bends(canvas, 1, -optional->above, 1);
  buffer_format(&canvas->track, "h%ld", optional->items[0].width);
  draw_bends(canvas, 1, optional->above, 1);
}

static void draw_repeat(Canvas *canvas, const Shape *repeat, long x, long y) {
  const Shape *item = &repeat->items[0], *back = &repeat->items[1];
  long right = x + repeat->width;
  draw_between(canvas, item, x, (repeat->width - item->width) / 2, right, y);
  move_to(canvas, x + RADIUS, y);
  draw_bends(canvas, -1, back->drop, 1);
  move_to(canvas, right - RADIUS, y);
  draw_bends(canvas, 1, back->drop, -1);
  draw_between(canvas, back, x + RADIUS, (repeat->width - back->width) / 2 - RADIUS, right - RADIUS,
               y + back->drop);
}

static void draw(Canvas *canvas, const Shape *shape, long x, long y) {
  switch (shape->syntax->kind) {
  case GRAMMAR_SEQUENCE:
    draw_row(canvas, shape->items, shape->syntax->items.count, x, y);
    break;
  case GRAMMAR_CHOICE:
    draw_choice(canvas, shape, x, y);
    break;
  case GRAMMAR_OPTIONAL:
    draw_optional(canvas, shape, x, y);
    break;
  case GRAMMAR_REPEAT:
    draw_repeat(canvas, shape, x, y);
    break;
  default:
    draw_box(canvas, shape, x, y);
  }
}

// Returns how many of the items make up the next row. That is at least one.
static size_t fill_row(const Shape *items, size_t count) {
  size_t taken = 1;
  for (long width = items[0].width; taken < count; taken++) {
    width += GAP + items[taken].width;
    if (width > ROW_WIDTH)
      break;
  }
  return taken;
}

// Draws the bar at either end of the track, and the track from there to `to`.
static void draw_end(Canvas *canvas, long x, long to, long y) {
  buffer_format(&canvas->track, "M%ld %ldv%d", x, y - RADIUS, BENDS);
  draw_line(canvas, x, to, y);
}

void railroad_write(Buffer *out, const Grammar *rule, const char *label) {
  Arena *arena = arena_create(out->arena->heap);
  Canvas canvas = {{.arena = arena}, {.arena = arena}};
  const Shape *items = measure(arena, rule).items;
  const long left = MARGIN + GAP;
  long top = MARGIN, widest = 0; // Between rows, `top` is where the track runs back.
  for (size_t first = 0, count; first < rule->items.count; first += count) {
    count = fill_row(items + first, rule->items.count - first);
    Shape row = {0};
    measure_row(&row, items + first, count);
    long y = top + (first ? GAP : 0) + row.above, right = left + row.width;
    if (first)
      draw_bends(&canvas, -1, y - top, 1);
    else
      draw_end(&canvas, MARGIN, left, y);
    draw_row(&canvas, items + first, count, left, y);
    widest = larger(widest, right);
    top = y + row.below;
    if (first + count == rule->items.count) {
      draw_end(&canvas, right + GAP, right, y);
      break;
    }
    top += GAP;
    move_to(&canvas, right, y);
    draw_bends(&canvas, 1, top - y, -1);
    buffer_format(&canvas.track, "H%ld", left);
  }
  buffer_format(out, "<svg width=\"%ld\" height=\"%ld\" role=\"img\" aria-label=\"Grammar of ",
                widest + GAP + MARGIN, top + MARGIN);
  html_append(out, string_from(label));
  buffer_format(out, "\">\n<path d=\"%s\"/>\n%s</svg>", buffer_string(&canvas.track).data,
                buffer_string(&canvas.boxes).data);
  arena_destroy(arena);
}
