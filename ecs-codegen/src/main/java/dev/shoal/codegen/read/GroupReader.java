package dev.shoal.codegen.read;

import dev.shoal.codegen.model.GroupModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Role;
import dev.shoal.codegen.model.SystemModel;
import dev.shoal.schema.SystemGroup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads {@code @SystemGroup}s. */
public final class GroupReader {
    private static final int MAX_EVERY = 1_000_000;

    private GroupReader() {}

    /** The systems of a list, with each group followed by all that is within it. One that comes again is listed, and not opened again. */
    public static List<TypeElement> flatten(List<TypeElement> listed, Problems problems) {
        List<TypeElement> all = new ArrayList<>();
        Set<TypeElement> opened = new HashSet<>();
        for (Deque<TypeElement> open = new ArrayDeque<>(listed); !open.isEmpty(); ) {
            all.add(open.pop());
            if (opened.add(all.getLast())) {
                Mirrors.classes(all.getLast(), SystemGroup.class, "value", problems)
                        .reversed()
                        .forEach(open::push);
            }
        }
        return all;
    }

    /** Null unless the class is a group. */
    static @Nullable GroupModel read(TypeElement type, List<SystemModel.Step> steps, Problems problems) {
        if (!GroupModel.isGroup(type)) {
            return null;
        }
        GroupModel group = new GroupModel(
                Mirrors.classes(type, SystemGroup.class, "value", problems),
                Mirrors.value(type, SystemGroup.class, "every").isPresent()
                        ? Mirrors.number(type, SystemGroup.class, "every", problems)
                        : 1,
                Mirrors.number(type, SystemGroup.class, "phase", problems),
                Mirrors.value(type, SystemGroup.class, "keepsSignals").equals(Optional.of(true)));
        Name name = type.getSimpleName();
        if (group.every() < 1 || group.every() > MAX_EVERY || group.phase() < 0 || group.phase() >= group.every()) {
            problems.report(
                    Mistake.GAME,
                    type,
                    "Give " + name + " an every from 1 to " + MAX_EVERY + ", and a phase from 0 to one less.");
        }
        if (flatten(group.members(), problems).contains(type)) {
            problems.report(Mistake.GAME, type, name + " is within itself. Take it out of the list that has it.");
        }
        group.members().stream()
                .filter(member -> !SystemReader.isSystem(member))
                .forEach(member -> problems.report(
                        Mistake.GAME,
                        type,
                        member.getSimpleName() + " is no system and no group. Take it out of " + name + "."));
        for (SystemModel.Step step : steps) {
            if (step.role() != Role.START && step.role() != Role.BEFORE) {
                problems.report(
                        Mistake.SYSTEM_METHOD,
                        step.element(),
                        "A group has only @Start and @Before methods. Move "
                                + step.element().getSimpleName() + " to a system within " + name + ".");
            }
        }
        return group;
    }
}
