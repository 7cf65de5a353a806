// Constants that do not fit their types, and fields that their types lack.
// REQUIRES: project-circt
// RUN: ir-roundtrip --project %project-circt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{constant out of range for result type '!firrtl.sint<4>'}}
%0 = firrtl.constant -9 : !firrtl.sint<4> loc(unknown)

// -----

// expected-error @+1 {{special constants can only be 0 or 1.}}
%0 = firrtl.specialconstant 2 : !firrtl.clock

// -----

%0 = firrtl.invalidvalue : !firrtl.bundle<a: clock>
// expected-error @+1 {{unknown field b in bundle type '!firrtl.bundle<a: clock>'}}
%1 = firrtl.subfield %0[b] : !firrtl.bundle<a: clock> loc(unknown)

// -----

// expected-error @+1 {{expected base type, found '!firrtl.string'}}
%0 = firrtl.invalidvalue : !firrtl.vector<string, 2>

// -----

// expected-error @+1 {{value requires 9 bits, but result type only has 8}}
moore.constant h1XX : l8 loc(unknown)

// -----

// expected-error @+1 {{only allows two-valued bits}}
moore.constant bZ : i8 loc(unknown)

// -----

// expected-error @+1 {{address out of range for memory block with address width 8}}
%0 = rtg.isa.memory_block_declare [0x0 - 0x100] : !rtg.isa.memory_block<8> loc(unknown)

// -----

// expected-error @+1 {{field "a" is defined twice}}
om.class.extern @Twice() -> (a: i1, a: i2) {}

// -----

// expected-error @+1 {{enum value 'C' is not a member of enum type '!hw.enum<A, B>'}}
%0 = hw.enum.constant C : !hw.enum<A, B> loc(unknown)

// -----

hw.module @m(in %a : !hw.array<2xi1>, in %b : !hw.array<2xi2>) {
  // expected-error @+1 {{Expected array element type 'i1'}}
  %0 = hw.array_concat %a, %b : !hw.array<2xi1>, !hw.array<2xi2> loc(unknown)
}
