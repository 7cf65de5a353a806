module {
  om.class.extern private @Outside(%size: i8)  -> (name: !om.string) {
  }
  om.class @Part(%base: !om.frozenbasepath, %n: i8)  -> (z: i8, "a b": !om.list<i8>)  attributes {note}{
    %0 = om.list_create %n, %n : i8
    %1 = om.list_create  : i1
    %2 = om.frozenbasepath_create %base "Top/a:A/b"
    %3 = om.frozenpath_create member_reference %2 "B/c:C>wire.field[0]"
    %4 = om.frozenpath_create instance %2 "B"
    %5 = om.constant #om.integer<4 : si8> : !om.integer
    %6 = om.constant #om.ref<<@A::@b>> : !om.ref {path = #om<path[Top:a, "A b":c]>}
    om.class.fields %n, %0 : i8, !om.list<i8> 
  }
}

