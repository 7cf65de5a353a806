// The clauses of the omp dialect that give arguments to their op's region, and that region.

// map_entries(%a -> %arg0, %b -> %arg1 : i32, f32), or nothing
def : Rule<"Mapped", "$keyword, $values, $types", [{
  ($keyword `(` each($values^ `->` arg($region)) `:` $types `)`)?
}]>;

// @add %a -> %arg0
def : Rule<"Named", "$symbol, $value", [{ $symbol $value^ `->` arg($region) }]>;

// byref @add %a -> %arg0, @max %b -> %arg1 : !llvm.ptr, !llvm.ptr
def : Rule<"Reduced", "$values, $types, $byReference, $symbols", [{
  ( each((`byref` set($byReference, "true") | set($byReference, "false"))
         custom<Named>($symbols, $values))
  | print-if("!$byReference") each(custom<Named>($symbols, $values)))
  `:` $types
}]>;

// reduction(mod: task, @add %a -> %arg0 : !llvm.ptr), or nothing
def : Rule<"Reduction", "$modifier, $values, $types, $byReference, $symbols", [{
  ( `reduction` `(` (`mod` `` `:` keyword($modifier) `,`)?
    custom<Reduced>($values, $types, $byReference, $symbols) `)`
  | drop($modifier) drop($byReference) drop($symbols))
}]>;

// in_reduction(@add %a -> %arg0 : !llvm.ptr), or nothing
def : Rule<"PartialReduction", "$keyword, $values, $types, $byReference, $symbols", [{
  ( $keyword `(` custom<Reduced>($values, $types, $byReference, $symbols) `)`
  | drop($byReference) drop($symbols))
}]>;

// private(@copy %a -> %arg0 : !llvm.ptr) private_barrier, or nothing
def : Rule<"Private", "$items, $types, $symbols, $barrier", [{
  ( `private` `(` $items `:` print-if("!$types.empty()") $types `)` (`private_barrier` $barrier)?
  | drop($symbols) drop($barrier))
}]>;
def : Rule<"PlainPrivate", "$values, $types, $symbols, $barrier", [{
  custom<Private>(each(custom<Named>($symbols, $values)), $types, $symbols, $barrier)
}]>;

def : Rule<"Body", "$types", [{ set(type(arg($region)), $types) body<keep-terminator>($region) }]>;

def : Rule<"PrivateRegion", "$body, $private, $types, $symbols, $barrier", [{
  custom<PlainPrivate>($private, $types, $symbols, $barrier) custom<Body>($types)
}]>;

def : Rule<"PrivateReductionRegion", [{
  $body, $private, $privateTypes, $privatizers, $barrier,
  $modifier, $reduced, $reducedTypes, $byReference, $reducers
}], [{
  custom<PlainPrivate>($private, $privateTypes, $privatizers, $barrier)
  custom<Reduction>($modifier, $reduced, $reducedTypes, $byReference, $reducers)
  custom<Body>("concat($privateTypes, $reducedTypes)")
}]>;

def : Rule<"InReductionPrivateRegion", [{
  $body, $in, $inTypes, $inByReference, $inReducers, $private, $privateTypes, $privatizers, $barrier
}], [{
  custom<PartialReduction>(`in_reduction`, $in, $inTypes, $inByReference, $inReducers)
  custom<PlainPrivate>($private, $privateTypes, $privatizers, $barrier)
  custom<Body>("concat($inTypes, $privateTypes)")
}]>;

def : Rule<"InReductionPrivateReductionRegion", [{
  $body, $in, $inTypes, $inByReference, $inReducers, $private, $privateTypes, $privatizers,
  $barrier, $modifier, $reduced, $reducedTypes, $byReference, $reducers
}], [{
  custom<PartialReduction>(`in_reduction`, $in, $inTypes, $inByReference, $inReducers)
  custom<PlainPrivate>($private, $privateTypes, $privatizers, $barrier)
  custom<Reduction>($modifier, $reduced, $reducedTypes, $byReference, $reducers)
  custom<Body>("concat($inTypes, $privateTypes, $reducedTypes)")
}]>;

def : Rule<"TaskReductionRegion", "$body, $values, $types, $byReference, $reducers", [{
  custom<PartialReduction>(`task_reduction`, $values, $types, $byReference, $reducers)
  custom<Body>($types)
}]>;

def : Rule<"UseDeviceAddrUseDevicePtrRegion",
           "$body, $addresses, $addressTypes, $pointers, $pointerTypes", [{
  custom<Mapped>(`use_device_addr`, $addresses, $addressTypes)
  custom<Mapped>(`use_device_ptr`, $pointers, $pointerTypes)
  custom<Body>("concat($addressTypes, $pointerTypes)")
}]>;

// Here a private value may say which of the map's entries it has: @copy %a -> %arg1 [map_idx=0]
def : Rule<"TargetOpRegion", [{
  $body, $addresses, $addressTypes, $host, $hostTypes, $in, $inTypes, $inByReference, $inReducers,
  $mapped, $mappedTypes, $private, $privateTypes, $privatizers, $barrier, $entries
}], [{
  custom<Mapped>(`has_device_addr`, $addresses, $addressTypes)
  custom<Mapped>(`host_eval`, $host, $hostTypes)
  custom<PartialReduction>(`in_reduction`, $in, $inTypes, $inByReference, $inReducers)
  custom<Mapped>(`map_entries`, $mapped, $mappedTypes)
  custom<Private>(
    ( each(custom<Named>($privatizers, $private)
           (set($entries, "-1") | ` ` `[` `map_idx` `` `=` `` int($entries) `]`))
    | print-if("!$entries") each(custom<Named>($privatizers, $private))),
    $privateTypes, $privatizers, $barrier)
  custom<Body>("concat($addressTypes, $hostTypes, $inTypes, $mappedTypes, $privateTypes)")
}]>;
