package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.Control;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.TextType;
import dev.shoal.schema.Key;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code @Range}, {@code @Press} and {@code @Key}. */
final class ControlReader {
    private static final int FRACTION_BITS = 16;

    private ControlReader() {}

    static boolean isData(Kind kind) {
        return kind == Kind.TABLE || kind == Kind.CONFIG || kind == Kind.STRUCT;
    }

    /** {@code allowed} tells whether the slot is a direct field of a table. Empty if it is no key, or is wrong. */
    static Optional<Control> key(Slot slot, FieldType type, boolean allowed, List<Control> earlier, Problems problems) {
        if (!Mirrors.has(slot.annotated(), Key.class)) {
            return Optional.empty();
        }
        String flaw;
        if (!allowed) {
            flaw = "is not a field of a @Table itself. Remove @Key.";
        } else if (earlier.stream().anyMatch(Control.Keyed.class::isInstance)) {
            flaw = "is a second key, and a table has one. Remove one @Key.";
        } else if (type instanceof StringType
                || type instanceof TextType
                || type instanceof EnumType
                || (type instanceof Scalar scalar && scalar.signed() && scalar != Scalar.FIX)) {
            return Optional.of(new Control.Keyed(slot.name()));
        } else {
            flaw = "cannot be a @Key. Use a signed integer, a String or an enum.";
        }
        problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + flaw);
        return Optional.empty();
    }

    /** {@code direct} tells whether the slot is the declaration's own. Empty if it has neither, or is wrong. */
    static Optional<Control> read(Slot slot, FieldType type, Kind kind, boolean direct, Problems problems) {
        boolean pressed = Mirrors.has(slot.annotated(), Press.class);
        boolean ranged = Mirrors.has(slot.annotated(), Range.class);
        if (!pressed && !ranged) {
            return Optional.empty();
        }
        Control.Ranged range = new Control.Ranged(
                isData(kind) ? slot.toString() : slot.name(),
                Mirrors.number(slot.annotated(), Range.class, "min", problems),
                Mirrors.number(slot.annotated(), Range.class, "max", problems),
                Mirrors.value(slot.annotated(), Range.class, "fractionBits").isPresent()
                        ? Mirrors.number(slot.annotated(), Range.class, "fractionBits", problems)
                        : FRACTION_BITS);
        String flaw = null;
        if (!(kind == Kind.INPUT && direct) && (pressed || !isData(kind))) {
            flaw = "is not a field of an @Input itself"
                    + (pressed ? ". Remove @Press." : ", nor in a @Table or a @Config. Remove @Range.");
        } else if (pressed && type != Scalar.BOOLEAN && !(type instanceof BitsType)) {
            flaw = "is not a boolean, a BitSet or an EnumSet. Remove @Press, or send a @Command.";
        } else if (ranged) {
            flaw = flaw(type, range, kind);
        }
        if (flaw != null) {
            problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + flaw);
            return Optional.empty();
        }
        return Optional.of(pressed ? new Control.Pressed(slot.name()) : range);
    }

    private static @Nullable String flaw(FieldType type, Control.Ranged range, Kind kind) {
        if (range.min() > range.max()) {
            return "has a @Range whose min is above its max. Swap them.";
        }
        if (kind == Kind.INPUT && (range.min() > 0 || range.max() < 0)) {
            return "is zero in an empty seat. Give it a @Range that includes zero.";
        }
        if (range.fractionBits() < 0 || range.fractionBits() > FRACTION_BITS) {
            return "has at most 16 bits of fraction. Give fractionBits from 0 to 16.";
        }
        return holds(type, range)
                ? null
                : "is not made of numbers that can hold this @Range. Widen it, or change the range.";
    }

    private static boolean holds(FieldType type, Control.Ranged range) {
        return switch (type) {
            case Scalar.BOOLEAN, Scalar.ENTITY, Scalar.RNG -> false;
            case Scalar scalar ->
                scalar.holds(range.max()) && scalar.holds(range.min()) && (scalar.signed() || range.min() >= 0);
            case StructType struct -> struct.members().stream().allMatch(member -> holds(member.type(), range));
            case FixedArrayType array -> holds(array.element(), range);
            case CollectionType collection ->
                collection.form() != CollectionType.Form.MAP && holds(collection.element(), range);
            default -> false;
        };
    }
}
