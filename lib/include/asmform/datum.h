/// What methods and snippet functions take and give: C's stand-in for a value of any C++ type.
#ifndef ASMFORM_DATUM_H
#define ASMFORM_DATUM_H

#include "asmform/operations.h"

AF_BEGIN_DECLARATIONS

/// Borrowed integers, such as a shape.
typedef struct af_integers {
  const int64_t *items;
  size_t count;
} af_integers;

/// Borrowed types.
typedef struct af_types {
  const af_type *const *items;
  size_t count;
} af_types;

typedef enum af_datum_kind {
  AF_DATUM_UNKNOWN, ///< Only C++ could tell. A check that needs the answer is skipped.
  AF_DATUM_NULL,    ///< A null type, attribute or op, or an empty optional.
  AF_DATUM_INTEGER, ///< Also a bool or the case of an enum.
  AF_DATUM_STRING,
  AF_DATUM_TYPE,
  AF_DATUM_ATTRIBUTE,
  AF_DATUM_OP,
  AF_DATUM_INTEGERS,
  AF_DATUM_TYPES,
  AF_DATUM_VALUES, ///< A single value is a list of one.
} af_datum_kind;

/// Only the member that `kind` names is set, and the others are zero. Zeroed, it is unknown.
typedef struct af_datum {
  af_datum_kind kind;
  int64_t integer;
  af_string string;
  const af_type *type;
  const af_attribute *attribute;
  const af_op *op;
  af_integers integers;
  af_types types;
  af_values values;
} af_datum;

/// A method, whose object is the first argument, or a snippet function. It reports nothing, and
/// must not trust its arguments, which may not have been verified. A list that it returns is part
/// of the IR, static, or from af_verifier_allocate().
typedef af_datum af_function(af_context *context, const af_datum *arguments, size_t count);

// These make a datum of each kind. A NULL type, attribute or op gives AF_DATUM_NULL.

AF_API af_datum af_datum_unknown(void);
AF_API af_datum af_datum_null(void);
AF_API af_datum af_datum_integer(int64_t integer);
AF_API af_datum af_datum_string(af_string string);
AF_API af_datum af_datum_type(const af_type *type);
AF_API af_datum af_datum_attribute(const af_attribute *attribute);
AF_API af_datum af_datum_op(const af_op *op);
AF_API af_datum af_datum_integers(af_integers integers);
AF_API af_datum af_datum_types(af_types types);
AF_API af_datum af_datum_values(af_values values);

AF_END_DECLARATIONS

#endif
