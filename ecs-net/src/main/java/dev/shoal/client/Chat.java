package dev.shoal.client;

/** A line that a player said in a room. All who hear a room's lines hear them in one order. */
public record Chat(String room, String player, String name, String text) {}
