// The hand-written syntax of CIRCT's ltl dialect.
include "Common.td"

def : SyntaxFor<"ltl", "::circt::ltl">;

// The result is a property if any operand is one, and else a sequence if any is one.
def : ResultTypes<"ltl.and ltl.intersect ltl.or", [{
  auto types = type($inputs);
  return any_of(types, [](auto t) { return isa<PropertyType>(t); }) ? PropertyType::get($_ctxt)
       : any_of(types, [](auto t) { return isa<SequenceType>(t); }) ? SequenceType::get($_ctxt)
                                                                    : IntegerType::get(1);
}]>;
def : ResultTypes<"ltl.clock",
                  "isa<PropertyType>(type($input)) ? type($input) : SequenceType::get($_ctxt)">;
