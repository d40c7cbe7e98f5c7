package dev.shoal.client;

/** How a client reaches a relay. */
public enum Transport {
    /** Over UDP. A lost input delays no later one. */
    QUIC,

    /** Over TCP, for networks that block UDP. */
    WEB_SOCKET
}
