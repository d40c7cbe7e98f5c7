/** The relay as a program. */
module dev.shoal.daemon {
    requires dev.shoal.net;
    requires info.picocli;
    requires java.logging;
    requires jdk.httpserver;
    requires micrometer.core;
    requires micrometer.registry.prometheus;
    requires static org.jspecify;

    opens dev.shoal.daemon to
            info.picocli;
}
