// What MLIR 22 refuses is accepted from the files of a version that had no such rule.
// RUN: fmt-verify %s

class Dialect { string name = "abacus"; }
class AttrOrTypeDef;
def ins;
def Abacus : Dialect;

// There is no APIntParameter to use instead.
def Beads : AttrOrTypeDef {
  Dialect dialect = Abacus;
  string cppClassName = "BeadsAttr";
  bit genStorageClass = 1;
  dag parameters = (ins "APInt":$count);
}
