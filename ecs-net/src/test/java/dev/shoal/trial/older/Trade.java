package dev.shoal.trial.older;

import dev.shoal.math.Fix;
import dev.shoal.message.Request;
import dev.shoal.schema.Message;

/** An older build's messages. */
public final class Trade {
    private Trade() {}

    public enum Ware {
        WOOL,
        ORE
    }

    @Message
    public record Quote(Ware ware, int amount) implements Request<Price> {}

    @Message
    public record Price(Fix each) {}

    @Message
    public record Count(int serial) {}
}
