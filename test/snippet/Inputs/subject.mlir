%0:2 = "snip.source"() {seed = 5} : () -> (i32, f32)
%1 = "snip.subject"(%0#0, %0#1, %0#0) ({
^entry(%a: index, %b: i1):
  "other.op"() : () -> ()
  "snip.end"()[^exit] : () -> ()
^exit:
  "snip.end"() : () -> ()
}) {color = 4 : i32, extra} : (i32, f32, i32) -> tensor<2xi8> loc("here")
