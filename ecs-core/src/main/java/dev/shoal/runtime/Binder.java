package dev.shoal.runtime;

import dev.shoal.collision.Contact;
import dev.shoal.collision.Space;
import dev.shoal.data.Rows;
import dev.shoal.engine.GroupRule;
import dev.shoal.engine.SystemScope;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Route;
import dev.shoal.navigation.Terrain;
import dev.shoal.state.EntityReader;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Draw;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Filter;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Log;
import dev.shoal.world.Outbox;
import dev.shoal.world.PerSeat;
import dev.shoal.world.Seats;
import dev.shoal.world.Tick;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the arguments of one system's methods, for one thread. */
public final class Binder {
    final SystemScope scope;

    /** Null unless it serves a loop. */
    @Nullable
    Loop loop;

    Binder(SystemScope scope) {
        this.scope = scope;
    }

    /** Says which entities the system loops over. */
    public Loop loop(Filter filter) {
        return bind(new Loop(scope, filter, false));
    }

    /** As {@link #loop}, for code that finds each entity through {@link Loop#rowInBlock} and {@link Loop#seek}. */
    public Loop sparseLoop(Filter filter) {
        return bind(new Loop(scope, filter, true));
    }

    /** For {@code @Changed}. This and the next two come before the loop is made. */
    public Binder onlyChanged(List<DataType<?>> components) {
        scope.turn().loop().onlyChanged(DataType.declarationsOf(components));
        return this;
    }

    public Binder sortedBy(DataType<?> component, String field, boolean descending) {
        scope.turn().loop().sortBy(component.declaration, field, descending);
        return this;
    }

    public Binder parentsFirst() {
        scope.turn().loop().sortByDepth();
        return this;
    }

    /** For {@code @SystemGroup}, before all else. The group holds the next {@code size} systems of its game. */
    public void group(int size, int every, int phase, boolean keepsSignals) {
        scope.turn().makeGroup(new GroupRule(size, every, phase, keepsSignals));
    }

    private Loop bind(Loop made) {
        loop = made;
        scope.bindLoop(loop);
        return loop;
    }

    public Tick tick() {
        return scope.tick();
    }

    public Changes changes() {
        return scope.changes();
    }

    public Entities entities() {
        return new EntityReader(scope.state(), scope.state().stores());
    }

    public <T> Events<T> events(DataType<T> type) {
        return scope.events(type.declaration);
    }

    public <T> Outbox<T> outbox(DataType<T> type) {
        return scope.outbox(type.declaration);
    }

    public <T> Inbox<T> inbox(DataType<T> type) {
        return scope.inbox(type.declaration);
    }

    public <T> void hook(DataType<T> component, boolean added, BiConsumer<Entity, T> method) {
        scope.hook(component.declaration, added, method);
    }

    public Seats seats() {
        return scope.state().seats();
    }

    public <T> Inputs<T> inputs(DataType<T> type) {
        return scope.state().seats().reader(type.declaration);
    }

    public <T> Commands<T> commands(DataType<T> type) {
        return scope.commands(type.declaration);
    }

    /** For generated code of format 1, which keeps one copy for good. */
    public <T> T constant(DataType<T> type) {
        return copiesOf(type).get();
    }

    /** A config or a setup of the match. If it has a part that can be changed, each call gives a fresh copy. */
    public <T> Supplier<T> copiesOf(DataType<T> type) {
        return scope.copiesOf(type.declaration);
    }

    public <T> Rows<T> rows(Class<T> table) {
        return scope.state().constants().rows(table);
    }

    public <T> PerSeat<T> perSeat(DataType<T> type) {
        return scope.perSeat(type.declaration);
    }

    /** A parameter that an extension provides. The flags and {@code written} are those of the type's {@code @Provided}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Generated code names the type twice.
    public <P> P provided(
            Class<?> type,
            List<Class<?>> typeArguments,
            boolean inInbox,
            boolean changesState,
            List<DataType<?>> written) {
        written.forEach(component -> scope.mayWrite(component.toString()));
        return (P) scope.provided(type, typeArguments, inInbox, changesState);
    }

    /** This method and the next six are for generated code of {@link Format} 1. */
    public Space<Vec2> flatSpace() {
        return provided(Space.class, List.of(Vec2.class), false, false, List.of());
    }

    public Space<Vec3> solidSpace() {
        return provided(Space.class, List.of(Vec3.class), false, false, List.of());
    }

    public Inbox<Contact<Vec2>> flatContacts() {
        return provided(Contact.class, List.of(Vec2.class), true, false, List.of());
    }

    public Inbox<Contact<Vec3>> solidContacts() {
        return provided(Contact.class, List.of(Vec3.class), true, false, List.of());
    }

    public Terrain terrain() {
        return provided(Terrain.class, List.of(), false, false, List.of());
    }

    public Navigation navigation() {
        return provided(Navigation.class, List.of(), false, true, List.of());
    }

    public Inbox<Route> routes() {
        return provided(Route.class, List.of(), true, false, List.of());
    }

    public Log log() {
        return scope.output();
    }

    public Draw draw() {
        return scope.output();
    }

    public Rng rng() {
        return scope.rng();
    }

    /** A new place, which a query or a look-up moves from entity to entity. */
    public Place place(DataType<?> component, boolean writes) {
        return Place.live(scope, component, writes, scope.state().validity());
    }

    /** A singleton has one block for as long as its world lives, so its place never moves. */
    public Place singleton(DataType<?> singleton, boolean writes) {
        Place place = place(singleton, writes);
        return place.point(scope.state().singleton(place.entry), 0);
    }
}
