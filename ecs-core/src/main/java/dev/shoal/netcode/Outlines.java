package dev.shoal.netcode;

import dev.shoal.layout.Control;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.Trait;
import dev.shoal.raw.Hash;
import dev.shoal.runtime.Bakeable;
import dev.shoal.runtime.DataType;
import dev.shoal.runtime.GameType;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Describes a schema just well enough to say where two differ. */
public final class Outlines {
    private Outlines() {}

    /** A hash for each declaration's kind, and under {@code Declaration.field} one for each field's type and each entity type's component. */
    public static SortedMap<String, Integer> of(GameType game) {
        SortedMap<String, Integer> outline = new TreeMap<>();
        for (DataType<?> declared : game.schema()) {
            Bakeable type = new Bakeable(declared);
            String name = type.layout().name();
            long own = Hash.of(type.layout().kind().name());
            for (Trait trait : type.traits()) {
                own = trait.foldInto(own);
            }
            outline.put(name, shorten(own));
            type.parts().forEach(part -> outline.put(name + "." + part.layout().name(), 0));
            for (Member field : type.layout().shape().members()) {
                long hash = field.type().foldInto(Hash.GOLDEN);
                for (Control control : type.layout().kind() == Kind.INPUT ? type.controls() : List.<Control>of()) {
                    hash = control.field().equals(field.name()) ? Hash.fold(hash, control.toString()) : hash;
                }
                outline.put(name + "." + field.name(), shorten(hash));
            }
        }
        return outline;
    }

    private static int shorten(long hash) {
        return (int) Hash.finish(hash) & 0x1F_FFFF;
    }
}
