package dev.shoal.tables.file;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** Reads the values that an xlsx file stores. It computes no formula. */
final class Workbook {
    /** What a spreadsheet shows and keeps of a number. */
    private static final MathContext SHOWN = new MathContext(15, RoundingMode.HALF_EVEN);

    private static final int MAX_EXPONENT = 60;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern FORMAT_LITERALS =
            Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|(?i:general|standard)");
    private static final Pattern DATE_PARTS = Pattern.compile("[dmyhsDMYHS]");

    private final Tally tally = new Tally();
    private final Map<String, Boolean> dateFormats = new HashMap<>();

    /** Whether some formula has its value. Only then is an empty value the empty text, and not a lack of one. */
    private boolean computed;

    private Workbook() {}

    static List<Page> read(Path file, Where where) throws IOException {
        try {
            requireSmall(file, where);
            try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
                List<Page> pages = new ArrayList<>();
                Workbook reader = new Workbook();
                for (Sheet sheet : book.getSheets().toList()) {
                    if (!sheet.getName().strip().startsWith("#")) {
                        reader.read(sheet, where.page() + ", sheet " + sheet.getName())
                                .ifPresent(pages::add);
                    }
                }
                return pages;
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException | ZipException | EOFException damage) {
            throw new Refusal(where, "It is damaged, or is no xlsx workbook. Save it again as .xlsx. (" + damage + ")");
        }
    }

    /** It unpacks each part, since a zip file may lie about their sizes. */
    private static void requireSmall(Path file, Where where) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long left = Limits.UNPACKED_BYTES;
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    left -= entry.getSize() > left ? entry.getSize() : IOUtils.skip(in, left + 1);
                }
                if (left < 0) {
                    throw new Refusal(where, "It unpacks to more than " + Limits.UNPACKED_BYTES + " bytes. Split it.");
                }
            }
        }
    }

    private Optional<Page> read(Sheet sheet, String page) throws IOException {
        List<List<Node.Text>> rows = new ArrayList<>();
        Set<Where> emptyFormulas = new HashSet<>();
        try (Stream<Row> stored = sheet.openStream()) {
            stored.forEachOrdered(row -> rows.add(row.stream()
                    .filter(Objects::nonNull)
                    .map(cell -> cell(cell, page, emptyFormulas))
                    .filter(cell -> !cell.isBlank())
                    .map(tally::count)
                    .collect(Collectors.toCollection(ArrayList::new))));
        }
        rows.forEach(row -> row.removeIf(cell -> computed && emptyFormulas.contains(cell.where())));
        rows.removeIf(List::isEmpty);
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Page.Sheet(Pages.stem(sheet.getName()), Where.whole(page), rows, '\0'));
    }

    private Node.Text cell(Cell cell, String page, Set<Where> emptyFormulas) {
        Where where = new Where(page, cell.getAddress().getRow() + 1, cell.getColumnIndex() + 1, false);
        Object value = cell.getValue();
        if (cell.getType() == CellType.ERROR) {
            return new Node.Text(where, "the error " + cell.getRawValue(), Node.Kind.FLAW);
        } else if (value == null && cell.getFormula() != null) {
            if (cell.getRawValue() != null) {
                emptyFormulas.add(where);
            }
            return new Node.Text(
                    where,
                    "a formula that was never computed (open the workbook in a spreadsheet, and save it)",
                    Node.Kind.FLAW);
        }
        computed |= cell.getFormula() != null;
        return switch (value) {
            case null -> Node.Text.blank(where);
            case BigDecimal _
            when isDate(cell) ->
                new Node.Text(
                        where,
                        "a date or a time (format the cell as text or a number, and type it again)",
                        Node.Kind.FLAW);
            case BigDecimal number -> new Node.Text(where, asTyped(number), Node.Kind.NUMBER);
            case Boolean flag -> Node.Text.typed(where, flag ? "TRUE" : "FALSE");
            default -> Node.Text.typed(where, unescaped(value.toString()));
        };
    }

    /**
     * A spreadsheet stores a typed 1.1 as 1.1000000000000001, and a formula's 3 as 3.0000000000000004. Rounding gives
     * the text that its CSV export has. Whole numbers, and fractions that a double holds exactly, are kept as they are.
     */
    private static String asTyped(BigDecimal stored) {
        if (Math.abs((long) stored.scale()) > MAX_EXPONENT) {
            return stored.toString();
        }
        boolean exact =
                stored.stripTrailingZeros().scale() <= 0 || new BigDecimal(stored.doubleValue()).compareTo(stored) == 0;
        return (exact ? stored : stored.round(SHOWN)).stripTrailingZeros().toPlainString();
    }

    private boolean isDate(Cell cell) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        // The built-in formats of dates and times, East Asian ones included.
        if (id != null
                && ((id >= 14 && id <= 22)
                        || (id >= 27 && id <= 36)
                        || (id >= 45 && id <= 47)
                        || (id >= 50 && id <= 58))) {
            return true;
        }
        return format != null
                && dateFormats.computeIfAbsent(
                        format,
                        _ -> DATE_PARTS
                                .matcher(FORMAT_LITERALS.matcher(format).replaceAll(""))
                                .find());
    }

    private static String unescaped(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1)))));
    }
}
