"""Writes a .td file that is deep or long in one way: large.py KIND SIZE."""

import sys


def chain(n, first, link):
    return first + "".join(link.format(i=i + 1, last=i) for i in range(n))


KINDS = {
    "lists": lambda n: "defvar x = " + "[" * n + "1" + "]" * n + ";",
    "dags": lambda n: "def o; defvar x = " + "(o " * n + ")" * n + ";",
    "operators": lambda n: (
        "class C<int i> { int j = " + "!add(1, " * n + "i" + ")" * n + "; }" + "def : C<1>;"
    ),
    "types": lambda n: "def X { " + "list<" * n + "int" + ">" * n + " x; }",
    "statements": lambda n: "if 1 then " * n + "def X;",
    "recursion": lambda n: (
        "class C<int n> { int r = !if(n, C<!sub(n, 1)>.r, 0); }" + f"def : C<{n}>;"
    ),
    "fields": lambda n: (
        "def X {"
        + "".join(f"int f{i};" for i in range(n + 1))
        + "".join(f"let f{i} = f{i + 1};" for i in range(n))
        + f"let f{n} = 0; }}"
    ),
    "arguments": lambda n: (
        f"class C<{', '.join(f'int a{i} = {i}' for i in range(n))}> {{"
        + "".join(f"int f{i} = a{i};" for i in range(n))
        + "} def : C;"
    ),
    "late-loop": lambda n: (
        "".join(f'defvar v{i} = "{"x" * 100}";' for i in range(n))
        + 'foreach i = 0...3999 in foreach j = 0...9999 in assert 1, "";'
    ),
    "variables": lambda n: chain(n, "def o; defvar v0 = (o);", "defvar v{i} = (o v{last});"),
    "bases": lambda n: chain(n, "class C0;", "class C{i} : C{last};"),
    "doubled-dag": lambda n: chain(
        n, "def o; defvar v0 = 0;", "defvar v{i} = (o v{last}, v{last});"
    ),
    "doubled-text": lambda n: chain(
        n, 'defvar v0 = "x";', "defvar v{i} = !strconcat(v{last}, v{last});"
    ),
    "doubled-defs": lambda n: chain(
        n, "multiclass M0 { def a; }", "multiclass M{i} {{ defm a : M{last}; defm b : M{last}; }}"
    ),
}

print(KINDS[sys.argv[1]](int(sys.argv[2])))
