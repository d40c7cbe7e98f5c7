package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.ProtocolModel;
import dev.shoal.layout.Kind;
import dev.shoal.message.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the messages in a top-level class, and their replies. */
public final class ProtocolReader {
    private ProtocolReader() {}

    public static boolean isProtocol(TypeElement type) {
        return type.getNestingKind() == NestingKind.TOP_LEVEL
                && messagesIn(type).findAny().isPresent();
    }

    /** A message that is wrong is left out. */
    public static ProtocolModel read(TypeElement type, Problems problems) {
        List<TypeElement> messages = new ArrayList<>();
        Map<TypeElement, TypeElement> replies = new LinkedHashMap<>();
        for (TypeElement message : messagesIn(type)
                .filter(each -> DeclarationReader.isWellFormed(each, Kind.MESSAGE, problems))
                .toList()) {
            TypeMirror request = message.getInterfaces().stream()
                    .filter(each -> Mirrors.is(each, Request.class))
                    .findFirst()
                    .orElse(null);
            TypeMirror argument = request == null ? null : Mirrors.typeArgument(request);
            TypeElement reply = argument == null ? null : Mirrors.classOf(argument);
            if (request == null) {
                messages.add(message);
            } else if (Mirrors.isUnresolved(request)) {
                problems.waitForType();
            } else if (reply == null || Mirrors.kind(reply) != Kind.MESSAGE) {
                problems.report(
                        Mistake.DECLARATION,
                        message,
                        message.getSimpleName()
                                + " is a Request, so its reply must be a @Message record. Name one, as in Request<Price>.");
            } else if (DeclarationReader.isWellFormed(reply, Kind.MESSAGE, problems)) {
                messages.add(message);
                replies.put(message, reply);
            }
        }
        return new ProtocolModel(type, messages, replies);
    }

    private static Stream<TypeElement> messagesIn(TypeElement type) {
        return Stream.concat(
                Stream.of(type).filter(each -> Mirrors.kind(each) == Kind.MESSAGE),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(ProtocolReader::messagesIn));
    }
}
