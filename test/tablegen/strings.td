// Strings, code and pasting.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

def : Same<"a" "b" # "c", !strconcat("a", "b", "c")>;
def : Same<!repr(!size("\t\n\\\"\'")), "5">;
def : Same<[{a "b" \n}], "a \"b\" \\n">;
def : Same<!repr([{a}] # "b"), "[{ab}]">;
def : Same<!repr(!size("größe")), "7">;

// After a `#`, a global name is text and a local one is a value.
defvar global = "g";
def Thing;
def : Same<global # global # 1 # 0b11 # Thing, "gglobal13Thing">;
class Pasted<int n> { string text = "x" # n # undefined #; }
def : Same<Pasted<2>.text, "x2undefined">;
def 8bit;
def : Same<!cast<string>(8bit), "8bit">;

def : Same<!tolower("AbC-1") # !toupper([{AbC-1}]), "abc-1ABC-1">;
def : Same<!substr("abcdef", 2) # !substr("abcdef", 1, 2) # !substr("ab", 2, 9), "cdefbc">;
def : Same<!repr([!find("abab", "b"), !find("abab", "b", 2), !find("a", "z")]), "[1, 3, -1]">;
def : Same<!subst("a", "aa", "banana"), "baanaanaa">;
def : Same<!repr(!subst("a", "b", [{a}])), "\"b\"">;
def : Same<!interleave(["a", "b"], ", ") # !interleave([1, 2], "+"), "a, b1+2">;
def : Same<!interleave([]<string>, ",") # !interleave([0b10, 0b01], ""), "21">;
def : Same<!repr([!empty(""), !empty("a")]), "[1, 0]">;
def : Same<!repr([!match("ab12", "^[a-z]+[0-9]{2}$"), !match("ab", "b|c"), !match("a", "^$")]),
           "[1, 1, 0]">;

class Base { int size = 1; }
def Shown : Base { code body = [{x}]; field bit flag; }
def : Same<!repr(Shown),
           "Shown {\t// Base\n  field bit flag = ?;\n  int size = 1;\n  code body = [{x}];\n}\n">;
