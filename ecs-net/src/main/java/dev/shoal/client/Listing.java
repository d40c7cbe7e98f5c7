package dev.shoal.client;

/** A room that has a free seat. {@code locked} tells whether it has a password. */
public record Listing(String room, String title, String region, int seats, int takenSeats, boolean locked) {}
