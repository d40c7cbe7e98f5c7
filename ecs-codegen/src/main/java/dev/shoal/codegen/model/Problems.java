package dev.shoal.codegen.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** What went wrong while one element was read and checked. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();
    private boolean unresolved;

    /** The message says what is wrong, then what to do. */
    public record Problem(Mistake mistake, Element element, String message) {}

    public void report(Mistake mistake, Element element, String message) {
        found.add(new Problem(mistake, element, message));
    }

    /** Notes a type that does not exist yet. A later round may bring it; if none does, the compiler says so. */
    public void waitForType() {
        unresolved = true;
    }

    public boolean isWaiting() {
        return unresolved;
    }

    public List<Problem> all() {
        return List.copyOf(found);
    }
}
