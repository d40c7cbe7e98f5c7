package dev.shoal.packing;

import static java.util.Objects.requireNonNull;

import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.StructType;
import dev.shoal.message.MessageException;
import dev.shoal.message.Protocol;
import dev.shoal.save.Migrator;
import dev.shoal.save.OldValues;
import dev.shoal.save.Refusals;
import dev.shoal.save.TypeDescriptions;
import dev.shoal.save.ValueTrees;
import dev.shoal.save.VarintReader;
import dev.shoal.save.VarintWriter;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.Saved;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns messages into bytes and back. The bytes are a version, a description of the message's type, and its stream, as
 * in a save. A reader can therefore match fields by name.
 */
public final class MessageBytes {
    private static final int VERSION = 1;

    /** Decoding may take this many bytes of heap for each byte of the message, plus a small fixed allowance. */
    private static final int HEAP_PER_BYTE = 512;

    private final Map<String, DeclaredType<?>> types = new TreeMap<>();
    private final Migrator migrator;

    public MessageBytes(List<DeclaredType<?>> declarations) {
        for (DeclaredType<?> type : declarations) {
            DeclaredType<?> earlier = types.put(type.toString(), type);
            if (earlier != null && !earlier.equals(type)) {
                throw new IllegalArgumentException(earlier.type.getName() + " and " + type.type.getName()
                        + " have one name on the wire. Rename one.");
            }
        }
        migrator = new Migrator(
                DeclaredType.renamesOf(declarations), OldValues.ZEROS, Migrations.NONE, true, Refusals.FIRST);
    }

    public byte[] encode(Object message) {
        DeclaredType<?> type = types.get(message.getClass().getSimpleName());
        if (type == null || !type.type.isInstance(message)) {
            throw new IllegalArgumentException(
                    message.getClass().getName() + " is no @Message of this protocol, which has " + types.keySet());
        }
        WordBuffer words = new WordBuffer();
        type.flattenAny(message, words);
        byte[] bytes = VarintWriter.bytesOf(out -> {
            out.accept(VERSION);
            TypeDescriptions.write(type.layout.shape(), out);
            Arrays.stream(words.array, 0, words.size).forEach(out);
        });
        if (bytes.length > Protocol.MAX_BYTES) {
            throw new IllegalArgumentException(
                    "A message has up to " + Protocol.MAX_BYTES + " bytes, and this " + type + " has " + bytes.length);
        }
        return bytes;
    }

    public Object decode(byte[] bytes) {
        try {
            VarintReader in = new VarintReader(bytes);
            VarintReader.require(
                    bytes.length <= Protocol.MAX_BYTES && in.getAsLong() == VERSION,
                    "it is too large, or of a later format");
            StructType sent = TypeDescriptions.readStruct(in);
            List<String> names = List.copyOf(types.keySet());
            int position = migrator.find("", names, sent.name());
            if (position < 0) {
                throw notUnderstood("This build has no message " + sent.name());
            }
            DeclaredType<?> type = requireNonNull(types.get(names.get(position)));
            Saved value = ValueTrees.read(sent, in, HEAP_PER_BYTE * (bytes.length + 64L));
            in.requireEnd();
            WordBuffer words = new WordBuffer();
            migrator.write(sent, type.layout.shape(), value, type.toString(), words::put);
            Object message = type.inflateUntrusted(words);
            if (message == null) {
                throw notUnderstood("The constructor of " + type + " refuses what was sent");
            }
            return message;
        } catch (SaveException bad) {
            // The rest of the text is advice on saves.
            throw notUnderstood("A message cannot be read: "
                    + bad.reason()
                            .replaceFirst("(?s)\\. .*", "")
                            .replace("saved ", "")
                            .replace("was saved", "was sent"));
        }
    }

    private static MessageException notUnderstood(String why) {
        return new MessageException(MessageException.Reason.NOT_UNDERSTOOD, why);
    }
}
