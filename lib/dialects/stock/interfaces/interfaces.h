// The verifiers of MLIR's general interfaces, which reach each op through its methods.
#ifndef ASMFORM_DIALECTS_STOCK_INTERFACES_INTERFACES_H
#define ASMFORM_DIALECTS_STOCK_INTERFACES_INTERFACES_H

#include "asmform/shapes.h"

extern const af_trait_hooks stock_traits[];

#endif
