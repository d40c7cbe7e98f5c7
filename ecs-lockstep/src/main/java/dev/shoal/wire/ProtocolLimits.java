package dev.shoal.wire;

/** The limits that both ends keep to. docs/protocol.md gives what happens past each. */
public final class ProtocolLimits {
    /** A relay speaks both versions, and a client falls back to the first if the relay refuses the latest. */
    public static final int PROTOCOL = 2;

    public static final int FIRST_PROTOCOL = 1;
    public static final int INPUT_BYTES = 64;
    public static final int PLAYERS_PER_CONNECTION = 8;
    public static final int INPUTS_PER_MESSAGE = 256;
    public static final int FRAMES_PER_MESSAGE = 256;
    public static final int CHECKSUMS_PER_MESSAGE = 4096;
    public static final int COMMAND_BYTES = 16 << 10;
    /** The commands of one client that have been sent and are in no tick yet. */
    public static final int COMMANDS_IN_FLIGHT = 64;

    public static final int COMMANDS_PER_TICK = 256;
    public static final int COMMAND_BYTES_PER_TICK = 64 << 10;
    public static final int ROOM_SETUP_BYTES = 32 << 10;
    public static final int PLAYER_SETUP_BYTES = 512;
    public static final int SNAPSHOT_BYTES = 64 << 20;
    /** The fields in one state for a thin client, of which each component and each entity counts as four more. */
    public static final int UPDATE_WORDS = 1 << 22;

    /** Above it, pieces and the tail of frames wait. */
    public static final int BULK_BACKLOG_BYTES = 256 << 10;
    /** How many seconds of frames a relay always keeps, and how far a client may fall behind the best that it has been. */
    public static final int LOG_SECONDS = 120;

    /** The most that a relay keeps of a room's frames, also for a client that is catching up. */
    public static final int LOG_BYTES = 32 << 20;

    /** The memory that a frame takes in a long backlog, beyond its bytes. */
    public static final int LOGGED_FRAME_OVERHEAD_BYTES = 32;

    private ProtocolLimits() {}
}
