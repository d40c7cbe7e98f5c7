package dev.shoal.tables.file;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON, with the comments and the trailing commas that people write. */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .build())
            .build();

    private final JsonParser parser;
    private final String page;
    private final Tally tally = new Tally();

    private Json(JsonParser parser, String page) {
        this.parser = parser;
        this.page = page;
    }

    /** Several values in a row, as in JSON Lines, are the items of one array. */
    static Node read(String text, Where where) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            Json json = new Json(parser, where.page());
            List<Node> roots = new ArrayList<>();
            while (parser.nextToken() != null) {
                roots.add(json.value());
            }
            if (roots.isEmpty()) {
                throw new Refusal(where, "It is empty.");
            }
            return roots.size() == 1 ? roots.getFirst() : new Node.Items(where, roots);
        } catch (JacksonException malformed) {
            TokenStreamLocation at = malformed.getLocation();
            throw new Refusal(
                    at == null ? where : new Where(where.page(), at.getLineNr(), at.getColumnNr(), true),
                    "This is not JSON: "
                            + malformed
                                    .getOriginalMessage()
                                    .replaceAll("(?s)(: enable `|\\s*\\([^()]*(\\[Source|`Stream)).*", ""));
        }
    }

    private Node value() {
        Where where = here();
        return tally.count(
                switch (parser.currentToken()) {
                    case START_ARRAY -> items(where);
                    case START_OBJECT -> fields(where);
                    case VALUE_NULL -> Node.Text.blank(where);
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                        new Node.Text(where, parser.getString(), Node.Kind.NUMBER);
                    default -> Node.Text.typed(where, parser.getString());
                });
    }

    private Node items(Where where) {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value());
        }
        return new Node.Items(where, items);
    }

    private Node fields(Where where) {
        List<Node.Entry> entries = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            Node.Text name = Node.Text.typed(here(), parser.currentName());
            parser.nextToken();
            Node value = value();
            if (!name.isComment() && !name.text().equals("$schema")) {
                entries.add(new Node.Entry(name, value));
            }
        }
        return new Node.Fields(where, entries);
    }

    private Where here() {
        TokenStreamLocation at = parser.currentTokenLocation();
        return new Where(page, at.getLineNr(), at.getColumnNr(), true);
    }
}
