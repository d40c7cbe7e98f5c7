package dev.shoal.machine;

/**
 * A mistake in a state machine's sheet.
 *
 * @param row counts the rows of values, from 0
 * @param column the name of a method of {@link StateRow}
 */
public record ChartProblem(int row, String column, String message) {}
