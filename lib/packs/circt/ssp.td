// The hand-written syntax of CIRCT's ssp dialect.
include "Common.td"

def : SyntaxFor<"ssp", "::circt::ssp">;

def : DefaultDialect<"ssp.graph ssp.instance ssp.library ssp.resource", "ssp">;

// [latency<1>, #other.property]
def : Rule<"Properties", "$properties", [{
  `[` each((unprefixed($properties) | qualified($properties))) `]`
}]>;
def : Rule<"SSPProperties", "$properties", "(custom<Properties>($properties)^)?">;

def : Function<"isLink", "$property",
               "isa<LinkedOperatorTypeAttr, LinkedResourceTypesAttr>($property)">;
def : Function<"arrayOrNull", "$list", "$list.empty() ? nullptr : ArrayAttr::get($list)">;
def : Function<"listOf", "$array", "$array == nullptr ? {} : concat($array.getValue())">;

// %0 = operation<@type> @name(%1 [#ssp.dist<1>], @other [dist<2>]) uses[@unit] [t<0>]
def : OpSyntax<"ssp.operation", [{
  let($all, "listOf(qualified($sspProperties))")
  let($types, "filter($all, [](auto p) { return isa<LinkedOperatorTypeAttr>(p); })")
  let($resources, "filter($all, [](auto p) { return isa<LinkedResourceTypesAttr>(p); })")
  let($others, "filter($all, [](auto p) { return !isLink(p); })")
  let($edges, "listOf(qualified($dependences))")
  `<` each(match($types, LinkedOperatorTypeAttr($type)) $type) `>` (symbol($sym_name))?
  `` `(` each(( $operands
             (match($edges, DependenceAttr("$_index", "nullptr", $properties))
              ` ` ( print-if("false") custom<Properties>($properties)
                  | `[` each(qualified($properties)) `]`))?
           | match($edges, DependenceAttr("$_index", $source, $properties))
             $source (` ` custom<Properties>($properties))?)) `)`
  each<>(match($resources, LinkedResourceTypesAttr($units)) `uses` `[` each(qualified($units)) `]`)
  (` ` custom<Properties>($others)^)? attr-dict
  set($dependences, "arrayOrNull($edges)")
  custom<Assumed>($sspProperties, "arrayOrNull(concat($types, $resources, $others))")
  set(type($results), "repeat(name(results).size(), NoneType::get())")
}]>;
