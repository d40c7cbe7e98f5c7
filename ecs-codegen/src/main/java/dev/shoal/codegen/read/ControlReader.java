package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.Control;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code @Range} and {@code @Press}. */
final class ControlReader {
    private static final int FRACTION_BITS = 16;

    private ControlReader() {}

    /** {@code allowed} tells whether the slot is a direct field of an input. Empty if it has neither, or is wrong. */
    static Optional<Control> read(Slot slot, FieldType type, boolean allowed, Problems problems) {
        boolean pressed = Mirrors.has(slot.annotated(), Press.class);
        boolean ranged = Mirrors.has(slot.annotated(), Range.class);
        if (!pressed && !ranged) {
            return Optional.empty();
        }
        Control.Ranged range = new Control.Ranged(
                slot.name(),
                Mirrors.number(slot.annotated(), Range.class, "min", problems),
                Mirrors.number(slot.annotated(), Range.class, "max", problems),
                Mirrors.value(slot.annotated(), Range.class, "fractionBits").isPresent()
                        ? Mirrors.number(slot.annotated(), Range.class, "fractionBits", problems)
                        : FRACTION_BITS);
        String flaw = null;
        if (!allowed) {
            flaw = "is not a field of an @Input itself. Remove " + (pressed ? "@Press." : "@Range.");
        } else if (pressed && type != Scalar.BOOLEAN && !(type instanceof BitsType)) {
            flaw = "is not a boolean, a BitSet or an EnumSet. Remove @Press, or send a @Command.";
        } else if (ranged) {
            flaw = flaw(type, range);
        }
        if (flaw != null) {
            problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + flaw);
            return Optional.empty();
        }
        return Optional.of(pressed ? new Control.Pressed(slot.name()) : range);
    }

    private static @Nullable String flaw(FieldType type, Control.Ranged range) {
        if (range.min() > 0 || range.max() < 0) {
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
                scalar.holds(range.max()) && scalar.holds(range.min()) && (scalar.signed() || range.min() == 0);
            case StructType struct -> struct.members().stream().allMatch(member -> holds(member.type(), range));
            case FixedArrayType array -> holds(array.element(), range);
            default -> false;
        };
    }
}
