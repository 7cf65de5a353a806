// Read with --check-prefixes=CHECK,lower.

// CHECK: post.put %{{.*}}[%{{.*}}] = %{{.*}} : f32 in memref<{{.*}}>
// CHECK-NEXT: post.put %[[SHELF]]{{\[}}%[[I]]] = %[[ITEM]] : f32
// lower: post.put [[SHELF]]{{\[}}[[I]]] = [[ITEM]]
// OTHER-DAG: post.put %[[A:.*]][] = %[[A]] {{.*}}:
// CHECK: post.put %[[SHELF]]{{.*}} = %[[ITEM]]
// CHECK: post.put %[[SHELF]][] = %[[NEW:.*]] {{.*}}:
// CHECK: post.put %[[ALL:.*]][{{.*}}] = %[[ITEM]] {{.*}}: f32 in i8
// CHECK: post.put {{.*}} : f32 in i8
// CHECK-NOT: post.put
// CHECK-COUNT-2: post.discard
// CHECK: post.send %[[X]] fast via [1, 2] {{.*}}stamps = 3
// CHECK-SAME: {note}
// CHECK-SAME: : tensor<4x
// CHECK: post.send %[[X]] {{.*}}stamps = [[N:[0-9]+]]
// CHECK{LITERAL}: post.send %0 slow via [1] {x = [[1]]} : i8
// CHECK: %[[W:.*]] = post.wrap %[[X]] : ([[T:.*]]) -> !post.box<[[T]] by {{[0-9]+}}>
// CHECK: post.wrap %{{.*}} : (vector<2x
// CHECK: post.weigh %0 : i32 of f32
// CHECK: post.weigh %0 : {{.*}} of ![[$ALIAS]]
// CHECK: post.copy %0 : i8
// CHECK: post.copy %0 : memref<{{.*}}>
// CHECK: post.sort %[[FLAG]] then {
// CHECK-NEXT: post.discard %{{.+}}
// CHECK-NEXT: } otherwise {
// CHECK: } {{.*}}: i32
// CHECK: "post.discard"(%0) {to = #post.area<{{.*}}>}
// CHECK: post.open : <i8 by 4>
// CHECK: post.seal %[[A]],   %[[B]]
// NOTE: post.put %a, %b[] is prose.
