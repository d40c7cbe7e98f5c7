package dev.shoal.trial.frozen;

import dev.shoal.math.Attribute;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2i;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Length;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsigned;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Grid;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Issued;
import dev.shoal.world.Outbox;
import dev.shoal.world.TickTimer;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The game of the committed saves and replays. It must never change: add another game for a new type of field. */
@Game(ticksPerSecond = 10, systems = Museum.Age.class)
final class Museum {
    enum Wing {
        EAST,
        WEST
    }

    @Union
    sealed interface Loan {
        record Owned() implements Loan {}

        record Borrowed(@Length(16) String from, TickTimer due) implements Loan {}
    }

    @Component
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Exhibit(
            boolean lit,
            @Unsigned byte room,
            short floor,
            int years,
            long serial,
            Fix worth,
            Vec3 at,
            Entity beside,
            Rng dust,
            EnumSet<Wing> wings,
            @Length(2) Vec2i[] lamps,
            @Length(65) BitSet alarms,
            Attribute fame,
            Loan loan,
            List<Loan> history,
            Set<Wing> seenIn,
            Map<Integer, Fix> bids) {}

    @Singleton
    record Plan(@Length({5, 3}) Grid<Wing> floor) {}

    @Setup
    record Season(int year) {}

    @Input
    record Visit(
            byte people,
            @Range(min = -2, max = 2, fractionBits = 4) Fix pace,
            Wing wing,
            @Press boolean knock) {}

    @Command
    record Gift(Entity beside, List<Loan> loans) {}

    @Signal
    record Bell(int rings) {}

    static final class Age {
        @Start
        static void open(Changes changes, PlanMut plan, Rng random) {
            Entity last = Entity.NONE;
            for (int i = 0; i < 3; i++) {
                Loan loan = i == 1 ? new Loan.Borrowed("Køge", new TickTimer(99)) : new Loan.Owned();
                last = changes.spawn(new Exhibit(
                        true,
                        (byte) 200,
                        (short) -1,
                        i,
                        Long.MIN_VALUE,
                        Fix.HALF,
                        Vec3.of(i, 2, 3),
                        last,
                        random.split(),
                        EnumSet.of(Wing.WEST),
                        new Vec2i[] {Vec2i.of(1, 2), Vec2i.of(3, 4)},
                        BitSet.valueOf(new long[] {5, 1}),
                        Attribute.of(Fix.TWO),
                        loan,
                        List.of(loan),
                        Set.of(Wing.EAST),
                        Map.of(7, Fix.ONE)));
            }
            changes.destroy(last);
            plan.floor().set(4, 1, Wing.WEST);
        }

        @Each
        static void age(
                ExhibitMut exhibit,
                Inputs<Visit> visits,
                Inbox<Bell> heard,
                Outbox<Bell> bells,
                Commands<Gift> gifts,
                Season season) {
            exhibit.years(exhibit.years()
                    + visits.previous(0).people()
                    + heard.size()
                    + season.year()
                    + exhibit.dust().nextInt(9));
            bells.send(new Bell(exhibit.years()));
            Visit visit = visits.current(0);
            exhibit.worth(exhibit.worth().plus(visit.pace()));
            exhibit.lit(exhibit.lit() ^ (visit.knock() && visit.wing() == Wing.WEST));
            for (Issued<Gift> gift : gifts) {
                exhibit.serial(exhibit.serial() + gift.command().loans().size() + gift.seat());
                exhibit.beside(gift.command().beside());
            }
        }
    }
}
