/** The bodies, fixtures, contacts and joints of a scene in space. */
@NullMarked
package dev.shoal.physics3d.model;

import org.jspecify.annotations.NullMarked;
