// What the dlti dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"dlti", "::mlir">;

// A key is a string or a type.
def : HeldAs<"DataLayoutEntryKey", "Attribute">;
def : Rule<"Key", "$key", "(string($key) | unaliased(type($key)))">;

// #dlti.dl_entry<"dlti.endianness", "little">
def : AttrSyntax<"DataLayoutEntryAttr", "`<` custom<Key>($key) `,` $value `>`">;

// #dlti.dl_spec<index = 32 : i32, "dlti.endianness" = "little">, where a whole #dlti.dl_entry may
// stand for a pair
def : AttrSyntax<"DataLayoutSpecAttr MapAttr TargetDeviceSpecAttr TargetSystemSpecAttr", [{
  `<` each(( match($entries, DataLayoutEntryAttr($key, $value)) custom<Key>($key) `=` $value
           | qualified($entries))) `>`
}]>;
