package dev.shoal.machine;

import dev.shoal.raw.Hash;
import dev.shoal.schema.Struct;

/**
 * A state that an entity is in.
 *
 * @param key the hash of its name, which stays right when the sheet changes
 * @param since the tick of the entry, on the entity's own clock
 * @param grants how many components the entry replaced
 * @param begun whether the actions on entry have run
 */
@Struct
public record ActiveState(long key, long since, int grants, boolean begun) {
    /** Whether it is the state of this name. */
    public boolean is(String name) {
        return key == Hash.of(name);
    }
}
