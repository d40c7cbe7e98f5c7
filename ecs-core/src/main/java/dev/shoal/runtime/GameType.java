package dev.shoal.runtime;

import java.util.List;

/** A game: its systems in order, and every declaration that it uses. Each generated world has its own as {@code GAME}. */
public record GameType(
        String name,
        List<String> formerNames,
        int ticksPerSecond,
        List<DataType<?>> schema,
        List<SystemType> systems) {}
