package dev.shoal.codegen.guard;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a system may use of the JDK and of Shoal. A member is written {@code owner.name(descriptor)}, with slashes. */
final class AllowList {
    private static final String HASH_ORDERED = "Hash(Map|Set)";
    private static final String ORDERED =
            "Array(List|Deque)|Linked(List|HashMap|HashSet)|Tree(Map|Set)|PriorityQueue|EnumMap|BitSet";

    /** The first match decides. Null allows. */
    private static final List<Rule> RULES = List.of(
            rule(null, ClassFiles.LANES + "\\.run\\(.*"),
            rule(
                    Hazard.CLOCK,
                    "java/lang/System\\.(nanoTime|currentTimeMillis).*|java/time/.*|java/util/(Date|Calendar|GregorianCalendar)\\..*"),
            rule(
                    Hazard.RANDOM,
                    "java/lang/(Strict)?Math\\.random.*|java/util/(Splittable)?Random\\.<init>\\(\\).*|java/util/Collections\\.shuffle\\(Ljava/util/List;\\).*"
                            + "|java/util/UUID\\.randomUUID.*|java/util/concurrent/ThreadLocalRandom\\..*|java/security/SecureRandom\\..*|java/util/random/.*\\.(getDefault|of)\\(.*"),
            rule(
                    Hazard.FLOAT,
                    "java/lang/(Float|Double)\\..*|java/util/stream/DoubleStream\\..*|[^(]*\\((\\[*([BCIJSZ]|L[^;]*;))*(\\)|)\\[*[FD].*"),
            rule(
                    null,
                    "(java/lang/(String|Integer|Long|Short|Byte|Boolean|Character))\\.hashCode.*|java/util/Arrays\\.hashCode\\(\\[[BCIJSZ].*"),
            rule(
                    Hazard.IDENTITY,
                    ".*\\.(hashCode|deepHashCode|identityHashCode|toIdentityString)\\(.*|java/util/Objects\\.hash\\(.*|java/util/(Identity|Weak)HashMap\\..*"
                            + "|java/lang/Object\\.toString.*"),
            rule(
                    Hazard.THREADS,
                    "java/lang/(Thread|ThreadLocal|ScopedValue)\\..*|java/util/concurrent/(?!atomic).*|java/lang/Object\\.(wait|notify).*"
                            + "|java/util/.*\\.(parallel\\w*|unordered|findAny)\\(.*|java/util/stream/StreamSupport\\..*"),
            rule(Hazard.STATE, "java/util/concurrent/atomic/.*"),
            rule(
                    Hazard.LOCALE,
                    "java/lang/String\\.(to(Upper|Lower)Case\\(\\)|getBytes\\(\\)|formatted|format\\(Ljava/lang/String|<init>\\(\\[B(II)?\\)).*"
                            + "|java/util/Locale\\.getDefault.*|java/text/.*|java/nio/charset/Charset\\.default.*"),
            rule(
                    null,
                    "java/nio/charset/StandardCharsets\\..*|java/util/Locale\\.[A-Z].*|java/lang/System\\.arraycopy.*"),
            rule(
                    Hazard.IO,
                    "dev/shoal/data/DataSource\\..*|dev/shoal/runtime/GameType\\.readData.*|java/(io|nio|net|util/logging)/.*|java/lang/(System|Runtime|IO|Process\\w*)[.$].*|.*\\.printStackTrace.*"
                            + "|java/lang/(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean).*"),
            rule(
                    Hazard.UNKNOWN,
                    "dev/shoal/(world/(World|WorldState|Snapshot|SnapshotRing)|runtime/(AbstractWorld|StateReader))\\..*|.*\\.getStackTrace.*"),
            rule(
                    null,
                    "dev/shoal/.*|\\[.*|java/util/(function|stream|random)/.*|java/math/.*|java/(lang|util)/\\w*(Exception|Error|Throwable)\\..*"
                            + "|java/lang/(Object|Record|Enum|String|StringBuilder|CharSequence|Comparable|Iterable|Runnable|AutoCloseable|Number"
                            + "|Integer|Long|Short|Byte|Boolean|Character|Math|StrictMath)\\..*"
                            + "|java/lang/Class\\.(desiredAssertionStatus|getEnumConstants|getSimpleName|isInstance|cast)\\(.*"
                            + "|java/util/(Objects|Arrays|Collections|Comparator|Optional\\w*|\\w*Iterator(\\$\\w+)?|(Splittable)?Random|StringJoiner|EnumSet"
                            + "|(Sequenced|Sorted|Navigable|Abstract)?(Collection|List|Set|Map|Queue|Deque)(\\$\\w+)?|(Int|Long)SummaryStatistics|"
                            + HASH_ORDERED + "|" + ORDERED + ")\\..*"));

