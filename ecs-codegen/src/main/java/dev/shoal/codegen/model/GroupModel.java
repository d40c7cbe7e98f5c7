package dev.shoal.codegen.model;

import dev.shoal.schema.SystemGroup;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** What a {@code @SystemGroup} says. {@code members} are the systems and groups that it lists. */
public record GroupModel(List<TypeElement> members, int every, int phase, boolean keepsSignals) {
    /** By the mirror, since {@code getAnnotation} throws while a member is yet to be generated. */
    public static boolean isGroup(TypeElement system) {
        return system.getAnnotationMirrors().stream()
                .anyMatch(mirror -> mirror.getAnnotationType().toString().equals(SystemGroup.class.getName()));
    }
}
