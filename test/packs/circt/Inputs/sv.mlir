module {
  sv.macro.decl @LEVEL
  sv.interface @Bus {
    sv.interface.signal @data : i8
    sv.interface.signal @ready : i1
    sv.interface.modport @sink (input @data, output @ready)
  }
  sv.func private @declared(in %a : i2, out b : i2 {sv.func.explicitly_returned})
  sv.func @defined(in %a : i2, out b : i2) {
    sv.return %a : i2
  }
  sv.verbatim.source @text<N: i32> attributes {content = "module m; endmodule", output_file = #hw.output_file<"m.v">, verilogName = "m"}
  sv.verbatim.module @m<N: i32>(in %a : i1, out b : i1) attributes {source = @text}
  hw.module @Declarations(in %a : i8, in %i : i2) {
    %r = sv.reg init %a sym @r {sv.attributes = [#sv.attribute<"keep">, #sv.attribute<"mark" = "1", emitAsComment>]} : !hw.inout<i8>
    %two_words = sv.wire name "two words" : !hw.inout<array<4xi8>>
    %l = sv.logic : !hw.inout<struct<f: i3>>
    %K = sv.localparam {value = 3 : i8} : i8
    %x_i11 = sv.constantX : !hw.struct<a: i3, b: !hw.array<2xi4>>
    %z_i2 = sv.constantZ : i2
    %LEVEL = sv.macro.ref.expr @LEVEL() : () -> i1
    %RANDOM = sv.verbatim.expr "`RANDOM + 1" : () -> i8
    %0 = sv.verbatim.expr.se "$time" : () -> i8
    %1 = sv.array_index_inout %two_words[%i] : !hw.inout<array<4xi8>>, i2
    sv.assign %1, %a : i8
    %2 = sv.indexed_part_select_inout %two_words[%i : 2] : !hw.inout<array<4xi8>>, i2
    %3 = sv.indexed_part_select %a[%i decrement : 3] : i8, i2
    %4 = sv.struct_field_inout %l["f"] : !hw.inout<struct<f: i3>>
    %5 = sv.read_inout %4 : !hw.inout<i3>
    %6 = sv.xmr isRooted "top", "core", "pc" : !hw.inout<i8>
    %bus = sv.interface.instance : !sv.interface<@Bus>
    sv.interface.signal.assign %bus(@Bus::@data) = %a : i8
    %7 = sv.interface.signal.read %bus(@Bus::@ready) : i1
    hw.output
  }
  hw.module @Statements(in %c : i1, in %a : i3, in %wide : i40, in %e : !hw.enum<On, Off>) {
    sv.always posedge %c, negedge %c, edge %c {
      sv.case casez unique %a : i3
      case b1xz: {
        sv.verbatim "none"
      }
      case b001: {
        sv.verbatim "one"
      }
      default: {
        sv.verbatim "none"
      }
      sv.case %wide : i40
      case bz000000000000000000000000000000000000x01: {
        sv.verbatim "none"
      }
      case %wide: {
        sv.verbatim "none"
      }
      sv.case priority %e : !hw.enum<On, Off>
      case Off: {
        sv.verbatim "none"
      }
      sv.for %step = %a to %a step %a : i3 {
      }
    }
    sv.always  {
    }
    sv.generate "g" : {
      sv.generate.case 2 : i64 [
      case (1 : i64, "one") {
      }
      case (unit, "other") {
      }
      ]
      sv.generate.for %n : i8 = 0 : i8 to 4 : i8 step 1 : i8 name "loop" {
      }
    }
    hw.output
  }
}

