package dev.shoal.bench;

import dev.shoal.bench.boids.ColdStart;
import dev.shoal.bench.inspector.InspectorSuite;
import dev.shoal.bench.navmesh.Aurora;
import dev.shoal.bench.physics.Quality;
import dev.shoal.bench.physics3.SolidBenchmarks;
import dev.shoal.bench.relay.LobbySuite;
import dev.shoal.bench.relay.RelaySuite;
import dev.shoal.bench.relay.StreamSuite;
import dev.shoal.simd.Kernel;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;

/** The suites, and how each one's figures follow from its times. */
enum Suite {
    CORE {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.core\\.", 3, options -> options);
            double best10k = times.best("move10k");
            double best1m = times.best("move1m");
            figures.put("move_10k_vs_best", best10k / times.nanos("move10k", "shoal"));
            figures.put("move_1m_vs_best", best1m / times.nanos("move1m", "shoal"));
            figures.put("move_10k_job_vs_best", best10k / times.nanos("move10kNoFlag", "shoal-job"));
            figures.put("move_10k_float_job_vs_best", best10k / times.nanos("move10kNoFlag", "shoal-float-job"));
            figures.put("move_1m_float_job_vs_best", best1m / times.nanos("move1mNoFlag", "shoal-float-job"));
            figures.put("move_scalar_vs_best", best10k / times.nanos("move10k", "shoal-each"));
            figures.put("move_10k_no_simd_vs_best", best10k / times.nanos("move10k", "shoal-no-simd"));
            figures.put("move_1m_no_simd_vs_best", best1m / times.nanos("move1m", "shoal-no-simd"));
            figures.put("spawn_vs_best", times.best("spawn") / times.nanos("spawn", "shoal"));
            figures.put("spawn_singly_vs_best", times.best("spawn") / times.nanos("spawn", "shoal-each"));
            figures.put("add_remove_vs_best", times.best("addRemove") / times.nanos("addRemove", "shoal"));
            figures.put("add_remove_singly_vs_best", times.best("addRemove") / times.nanos("addRemove", "shoal-each"));
            figures.put(
                    "spawn_scattered_vs_best", times.best("spawnScattered") / times.nanos("spawnScattered", "shoal"));
            figures.put(
                    "toggle_scattered_vs_best",
                    times.best("toggleScattered") / times.nanos("toggleScattered", "shoal"));
            figures.put("gameplay_vs_best", times.best("gameplay") / times.nanos("gameplay", "shoal"));
        }
    },
    BOIDS {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.tick7k$", 3, options -> options.addProfiler(GCProfiler.class));
            if (jmh.isWhole()) {
                times = times.and(jmh.run("\\.tick100k$", 3, options -> options))
                        .and(jmh.run("\\.tick1m$", 1, options -> options));
            }
            double small = times.nanos("tick7k", "shoal");
            double smallScalar = times.nanos("tick7k", "shoal-no-simd");
            double large = times.nanos("tick100k", "shoal");
            for (String numbers : List.of("float", "narrow")) {
                String ours = "shoal-" + numbers;
                figures.put(numbers + "_7k_vs_best", times.best("tick7k") / times.nanos("tick7k", ours));
                figures.put(
                        numbers + "_7k_scalar_vs_best",
                        times.best("tick7k") / times.nanos("tick7k", ours + "-no-simd"));
                figures.put(numbers + "_100k_vs_best", times.best("tick100k") / times.nanos("tick100k", ours));
            }
            figures.put(
                    "float_100k_two_threads_vs_best",
                    times.best("tick100k") / times.nanos("tick100k", "shoal-float-two-threads"));
            figures.put("tick_7k_vs_best", times.best("tick7k") / small);
            figures.put("tick_100k_vs_best", times.best("tick100k") / large);
            figures.put(
                    "tick_100k_two_threads_vs_best",
                    times.best("tick100k") / times.nanos("tick100k", "shoal-two-threads"));
            figures.put("tick_7k_vs_ashley", times.nanos("tick7k", "ashley") / small);
            figures.put("tick_7k_scalar_vs_ashley", times.nanos("tick7k", "ashley") / smallScalar);
            figures.put("tick_7k_scalar_vs_best", times.best("tick7k") / smallScalar);
            figures.put("plain_over_columns", small / times.nanos("tick7k", "shoal-columns"));
            figures.put("per_fish_1m_over_100k", times.nanos("tick1m") / 10 / large);
            figures.put("bytes_per_tick", times.allocatedBytes("tick7k", "shoal"));
            if (jmh.isWhole()) {
                ColdStart.measure(figures);
            }
            figures.put("ours_7k_ns_per_fish", small / 7000);
            figures.put("artemis_7k_ns_per_fish", times.nanos("tick7k", "artemis") / 7000);
        }
    },
    ROLLBACK {
        private static final double FRAME_NANOS = 16.7e6;
        private static final int PROBES = 5;

        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.rollback\\.", 3, options -> options);
            figures.put("snapshot_over_memcpy", times.nanos("snapshot") / times.nanos("memcpy"));
            figures.put("snapshot_vs_kryo", times.nanos("kryo") / times.nanos("snapshot"));
            figures.put("narrow_snapshot_vs_kryo", times.nanos("kryo") / times.nanos("narrowSnapshot"));
            figures.put("rollback8_over_8_ticks", times.nanos("rollback") / times.nanos("ticksAlone"));
            figures.put("idle_1m_over_none", times.nanos("movers", "1000000") / times.nanos("movers", "0"));
            if (jmh.isWhole()) {
                Times peers =
                        jmh.run("\\.tick100k$", 1, options -> options.param("library", "artemis", "dominion", "fleks"));
                figures.put(
                        "float_rollback8_100k_over_best_tick", times.nanos("floatRollback") / peers.best("tick100k"));
                figures.put("fish_per_frame", (double) fishPerFrame(jmh, times.nanos("rollback") / 7000));
            }
        }

        // The largest shoal that was measured to fit. Each probe aims just under the frame, at the last one's rate.
        private int fishPerFrame(Jmh jmh, double firstNanosPerFish) {
            double nanosPerFish = firstNanosPerFish;
            int most = 0;
            for (int probe = 0; probe < PROBES; probe++) {
                int fish = Math.max(1, (int) (0.98 * FRAME_NANOS / nanosPerFish / 100)) * 100;
                double nanos = jmh.run("\\.rollback$", 1, options -> options.param("fish", String.valueOf(fish)))
                        .nanos("rollback");
                most = nanos <= FRAME_NANOS ? Math.max(most, fish) : most;
                nanosPerFish = nanos / fish;
            }
            return most;
        }
    },
    TAGS {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.tags\\.", 1, options -> options);
            for (String units : List.of("200", "2000")) {
                double old = times.nanos("tick", units, "old");
                figures.put("tick_" + units + "_ms", old / 1e6);
                figures.put("old_over_loaded_" + units, old / times.nanos("tick", units, "loaded"));
            }
        }
    },
    COLLISION {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.collision\\.", 3, options -> options.addProfiler(GCProfiler.class));
            double ours = times.nanos("contacts", "shoal");
            double theirs = Math.min(times.nanos("contacts", "dyn4j-gjk"), times.nanos("contacts", "dyn4j-sat"));
            figures.put("contacts_10k_vs_dyn4j", theirs / ours);
            figures.put("ours_10k_ms", ours / 1e6);
            figures.put("dyn4j_10k_ms", theirs / 1e6);
            figures.put("contacts_bytes_per_tick", times.allocatedBytes("contacts", "shoal"));
        }
    },
    PHYSICS2 {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            String scenes = "\\.SceneBenchmarks\\.";
            Times times = jmh.run(scenes, 3, options -> options.param("library", "shoal", "box2d"))
                    .and(jmh.run(scenes, 1, options -> options.param("library", "jbox2d", "dyn4j")));
            for (String scene : List.of("PYRAMID", "TUMBLER", "JOINT_GRID")) {
                String name = scene.toLowerCase(Locale.ROOT);
                double best = Stream.of("box2d", "jbox2d", "dyn4j")
                        .mapToDouble(peer -> times.nanos("step", scene, peer))
                        .min()
                        .orElseThrow();
                figures.put(name + "_vs_best", best / times.nanos("step", scene, "shoal"));
                for (String library : List.of("shoal", "box2d", "jbox2d", "dyn4j")) {
                    figures.put(name + "_" + library + "_ms", times.nanos("step", scene, library) / 1e6);
                }
            }
            Times tenfold = jmh.run(
                    scenes,
                    1,
                    options -> options.param("library", "shoal", "box2d")
                            .param("scene", "PYRAMID", "TUMBLER")
                            .param("copies", "10"));
            for (String scene : List.of("PYRAMID", "TUMBLER")) {
                for (String library : List.of("shoal", "box2d")) {
                    figures.put(
                            scene.toLowerCase(Locale.ROOT) + "_" + library + "_per_body_10_over_1",
                            tenfold.nanos("step", scene, library) / 10 / times.nanos("step", scene, library));
                }
            }
            Times state = jmh.run(
                    "\\.StateBenchmarks\\.",
                    2,
                    options -> options.param("scene", "TUMBLER").addProfiler(GCProfiler.class));
            figures.put("rollback8_over_8_steps", state.nanos("rollback8") / state.nanos("steps8"));
            figures.put(
                    "asleep_over_awake",
                    state.nanos("stepAndSnapshot", "100 asleep") / state.nanos("stepAndSnapshot", "100 awake"));
            figures.put(
                    "small_per_body_10_over_1",
                    state.nanos("stepAndSnapshot", "100 awake") / 10 / state.nanos("stepAndSnapshot", "10 awake"));
            figures.put("bytes_per_step", state.allocatedBytes("rollback8") / 8);
            figures.put("pyramid_snapshot_mb", Quality.pyramidMegabytes());
            for (String library : List.of("shoal", "box2d")) {
                figures.put("pyramid_sag_" + library, Quality.sag(library));
                figures.put("joint_grid_stretch_" + library, Quality.stretch(library));
            }
        }
    },
    PHYSICS3 {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            String scenes = "\\.SolidBenchmarks\\.";
            Times times = jmh.run(scenes, 3, options -> options.param("library", "shoal", "jolt", "bullet"))
                    .and(jmh.run(
                            scenes,
                            1,
                            options -> options.param("library", "ode4j").param("scene", "PYRAMID3")));
            for (String scene : List.of("PYRAMID3", "CONVEX_ON_MESH")) {
                String name = scene.toLowerCase(Locale.ROOT).replace("3", "");
                for (String peer : List.of("jolt", "bullet", "ode4j")) {
                    figures.put(
                            name + "_vs_" + peer,
                            times.nanos("step", scene, peer) / times.nanos("step", scene, "shoal"));
                }
                figures.put(name + "_shoal_ms", times.nanos("step", scene, "shoal") / 1e6);
            }
            figures.put(
                    "ragdolls_shoal_ms",
                    jmh.run(
                                            scenes,
                                            1,
                                            options -> options.param("library", "shoal")
                                                    .param("scene", "RAGDOLLS"))
                                    .nanos("step")
                            / 1e6);
            Times state = jmh.run(
                    "\\.StateBenchmarks\\.(rollback8|steps8)",
                    2,
                    options -> options.param("scene", "CONVEX_ON_MESH").addProfiler(GCProfiler.class));
            figures.put("rollback8_over_8_steps", state.nanos("rollback8") / state.nanos("steps8"));
            figures.put("bytes_per_step", state.allocatedBytes("rollback8") / 8);
            Stream.of("shoal", "jolt", "bullet")
                    .forEach(library -> figures.put("pyramid_sag_" + library, SolidBenchmarks.sag(library)));
        }
    },
    NAVIGATION {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            File folder = new File(System.getenv().getOrDefault("MOVING_AI_MAPS", ""));
            File[] maps = folder.listFiles((_, name) -> name.endsWith(".map"));
            if (maps == null || maps.length == 0) {
                throw new IllegalArgumentException(folder
                        + " has no .map file. Set MOVING_AI_MAPS to a folder of Moving AI maps and their scenarios.");
            }
            Arrays.sort(maps);
            double logs = 0;
            for (File map : maps) {
                Times times = jmh.run("\\.bench\\.navigation\\.", 1, options -> options.param("map", map.getPath()));
                double ratio = times.nanos("paths", "gdx-ai") / times.nanos("paths", "shoal");
                figures.put(map.getName().replaceFirst("\\.map$", "").replaceAll("\\W", "_") + "_vs_gdx_ai", ratio);
                logs += Math.log(ratio);
            }
            figures.put("paths_vs_gdx_ai", Math.exp(logs / maps.length));
        }
    },
    NAVMESH {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Aurora aurora = Aurora.read();
            Times times = jmh.run("\\.bench\\.navmesh\\.", 3, options -> options);
            figures.put("paths_vs_detour", times.nanos("paths", "detour") / times.nanos("paths", "shoal"));
            figures.put(
                    "path_micros",
                    times.nanos("paths", "shoal") / aurora.queries().size() / 1e3);
            figures.put("detour_over_shortest", aurora.detourOverShortest());
            figures.put("crowd_vs_detour", times.nanos("crowd", "detour") / times.nanos("crowd", "shoal"));
            figures.put("crowd_ms", times.nanos("crowd", "shoal") / 1e6);
        }
    },
    TERRAIN {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.terrain\\.", 1, options -> options);
            for (String cell : List.of("open", "gate")) {
                for (String side : List.of("512", "1024", "2048")) {
                    figures.put(cell + "_" + side + "_ms", times.nanos("change", cell, side) / 1e6);
                }
            }
        }
    },
    KERNELS {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            Times times = jmh.run("\\.bench\\.kernels\\.", 2, options -> options);
            for (Kernel kernel : Kernel.values()) {
                figures.put(
                        kernel.name().toLowerCase(Locale.ROOT) + "_vs_scalar",
                        times.nanos("run", kernel.name(), "false") / times.nanos("run", kernel.name(), "true"));
            }
        }
    },
    INSPECTOR {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            InspectorSuite.measure(figures);
        }
    },
    RELAY {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            RelaySuite.measure(figures);
        }
    },
    LOBBY {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            LobbySuite.measure(figures);
        }
    },
    STREAM {
        @Override
        void measure(Jmh jmh, Map<String, Double> figures) {
            StreamSuite.measure(figures);
        }
    };

    abstract void measure(Jmh jmh, Map<String, Double> figures);

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
