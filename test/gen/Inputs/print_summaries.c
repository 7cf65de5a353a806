// Prints the summaries of the dialect in c-user-text.td.
#include "asmform/schema.h"

#include <stdio.h>

extern const af_dialect_schema int_schema;

int main(void) {
  printf("%s: %s\n", int_schema.name, int_schema.summary);
  for (size_t i = 0; i < int_schema.op_count; i++)
    printf("%s: %s\n", int_schema.ops[i].name, int_schema.ops[i].summary);
  return 0;
}
