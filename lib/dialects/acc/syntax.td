// What the acc dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"acc", "::mlir::acc">;

// Variables.

// C++ gives this interface to two types of other dialects.
def : Function<"isa<acc::PointerLikeType>", "", [{
  isa<MemRefType, LLVM::LLVMPointerType>($_self) || hasTrait($_self, "PointerLikeType")
}]>;

// varPtr(%a, or var(%a. The next rule closes it.
def : Rule<"Var", "$value", [{
  (print-if("isa<PointerLikeType>(type($value))") `varPtr` | `var`) `(` $value
}]>;

// memref<4xf32>) varType(tensor<4xf32>)
def : Rule<"VarPtrType", "$type, $held", [{
  $type `)`
  (set($held, "isa<MemRefType>($type) ? $type.getElementType() : $type") | `varType` `(` $held `)`)
}]>;

// accPtr(%a : memref<f32>)
def : Rule<"AccVar", "$value, $type", [{
  (print-if("isa<PointerLikeType>($type)") `accPtr` | `accVar`) `(` $value `:` $type `)`
}]>;

def : Rule<"RecipeSym", "$symbol", "$symbol">;

// Clauses that may differ for each type of device.

// [#acc.device_type<nvidia>], or nothing for any device
def : Rule<"Device", "$device", [{
  (set($device, `#acc.device_type<none>`) | ` ` `[` qualified($device) `]`)
}]>;

// [#acc.device_type<nvidia>, #acc.device_type<host>]
def : Rule<"Devices", "$devices", [{ `[` each(qualified($devices)^) `]` }]>;

// The keyword alone.
def : Rule<"AnyDevice", "$devices", [{ set($devices, "{DeviceType::None}") }]>;

// ([#acc.device_type<nvidia>])
def : Rule<"DeviceTypeArrayAttr", "$devices", [{
  (custom<AnyDevice>($devices) | `(` custom<Devices>($devices) `)` | drop($devices))
}]>;

// %a : i32, %b : i64 [#acc.device_type<nvidia>]
def : Rule<"DeviceTypeOperands", "$values, $types, $devices", [{
  each($values^ `:` $types custom<Device>($devices))
}]>;

// {%a : i32, %b : i32} [#acc.device_type<nvidia>], {%c : i32}
def : Rule<"NumGangs DeviceTypeOperandsWithSegment", "$values, $types, $devices, $sizes", [{
  each(`{` `` each<$sizes>($values^ `:` $types) `` `}` custom<Device>($devices))
}]>;

// ([#acc.device_type<host>], ...): the devices for which the clause is bare, and then its operands
def : Rule<"Clause", "$bare, $values, $operands", [{
  ( print-if("$values.empty()") custom<AnyDevice>($bare)
  | `(` ( custom<Devices>($bare) (`,` ` ` $operands^ | $operands)
        | $operands^ (set($bare, "{}") | drop($bare))) `)`)
}]>;

// ([#acc.device_type<host>], %a : i32 [#acc.device_type<nvidia>])
// MLIR writes the devices in front, but loses them when it reads.
def : Rule<"DeviceTypeOperandsWithKeywordOnly", "$values, $types, $devices, $bare", [{
  ( print-if("$values.empty()") custom<AnyDevice>($bare)
  | `(` ( print-if("false") let($lost, "{}") custom<Devices>($lost)
          `,` custom<DeviceTypeOperands>($values, $types, $devices)
        | if("qualified($bare)") custom<Devices>($bare)
          (`,` custom<DeviceTypeOperands>($values, $types, $devices))?
        | custom<DeviceTypeOperands>($values, $types, $devices) drop($bare)) `)`)
}]>;

// ({devnum: %a : i32, %b : i32} [#acc.device_type<nvidia>])
def : Rule<"WaitClause", "$values, $types, $devices, $sizes, $hasNumber, $bare", [{
  custom<Clause>($bare, $values, each(
    `{` `` (`devnum` `` `:` set($hasNumber, "true") | set($hasNumber, "false"))
    each<$sizes>($values `:` $types) `` `}` custom<Device>($devices)))
}]>;

// ({num=%a : i32, static=%b : i32} [#acc.device_type<nvidia>])
def : Rule<"GangClause", "$values, $types, $kinds, $devices, $sizes, $bare", [{
  custom<Clause>($bare, $values, ((set($kinds, "{}"))? each(
    `{` `` each<$sizes>(( `num` set($kinds, "GangArgType::Num")
                        | `dim` set($kinds, "GangArgType::Dim")
                        | `static` set($kinds, "GangArgType::Static"))
                        `` `=` `` $values `:` $types)
    `` `}` custom<Device>($devices))))
}]>;

// (dim: 2 : i64 [#acc.device_type<nvidia>])
def : Rule<"RoutineGangClause", "$bare, $dimensions, $devices", [{
  custom<Clause>($bare, "concat($dimensions)",
                 each(`dim` `` `:` qualified($dimensions) custom<Device>($devices)))
}]>;

// @f, "g" [#acc.device_type<nvidia>]. MLIR passes over a name of any other kind.
def : Rule<"BindName", "$symbols, $strings, $symbolDevices, $stringDevices", [{
  each(( $symbols custom<Device>($symbolDevices)
       | ($strings | print-if("false") let($lost, "nullptr") qualified($lost))
         custom<Device>($stringDevices)))
  drop($symbolDevices) drop($stringDevices)
}]>;

// Other clauses.

// (%a : i32), or nothing
def : Rule<"OperandWithKeywordOnly OperandsWithKeywordOnly", "$values, $types, $isBare", [{
  ($isBare drop($values) drop($types) | `(` $values `:` $types `)`)
}]>;

