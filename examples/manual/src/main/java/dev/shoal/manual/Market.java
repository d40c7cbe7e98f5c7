package dev.shoal.manual;

import dev.shoal.math.Fix;
import dev.shoal.message.Request;
import dev.shoal.schema.Message;

/** Messages that travel outside the simulation. */
final class Market {
    @Message
    record Quote(String ware, int amount) implements Request<Price> {}

    @Message
    record Price(Fix total) {}

    @Message
    record Ready(boolean yes) {}

    private Market() {}
}
