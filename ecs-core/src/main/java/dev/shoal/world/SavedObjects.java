package dev.shoal.world;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.math.Rng;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes values of today's classes from what a {@link Saved} holds. It uses reflection, which is fit for a load and not for a tick. */
final class SavedObjects {
    /** The library's values call a fixed-point field {@code x} their {@code rawX}. */
    private static final String RAW = "raw";

    private SavedObjects() {}

    @SuppressWarnings("unchecked") // A primitive's class cannot cast its box.
    static <T> T as(Object saved, Class<T> type, String path) {
        return (T) convert(saved, type, path);
    }

    private static Object convert(Object saved, Type wanted, String path) {
        if (wanted instanceof ParameterizedType generic && saved instanceof List<?> items) {
            return collection(items, generic, path);
        }
        Class<?> type = MethodType.methodType(
                        (Class<?>) (wanted instanceof ParameterizedType generic ? generic.getRawType() : wanted))
                .wrap()
                .returnType();
        Object made = type.isInstance(saved)
                ? saved
                : switch (saved) {
                    case Saved struct -> record(struct, type, path);
                    case String name
                    when type.isEnum() ->
                        Stream.of(type.getEnumConstants())
                                .filter(each -> ((Enum<?>) each).name().equals(name))
                                .findFirst()
                                .orElse(null);
                    case Float single when type == Double.class -> single.doubleValue();
                    case Long _, BigInteger _ -> integer(((Number) saved).longValue(), type);
                    case List<?> items when type.isArray() -> array(items, type.componentType(), path);
                    case List<?> bits
                    when type == BitSet.class ->
                        bits.stream()
                                .mapToInt(bit -> as(bit, Integer.class, path))
                                .collect(BitSet::new, BitSet::set, BitSet::or);
                    default -> null;
                };
        if (made == null) {
            throw new IllegalArgumentException(
                    "The saved %s is no %s: it is %.100s".formatted(path, type.getSimpleName(), saved));
        }
        return made;
    }

    /** An unsigned field's heap value holds its bits, so a number may use the sign's bit too. */
    private static @Nullable Object integer(long number, Class<?> type) {
        if (type == Integer.class && (number == (int) number || number >>> Integer.SIZE == 0)) {
            return (int) number;
        } else if (type == Short.class && (number == (short) number || number >>> Short.SIZE == 0)) {
            return (short) number;
        } else if (type == Byte.class && (number == (byte) number || number >>> Byte.SIZE == 0)) {
            return (byte) number;
        }
        return type == Rng.class ? Rng.withState(number) : type == Long.class ? (Object) number : null;
    }

    private static Object array(List<?> items, Class<?> element, String path) {
        Object array = Array.newInstance(element, items.size());
        IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, convert(items.get(i), element, path)));
        return array;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The enum's class is known only at run time.
    private static Object collection(List<?> items, ParameterizedType type, String path) {
        Type[] arguments = type.getActualTypeArguments();
        if (type.getRawType() == Map.class) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (Object item : items) {
                Saved entry = as(item, Saved.class, path);
                entries.put(
                        convert(entry.value("key", Object.class), arguments[0], path),
                        convert(entry.value("value", Object.class), arguments[1], path));
            }
            return entries;
        } else if (type.getRawType() == Grid.class) {
            throw new IllegalArgumentException("The saved " + path + " is a grid. Read its squares with list.");
        }
        Collection<Object> elements = type.getRawType() == EnumSet.class
                ? EnumSet.noneOf((Class) arguments[0])
                : type.getRawType() == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
        items.forEach(item -> elements.add(convert(item, arguments[0], path)));
        return elements;
    }

    private static @Nullable Object record(Saved struct, Class<?> type, String path) {
        if (type.isSealed() && !type.isRecord()) {
            return Stream.of(type.getPermittedSubclasses())
                    .filter(each -> each.getSimpleName().equals(struct.name()))
                    .findFirst()
                    .map(each -> record(struct, each, path))
                    .orElse(null);
        } else if (!type.isRecord()) {
            return null;
        }
        RecordComponent[] fields = type.getRecordComponents();
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.trySetAccessible();
            return constructor.newInstance(
                    Stream.of(fields).map(field -> field(struct, field, path)).toArray());
        } catch (ReflectiveOperationException failure) {
            throw new IllegalArgumentException(
                    "The saved " + path + " cannot become a " + type.getSimpleName() + ": "
                            + requireNonNullElse(failure.getCause(), failure),
                    failure);
        }
    }

    private static Object field(Saved struct, RecordComponent field, String path) {
        String name = field.getName();
        if (!struct.has(name) && name.startsWith(RAW) && name.length() > RAW.length()) {
            return struct.fix(Character.toLowerCase(name.charAt(RAW.length())) + name.substring(RAW.length() + 1))
                    .raw();
        }
        return convert(struct.value(name, Object.class), field.getGenericType(), path + "." + name);
    }
}
