package dev.shoal.save;

import dev.shoal.world.SaveException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Hears why saved data cannot be loaded. */
public interface Refusals {
    /** Gives up at the first. */
    Refusals FIRST = (_, reason) -> {
        throw new SaveException(reason);
    };

    /** If this returns, reading goes on with zero in the place of the subject, to find what else is wrong. */
    void refuse(String subject, String reason);

    /** Keeps the first reason for each subject. */
    final class All implements Refusals {
        private static final int MAX_SHOWN = 200;

        private final Map<String, String> reasons = new LinkedHashMap<>();

        @Override
        public void refuse(String subject, String reason) {
            reasons.putIfAbsent(subject, reason);
            if (reasons.size() == MAX_SHOWN) {
                requireNone();
            }
        }

        public void requireNone() {
            if (reasons.size() == 1) {
                throw new SaveException(String.join("", reasons.values()));
            } else if (!reasons.isEmpty()) {
                throw new SaveException("it has " + (reasons.size() == MAX_SHOWN ? "at least " : "") + reasons.size()
                        + " problems.\n- " + String.join("\n- ", reasons.values()));
            }
        }
    }
}
