package dev.shoal.trial;

import dev.shoal.server.RelayServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Stands between clients and a relay on loopback, as a router or a proxy does. */
final class Middlebox implements AutoCloseable {
    private static final InetAddress HERE = InetAddress.getLoopbackAddress();

    /** How many more of the clients' UDP packets it passes on. */
    final AtomicLong udpAllowed = new AtomicLong(Long.MAX_VALUE);

    private final int relayPort;
    private final ServerSocket tcp;
    private final DatagramSocket udp;
    private final Queue<Closeable> flows = new ConcurrentLinkedQueue<>();

    private interface Work {
        void run() throws IOException;
    }

    Middlebox(RelayServer relay, javax.net.ServerSocketFactory sockets) throws IOException {
        relayPort = URI.create(relay.address()).getPort();
        tcp = sockets.createServerSocket(0, 50, HERE);
        udp = new DatagramSocket(tcp.getLocalPort(), HERE);
        spawn(this::passTcp);
        spawn(this::passUdp);
    }

    Middlebox(RelayServer relay) throws IOException {
        this(relay, javax.net.ServerSocketFactory.getDefault());
    }

    int port() {
        return tcp.getLocalPort();
    }

    String addressFor(RelayServer relay) {
        return relay.address().replaceAll(":\\d+$", ":" + port());
    }

    /** Forgets every flow so far. */
    void cut() throws IOException {
        for (Closeable flow = flows.poll(); flow != null; flow = flows.poll()) {
            flow.close();
        }
    }

    @Override
    public void close() throws IOException {
        tcp.close();
        udp.close();
        cut();
    }

    private void passTcp() throws IOException {
        while (!tcp.isClosed()) {
            Socket client = tcp.accept();
            Socket relay = new Socket(HERE, relayPort);
            for (List<Socket> pair : List.of(List.of(client, relay), List.of(relay, client))) {
                flows.add(pair.getFirst());
                pair.getFirst().setTcpNoDelay(true);
                spawn(() -> {
                    try (Socket to = pair.getLast()) {
                        pair.getFirst().getInputStream().transferTo(to.getOutputStream());
                    }
                });
            }
        }
    }

    private void passUdp() throws IOException {
        Map<SocketAddress, DatagramSocket> outward = new HashMap<>();
        while (!udp.isClosed()) {
            DatagramPacket packet = receive(udp);
            SocketAddress client = packet.getSocketAddress();
            if (!outward.containsKey(client)) {
                DatagramSocket socket = new DatagramSocket(0, HERE);
                outward.put(client, socket);
                flows.add(socket);
                spawn(() -> {
                    while (!socket.isClosed()) {
                        DatagramPacket answer = receive(socket);
                        udp.send(new DatagramPacket(answer.getData(), answer.getLength(), client));
                    }
                });
            }
            if (udpAllowed.getAndDecrement() > 0 && !outward.get(client).isClosed()) {
                outward.get(client).send(new DatagramPacket(packet.getData(), packet.getLength(), HERE, relayPort));
            }
        }
    }

    private static DatagramPacket receive(DatagramSocket socket) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
        socket.receive(packet);
        return packet;
    }

    private static void spawn(Work work) {
        Thread.ofVirtual().start(() -> {
            try {
                work.run();
            } catch (IOException _) {
                // Closing a socket is how its thread is stopped.
            }
        });
    }
}
