// The types and attributes of the spirv dialect that only C++ defines.

// What other types may be made of.
def : Function<"spirv::isScalar", "$type", [{
  isa<FloatType>($type) ||
  (isa<IntegerType>($type) && contains({1, 8, 16, 32, 64}, $type.getWidth()))
}]>;
def : Rule<"Member", "$type", [{
  type($type)
  if("!isa<IntegerType>($type) || isScalar($type)",
     "only 1/8/16/32/64-bit integer type allowed but found '${$type}'")
  if("!isa<VectorType>($type) || $type.getRank() == 1",
     "only 1-D vector allowed but found '${$type}'")
  if("!isa<VectorType>($type) || $type.getNumElements() >= 2",
     "SPIR-V does not allow one-element vectors")
  if("!isa<VectorType>($type) || $type.getNumElements() <= 4",
     "vector length has to be less than or equal to 4 but found ${$type.getNumElements()}")
  if("isa<IntegerType, FloatType, VectorType>($type) || isOfDialect($type, 'spirv')",
     "cannot use '${$type}' to compose SPIR-V types")
}]>;

def : Rule<"Stride", "$stride", [{
  ( set($stride, "0")
  | `,` `stride` `` `=` `` int($stride) if("$stride != 0", "ArrayStride must be greater than zero"))
}]>;

// !spirv.array<4 x f32, stride=4>
def : CxxType<"spirv", "ArrayType", "array",
              (ins "int64_t":$length, "Type":$elementType, "unsigned":$arrayStride)>;
def : TypeSyntax<"ArrayType", [{
  `<` int($length) if("$length > 0", "expected array length greater than 0")
  `x` custom<Member>($elementType) custom<Stride>($arrayStride) `>`
}]>;

// !spirv.rtarray<f32, stride=4>
def : CxxType<"spirv", "RuntimeArrayType", "rtarray",
              (ins "Type":$elementType, "unsigned":$arrayStride)>;
def : TypeSyntax<"RuntimeArrayType", [{
  `<` custom<Member>($elementType) custom<Stride>($arrayStride) `>`
}]>;

// !spirv.ptr<f32, Function>
def : CxxType<"spirv", "PointerType", "ptr",
              (ins "Type":$pointeeType, "::mlir::spirv::StorageClass":$storageClass)>;
def : TypeSyntax<"PointerType", "`<` custom<Member>($pointeeType) `,` keyword($storageClass) `>`">;

// !spirv.matrix<3 x vector<4xf32>>
def : CxxType<"spirv", "MatrixType", "matrix", (ins "int64_t":$numColumns, "Type":$columnType)>;
def : TypeSyntax<"MatrixType", "`<` int($numColumns) `x` type($columnType) `>`">;
def : Function<"MatrixType.getElementType", "", "$_self.getColumnType().getElementType()">;
def : Function<"MatrixType.getNumRows", "", "$_self.getColumnType().getNumElements()">;

// !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>
let traits = ["ShapedType"] in
def : CxxType<"spirv", "CooperativeMatrixType", "coopmatrix",
              (ins "ArrayRef<int64_t>":$shape, "Type":$elementType, "::mlir::spirv::Scope":$scope,
                   "::mlir::spirv::CooperativeMatrixUseKHR":$use)>;
def : TypeSyntax<"CooperativeMatrixType", [{
  `<` each<>(int($shape) `` `x` ``) if("$shape.size() == 2", "expected row and column count")
  custom<Member>($elementType) `,` keyword($scope) `,` keyword($use) `>`
}]>;
def : Function<"CooperativeMatrixType.hasRank", "", "true">;

// !spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<*xi8>
let traits = ["ShapedType"] in
def : CxxType<"spirv", "TensorArmType", "arm.tensor",
              (ins "ArrayRef<int64_t>":$shape, "Type":$elementType)>;
def : TypeSyntax<"TensorArmType", [{
  `<` ( `*` `` `x` `` set($shape, "{}")
      | custom<Shape>($shape) if("!$shape.empty()", "arm.tensors do not support rank zero"))
  custom<Member>($elementType) `>`
}]>;
def : Function<"TensorArmType.hasRank", "", "!$_self.getShape().empty()">;

// !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
def : CxxType<"spirv", "ImageType", "image",
              (ins "Type":$elementType, "::mlir::spirv::Dim":$dim,
                   "::mlir::spirv::ImageDepthInfo":$depthInfo,
                   "::mlir::spirv::ImageArrayedInfo":$arrayedInfo,
                   "::mlir::spirv::ImageSamplingInfo":$samplingInfo,
                   "::mlir::spirv::ImageSamplerUseInfo":$samplerUseInfo,
                   "::mlir::spirv::ImageFormat":$imageFormat)>;
def : TypeSyntax<"ImageType", [{
  `<` custom<Member>($elementType) `,` keyword($dim) `,` keyword($depthInfo)
  `,` keyword($arrayedInfo) `,` keyword($samplingInfo) `,` keyword($samplerUseInfo)
  `,` keyword($imageFormat) `>`
}]>;

// !spirv.sampled_image<!spirv.image<...>>
def : CxxType<"spirv", "SampledImageType", "sampled_image", (ins "Type":$imageType)>;
def : TypeSyntax<"SampledImageType", "`<` type($imageType) `>`">;

