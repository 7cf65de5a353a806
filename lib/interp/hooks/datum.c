// Making the values that methods and snippet functions take and give.
#include "asmform/datum.h"

af_datum af_datum_unknown(void) { return (af_datum){.kind = AF_DATUM_UNKNOWN}; }

af_datum af_datum_null(void) { return (af_datum){.kind = AF_DATUM_NULL}; }

af_datum af_datum_integer(int64_t integer) {
  return (af_datum){AF_DATUM_INTEGER, .integer = integer};
}

af_datum af_datum_string(af_string string) { return (af_datum){AF_DATUM_STRING, .string = string}; }

af_datum af_datum_type(const af_type *type) {
  return (af_datum){type ? AF_DATUM_TYPE : AF_DATUM_NULL, .type = type};
}

af_datum af_datum_attribute(const af_attribute *attribute) {
  return (af_datum){attribute ? AF_DATUM_ATTRIBUTE : AF_DATUM_NULL, .attribute = attribute};
}

af_datum af_datum_op(const af_op *op) {
  return (af_datum){op ? AF_DATUM_OP : AF_DATUM_NULL, .op = op};
}

af_datum af_datum_integers(af_integers integers) {
  return (af_datum){AF_DATUM_INTEGERS, .integers = integers};
}

af_datum af_datum_types(af_types types) { return (af_datum){AF_DATUM_TYPES, .types = types}; }

af_datum af_datum_values(af_values values) { return (af_datum){AF_DATUM_VALUES, .values = values}; }
