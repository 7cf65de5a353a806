// The hand-written syntax of CIRCT's axi4 dialect.
include "Common.td"

def : SyntaxFor<"axi4", "::circt::axi4">;

// 0x1000
def : ParameterSyntax<"AddressParameter", [{
  ( print-if("false") int($value)
  | let($word, "'x' + to_digits($value, 16)") let($zero, "0")
    int($zero) `` keyword($word) drop($value))
}]>;

// A set of bursts is sorted, and has each once.
def : Function<"burstSetOf", "$bursts", [{
  auto keys = sorted(map_range($bursts, [](auto burst) { return burst.kind << 32 | burst.len; }));
  return axi4::BurstSetAttr::get($_ctxt, map_range(withoutRepeats(keys), [](auto key) {
    return axi4::BurstSpecAttr::get($_ctxt, key >> 32, key & UINT32_MAX);
  }));
}]>;
def : Function<"withoutRepeats", "$sorted", [{
  accumulate($sorted, {}, [](auto kept, auto x) {
    return !kept.empty() && kept.back() == x ? kept : concat(kept, x);
  })
}]>;
def : Simplify<"BurstSetAttr", "burstSetOf($burstSpecs)">;

// Windows that overlap are cut into pieces, and pieces that are alike and adjacent are joined. An
// address has its top bit flipped here, so that it sorts as a signed number.
def : Function<"flipped", "$address", "int64_t($address) ^ INT64_MIN">;
def : Simplify<"WindowSetAttr", [{
  auto starts = withoutRepeats(sorted(flatten(map_range($windows, [](auto window) {
    auto last = flipped(window.last);
    return concat(flipped(window.base), last == INT64_MAX ? nullptr : last + 1);
  }))));
  auto pieces = accumulate(enumerate(starts), {}, [](auto done, auto row) {
    auto last = row[0] + 1 < starts.size() ? starts[row[0] + 1] - 1 : INT64_MAX;
    auto over = filter($windows, [](auto window) {
      return flipped(window.base) <= row[1] && row[1] <= flipped(window.last);
    });
    if (over.empty())
      return done;
    auto bursts = burstSetOf(flatten(map_range(over, [](auto window) {
      return window.burstSpecs.burstSpecs;
    })));
    if (!done.empty() && done.back()[1] + 1 == row[1] && done.back()[2] == bursts)
      return concat(done.drop_back(), {{done.back()[0], last, bursts}});
    return concat(done, {{row[1], last, bursts}});
  });
  return axi4::WindowSetAttr::get($_ctxt, map_range(pieces, [](auto piece) {
    return axi4::WindowAttr::get($_ctxt, flipped(piece[0]), flipped(piece[1]), piece[2]);
  }));
}]>;
