package dev.shoal.tables.file;

import java.util.Comparator;

/** A place in a file. Rows and columns count from 1; a row of zero stands for the whole page. */
public record Where(String page, int row, int column, boolean inText) implements Comparable<Where> {
    private static final int LETTERS = 26;
    private static final Comparator<Where> ORDER =
            Comparator.comparing(Where::page).thenComparingInt(Where::row).thenComparingInt(Where::column);

    public static Where whole(String page) {
        return new Where(page, 0, 0, false);
    }

    public Where inColumn(int other) {
        return new Where(page, row, other, inText);
    }

    @Override
    public int compareTo(Where other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        if (row == 0) {
            return page;
        } else if (inText) {
            return page + ", line " + row + ", column " + column;
        }
        return page + (column == 0 ? ", row " : ", cell " + letters(column)) + row;
    }

    private static String letters(int column) {
        return column == 0 ? "" : letters((column - 1) / LETTERS) + (char) ('A' + (column - 1) % LETTERS);
    }
}
