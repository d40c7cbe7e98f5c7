package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component that says where its entity is. It has a field {@code at}, a {@code Vec2} or a {@code Vec3}, and may have a field
 * {@code turn}, a {@code Fix} or a {@code Quat}. The world writes both for a child that has an {@code Offset2} or an {@code Offset3}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Transform {}
