package dev.shoal.stage.window;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A font of straight strokes. Each glyph is a few paths through points, and each point is a digit for x and one for y. */
final class Strokes {
    static final float WIDTH = 4;
    static final float HEIGHT = 6;
    static final float ADVANCE = 5.9f;

    private static final String GLYPHS = """
            A 000516364540 0343  B 00063645443342413000 0333  C 4536160501103041  D 00063645413000
            E 46060040 0333  F 460600 0333  G 45361605011030414323  H 0006 4046 0343  I 1636 2620 1030
            J 4641301001  K 0006 4613 1340 0313  L 060040  M 0006234640  N 00064046  O 100105163645413010
            P 00063645443303  Q 100105163645413010 2240  R 00063645443303 2340  S 453616050413334241301001
            T 0646 2620  U 060110304146  V 062046  W 0600234046  X 0046 0640  Y 062346 2320  Z 06460040
            0 100105163645413010 2323  1 152620 1030  2 05163645440040  3 05163645443342413010 1001 2333
            4 30360242  5 460604344341301001  6 36160501103041423303  7 064610
            8 130405163645443313 1302011030414233  9 10304145361605041343
            . 2020  , 2110  : 2121 2424  ! 2622 2020  ? 05163645442322 2020  - 1333  + 0343 2125  = 0242 0444
            / 1036  % 0046 0505 4141  ( 36252130  ) 16252110  ' 2625  " 1615 3635
            """;

    private static final Map<Character, List<int[]>> STROKES = parse();

    private Strokes() {}

    /** Each stroke as x1, y1, x2 and y2. An unknown letter is a question mark. */
    static List<int[]> of(char letter) {
        return letter == ' ' ? List.of() : requireNonNull(STROKES.getOrDefault(letter, STROKES.get('?')));
    }

    private static Map<Character, List<int[]>> parse() {
        Map<Character, List<int[]>> glyphs = new HashMap<>();
        List<int[]> strokes = new ArrayList<>();
        for (String word : GLYPHS.strip().split("\\s+", -1)) {
            if (word.length() == 1) {
                strokes = new ArrayList<>();
                glyphs.put(word.charAt(0), strokes);
            }
            for (int at = 0; at + 4 <= word.length(); at += 2) {
                strokes.add(word.substring(at, at + 4)
                        .chars()
                        .map(digit -> digit - '0')
                        .toArray());
            }
        }
        return glyphs;
    }
}
