/** Random matches under random network faults. */
module dev.shoal.soak {
    requires dev.shoal.lockstep;
    requires info.picocli;
    requires static org.jspecify;

    opens dev.shoal.soak to
            info.picocli;
}
