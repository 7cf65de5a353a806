// What the C++ verifiers check of the lists in the omp dialect's clauses, and of their symbols.

def : Function<"omp::lengthOf", "$list", "$list == nullptr ? 0 : $list.size()">;

// The symbols that do not name an op of this kind.
def : Function<"omp::strays", "$op, $symbols, $kind", [{
  filter($symbols == nullptr ? {} : $symbols, [](auto symbol) {
    auto found = lookupNearestSymbolFrom($op, symbol);
    return found == nullptr || !isOp(found, $kind);
  })
}]>;

defvar allocating = "omp.distribute omp.parallel omp.sections omp.single omp.taskloop omp.teams";
let namesOp = 0 in
def : Check<allocating, "$allocate_vars.size() == $allocator_vars.size()",
            "expected equal sizes for allocate and allocator variables">;

def : Check<"omp.simd", "$aligned_vars.size() == lengthOf($alignments)",
            "expected as many alignment values as aligned variables">;

let namesOp = 0 in {
def : Check<"omp.parallel", "$private_vars.size() == lengthOf($private_syms)",
            "inconsistent number of private variables and privatizer op symbols, private vars: "
            "${$private_vars.size()} vs. privatizer op symbols: ${lengthOf($private_syms)}">;
def : Check<"omp.parallel", "strays($_op, $private_syms, 'omp.private').empty()",
            "failed to lookup privatizer op with symbol: "
            "'${strays($_op, $private_syms, 'omp.private')[0]}'">;
}

defvar reducing = "omp.loop omp.parallel omp.sections omp.taskloop omp.teams omp.wsloop";
def : Check<reducing, "$reduction_vars.size() == lengthOf($reduction_syms)",
            "expected as many reduction symbol references as reduction variables">;
def : Check<reducing, "strays($_op, $reduction_syms, 'omp.declare_reduction').empty()",
            "expected symbol reference ${strays($_op, $reduction_syms, 'omp.declare_reduction')[0]}"
            " to point to a reduction declaration">;

defvar depending =
    "omp.target omp.target_enter_data omp.target_exit_data omp.target_update omp.task";
def : Check<depending, "$depend_vars.size() == lengthOf($depend_kinds)",
            "expected as many depend values as depend variables">;

defvar hinted = "omp.critical.declare omp.atomic.capture omp.atomic.read omp.atomic.update "
                "omp.atomic.write";
def : Check<hinted, "($hint & 3) != 3",
            "the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot be combined">;
def : Check<hinted, "($hint & 12) != 12", "the hints omp_sync_hint_nonspeculative and "
                                          "omp_sync_hint_speculative cannot be combined.">;

def : Check<"omp.loop_nest", "!$loop_lower_bounds.empty()", "must represent at least one loop">;
def : Check<"omp.loop_nest", "$loop_lower_bounds.size() == $region.getNumArguments()",
            "number of range arguments and IVs do not match">;
def : Check<"omp.loop_nest", "type($loop_lower_bounds) == $region.getArgumentTypes()",
            "range argument type does not match corresponding IV type">;
def : Check<"omp.loop_nest", "hasTrait($_op.getParentOp(), 'LoopWrapperInterface')",
            "expects parent op to be a loop wrapper">;
def : Check<"omp.loop_nest", "$collapse_num_loops <= $loop_lower_bounds.size()",
            "collapse value is larger than the number of loops">;

def : Check<"omp.simd", "!qualified($simdlen) || !qualified($safelen) || *$simdlen <= *$safelen",
            "simdlen clause and safelen clause are both present, but the simdlen value is not less "
            "than or equal to safelen value">;
def : Check<"omp.critical", [{
  !qualified($name) || strays($_op, {qualified($name)}, "omp.critical.declare").empty()
}], "expected symbol reference ${qualified($name)} to point to a critical declaration">;
def : Check<"omp.sections", [{
  all_of($region.front().getOperations(),
         [](auto op) { return isOp(op, "omp.section") || isOp(op, "omp.terminator"); })
}], "expected omp.section op or terminator op inside region">;
def : Check<"omp.tile", "!$applyees.empty()", "must apply to at least one loop">;
def : Check<"omp.tile", "$sizes.size() == $applyees.size()",
            "there must be one tile size for each applyee">;
def : Check<"omp.tile", "$generatees.empty() || $generatees.size() == 2 * $applyees.size()",
            "expecting two times the number of generatees than applyees">;

// An atomic access may not have both halves of an ordering, nor the half that does not suit it.
class Ordering<string access, string wrong, string keyword> : Check<"omp.atomic." # access,
    "!qualified($memory_order) || !contains({ClauseMemoryOrderKind::Acq_rel, "
    "ClauseMemoryOrderKind::" # wrong # "}, *$memory_order)",
    "memory-order must not be acq_rel or " # keyword # " for atomic " # access # "s">;

let namesOp = 0 in {
def : Ordering<"read", "Release", "release">;
def : Ordering<"update", "Acquire", "acquire">;
def : Ordering<"write", "Acquire", "acquire">;
def : Check<"omp.map.bounds", "$extent || $upper_bound", "expected extent or upperbound.">;
def : Check<"omp.taskloop", "!$grainsize || !$num_tasks",
            "the grainsize clause and num_tasks clause are mutually exclusive and may not appear "
            "on the same taskloop directive">;
def : Check<"omp.target_data",
            "!concat($map_vars, $use_device_ptr_vars, $use_device_addr_vars).empty()",
            "At least one of map, use_device_ptr_vars, or use_device_addr_vars operand must be "
            "present">;
}
