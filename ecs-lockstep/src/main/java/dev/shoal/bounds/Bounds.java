package dev.shoal.bounds;

/** Checks of arguments. Each returns its value, or throws {@link IllegalArgumentException}. */
public final class Bounds {
    private Bounds() {}

    public static int inRange(String name, int value, int low, int high) {
        return (int) inRange(name, (long) value, low, high);
    }

    public static long inRange(String name, long value, long low, long high) {
        if (value < low || value > high) {
            throw new IllegalArgumentException(name + " must be from " + low + " to " + high + ", and is " + value);
        }
        return value;
    }

    /** Refuses whatever could start a line in a log, or steer a terminal or the direction of text. */
    public static String printable(String name, String text) {
        if (text.codePoints().anyMatch(Bounds::steers)) {
            throw new IllegalArgumentException(name + " must have no control character");
        }
        return text;
    }

    /** A {@link #printable} text of a length. The error does not quote it, since it may be a secret. */
    public static String text(String name, String text, int least, int most) {
        if (text.length() < least || text.length() > most) {
            throw new IllegalArgumentException(
                    name + " must have from " + least + " to " + most + " characters, and has " + text.length());
        }
        return printable(name, text);
    }

    public static boolean steers(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR, Character.SURROGATE ->
                true;
            default -> (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
        };
    }
}
