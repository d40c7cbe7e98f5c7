/** The rules that span several parts of a model. */
@NullMarked
package dev.shoal.codegen.check;

import org.jspecify.annotations.NullMarked;
