// Printing dense, sparse, dense_resource and array attributes.
#include "asm/elements_syntax.h"
#include "asm/hex_string.h"
#include "asm/resource_syntax.h"
#include "ir/nodes/elements.h"
#include "support/float_text.h"

// Writes the elements of one dense attribute or dense array.
typedef struct ElementWriter {
  af_printer *p;
  const Node *node;
  ScalarLayout layout;
  uint64_t *words; // Room for one integer.
} ElementWriter;

// Uses the printer's scratch arena.
static ElementWriter writer_create(af_printer *p, const af_attribute *elements) {
  ScalarLayout layout = scalar_layout_of(elements);
  return (ElementWriter){p, &elements->node, layout,
                         NEW_ARRAY(p->scratch, uint64_t, integer_word_count(layout.width))};
}

static void write_scalar(const ElementWriter *w, size_t index) {
  const ScalarLayout *layout = &w->layout;
  if (layout->format) {
    FloatBits bits = {{0}};
    scalar_load(layout, w->node->data, index, bits.words);
    float_print(&w->p->out, layout->format, bits);
    return;
  }
  scalar_load(layout, w->node->data, index, w->words);
  if (layout->width == 1)
    print_text(w->p, w->words[0] ? "true" : "false");
  else
    integer_print(&w->p->out, w->words, layout->width, !layout->is_unsigned);
}

static void write_element(const ElementWriter *w, size_t index) {
  if (w->layout.parts == 1) {
    write_scalar(w, index);
  } else if (w->layout.parts == 2) {
    print_char(w->p, '(');
    write_scalar(w, 2 * index);
    print_char(w->p, ',');
    write_scalar(w, 2 * index + 1);
    print_char(w->p, ')');
  } else {
    af_print_string(w->p, node_string(node_child(w->node, index)));
  }
  printer_flush_if_full(w->p);
}

static void write_row(const ElementWriter *w, size_t first, size_t count) {
  for (size_t i = 0; i < count && !w->p->failed; i++) {
    print_separator(w->p, i);
    write_element(w, first + i);
  }
}

// Writes nested lists. It does not recurse, as a shape may have any rank.
static void write_lists(const ElementWriter *w, const af_type *type) {
  size_t rank = af_type_rank(type), count = shape_element_count(type);
  const int64_t *shape = af_type_shape(type);
  size_t row_size = rank ? (size_t)shape[rank - 1] : 1, closed = rank;
  int64_t *item_counts = NEW_ARRAY(w->p->scratch, int64_t, rank); // So far, in each open list.
  for (size_t first = 0; row_size <= count - first && count && !w->p->failed; first += row_size) {
    print_separator(w->p, first);
    print_repeated(w->p, '[', closed);
    write_row(w, first, row_size);
    size_t open = rank ? rank - 1 : 0;
    while (open && ++item_counts[open - 1] == shape[open - 1])
      item_counts[--open] = 0;
    closed = rank - open;
    print_repeated(w->p, ']', closed);
  }
}

// Returns whether dense elements are past one of the printer's thresholds. A splat never is.
static bool is_above(const af_attribute *dense, int64_t threshold) {
  return threshold >= 0 && !af_dense_is_splat(dense) &&
         shape_element_count(elements_shape(dense)) > (uint64_t)threshold;
}

// Uses the printer's scratch arena.
static String hex_data(af_printer *p, const af_attribute *dense) {
  ScalarLayout layout = scalar_layout_of(dense);
  if (!layout.is_packed || layout.parts != 1 || !context_has(p->context, MLIR_BYTE_BOOLS))
    return node_string(&dense->node);
  size_t count = shape_element_count(elements_shape(dense));
  char *bytes = arena_allocate(p->scratch, count);
  for (size_t i = 0; i < count; i++) {
    uint64_t bit;
    scalar_load(&layout, dense->node.data, i, &bit);
    bytes[i] = (char)bit;
  }
  return (String){bytes, count};
}

static void print_literal(af_printer *p, const af_attribute *dense, bool allow_hex) {
  ArenaMark mark = arena_mark(p->scratch);
  ElementWriter writer = writer_create(p, dense);
  if (allow_hex && attribute_kind(dense) == AF_ATTRIBUTE_DENSE &&
      is_above(dense, p->hex_elements_above))
    print_hex_string(p, (String){0}, hex_data(p, dense));
  else if (af_dense_is_splat(dense))
    write_element(&writer, 0);
  else
    write_lists(&writer, elements_shape(dense));
  arena_rewind(p->scratch, mark);
}

static bool is_elided(const af_printer *p, const af_attribute *attribute) {
  if (attribute_kind(attribute) == AF_ATTRIBUTE_SPARSE)
    return is_elided(p, af_sparse_indices(attribute)) || is_elided(p, af_sparse_values(attribute));
  return attribute_kind(attribute) != AF_ATTRIBUTE_DENSE_RESOURCE &&
         is_above(attribute, p->elide_elements_above);
}

static void print_sparse_literals(af_printer *p, const af_attribute *sparse) {
  if (!af_elements_count(af_sparse_indices(sparse)))
    return;
  print_literal(p, af_sparse_indices(sparse), false);
  print_text(p, ", ");
  print_literal(p, af_sparse_values(sparse), true);
}

void print_elements_attribute(af_printer *p, const af_attribute *attribute) {
  if (is_elided(p, attribute)) {
    print_text(p, "dense_resource<__elided__");
  } else if (attribute_kind(attribute) == AF_ATTRIBUTE_DENSE_RESOURCE) {
    print_text(p, "dense_resource<");
    print_resource_handle(p, af_attribute_resource(attribute));
  } else if (attribute_kind(attribute) == AF_ATTRIBUTE_SPARSE) {
    print_text(p, "sparse<");
    print_sparse_literals(p, attribute);
  } else {
    print_text(p, "dense<");
    print_literal(p, attribute, true);
  }
  print_char(p, '>');
}

static void print_array_values(af_printer *p, const af_attribute *array) {
  ArenaMark mark = arena_mark(p->scratch);
  ElementWriter writer = writer_create(p, array);
  write_row(&writer, 0, af_elements_count(array));
  arena_rewind(p->scratch, mark);
}

void print_dense_array_attribute(af_printer *p, const af_attribute *array) {
  print_text(p, "array<");
  af_print_type(p, af_elements_type(array));
  print_text(p, af_elements_count(array) ? ": " : "");
  print_array_values(p, array);
  print_char(p, '>');
}

void print_stripped_dense_array(af_printer *p, const af_attribute *array) {
  print_char(p, '[');
  if (af_type_kind_of(af_elements_type(array)) == AF_TYPE_FLOAT) {
    for (size_t i = 0; i < af_elements_count(array); i++) {
      print_text(p, i ? ", " : "");
      float_print_as_stream(&p->out, af_elements_float(array, i));
    }
  } else if (af_attribute_kind_of(array) == AF_ATTRIBUTE_DENSE_ARRAY) {
    print_array_values(p, array);
  }
  print_char(p, ']');
}
