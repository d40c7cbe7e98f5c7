package dev.shoal.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port 70000                        | 2 | from 0 to 65535
            --cert a.pem                        | 2 | go together
            --behind-proxy --cert a --key b     | 2 | proxy ends TLS
            --max-rooms 0                       | 2 | maxRooms
            --public-host example.org:7450      | 2 | with no port
            --region eu | 2 | need --directory
            --directory redis://127.0.0.1:1 | 2 | go together
            --directory redis://:pw@example.org --ticket-key k | 2 | only over TLS
            lobby | 2 | --signing-key
            lobby --signing-key k --directory redis:// --cert a | 2 | go together
            --referee a.B                       | 2 | --game goes with
            --game target --thin a.B            | 2 | have no class a.B
            --game target --thin java.util.Date | 2 | is no Supplier
            --game absent.jar --referee a.B     | 1 | absent.jar
            --drain-seconds -1                  | 2 | negative
            --port 0 --cert absent --key absent | 1 | absent does not exist
            --port 0 --replays pom.xml          | 1 | not a folder
            """)
    void aMistakeGetsOneLine(String flags, int status, String why) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        assertThat(Serve.execute(new PrintWriter(out, true), new PrintWriter(err, true), flags.split(" ", -1)))
                .isEqualTo(status);
        assertThat(err.toString()).hasLineCount(1).contains(why);
        assertThat(out.toString()).isEmpty();
    }
}
