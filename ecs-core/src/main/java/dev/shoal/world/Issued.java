package dev.shoal.world;

/**
 * A command as a system gets it.
 *
 * @param order its place among the tick's commands of all types
 */
public record Issued<T>(int seat, int order, T command) {}