    private static final Pattern MAKES_HASHED = Pattern.compile("java/util/(" + HASH_ORDERED + ")\\.(<init>|newHash).*"
            + "|java/util/(Set|Map)\\.(copyOf|ofEntries|of\\((?!\\)|Ljava/lang/Object;\\))).*"
            + "|java/util/stream/Collectors\\.(toSet|toUnmodifiable(Set|Map)|toMap|groupingBy)\\((?!.*Supplier).*");
    private static final Pattern MAKES_MUTABLE =
            Pattern.compile("java/util/(" + HASH_ORDERED + "|" + ORDERED + "|(Splittable)?Random)\\.<init>.*"
                    + "|java/lang/StringBuilder\\.<init>.*|dev/shoal/math/Rng\\.(seeded|withState).*");
    private static final Pattern PASSES_ORDER_ON =
            Pattern.compile(".*\\.(requireNonNull|unmodifiable\\w+|keySet|values|entrySet|stream|filter|map\\w*)\\(.*");
    private static final Pattern CALLS_FUNCTION =
            Pattern.compile("java/util/function/.*|.*\\.(computeIfAbsent|orElseGet|toCollection)\\(.*");
    private static final Pattern IGNORES_OWN_ORDER = Pattern.compile(
            ".*\\.(<init>|get\\w*|put\\w*|contains\\w*|add\\w*|remove(All)?|retainAll|compute\\w*|merge|replace|size|isEmpty|clear|equals|sorted|count|sum|\\w+Match)\\(.*");
    private static final Pattern IGNORES_ARGUMENTS_ORDER = Pattern.compile(
            "java/util/Tree(Map|Set)\\..*|.*\\.(collect|equals|containsAll|retainAll|put|add)\\(.*|java/util/.*\\.removeAll\\(.*"
                    + "|dev/shoal/(?!world/Changes\\.\\w+All).*");
    private static final Pattern CHANGES_FIRST = Pattern.compile(
            "(java/util/\\w+|dev/shoal/world/Grid)\\.(add\\w*|put\\w*|remove\\w*|retainAll|replace\\w*|compute\\w*|merge|clear|set\\w*|flip|sort|fill|swap|reverse|rotate|shuffle)\\(.*");

    private record Rule(@Nullable Hazard hazard, Pattern members) {}

    private AllowList() {}

    /** Null if it is allowed. */
    static @Nullable Hazard hazardOf(String member) {
        for (Rule rule : RULES) {
            if (rule.members.matcher(member).matches()) {
                return rule.hazard;
            }
        }
        return Hazard.UNKNOWN;
    }

    /** The hazard in what a call is given. A receiver is the first argument. */
    static @Nullable Hazard hazardOf(
            String member, List<? extends Mark> arguments, boolean hasReceiver, boolean initialising) {
        int changed = member.startsWith("java/lang/System.arraycopy")
                ? 2
                : CHANGES_FIRST.matcher(member).matches() ? 0 : -1;
        if (!initialising
                && changed >= 0
                && changed < arguments.size()
                && arguments.get(changed).is(Mark.SHARED)) {
            return Hazard.STATE;
        }
        if (MAKES_HASHED.matcher(member).matches()
                || PASSES_ORDER_ON.matcher(member).matches()) {
            return null;
        }
        boolean intoHashed =
                hasReceiver && !arguments.isEmpty() && arguments.getFirst().is(Mark.HASHED);
        if (intoHashed) {
            return IGNORES_OWN_ORDER.matcher(member).matches() ? null : Hazard.ORDER;
        }
        return arguments.stream().anyMatch(argument -> argument.is(Mark.HASHED))
                        && !IGNORES_ARGUMENTS_ORDER.matcher(member).matches()
                ? Hazard.ORDER
                : null;
    }

    /** The flags of a call's result, or, for {@code owner.<init>}, of a new object. */
    static int resultOf(String member, List<? extends Mark> arguments) {
        boolean hashed = MAKES_HASHED.matcher(member).matches()
                || (PASSES_ORDER_ON.matcher(member).matches()
                        && arguments.stream().anyMatch(argument -> argument.is(Mark.HASHED)));
        hashed |= CALLS_FUNCTION.matcher(member).matches()
                && arguments.stream().anyMatch(argument -> argument.is(Mark.YIELDS_HASHED));
        hashed |= member.contains(".collect(")
                && !arguments.isEmpty()
                && arguments.getLast().is(Mark.HASHED);
        boolean shared = member.startsWith("java/util/")
                && member.contains(".get(")
                && !arguments.isEmpty()
                && arguments.getFirst().is(Mark.SHARED);
        return (hashed ? Mark.HASHED : 0)
                | (shared ? Mark.SHARED : 0)
                | (MAKES_MUTABLE.matcher(member).matches() ? Mark.MUTABLE : 0);
    }

    private static Rule rule(@Nullable Hazard hazard, String members) {
        return new Rule(hazard, Pattern.compile(members));
    }
}
