package dev.shoal.machine;

import java.util.List;

/**
 * A row of a state machine's sheet.
 *
 * @param <G> the machine's components
 * @param <A> its actions
 * @param <C> its conditions
 */
public interface StateRow<G extends Grant, A, C> {
    /** The most bytes of UTF-8 in a state's name. */
    int MAX_NAME_BYTES = 32;

    /** Empty if the row says more of the state above it. */
    String state();

    /** The state around it, or empty. */
    String inside();

    /** What an entity has or lacks while it is in the state. */
    List<G> components();

    /** Run once the state's components are in place. */
    List<A> onEntry();

    /** Run in each tick, that of the entry included. */
    List<A> eachTick();

    /** Run before the state's components are taken back. */
    List<A> onExit();

    /** What must all hold for the row's transition. */
    List<C> when();

    /** The transition's target, or empty if the row has no transition. */
    String goTo();
}
