package dev.shoal.trial.family;

import dev.shoal.math.Vec2;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** {@link Family} as plain maps, with everything worked out from scratch each time. */
final class FamilyModel {
    final SortedMap<Entity, Member> members = new TreeMap<>();

    /** The turns are left out, so that positions add up exactly. */
    record Member(Entity parent, Entity friend, Entity owner, Vec2 at, Vec2 offset) {
        Member withParent(Entity other) {
            return new Member(other, friend, owner, at, offset);
        }

        Member withFriend(Entity other) {
            return new Member(parent, other, owner, at, offset);
        }

        Member movedTo(Vec2 place) {
            return new Member(parent, friend, owner, place, offset);
        }
    }

    FamilyModel copy() {
        FamilyModel copy = new FamilyModel();
        copy.members.putAll(members);
        return copy;
    }

    void change(Entity entity, UnaryOperator<Member> change) {
        members.computeIfPresent(entity, (_, member) -> change.apply(member));
    }

    boolean descends(Entity entity, Entity ancestor) {
        return entity.equals(ancestor)
                || (members.containsKey(entity) && descends(members.get(entity).parent, ancestor));
    }

    void settle() {
        while (members.values().removeIf(member -> isGone(member.parent) || isGone(member.owner))) {
            // Again, until none is left to go.
        }
        members.replaceAll((_, member) -> isGone(member.friend) ? member.withFriend(Entity.NONE) : member);
    }

    void follow() {
        members.replaceAll((_, member) -> member.movedTo(placeOf(member)));
    }

    List<Entity> sources(Function<Member, Entity> relation, Entity target) {
        return members.keySet().stream()
                .filter(each -> relation.apply(members.get(each)).equals(target))
                .toList();
    }

    private Vec2 placeOf(Member member) {
        return member.parent.isNone() || member.offset == null
                ? member.at
                : placeOf(members.get(member.parent)).plus(member.offset);
    }

    private boolean isGone(Entity entity) {
        return !entity.isNone() && !members.containsKey(entity);
    }
}
