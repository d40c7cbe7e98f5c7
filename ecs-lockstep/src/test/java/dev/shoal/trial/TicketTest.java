package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.Cause;
import dev.shoal.link.Token;
import dev.shoal.relay.RelayOptions;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TicketTest {
    private final Standing standing = new Standing("here");
    private final Party party = new Party(2, Party.ROOM, RelayOptions.DEFAULT.withMembership(standing));
    private final byte[] good = signed(standing.ticket("yard", 0, 1, 2, 0));

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void aTicketGivesItsOwnSeat() {
        assertThat(((WireMessage.Welcome) show(good).heard.getFirst()).ownSeats())
                .containsExactly(1);
    }

    @Test
    void noTicketAForgedOneOrAnyChangedByteIsRefused() {
        assertRefused(new byte[0], "needs a ticket");
        assertRefused(
                standing.ticket("yard", 0, 1, 2, 0).sign(Standing.newKeys().getPrivate()),
                "not from this relay's lobby");
        for (int at = 0; at < good.length; at++) {
            byte[] changed = good.clone();
            changed[at] ^= 1;
            assertRefused(changed, "not from this relay's lobby");
        }
        assertThat(party.network.relay().rooms()).isZero();
    }

    @Test
    void aTicketIsForOneRoomRelayAndSize() {
        assertRefused(signed(standing.ticket("shed", 0, 1, 2, 0)), "another room");
        assertRefused(signed(standing.ticket("yard", 0, 1, 3, 0)), "a match of 3 seats");
        assertThat(show(signed(new Standing("there").ticket("yard", 0, 1, 2, 0)))
                        .goodbye()
                        .detail())
                .contains("another relay");
        Rogue greedy = new Rogue(party);
        greedy.ticket = good;
        assertThat(greedy.join(2).goodbye().detail()).contains("for one player");
    }

    @Test
    void anExpiredTicketIsRefusedButItsHolderMayComeBack() {
        Rogue holder = show(good);
        byte[] unused = signed(standing.ticket("yard", 0, 0, 2, 0));
        standing.nowMillis += 60_000;
        assertRefused(unused, "expired");
        Rogue again = new Rogue(party);
        again.caller = new Caller(holder.caller.token(), 1, 1, "", "");
        again.ticket = good;
        assertThat(again.join(1).heard.getFirst()).isInstanceOf(WireMessage.Welcome.class);
    }

    @Test
    void aUsedTicketIsRefusedWhileItsHolderStaysAndAfterThat() {
        Rogue other = show(signed(standing.ticket("yard", 0, 0, 2, 0)));
        Rogue holder = show(good);
        party.run(100);
        assertRefused(good, "has been used");
        assertThat(holder.closed).isFalse();
        holder.say(new WireMessage.Leave());
        party.run(100);
        assertRefused(good, "has been used");
        other.say(new WireMessage.Leave());
        party.run(100);
        assertThat(show(signed(standing.ticket("yard", 0, 0, 2, 0))).goodbye().detail())
                .contains("is gone");
    }

    @Test
    void aFreshTicketGivesAPlayerTheSeatBackAfterACrash() {
        Rogue crashed = show(good);
        Rogue back = new Rogue(party);
        back.caller = new Caller(Token.random(), 2, 0, "", "");
        back.ticket = signed(standing.ticket("yard", 0, 1, 2, 0));
        assertThat(((WireMessage.Welcome) back.join(1).heard.getFirst()).ownSeats())
                .containsExactly(1);
        assertThat(crashed.goodbye().cause()).isEqualTo(Cause.REPLACED);
    }

    @Test
    void aPlayerWhoLeftCannotTakeTheSeatFromTheNext() {
        Rogue next =
                show(signed(new Ticket("yard", 0, "here", List.of(1), 2, "next", 0, 2, standing.nowMillis + 1, 1)));
        assertRefused(good, "since given to another");
        assertThat(next.closed).isFalse();
    }

    @Test
    void aRoomThatNeverBeganOpensAgain() {
        show(good).say(new WireMessage.Leave());
        party.run(100);
        assertThat(show(signed(standing.ticket("yard", 0, 0, 2, 0))).heard.getFirst())
                .isInstanceOf(WireMessage.Welcome.class);
    }

    @Test
    void aHigherEpochEndsTheRoomAndALowerOneIsSentAway() {
        Rogue old = show(good);
        assertThat(show(signed(standing.ticket("yard", 1, 0, 2, 2))).closed).isFalse();
        assertThat(old.goodbye().cause()).isEqualTo(Cause.MOVED);
        assertThat(show(signed(standing.ticket("yard", 0, 1, 2, 0))).goodbye().cause())
                .isEqualTo(Cause.MOVED);
    }

    private void assertRefused(byte[] ticket, String why) {
        Rogue rogue = show(ticket);
        assertThat(rogue.heard).hasSize(1);
        assertThat(rogue.goodbye().cause()).isEqualTo(Cause.TICKET);
        assertThat(rogue.goodbye().detail()).contains(why);
    }

    private Rogue show(byte[] ticket) {
        Rogue rogue = new Rogue(party);
        rogue.ticket = ticket;
        return rogue.join(1);
    }

    private static byte[] signed(Ticket ticket) {
        return ticket.sign(Standing.KEYS.getPrivate());
    }
}
