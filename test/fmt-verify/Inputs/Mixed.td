// One fault of each sort that the flags tell apart, the least grave first.
include "Faulty.td"

def Label : My_Op<"$text attr-dict">, Arguments<(ins StrAttr:$text)>;

def Guarded : My_Op<"`[` $n `]` attr-dict">, Arguments<(ins OptionalAttr<I64Attr>:$n)> {
  let hasVerifier = 1;
}

class Open_Op : My_Op<"$xs attr-dict">, Arguments<(ins Variadic<I32>:$xs)>;
foreach i = 1...6 in
  def Open # i : Open_Op;

def Pair : My_Op<"`(` $xs `,` $y `)` attr-dict">, Arguments<(ins Variadic<I32>:$xs, I32:$y)>;
