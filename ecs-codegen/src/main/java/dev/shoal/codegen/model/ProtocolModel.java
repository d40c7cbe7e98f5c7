package dev.shoal.codegen.model;

import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/**
 * The {@code @Message} records in one top-level class.
 *
 * @param replies for each of them that is a request, the type of its reply
 */
public record ProtocolModel(TypeElement element, List<TypeElement> messages, Map<TypeElement, TypeElement> replies) {}
