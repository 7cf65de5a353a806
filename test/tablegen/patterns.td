// Regular expressions.
// RUN: fmt-verify %s

class Match<string pattern, list<string> yes, list<string> no> {
  assert !empty(!filter(text, yes, !not(!match(text, pattern)))), pattern # " misses";
  assert !empty(!filter(text, no, !match(text, pattern))), pattern # " matches too much";
}

def : Match<"b.d", ["abcde", "b.d"], ["bd", ""]>;
def : Match<"^(ab|c)+d?$", ["ab", "cabd"], ["d", "abdd", "xab"]>;
def : Match<"^a{2}b{1,}c{0,2}()$", ["aab", "aabbbcc"], ["ab", "aa", "aabccc"]>;
def : Match<"^[]a-c[:digit:][.x.]-]*$", ["", "]b7x-"], ["d", "["]>;
def : Match<"[^a-z]", ["aB"], ["ab", ""]>;
def : Match<"\\.\\d{x", ["a.d{x"], ["a.1{x", "aad{x"]>;

// These take a backtracking matcher, or one that builds all its states, exponential time.
def : Match<"^(a*)*(a|aa)*b", ["aab"], [!interleave(!listsplat("a", 3000), "")]>;
def : Match<!interleave(!listsplat("(a|^)*", 200), "") # "b", ["aab"], ["aa"]>;
def : Match<!foldl("a", !range(40), inner, i, "(" # inner # ")+"), ["a"], ["b"]>;
