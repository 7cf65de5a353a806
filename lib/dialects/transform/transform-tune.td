// This extension has an AlternativesOp of its own.
include "mlir/Dialect/Transform/TuneExtension/TuneExtensionOps.td"
