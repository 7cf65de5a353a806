// IREE's vm dialect: the virtual machine.
include "Shaped.td"
def : SyntaxFor<"vm", "::mlir::iree_compiler::IREE::VM">;

// Types, which only C++ defines. A buffer or a list is always held by a reference, so !vm.buffer
// and !vm.list<i32> are references.

def : CxxType<"vm", "OpaqueType", "opaque">;
def : CxxType<"vm", "RefType", "", (ins "Type":$objectType)>;
def : CxxType<"vm", "BufferType", "">;
def : CxxType<"vm", "ListType", "", (ins "Type":$elementType)>;

// <?> or <i32>
def : Rule<"AnyOr", "$type", "`<` (`?` set($type, `!vm.opaque`) | qualified($type)) `>`">;

def : TypeSyntax<"RefType", [{
  ( `buffer` set($objectType, "VM::BufferType::get($_ctxt)")
  | `list` match($objectType, ListType($element)) custom<AnyOr>($element)
  | `ref` custom<AnyOr>($objectType))
}]>;

// These are written as their references are. Of equal rules the parser takes the first, above.
def : TypeSyntax<"BufferType", "`buffer`">;
def : TypeSyntax<"ListType", "`list` custom<AnyOr>($elementType)">;

// Functions.

def : OpSyntax<"vm.func", "custom<Function>($body)">;
def : OpSyntax<"vm.initializer", "custom<Initializer>($body)">;

// vm.export @function as("name")
def : OpSyntax<"vm.export", [{
  custom<SymbolAlias>($export_name, $function_ref) attr-dict-with-keyword
}]>;

// The attributes of an argument of an import.
def : Function<"importAttributes", "$name, $is_variadic", [{
  DictionaryAttr::get(filter({NamedAttribute("vm.name", StringAttr::get($name)),
                              NamedAttribute("vm.variadic", UnitAttr::get())}, [](auto entry) {
    return entry.getName().getValue() == "vm.name" ? !$name.empty() : $is_variadic != 0;
  }))
}]>;

// vm.import private optional @print(%format : !vm.buffer, %values : i32 ...) -> i32
def : OpSyntax<"vm.import", [{
  custom<SymbolVisibility>($sym_visibility) (`optional` $is_optional)? $sym_name
  match($function_type, FunctionType($inputs, $outputs))
  let($attrs, "dictionariesOf($arg_attrs, $inputs.size())")
  ( set($arg_attrs, "all_of($attrs, [](auto d) { return d.empty(); }) ? nullptr : $attrs")
  | drop($arg_attrs))
  `(` each(let($name, "$attrs.get('vm.name') ? $attrs.get('vm.name').getValue() : ''")
           let($is_variadic, "$attrs.get('vm.variadic') ? 1 : 0")
           (set($name, "''") | ssa-name($name) `:`) $inputs
           (`...` set($is_variadic, "1") | set($is_variadic, "0"))
           set($attrs, "importAttributes($name, $is_variadic)"))
  custom<TrailingComma>() `)`
  custom<Arrow>($outputs) attr-dict-with-keyword
}]>;

// Calls and branches.

// (i32, f32), held as an attribute
def : Rule<"ResultTypeList", "$types", "`(` each(type($types)) `)`">;

// The types of the operands of a segment, whose size is -1 if it is one plain operand.
def : Function<"segmentTypes", "$size, $type", [{
  $size < 0 ? {$type} : isa<TupleType>($type) ? flatten(repeat($size, $type.getTypes()))
                                              : repeat($size, $type)
}]>;

// %0 = vm.call.variadic @f(%a, [%b, %c], [(%d, %e)]) : (i32, i32 ..., tuple<i32, i32> ...) -> i32
def : OpSyntax<"vm.call.variadic", [{
  let($sizes, "qualified($segment_sizes).getValues()") let($segments, "$segment_types")
  $callee `(` each(let($segment, "$segments[$_index]")
                   ( set($sizes, "-1") $operands
                   | `[` each<$sizes>(( let($width, "cast<TupleType>($segment).getTypes().size()")
                                        `(` each<$width>($operands) `)`
                                      | $operands)) `]`)) `)`
  attr-dict `:` `(` each(type($segment_types) (print-if("$sizes[$_index] >= 0") `...`)?) `)`
  if("$sizes.size() == $segments.size()", "operands do not match type list")
  custom<Arrow>($results)
  set(qualified($segment_sizes),
      "DenseElementsAttr::get(VectorType::get({$sizes.size()}, IntegerType::get(16)), $sizes)")
  set(type($operands), "flatten(map_range(zip($sizes, $segments), [](auto segment) {
                          return segmentTypes(segment[0], segment[1]); }))")
}]>;

// default: ^bb1(%a : i32), 0: ^bb2, with a line for each
def : Rule<"BranchTableCases", "$default, $values, $types, $cases, $case_values, $case_types", [{
  ` ` ` ` `default` `` `:` $default (`(` $values^ `:` $types `)`)?
  indent(each<>(`,` `\n` let($case, "$_index") int($case)
                if("$case == $_index", "expected case ${$_index}") `` `:` $cases
                ( set(sizes($case_values), "0")
                | let($count, "sizes($case_values)") set(sizes($case_values), $count)
                  `(` each<$count>($case_values) `:` each<"$count">($case_types) `)`)))
  `\n`
}]>;

// vm.cond_fail %condition, %status, "message", where one operand may be both
def : OpSyntax<"vm.cond_fail", [{
  ($status set($condition, $status) | $condition `,` $status) (`,` $message)? attr-dict
}]>;

// %0 = vm.switch.ref %index[%a, %b] else %c : !vm.buffer
def : OpSyntax<"vm.switch.ref", [{
  $index `[` $values `]` `else` $default_value attr-dict `:` type($result)
  set(type($values), type($result))
}]>;

// Names of values.

// An op that gives no name of its own names a reference for what it refers to.
def : ValueNames<"vm.*", "results", [{
  auto first = type(results)[0];
  if (!isa<VM::RefType>(first))
    return nullptr;
  auto object = cast<VM::RefType>(first).getObjectType();
  return isa<VM::BufferType>(object) ? "buffer" : isa<VM::ListType>(object) ? "list" : "ref";
}]>;

def : ValueNames<"vm.const.i32 vm.const.i64", "results", [{
  if (!isa<IntegerAttr>(qualified($value)))
    return "c";
  auto number = qualified($value).getValue().getSExtValue();
  return number == 0 ? "zero" : "c" + to_string(number);
}]>;
def : Named<"vm.const.i32.zero vm.const.i64.zero vm.const.f32.zero vm.const.f64.zero", "'zero'">;
def : Named<"vm.const.ref.zero", "'null'">;
def : Named<"vm.const.ref.rodata", "$rodata.getValue()">;
def : Named<"vm.rodata.table.inline", "'table_result', 'data_result'">;
def : Named<"vm.import.resolved", "'has_' + asWord($import.getValue())">;
foreach type = ["i32", "i64", "f32", "f64", "ref"] in
def : Named<"vm.global.load." # type, "$global.getValue()">;

foreach test = ["eq", "ne", "nz"] in {
  def : Named<"vm.cmp." # test # ".i32 vm.cmp." # test # ".i64", "'" # test # "'">;
  def : Named<"vm.cmp." # test # ".ref", "'r" # test # "'">;
}
foreach test = ["lt", "lte", "gt", "gte"] in
foreach sign = ["s", "u"] in
def : Named<"vm.cmp." # test # ".i32." # sign # " vm.cmp." # test # ".i64." # sign,
            "'" # sign # test # "'">;
