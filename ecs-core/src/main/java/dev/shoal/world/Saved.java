package dev.shoal.world;

import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A struct as a save has it, for a migration to read. A getter throws {@link IllegalArgumentException} if the field is
 * absent or of another type.
 *
 * @param name its declaration's name, or its union case's
 */
public record Saved(String name, Map<String, Object> fields) {
    /** A boolean. */
    public boolean flag(String field) {
        return get(field, Boolean.class);
    }

    /** Any integer. */
    public long number(String field) {
        Number number = get(field, Number.class);
        return (number instanceof Float || number instanceof Double ? get(field, Long.class) : number).longValue();
    }

    /** A {@code float} or a {@code double}. */
    public double floating(String field) {
        return fields.get(field) instanceof Float single ? single : get(field, Double.class);
    }

    /** A fixed-point number. */
    public Fix fix(String field) {
        return get(field, Fix.class);
    }

    /** A handle, which is valid in the loaded world. */
    public Entity entity(String field) {
        return get(field, Entity.class);
    }

    /** A reference, as one to the table that the caller names. */
    public <T> Ref<T> ref(String field) {
        Ref<?> saved = get(field, Ref.class);
        return new Ref<>(saved.bits());
    }

    /** A string, or an enum constant's name. */
    public String text(String field) {
        return get(field, String.class);
    }

    /** A struct, a union's case, or a vector with the fields x, y and z. */
    public Saved struct(String field) {
        return get(field, Saved.class);
    }

    /** An array, list, set or grid; a map's entries, with the fields key and value; the set bits; or the flags' names. */
    public List<?> list(String field) {
        return get(field, List.class);
    }

    /** Whether the save has the field. */
    public boolean has(String field) {
        return fields.containsKey(field);
    }

    /**
     * A field of any type, as a value of a class: a vector, a timer, a shape, an {@code Rng}, an enum, an array, a {@code BitSet}, or a record or a
     * union whose fields have the saved names. In a named module, your own records must be in a package that it opens.
     */
    public <T> T value(String field, Class<T> type) {
        return SavedObjects.as(get(field, Object.class), type, name + "." + field);
    }

    /** An array, a list, a set, flags or a grid's squares, each as {@link #value} would read it. */
    public <T> List<T> list(String field, Class<T> element) {
        return list(field).stream()
                .map(each -> SavedObjects.as(each, element, name + "." + field))
                .toList();
    }

    /** A map in the order of its keys, each part as {@link #value} would read it. */
    public <K, V> Map<K, V> map(String field, Class<K> key, Class<V> value) {
        Map<K, V> entries = new LinkedHashMap<>();
        list(field, Saved.class).forEach(entry -> entries.put(entry.value("key", key), entry.value("value", value)));
        return entries;
    }

    private <T> T get(String field, Class<T> type) {
        Object value = fields.get(field);
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("The saved " + name + " has no " + type.getSimpleName() + " called "
                    + field + ". Its fields are " + fields.keySet() + ".");
        }
        return type.cast(value);
    }
}
