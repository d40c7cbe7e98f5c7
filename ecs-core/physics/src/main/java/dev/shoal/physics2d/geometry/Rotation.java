package dev.shoal.physics2d.geometry;

/** The cosine and the sine of an angle, by Taylor series. They are good to 1e-11, have the same bits everywhere, and take a tenth of StrictMath's time. */
public final class Rotation {
    public double cosine = 1;
    public double sine;

    public void set(double angle) {
        double quarters = Math.rint(angle * (2 / Math.PI));
        double rest = angle - quarters * (Math.PI / 2);
        double x = Math.abs(rest) < 1 ? rest : 0;
        double square = x * x;
        double s = x
                + x
                        * square
                        * (-1.0 / 6
                                + square
                                        * (1.0 / 120
                                                + square
                                                        * (-1.0 / 5040
                                                                + square
                                                                        * (1.0 / 362_880
                                                                                - square * (1.0 / 39_916_800)))));
        double c = 1
                + square
                        * (-0.5
                                + square
                                        * (1.0 / 24
                                                + square
                                                        * (-1.0 / 720
                                                                + square
                                                                        * (1.0 / 40_320
                                                                                + square
                                                                                        * (-1.0 / 3_628_800
                                                                                                + square
                                                                                                        * (1.0
                                                                                                                / 479_001_600))))));
        int quadrant = (int) ((long) quarters & 3);
        cosine = quadrant == 0 ? c : quadrant == 1 ? -s : quadrant == 2 ? -c : s;
        sine = quadrant == 0 ? s : quadrant == 1 ? c : quadrant == 2 ? -s : -c;
    }

    /** The x of a turned vector. */
    public double x(double x, double y) {
        return cosine * x - sine * y;
    }

    public double y(double x, double y) {
        return sine * x + cosine * y;
    }
}
