/// The rules of syntax files, lowered to plain constant data. Like schema.h, this header is for
/// generated code.
///
/// A rule is a format over numbered variables, with the rules that it calls written out in place.
/// af_step_kind says how its steps nest.
#ifndef ASMFORM_RULE_H
#define ASMFORM_RULE_H

#include "asmform/schema.h"

AF_BEGIN_DECLARATIONS

/// What a variable stands for, and so what its `index` counts.
typedef enum af_variable_kind {
  AF_VARIABLE_LOCAL, ///< A step of the rule declares it.
  AF_VARIABLE_OPERAND,
  AF_VARIABLE_OPERAND_TYPE,
  AF_VARIABLE_RESULT,
  AF_VARIABLE_RESULT_TYPE,
  AF_VARIABLE_PROPERTY,
  AF_VARIABLE_DISCARDABLE, ///< The attribute called `name`, which ODS does not declare.
  AF_VARIABLE_REGION,
  AF_VARIABLE_SUCCESSOR,
  AF_VARIABLE_PARAMETER,
  AF_VARIABLE_ARGUMENT,      ///< The entry arguments of the region in the variable `index`.
  AF_VARIABLE_ARGUMENT_TYPE, ///< Their types.
} af_variable_kind;

/// What a variable's items are.
typedef enum af_sort {
  AF_SORT_DATA, ///< Attributes, which hold values as the variable's `codec` says.
  AF_SORT_VALUE,
  AF_SORT_TYPE,
  AF_SORT_REGION,
  AF_SORT_SUCCESSOR,
} af_sort;

typedef enum af_variable_flag {
  AF_VARIABLE_LIST = 1 << 0,     ///< It is variadic, or is data that the rule takes item by item.
  AF_VARIABLE_OPTIONAL = 1 << 1, ///< It may be absent.
  AF_VARIABLE_BOUND = 1 << 2,    ///< The rule reads or sets it. Otherwise it only looks at it.
  AF_VARIABLE_SPARSE = 1 << 3,   ///< A list of dictionaries, which is absent if all are empty.
} af_variable_flag;

typedef struct af_variable {
  const char *name; ///< As a rule writes it, such as "type($lhs)"; a discardable attribute's own.
  af_variable_kind kind;
  af_sort sort;
  uint32_t flags;
  uint32_t index;
  const af_codec *codec; ///< Of data.
} af_variable;

typedef enum af_rule_flag {
  AF_RULE_SHIPPED = 1 << 0,        ///< It comes with asmform, so a user's hook comes first.
  AF_RULE_INFERS_RESULTS = 1 << 1, ///< It leaves the op's result types to inference.
  AF_RULE_JOINS_OPERANDS = 1 << 2, ///< It reads `operands`, so it cannot count their segments.
  AF_RULE_JOINS_RESULTS = 1 << 3,  ///< Likewise `type(results)`.
} af_rule_flag;

struct af_rule {
  const char *name;    ///< What its record says that it describes.
  const char *dialect; ///< Whose hooks serve its `custom` steps.
  /// If the rule does not fit the definition: where it is, and why not. It then has no steps.
  const char *misfit;
  uint32_t flags;
  const af_step *steps;
  size_t step_count;
  const af_variable *variables;
  size_t variable_count;
};

AF_END_DECLARATIONS

#endif
