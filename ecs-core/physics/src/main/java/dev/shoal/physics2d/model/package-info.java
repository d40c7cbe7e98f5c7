/** The bodies, fixtures, joints and contacts of a scene in the plane. */
@NullMarked
package dev.shoal.physics2d.model;

import org.jspecify.annotations.NullMarked;
