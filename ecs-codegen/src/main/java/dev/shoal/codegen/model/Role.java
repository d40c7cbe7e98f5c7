package dev.shoal.codegen.model;

import dev.shoal.schema.After;
import dev.shoal.schema.Before;
import dev.shoal.schema.Each;
import dev.shoal.schema.Job;
import dev.shoal.schema.OnAdd;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Start;
import java.lang.annotation.Annotation;

/** When a system's method runs. */
public enum Role {
    START(Start.class),
    ON_ADD(OnAdd.class),
    ON_REMOVE(OnRemove.class),
    BEFORE(Before.class),
    PER_TICK(PerTick.class),
    EACH(Each.class),
    JOB(Job.class),
    AFTER(After.class);

    private final Class<? extends Annotation> annotation;

    Role(Class<? extends Annotation> annotation) {
        this.annotation = annotation;
    }

    public Class<? extends Annotation> annotation() {
        return annotation;
    }

    public boolean loops() {
        return this == EACH || this == JOB;
    }

    public boolean isHook() {
        return this == ON_ADD || this == ON_REMOVE;
    }

    public boolean isBody() {
        return loops() || this == PER_TICK;
    }

    @Override
    public String toString() {
        return "@" + annotation.getSimpleName();
    }
}
