package dev.shoal.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.testing.compile.Compilation;
import dev.shoal.math.Rng;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Grid;
import dev.shoal.world.Snapshot;
import dev.shoal.world.World;
import dev.shoal.world.WorldState;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random operations on random schemas, against the values' descriptions in a plain map. */
class RandomSchemasTest {
    private final Rng random = Rng.seeded(1);
    /** Per entity and component: each field's description. */
    private Map<List<Object>, List<String>> model = new LinkedHashMap<>();

    static LongStream seeds() {
        return LongStream.range(0, 16);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @SuppressWarnings("unchecked") // RandomSchema says what run() returns.
    @Tag("slow")
    void aWorldHoldsWhatTheModelDoes(long seed, @TempDir Path folder) throws Exception {
        Compilation compilation = Javac.compile("G", new RandomSchema(seed).source());
        assertThat(compilation.diagnostics()).isEmpty();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {Javac.install(compilation, folder).toUri().toURL()},
                getClass().getClassLoader())) {
            List<Object> parts =
                    (List<Object>) loader.loadClass("G").getMethod("run").invoke(null);
            try (World world = (World) parts.get(0);
                    World reloaded = (World) parts.get(1)) {
                Snapshot saved = world.snapshot();
                Map<List<Object>, List<String>> savedModel = Map.of();
                for (int round = 0; round < 150; round++) {
                    change(world, (Record) ((Function<Rng, Object>) parts.get(2)).apply(random));
                    if (round % 25 == 10) {
                        saved = world.snapshot();
                        savedModel = new LinkedHashMap<>(model);
                    } else if (round % 50 == 20) {
                        world.restore(saved);
                        model = new LinkedHashMap<>(savedModel);
                    }
                    if (round % 5 == 0) {
                        reloaded.load(world.toBytes());
                        assertThat(reloaded.checksum()).isEqualTo(world.checksum());
                        assertHolds(reloaded, model);
                        assertHolds(saved, savedModel);
                    }
                    assertHolds(world, model);
                }
            }
        }
    }

    private void change(World world, Record value) throws ReflectiveOperationException {
        List<List<Object>> keys = List.copyOf(model.keySet());
        int choice = keys.isEmpty() ? 0 : random.nextInt(9);
        Entity entity = choice < 2
                ? world.spawn(value)
                : (Entity) keys.get(random.nextInt(keys.size())).getFirst();
        List<Object> key = List.of(entity, value.getClass());
        if (choice == 2) {
            world.destroy(entity);
            model.keySet().removeIf(each -> each.getFirst().equals(entity));
        } else if (choice == 3) {
            world.remove(entity, value.getClass());
            model.remove(key);
        } else if (choice < 5 || !model.containsKey(key)) {
            if (choice >= 2) {
                world.add(entity, value);
            }
            model.put(key, fields(value));
        } else {
            Object mut = view(value.getClass(), "Mut", World.class, world, entity);
            if (choice == 5) {
                mut.getClass().getMethod("set", value.getClass()).invoke(mut, value);
                model.put(key, fields(value));
            } else {
                int field = random.nextInt(model.get(key).size());
                setField(mut, value.getClass().getRecordComponents()[field], value);
                List<String> expected = new ArrayList<>(model.get(key));
                expected.set(field, fields(value).get(field));
                model.put(key, expected);
            }
        }
    }

    /** A piece at a time, where the field's type has a way to. */
    @SuppressWarnings("unchecked") // Both sides have the field's type.
    private void setField(Object mut, RecordComponent field, Record source) throws ReflectiveOperationException {
        Object value = field.getAccessor().invoke(source);
        Object live = mut.getClass().getMethod(field.getName()).invoke(mut);
        if (value instanceof Map<?, ?> map) {
            ((Map<Object, Object>) live).putAll(map);
            ((Map<Object, Object>) live).keySet().retainAll(map.keySet());
        } else if (value instanceof Collection<?> elements && !(value instanceof EnumSet) && random.nextBoolean()) {
            ((Collection<Object>) live).removeIf(_ -> true);
            ((Collection<Object>) live).addAll(elements);
        } else if (field.getType().isArray()) {
            for (int i = 0; i < 2; i++) {
                mut.getClass()
                        .getMethod(field.getName(), int.class, field.getType().componentType())
                        .invoke(mut, i, Array.get(value, i));
            }
        } else if (value instanceof Short bits && live instanceof Integer) {
            mut.getClass().getMethod(field.getName(), int.class).invoke(mut, Short.toUnsignedInt(bits));
        } else {
            mut.getClass().getMethod(field.getName(), field.getType()).invoke(mut, value);
        }
    }

    private static void assertHolds(WorldState state, Map<List<Object>, List<String>> expected)
            throws ReflectiveOperationException {
        for (Map.Entry<List<Object>, List<String>> entry : expected.entrySet()) {
            Class<?> type = (Class<?>) entry.getKey().getLast();
            Object view =
                    view(type, "View", WorldState.class, state, entry.getKey().getFirst());
            assertThat(fields((Record) view.getClass().getMethod("get").invoke(view)))
                    .isEqualTo(entry.getValue());
            assertThat(state.query(Filter.of(type)).count())
                    .isEqualTo(expected.keySet().stream()
                            .filter(key -> key.getLast().equals(type))
                            .count());
        }
    }

    private static Object view(Class<?> type, String suffix, Class<?> source, Object state, Object entity)
            throws ReflectiveOperationException {
        return type.getClassLoader()
                .loadClass(type.getSimpleName() + suffix)
                .getMethod("of", source, Entity.class)
                .invoke(null, state, entity);
    }

    private static List<String> fields(Record value) {
        List<String> fields = new ArrayList<>();
        for (RecordComponent field : value.getClass().getRecordComponents()) {
            assertThatCode(() -> fields.add(describe(field.getAccessor().invoke(value))))
                    .doesNotThrowAnyException();
        }
        return fields;
    }

    private static String describe(Object value) {
        return switch (value) {
            case Grid<?> grid ->
                IntStream.range(0, 15)
                        .mapToObj(i -> describe(grid.get(i % 3, i / 3)))
                        .toList()
                        .toString();
            case Record record -> record.getClass().getSimpleName() + fields(record);
            case List<?> list ->
                list.stream().map(RandomSchemasTest::describe).toList().toString();
            case Set<?> set ->
                set.stream().map(RandomSchemasTest::describe).sorted().toList().toString();
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> describe(entry.getKey()) + "=" + describe(entry.getValue()))
                        .sorted()
                        .toList()
                        .toString();
            case Object array
            when array.getClass().isArray() ->
                IntStream.range(0, Array.getLength(array))
                        .mapToObj(i -> describe(Array.get(array, i)))
                        .toList()
                        .toString();
            default -> value.toString();
        };
    }
}
