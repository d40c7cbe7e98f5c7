package dev.shoal.match;

import dev.shoal.world.Difference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Where two peers parted. It holds no token.
 *
 * @param differences up to 100 fields after the first tick that differs, the likeliest cause first, each with this
 *     peer's value on the left
 * @param system the first system whose results differ, if both sides got their own result again when they tried
 * @param candidates that system, or else all that can write a field that differs
 * @param remark why something is lacking, or nothing
 */
public record DesyncReport(
        Notice.Desynced desync,
        List<Difference> differences,
        Optional<String> system,
        List<String> candidates,
        String remark) {
    /** Writes {@link #toText} as UTF-8. */
    public void write(Path file) throws IOException {
        Files.writeString(file, toText());
    }

    /** The report, for people to read. */
    public String toText() {
        StringBuilder text = new StringBuilder("The first tick that differs is " + desync.tick() + ".\n");
        text.append(
                switch (desync.verdict()) {
                    case RIGHT -> "This peer is on the deciding side. Outvoted seats: " + desync.oddSeats() + "\n";
                    case ODD -> "This peer was outvoted. Outvoted seats: " + desync.oddSeats() + "\n";
                    case TIE -> "No side has a majority, so nobody was restored.\n";
                });
        text.append(system.map(name -> "The system " + name + " is the first whose results differ.\n")
                .orElse("The tick could not be reproduced on both sides. Candidates: " + String.join(", ", candidates)
                        + "\n"));
        text.append(remark.isEmpty() ? "" : remark + "\n");
        for (Difference difference : differences) {
            text.append('\n')
                    .append(difference.entity().isNone() ? "" : difference.entity() + " ")
                    .append(difference.field())
                    .append("\n  here:  ")
                    .append(difference.left())
                    .append("\n  there: ")
                    .append(difference.right())
                    .append('\n');
        }
        return text.toString();
    }
}
