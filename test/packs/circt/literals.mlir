// Moore's four-valued integers and RTG's sets have one spelling each, however they are written.
// REQUIRES: project-circt
// RUN: ir-roundtrip --project %project-circt %s | FileCheck %s

// CHECK: moore.constant -1 : i8
moore.constant 255 : !moore.i8
// CHECK: moore.constant 42 : i8
moore.constant h2a : i8
// CHECK: moore.constant -128 : l8
moore.constant b10000000 : l8
// CHECK: moore.constant hX1 : l16
moore.constant b00xxxx0001 : l16
// CHECK: moore.constant bX1 : l16
moore.constant b0X1 : l16
// CHECK: moore.constant 4722366482869645213695 : i80
moore.constant hFFFFFFFFFFFFFFFFFF : i80

// CHECK: rtg.constant #rtg.set<10 : i8, 2 : i8> : !rtg.set<i8>
rtg.constant #rtg.set<2 : i8, 10 : i8, 2 : i8>
// CHECK: rtg.constant #rtg.map<1 : i8 -> false, 2 : i8 -> true> : !rtg.map<i8 -> i1>
rtg.constant #rtg.map<2 : i8 -> true, 1 : i8 -> false>
