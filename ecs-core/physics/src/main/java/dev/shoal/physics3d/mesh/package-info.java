/** The triangles of a level: their tree, and the file that holds them. */
@NullMarked
package dev.shoal.physics3d.mesh;

import org.jspecify.annotations.NullMarked;
