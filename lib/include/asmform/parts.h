/// The parts of an op, type or attribute, by the names that its .td file gives them.
///
/// A hook that goes by names still reads the right part after the file's arguments are reordered.
/// It lists the names in its row's `parts`, so that it is not bound to a definition that lacks one.
/// Each function gives NULL or an empty list for NULL, or for a name that is not declared.
#ifndef ASMFORM_PARTS_H
#define ASMFORM_PARTS_H

#include "asmform/operations.h"

AF_BEGIN_DECLARATIONS

/// Returns the values of the declared operand or result with this name. They are always within the
/// op's, even if the op is invalid.
AF_API af_values af_part_values(const af_op *op, const char *name);

/// Returns the first of those values, or NULL if an optional one is absent.
AF_API const af_value *af_part_value(const af_op *op, const char *name);

/// Returns the type of that value.
AF_API const af_type *af_part_type(const af_op *op, const char *name);

/// Returns one group of a variadic of variadics.
AF_API af_values af_part_group(const af_op *op, const char *name, size_t index);

/// Returns the declared region with this name, or the first of a variadic one.
AF_API af_region *af_part_region(const af_op *op, const char *name);

/// The same for a successor.
AF_API af_block *af_part_successor(const af_op *op, const char *name);

/// Returns the values of a declared operand of an op under construction, for `infer_results`.
AF_API af_values af_op_state_part_values(const af_op_state *state, const char *name);

/// Returns the parameter with this name of a dialect's type.
AF_API const af_attribute *af_type_part(const af_type *type, const char *name);

/// The same for an attribute.
AF_API const af_attribute *af_attribute_part(const af_attribute *attribute, const char *name);

/// Returns the keyword of the enum case that an op's attribute or property holds, or has by
/// default, so that a hook need not know the cases' numbers. NULL unless it holds exactly one case.
AF_API const char *af_part_keyword(const af_op *op, const char *name);

/// The same for an attribute whose one parameter is an enum, as that of an EnumAttr is.
AF_API const char *af_attribute_keyword(const af_attribute *attribute);

AF_END_DECLARATIONS

#endif
