package dev.shoal.navmesh.ground;

/**
 * One direction of a link.
 *
 * @param cost in raw steps, and at least the distance in the plane
 */
public record Passage(long entity, boolean backwards, Spot from, Spot to, double cost) {}
