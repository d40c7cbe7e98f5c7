package dev.shoal.physics3d;

import dev.shoal.extension.Host;
import dev.shoal.extension.StateView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.collide.ContactMaker;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.mesh.TriangleMesh;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidFixture;
import dev.shoal.physics3d.model.SolidJoint;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Draw;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inspector's layers. Each reads a state into a scene of its own. */
@Unguarded("It changes no state")
record Drawing(Meshes meshes) {
    private static final Fix DOT = Fix.ratio(1, 25);
    private static final double NORMAL_LENGTH = 0.2;

    /** Of a mesh with more triangles, an even choice is drawn. */
    private static final int MAX_TRIANGLES = 12_000;

    static void declare(Host host) {
        Drawing drawing = new Drawing(new Meshes(host.assets()));
        host.layer("bodies", drawing::drawBodies);
        host.layer("contacts", drawing::drawContacts);
        host.layer("joints", drawing::drawJoints);
    }

    private void drawBodies(StateView state, Draw draw) {
        Scene scene = read(state);
        scene.bodies()
                .flatMap(body -> body.fixtures.stream())
                .map(SolidFixture.class::cast)
                .forEach(fixture -> {
                    Vec3 origin = fixture.body().at.toVec3();
                    facesOf(fixture)
                            .forEach(face -> draw.path(
                                    Stream.concat(face.stream(), face.stream().limit(face.size() > 2 ? 1 : 0))
                                            .map(origin::plus)
                                            .toList(),
                                    new Fix(Words.raw(fixture.shape.radius)),
                                    scene.colourOf(fixture.body)));
                });
    }

    private static Stream<List<Vec3>> facesOf(SolidFixture fixture) {
        TriangleMesh mesh = fixture.mesh;
        return mesh == null
                ? fixture.shape.faces().stream()
                : IntStream.iterate(
                                0,
                                triangle -> triangle < mesh.pieces(),
                                triangle -> triangle + Math.ceilDiv(mesh.pieces(), MAX_TRIANGLES))
                        .mapToObj(triangle -> IntStream.range(0, 3)
                                .mapToObj(corner -> fixture.body()
                                        .turn
                                        .turn(mesh.corner(triangle, corner, new Vector()))
                                        .toVec3())
                                .toList());
    }

    /** Each point with its normal. Those inside a one-way platform are drawn too. */
    private void drawContacts(StateView state, Draw draw) {
        Scene scene = read(state);
        ContactMaker maker = new ContactMaker(scene, new Settings());
        scene.forEachPair((a, b) -> {
            SolidContact contact = new SolidContact(a, b);
            maker.collide(contact, new long[0], -1);
            IntStream.range(0, contact.patchCount)
                    .mapToObj(contact::patch)
                    .forEach(patch -> IntStream.range(0, patch.count).forEach(point -> {
                        Vector at = patch.point(point, new Vector()).add(((SolidBody) a.body).at);
                        draw.arrow(
                                at.toVec3(),
                                at.add(patch.normal(point, new Vector()), NORMAL_LENGTH)
                                        .toVec3(),
                                Draw.RED);
                    }));
        });
    }

    /** A line from each centre to its anchor, and one between the anchors. */
    private void drawJoints(StateView state, Draw draw) {
        read(state).joints().map(SolidJoint.class::cast).forEach(joint -> {
            joint.place();
            draw.line(
                    drawEnd((SolidBody) joint.a, joint.armA, draw),
                    drawEnd((SolidBody) joint.b, joint.armB, draw),
                    Draw.WHITE);
        });
    }

    private static Vec3 drawEnd(SolidBody body, Vector arm, Draw draw) {
        Vec3 centre = body.at.toVec3().plus(body.centre.toVec3());
        Vec3 anchor = centre.plus(arm.toVec3());
        if (body.entity != 0) {
            draw.line(centre, anchor, Draw.BLUE);
        }
        draw.sphere(anchor, DOT, Draw.WHITE);
        return anchor;
    }

    private Scene read(StateView state) {
        Scene scene = Simulation.newScene(state, meshes, _ -> {});
        scene.refresh();
        return scene;
    }
}
