!node = !chain.record<node {i32, !chain.link<!chain.record<node>>}>

func.func @visit(%head: !chain.link<!node>) {
  chain.walk %each in %head : !chain.link<!node> {
    %value = chain.get %each /0 : !chain.link<!node> -> i32
    %following = chain.get %each /1/0 : !chain.link<!node> -> i32
  }
  return
}
