package dev.shoal.match;

import dev.shoal.bounds.Bounds;

/** Plays a film as a replay is played. */
final class FilmDriver extends Playback {
    private final Session session;
    private final Film film;
    private final Screening screening;
    private final LocalClock clock;
    private long tick;

    FilmDriver(Session session, Film film) {
        this.session = session;
        this.film = film;
        screening = new Screening(session, film.options());
        film.updates().forEach(screening::add);
        clock = new LocalClock(session.options.catchUpTicks);
        seek(film.firstTick());
        screening.show((double) tick);
    }

    @Override
    public Status advance(long now) {
        clock.elapse(now, paused ? 0 : session.ticksPerSecond() * speedPercent / 100.0);
        while (tick < film.lastTick() && clock.take()) {
            tick++;
        }
        screening.show((double) tick + (tick < film.lastTick() ? clock.blend() : 0));
        return tick == film.lastTick() ? Status.FINISHED : paused ? Status.PAUSED : Status.RUNNING;
    }

    @Override
    public void seek(long sought) {
        tick = Bounds.inRange("A tick of this replay", sought, film.firstTick(), film.lastTick());
        screening.rewind(tick);
    }

    @Override
    public boolean computes() {
        return false;
    }

    @Override
    public Replay recent(Session _session, int ticks) {
        return new Replay(screening.recent(ticks));
    }

    @Override
    public void close() {
        screening.close();
    }
}
