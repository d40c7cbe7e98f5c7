package dev.shoal.link;

/**
 * Why a transport could not reach a relay.
 *
 * @param untrusted whether the other end is not the relay that the address names. A match that has never reached it then gives up.
 */
public record LinkFailure(String detail, boolean untrusted) {}
