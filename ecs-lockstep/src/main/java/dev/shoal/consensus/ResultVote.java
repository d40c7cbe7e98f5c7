package dev.shoal.consensus;

import dev.shoal.link.MatchResult;
import dev.shoal.room.RoomMember;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles how a match came out. The referee's result counts if there is one, and otherwise one that more than half of the connected players report.
 * A report is dropped once half of them have computed its tick with another result or none, so that it cannot win when they leave.
 */
public final class ResultVote {
    private ResultVote() {}

    /** Null while no result has won. */
    public static @Nullable MatchResult winner(List<RoomMember> members) {
        if (members.stream().allMatch(member -> member.claim == null)) {
            return null;
        }
        List<RoomMember> connected = members.stream()
                .filter(member -> member.votes() && member.connection != null)
                .toList();
        List<RoomMember> voters = connected.stream().anyMatch(member -> member.trusted)
                ? connected.stream().filter(member -> member.trusted).toList()
                : connected;
        for (RoomMember member : connected) {
            MatchResult claim = member.claim;
            if (claim == null) {
                continue;
            }
            long agreeing =
                    voters.stream().filter(voter -> claim.equals(voter.claim)).count();
            long opposed = voters.stream()
                    .filter(voter ->
                            !claim.equals(voter.claim) && (voter.claim != null || voter.reports.last() >= claim.tick()))
                    .count();
            if (2 * agreeing > voters.size()) {
                return claim;
            } else if (2 * opposed >= voters.size()) {
                member.claim = null;
            }
        }
        return null;
    }
}
