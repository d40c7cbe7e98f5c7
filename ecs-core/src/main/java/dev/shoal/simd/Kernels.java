package dev.shoal.simd;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs column operations: by the {@link VectorKernel} where this JVM makes that faster, and otherwise by scalar code.
 */
public final class Kernels {
    /** The rows that scalar code takes when a vector kernel stops, before the vector kernel gets another turn. */
    private static final int DETOUR_ROWS = 64;

    /** C2 boxes the masks of fewer lanes, and a kernel that compares is then ten times slower than scalar code. */
    private static final int MIN_COMPARING_LANES = 4;

    private static final MethodType RUN = MethodType.methodType(
            int.class,
            ColumnSpan.class,
            ColumnSpan.class,
            ColumnSpan.class,
            long.class,
            int.class,
            int.class,
            int.class);

    public final Converter converter;
    public final Shuffler shuffler;
    public final WordTransposer wordTransposer;
    public final LineAdder lineAdder;
    public final Blender blender;
    public final FloatTransposer transposer;
    public final FloatVectors floats;

    private final Map<Kernel, VectorKernel> vectorKernels = new EnumMap<>(Kernel.class);
    private final JitWarmUp warmUp;

    private final MethodHandle vectorEntry = UninlinedCalls.of(VectorKernel.class, "run", RUN);
    private final MethodHandle scalarEntry = UninlinedCalls.of(Kernel.class, "run", RUN.changeReturnType(void.class));

    public Kernels(boolean wantLanes) {
        this(wantLanes, JitWarmUp.Machine.REAL);
    }

    Kernels(boolean wantLanes, JitWarmUp.Machine machine) {
        if (wantLanes && lanesPay()) {
            Stream.of(IntegerVectorKernel.values()).forEach(each -> vectorKernels.put(each.definition(), each));
            if (IntegerVectorKernel.LANES >= MIN_COMPARING_LANES) {
                Stream.of(RoundingVectorKernel.values()).forEach(each -> vectorKernels.put(each.definition(), each));
            } else {
                vectorKernels.remove(Kernel.LESS);
            }
        }
        int lanes = vectorKernels.isEmpty() ? 0 : IntegerVectorKernel.LANES;
        warmUp = machine.warmUpOf(Kernels.class, Kernel.values().length, lanes);
        converter = new Converter(machine, lanes);
        shuffler = new Shuffler(machine, lanes);
        wordTransposer = new WordTransposer(machine, lanes);
        lineAdder = new LineAdder(machine, lanes);
        blender = new Blender(machine, lanes);
        transposer = new FloatTransposer(machine, lanes);
        floats = new FloatVectors(machine, lanes);
    }

    /** Does some work during which vector code may slow every world down more than usual, to be compiled sooner. */
    public static void hurry(Runnable work) {
        JitWarmUp.Machine.REAL.hurries().incrementAndGet();
        try {
            work.run();
        } finally {
            JitWarmUp.Machine.REAL.hurries().decrementAndGet();
        }
    }

    public boolean usesLanes() {
        return !vectorKernels.isEmpty();
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes an array.
    boolean isWarm(Kernel kernel) {
        return warmUp.isWarm(kernel.ordinal());
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes an array.
    public void run(Kernel kernel, ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int to) {
        VectorKernel vectorKernel = vectorKernels.get(kernel);
        int row = from;
        for (int probe; vectorKernel != null && (probe = warmUp.probeRows(kernel.ordinal(), to - row)) > 0; ) {
            long began = warmUp.now();
            int done = enter(vectorKernel, out, a, b, k, axis, row, probe);
            warmUp.probed(kernel.ordinal(), done, began);
            row += done;
            if (done < probe) {
                break;
            }
        }
        if (vectorKernel == null || !isWarm(kernel)) {
            enter(kernel, out, a, b, k, axis, row, to - row);
            return;
        }
        while (row < to) {
            int stop = row + enter(vectorKernel, out, a, b, k, axis, row, to - row);
            row = Math.min(to, stop + DETOUR_ROWS);
            if (stop < row) {
                enter(kernel, out, a, b, k, axis, stop, row - stop);
            }
        }
    }

    private int enter(
            VectorKernel vectorKernel,
            ColumnSpan out,
            ColumnSpan a,
            ColumnSpan b,
            long k,
            int axis,
            int from,
            int rows) {
        try {
            return (int) vectorEntry.invokeExact(vectorKernel, out, a, b, k, axis, from, rows);
        } catch (Throwable thrown) {
            throw UninlinedCalls.unchecked(thrown);
        }
    }

    private void enter(
            Kernel kernel, ColumnSpan out, ColumnSpan a, ColumnSpan b, long k, int axis, int from, int rows) {
        try {
            scalarEntry.invokeExact(kernel, out, a, b, k, axis, from, rows);
        } catch (Throwable thrown) {
            throw UninlinedCalls.unchecked(thrown);
        }
    }

    /** Without the optimising compiler every vector is an object. */
    private static boolean lanesPay() {
        Optional<Module> vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector");
        String mode = System.getProperty("java.vm.info", "");
        if (vectorApi.isEmpty() || mode.contains("interpreted") || mode.contains("emulated-client")) {
            return false;
        }
        Kernels.class.getModule().addReads(vectorApi.get());
        return IntegerVectorKernel.LANES >= 2;
    }
}
