package dev.shoal.layout;

/** A named field of a struct. */
public record Member(String name, FieldType type) {}
