/// Traits and interfaces: hooks for their verifiers, and the methods that those call.
///
/// A method has its name in C++, and takes its object as the first argument. docs/traits.md lists
/// those that asmform calls.
#ifndef ASMFORM_TRAITS_H
#define ASMFORM_TRAITS_H

#include "asmform/datum.h"
#include "asmform/schema.h"

AF_BEGIN_DECLARATIONS

/// A method of an op, type or attribute. Give `call` or `part`.
typedef struct af_method {
  const char *name;
  af_function *call;
  /// The method returns this operand, result, attribute or parameter of its object.
  const char *part;
} af_method;

/// A table of methods, written in place: `AF_METHODS({"getDpsInitsMutable", .part = "dest"})`.
#define AF_METHODS(...) ((const af_method[]){__VA_ARGS__, {0}})

/// Hooks for a native trait or an interface. They serve the definitions of every dialect. A row
/// with no verifier says that there is nothing to check.
typedef struct af_trait_hooks {
  /// As af_trait names it. Put the end of its C++ namespace in front, as in "linalg::LinalgOp",
  /// unless it is one of MLIR's general ones, since projects reuse each other's names.
  const char *name;
  /// For a StructuralOpTrait: runs before ODS's constraints are checked.
  bool (*verify_structure)(af_context *context, const af_op *op, const af_trait *trait);
  /// Runs after them, in the order of the op's traits, and before the op's own verifier.
  bool (*verify)(af_context *context, const af_op *op, const af_trait *trait);
  /// For `verifyRegionTrait` and `verifyWithRegions`: runs after the op's regions are verified.
  bool (*verify_regions)(af_context *context, const af_op *op, const af_trait *trait);
  /// These return why a type or attribute with the trait is invalid, or NULL.
  const char *(*verify_type)(af_context *context, const af_type *type);
  const char *(*verify_attribute)(af_context *context, const af_attribute *attribute);
  /// The methods that it gives by default. A row with only a name is one that its checks need and
  /// that each definition must supply; `fmt-verify --summary` lists those that do not.
  const af_method *methods;
} af_trait_hooks;

/// Returns whether ODS gives the op this trait or interface, named as af_trait names it.
AF_API bool af_op_has_trait(const af_op *op, const char *name);

/// The same for a dialect's type.
AF_API bool af_type_has_trait(const af_type *type, const char *name);

/// The same for a dialect's attribute.
AF_API bool af_attribute_has_trait(const af_attribute *attribute, const char *name);

/// Calls a method of `arguments[0]`, which is an op, type or attribute. It is looked for in the
/// object's hooks, its .td file, its accessors and the defaults of its traits. The result is
/// unknown if there is none, or if it is C++ that cannot be run. A list in the result may be in the
/// memory of af_verifier_allocate().
AF_API af_datum af_call(af_context *context, const char *method, const af_datum *arguments,
                        size_t count);

/// Calls a method of an op with no other argument.
AF_API af_datum af_op_call(const af_op *op, const char *method);

/// Calls a method of an op with one integer, such as the index of a successor.
AF_API af_datum af_op_call_at(const af_op *op, const char *method, int64_t index);

/// Calls a method of a type with no other argument.
AF_API af_datum af_type_call(af_context *context, const af_type *type, const char *method);

/// The same for an attribute.
AF_API af_datum af_attribute_call(af_context *context, const af_attribute *attribute,
                                  const char *method);

/// In the methods of RegionBranchOpInterface, the op itself, in place of the index of a region.
#define AF_PARENT (-1)

/// What `getSpeculatability` returns.
enum { AF_NOT_SPECULATABLE, AF_SPECULATABLE, AF_RECURSIVELY_SPECULATABLE };

/// What `getRegionKind` returns.
enum { AF_CONTROL_FLOW_REGION, AF_GRAPH_REGION };

// Ready-made methods.

/// `getSuccessorRegions` of an op that runs one of its regions once. An empty one is passed over.
AF_API af_function af_regions_run_once;

/// `getSuccessorRegions` of an op that runs its one region any number of times.
AF_API af_function af_region_repeats;

/// `getRegionIterArgs` of a loop whose one region takes an induction variable and then those.
AF_API af_function af_loop_iter_args;

/// `getYieldedValuesMutable` of such a loop: the operands of its terminator.
AF_API af_function af_loop_yielded_values;

/// `getSuccessorInputs` of such a loop: its results, or the arguments that it carries.
AF_API af_function af_loop_inputs;

/// A method that returns an empty list of values.
AF_API af_function af_no_values;

/// A method that returns all the op's operands.
AF_API af_function af_all_operands;

/// A method that returns all the op's results.
AF_API af_function af_all_results;

/// A method that returns true.
AF_API af_function af_always;

AF_END_DECLARATIONS

#endif
