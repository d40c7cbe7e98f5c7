package dev.shoal.navmesh.crowd;

import java.util.Arrays;
import java.util.List;

/** A hashed grid of a crowd's members. Any thread may query it once it is built. */
final class Neighbours {
    /** A query looks at no more of one square's members, so that a heap on one spot costs no more than a crowd. */
    private static final int MAX_IN_SQUARE = 512;

    private List<CrowdAgent> members = List.of();
    private int[] starts = {};
    private int[] order = {};

    /** The x and z of each, in that order. */
    private double[] places = {};

    private double side;
    private int mask;

    /** No query may reach further than a side. */
    void build(List<CrowdAgent> all, int count, double newSide) {
        members = all;
        side = newSide;
        mask = 4 * Integer.highestOneBit(Math.max(count, 16)) - 1;
        if (starts.length < mask + 2) {
            starts = new int[mask + 2];
            order = new int[mask];
            places = new double[2 * mask];
        }
        Arrays.fill(starts, 0, mask + 2, 0);
        for (int i = 0; i < count; i++) {
            starts[bucket(all.get(i), 0, 0)]++;
        }
        for (int bucket = 0; bucket <= mask; bucket++) {
            starts[bucket + 1] += starts[bucket];
        }
        for (int i = count - 1; i >= 0; i--) {
            int place = --starts[bucket(all.get(i), 0, 0)];
            order[place] = i;
            places[2 * place] = all.get(i).x;
            places[2 * place + 1] = all.get(i).z;
        }
    }

    /** Fills an array with the nearest members on the same floor, the nearest first, and returns how many there are. It overwrites {@code squares}. */
    int find(CrowdAgent self, double reach, int rawHeight, int[] found, double[] squares) {
        int count = 0;
        double most = reach * reach;
        for (int square = 0; square < 9; square++) {
            int bucket = bucket(self, (square + 1) % 3 - 1, (square / 3 + 1) % 3 - 1);
            for (int place = starts[bucket], end = Math.min(starts[bucket + 1], place + MAX_IN_SQUARE);
                    place < end;
                    place++) {
                double x = places[2 * place] - self.x;
                double z = places[2 * place + 1] - self.z;
                if (x * x + z * z < most && counts(self, members.get(order[place]), rawHeight)) {
                    int at = count < found.length ? count++ : count - 1;
                    for (; at > 0 && squares[at - 1] > x * x + z * z; at--) {
                        found[at] = found[at - 1];
                        squares[at] = squares[at - 1];
                    }
                    found[at] = order[place];
                    squares[at] = x * x + z * z;
                    most = count < found.length ? most : squares[count - 1];
                }
            }
        }
        return count;
    }

    private static boolean counts(CrowdAgent self, CrowdAgent other, int rawHeight) {
        return !other.equals(self) && !other.offMesh && Math.abs(other.rawY - self.rawY) < rawHeight;
    }

    /** The nine squares around any one have different buckets. */
    private int bucket(CrowdAgent member, int asideX, int asideZ) {
        return ((int) Math.floor(member.x / side) + asideX + 0x9E37_79B5 * ((int) Math.floor(member.z / side) + asideZ))
                & mask;
    }
}
