// Printing locations, as IR or in the pretty form that cannot be read back.
#include "asm/print/printer.h"

static void print_in_full(af_printer *p, const af_attribute *location);

static void print_part(af_printer *p, const af_attribute *location) {
  if (!print_alias(p, &location->node))
    print_in_full(p, location);
  printer_flush_if_full(p);
}

static void print_coordinate(af_printer *p, const char *before, uint32_t coordinate) {
  print_text(p, before);
  buffer_append_unsigned(&p->out, coordinate);
}

// MLIR's FileLineColLoc: a file location written with two numbers.
static void print_file(af_printer *p, const af_attribute *location) {
  af_file_range range = af_location_range(location);
  (p->pretty_locations ? af_print_text : af_print_string)(p, af_attribute_string(location));
  print_coordinate(p, ":", range.line);
  print_coordinate(p, ":", range.column);
  if (range.end_line == range.line && range.end_column == range.column)
    return;
  print_text(p, " to ");
  if (range.end_line != range.line)
    print_coordinate(p, "", range.end_line);
  print_coordinate(p, ":", range.end_column);
}

static void print_name(af_printer *p, const af_attribute *location) {
  size_t count;
  const af_attribute *const *child = af_attribute_elements(location, &count);
  af_print_string(p, af_attribute_string(location));
  if (!count)
    return;
  print_char(p, '(');
  print_part(p, *child);
  print_char(p, ')');
}

static void print_call_site(af_printer *p, const af_attribute *callee, const af_attribute *caller) {
  bool is_pretty = p->pretty_locations;
  bool breaks = is_pretty && !(attribute_kind(callee) == AF_LOCATION_NAME &&
                               attribute_kind(caller) == AF_LOCATION_FILE);
  print_text(p, is_pretty ? "" : "callsite(");
  print_part(p, callee);
  print_text(p, breaks ? "\n at " : " at ");
  print_part(p, caller);
  print_text(p, is_pretty ? "" : ")");
}

static void print_fused(af_printer *p, const af_attribute *location) {
  print_text(p, p->pretty_locations ? "" : "fused");
  const af_attribute *metadata = af_attribute_referenced(location);
  if (metadata) {
    print_char(p, '<');
    af_print_attribute(p, metadata);
    print_char(p, '>');
  }
  size_t count;
  const af_attribute *const *parts = af_attribute_elements(location, &count);
  print_char(p, '[');
  for (size_t i = 0; i < count; i++) {
    print_separator(p, i);
    print_part(p, parts[i]);
  }
  print_char(p, ']');
}

static void print_in_full(af_printer *p, const af_attribute *location) {
  switch (attribute_kind(location)) {
  case AF_LOCATION_FILE:
    print_file(p, location);
    break;
  case AF_LOCATION_NAME:
    print_name(p, location);
    break;
  case AF_LOCATION_CALL_SITE:
    print_call_site(p, node_child(&location->node, 0), node_child(&location->node, 1));
    break;
  case AF_LOCATION_FUSED:
    print_fused(p, location);
    break;
  default:
    print_text(p, p->pretty_locations ? "[unknown]" : "unknown");
  }
}

void print_location(af_printer *p, const af_attribute *location, bool allow_alias) {
  if (p->pretty_locations) {
    print_in_full(p, location);
    return;
  }
  print_text(p, "loc(");
  (allow_alias ? print_part : print_in_full)(p, location);
  print_char(p, ')');
}
