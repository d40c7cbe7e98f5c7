package dev.shoal.codegen.read;

import static java.util.Objects.requireNonNullElse;

import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.codegen.model.Problems;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Space;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Route;
import dev.shoal.navigation.Terrain;
import dev.shoal.world.Inbox;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of collision and navigation. */
final class LibraryParameters {
    private LibraryParameters() {}

    static boolean concerns(TypeMirror type) {
        TypeMirror subject = subject(type);
        return Stream.of(Space.class, Contact.class, Terrain.class, Navigation.class, Route.class)
                .anyMatch(known -> Mirrors.is(subject, known));
    }

    static @Nullable Parameter read(Element element, TypeMirror type, Problems problems) {
        TypeMirror subject = subject(type);
        TypeMirror vector = Mirrors.typeArgument(subject);
        String axes = vector == null
                ? ""
                : Mirrors.is(vector, Vec2.class) ? "flat" : Mirrors.is(vector, Vec3.class) ? "solid" : "";
        boolean inbox = Mirrors.is(type, Inbox.class);
        String binding = "";
        if (Mirrors.is(subject, inbox ? Contact.class : Space.class) && !axes.isEmpty()) {
            binding = axes + (inbox ? "Contacts" : "Space");
        } else if (Mirrors.is(subject, inbox ? Route.class : Terrain.class)) {
            binding = inbox ? "routes" : "terrain";
        } else if (Mirrors.is(type, Navigation.class)) {
            binding = "navigation";
        }
        if (binding.isEmpty()) {
            problems.report(
                    Mistake.PARAMETER,
                    element,
                    "A system cannot take " + type
                            + ". Take Space<Vec2> or Space<Vec3>, Inbox<Contact<Vec2>> or Inbox<Contact<Vec3>>, Terrain, Navigation or Inbox<Route>.");
            return null;
        }
        return new Parameter.Library(element, binding, inbox, Mirrors.is(type, Navigation.class));
    }

    /** What an inbox holds, or else the type itself. */
    private static TypeMirror subject(TypeMirror type) {
        return Mirrors.is(type, Inbox.class) ? requireNonNullElse(Mirrors.typeArgument(type), type) : type;
    }
}
