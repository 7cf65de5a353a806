// Rules that any rule may call. Syntax.td includes this file.

// [1, 2, 3]
def : Rule<"Integers", "$list", [{ `[` each(int($list)) `]` }]>;

// ? or 4
def : Rule<"Size", "$size", [{ (`?` set($size, "ShapedType::kDynamic") | int($size)) }]>;

// 2x?x3, which may be empty
def : Rule<"Sizes", "$sizes", [{ each<`` `x` ``>(custom<Size>($sizes)) }]>;

// 2x?x3x, as before an element type
def : Rule<"Shape", "$sizes", [{ each<>(custom<Size>($sizes) `` `x` ``) }]>;

// name, or "any other text"
def : Rule<"Name", "$name", [{ (keyword($name) | string($name)) }]>;

// i32, or (i32, f32), as after an arrow
def : Rule<"ResultList", "$types", [{
  ( print-if("concat(type($types)).size() == 1 && !isa<FunctionType>(concat(type($types))[0])")
    next(type($types))
  | `(` each(type($types)) `)`)
}]>;

// -> i32, or nothing if there are no types
def : Rule<"Arrow", "$types", [{ (`->` custom<ResultList>($types)^)? }]>;

// private, or nothing
def : Rule<"Visibility", "$visibility", [{
  ( `public` set($visibility, "'public'") | `private` set($visibility, "'private'")
  | `nested` set($visibility, "'nested'"))?
}]>;

// (%a: i32 {d.attr}, %b: f32), or with no body, (i32 {d.attr}, f32)
def : Rule<"Arguments", "$body, $types, $attrs", [{
  `(` ( each(arg($body)^ `` `:` type($types) dict($attrs) loc(arg($body)))
        set(type(arg($body)), $types)
      | each(type($types) dict($attrs) (print-if("false") let($lost, "nullptr") loc($lost))?)) `)`
}]>;

// -> (i32 {d.attr}, f32), -> i32, or nothing
def : Rule<"Results", "$types, $attrs", [{
  (`->` ( print-if("$types.size() == 1 && !isa<FunctionType>($types[0]) &&
                    (!$attrs || $attrs[0].empty())")
          next(type($types)) drop($attrs)
        | `(` each(type($types) dict($attrs)) `)`)^)?
}]>;

// The arguments and then the results of a builtin function type.
def : Rule<"Signature", "$body, $type, $arg_attrs, $res_attrs", [{
  match($type, FunctionType($inputs, $outputs))
  custom<Arguments>($body, $inputs, $arg_attrs) custom<Results>($outputs, $res_attrs)
}]>;

// private @name(%a: i32) -> i32 attributes {...} { ... }
def : Rule<"Function", "$body", [{
  custom<Visibility>(attr(sym_visibility)) symbol(attr(sym_name))
  custom<Signature>($body, attr(function_type), attr(arg_attrs), attr(res_attrs))
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;
