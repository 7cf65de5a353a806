%0:2 = calls.make : i8, i32
%1 = calls.widen %0#0 : i8
%2 = calls.widen %1 : i16

// -----

// expected-error @+1 {{result #0 must be a byte, but got 'i1'}}
%0:2 = calls.make : i1, i32

// -----

// expected-error @+1 {{result #1 must be a wide type, but got 'i8'}}
%0:2 = calls.make : i8, i8
