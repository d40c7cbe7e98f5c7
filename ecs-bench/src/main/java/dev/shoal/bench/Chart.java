package dev.shoal.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws a suite's ratios to its peers as SVG. */
final class Chart {
    private static final int LABELS = 270;
    private static final int BARS = 400;
    private static final int ROW = 26;

    private Chart() {}

    static String of(Map<String, Double> figures) {
        List<Map.Entry<String, Double>> ratios = figures.entrySet().stream()
                .filter(figure -> figure.getKey().contains("_vs_"))
                .toList();
        double scale = BARS
                / Math.max(
                        1,
                        ratios.stream().mapToDouble(Map.Entry::getValue).max().orElse(1));
        int bottom = 10 + ROW * ratios.size();
        StringBuilder svg = new StringBuilder(line(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='13'>",
                LABELS + BARS + 60, bottom + 30));
        svg.append(line("<rect width='100%%' height='100%%' fill='white'/>"));
        int top = 10;
        for (Map.Entry<String, Double> ratio : ratios) {
            double width = scale * ratio.getValue();
            svg.append(line("<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS - 10, top + 15, ratio.getKey()))
                    .append(line(
                            "<rect x='%d' y='%d' width='%.0f' height='20' fill='%s'/>",
                            LABELS, top, width, ratio.getValue() < 1 ? "#d9822b" : "#2b7bb9"))
                    .append(line(
                            "<text x='%.0f' y='%d'>%.2f</text>",
                            LABELS + Math.max(width, scale) + 6, top + 15, ratio.getValue()));
            top += ROW;
        }
        return svg.append(line("<path d='M%.0f 4V%d' stroke='black'/>", LABELS + scale, bottom + 4))
                .append(line(
                        "<text x='%.0f' y='%d'>1: as fast as the peer. Longer is faster.</text>",
                        LABELS + scale - 4, bottom + 20))
                .append("</svg>\n")
                .toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is in no dependency.
    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format, values) + "\n";
    }
}
