/** The tutorial's game. */
package dev.shoal.tag;
