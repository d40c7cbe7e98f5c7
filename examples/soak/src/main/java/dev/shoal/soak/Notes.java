package dev.shoal.soak;

import dev.shoal.link.Cause;
import dev.shoal.link.MatchResult;
import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.view.EventStage;
import dev.shoal.world.SystemFailedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one peer was told. */
final class Notes {
    final List<ConfirmedTick> ticks = new ArrayList<>();
    /** What no healthy match may say. */
    final List<String> faults = new ArrayList<>();

    final Set<Long> confirmedEvents = new HashSet<>();
    int rolledBackTicks;
    int restores;
    int errors;
    Notice.@Nullable Ended ending;
    final Set<MatchResult> results = new HashSet<>();

    private final Map<Long, EventStage> stages = new HashMap<>();

    void listenTo(Match match, Class<?> eventType) {

        match.onEvent(eventType, (stage, event) -> {
            EventStage before = stages.put(event.origin(), stage);
            if (before != (stage == EventStage.PREDICTED ? null : EventStage.PREDICTED)) {
                faults.add("an event of tick " + event.tick() + " came as " + stage + " after " + before);
            } else if (stage == EventStage.CONFIRMED) {
                confirmedEvents.add(event.origin());
            }
        });
    }

    void take(Progress progress) {
        rolledBackTicks += progress.rolledBackTicks();
        for (Notice notice : progress.notices()) {
            switch (notice) {
                case Notice.Desynced desync -> faults.add("the relay saw a desync in tick " + desync.tick());
                case Notice.Restored _ -> restores++;
                case Notice.Finished(MatchResult result) -> results.add(result);
                case Notice.Ended ended -> ending = ended;
                default -> {}
            }
        }
    }

    /** Whether the match ended, as it should, for an error that was planted in a system. */
    boolean endedByMishap() {
        return ending != null
                && ending.cause() == Cause.SYSTEM_FAILED
                && ending.failure() instanceof SystemFailedException failure
                && failure.getCause() instanceof Mishap.Planted;
    }

    boolean hasUnsettledEvents() {
        return stages.containsValue(EventStage.PREDICTED);
    }

    /** A new match in a new process hears of events anew. */
    void forgetEvents() {
        stages.clear();
    }
}
