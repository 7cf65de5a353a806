// The hand-written syntax of CIRCT's hw dialect.
include "Expressions.td"
include "Ports.td"

def : SyntaxFor<"hw", "::circt::hw">;

// Types.

// array<4xi1>, for a type of this dialect
def : Rule<"HWElementType", "$type", "(unprefixed($type) | $type)">;

// 4xi1, or #hw.param.decl.ref<"n">xi1
def : Rule<"HWArray", "$size, $element", [{
  (int($size) | typed($size, `i64`)) `` `x` `` custom<HWElementType>($element)
}]>;

// !hw.int<#hw.param.decl.ref<"n">>
def : TypeSyntax<"IntType", "`<` typed($width, `i32`) `>`">;
def : Simplify<"IntType", "isa<IntegerAttr>($width) ? IntegerType::get($width.getInt()) : nullptr">;

// !hw.struct<a: i1, "b c": i2>
def : CxxStruct<"hw", "StructType::FieldInfo", (ins "StringAttr":$name, "Type":$type)>;
def : AttrSyntax<"StructType::FieldInfo", "custom<Name>($name) `` `:` $type">;
def : TypeSyntax<"StructType", "`<` each($elements) `>`">;

// !hw.union<a: i1, b: i2 offset 3>
def : CxxStruct<"hw", "UnionType::FieldInfo",
                (ins "StringAttr":$name, "Type":$type, "uint64_t":$offset)>;
def : AttrSyntax<"UnionType::FieldInfo", [{
  custom<Name>($name) `` `:` $type (set($offset, "0") | `offset` int($offset))
}]>;
def : TypeSyntax<"UnionType", "`<` each($elements) `>`">;

// !hw.enum<A, B>
def : TypeSyntax<"EnumType", "`<` each(keyword($fields)) `>`">;

// !hw.typealias<@scope::@word, i32>
def : TypeSyntax<"TypeAliasType", [{
  `<` $ref `,` $innerType `>` set($canonicalType, "withoutAliases($innerType)")
}]>;
def : Function<"hw::withoutAliases", "$type", [{
  if (isa<hw::TypeAliasType>($type))
    return $type.getCanonicalType();
  if (isa<hw::ArrayType>($type))
    return hw::ArrayType::get($_ctxt, withoutAliases($type.getElementType()), $type.getSizeAttr());
  if (isa<hw::UnpackedArrayType>($type))
    return hw::UnpackedArrayType::get($_ctxt, withoutAliases($type.getElementType()),
                                  $type.getSizeAttr());
  if (!isa<hw::StructType>($type))
    return $type;
  return hw::StructType::get($_ctxt, map_range($type.getElements(), [](auto field) {
    return hw::StructType::FieldInfo::get($_ctxt, field.name, withoutAliases(field.type));
  }));
}]>;

// !hw.modty<input a : i1, output "b c" : i2>
def : CxxStruct<"hw", "ModulePort", (ins "StringAttr":$name, "Type":$type, "int":$dir)>;
def : AttrSyntax<"ModulePort", [{
  (`input` set($dir, "0") | `output` set($dir, "1") | `inout` set($dir, "2"))
  custom<Name>($name) `:` $type
}]>;
def : TypeSyntax<"ModuleType", "`<` each($ports) `>`">;

def : Function<"repeatedNames", "$fields", [{
  auto names = hw::namesOf($fields);
  return filter(names, [](auto name) { return count(names, name) > 1; });
}]>;
def : Check<"StructType", "repeatedNames($elements).empty()",
            "duplicate field name '${repeatedNames($elements)[0]}'">;
def : Check<"UnionType", "repeatedNames($elements).empty()",
            "duplicate field name '${repeatedNames($elements)[0]}' in hw.union type">;
def : Check<"ArrayType", "!hw::hasHWInOutType($elementType)",
            "hw.array cannot contain InOut types">;
def : Check<"UnpackedArrayType", "hw::isHWValueType($elementType)",
            "invalid element for uarray type">;
def : Check<"InOutType", "hw::isHWValueType($elementType)",
            "invalid element for hw.inout type '${$elementType}'">;

// Attributes.

// #hw.output_file<"a.sv", excludeFromFileList>
def : AttrSyntax<"OutputFileAttr", [{
  `<` $filename
  ( `,` `excludeFromFileList` set($excludeFromFilelist, `true`)
    custom<Switch>(`includeReplicatedOps`, $includeReplicatedOps)
  | `,` `includeReplicatedOps` set($includeReplicatedOps, `true`)
    custom<Switch>(`excludeFromFileList`, $excludeFromFilelist)
  | set($excludeFromFilelist, `false`) set($includeReplicatedOps, `false`)) `>`
}]>;
def : Rule<"Switch", "$word, $flag", [{
  (`,` $word set($flag, `true`) | set($flag, `false`))
}]>;

// #hw.enum.field<A, !hw.enum<A, B>>
def : AttrSyntax<"EnumFieldAttr", "`<` keyword($field) `,` type($type) `>`">;
def : Check<"EnumFieldAttr",
            "contains(hw::type_cast<hw::EnumType>($type.getValue()).getFields(), $field)",
            "enum value '${$field.str()}' is not a member of enum type '${$type.getValue()}'">;

