package dev.shoal.tables.tool;

import dev.shoal.data.DataException;
import dev.shoal.runtime.Bakeable;
import dev.shoal.tables.file.Problems;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;

/** Writes baked files, so that a game that starts meanwhile reads each either old or new, and never half. */
final class BakedFolder {
    private BakedFolder() {}

    static void write(Path folder, Map<String, byte[]> files, boolean prune) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new DataException(Problems.printable(folder + " is a file, and --into takes a folder."), null);
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            // An unchanged file keeps its time, so that a build does not pack its jar again.
            if (!Files.isRegularFile(target) || !Arrays.equals(Files.readAllBytes(target), file.getValue())) {
                Path draft = folder.resolve(".shoal-" + UUID.randomUUID() + ".tmp");
                try {
                    Files.move(Files.write(draft, file.getValue()), target, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(draft);
                }
            }
        }
        try (DirectoryStream<Path> baked = Files.newDirectoryStream(folder, "*" + Bakeable.SUFFIX)) {
            for (Path file : baked) {
                if (prune && !files.containsKey(file.getFileName().toString())) {
                    Files.delete(file);
                }
            }
        }
    }
}
