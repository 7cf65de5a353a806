// The syntax that the amx dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"amx", "::mlir::amx">;

// !amx.tile<16x32xbf16>. MLIR writes an `x` even if there is no size before it.
def : TypeSyntax<"TileType", [{
  `<` each<>(int($shape) `` `x` ``) (print-if("$shape.empty()") `x` ``)? type($elementType) `>`
}]>;

// What its verifiers check. A tile has at most 16 rows of 64 bytes.

def : Function<"amx::rowBits", "$tile", "$tile.getShape()[1] * $tile.getElementType().getWidth()">;
multiclass TileChecks<string ops, string tile> {
  defvar type = "type($" # tile # ")";
  def : Check<ops, type # ".getShape()[0] <= 16", "bad row height: ${" # type # ".getShape()[0]}">;
  def : Check<ops, "rowBits(" # type # ") <= 512 && rowBits(" # type # ") % 32 == 0",
              "bad column width: ${rowBits(" # type # ") / 8}">;
}
defm : TileChecks<"amx.tile_mul*", "lhs">;
defm : TileChecks<"amx.tile_mul*", "rhs">;
defm : TileChecks<"amx.tile_mul* amx.tile_zero amx.tile_load", "res">;
defm : TileChecks<"amx.tile_store", "val">;

def : Check<"amx.tile_load amx.tile_store", "$indices.size() == type($base).getRank()",
            "requires ${type($base).getRank()} indices">;

// A row of either factor packs its elements into 32-bit units.
def : Check<"amx.tile_mul*", [{
  type($res).getShape() == {type($lhs).getShape()[0], rowBits(type($rhs)) / 32} &&
  type($rhs).getShape()[0] == rowBits(type($lhs)) / 32
}], "bad mult shape: ${type($res).getShape()[0]} x ${type($res).getShape()[1]} x "
    # "${rowBits(type($lhs)) / 32}">;
