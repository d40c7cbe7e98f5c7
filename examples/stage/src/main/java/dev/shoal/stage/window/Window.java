package dev.shoal.stage.window;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.shoal.inspector.Reloader;
import dev.shoal.match.Match;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Advances a match once a frame, and draws it with an overlay. */
public final class Window {
    private final Show show;
    private final Supplier<Scene> scenes;
    private final @Nullable Reloader<?> reloader;
    private final Ink ink = new Ink();
    private final Overlay overlay = new Overlay();
    private final @Nullable ReplayBar bar;
    private Scene scene;
    private Match match;
    private boolean closing;

    private Window(Show show, Supplier<Scene> scenes, @Nullable Reloader<?> reloader) {
        this.show = show;
        this.scenes = scenes;
        this.reloader = reloader;
        scene = scenes.get();
        match = show.match();
        bar = show.replay() == null ? null : new ReplayBar(match, show.replay(), show.ticksPerSecond());
        scene.attach(match);
    }

    public static boolean hasDisplay() {
        boolean unix = !System.getProperty("os.name").matches("(?i)(windows|mac).*");
        boolean x11 = !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
        if (unix && !x11 && System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
            return false;
        }
        try {
            if (unix && x11) {
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            return GLFW.glfwInit();
        } catch (LinkageError _) {
            return false;
        }
    }

    /** Returns when the window is closed, and leaves the show's first match open. It takes a new scene after each reload. */
    public static void open(Show show, Supplier<Scene> scenes, @Nullable Reloader<?> reloader) throws IOException {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle(show.title());
        config.setWindowedMode(1280, 720);
        config.setWindowSizeLimits(640, 360, -1, -1);
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        config.setBackBufferConfig(8, 8, 8, 0, 24, 0, 4);
        config.setForegroundFPS(144);
        config.disableAudio(true);
        try {
            new Lwjgl3Application(
                    new ApplicationAdapter() {
                        private @Nullable Window window;

                        @Override
                        public void render() {
                            window = window == null ? new Window(show, scenes, reloader) : window;
                            window.render();
                        }

                        @Override
                        public void dispose() {
                            if (window != null) {
                                window.dispose();
                            }
                        }
                    },
                    config);
        } catch (GdxRuntimeException failure) {
            throw new IOException(
                    "The window needs OpenGL 3.3, and --headless needs none. " + failure.getMessage(), failure);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private void render() {
        if (!closing) {
            Optional.ofNullable(reloader).ifPresent(this::takeReload);
            long start = System.nanoTime();
            Progress progress = match.advance(start);
            overlay.note(progress, System.nanoTime() - start);
            closing = draw(progress, Math.min(0.1f, Gdx.graphics.getDeltaTime()))
                    || Gdx.input.isKeyJustPressed(Keys.ESCAPE)
                    || Thread.interrupted();
            if (show.save() != null && (closing || Gdx.input.isKeyJustPressed(Keys.F5))) {
                save(show.save());
            }
            if (closing) {
                Optional.ofNullable(show.screenshot()).ifPresent(Window::capture);
                Gdx.app.exit();
            }
        }
    }

    /** A scene names generated classes, so it is replaced with them. */
    private void takeReload(Reloader<?> watching) {
        if (watching.poll()) {
            scene.detach();
            match = watching.match();
            scene = scenes.get();
            scene.attach(match);
            overlay.tell("Reloaded");
        } else if (watching.problem().isPresent()) {
            overlay.tell("Not reloaded: see the terminal");
        }
    }

    private void save(Path file) {
        try (View view = requireNonNull(match.view())) {
            view.confirmed().save(file);
            overlay.tell("Saved");
        } catch (IOException failure) {
            if (closing) {
                throw new UncheckedIOException(failure);
            }
            overlay.tell("The match cannot be saved");
        }
    }

    private void dispose() {
        scene.detach();
        if (!match.equals(show.match())) {
            match.close();
        }
    }

    /** Returns whether the show has reached its end. */
    private boolean draw(Progress progress, float seconds) {
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
        boolean stopped = progress.status() == Status.ENDED || progress.status() == Status.FINISHED;
        boolean reached = stopped && show.lastTick() < Long.MAX_VALUE;
        try (View view = match.view()) {
            if (view == null) {
                scene.drawEmpty(seconds);
            } else {
                scene.draw(view, seconds, ink);
                reached |= view.confirmed().tick() >= show.lastTick();
                control(view);
            }
        }
        overlay.draw(ink, match, progress, show.link().get());
        ink.flush();
        return reached;
    }

    private void control(View view) {
        UnaryOperator<Match> rematch = show.rematch();
        if (bar != null) {
            bar.update(view, ink);
        } else if (rematch != null
                && scene.isOver(view)
                && (match.isOffline() || match.result(Object.class).isPresent())) {
            ink.text("R: play again", ink.width() / 2, Ink.HEIGHT / 2 - 10, 14, Ink.CENTRE, Color.WHITE);
            if (Gdx.input.isKeyJustPressed(Keys.R)) {
                scene.detach();
                match = rematch.apply(match);
                scene.attach(match);
            }
        } else if (Gdx.input.isKeyJustPressed(Keys.P) && !match.seats().isEmpty()) {
            match.pause(overlay.status() != Status.PAUSED);
        }
    }

    private static void capture(Path file) {

        Pixmap pixels = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        for (int alpha = 3; alpha < pixels.getPixels().capacity(); alpha += 4) {
            pixels.getPixels().put(alpha, (byte) -1);
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            new PixmapIO.PNG().write(out, pixels);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            pixels.dispose();
        }
    }
}
