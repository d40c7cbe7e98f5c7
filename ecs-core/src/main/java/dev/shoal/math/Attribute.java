package dev.shoal.math;

/**
 * A number with modifiers, such as a unit's speed: {@code (base + flat) * (100 + percent) / 100}. Modifiers add up, so
 * their order does not matter, and adding the negative takes one off again exactly.
 */
public record Attribute(Fix base, Fix flat, Fix percent) {
    /** With no modifier. */
    public static Attribute of(Fix base) {
        return new Attribute(base, Fix.ZERO, Fix.ZERO);
    }

    /** Within one step while it is below 2^24. */
    public Fix value() {
        return base.plus(flat).times(Fix.of(100).plus(percent)).dividedBy(100);
    }

    /** A copy with another base, and the same modifiers. */
    public Attribute withBase(Fix newBase) {
        return new Attribute(newBase, flat, percent);
    }

    /** A copy with so much more before the percentages apply. */
    public Attribute plusFlat(Fix amount) {
        return new Attribute(base, flat.plus(amount), percent);
    }

    /** {@code Fix.of(25)} is a quarter more. */
    public Attribute plusPercent(Fix amount) {
        return new Attribute(base, flat, percent.plus(amount));
    }
}
