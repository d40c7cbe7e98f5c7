package dev.shoal.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.shoal.link.ClientLink;
import dev.shoal.link.Dialer;
import dev.shoal.testing.Determinism;
import dev.shoal.world.WorldOptions;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoakTest {
    private static final int FRAMES = 15;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void aFewRandomMatchesAgree() {
        assertThat(soak(UnaryOperator.identity(), "--matches", "20", "--seed", "201"))
                .as(out + "" + err)
                .isZero();
        assertThat(out.toString().lines().toList()).endsWith("matches=20 desyncs=0 stuck=0");
        assertThat(out.toString()).containsPattern("through \\d{3,} planted errors");
    }

    @Test
    @Tag("slow")
    void randomMatchesUnderRandomFaultsAllAgree() {
        assertThat(soak(UnaryOperator.identity(), "--matches", "200", "--seed", "1"))
                .as(out + "" + err)
                .isZero();
        assertThat(out.toString().lines().toList()).hasSize(3).endsWith("matches=200 desyncs=0 stuck=0");
        assertThat(out.toString()).containsPattern("\\d{2,} matches ended with a result, and \\d{2,} setups came late");
        assertThat(out.toString()).containsPattern("rolled back \\d{5,} ticks, and joined by snapshot \\d{3,} times");
    }

    @Test
    void aSlowJoinTakesOneSnapshot() {
        assertThat(new Trial(Sport.SKIRMISH, false, 33, UnaryOperator.identity()).run())
                .extracting(Trial.Outcome::result, Trial.Outcome::restores)
                .containsExactly(Trial.Result.AGREED, 1);
    }

    @Test
    void theSameSeedPlaysTheSameMatch() {
        assertThat(new Trial(Sport.SKIRMISH, false, 7, UnaryOperator.identity()).run())
                .isEqualTo(new Trial(Sport.SKIRMISH, false, 7, UnaryOperator.identity()).run());
    }

    @Test
    void aClientThatIsGivenWrongInputIsADesync() {
        UnaryOperator<byte[]> flipAnInput = message -> {
            byte[] changed = message.clone();
            int end = changed.length - 1;
            // A last frame of four bytes that changes one byte of one seat's input.
            if (changed[0] == FRAMES
                    && end > 6
                    && changed[end - 4] == 4
                    && changed[end - 3] == 4
                    && changed[end - 1] == 2) {
                changed[end] ^= 1;
            }
            return changed;
        };
        assertThat(soak(hearing(flipAnInput), "--matches", "9")).isOne();
        assertThat(out.toString())
                .containsPattern("seed=\\d desync: .* in tick \\d+")
                .containsPattern("matches=9 desyncs=[1-9] ");
    }

    @Test
    void aClientThatNeverGetsItsFramesIsStuck() {
        byte[] nothingNew = {FRAMES, 0, 0};
        assertThat(soak(
                        hearing(message -> message[0] == FRAMES ? nothingNew : message),
                        "--matches",
                        "1",
                        "--seed",
                        "5"))
                .isOne();
        assertThat(out.toString()).startsWith("seed=5 stuck: ").contains("matches=1 desyncs=0 stuck=1");
    }

    @Test
    void theGameIsDeterministic() {
        assertThatCode(() -> Determinism.check(
                        SkirmishWorld.GAME,
                        WorldOptions.DEFAULT
                                .withSeats(4)
                                .with(new Skirmish.Goal(0))
                                .withSeatSetups(Collections.nCopies(4, new Skirmish.Kit(1)))))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--matches 0", "--seed x", "--clients 3"})
    void aBadFlagGetsOneLineAndStatusTwo(String flags) {
        assertThat(soak(UnaryOperator.identity(), flags.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(flags.split(" ", -1)[0]);
    }

    private int soak(UnaryOperator<Dialer> tampering, String... flags) {
        return Soak.execute(new PrintWriter(out, true), new PrintWriter(err, true), tampering, flags);
    }

    private static UnaryOperator<Dialer> hearing(UnaryOperator<byte[]> change) {
        return dialer -> () -> {
            ClientLink link = dialer.dial();
            return (ClientLink) Proxy.newProxyInstance(
                    ClientLink.class.getClassLoader(), new Class<?>[] {ClientLink.class}, (_, method, arguments) -> {
                        Object result = method.invoke(link, arguments);
                        return method.getName().equals("poll") && result instanceof byte[] message
                                ? change.apply(message)
                                : result;
                    });
        };
    }
}
