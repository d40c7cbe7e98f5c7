package dev.shoal.hosting;

import dev.shoal.extension.Geometry;
import java.util.function.Function;

/** What {@link dev.shoal.extension.Host#reshape} was given. */
public record Reshaping(Class<?> collider, Class<?> source, Function<long[], Geometry> make) {}