// #hw.innerNameRef<@module::@name>
def : AttrSyntax<"InnerRefAttr", "`<` custom<InnerPath>($moduleRef, $name) `>`">;

// #hw<innerSymProps<@name,1,private>>
def : AttrSyntax<"InnerSymPropertiesAttr", [{
  `<` symbol($name) `,` `` int($fieldID) `,` `` keyword($sym_visibility)
  if("contains({'public', 'private', 'nested'}, $sym_visibility.str())",
     "expected 'public', 'private', or 'nested'") `>`
}]>;

// #hw<innerSym@name>, or #hw<innerSym[<@a,1,public>, <@b,2,private>]>
def : AttrSyntax<"InnerSymAttr", [{
  `` ( print-if("$props.size() == 1")
       match(next($props), InnerSymPropertiesAttr($name, "0", "'public'")) symbol($name)
     | `[` each($props) `]`)
}]>;
def : Simplify<"InnerSymAttr", [{
  auto ids = map_range($props, [](auto property) { return property.fieldID; });
  if (is_sorted(ids))
    return nullptr;
  auto order = sorted(map_range(enumerate(ids), [](auto row) {
    return row[1] * ids.size() + row[0];
  }));
  return hw::InnerSymAttr::get($_ctxt, map_range(order, [](auto key) {
    return $props[key % ids.size()];
  }));
}]>;

// #hw.param.decl<"n": i32 = 4>
def : AttrSyntax<"ParamDeclAttr", [{
  `<` string($name) match($type, $written) `` `:` $written (`=` typed($value, $written))? `>`
}]>;

// #hw.param.decl.ref<"n"> : i32
def : AttrSyntax<"ParamDeclRefAttr", "`<` $name `>`">;
def : AttrSyntax<"ParamVerbatimAttr", "`<` $value `>`">;

// #hw.param.expr.add<#hw.param.decl.ref<"n">, 1> : i32
def : AttrSyntax<"ParamExprAttr", [{
  let($word, "'param.expr.' + operators()[$opcode]") keyword($word)
  if("$word.starts_with('param.expr.')", "Unexpected hw attribute '${$word}'")
  if("contains(operators(), $word.drop_front(11))", "unknown parameter expr operator name")
  set($opcode, "index_of(operators(), $word.drop_front(11))")
  `<` each(typed($operands, $type)) `>`
}]> { let writesMnemonic = 1; }
def : Simplify<"ParamExprAttr", "foldExpression(operators()[$opcode], $operands)">;

// Modules.

def : Rule<"NoEmptyComment", "", [{
  (print-if("qualified(attr(comment)) == StringAttr::get('')") drop(attr(comment)))?
}]>;

// hw.module private @m<N: i32>(in %a : i1, out b : i1) attributes {...} { ... }
def : OpSyntax<"hw.module", [{
  custom<SymbolName>() custom<OptionalParameterList>($parameters) ``
  custom<Ports>($body, $module_type, $per_port_attrs, $result_locs)
  custom<NoEmptyComment>() attr-dict-with-keyword body<keep-terminator>($body)
}]>;
def : ValueNames<"hw.module", "arg($body)", "hw::namesOf(hw::inputsOf($module_type))">;

// hw.module.extern @m(in %a : i1)
def : OpSyntax<"hw.module.extern", [{
  custom<SymbolName>() custom<ExternalModule>($per_port_attrs) custom<NoEmptyComment>()
}]>;

// hw.module.generated @m, @schema(in %a : i1)
def : OpSyntax<"hw.module.generated", [{
  custom<SymbolName>() `,` symbol($generatorKind)
  custom<ExternalModule>($per_port_attrs) custom<NoEmptyComment>()
}]>;

// %i.b = hw.instance "i" sym @s @m<N: i32 = 4>(a: %x: i1) -> (b: i1)
def : OpSyntax<"hw.instance", [{
  string($instanceName) custom<InnerSymbol>($inner_sym) symbol($moduleName)
  custom<OptionalParameterList>($parameters)
  custom<InputPortList>($inputs, type($inputs), $argNames)
  `->` custom<OutputPortList>(type($results), $resultNames) attr-dict
}]>;
def : ValueNames<"hw.instance", "results", "instanceResultNames($instanceName, $resultNames)">;

// hw.hierpath private @path [@top::@i, @m]
def : OpSyntax<"hw.hierpath", [{
  custom<SymbolName>() ` ` `[` each(
    ( match($namepath, InnerRefAttr($module, $name)) custom<InnerPath>($module, $name)
    | let($module, "qualified($namepath).getValue()") symbol($module)
      set($namepath, "FlatSymbolRefAttr::get($module)"))) `]` attr-dict
}]>;

// Values.

// %c-1_i4 = hw.constant -1 : i4
def : OpSyntax<"hw.constant", [{
  qualified($value) attr-dict set(type($result), "qualified($value).getType()")
}]>;
def : ValueNames<"hw.constant", "$result", [{
  auto text = to_string(qualified($value));
  return type($result).isInteger(1) ? text : "c" + replace(text, " : ", "_");
}]>;

