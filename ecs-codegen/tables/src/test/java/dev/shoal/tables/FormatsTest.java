package dev.shoal.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.runtime.Bakeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final Object[][] CELLS = {
        {"id", "name", "speed", "flies", "element", "size", "skills"},
        {1.0, "Archer", 1.1, false, "FIRE", "0.5 1", "aim | volley"},
        {2, "Drag\u00f3n, the \"Old\"", 12.125, true, "DARK_MAGIC", "3 2.5"},
        {30, 1001, 3, false, "ICE", "1 1", "aim"}
    };

    @TempDir
    Path folder;

    @Test
    void theSameTableBakesToTheSameBytesFromEveryFormat() throws IOException {
        Desk csv = desk("csv").with("units.csv", Desk.UNITS);
        Desk xlsx = desk("xlsx").withWorkbook("game.xlsx", book -> {
            Desk.fill(book.newWorksheet("Units"), 0, 0, CELLS);
            book.newWorksheet("# notes").value(0, 0, "anything");
            book.newWorksheet("Sheet3");
        });
        Desk json = desk("json").with("Unit.json", """
                {"units": [
                  {"id": 1, "name": "Archer", "speed": 1.1, "flies": false, "element": "fire",
                   "size": {"x": 0.5, "y": 1}, "skills": ["aim", "volley"]}, // the first
                  {"name": "Drag\\u00f3n, the \\"Old\\"", "id": 2.0, "speed": 1.2125e1, "flies": true, "element": "Dark Magic",
                   "size": [3, 2.5], "# why": "it is big"},
                  {"id": "30", "name": 1001, "speed": 3, "element": "ICE", "size": "1, 1", "skills": ["aim"]},
                ]}
                """);

        assertThat(csv.units()).isEqualTo(Desk.EXPECTED);
        assertThat(List.of(xlsx, json))
                .allSatisfy(desk -> assertThat(baked(desk)).isEqualTo(baked(csv)));
    }

    static Stream<UnaryOperator<String>> savedOtherwise() {
        return Stream.of(
                text -> "\uFEFF" + text,
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                String::strip,
                text -> text.replace("\n", "\n\n,,,,,,\n"),
                text -> "Units of the realm\nSpeed is per second\n\n" + text,
                text -> text.replace("id,name,speed,flies", " ID ,Name,Speed (m/s),FLIES"),
                text -> text.replace("\n1,", "\n1.0,").replace("\n30,", "\n3E1,"),
                text -> text.replace(",no,", ",FALSE,").replace(",yes,", ",x,"),
                text -> text.replace("1.1,", "110%,").replace("Archer", " Archer\u00a0"),
                text -> text.replace("\u00f3", "o\u0301"),
                text -> text.replace("\n30", "\n# 4,Ghost\n30"),
                text -> text.replace("\n30", "\nid,name,speed,flies,element,size,skills\n30"),
                text -> text.replace("skills\n", "skills,# notes\n").replace("volley\n", "volley,too strong\n"),
                text -> text.replaceAll("(?m)^", ",,")
                        .replaceFirst(",,id", "\n\n,,Id,Name,How fast,Flies,Its kind,Size,Skills\n,,id")
                        .replace("skills\n", "skills\n,types,int,string,float,bool,Element,vec2,string[]\n"),
                text -> text.replace("skills\n", "skills,Remarks\n").replace("volley\n", "volley,too strong\n"),
                text -> delimited(text, '\t'),
                text -> "sep=;\n" + delimited(text, ';'),
                text -> delimited(text, ';').replace('.', ','));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void aFileAsPeopleSaveItGivesTheSameTable(UnaryOperator<String> variant) {
        assertThat(variant.apply(Desk.UNITS)).isNotEqualTo(Desk.UNITS);
        assertThat(new Desk(folder).with("units.csv", variant.apply(Desk.UNITS)).units())
                .isEqualTo(Desk.EXPECTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncoding(String charset) {
        assertThat(new Desk(folder)
                        .with("units.tsv", ("\uFEFF" + delimited(Desk.UNITS, '\t')).getBytes(Charset.forName(charset)))
                        .units())
                .isEqualTo(Desk.EXPECTED);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, line 3 is not UTF-8", "UTF-16LE, without a byte-order mark"})
    void anUnknownEncodingIsNamed(String charset, String cause) {
        assertThat(new Desk(folder)
                        .with("units.csv", Desk.UNITS.getBytes(Charset.forName(charset)))
                        .problems())
                .singleElement()
                .asString()
                .contains("units.csv: Its encoding is unknown", cause);
    }

    @Test
    void aWorkbookGivesTheValuesThatItsFormulasLastHad() throws IOException {
        Desk desk = new Desk(folder).withWorkbook("units.xlsx", book -> {
            Worksheet sheet = book.newWorksheet("Sheet1");
            sheet.value(0, 0, "Units");
            Desk.fill(sheet, 3, 2, CELLS);
            sheet.formula(4, 4, "0.5+0.6");
            sheet.formula(6, 2, "0.1*3*100");
            sheet.formula(5, 8, "T(1)");
        });
        assertThat(desk.problems()).hasSize(3).allMatch(line -> line.contains("a formula that was never computed"));

        desk.withXml(
                "units.xlsx",
                xml -> xml.replace("0.6</f>", "0.6</f><v>1.1000000000000001</v>")
                        .replace("100</f>", "100</f><v>30.000000000000004</v>")
                        .replace("T(1)</f>", "T(1)</f><v></v>"));
        assertThat(desk.units()).isEqualTo(Desk.EXPECTED);
    }

    @Test
    void aNumberThatExcelTookForADateIsRefused() throws IOException {
        Desk desk = new Desk(folder).withWorkbook("units.xlsx", book -> {
            Worksheet sheet = book.newWorksheet("units");
            Desk.fill(sheet, 0, 0, CELLS);
            sheet.style(1, 2).format("d.mmm").set();
            sheet.style(2, 2).format("0.00 \"m/s\";[Red]-0.00").set();
        });
        assertThat(desk.problems())
                .singleElement()
                .asString()
                .startsWith("units.xlsx, sheet units, cell C2: speed takes a number, and has a date");
    }

    @Test
    void whatIsNoSheetIsNamedAsSuch() throws IOException {
        Desk desk =
                new Desk(folder).withWorkbook("units.xlsx", book -> Desk.fill(book.newWorksheet("units"), 0, 0, CELLS));
        desk.with("units.xlsx", Arrays.copyOf(Files.readAllBytes(folder.resolve("units.xlsx")), 900))
                .with("units.2.xls", HexFormat.of().parseHex("d0cf11e0a1b11ae1"))
                .with("units.3.json", "[{\"id\": 1,\n  \"name\" 2}]")
                .with("units.4.csv", "")
                .with("units.5.csv", "id,name\n1,\"open\n")
                .with("units.6.json", "[".repeat(100))
                .with("unknown.csv", "a,b\n")
                .with("~$units.xlsx", "a lock")
                .with("#old.csv", "a comment");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("units.7.csv").toFile(), "rw")) {
            huge.setLength(129 << 20);
        }
        assertThat(desk.problems())
                .zipSatisfy(
                        List.of(
                                "old .xls",
                                "line 2, column 10: This is not JSON",
                                "It is empty",
                                "row 2: A quotation mark",
                                "nesting depth",
                                "the limit is",
                                "It is damaged",
                                "no table of this name"),
                        (line, cause) -> assertThat(line).contains(cause));
    }

    private Desk desk(String name) throws IOException {
        return new Desk(Files.createDirectory(folder.resolve(name)));
    }

    private static byte[] baked(Desk desk) {
        return Bakeable.bake(RealmWorld.GAME, desk.read()).get("Unit.baked");
    }

    private static String delimited(String text, char delimiter) {
        return text.replace(',', delimiter).replace(delimiter + " the", ", the");
    }
}
