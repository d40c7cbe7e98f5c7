/** Time and agreement: matches, the relay, replays and desync reports. It has no socket, thread or clock. */
@SuppressWarnings("module") // ecs-net is built later.
module dev.shoal.lockstep {
    requires transitive dev.shoal.core;
    requires static org.jspecify;

    exports dev.shoal.link;
    exports dev.shoal.match;
    exports dev.shoal.relay;
    exports dev.shoal.testing;
    exports dev.shoal.view;
    exports dev.shoal.bounds to
            dev.shoal.net;
    exports dev.shoal.wire to
            dev.shoal.net;
}
