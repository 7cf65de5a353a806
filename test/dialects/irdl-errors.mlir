// Invalid IR of the irdl dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

irdl.dialect @d {
  irdl.type @t {
    // expected-error @below {{the base type or attribute name should start with '!' or '#'}}
    %0 = irdl.base "integer"
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    // expected-error @below {{the number of blocks is expected to be >= 1 but got 0}}
    %0 = irdl.region with size 0
  }
}

// -----

irdl.dialect @d {
  // expected-error @below {{failed to verify AtMostOneChildOf trait: the operation contains at}}
  irdl.type @t {
    irdl.parameters()
    irdl.parameters()
  }
}

// -----

irdl.dialect @d {
  irdl.type @t {
    // expected-error @below {{symbol '@t' not found}}
    %0 = irdl.parametric @t<>
  }
}
