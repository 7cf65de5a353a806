// CHECK-LABEL: func @report(
// CHECK: tally.add wrap %[[COUNTER:.*]][%{{.*}}] : !tally.counter<8>
func.func @report(%visits: !tally.counter<8>, %today: i32) {
  tally.add wrap %visits[%today] : !tally.counter<8>  // Once a day.
  return
}
