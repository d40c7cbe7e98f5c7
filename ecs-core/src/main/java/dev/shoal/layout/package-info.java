/** The shape of a game's data, known at run time. The processor and the storage compute offsets with the same code. It is for generated code and for Shoal's other modules: a game never names its types. */
@NullMarked
package dev.shoal.layout;

import org.jspecify.annotations.NullMarked;
