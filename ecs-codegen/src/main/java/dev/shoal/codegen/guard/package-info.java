/**
 * The determinism guard. Once javac has written the class files, it follows every call from the systems, into
 * dependencies too, and fails the build at what could differ between machines.
 */
@NullMarked
package dev.shoal.codegen.guard;

import org.jspecify.annotations.NullMarked;
