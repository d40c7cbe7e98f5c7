package dev.shoal.link;

/**
 * Why a transport could not reach a relay.
 *
 * @param untrusted whether the other end is not the relay that the address names. A match then dials no more.
 */
public record LinkFailure(String detail, boolean untrusted) {}
