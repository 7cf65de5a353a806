// IREE's pcf dialect: parallel control flow.
include "Shaped.td"
def : SyntaxFor<"pcf", "::mlir::iree_compiler::IREE::PCF">;

// !pcf.sref<4x?xf32, #scope, #sync_scope>, or !pcf.sref<4xf32, sync(#scope)>
def : TypeSyntax<"ShapedRefType", [{
  `<` custom<Shape>($shape) $elementType `,`
  ( `sync` `(` qualified($scope) `)` set($sync_scope, `#pcf.sync_on_return`)
  | qualified($scope) (`,` $sync_scope)?) `>`
}]>;

// The region's arguments are those of the initializer, one reference for each result, and indices.
//
// execute(%ref = %init, %other)[%id: index]
//      : (!pcf.sref<4xf32, #scope>, !pcf.sref<?xf32, #scope>)
//     -> (tensor<4xf32>, tensor<?xf32>{%size}) { ... }
def : Rule<"Execute", "$inits, $init_types, $sizes, $types, $is_tied, $body, $leading_types", [{
  let($others, "type(arg($body)).drop_front($leading_types.size())")
  let($ref_types, "$others.take_front($types.size())")
  let($index_types, "$others.drop_front($types.size())")
  indent(`\n`) `execute`
  (`(` each(arg($body) (`=` $inits set($is_tied, "true") | set($is_tied, "false")))^ `)`)?
  `` `[` each(arg($body) `` `:` type($index_types) loc(arg($body))) `]`
  (indent(indent(indent(`\n`))) ` ` `:` `(` each(type($ref_types))^ `)`
   indent(indent(indent(`\n`))) `->`
   `(` each($types ( if("$is_tied[$_index]") set($init_types, $types)
                   | if("!$is_tied[$_index]") custom<SizesOf>($types, $sizes))) `)`)?
  set(type(arg($body)), "concat($leading_types, $ref_types, $index_types)")
  body<keep-terminator>($body)
}]>;

def : Rule<"ParallelExecutionBody", "$inits, $init_types, $sizes, $types, $is_tied, $body", [{
  custom<Execute>($inits, $init_types, $sizes, $types, $is_tied, $body, "ArrayRef()")
}]>;

// -> (%scratch: !pcf.sref<4xf32, #scope>) execute ...
def : Rule<"ParallelExecutionBody",
           "$inits, $init_types, $sizes, $types, $is_tied, $body, $count, $has_leading", [{
  let($leading_types, "type(arg($body)).take_front($count)")
  set($count, "concat($leading_types).size()")
  (`->` `(` each(arg($body) `` `:` type($leading_types) loc(arg($body)))^ `)`)?
  custom<Execute>($inits, $init_types, $sizes, $types, $is_tied, $body, $leading_types)
}]>;

// No text: the number of indices at the end of the region's arguments.
def : Rule<"InferNumIndexArgs", "$body, $leading, $count", [{
  set($count, "accumulate($body.getArgumentTypes().drop_front($leading), 0,
                          [](auto run, auto t) { return t.isIndex() ? run + 1 : 0; })")
}]>;

// Names of values. The later record of an op comes first, so the indices take the first suffixes.

def : ValueNames<"pcf.generic", "arg($region)", [{
  concat(repeat($num_leading_args, nullptr), repeat($results.size(), "ref"))
}]>;
def : ValueNames<"pcf.generic", "arg($region)", [{
  concat(repeat($num_leading_args + $results.size(), nullptr),
         repeat($num_index_args / 2, "id"), repeat($num_index_args / 2, "count"))
}]>;
def : ValueNames<"pcf.loop", "arg($region)", "repeat($results.size(), 'ref')">;
def : ValueNames<"pcf.loop", "arg($region)", [{
  concat(repeat($results.size(), nullptr), repeat($count.size(), "id"))
}]>;