// parallel
def : Rule<"CombinedConstructsLoop", "$kind", [{
  ( `kernels` set($kind, "CombinedConstructsType::KernelsLoop")
  | `parallel` set($kind, "CombinedConstructsType::ParallelLoop")
  | `serial` set($kind, "CombinedConstructsType::SerialLoop"))
}]>;

// control(%i : i32) = (%a : i32) to (%b : i32)  step (%c : i32) { ... }
def : Rule<"LoopControl", "$body, $from, $fromTypes, $to, $toTypes, $by, $byTypes", [{
  (`control` `(` each(arg($body)^ `:` type(arg($body)) (print-if("false") loc(arg($body)))?) `)`
   `=` ` ` `(` $from `:` $fromTypes `)` `to` ` ` `(` $to `:` $toTypes `)`
   ` ` ` ` `step` ` ` `(` $by `:` $byTypes `)`)?
  body<keep-terminator>($body)
}]>;

// Checks.

// Whether the region's first argument is of this type.
def : Function<"acc::takes", "$region, $type",
               "$region.getNumArguments() > 0 && $region.getArgument(0).getType() == $type">;

def : Check<"acc.private.recipe acc.firstprivate.recipe", "takes($initRegion, $type)",
            "expects init region first argument of the privatization type">;
def : Check<"acc.reduction.recipe", "takes($initRegion, $type)",
            "expects init region first argument of the reduction type">;

let namesOp = 0 in
def : Check<"acc.loop", [{
  $upperbound.size() == $step.size() && $upperbound.size() == $lowerbound.size()
}], "number of upperbounds expected to be the same as number of "
    "${$upperbound.size() == $step.size() ? 'lowerbounds' : 'steps'}">;

let namesOp = 0 in {
def : Check<"acc.enter_data acc.exit_data acc.wait", "!$_op.hasAttr('async') || !$asyncOperand",
            "async attribute cannot appear with asyncOperand">;
def : Check<"acc.enter_data acc.exit_data", "!$_op.hasAttr('wait') || $waitOperands.empty()",
            "wait attribute cannot appear with waitOperands">;
def : Check<"acc.enter_data acc.exit_data acc.wait", "!$waitDevnum || !$waitOperands.empty()",
            "wait_devnum cannot appear without waitOperands">;
}

// Whether each value is the result of one of these ops of the dialect.
def : Function<"acc::comeFrom", "$values, $names", [{
  all_of($values, [](auto value) {
    auto op = value.getDefiningOp();
    return op && any_of(split($names, " "), [](auto name) { return isOp(op, "acc." + name); });
  })
}]>;
def : Function<"acc::isInCompute", "$op", [{
  auto parent = $op.getParentOp();
  return parent && (any_of({"acc.kernels", "acc.loop", "acc.parallel", "acc.serial"},
                           [](auto name) { return isOp(parent, name); }) || isInCompute(parent));
}]>;
def : Function<"acc::forAnyDevice", "$devices",
               "$devices && contains($devices, parseAttribute('#acc.device_type<none>'))">;
def : Function<"acc::modeCount", "$op", [{
  count_if({"auto_", "independent", "seq"}, [](auto m) { return forAnyDevice($op.getAttr(m)); })
}]>;

def : Check<"acc.init acc.set acc.shutdown", "!isInCompute($_op)",
            "cannot be nested in a compute operation">;
def : Check<"acc.set", "qualified($device_type) || $defaultAsync || $deviceNum",
            "at least one default_async, device_num, or device_type operand must appear">;

let namesOp = 0 in {
def : Check<"acc.bounds", "$extent || $upperbound", "expected extent or upperbound.">;
def : Check<"acc.data", "$_op.getNumOperands() > 0 || qualified($defaultAttr)",
            "at least one operand or the default attribute must appear on the data operation">;
foreach way = ["enter", "exit"] in
  def : Check<"acc." # way # "_data", "!$dataClauseOperands.empty()",
              "at least one operand must be present in dataOperands on the " # way #
              " data operation">;
def : Check<"acc.update", "!$dataClauseOperands.empty()",
            "at least one value must be present in dataOperands">;
def : Check<"acc.host_data", "!$dataClauseOperands.empty()",
            "at least one operand must appear on the host_data operation">;
def : Check<"acc.declare acc.declare_enter", "!$dataClauseOperands.empty()",
            "at least one operand must appear on the declare operation">;

def : Check<"acc.data acc.kernels acc.parallel acc.serial", [{
  comeFrom($dataClauseOperands, "attach copyin create deviceptr getdeviceptr nocreate present")
}], "expect data entry/exit operation or acc.getdeviceptr as defining op">;
def : Check<"acc.update", "comeFrom($dataClauseOperands, 'getdeviceptr update_device')",
            "expect data entry/exit operation or acc.getdeviceptr as defining op">;
def : Check<"acc.enter_data", "comeFrom($dataClauseOperands, 'attach copyin create')",
            "expect data entry operation as defining op">;
def : Check<"acc.host_data", "comeFrom($dataClauseOperands, 'use_device')",
            "expect data entry operation as defining op">;
def : Check<"acc.declare acc.declare_enter acc.declare_exit", [{
  comeFrom($dataClauseOperands,
           "copyin create declare_device_resident declare_link deviceptr getdeviceptr present")
}], "expect valid declare data entry operation or acc.getdeviceptr as defining op">;

def : Check<"acc.loop", "modeCount($_op) < 2",
            "only one of auto, independent, seq can be present at the same time">;
def : Check<"acc.loop", "modeCount($_op) > 0",
            "at least one of auto, independent, seq must be present">;
}
