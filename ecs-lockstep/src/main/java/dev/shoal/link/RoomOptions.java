package dev.shoal.link;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.world.WorldOptions;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * A room's name and rules. The first client to name a room makes it with its rules, and with the seats and the setup of
 * its {@code WorldOptions}. Of later clients only the name and the password count. Each {@code with} method returns a changed copy.
 */
public final class RoomOptions {
    /** The most characters in a name or a password. */
    public static final int MAX_NAME_LENGTH = 64;
    /** The slowest that a match can run. */
    public static final int MIN_SPEED_PERCENT = 25;
    /** The fastest that a match can run. */
    public static final int MAX_SPEED_PERCENT = 400;
    /** Over 30 years at 1,000 ticks a second. */
    public static final long MAX_TICK = 1L << 40;

    private final String name;
    private String password = "";
    private OptionalLong seed = OptionalLong.empty();
    private int playersToStart = WorldOptions.MAX_SEATS;
    private LateInput lateInput = LateInput.REPLACE;
    private int deadlineMillis = 50;
    private int idleSeconds = 60;
    private int botSeconds;
    private int pauses = 3;
    private boolean speedChanges;
    private boolean checksums = true;
    private long lastTick = MAX_TICK;

    private RoomOptions(String name) {
        this.name = name;
    }

    /** Takes 1 to {@link #MAX_NAME_LENGTH} characters, none of them a control character. */
    public static RoomOptions named(String name) {
        Bounds.inRange("The length of a room's name", name.length(), 1, MAX_NAME_LENGTH);
        return new RoomOptions(Bounds.printable("A room's name", name));
    }

    /** Up to 64 characters that every player and spectator must give. By default there are none. */
    public RoomOptions withPassword(String text) {
        Bounds.inRange("The length of a password", text.length(), 0, MAX_NAME_LENGTH);
        return changed(copy -> copy.password = Bounds.printable("A password", text));
    }

    /** By default the relay draws the seed. */
    public RoomOptions withSeed(long value) {
        return changed(copy -> copy.seed = OptionalLong.of(value));
    }

    /** Starts once so many seats are taken; by default, all. Others may join later. */
    public RoomOptions withPlayersToStart(int count) {
        return changed(
                copy -> copy.playersToStart = Bounds.inRange("playersToStart", count, 1, WorldOptions.MAX_SEATS));
    }

    /** What happens to input that is up to 1,000 ms past its tick's time. By default it is replaced after 50 ms. */
    public RoomOptions withLateInput(LateInput policy, int millis) {
        return changed(copy -> {
            copy.lateInput = requireNonNull(policy);
            copy.deadlineMillis = Bounds.inRange("deadlineMillis", millis, 0, 1000);
        });
    }

    /** A seat is idle after so much game time with no change of input and no command. Zero is never; the default is 60. */
    public RoomOptions withIdleSeconds(int seconds) {
        return changed(copy -> copy.idleSeconds = Bounds.inRange("idleSeconds", seconds, 0, 86_400));
    }

    /** A seat that is so long without a change or a player goes to a bot, until its player acts. Zero, the default, is never. */
    public RoomOptions withBotSeconds(int seconds) {
        return changed(copy -> copy.botSeconds = Bounds.inRange("botSeconds", seconds, 0, 86_400));
    }

    /** The pauses that each seat has in hand, 3 by default. It gets one back every five minutes. */
    public RoomOptions withPauses(int count) {
        return changed(copy -> copy.pauses = Bounds.inRange("pauses", count, 0, 1000));
    }

    /** Whether players may change the speed. By default they may not. */
    public RoomOptions withSpeedChanges(boolean allowed) {
        return changed(copy -> copy.speedChanges = allowed);
    }

    /** Whether the relay compares the checksums of confirmed ticks, as it does by default. */
    public RoomOptions withChecksums(boolean compared) {
        return changed(copy -> copy.checksums = compared);
    }

    /** Finishes the match at a tick. By default it runs until the players leave. */
    public RoomOptions withLastTick(long tick) {
        return changed(copy -> copy.lastTick = Bounds.inRange("lastTick", tick, 1, MAX_TICK));
    }

    /** As given to {@link #named}. */
    public String name() {
        return name;
    }

    /** As given to {@link #withPassword}, or empty. */
    public String password() {
        return password;
    }

    /** As given to {@link #withSeed}, if any was. */
    public OptionalLong seed() {
        return seed;
    }

    /** As given to {@link #withPlayersToStart}. */
    public int playersToStart() {
        return playersToStart;
    }

    /** As given to {@link #withLateInput}. */
    public LateInput lateInput() {
        return lateInput;
    }

    /** As given to {@link #withLateInput}. */
    public int deadlineMillis() {
        return deadlineMillis;
    }

    /** As given to {@link #withIdleSeconds}. */
    public int idleSeconds() {
        return idleSeconds;
    }

    /** As given to {@link #withBotSeconds}. */
    public int botSeconds() {
        return botSeconds;
    }

    /** As given to {@link #withPauses}. */
    public int pauses() {
        return pauses;
    }

    /** As given to {@link #withSpeedChanges}. */
    public boolean speedChanges() {
        return speedChanges;
    }

    /** As given to {@link #withChecksums}. */
    public boolean checksums() {
        return checksums;
    }

    /** As given to {@link #withLastTick}, or {@link #MAX_TICK}. */
    public long lastTick() {
        return lastTick;
    }

    private RoomOptions changed(Consumer<RoomOptions> change) {
        RoomOptions copy = new RoomOptions(name);
        copy.password = password;
        copy.seed = seed;
        copy.playersToStart = playersToStart;
        copy.lateInput = lateInput;
        copy.deadlineMillis = deadlineMillis;
        copy.idleSeconds = idleSeconds;
        copy.botSeconds = botSeconds;
        copy.pauses = pauses;
        copy.speedChanges = speedChanges;
        copy.checksums = checksums;
        copy.lastTick = lastTick;
        change.accept(copy);
        return copy;
    }
}
