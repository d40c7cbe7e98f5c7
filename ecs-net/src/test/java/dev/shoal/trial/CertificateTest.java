package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.match.Status;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.NoSuchAlgorithmException;
import java.security.Security;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CertificateTest {
    @TempDir
    Path folder;

    private final KeyPair authorityKeys = keys("EC");
    private final X509Certificate authority = issue("Authority", authorityKeys);
    private final ClientOptions trusting = ClientOptions.DEFAULT.withAuthorities(List.of(authority));

    @ParameterizedTest
    @EnumSource
    void anotherFingerprintOrNoneIsNotTrusted(Transport transport) throws IOException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT);
                Table table = new Table(1)) {
            for (String fingerprint : List.of("0".repeat(64) + "@", "")) {
                assertThat(table.endOf(table.join(server.address().replaceAll("[0-9a-f]{64}@", fingerprint), transport))
                                .cause())
                        .isEqualTo(Cause.UNTRUSTED);
            }
            assertThat(server.stats().receivedBytes()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"QUIC, EC", "WEB_SOCKET, EC", "QUIC, RSA", "WEB_SOCKET, RSA"})
    void aSignedCertificateIsTrustedOnlyUnderItsOwnNameAndAuthority(Transport transport, String algorithm)
            throws IOException {
        KeyPair keys = keys(algorithm);
        ServerOptions options = ServerOptions.DEFAULT
                .withPublicHost("localhost")
                .withCertificate(pem("chain", issue("localhost", keys), authority), pem("key", key(keys)));
        try (RelayServer server = RelayServer.start(options);
                Table table = new Table(1)) {
            assertThat(server.address()).startsWith("shoal://localhost:");
            Table.Player right = table.join(server.address(), trusting.withOnly(transport));
            table.runUntil(() -> right.status != Status.CONNECTING);

            assertThat(right.match.seats()).containsExactly(0);
            assertThat(table.endOf(table.join(
                                    server.address().replace("localhost", "127.0.0.1"), trusting.withOnly(transport)))
                            .cause())
                    .isEqualTo(Cause.UNTRUSTED);
            assertThat(table.endOf(table.join(server.address(), transport)).cause())
                    .isEqualTo(Cause.UNTRUSTED);
        }
    }

    @ParameterizedTest
    @CsvSource({"EC, 256, false", "EC, 256, true", "EC, 384, false", "RSA, 2048, true"})
    @Tag("slow")
    void aKeyServesInAProgramThatHasRegisteredBouncyCastle(String algorithm, int bits, boolean preferred)
            throws IOException {
        KeyPair keys = keys(algorithm, bits);
        ServerOptions options = ServerOptions.DEFAULT
                .withPublicHost("localhost")
                .withCertificate(pem("chain", issue("localhost", keys)), pem("key", key(keys)));
        Security.insertProviderAt(new BouncyCastleProvider(), preferred ? 1 : Security.getProviders().length + 1);
        try (LoopbackFleet fleet = new LoopbackFleet()) {
            fleet.relay(ServerOptions.DEFAULT);
            String lobby = fleet.lobby(options).address();
            for (Transport transport : Transport.values()) {
                fleet.quickMatch(fleet.logIn(lobby, trusting.withOnly(transport)), 2);
            }
            fleet.assertPlayTogether(fleet.players);
        } finally {
            Security.removeProvider(BouncyCastleProvider.PROVIDER_NAME);
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void newConnectionsGetAChangedCertificateAndOldOnesGoOn(Transport transport) throws IOException {
        KeyPair before = keys("EC");
        KeyPair after = keys("RSA");
        ServerOptions options = ServerOptions.DEFAULT
                .withPublicHost("localhost")
                .withCertificate(pem("chain", issue("localhost", before), authority), pem("key", key(before)));
        try (RelayServer server = RelayServer.start(options);
                Table table = new Table(2)) {
            String pinnedBefore = server.localAddress();
            Table.Player first = table.join(pinnedBefore, transport);
            table.runUntil(() -> first.status != Status.CONNECTING);
            pem("chain", issue("localhost", after), authority);
            pem("key", key(after));
            table.runUntil(() -> !server.localAddress().equals(pinnedBefore));

            assertThat(table.endOf(table.join(pinnedBefore, transport)).cause()).isEqualTo(Cause.UNTRUSTED);
            Table.Player second = table.join(server.address(), trusting.withOnly(transport));
            table.runUntil(() -> first.status == Status.RUNNING && second.status == Status.RUNNING);
        }
    }

    @Test
    void aClientReachesAPlainRelayThroughAProxyThatEndsTls() throws IOException, GeneralSecurityException {
        KeyPair keys = keys("EC");
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("proxy", keys.getPrivate(), new char[0], new X509Certificate[] {issue("localhost", keys)});
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, new char[0]);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.behindProxy());
                Middlebox proxy = new Middlebox(server.address(), tls.getServerSocketFactory());
                Table table = new Table(2)) {
            table.join("wss://localhost:" + proxy.port() + "/games/tally?region=1", trusting);
            table.join(server.address(), ClientOptions.DEFAULT);
            table.playOn();

            assertThat(server.stats().connections(Transport.WEB_SOCKET)).isEqualTo(2);
        }
    }

    @Test
    void oneFileFromWindowsWithAnOldStyleKeyIsRead() throws IOException {
        KeyPair keys = keys("RSA");
        Path both = pem("both", issue("localhost", keys), keys.getPrivate());
        Files.writeString(both, "\uFEFF" + Files.readString(both).replace("\n", "\r\n"));

        assertThat(both).content().contains("BEGIN RSA PRIVATE KEY");
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT.withCertificate(both, both))) {
            assertThat(server.address()).startsWith("shoal://127.0.0.1:");
        }
    }

    @Test
    void aWrongFileIsNamed() throws IOException {
        KeyPair keys = keys("EC");
        Path chain = pem("chain", issue("localhost", keys));
        Path key = pem("key", key(keys));
        Path broken = Files.writeString(
                folder.resolve("broken"), Files.readString(key).replace('M', '!'));

        Map.of(
                        List.of(key, chain),
                        "key has no certificate",
                        List.of(chain, chain),
                        "chain has no private key",
                        List.of(chain, pem("other", key(keys("EC")))),
                        "other is not the key",
                        List.of(chain, folder.resolve("absent")),
                        "absent does not exist",
                        List.of(chain, broken),
                        "broken has a PEM block that cannot be read")
                .forEach((files, why) -> assertThatThrownBy(() -> RelayServer.start(
                                ServerOptions.DEFAULT.withCertificate(files.getFirst(), files.getLast())))
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining(why));
    }

    private Path pem(String name, Object... blocks) throws IOException {
        try (JcaPEMWriter writer = new JcaPEMWriter(Files.newBufferedWriter(folder.resolve(name)))) {
            for (Object block : blocks) {
                writer.writeObject(block);
            }
        }
        return folder.resolve(name);
    }

    private static Object key(KeyPair keys) throws IOException {
        return new JcaPKCS8Generator(keys.getPrivate(), null);
    }

    private static KeyPair keys(String algorithm) {
        return keys(algorithm, algorithm.equals("EC") ? 256 : 2048);
    }

    private static KeyPair keys(String algorithm, int bits) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
            generator.initialize(bits);
            return generator.generateKeyPair();
        } catch (NoSuchAlgorithmException failure) {
            throw new AssertionError(failure);
        }
    }

    @SuppressWarnings("JavaUtilDate") // Bouncy Castle takes dates.
    private X509Certificate issue(String name, KeyPair keys) {
        try {
            return new JcaX509CertificateConverter()
                    .getCertificate(new JcaX509v3CertificateBuilder(
                                    new X500Name("CN=Authority"),
                                    BigInteger.valueOf(name.length()),
                                    new Date(0),
                                    Date.from(Instant.now().plusSeconds(86_400)),
                                    new X500Name("CN=" + name),
                                    keys.getPublic())
                            .addExtension(
                                    Extension.basicConstraints, true, new BasicConstraints(keys.equals(authorityKeys)))
                            .addExtension(
                                    Extension.subjectAlternativeName,
                                    false,
                                    new GeneralNames(new GeneralName(GeneralName.dNSName, name)))
                            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(authorityKeys.getPrivate())));
        } catch (IOException | CertificateException | OperatorCreationException failure) {
            throw new AssertionError(failure);
        }
    }
}
