/** The smallest game. */
package dev.shoal.hello;
