// Read with --check-prefixes=CHECK,lower.

// CHECK: post.put %{{.*}}, %{{.*}}[%{{.*}}] : f32, memref<{{.*}}>
// CHECK-NEXT: post.put %[[ITEM]], %[[SHELF]]{{\[}}%[[I]]] : f32
// lower: post.put [[ITEM]], [[SHELF]]{{\[}}[[I]]]
// OTHER-DAG: post.put %[[A:.*]], %[[A]][]
// CHECK: post.put %[[ITEM]], %[[SHELF]]
// CHECK: post.put %[[NEW:.*]], %[[SHELF]][]
// CHECK: post.put %[[ITEM]], %[[ALL:.*]] : f32, i8
// CHECK: post.put {{.*}} : f32, i8
// CHECK-NOT: post.put
// CHECK-COUNT-2: post.drop
// CHECK: post.send fast %[[X]]
// CHECK-SAME: {note, route = [1, 2], stamps = 3 : i64}
// CHECK-SAME: : tensor<4x
// CHECK: post.send {{.*}} %[[X]] {{.*}}stamps = [[N:[0-9]+]]
// CHECK{LITERAL}: post.send slow %0 {route = [1], x = [[1]]} : i8
// CHECK: %[[W:.*]] = post.wrap %[[X]] : [[T:.*]] to !post.box<{{[0-9]+}}, [[T]]>
// CHECK: post.wrap %{{.*}} : vector<2x
// CHECK: post.weigh %0 : f32
// CHECK: post.weigh %0 : ![[$ALIAS]]
// CHECK: post.copy %0 : i8 -> i8
// CHECK: post.copy %0 : memref<{{.*}}> -> memref<{{.*}}>
// CHECK: post.sort %[[FLAG]] -> i32 {
// CHECK-NEXT: post.drop %{{.+}}
// CHECK-NEXT: } else {
// CHECK: }
// CHECK: "post.drop"(%0) {to = #post.zone<{{.*}}>}
// CHECK: post.open : <4, i8>
// CHECK: post.seal %[[A]],   %[[B]]
// NOTE: post.put %a, %b[] is prose.
