package dev.shoal.navmesh.crowd;

import dev.shoal.navmesh.mesh.Exact;
import java.util.Arrays;

/**
 * Finds the velocity nearest to a preferred one within a speed and some half-planes, by adding those one at a time (Seidel, 1991). A half-plane that
 * leaves no room beside the earlier ones is left out, so the most important come first. An instance serves one thread.
 */
final class HalfPlanes {
    private static final double PARALLEL = 1e-9;

    /** The best velocity so far. */
    double x;

    double z;

    /** Three numbers each: a normal of length one, and the most that a velocity may have along it. */
    private double[] planes = new double[3 * 32];

    private int length;
    private double wishX;
    private double wishZ;
    private double speed;

    void begin(double preferredX, double preferredZ, double mostSpeed) {
        double share = Math.min(1, mostSpeed / Math.max(PARALLEL, Exact.length(preferredX, preferredZ)));
        wishX = share * preferredX;
        wishZ = share * preferredZ;
        x = wishX;
        z = wishZ;
        speed = mostSpeed;
        length = 0;
    }

    void add(double normalX, double normalZ, double most) {
        if (x * normalX + z * normalZ > most && !moveOnto(normalX, normalZ, most)) {
            return;
        }
        planes = length < planes.length ? planes : Arrays.copyOf(planes, 2 * length);
        planes[length++] = normalX;
        planes[length++] = normalZ;
        planes[length++] = most;
    }

    int size() {
        return length / 3;
    }

    /** Whether a velocity is within so many of the first half-planes, but for a slack. */
    boolean allows(double velocityX, double velocityZ, int count, double slack) {
        for (int at = 0; at < 3 * count; at += 3) {
            if (velocityX * planes[at] + velocityZ * planes[at + 1] > planes[at + 2] + slack) {
                return false;
            }
        }
        return true;
    }

    /** The best point of the plane's border, which runs from its foot along the normal turned left. Returns false if there is none. */
    private boolean moveOnto(double normalX, double normalZ, double most) {
        if (Math.abs(most) > speed) {
            return false;
        }
        double high = Math.sqrt(speed * speed - most * most);
        double low = -high;
        for (int at = 0; at < length; at += 3) {
            double rate = planes[at + 1] * normalX - planes[at] * normalZ;
            double room = planes[at + 2] - most * (planes[at] * normalX + planes[at + 1] * normalZ);
            if (rate > PARALLEL) {
                high = Math.min(high, room / rate);
            } else if (rate < -PARALLEL) {
                low = Math.max(low, room / rate);
            } else if (room < -PARALLEL) {
                return false;
            }
        }
        if (low > high + PARALLEL) {
            return false;
        }
        double along = Math.max(low, Math.min(wishZ * normalX - wishX * normalZ, high));
        x = most * normalX - along * normalZ;
        z = most * normalZ + along * normalX;
        return true;
    }
}
