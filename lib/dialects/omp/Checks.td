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
