// The hand-written syntax of CIRCT's esi dialect.
include "Common.td"

def : SyntaxFor<"esi", "::circt::esi">;

// Channels.

def : Function<"channelOf", "$inner", "esi::ChannelType::get($_ctxt, $inner, 0, 0)">;

// %channel, %ready = esi.wrap.vr %data, %valid : i8
def : OpSyntax<"esi.wrap.vr", [{
  $rawInput `,` $valid attr-dict `:` type($rawInput)
  set(type($chanOutput), "channelOf(type($rawInput))")
}]>;

// %data, %valid = esi.unwrap.vr %channel, %ready : i8
def : OpSyntax<"esi.unwrap.vr", [{
  $chanInput `,` $ready attr-dict `:` type($rawOutput)
  set(type($chanInput), "channelOf(type($rawOutput))")
}]>;

// !esi.channel<i8, FIFO>
def : Rule<"WrapFIFOType", "$data, $channel", [{
  $channel if("$channel.getSignaling() == ChannelSignaling::FIFO", "can only wrap into FIFO type")
  set($data, "$channel.getInner()")
}]>;

def : ResultTypes<"esi.wrap.vo",
                  "ChannelType::get($_ctxt, type($rawInput), ChannelSignaling::ValidOnly, 0)">;
def : ResultTypes<"esi.unwrap.fifo esi.unwrap.vo",
                  "{type($chanInput).getInner(), IntegerType::get(1)}">;
def : ResultTypes<"esi.snoop.vr",
                  "{IntegerType::get(1), IntegerType::get(1), type($input).getInner()}">;
def : ResultTypes<"esi.snoop.xact", "{IntegerType::get(1), type($input).getInner()}">;

// Bundles.

// !esi.bundle<[!esi.channel<i8> to "request", !esi.channel<i1> from "reply"] reset>
def : CxxStruct<"esi", "BundledChannel",
                (ins "StringAttr":$name, "ChannelDirection":$direction, "Type":$type)>;
def : AttrSyntax<"BundledChannel", "$type keyword($direction) (string($name) | keyword($name))">;
def : TypeSyntax<"ChannelBundleType", [{
  `<` `[` each($channels) `]` (`reset` ` ` set($resettable, `unit`))? `>`
}]> { let replacesFormat = 1; }

def : Function<"channelsGoing", "$direction, $bundle", [{
  filter($bundle.getChannels(), [](auto channel) { return channel.direction == $direction; })
}]>;
def : Rule<"UnPackBundleType", "$to, $from, $bundle", [{
  $bundle if("isa<ChannelBundleType>($bundle)", "invalid kind of type specified")
  set($to, "hw::typesOf(channelsGoing(ChannelDirection::to, $bundle))")
  set($from, "hw::typesOf(channelsGoing(ChannelDirection::from, $bundle))")
}]>;
def : ValueNames<"esi.bundle.pack", "results", [{
  concat({"bundle"}, hw::namesOf(channelsGoing(ChannelDirection::from, type($bundle))))
}]>;
def : ValueNames<"esi.bundle.unpack", "results",
                 "hw::namesOf(channelsGoing(ChannelDirection::to, type($bundle)))">;

// Windows. One sends a struct as a series of frames, each of which has some of its fields.

def : Function<"structField", "$name, $type",
               "hw::StructType::FieldInfo::get($_ctxt, StringAttr::get($name), $type)">;

// Whether some frame sends the length of this list beforehand.
def : Function<"isCounted", "$window, $name", [{
  any_of($window.getFrames(), [](auto frame) {
    return any_of(frame.getMembers(), [](auto member) {
      return member.getFieldName() == $name && member.getBulkCountWidth() > 0;
    });
  })
}]>;

// How many items of an array do not fill a frame.
def : Function<"itemsLeftOver", "$window, $member", [{
  auto type = hw::fieldType($window.getInto(), $member.getFieldName());
  auto is_split = $member.getNumItems() > 0 && hw::type_isa<hw::ArrayType>(type);
  return is_split ? hw::lengthOf(type) % $member.getNumItems() : 0;
}]>;

// The fields that carry a member, with so many of its items, or 0 for a single one.
def : Function<"fieldsFor", "$window, $member, $items", [{
  auto name = $member.getFieldName().str();
  if ($member.getBulkCountWidth() > 0)
    return {structField(name + "_count", IntegerType::get($member.getBulkCountWidth()))};
  auto type = hw::fieldType($window.getInto(), name);
  auto plain = hw::getCanonicalType(type);
  auto data = $items > 0 ? hw::arrayOf(plain.getElementType(), $items)
            : isa<hw::ArrayType, ListType>(type) ? type.getElementType() : type;
  if (!isa<ListType>(plain) || isCounted($window, $member.getFieldName()))
    return {structField(name, data)};
  return concat(structField(name, data),
                $items > 0 ? structField(name + "_size", hw::indexFor($items)) : nullptr,
                structField("last", IntegerType::get(1)));
}]>;

// A frame is one named struct, and a second if items are left over.
def : Function<"structsFor", "$window, $frame", [{
  auto members = $frame.getMembers();
  auto whole = flatten(map_range(members, [](auto m) {
    return fieldsFor($window, m, m.getNumItems());
  }));
  auto rest = flatten(map_range(members, [](auto m) {
    auto items = itemsLeftOver($window, m);
    return items > 0 || m.getNumItems() + m.getBulkCountWidth() == 0 ? fieldsFor($window, m, items)
                                                                     : nullptr;
  }));
  auto name = $frame.getName().str();
  auto first = {name, hw::StructType::get($_ctxt, whole)};
  if (any_of(members, [](auto m) { return itemsLeftOver($window, m) > 0; }))
    return {first, {name + "_leftOver", hw::StructType::get($_ctxt, rest)}};
  return whole.empty() && !name.empty() ? {} : {first};
}]>;

def : Function<"WindowType.getLoweredType", "", [{
  auto structs = flatten(map_range($_self.getFrames(), [](auto frame) {
    return structsFor($_self, frame);
  }));
  auto lowered = structs.size() == 1 && structs[0][0].empty() ? structs[0][1]
      : hw::UnionType::get($_ctxt, map_range(structs, [](auto row) {
          return hw::UnionType::FieldInfo::get($_ctxt, StringAttr::get(row[0]), row[1], 0);
        }));
  if (!isa<hw::TypeAliasType>($_self.getInto()))
    return lowered;
  auto alias = $_self.getInto().getRef();
  auto name = alias.getLeafReference().str() + "_" + $_self.getName().str();
  auto reference = SymbolRefAttr::get(alias.getRootReference(), {FlatSymbolRefAttr::get(name)});
  return hw::TypeAliasType::get($_ctxt, reference, lowered, hw::withoutAliases(lowered));
}]>;
def : Rule<"InferWindowRet", "$frame, $window", [{
  $window set($frame, "$window.getLoweredType()")
}]>;
def : ResultTypes<"esi.window.unwrap", "type($window).getLoweredType()">;

// Manifests.

// { ... }, or nothing if that would be empty
def : Rule<"ServiceImplRecordReqDetails", "$details", [{
  (implied($details, "^bb0:") | $details)
}]>;
