package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Nanos;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Message;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One attempt at a snapshot: a donor sends its state, and it counts if most of the witnesses have the same digest. */
final class Gathering {

    private static final long MAX_NANOS = 100 * Nanos.SECOND;

    private final int id;
    private final long tick;
    private final Frame frame;
    private final Member donor;
    /** The connection on which each was asked. The donor is one of them. */
    private final Map<Member, Connection> witnesses = new LinkedHashMap<>();

    private final Map<Member, byte[]> digests = new LinkedHashMap<>();
    private final List<Long> commandsRun;
    private final Upload upload;
    private final long beganAt;
    private final long patienceNanos;

    /** A state that may be handed out, and the message that announces it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Agreed(Message.Restore restore, byte[] save) {}

    /** The first of the witnesses is the donor. */
    Gathering(int id, FrameLog log, List<Member> asked, long patienceNanos, Consumer<Runnable> worker, long now) {

        this.id = id;
        this.patienceNanos = patienceNanos;
        tick = log.sealed();
        frame = log.latest();
        donor = asked.getFirst();
        commandsRun = log.commandsRun();
        upload = new Upload(id, worker);
        beganAt = now;
        for (Member member : asked) {
            witnesses.put(member, requireNonNull(member.connection));
            member.send(new Message.Capture(id, tick, member.equals(donor)));
        }
    }

    void receive(Member member, Message.Digest digest) {
        if (digest.id() == id
                && witnesses.containsKey(member)
                && !(member.equals(donor) && digest.sha256().length > 0)) {
            digests.putIfAbsent(member, digest.sha256());
        }
    }

    void receive(Member member, Message.Piece piece) {
        if (member.equals(donor)) {
            upload.add(piece);
        }
    }

    long heldBytes() {
        return upload.sizeBytes();
    }

    void abandon() {
        upload.abandon();
    }

    @Nullable
    Agreed agreed() {
        byte[] digest = upload.digest();
        if (digest == null) {
            return null;
        }
        digests.put(donor, digest);
        byte[] save = upload.save();
        if (save == null || 2 * support(digest) <= digests.size() + outstanding()) {
            return null;
        }
        return new Agreed(new Message.Restore(id, tick, digest, commandsRun, frame.encodeAlone()), save);
    }

    /** Ask only once {@link #agreed} has given null. */
    boolean hasFailed(long now) {
        return outstanding() == 0
                || (upload.isWhole()
                        ? digests.containsKey(donor) && upload.save() == null
                        : digests.containsKey(donor) || isOut(donor))
                || now - beganAt > Math.min(MAX_NANOS, patienceNanos + upload.sizeBytes() * Upload.NANOS_PER_BYTE);
    }

    private long support(byte[] digest) {
        return digests.values().stream()
                .filter(each -> Arrays.equals(each, digest))
                .count();
    }

    private long outstanding() {
        return witnesses.keySet().stream()
                .filter(member -> !digests.containsKey(member) && !isOut(member))
                .count();
    }

    private boolean isOut(Member member) {
        return requireNonNull(witnesses.get(member)).isClosed() || member.stage != Member.Stage.FOLLOWING;
    }
}
