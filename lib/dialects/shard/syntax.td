// What the shard dialect leaves to C++: the names of values, and checks.
include "asmform/Syntax.td"
def : SyntaxFor<"shard", "::mlir::shard">;

// %all_gather = shard.all_gather ...
def : ValueNames<"Shard_CollectiveCommunicationOpBase shard.grid_shape shard.shard_shape "
                 "shard.sharding", "results", "$_op.getName().str().drop_front(6)">;
def : ValueNames<"shard.neighbors_linear_indices", "results",
                 "{'down_linear_idx', 'up_linear_idx'}">;
def : ValueNames<"shard.process_linear_index shard.process_multi_index", "results",
                 "'proc_linear_idx'">;
def : ValueNames<"shard.shard", "results", "'sharding_annotated'">;

def : Check<"shard.grid", "!$shape.empty()", "rank of grid is expected to be a positive integer">;
def : Check<"shard.grid",
            "all_of($shape, [](auto size) { return size >= 0 || ShapedType::isDynamic(size); })",
            "dimension size of a grid is expected to be non-negative or dynamic">;

// Each op that names a grid may use only that grid's axes, each once.

defvar on_grid = "Shard_CollectiveCommunicationOpBase shard.grid_shape shard.process_multi_index";

class PlainCheck<string names, string condition, string text> : Check<names, condition, text> {
  let namesOp = 0;
}

// The shape of the op's grid, or null.
def : Function<"shard::gridOf", "$op", [{
  auto grid = lookupNearestSymbolFrom($op, $op.getAttr("grid"));
  return grid && isOp(grid, "shard.grid") ? grid.getAttr("shape") : nullptr;
}]>;
def : Function<"shard::axesOf", "$op", "concat($op.getAttr('axes'), $op.getAttr('grid_axes'))">;
def : Function<"shard::areDistinct", "$axes", [{
  auto axes = sorted($axes);
  return all_of(zip(axes, drop_begin(concat(axes, INT64_MAX))),
                [](auto pair) { return pair[0] != pair[1]; });
}]>;
def : Function<"shard::strayAxes", "$op", [{
  filter(axesOf($op), [](auto axis) { return axis < 0 || axis >= gridOf($op).size(); })
}]>;

def : PlainCheck<on_grid # " shard.neighbors_linear_indices shard.process_linear_index "
                 "shard.sharding shard.update_halo",
                 "gridOf($_op)",
                 "Undefined required grid symbol \"${qualified($grid).getValue()}\".">;
def : PlainCheck<on_grid, "areDistinct(axesOf($_op))", "Grid axes contains duplicate elements.">;
def : PlainCheck<on_grid, "strayAxes($_op).empty()",
                 "0-based grid axis index ${strayAxes($_op)[0]} is out of bounds. The "
                 "referenced grid \"${qualified($grid).getValue()}\" is of rank "
                 "${gridOf($_op).size()}.">;
def : PlainCheck<"shard.grid_shape shard.process_multi_index",
                 "$result.size() == ($axes.empty() ? gridOf($_op).size() : $axes.size())",
                 "Unexpected number of results ${$result.size()}. Expected "
                 "${$axes.empty() ? gridOf($_op).size() : $axes.size()}.">;

def : Function<"shard::splitAxes", "$op", "flatten($op.getAttr('split_axes').getAxes())">;
def : Check<"shard.sharding", "$static_halo_sizes.empty() || $static_sharded_dims_offsets.empty()",
            "halo sizes and shard offsets are mutually exclusive">;
def : PlainCheck<"shard.sharding", "all_of(splitAxes($_op), [](auto axis) { return axis >= 0; })",
                 "grid axis is expected to be non-negative">;
def : PlainCheck<"shard.sharding", "areDistinct(splitAxes($_op))", "grid axis duplicated">;
def : PlainCheck<"shard.sharding", [{
  auto split = count_if(qualified($split_axes).getAxes(), [](auto axes) { return !axes.empty(); });
  return $static_halo_sizes.empty() || $static_halo_sizes.size() == 2 * split;
}], "halo sizes must be specified for all split axes.">;

// The shapes of collectives. One that gathers multiplies an extent by the number of devices in its
// group, and one that scatters divides it. A result's extent may always be dynamic.

def : Function<"shard::groupOf", "$op",
               "map_range(axesOf($op), [](auto axis) { return gridOf($op)[axis]; })">;
def : Function<"shard::resized", "$op, $shape, $axis, $gathers", [{
  auto group = groupOf($op);
  if (contains(concat(group, $shape[$axis]), ShapedType::kDynamic))
    return with_element($shape, $axis, ShapedType::kDynamic);
  auto size = product_of(group);
  return with_element($shape, $axis, $gathers ? $shape[$axis] * size : $shape[$axis] / size);
}]>;
def : Function<"shard::hasShape", "$type, $shape", [{
  all_of(zip($type.getShape(), $shape),
         [](auto pair) { return ShapedType::isDynamic(pair[0]) || pair[0] == pair[1]; })
}]>;

def : Function<"shard::divides", "$group, $extent", [{
  contains(concat($group, $extent), ShapedType::kDynamic) || $extent % product_of($group) == 0
}]>;

class ResultShape<string op, string shape>
    : PlainCheck<op, "hasShape(type($result), " # shape # ")",
                 "Dimension size mismatch for result '${type($result)}'.">;

multiclass Scatters<string op, string axis> {
  def : PlainCheck<op, "divides(groupOf($_op), type($input).getDimSize(" # axis # "))",
                   "Operand dimension size is not divisible by collective device group size for "
                   "tensor axis ${" # axis # "}.">;
  def : ResultShape<op, "resized($_op, type($input).getShape(), " # axis # ", false)">;
}
defm : Scatters<"shard.all_slice", "$slice_axis.getSExtValue()">;
defm : Scatters<"shard.reduce_scatter shard.scatter", "$scatter_axis.getSExtValue()">;
def : ResultShape<"shard.all_gather shard.gather",
                  "resized($_op, type($input).getShape(), $gather_axis.getSExtValue(), true)">;

def : ResultShape<"shard.all_to_all", [{
  $split_axis == $concat_axis
      ? type($input).getShape()
      : resized($_op, resized($_op, type($input).getShape(), $concat_axis.getSExtValue(), true),
                $split_axis.getSExtValue(), false)
}]>;

// A device of the group has a coordinate for each of the group's axes.
class InGroup<string ops, string name>
    : PlainCheck<ops, "!qualified($" # name # ") || isInGroup($" # name # ", groupOf($_op))",
                 "In-group device \"" # name # "\" does not fit a group of shape "
                 "[${groupOf($_op)}].">;
def : Function<"shard::isInGroup", "$device, $group", [{
  $device.size() == $group.size() && all_of(zip($device, $group), [](auto pair) {
    return contains(pair, ShapedType::kDynamic) || pair[0] < pair[1];
  })
}]>;
def : InGroup<"shard.broadcast shard.gather shard.reduce shard.scatter", "root">;
def : InGroup<"shard.recv", "source">;
def : InGroup<"shard.send", "destination">;

def : PlainCheck<"shard.shift", "contains(axesOf($_op), $shift_axis.getSExtValue())",
                 "Invalid shift axis ${$shift_axis.getSExtValue()}. It must be one of the grouping "
                 "grid axes.">;
