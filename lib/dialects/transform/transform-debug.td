// This extension includes MatchInterfaces.td again, which has no include guard.
include "mlir/Dialect/Transform/DebugExtension/DebugExtensionOps.td"
