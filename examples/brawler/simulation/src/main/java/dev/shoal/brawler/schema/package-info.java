/** The brawler's declarations. */
@NullMarked
package dev.shoal.brawler.schema;

import org.jspecify.annotations.NullMarked;
