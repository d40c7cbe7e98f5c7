package dev.shoal.physics.scene;

/** Two fixtures that {@linkplain Fixture#meets meet} in this step. The second is dynamic, and the normal points towards it. */
public abstract class Contact implements Constraint {
    /** The words of a record after its key. The impulses follow them. */
    public static final int BODY_A = 2;

    public static final int BODY_B = 3;
    public static final int FLAGS = 4;
    protected static final int IMPULSES = 5;

    /** The flags for a touch of which one side or the other was told. */
    public static final int TOLD_A = 1;

    public static final int TOLD_B = 2;

    public Fixture a;
    public Fixture b;

    /** Its points, which only those within the speculative distance have. */
    public int points;

    /** Whether either body is a character that bears the other from below, and so does not give way. */
    private boolean firmA;

    private boolean firmB;

    /** Along the normal, in the whole step. */
    public float impulse;

    /** Which faces and corners made the points. Impulses carry over only while this stays the same. */
    public int features;

    /** The flags of the sides that notice the other's layer. After the step, only those that were told of a touch. */
    public int told;

    /** Copies of its bodies' and fixtures' fields. With them, the stages after the narrow phase need not fetch those objects. */
    public int indexA;

    public int indexB;
    public boolean isDynamicA;
    private long fixtureEntityA;
    private long fixtureEntityB;
    private long bodyEntityA;
    private long bodyEntityB;

    protected Contact(Fixture a, Fixture b) {
        this.a = a;
        this.b = b;
    }

    /** Copies what later stages need of its bodies and fixtures, and finds which sides notice the other. It comes before the narrow phase. */
    public final void readEnds() {
        indexA = a.body.index;
        indexB = b.body.index;
        isDynamicA = a.body.isDynamic();
        fixtureEntityA = a.entity;
        fixtureEntityB = b.entity;
        bodyEntityA = a.body.entity;
        bodyEntityB = b.body.entity;
        told = ((a.notices & b.layers) == 0 ? 0 : TOLD_A) | ((b.notices & a.layers) == 0 ? 0 : TOLD_B);
    }

    @Override
    public final int ownerIndex() {
        return indexB;
    }

    public final Body bodyA() {
        return a.body;
    }

    public final Body bodyB() {
        return b.body;
    }

    @Override
    public final void save(long[] records, int at) {
        records[at] = fixtureEntityA;
        records[at + 1] = fixtureEntityB;
        records[at + BODY_A] = bodyEntityA;
        records[at + BODY_B] = bodyEntityB;
        records[at + FLAGS] = (long) features << Integer.SIZE | told;
        saveImpulses(records, at + IMPULSES);
    }

    @Override
    public final void restore(long[] records, int at) {
        restoreImpulses(records, at >= 0 && records[at + FLAGS] >> Integer.SIZE == features ? at + IMPULSES : -1);
    }

    public final float inverseMassA() {
        return firmA ? 0 : (float) CharacterRow.inverseMassAgainst(a.body, b.body);
    }

    public final float inverseMassB() {
        return firmB ? 0 : (float) CharacterRow.inverseMassAgainst(b.body, a.body);
    }

    /** A character would cling to the side of a crate, but what lies on its head should stay there. */
    public final boolean rubs() {
        return (a.body.character == null && b.body.character == null) || firmA || firmB;
    }

    /** Takes the y of its normal and of its highest point. Returns false if it is under the feet of a standing character. */
    public final boolean holdsAmongCharacters(double normalY, double highestY) {
        boolean standsA = CharacterRow.stands(a.body);
        boolean standsB = CharacterRow.stands(b.body);
        firmA = standsA && normalY > Tolerances.UPWARD_COSINE;
        firmB = standsB && -normalY > Tolerances.UPWARD_COSINE;
        return !(standsA && CharacterRow.isUnderfoot(a, b, -normalY, highestY))
                && !(standsB && CharacterRow.isUnderfoot(b, a, normalY, highestY));
    }

    /** Whether the shapes touched or pushed each other in this step. */
    public abstract boolean touches();

    protected abstract void saveImpulses(long[] records, int at);

    /** Takes none if {@code at} is negative. */
    protected abstract void restoreImpulses(long[] records, int at);
}
