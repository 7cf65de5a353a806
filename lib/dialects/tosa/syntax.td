// What the tosa dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"tosa::isa_tosa_shape_type", "$type", "isa<shapeType>($type)">;
