// The operators that ask about types and look for defs.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

class Tool;
class Saw : Tool;
def Hammer : Tool;
def Jigsaw : Saw;
def Hacksaw : Saw;
def Nail;

class Test<Tool tool> { int saws = !isa<Saw>(tool); }
def : Same<!repr([Test<Hammer>.saws, Test<Jigsaw>.saws, !isa<int>(0b1), !isa<string>(1)]),
           "[0, 1, 1, 0]">;
def : Same<!repr([!cast<Tool>("Ham" # "mer"), !cast<Tool>(Jigsaw)]), "[Hammer, Jigsaw]">;
def : Same<!repr([!exists<Saw>("Jigsaw"), !exists<Saw>("Hammer"), !exists<Saw>("Drill")]),
           "[1, 0, 0]">;
def : Same<!repr(!instances<Tool>()), "[Hacksaw, Hammer, Jigsaw]">;
def : Same<!repr(!instances<Tool>("saw$")), "[Hacksaw, Jigsaw]">;
def : Same<!repr([!initialized(?), !initialized(0), !initialized([1, ?])]), "[0, 1, 1]">;

class Size;
foreach name = ["M10", "M9", "M09", "M", "Mx"] in def name : Size;
def : Same<!repr(!instances<Size>()), "[M, M9, M09, M10, Mx]">;

// A class looks when a def is made of it, and a def finds itself.
class Seeker : Tool {
  bit has_drill = !exists<Tool>("Drill");
  Tool self = !cast<Tool>(NAME);
  int tool_count = !size(!instances<Tool>());
}
def Before : Seeker;
def Drill : Seeker;
def : Same<!repr([Before.has_drill, Drill.has_drill]) # !repr([Drill.self]), "[0, 1][Drill]">;
if !exists<Tool>("Lathe") then def Turned; else def Plain;
def : Same<!cast<string>(Plain), "Plain">;
