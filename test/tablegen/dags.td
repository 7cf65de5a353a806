// Dags and their operators.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

class Action;
def add : Action;
def sub : Action;
defvar sum = (add:$top 1:$a, "two", $c);

def : Same<!repr(sum), "(add:$top 1:$a, \"two\", ?:$c)">;
def : Same<!repr([!size(sum), !empty((add))]), "[3, 1]">;
def : Same<!repr(!con((add 1:$x), (? 2), (add:$n))), "(add:$n 1:$x, 2)">;
def : Same<!repr(!dag(add, [1, 2], ["x", ?])), "(add 1:$x, 2)">;
def : Same<!repr([!dag(add, ?, ["x"]), !dag(add, [1], ?)]), "[(add ?:$x), (add 1)]">;

def : Same<!cast<string>(!getdagop<Action>(sum)) # !getdagopname(sum), "addtop">;
def : Same<!repr([!getdagarg<int>(sum, "a"), !getdagarg<int>(sum, 1)]), "[1, ?]">;
def : Same<!repr([!getdagname(sum, 0), !getdagname(sum, 1)]), "[\"a\", ?]">;

def : Same<!repr(!setdagop((add:$n 1), sub)), "(sub 1)">;
def : Same<!repr(!setdagopname((add 1), "n")), "(add:$n 1)">;
def : Same<!repr(!setdagarg((add:$n 1:$a, 2), "a", sub)), "(add:$n sub:$a, 2)">;
def : Same<!repr(!setdagname(!setdagname((add 1:$a, 2), 1, "b"), "a", ?)), "(add 1, 2:$b)">;

def : Same<!repr(!foreach(x, (add add, (add sub):$n), !subst(add, sub, x))), "(sub sub, (sub sub):$n)">;
def : Same<!repr(([add, sub] 1)), "([add, sub] 1)">;
def Computed { dag tree = (!cast<Action>("s" # "ub") (!getdagop(sum) 1, [1], {1, 0})); }
