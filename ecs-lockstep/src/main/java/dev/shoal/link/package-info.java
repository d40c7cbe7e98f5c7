/** What a client and a relay share: the link between them, a room's rules, and the reasons for parting. */
@NullMarked
package dev.shoal.link;

import org.jspecify.annotations.NullMarked;
