/** Carries typed messages: envelopes, the pairing of requests with replies, mailboxes, and the lobby's own messages. */
@NullMarked
package dev.shoal.post;

import org.jspecify.annotations.NullMarked;
