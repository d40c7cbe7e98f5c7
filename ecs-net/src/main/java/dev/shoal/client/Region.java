package dev.shoal.client;

import java.time.Duration;

/** A region that takes rooms, and the shortest of a few round trips to one of its relays. */
public record Region(String name, Duration roundTrip) {}
