package dev.shoal.codegen.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/** A {@code @Game}: its systems in order, and its declarations by name. {@code systems} are the {@code listed} ones and all within their groups. */
public record GameModel(
        TypeElement element,
        List<String> formerNames,
        int ticksPerSecond,
        List<TypeElement> listed,
        List<TypeElement> systems,
        List<TypeElement> extensions,
        List<Declaration> schema) {}
