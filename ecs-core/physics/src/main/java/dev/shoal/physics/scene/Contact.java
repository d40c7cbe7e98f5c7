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

    public int told;

    protected Contact(Fixture a, Fixture b) {
        this.a = a;
        this.b = b;
    }

    @Override
    public final Body bodyA() {
        return a.body;
    }

    @Override
    public final Body bodyB() {
        return b.body;
    }

    @Override
    public final void save(long[] records, int at) {
        records[at] = a.entity;
        records[at + 1] = b.entity;
        records[at + BODY_A] = a.body.entity;
        records[at + BODY_B] = b.body.entity;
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
