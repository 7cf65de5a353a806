// The hand-written syntax of CIRCT's om dialect.
include "Common.td"

def : SyntaxFor<"om", "::circt::om">;

// Classes.

// om.class @C(%a: i1) -> (b: i1) attributes {...} { ... }
def : OpSyntax<"om.class om.class.extern", [{
  custom<SymbolName>() `(` each(arg($body) `` `:` type(arg($body))) `)`
  custom<Assumed>($formalParamNames, "name(arg($body))")
  let($types, "map_range($fieldNames, [](auto name) { return $fieldTypes.get(name).getValue(); })")
  ( ` ` ` ` `->` `(` each(custom<Name>($fieldNames) `` `:` type($types))^ `)`
  | set($fieldNames, "{}"))
  let($repeated, "filter($fieldNames, [](auto name) { return count($fieldNames, name) > 1; })")
  if("$repeated.empty()", "field \"${$repeated[0].str()}\" is defined twice")
  set($fieldTypes, "DictionaryAttr::get(map_range(zip($fieldNames, $types), [](auto field) {
                      return NamedAttribute(field[0], TypeAttr::get(field[1]));
                    }))")
  (` ` ` ` attr-dict-with-keyword^ ``)? body<add-block, keep-terminator>($body)
}]>;
def : ValueNames<"om.class om.class.extern", "arg($body)", "$formalParamNames">;

// field_locs([loc("a")]), which is written only along with locations
def : Rule<"FieldLocs", "$locations", [{
  ( print-if("!shouldPrintDebugInfo()") drop($locations)
  | `field_locs` `(` $locations `)`
  | )
}]>;

// om.list_create %a, %b : i1
def : OpSyntax<"om.list_create", [{
  ` ` $inputs attr-dict ` ` `:` match(type($result), ListType($element)) $element
  set(type($inputs), $element)
}]>;

// The types of attributes.

def : Function<"ReferenceAttr.getType", "", "ReferenceType::get($_ctxt)">;
def : Function<"om::SymbolRefAttr.getType", "", "SymbolRefType::get($_ctxt)">;
def : Function<"om::IntegerAttr.getType", "", "OMIntegerType::get($_ctxt)">;
def : Function<"ListAttr.getType", "", "ListType::get($_ctxt, $_self.getElementType())">;

// Paths.

// #om<path[Top:a, A:b]>
def : CxxStruct<"om", "PathElement", (ins "StringAttr":$module, "StringAttr":$instance)>;
def : AttrSyntax<"PathElement", "custom<Name>($module) `` `:` `` custom<Name>($instance)">;
def : AttrSyntax<"PathAttr", "`[` each($path) `]`">;

// A path as a list of steps like "Top/a", and back.
def : Function<"stepsOf", "$path", [{
  map_range($path.getPath(), [](auto step) {
    return step.module.str() + "/" + step.instance.str();
  })
}]>;
def : Function<"pathOf", "$steps", [{
  PathAttr::get($_ctxt, map_range($steps, [](auto step) {
    auto names = split(step, "/");
    return PathElement::get($_ctxt, StringAttr::get(names[0]), StringAttr::get(names[1]));
  }))
}]>;
def : Function<"isPathName", "$text", [{
  !$text.empty() &&
  none_of({" ", "~", "|", ":", ">", "/", "[", "]", "."}, [](auto c) { return $text.contains(c); })
}]>;
def : Function<"areSteps", "$steps", [{
  all_of($steps, [](auto step) {
    auto names = split(step, "/");
    return names.size() == 2 && isPathName(names[0]) && isPathName(names[1]);
  })
}]>;

// "Top/a:A/b"
def : Rule<"BasePathString", "$path", [{
  let($text, "join(stepsOf($path), ':')") string($text)
  let($steps, "$text.empty() ? ArrayRef() : split($text, ':')")
  if("areSteps($steps)", "invalid base path") set($path, "pathOf($steps)")
}]>;

// "Top/a:A>wire.field[0]"
def : Rule<"PathString", "$path, $module, $ref, $field", [{
  let($text, "join(concat(stepsOf($path), {$module}), ':') +
              ($ref.empty() ? '' : '>') + $ref + $field")
  string($text)
  let($halves, "split($text, '>')") let($steps, "split($halves[0], ':')")
  let($target, "$halves.size() > 1 ? $halves[1] : ''")
  let($wire, "split(replace($target, '[', '.') + '.', '.')[0]")
  if("areSteps($steps.drop_back()) && isPathName($steps.back()) &&
      ($halves.size() == 1 || ($halves.size() == 2 && isPathName($wire)))", "invalid path")
  set($path, "pathOf($steps.drop_back())") set($module, "$steps.back()")
  set($ref, $wire) set($field, "$target.drop_front($wire.size())")
}]>;
