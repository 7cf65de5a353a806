// Each element of the format of an attribute or type, run. Both kinds get every format.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: %cc_plugin %t/hooks.c -o %t/hooks.so
// DEFINE: %{run} = ir-roundtrip --dialect %t/Defs.td -I %S/../format/Inputs \
// DEFINE:   --load-dialect-plugin=%t/hooks.so --allow-unregistered-dialect
// RUN: %{run} %t/valid.mlir | FileCheck %t/valid.mlir --strict-whitespace
// RUN: sed 's/!test/#test/' %t/valid.mlir > %t/attributes.mlir
// RUN: %{run} %t/attributes.mlir | FileCheck %t/attributes.mlir --strict-whitespace
// RUN: %{run} %t/invalid.mlir --split-input-file --verify-diagnostics
// RUN: sed 's/!test/#test/' %t/invalid.mlir | %{run} --split-input-file --verify-diagnostics

//--- Defs.td
include "TestDialect.td"

multiclass Both<dag inputs, string format> {
  let mnemonic = !tolower(NAME), parameters = inputs, assemblyFormat = format in {
    def _Type : TypeDef<Test_Dialect, NAME>;
    def _Attr : AttrDef<Test_Dialect, NAME>;
  }
}

def Inner : Test_Attr {
  let parameters = (ins "int":$size);
  let assemblyFormat = "`<` $size `>`";
}
def Typed : AttrDef<Test_Dialect, "Typed", [TypedAttrInterface]> {
  let mnemonic = "typed";
  let parameters = (ins "int":$value, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` $value `>`";
}

defvar maybe = OptionalParameter<"std::optional<int>">;

defm Literals : Both<(ins), "`<` `a` `:` `,` `=` `(` `)` `[` `]` `{` `}` `?` `+` `*` `->` `z` `>`">;
defm Spaces : Both<(ins "int":$n), "`<` `x` `` $n ` ` `(` `)` `>`">;
defm Variables : Both<(ins "int":$n, "bool":$b, StringRefParameter<>:$s, "::mlir::Type":$t,
                           "::mlir::Attribute":$a, ArrayRefParameter<"int">:$list),
                      "`<` $n `,` $b `,` $s `,` $t `,` $a `,` `[` $list `]` `>`">;
defm Params : Both<(ins "int":$n, "::mlir::Type":$t), "`<` params `>`">;
defm Struct : Both<(ins "int":$a, "int":$b, maybe:$c), "`<` struct(params) `>`">;
defm Part : Both<(ins "int":$a, "int":$b, "int":$c), "`<` $b `:` struct($c, $a) `>`">;
defm Groups : Both<(ins maybe:$size, DefaultValuedParameter<"int", "4">:$align),
                   "`<` (`size` $size^) : (`unsized`)? (`,` $align^)? `>`">;
defm Qualified : Both<(ins Inner:$brief, Inner:$full), "`<` $brief `,` qualified($full) `>`">;
defm Custom : Both<(ins "::mlir::Type":$t, "int":$n), "`<` custom<Arrow>($t) `,` $n `>`">;

//--- hooks.c
#include "asmform/hooks.h"
#include "asmform/parser.h"
#include "asmform/printer.h"

static af_match parse_arrow(af_parser *parser, af_directive *directive) {
  const af_type *type = af_expect(parser, AF_TOKEN_ARROW) ? af_parse_type(parser) : NULL;
  if (!type)
    return AF_FAILED;
  af_directive_set_attribute(directive, 0, af_make_type_attribute(af_parser_context(parser), type));
  return AF_PRESENT;
}

static void print_arrow(af_printer *printer, const af_directive *directive) {
  af_print(printer, "-> ");
  af_print_attribute(printer, af_directive_attribute(directive, 0));
}

static const af_directive_hook directives[] = {{"Arrow", "parameter", parse_arrow, print_arrow}, {0}};
static const af_dialect_hooks table = {.dialect = "test", .directives = directives};
static const af_dialect_hooks *const tables[] = {&table};
AF_API const af_plugin asmform_plugin_hooks = {
    .abi_version = AF_ABI_VERSION, .hooks = tables, .hook_count = 1};

//--- valid.mlir
// CHECK: !test.literals<a :, = () [] {} ? + * -> z>
"some.op"() {a = !test.literals<a:,=( )[ ]{ }?+*->z>} : () -> ()

// CHECK: !test.spaces<x4 ()>
"some.op"() {a = !test.spaces<x 4()>} : () -> ()

// CHECK: !test.variables<-1, true, "s", f32, 2 : i8, [1, 2]>
"some.op"() {a = !test.variables<-1,true,"s",f32,2:i8,[1,2]>} : () -> ()

// CHECK: !test.params<16, f32>
"some.op"() {a = !test.params<0x10,f32>} : () -> ()

// CHECK: !test.struct<a = 1, b = 2>
// CHECK: !test.struct<a = 1, b = 2, c = 3>
"some.op"() {a = !test.struct<b = 2, a = 1>} : () -> ()
"some.op"() {a = !test.struct<c = 3, a = 1, b = 2>} : () -> ()

// CHECK: !test.part<2 : c = 3, a = 1>
"some.op"() {a = !test.part<2 : a = 1, c = 3>} : () -> ()

// CHECK: !test.groups<size 8, 16>
// CHECK: !test.groups<unsized>
"some.op"() {a = !test.groups<size 8, 16>} : () -> ()
"some.op"() {a = !test.groups<unsized, 4>} : () -> ()

// CHECK: !test.qualified<<1>, #test.inner<2>>
"some.op"() {a = !test.qualified< <1>, #test.inner<2>>} : () -> ()

// CHECK: !test.custom<-> f32, 3>
"some.op"() {a = !test.custom< ->f32,3>} : () -> ()

// CHECK: #test.typed<1> : i8
"some.op"() {a = #test.typed<1>:i8} : () -> ()

//--- invalid.mlir
// expected-error @+1 {{expected 'a'}}
"some.op"() {a = !test.literals<b>} : () -> ()
// -----
// expected-error @+2 {{expected integer value}}
// expected-error @+1 {{parameter 'n' which is to be a `int`}}
"some.op"() {a = !test.params<f32>} : () -> ()
// -----
// expected-error @+1 {{expected ','}}
"some.op"() {a = !test.params<1>} : () -> ()
// -----
// expected-error @+1 {{duplicate or unknown struct parameter name: a}}
"some.op"() {a = !test.struct<a = 1, a = 2>} : () -> ()
// -----
// expected-error @+1 {{struct is missing required parameter: b}}
"some.op"() {a = !test.struct<a = 1>} : () -> ()
// -----
// expected-error @+1 {{expected 'unsized'}}
"some.op"() {a = !test.groups<8>} : () -> ()
