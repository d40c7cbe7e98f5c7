package dev.shoal.match;

import dev.shoal.world.TickInput;

/** A tick that can never change, with what it was computed from and the checksum after it. */
public record ConfirmedTick(long tick, TickInput input, long checksum) {}
