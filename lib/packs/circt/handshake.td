// The hand-written syntax of CIRCT's handshake dialect.
include "asmform/Syntax.td"

def : SyntaxFor<"handshake", "::circt::handshake">;

// in0, in1 and so on
def : Function<"numbered", "$prefix, $count",
               "map_range(range($count), [](auto i) { return $prefix + to_string(i); })">;

// handshake.func @f(%a: i32, ...) -> i32 attributes {argNames = ["a"], resNames = ["out0"]} { ... }
// The parser supplies the names that are not given, and the printer always writes them.
def : OpSyntax<"handshake.func", [{
  custom<Visibility>(attr(sym_visibility)) symbol(attr(sym_name))
  match($function_type, FunctionType($inputs, $outputs))
  `(` ( each(arg($body)^ `` `:` type($inputs) dict($arg_attrs) loc(arg($body)))
        set(type(arg($body)), $inputs)
      | each(type($inputs) dict($arg_attrs)))
  (print-if("$inputs.empty()") `...` | `,` `...` | ) `)` custom<Results>($outputs, $res_attrs)
  ( print-if("false")
    set(attr(argNames),
        "name(arg($body)).empty() ? numbered('in', $inputs.size()) : name(arg($body))")
    set(attr(resNames), "numbered('out', $outputs.size())"))?
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;
def : DefaultDialect<"handshake.func", "handshake">;

// %0:2 = fork [2] %a : i32
def : OpSyntax<"handshake.fork handshake.lazy_fork", [{
  let($size, "type($result).size()") ` ` `[` int($size) `]` $operand attr-dict `:` type($operand)
  set(type($result), "repeat($size, type($operand))")
}]>;

// buffer [2] seq %a : i32
def : OpSyntax<"handshake.buffer", [{
  ` ` `[` int($slots) `]` keyword($bufferType) $operand attr-dict `:` type($operand)
}]>;

// merge %a, %b : i32
def : OpSyntax<"handshake.merge", [{
  $dataOperands attr-dict `:` type($result) set(type($dataOperands), type($result))
}]>;

// %result, %index = control_merge %a, %b : i32, index
def : OpSyntax<"handshake.control_merge", [{
  $dataOperands attr-dict `:` type($result) `,` type($index) set(type($dataOperands), type($result))
}]>;

// mux %select [%a, %b] : index, i32
def : OpSyntax<"handshake.mux", [{
  $selectOperand ` ` `[` $dataOperands `]` attr-dict `:` type($selectOperand) `,` type($result)
  set(type($dataOperands), type($result))
}]>;

// br %a : i32
def : OpSyntax<"handshake.br", "$dataOperand attr-dict `:` type($dataOperand)">;

// %trueResult, %falseResult = cond_br %condition, %a : i32
def : OpSyntax<"handshake.cond_br", [{
  $conditionOperand `,` $dataOperand attr-dict `:` type($dataOperand)
}]>;

def : OpSyntax<"handshake.sink", "$operand attr-dict `:` type($operand)">;
def : OpSyntax<"handshake.source", "attr-dict set(type($result), `none`)">;

// join %a, %b : i32, none
def : OpSyntax<"handshake.join", [{
  $data (print-if("$_op.hasAttr('control')") drop(attr(control)))? attr-dict `:` type($data)
}]>;

// %data, %address = load [%i] %in, %control : index, i32
def : Rule<"Access", "$address_results", [{
  let($types, "concat(type($addresses), type($data))")
  ` ` `[` $addresses `]` $data `,` $ctrl `:` each(type($types))
  set(type($addresses), "$types.drop_back()") set(type($data), "$types.back()")
  set(type($dataResult), type($data)) set($address_results, type($addresses))
}]>;
def : OpSyntax<"handshake.load", "custom<Access>(type($addressResults))">;
def : OpSyntax<"handshake.store", "custom<Access>(type($addressResult))">;

// pack %a, %b : tuple<i32, i1>
def : OpSyntax<"handshake.pack", "$inputs attr-dict `:` type($result)">;
def : OpSyntax<"handshake.unpack", "$input attr-dict `:` type($input)">;
