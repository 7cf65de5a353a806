module {
  hw.type_scope @types {
    hw.typedecl @word : i8
    hw.typedecl @pair : !hw.struct<lo: !hw.typealias<@types::@word, i8>, "high part": i2>
  }
  hw.generator.schema @Schema, "Memory", ["depth"]
  hw.module.extern private @Cell<N: i32 = 4, TAG: none>(in %d : i8 {sv.note}, inout %pad : i1, out q : i8, out "" : i1) attributes {verilogName = "cell"}
  hw.module.generated @Ram, @Schema(in %address : i4, out data : i8) attributes {depth = 16 : i64}
  hw.hierpath private @down [@Top::@cell, @Cell]
  hw.module @Top<W: i32>(in %a : i8 {hw.exportPort = #hw<innerSym@port>}, in %b_c "b c" : i2, in %0 "" : i1, inout %pad : i1, out "x y" : i8) attributes {output_file = #hw.output_file<"top.sv", excludeFromFileList, includeReplicatedOps>} {
    %cell.q, %cell.1 = hw.instance "cell" sym @cell @Cell<N: i32 = #hw.param.decl.ref<"W">, TAG: none = "t">(d: %a: i8, pad: %pad: !hw.inout<i1>) -> (q: i8, "": i1) {doNotPrint}
    %a_wire = hw.wire %cell.q  name "a wire" : i8
    %plain = hw.wire %cell.q sym [<@whole,0,private>]  : i8
    %c-3_i4 = hw.constant -3 : i4
    %c1267650600228229401496703205376_i128 = hw.constant 1267650600228229401496703205376 : i128
    %true = hw.constant true
    %1 = hw.param.value i32 = #hw.param.verbatim<"WIDTH">
    %Busy = hw.enum.constant Busy : !hw.enum<Idle, Busy>
    hw.output %a_wire : i8
  }
  hw.module @Aggregates(in %a : i8, in %w : !hw.typealias<@types::@word, i8>, in %b : i2, in %i : i1, in %u : !hw.uarray<2xstruct<a: i1>>, in %s : !hw.array<2xstring>) {
    %0 = hw.array_create %a, %a : i8
    %1 = hw.array_concat %0, %0 : !hw.array<2xi8>, !hw.array<2xi8>
    %2 = hw.array_slice %1[%b] : (!hw.array<4xi8>) -> !hw.array<2xi8>
    %3 = hw.array_get %2[%i] : !hw.array<2xi8>, i1
    %4 = hw.struct_create (%w, %b) : !hw.typealias<@types::@pair, !hw.struct<lo: !hw.typealias<@types::@word, i8>, "high part": i2>>
    %lo = hw.struct_extract %4["lo"] {note} : !hw.typealias<@types::@pair, !hw.struct<lo: !hw.typealias<@types::@word, i8>, "high part": i2>>
    %5 = hw.struct_inject %4["high part"], %b : !hw.typealias<@types::@pair, !hw.struct<lo: !hw.typealias<@types::@word, i8>, "high part": i2>>
    %lo_0, %high_part = hw.struct_explode %5 : !hw.typealias<@types::@pair, !hw.struct<lo: !hw.typealias<@types::@word, i8>, "high part": i2>>
    %6 = hw.union_create "narrow", %b : !hw.union<wide: i8, narrow: i2 offset 3>
    %7 = hw.union_extract %6["wide"] : !hw.union<wide: i8, narrow: i2 offset 3>
    %8 = comb.concat %7, %b, %i : i8, i2, i1
    hw.output
  }
  hw.module @Sized<N: i64, W: i32>(in %a : !hw.array<#hw.param.decl.ref<"N">xint<#hw.param.expr.add<#hw.param.decl.ref<"W">, 1>>>) attributes {link = #hw.innerNameRef<@Top::@cell>, state = #hw.enum.field<A, !hw.enum<A, B>>} {
    hw.output
  }
}

