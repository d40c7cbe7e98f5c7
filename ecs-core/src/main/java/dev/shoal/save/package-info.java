/** States as data that describes itself: the save file, migration between schemas, and printing. It knows no world. */
@NullMarked
package dev.shoal.save;

import org.jspecify.annotations.NullMarked;
