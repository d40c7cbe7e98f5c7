package dev.shoal.codegen.guard;

/** The ways in which simulation code can differ between machines. */
enum Hazard {
    STATE("mutable static state, which does not roll back. Keep it in a singleton, or make it an immutable constant"),
    CLOCK("a clock. Count ticks, with Tick or TickTimer"),
    RANDOM("unseeded randomness. Take an Rng"),
    FLOAT("floating point. Use Fix"),
    IDENTITY("a hash code, which can differ between runs. Use a stored field, or Entity.bits()"),
    ORDER("the order of a hash-ordered collection. Use a LinkedHashMap, a TreeMap, their sets, or a List"),
    THREADS("threads. Make the method a @Job"),
    IO("input or output. Emit an @Event, and let the view do it"),
    LOCALE("the machine's locale or charset. Pass Locale.ROOT or a charset"),
    UNKNOWN("code that is not known to be deterministic. If it is, mark the caller @Unguarded(\"why\")");

    private final String advice;

    Hazard(String advice) {
        this.advice = advice;
    }

    String advice() {
        return advice;
    }
}