// !spirv.struct<node, (f32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, Generic> [8]), Block>
//
// A struct with a name may hold itself, so spirv.c reads the name. It keeps the rest, a StructBody,
// in `namedBody`, which is no part of the type's identity.
def : CxxType<"spirv", "StructType", "struct",
              (ins "StringRef":$identifier, "Attribute":$literalBody, "Attribute":$namedBody)>;
def : Function<"StructType.getElementTypes", "", [{
  auto body = $_self.getIdentifier().empty() ? $_self.getLiteralBody() : $_self.getNamedBody();
  return map_range(cast<StructBody>(body).getMembers(), [](auto member) {
    return cast<StructMember>(member).getMemberType();
  });
}]>;

def : CxxStruct<"spirv", "StructBody",
                (ins "ArrayRef<StructMember>":$members, "ArrayRef<Decorated>":$decorations)>;
def : AttrSyntax<"StructBody", [{
  `(` each($members) `)` (`,` custom<Decorations>($decorations))?
  if("all_equal(map_range($members, [](auto m) { return m.getOffset().has_value(); }))",
     "offset specification must be given for all members")
}]>;

def : CxxStruct<"spirv", "StructMember",
                (ins "Type":$memberType, "std::optional<unsigned>":$offset,
                     "ArrayRef<Decorated>":$decorations)>;
def : AttrSyntax<"StructMember", [{
  type($memberType) (` ` `[` oilist<`,`>(int($offset) | custom<Decorations>($decorations))^ `]`)?
}]>;

// A struct with no name keeps its decorations in the order of their enum.
def : Function<"spirv::sortDecorations", "$list", [{
  auto size = $list.size();
  auto keys = map_range(range(size), [](auto i) { return $list[i].getKind() * size + i; });
  return map_range(sorted(keys), [](auto key) { return $list[key % size]; });
}]>;
def : Function<"StructType.withSortedDecorations", "", [{
  auto body = cast<StructBody>($_self.getLiteralBody());
  auto members = map_range(body.getMembers(), [](auto m) {
    return StructMember::get(m.getMemberType(), m.getOffset(), sortDecorations(m.getDecorations()));
  });
  auto sorted_body = StructBody::get(members, sortDecorations(body.getDecorations()));
  return StructType::get("", sorted_body, nullptr);
}]>;

// An attribute that may be read with a type, but is printed with none.
def : Rule<"Untyped", "$value", [{
  (if("isa_and_nonnull<TypedAttr>($value)") typed($value, "$value.getType()") | $value)
}]>;

// NonWritable, MatrixStride=16.
def : CxxStruct<"spirv", "Decorated", (ins "::mlir::spirv::Decoration":$kind, "Attribute":$value)>;
def : AttrSyntax<"Decorated", [{
  keyword($kind) (`` `=` `` custom<Untyped>($value))?
}]>;
def : Rule<"Decorations", "$decorations", "each($decorations)^">;

// #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>
def : CxxAttr<"spirv", "VerCapExtAttr", "vce",
              (ins "::mlir::spirv::Version":$version,
                   "ArrayRef<::mlir::spirv::Capability>":$capabilities,
                   "ArrayRef<::mlir::spirv::Extension>":$extensions)>;
def : AttrSyntax<"VerCapExtAttr", [{
  `<` keyword($version) `,` `[` each(keyword($capabilities)) `]` `,`
  `[` each(keyword($extensions)) `]` `>`
}]>;

// #spirv.target_env<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:42, #spirv.resource_limits<>>
def : CxxAttr<"spirv", "TargetEnvAttr", "target_env",
              (ins "VerCapExtAttr":$triple, "::mlir::spirv::ClientAPI":$api,
                   "::mlir::spirv::Vendor":$vendor, "::mlir::spirv::DeviceType":$device,
                   "uint32_t":$deviceID, "ResourceLimitsAttr":$limits)>;
//
// Nothing is printed of what comes after an unknown vendor or device.
def : Rule<"Device", "$device, $id", [{
  ( set($device, "DeviceType::Unknown") (set($id, "INT32_MAX") | drop($id))
  | `` `:` `` keyword($device) (set($id, "INT32_MAX") | `` `:` `` int($id)))
}]>;
def : AttrSyntax<"TargetEnvAttr", [{
  `<` qualified($triple) `,`
  (set($api, "ClientAPI::Unknown") | `api` `` `=` `` keyword($api) `,`)
  ( set($vendor, "Vendor::Unknown") (set($device, "DeviceType::Unknown") | drop($device))
    (set($deviceID, "INT32_MAX") | drop($deviceID))
  | keyword($vendor) custom<Device>($device, $deviceID) `,`)
  qualified($limits) `>`
}]>;

// #spirv.interface_var_abi<(0, 1), StorageBuffer>
def : CxxAttr<"spirv", "InterfaceVarABIAttr", "interface_var_abi",
              (ins "uint32_t":$descriptorSet, "uint32_t":$binding,
                   "std::optional<::mlir::spirv::StorageClass>":$storageClass)>;
def : AttrSyntax<"InterfaceVarABIAttr", [{
  `<` `(` int($descriptorSet) `,` int($binding) `)` (`,` keyword($storageClass))? `>`
}]>;
