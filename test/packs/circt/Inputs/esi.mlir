module {
  hw.module @Channels(in %d : i8, in %v : i1, in %split : !esi.window<"split", !hw.struct<tag: i2, items: !hw.array<5xi8>>, [<"head", [<"tag">]>, <"body", [<"items", 2>]>]>, in %stream : !esi.window<"stream", !hw.typealias<@types::@packet, !hw.struct<bytes: !esi.list<i8>>>, [<"", [<"bytes", 4>]>]>, in %back : !esi.channel<i1>) attributes {data = #esi.blob<"AAEC">} {
    %chanOutput, %ready = esi.wrap.vr %d, %v : i8
    %valid, %ready_0, %data = esi.snoop.vr %chanOutput : !esi.channel<i8>
    %bundle, %reply = esi.bundle.pack %chanOutput : !esi.bundle<[!esi.channel<i8> to "ask", !esi.channel<i1> from "reply"] reset >
    %ask = esi.bundle.unpack %back from %bundle : !esi.bundle<[!esi.channel<i8> to "ask", !esi.channel<i1> from "reply"] reset >
    %rawOutput, %valid_1 = esi.unwrap.vr %ask, %v : i8
    %chanOutput_2, %rden = esi.wrap.fifo %d, %v : !esi.channel<i8, FIFO>
    %data_3, %empty = esi.unwrap.fifo %chanOutput_2, %v : !esi.channel<i8, FIFO>
    %0 = esi.wrap.vo %d, %v : i8
    %rawOutput_4, %valid_5 = esi.unwrap.vo %0 : !esi.channel<i8, ValidOnly>
    %1 = esi.window.unwrap %split : !esi.window<"split", !hw.struct<tag: i2, items: !hw.array<5xi8>>, [<"head", [<"tag">]>, <"body", [<"items", 2>]>]>
    %2 = esi.window.wrap %1 : !esi.window<"split", !hw.struct<tag: i2, items: !hw.array<5xi8>>, [<"head", [<"tag">]>, <"body", [<"items", 2>]>]>
    %3 = esi.window.unwrap %stream : !esi.window<"stream", !hw.typealias<@types::@packet, !hw.struct<bytes: !esi.list<i8>>>, [<"", [<"bytes", 4>]>]>
    %4 = hw.wire %1  : !hw.union<head: !hw.struct<tag: i2>, body: !hw.struct<items: !hw.array<2xi8>>, body_leftOver: !hw.struct<items: !hw.array<1xi8>>>
    %5 = hw.wire %3  : !hw.typealias<@types::@packet_stream, !hw.struct<bytes: !hw.array<4xi8>, bytes_size: i2, last: i1>>
    hw.output
  }
}

