// Debug information and type-based aliasing, with their aliases. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect | grep . | diff %t -

#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<name = "null">
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"a.c" in "/">
#di_null_type = #llvm.di_null_type
#tbaa_root = #llvm.tbaa_root<id = "C">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C_plus_plus_14, file = #di_file, isOptimized = true, emissionKind = Full>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, dwarfAddressSpace = 0>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, flags = "Public|Vector", elements = #di_derived_type, #llvm.di_subrange<count = 4 : i64>>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>, <#tbaa_root, 4>}>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_composite_type1, #di_basic_type1>
#di_subprogram = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "f", subprogramFlags = "Definition|Optimized", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "x", type = #di_basic_type>
module {
  "t.debug"() {a = #tbaa_type_desc, b = #di_local_variable, c = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 32), DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_LLVM_convert(8, DW_ATE_unsigned), DW_OP_constu(18446744073709551615)]>, d = #llvm.di_expression<>} : () -> ()
}
