/** The smallest game. */
module dev.shoal.hello {
    requires dev.shoal.core;
    requires static org.jspecify;
}
