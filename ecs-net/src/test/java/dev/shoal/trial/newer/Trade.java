package dev.shoal.trial.newer;

import dev.shoal.math.Fix;
import dev.shoal.message.Request;
import dev.shoal.schema.FormerName;
import dev.shoal.schema.Message;
import java.util.List;

/** The same messages, a patch later. */
public final class Trade {
    private Trade() {}

    public enum Ware {
        GOLD,
        ORE,
        WOOL
    }

    @Message
    public record Quote(
            List<String> coupons,
            Ware ware,
            @FormerName("amount") long count) implements Request<Price> {}

    @Message
    public record Price(Fix each, String note) {}

    @Message
    public record Haggle() implements Request<Price> {}
}
