/** The bodies, shapes and joints of a world as objects. They are a cache of its components, in any number of dimensions. */
@NullMarked
package dev.shoal.physics.scene;

import org.jspecify.annotations.NullMarked;
