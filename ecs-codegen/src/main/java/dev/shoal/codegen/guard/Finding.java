package dev.shoal.codegen.guard;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hazard, and the calls that lead to it, outermost first. */
record Finding(Hazard hazard, String subject, List<Site> chain) {
    /** A line of a method. {@code file} is its source's path below the source root. */
    record Site(String owner, String method, String file, int line, boolean generated) {
        @Override
        public String toString() {
            return simpleName(owner) + "." + method + "(" + simpleName(file) + ":" + line + ")";
        }
    }

    static String simpleName(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1).replaceAll("\\$(?=\\p{L})", ".");
    }

    Finding calledFrom(Site site) {
        return new Finding(
                hazard, subject, Stream.concat(Stream.of(site), chain.stream()).toList());
    }

    /** The same hazard may be reached in many ways, and one is enough to show. */
    Object identity() {
        return List.of(hazard, chain.getLast());
    }

    String message() {
        return subject + " uses " + hazard.advice() + "."
                + chain.stream()
                        .filter(site -> !site.generated)
                        .map(site -> "\n    via " + site)
                        .collect(Collectors.joining());
    }
}
