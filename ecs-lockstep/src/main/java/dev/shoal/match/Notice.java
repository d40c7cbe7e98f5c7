package dev.shoal.match;

import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.world.SeatStatus;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** News of a match, for the player. More kinds may come, so give a switch a default. */
public interface Notice {
    /** In a confirmed tick, a seat's status changed, other than between present and missing. */
    record SeatChanged(long tick, int seat, SeatStatus status) implements Notice {}

    /** A seat stopped the clock after this tick. */
    record Paused(long tick, int seat) implements Notice {}

    /** From this tick on the match runs at another speed. */
    record SpeedChanged(long tick, int percent) implements Notice {}

    /** A local player has joined or left, so {@link Match#seats} is now this. */
    record OwnSeatsChanged(List<Integer> seats) implements Notice {}

    /** A system has ended the match. See {@link Match#result}. */
    record Finished(MatchResult result) implements Notice {}

    /** A pause, a change of speed or a change of seats was not granted. */
    record Denied(String why) implements Notice {}

    /** Checksums first differ in this tick. {@code oddSeats} were outvoted and are being restored; in a tie, none are. */
    record Desynced(long tick, Verdict verdict, List<Integer> oddSeats) implements Notice {}

    /** The other side's state has come, so {@link Match#desyncReport} can now name fields. */
    record ReportReady(long tick) implements Notice {}

    /** The world was taken from a snapshot of this tick. */
    record Restored(long tick) implements Notice {}

    /** The match goes on, and the replay ends here. */
    record RecordingFailed(IOException failure) implements Notice {}

    /** {@code failure} is what the game's code threw, if it did. An {@link Error} is its cause. */
    record Ended(Cause cause, String detail, @Nullable RuntimeException failure) implements Notice {}
}
