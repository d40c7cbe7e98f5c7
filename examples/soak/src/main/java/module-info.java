/** Random matches under random network faults. */
module dev.shoal.soak {
    requires dev.shoal.brawler;
    requires dev.shoal.lockstep;
    requires dev.shoal.rts;
    requires info.picocli;
    requires static org.jspecify;

    opens dev.shoal.soak to
            info.picocli;
}
