/** The code in the manual. */
module dev.shoal.manual {
    requires dev.shoal.core;
    requires static org.jspecify;
}
