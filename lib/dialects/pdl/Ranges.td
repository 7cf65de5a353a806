// What the pdl and pdl_interp dialects share.

def : Function<"isa<pdl::PDLType>", "", "isOfDialect($_self, 'pdl')">;
def : Function<"pdlElement", "$type",
               "isa<pdl::RangeType>($type) ? $type.getElementType() : $type">;

// : !pdl.range<type>, which goes without saying if there are arguments
def : Rule<"RangeType", "$arguments, $type", [{
  ( if("!$arguments.empty()") set($type, "pdl::RangeType::get(pdlElement($arguments[0]))")
  | `:` $type)
}]>;

// {"name" = %attribute}
def : Rule<"NamedAttributes", "$values, $names", [{
  (` ` `{` each(qualified($names) `=` $values^) `}` | set($names, "{}"))
}]>;

def : Function<"otherElements", "$types, $range", [{
  filter(map_range($types, [](auto t) { return pdlElement(t); }),
         [](auto t) { return t != pdlElement($range); })
}]>;
def : Check<"pdl.range pdl_interp.create_range",
            "otherElements(type($arguments), type($result)).empty()",
            "expected operand to have element type '${pdlElement(type($result))}', but got "
            "'${otherElements(type($arguments), type($result))[0]}'">;
