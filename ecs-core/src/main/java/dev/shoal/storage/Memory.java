package dev.shoal.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A world's one shared arena, handed out from slabs. Nothing returns to the system before {@link #close}. */
public final class Memory implements AutoCloseable {
    private static final long MIN_SLAB_BYTES = 256 << 10;
    private static final long MAX_SLAB_BYTES = 8 << 20;
    private static final int ALIGNMENT = 64;

    private final Arena arena = Arena.ofShared();
    private final Map<Integer, Pool> pools = new HashMap<>();
    private MemorySegment slab = MemorySegment.NULL;
    private long slabUsed;

    public synchronized MemorySegment allocate(long bytes) {
        if (bytes > slab.byteSize() - slabUsed) {
            slab = arena.allocate(
                    Math.max(bytes, Math.clamp(slab.byteSize() * 2, MIN_SLAB_BYTES, MAX_SLAB_BYTES)), ALIGNMENT);
            slabUsed = 0;
        }
        MemorySegment piece = slab.asSlice(slabUsed, bytes);
        slabUsed += (bytes + ALIGNMENT - 1) & -ALIGNMENT;
        return piece;
    }

    synchronized Pool pool(int blockBytes) {
        return pools.computeIfAbsent(blockBytes, Pool::new);
    }

    @Override
    public void close() {
        arena.close();
    }

    /** The spare blocks of one size. A render thread that closes a snapshot returns blocks too, hence the lock. */
    final class Pool {
        private final int blockBytes;
        private final ArrayDeque<Block> spare = new ArrayDeque<>();

        private Pool(int blockBytes) {
            this.blockBytes = blockBytes;
        }

        synchronized @Nullable Block poll() {
            return spare.pollLast();
        }

        synchronized void give(Block block) {
            spare.addLast(block);
        }

        /** Adds new blocks that lie side by side. */
        void allocateInto(Queue<Block> run, int blocks) {
            for (int i = 0; i < blocks; i++) {
                run.add(new Block(allocate(blockBytes)));
            }
        }
    }
}
