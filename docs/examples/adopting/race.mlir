// RUN: relay-opt %s | FileCheck %s

// CHECK: relay.race @final(%arg0: i1)
relay.race @final(%gun: i1) {
  // CHECK: %0 = relay.leg first
  %warm = relay.leg first
  // CHECK: relay.leg after %arg0, %0
  %run = relay.leg after %gun, %warm
}
