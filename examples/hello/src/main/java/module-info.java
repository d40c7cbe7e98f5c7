/** The smallest game, and the code in the manual. */
module dev.shoal.hello {
    requires dev.shoal.core;
    requires static org.jspecify;
}
