package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.shoal.math.Fix;
import dev.shoal.message.MessageException;
import dev.shoal.message.Protocol;
import dev.shoal.trial.newer.Trade;
import dev.shoal.trial.newer.TradeMessages;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ProtocolTest {
    private static final Protocol NEWER = TradeMessages.PROTOCOL;
    private static final Protocol OLDER = dev.shoal.trial.older.TradeMessages.PROTOCOL;

    @Test
    void aFieldThatTheSenderLacksIsEmptyAndOneThatTheReaderLacksIsSkipped() {
        assertThat(NEWER.decode(
                        OLDER.encode(new dev.shoal.trial.older.Trade.Quote(dev.shoal.trial.older.Trade.Ware.WOOL, 3))))
                .isEqualTo(new Trade.Quote(List.of(), Trade.Ware.WOOL, 3));
        assertThat(OLDER.decode(NEWER.encode(new Trade.Price(Fix.HALF, "today only"))))
                .isEqualTo(new dev.shoal.trial.older.Trade.Price(Fix.HALF));
    }

    @Test
    void aTypeOrAConstantThatTheReaderLacksIsNamed() {
        assertThatThrownBy(() -> OLDER.decode(NEWER.encode(new Trade.Haggle())))
                .hasMessage("This build has no message Haggle");
        assertThatThrownBy(() -> OLDER.decode(NEWER.encode(new Trade.Quote(List.of(), Trade.Ware.GOLD, 1))))
                .hasMessage("A message cannot be read: Quote.ware can no longer hold its value, GOLD");
    }

    @Test
    void whatIsTooLargeForeignOrAmbiguousIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NEWER.encode(new Trade.Price(Fix.ONE, "x".repeat(70_000))))
                .withMessageContaining("up to 65536 bytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OLDER.encode(new Trade.Price(Fix.ONE, "")))
                .withMessageContaining("no @Message of this protocol");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OLDER.and(NEWER))
                .withMessageContaining("one name on the wire");
    }

    @Test
    void anyBytesAreAMessageOrNotUnderstood() {
        byte[] whole = NEWER.encode(new Trade.Quote(List.of("a", "\u00e9".repeat(9)), Trade.Ware.ORE, -1));
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20_000; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 10 == 0 ? random.nextInt(1, whole.length) : whole.length);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            Throwable thrown = catchThrowable(() -> NEWER.decode(bytes));
            assertThat(thrown == null || thrown instanceof MessageException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }
}
