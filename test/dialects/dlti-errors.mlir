// Invalid IR of the dlti dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{repeated DLTI key: i1}}
"my.op"() {a = #dlti.map<i1 = 1, i1 = 2>} : () -> ()

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
"my.op"() {a = #dlti.map<"" = 1>} : () -> ()

// -----

// expected-error @below {{no DLTI entries provided}}
"my.op"() {a = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @below {{value associated with key "CPU" is not a DLTI device spec}}
"my.op"() {a = #dlti.target_system_spec<"CPU" = 1>} : () -> ()

// -----

// expected-error @below {{'dlti.dl_spec' is expected to be a #dlti.dl_spec attribute}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{attribute 'dlti.fast' not supported by dialect}}
module attributes {dlti.fast} {}

// -----

// expected-error @below {{'dlti.endianness' data layout entry is expected to be either 'big' or}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "odd">} {}

// -----

// expected-error @below {{unknown data layout entry name: dlti.odd}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.odd" = 1>} {}

// -----

// expected-error @below {{expected integer attribute in the data layout entry for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = 8>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16>} {
  func.func @f(%v: vector<2xindex>) {
    // expected-error @below {{source/result bitwidth of the minor 1-D vectors must be equal}}
    %0 = vector.bitcast %v : vector<2xindex> to vector<1xi64>
    return
  }
}
