// The clauses of the omp dialect that give their op's region no arguments.

// seq_cst
def : Rule<"ClauseAttr CaptureType", "$case", "keyword($case)">;

// %allocator : i64 -> %a : memref<i32>
def : Rule<"AllocateAndAllocator", "$values, $types, $allocators, $allocatorTypes", [{
  each($allocators^ `:` $allocatorTypes `->` $values `:` $types)
}]>;

// %a : memref<i32> -> 32 : i64
def : Rule<"AlignedClause", "$values, $types, $alignments", [{
  each($values^ `:` $types `->` qualified($alignments))
}]>;

// %a -> @copy : memref<i32>
def : Rule<"Copyprivate", "$values, $types, $symbols", [{
  each($values^ `->` $symbols `:` $types)
}]>;

// taskdependin -> %a : memref<i32>
def : Rule<"DependVarList", "$values, $types, $kinds", [{
  each(keyword($kinds) `->` $values^ `:` $types)
}]>;

// strict, %n: i32
def : Rule<"GrainsizeClause NumTasksClause", "$modifier, $value, $type", [{
  (keyword($modifier) `,`)? ($value `` `:` $type)?
}]>;

// %a = %step : memref<i32>
def : Rule<"LinearClause", "$values, $types, $steps", [{
  each($values^ (`=` $steps)? `:` $types) drop($steps)
}]>;

// reproducible:concurrent
def : Rule<"OrderClause", "$order, $modifier", [{
  (keyword($modifier) `` `:` ``)? (keyword($order))?
}]>;

// dynamic = %chunk : i32, monotonic, simd
def : Rule<"ScheduleClause", "$kind, $modifier, $isSimd, $chunk, $type", [{
  keyword($kind) (`=` $chunk `:` $type)?
  ( print-if("false") `,` `simd` $isSimd set($modifier, "ScheduleModifier::none")
  | (`,` keyword($modifier))? (`,` `simd` $isSimd)?)
}]>;

// [0, 1], [2]
def : Rule<"MembersIndex", "$paths", [{
  (each(match($paths, $path) custom<Integers>($path))^)?
}]>;

// Sets of bits. Each word stands for the bits in the same place of a second list.

def : Function<"omp::bitsOfWords", "$words, $all, $bits", [{
  accumulate($words, 0, [](auto set, auto word) {
    return set | lookup($all, $bits, word).value_or(0);
  })
}]>;

def : Function<"omp::hintWords", "",
               "{'uncontended', 'contended', 'nonspeculative', 'speculative'}">;

// contended, speculative
def : Rule<"SynchronizationHint", "$hint", [{
  ( `none` set($hint, "0")
  | let($words, "filter(hintWords(), [](auto w) { return $hint >> index_of(hintWords(), w) & 1; })")
    each(keyword($words)^ if("contains(hintWords(), $words)", "${$words} is not a valid hint"))
    (set($hint, "bitsOfWords($words, hintWords(), {1, 2, 4, 8})") | drop($hint)))
}]>;

def : Function<"omp::mapWords", "", [{
  {"always", "implicit", "ompx_hold", "close", "present", "tofrom", "from", "to", "delete",
   "return_param", "storage", "private", "literal", "attach", "attach_always", "attach_none",
   "attach_auto", "ref_ptr", "ref_ptee", "ref_ptr_ptee", "is_device_ptr"}
}]>;
def : Function<"omp::mapBits", "", [{
  {1 << 3, 1 << 8, 1 << 11, 1 << 9, 1 << 10, 3 << 1, 1 << 2, 1 << 1, 1 << 4,
   1 << 5, 1 << 0, 1 << 6, 1 << 7, 1 << 12, 1 << 13, 1 << 14,
   1 << 15, 1 << 16, 1 << 17, 1 << 18, 1 << 19}
}]>;
def : Function<"omp::isMapWordOf", "$word, $flags", [{
  auto bits = *lookup(mapWords(), mapBits(), $word);
  auto isDirection = bits & 3 << 1;
  return ($flags & (isDirection ? 3 << 1 : bits)) == bits;
}]>;

// always, tofrom. MLIR passes over a word that it does not know.
def : Rule<"MapClause", "$flags", [{
  let($words, "$flags ? filter(mapWords(), [](auto w) { return isMapWordOf(w, $flags); })
                      : {'none'}")
  each(keyword($words)^) set($flags, "bitsOfWords($words, mapWords(), mapBits())")
}]>;
