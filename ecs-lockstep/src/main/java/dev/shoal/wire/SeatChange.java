package dev.shoal.wire;

import java.util.List;

/** What a frame changes about a seat, from its tick on. Only the relay makes one, and only in a match of revision 2 or later. */
public sealed interface SeatChange {
    /** The most in one frame, and the most bytes of those. */
    int PER_TICK = 64;

    int BYTES_PER_TICK = 40 << 10;

    int seat();

    /** A newcomer's setup records, in place of all that the seat had. */
    record Setup(int seat, List<byte[]> values) implements SeatChange {}

    /** How many ticks behind its input a thin client shows the others. */
    record ViewLag(int seat, int ticks) implements SeatChange {
        public static final int MAX_TICKS = 2000;
    }

    /** It travels among the commands, as one of no seat. */
    default Payload toPayload() {
        WireOut out = new WireOut().octet(seat());
        return new Payload(
                Payload.MATCH,
                (switch (this) {
                            case Setup setup -> out.octet(0).list(setup.values, out::blob);
                            case ViewLag lag -> out.octet(1).number(lag.ticks);
                        })
                        .toBytes());
    }

    static SeatChange of(Payload payload) {
        WireIn in = new WireIn(payload.bytes());
        int seat = in.octet();
        SeatChange change = in.upTo(1) == 0
                ? new Setup(seat, in.list(BYTES_PER_TICK, () -> in.blob(BYTES_PER_TICK)))
                : new ViewLag(seat, in.upTo(ViewLag.MAX_TICKS));
        in.requireEnd();
        return change;
    }
}
