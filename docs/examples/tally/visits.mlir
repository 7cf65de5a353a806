func.func @count_visits(%morning: i32, %evening: i32) {
  %visits = tally.new "visits" from 10 : !tally.counter<16>
  tally.add saturate %visits[%morning, %evening] : !tally.counter<16>
  %total = "tally.read"(%visits) <{reset}> : (!tally.counter<16>) -> i32
  tally.report %total
  return
}
