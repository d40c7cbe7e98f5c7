package dev.shoal.server;

/**
 * A room that a lobby is about to make.
 *
 * @param title empty for a quick match
 * @param player the id of the player who will be in it first
 */
public record RoomRequest(String mode, int seats, String region, String title, String player) {}
