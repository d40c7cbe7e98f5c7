package dev.shoal.codegen.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The names of generated classes, each in the package of its source. */
public final class GeneratedNames {
    private GeneratedNames() {}

    public static ClassName view(TypeElement declaration) {
        return beside(declaration, declaration.getSimpleName() + "View");
    }

    public static ClassName mut(TypeElement declaration) {
        return beside(declaration, declaration.getSimpleName() + "Mut");
    }

    public static ClassName world(TypeElement game) {
        return beside(game, game.getSimpleName() + "World");
    }

    public static ClassName messages(TypeElement protocol) {
        return beside(protocol, protocol.getSimpleName() + "Messages");
    }

    public static ClassName machineSheet(TypeElement machine) {
        return beside(machine, machine.getSimpleName() + "Sheet");
    }

    public static ClassName machineState(TypeElement machine) {
        return beside(machine, machine.getSimpleName() + "State");
    }

    public static ClassName machineGroup(TypeElement machine) {
        return beside(machine, machine.getSimpleName() + "Machine");
    }

    public static ClassName descriptor(TypeElement declaration) {
        return beside(declaration, "Shoal_" + declaration.getSimpleName());
    }

    public static ClassName routine(TypeElement system) {
        return beside(system, "Shoal_" + String.join("_", ClassName.get(system).simpleNames()) + "_System");
    }

    public static ClassName lanes(TypeElement system) {
        return beside(system, "Shoal_" + String.join("_", ClassName.get(system).simpleNames()) + "_Lanes");
    }

    /** Whether a class and all around it are public. */
    public static boolean isPublic(@Nullable Element type) {
        return !(type instanceof TypeElement)
                || (type.getModifiers().contains(Modifier.PUBLIC) && isPublic(type.getEnclosingElement()));
    }

    private static ClassName beside(TypeElement source, String simpleName) {
        return ClassName.get(ClassName.get(source).packageName(), simpleName);
    }
}
