package dev.shoal.bench.relay;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.URI;
import java.util.concurrent.atomic.AtomicLong;

/** Passes one client's UDP packets to the relay and back, and counts them with their IPv4 and UDP headers. */
final class Meter implements AutoCloseable {
    private static final int HEADER_BYTES = 28;

    final AtomicLong upBytes = new AtomicLong();
    final AtomicLong downBytes = new AtomicLong();

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final String address;

    Meter(String relayAddress) throws IOException {
        address = relayAddress.replaceAll(":\\d+$", ":" + socket.getLocalPort());
        SocketAddress relay = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(relayAddress).getPort());
        Thread.ofPlatform().daemon().start(() -> pass(relay));
    }

    String address() {
        return address;
    }

    @Override
    public void close() {
        socket.close();
    }

    private void pass(SocketAddress relay) {
        SocketAddress client = relay;
        try {
            while (!socket.isClosed()) {
                DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
                socket.receive(packet);
                boolean down = packet.getSocketAddress().equals(relay);
                client = down ? client : packet.getSocketAddress();
                (down ? downBytes : upBytes).addAndGet(packet.getLength() + HEADER_BYTES);
                packet.setSocketAddress(down ? client : relay);
                socket.send(packet);
            }
        } catch (IOException _) {
            // Closing the socket is how the thread is stopped.
        }
    }
}