// %A = hw.enum.constant A : !hw.enum<A, B>
def : OpSyntax<"hw.enum.constant", [{
  match($field, EnumFieldAttr($name, $type))
  keyword($name) `:` type($type) set(type($result), "$type.getValue()") attr-dict
}]>;
def : ValueNames<"hw.enum.constant", "$result", "$field.getField()">;

def : ValueNames<"hw.wire", "$result", "$name">;

// i32 = #hw.param.decl.ref<"n">
def : Rule<"ParamValue", "$value, $type", "$type `=` typed($value, $type)">;

// Arrays.

def : Function<"isValidIndexBitWidth", "$index, $array", [{
  auto needed = Log2_64_Ceil(hw::lengthOf($array.getType()));
  auto width = hw::getBitWidth($index.getType());
  return width == needed || (needed == 0 && width == 1);
}]>;

// hw.array_create %a, %b : i1
def : OpSyntax<"hw.array_create", [{
  $inputs if("!$inputs.empty()", "Cannot construct an array of length 0") attr-dict
  let($element, "type($inputs)[0]") `:` type($element) set(type($inputs), $element)
  (set(type($result), "hw::arrayOf($element, $inputs.size())") | `->` type($result))
}]>;

// !hw.array<2xi1>, !hw.array<3xi1>
def : Rule<"ArrayConcatTypes", "$inputs, $result", [{
  $inputs
  if("!$inputs.empty() && all_of($inputs, [](auto t) { return hw::type_isa<hw::ArrayType>(t); })",
     "Expected !hw.array type")
  let($element, "hw::type_cast<hw::ArrayType>($inputs[0]).getElementType()")
  if("all_of($inputs, [](auto t) {
        return hw::type_cast<hw::ArrayType>(t).getElementType() == $element; })",
     "Expected array element type '${$element}'")
  set($result, "hw::arrayOf($element,
                            sum(map_range($inputs, [](auto t) { return hw::lengthOf(t); })))")
}]>;

// !hw.array<8xi1>, which an i3 indexes
def : Rule<"SliceTypes", "$array, $index", [{
  $array if("hw::type_isa<hw::ArrayType>($array)", "Expected !hw.array type")
  set($index, "hw::indexFor(hw::lengthOf($array))")
}]>;

// Structs and unions.

def : Function<"fieldsOf", "$type", "hw::type_cast<Type>($type).getElements()">;

// hw.struct_create (%a, %b) : !hw.struct<a: i1, b: i2>
def : OpSyntax<"hw.struct_create", [{
  ` ` `(` $input `)` attr-dict `:` type($result)
  if("hw::type_isa<hw::StructType>(type($result))", "expected !hw.struct type or alias")
  set(type($input), "hw::typesOf(fieldsOf(type($result)))")
}]>;

// %a, %b = hw.struct_explode %s : !hw.struct<a: i1, b: i2>
def : OpSyntax<"hw.struct_explode", [{
  $input attr-dict `:` type($input)
  if("hw::type_isa<hw::StructType>(type($input))", "invalid kind of type specified")
  set(type($result), "hw::typesOf(fieldsOf(type($input)))")
}]>;
def : ValueNames<"hw.struct_explode", "results", "hw::namesOf(fieldsOf(type($input)))">;

// : !hw.struct<a: i1>, which has the field that the op has named
def : Rule<"Aggregate", "$type, $field, $field_type", [{
  attr-dict `:` $type
  if("hw::type_isa<hw::StructType, hw::UnionType>($type)", "invalid kind of type specified")
  if("contains(hw::namesOf(fieldsOf($type)), $field)",
     "field name '${$field}' not found in aggregate type")
  set($fieldIndex, "index_of(hw::namesOf(fieldsOf($type)), $field)")
  set($field_type, "hw::fieldType($type, $field)")
}]>;
def : Function<"fieldName", "$type, $index", "fieldsOf($type)[$index].name.str()">;

// %a = hw.struct_extract %s["a"] : !hw.struct<a: i1>
def : OpSyntax<"hw.struct_extract hw.union_extract", [{
  let($field, "fieldName(type($input), $fieldIndex)") $input `[` string($field) `]`
  custom<Aggregate>(type($input), $field, type($result))
}]>;
def : ValueNames<"hw.struct_extract", "$result", "fieldName(type($input), $fieldIndex)">;

// hw.struct_inject %s["a"], %a : !hw.struct<a: i1>
def : OpSyntax<"hw.struct_inject", [{
  let($field, "fieldName(type($input), $fieldIndex)") $input `[` string($field) `]` `,` $newValue
  custom<Aggregate>(type($input), $field, type($newValue))
}]>;

// hw.union_create "a", %a : !hw.union<a: i1>
def : OpSyntax<"hw.union_create", [{
  let($field, "fieldName(type($result), $fieldIndex)") string($field) `,` $input
  custom<Aggregate>(type($result), $field, type($input))
}]>;
