package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Offset3;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.save.OldValues;
import dev.shoal.schema.Disabling;
import dev.shoal.schema.InOldSaves;
import dev.shoal.schema.OnDestroy;
import dev.shoal.schema.Parent;
import dev.shoal.schema.Relation;
import dev.shoal.schema.Result;
import dev.shoal.schema.Rewindable;
import dev.shoal.schema.Transform;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads the annotations that ask more of the world than to store fields, such as {@code @Relation}, and the fields that are offsets. */
final class TraitReader {
    private static final int DEFAULT_REWIND_MILLIS = 500;
    private static final int MAX_REWIND_MILLIS = 2000;

    private final TypeElement type;
    private final Kind kind;
    private final Problems problems;
    private final List<Trait> traits = new ArrayList<>();

    TraitReader(TypeElement type, Kind kind, Problems problems) {
        this.type = type;
        this.kind = kind;
        this.problems = problems;
    }

    /** {@code direct} tells whether the slot is a field of the declaration itself, and not of a struct within it. */
    void readField(Slot slot, FieldType stored, boolean direct) {
        boolean parent = Mirrors.has(slot.annotated(), Parent.class);
        if (parent || Mirrors.has(slot.annotated(), Relation.class)) {
            if (stored != Scalar.ENTITY || !direct || !isOrdinaryComponent()) {
                refuse(
                        slot,
                        "is not an Entity field of a component that is not @Sparse, so it cannot be a relation. Move it into one.");
            } else if (parent && Mirrors.has(slot.annotated(), Relation.class)) {
                refuse(slot, "is a @Parent, which is a relation already. Remove @Relation.");
            } else {
                boolean destroys = Mirrors.value(slot.annotated(), parent ? Parent.class : Relation.class, "onDestroy")
                        .map(value -> value instanceof Element constant
                                && constant.getSimpleName().contentEquals(OnDestroy.DESTROY.name()))
                        .orElse(parent);
                traits.add(new Trait.Relation(slot.name(), destroys, parent));
            }
        }
        int axes = Mirrors.is(slot.type(), Offset2.class) ? 2 : Mirrors.is(slot.type(), Offset3.class) ? 3 : 0;
        if (axes > 0 && direct && kind == Kind.COMPONENT) {
            if (isOrdinaryComponent()) {
                traits.add(new Trait.Offset(slot.name(), axes));
            } else {
                refuse(slot, "is an offset, which a sparse component cannot hold. Remove @Sparse.");
            }
        }
    }

    void readOldValue(TypeElement owner, Slot slot, FieldType stored) {
        if (Mirrors.has(slot.annotated(), InOldSaves.class)) {
            List<String> texts = Mirrors.list(slot.annotated(), InOldSaves.class, String.class);
            try {
                OldValues.write(stored, texts, "its @InOldSaves", _ -> {});
                traits.add(new Trait.OldValue(Mirrors.storedName(owner), slot.name(), texts));
            } catch (IllegalArgumentException refusal) {
                refuse(
                        slot,
                        "has a wrong value: "
                                + String.valueOf(refusal.getMessage()).replaceFirst("[^.]$", "$0."));
            }
        }
    }

    /** Once all the fields are read. */
    List<Trait> finish(StructType shape) {
        if (isMarked(Disabling.class)) {
            traits.add(new Trait.Disabling());
        }
        if (Mirrors.has(type, Result.class)) {
            traits.add(new Trait.Result());
        }
        if (isMarked(Rewindable.class)) {
            readRewindable(shape);
        }
        if (isMarked(Transform.class)) {
            FieldType at = shape.typeAt("at").map(TraitReader::widened).orElse(null);
            boolean flat = StructType.VEC2.equals(at);
            FieldType wanted = flat ? Scalar.FIX : StructType.QUAT;
            if ((flat || StructType.VEC3.equals(at))
                    && shape.typeAt("turn")
                            .map(TraitReader::widened)
                            .orElse(wanted)
                            .equals(wanted)) {
                traits.add(new Trait.Transform(flat ? 2 : 3));
            } else {
                problems.report(
                        Mistake.DECLARATION,
                        type,
                        type.getSimpleName()
                                + " is a @Transform. Give it a Vec2 at and perhaps a Fix turn, or a Vec3 at and perhaps a Quat turn.");
            }
        }
        return traits.stream().distinct().toList();
    }

    private void readRewindable(StructType shape) {
        int millis =
                Mirrors.value(type, Rewindable.class, "millis").orElse(DEFAULT_REWIND_MILLIS) instanceof Integer given
                        ? given
                        : 0;
        if (millis < 1
                || millis > MAX_REWIND_MILLIS
                || shape.members().stream().noneMatch(field -> field.type().equals(StructType.COLLIDER))) {
            problems.report(
                    Mistake.DECLARATION,
                    type,
                    type.getSimpleName() + " is @Rewindable. Give it a Collider, and millis from 1 to "
                            + MAX_REWIND_MILLIS + ".");
        } else {
            traits.add(new Trait.Rewindable(millis));
        }
    }

    private boolean isMarked(Class<? extends Annotation> annotation) {
        boolean marked = Mirrors.has(type, annotation);
        if (marked && !isOrdinaryComponent()) {
            problems.report(
                    Mistake.DECLARATION,
                    type,
                    "Only a component that is not @Sparse can be @" + annotation.getSimpleName()
                            + ". Take one of the two off " + type.getSimpleName() + ".");
        }
        return marked && isOrdinaryComponent();
    }

    private boolean isOrdinaryComponent() {
        return kind == Kind.COMPONENT && !Declaration.isSparse(type);
    }

    private void refuse(Slot slot, String why) {
        problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + why);
    }

    private static FieldType widened(FieldType type) {
        return type instanceof StructType struct ? struct.widened() : type == Scalar.NARROW_FIX ? Scalar.FIX : type;
    }
}
