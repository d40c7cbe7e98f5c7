package dev.shoal.match;

/** What a match is doing. */
public enum Status {
    /** It is dialling the relay, for the first time or again. */
    CONNECTING,
    /** It is in its room, and waits for the other players or for a snapshot. */
    WAITING,
    /** It shows each tick when that is due. */
    RUNNING,
    /** It lacks the input to go on. */
    STALLED,
    /** It is behind and computes as fast as it may. Events are muted. */
    CATCHING_UP,
    /** A player has stopped the clock. */
    PAUSED,
    /** It has confirmed the room's or the replay's last tick, or the tick with the game's {@code @Result}. */
    FINISHED,
    /** It cannot go on. {@link Match#ending} says why. */
    ENDED
}
