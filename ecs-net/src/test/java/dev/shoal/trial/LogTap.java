package dev.shoal.trial;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Collects one logger's lines, in place of the console. */
final class LogTap extends Handler implements AutoCloseable {
    final List<String> lines = new CopyOnWriteArrayList<>();
    private final Logger logger;

    private LogTap(Logger logger) {
        this.logger = logger;
    }

    static LogTap on(Class<?> source) {
        LogTap tap = new LogTap(Logger.getLogger(source.getName()));
        tap.logger.addHandler(tap);
        tap.logger.setUseParentHandlers(false);
        return tap;
    }

    @Override
    public void publish(LogRecord record) {
        lines.add(new SimpleFormatter().formatMessage(record));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
        logger.setUseParentHandlers(true);
    }
}
