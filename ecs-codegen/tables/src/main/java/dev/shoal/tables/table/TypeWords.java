package dev.shoal.tables.table;

import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Member;
import dev.shoal.layout.RefType;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.TextType;
import dev.shoal.layout.UnionType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of a sheet's type row, as designers write them. */
public final class TypeWords {
    private static final Map<String, String> SIMPLE = Stream.of(
                    "int int int32 integer uint uint16 ushort",
                    "long long int64 uint32 uint64 ulong",
                    "short short int16 uint8",
                    "byte byte int8 sbyte",
                    "boolean bool boolean",
                    "String string str text",
                    "Fix fix fixed fp float double number decimal real",
                    "Vec2 vec2 vector2",
                    "Vec3 vec3 vector3",
                    "Vec2i vec2i vector2int",
                    "Vec3i vec3i vector3int",
                    "Quat quat quaternion")
            .map(line -> List.of(line.split(" ", -1)))
            .flatMap(words -> words.stream().skip(1).map(word -> Map.entry(word, words.getFirst())))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    private static final Pattern COMPOUND = Pattern.compile(
            "(?i)(list|array|set|enumset|flags|bitset|grid|map|dict|ref|enum|struct|union)\\b.*|.*\\[\\d*]");

    private TypeWords() {}

    /** The Java type for a word such as {@code float}, if it has no parts. */
    public static Optional<String> simple(String word) {
        return Optional.ofNullable(SIMPLE.get(word.strip().toLowerCase(Locale.ROOT)));
    }

    public static boolean isType(String word) {
        return simple(word).isPresent() || COMPOUND.matcher(word).matches();
    }

    /** Whether a cell gives a field's type, and so cannot be its value. */
    static boolean describes(String word, FieldType type) {
        return switch (type) {
            case StringType _, TextType _ -> simple(word).equals(Optional.of("String"));
            case EnumType choice ->
                (isType(word) || word.equalsIgnoreCase(choice.name()))
                        && choice.constants().stream().noneMatch(word::equalsIgnoreCase);
            case RefType(String name) -> isType(word) || word.equalsIgnoreCase(name);
            case StructType(String name, List<Member> _) -> isType(word) || word.equalsIgnoreCase(name);
            case UnionType(String name, List<StructType> _) -> isType(word) || word.equalsIgnoreCase(name);
            default -> isType(word);
        };
    }
}
