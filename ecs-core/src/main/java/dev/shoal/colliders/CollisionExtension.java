package dev.shoal.colliders;

import dev.shoal.collision.Contact;
import dev.shoal.collision.Hindsight;
import dev.shoal.collision.Space;
import dev.shoal.extension.Binding;
import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.hosting.BuiltInHost;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.spatial.Dimension;
import java.util.function.Function;

/** Gives systems {@link Space} and {@link Contact}s, and the view its spaces. A game that takes none of them pays nothing. */
public final class CollisionExtension implements Extension {
    @Override
    public String name() {
        return "collision";
    }

    @Override
    public void install(Host host) {
        Collisions<Vec2> flat = new Collisions<>((BuiltInHost) host, Dimension.TWO);
        Collisions<Vec3> solid = new Collisions<>((BuiltInHost) host, Dimension.THREE);
        Function<Binding, Collisions<?>> pick =
                binding -> binding.typeArguments().contains(Vec2.class) ? flat : solid;
        host.provide(Space.class, binding -> pick.apply(binding).space(binding));
        host.provide(Hindsight.class, binding -> pick.apply(binding).hindsight(binding));
        host.provideInbox(Contact.class, binding -> pick.apply(binding).contacts(binding));
        host.derive(Space.FLAT, flat::derive);
        host.derive(Space.SOLID, solid::derive);
        host.layer("colliders", ColliderLayer::draw);
    }
}
