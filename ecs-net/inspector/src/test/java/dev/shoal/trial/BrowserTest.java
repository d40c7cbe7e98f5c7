package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.inspector.Inspector;
import dev.shoal.match.Match;
import dev.shoal.match.Replay;
import dev.shoal.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;

/** The jobs that a user does in the page. */
@Tag("slow")
class BrowserTest {
    @TempDir
    static Path downloads;

    private static Browser page;

    private Inspector inspector;

    @BeforeAll
    static void startBrowser() {
        page = new Browser(downloads);
    }

    @AfterAll
    static void stopBrowser() {
        Optional.ofNullable(page).ifPresent(Browser::close);
    }

    @BeforeEach
    void listen() throws IOException {
        inspector = Inspector.listen(0);
    }

    @AfterEach
    void close() {
        page.open("about:blank");
        inspector.close();
    }

    @Test
    void aSymptomLeadsToTheSystemAndTheTick() {
        openReplay("");
        page.type("#find", "Belly.food rises", Keys.ENTER);
        page.expect("#found", "Tick 1, after Graze");
        page.type("#find", "Belly.food rises", Keys.chord(Keys.SHIFT, Keys.ENTER));
        page.expect("#found", "Tick 2, after Graze");
        page.type("#find", "Belly.food < 50", Keys.ENTER);
        page.expect("#found", "Tick 57, after Shear, 2v1");
        page.expectField("Belly.food", "0");
        page.expect("#history-head", "Graze ×200", "Shear ×1");
        page.click("#history-head button", "Shear");
        page.expect("#changes", "57 Shear 157 → 0");
        page.click("#changes .row");
        page.expectValue("#system", "Shear");
        page.press("[");
        page.expectField("Belly.food", "157");
        assertThat(page.find("#history-plot canvas").isDisplayed()).isTrue();
    }

    @Test
    void keysStepAndTheTimelineScrubs() {
        openReplay("#tick=10&entity=0v1");
        page.expectField("Belly.food", "110");
        page.press(Keys.ARROW_LEFT);
        page.expectField("Belly.food", "109");
        page.press("]");
        page.expectValue("#system", "(before the systems)");
        page.expectValue("#tick", 10);
        page.press("]");
        page.expectField("Belly.food", "110");
        page.click("#timeline");
        page.expectValue("#tick", 100);
        page.press(" ");
        page.expectValue("#tick", 200);
        page.press("?");
        page.expect("#help", "Filter entities");
    }

    @Test
    void referencesAreLinksAndBackReturns() {
        openReplay("");
        page.type("#search", "Papers.breed = boer");
        page.expect("#entity-count", "1 entity");
        page.expect("#entities", "Goat boer, " + Farm.MARKUP);
        page.click("#entities .row");
        page.click("[data-path='Papers.weights'] .fold");
        page.click("#details button", "Next");
        page.expectField("Papers.weights[199]", "1152921504606847175");
        page.click("[data-path='Papers.breed'] .value button");
        page.expect("#table-rows", "boer");
        page.driver.navigate().back();
        page.click("[data-path='Papers.mother'] .value button");
        page.expect("#details > .bar", "Goat 0v1");
        page.type("#search", "Belly.fod > 1");
        page.expect("#entities-head", "there are [food]");
        page.type("#search", "Muddy");
        page.expect("#entities", "No entity passes");
    }

    @Test
    void aGamesStringsStayText() {
        openReplay("#entity=1v1");
        page.expectField("Papers.name", Farm.MARKUP);
        page.press("2");
        page.expect("#lines", "57 Shear 2v1 shorn by " + Farm.MARKUP, "Bleat", "{loudness: 11}");
        assertThat(page.driver.findElements(By.cssSelector("main img"))).isEmpty();
        page.click("#lines .row button");
        page.expectValue("#tick", 57);
        page.click("#entities-head .row");
        page.expectField("#input.seat0.current.hay", "1");
        page.expectField("#events[0].Bleat.loudness", "11");
    }

    @Test
    void theMapPansAndPicks() {
        openReplay("");
        page.expect("#map-tools", "Graze");
        WebElement map = page.find("#map-canvas");
        page.click("#map-canvas");
        page.expect("#details > .bar", "2v1");
        int tenUnits = (int) (0.85 * map.getSize().getWidth() * 10 / 44);
        new Actions(page.driver).dragAndDropBy(map, -tenUnits, 0).perform();
        page.click("#map-canvas");
        page.expect("#details > .bar", "3v1");
    }

    @Test
    @Tag("slow")
    void theListScrollsToTheLastOfAMillion() {
        try (World world = FarmWorld.create(1, Farm.options(1_000_000).world())) {
            inspector.inspect(world);
            page.open(inspector.address());
            page.expect("#entity-count", "1,000,000 entities");
            page.driver.executeScript("arguments[0].scrollTop = 1e9", page.find("#entities"));
            page.expect("#entities", "999999v1");
            page.click("#entities .row", "999999v1");
            page.expectField("Position.at", "(9999990, 0)");
            inspector.close();
        }
    }

    @Test
    void anOfflineMatchIsPausedEditedProfiledAndSaved() {
        try (Match match = Match.offline(Farm.options(5), 1)) {
            inspector.inspect(match);
            try (GameLoop loop = new GameLoop(() -> match)) {
                loop.play(20);
                page.open(inspector.address() + "#entity=0v1");
                page.expectField("Belly.food", "120");
                page.press(Keys.ARROW_RIGHT);
                page.expectField("Belly.food", "121");
                edit("Belly.food", "lots");
                page.expect("#toast", "Belly.food takes a number");
                page.type("#details input", "7", Keys.ENTER);
                page.expectField("Belly.food", "7");

                page.click("#spawn option[value=Goat]");
                page.expect("#entity-count", "6 entities");
                page.expectField("Belly.food", "0");
                page.click("#details button", "Destroy");
                page.expect("#details", "not alive");

                page.press("3");
                page.expect("#profile", "Slowest ticks", "Memory", "Belly", "in lanes");
                page.click("[data-system=Graze] button", "On");
                page.expect("[data-system=Graze]", "Off");
                page.press(Keys.ARROW_RIGHT);
                page.expectValue("#tick", 22);
                page.click("#tools button", "Save state");
                Eventually.eventually(
                        () -> assertThat(downloads.resolve("Farm-22.save")).isNotEmptyFile());
                assertThat(new Caller(inspector.address()).number("0v1", "Belly.food", 22))
                        .isEqualTo(7);
            }
        }
    }

    @Test
    void twoReplaysAreShownSideBySide(@TempDir Path folder) throws IOException {
        openReplay("#tab=compare");
        page.expect("#verdict", "Give a save");
        page.find("#right-file")
                .sendKeys(
                        Files.writeString(folder.resolve("notes.txt"), "hello").toString());
        page.expect("#toast", "no save, no replay");
        page.find("#left-file")
                .sendKeys(
                        Files.write(folder.resolve("a.replay"), Farm.replay(90).toBytes())
                                .toString());
        page.expect("#left-side", "a.replay");
        page.find("#right-file")
                .sendKeys(
                        Files.write(folder.resolve("b.replay"), Farm.replay(30).toBytes())
                                .toString());
        page.expect("#verdict", "first differ in tick 30");
        page.expect("#differences", "#input.seat0.current.hay 1 3", "0v1 Belly.food 130 132");
        page.click("#verdict button", "Next tick");
        page.expect("#differences", "0v1 Belly.food 131 133");
    }

    @Test
    void aDesyncReportIsShownSideBySide(@TempDir Path folder) throws IOException {
        String report = "The first tick that differs is 7.\nentity 0v1 Belly.food\n  here: 107\n  there: 108\n";
        openReplay("#tab=compare");
        page.find("#right-file")
                .sendKeys(
                        Files.writeString(folder.resolve("desync.txt"), report).toString());
        page.expect("#differences", "0v1 Belly.food 107 108");
    }

    @Test
    void aSavedReplayPlaysToTheSameChecksum() throws IOException {
        openReplay("");
        page.click("#tools button", "Save replay");
        Path file = downloads.resolve("Farm-0-200.replay");
        Eventually.eventually(() -> assertThat(file).isNotEmptyFile());
        assertThat(Replay.of(Files.readAllBytes(file)).verify(Farm.options(5)).checksum())
                .isEqualTo(Farm.replay(0).verify(Farm.options(5)).checksum());
    }

    @Test
    void aReloadShowsItsErrorAndOneClickReplaysWithTheNewCode(@TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        try (Project project = new Project(folder)) {
            inspector.inspect(project.reloader);
            try (GameLoop loop = new GameLoop(project::poll)) {
                loop.play(30);
                page.open(inspector.address());
                page.expectField("Walk.steps", "30");
                project.saveSource(Project.SOURCE.replace("rules.pace()", "rules.speed()"));
                page.expect("#reload-problem", "cannot find symbol");
                project.saveSource(Project.SOURCE.replace("rules.pace()", "2"));
                page.expect("#reloads", "Reloaded ×1");
                page.click("#tools button", "Replay the last");
                page.expectField("Walk.steps", "0");
                loop.play(30);
                page.expectField("Walk.steps", "60");
            }
        }
    }

    @Test
    void thePageWaitsForAGameAndSaysWhenItHasLostIt() {
        page.open(inspector.address().resolve("/?token=wrong"));
        page.expect("#banners", "no valid token");
        page.open(inspector.address());
        page.expect("#banners", "No game is being inspected yet");
        inspector.inspect(Farm.options(5), Farm.replay(0));
        page.expect("#entity-count", "5 entities");

        ChromiumNetworkConditions offline = new ChromiumNetworkConditions();
        offline.setOffline(true);
        page.driver.setNetworkConditions(offline);
        page.expect("#banners", "does not answer");
        page.press(Keys.HOME);
        page.driver.deleteNetworkConditions();
        page.expectField("Tally.food", "0");
        assertThat(page.find("#banners").getText()).isEmpty();
    }

    private void openReplay(String place) {
        inspector.inspect(Farm.options(5), Farm.replay(0));
        page.open(inspector.address() + place);
        page.expect("#title", "Farm");
    }

    private static void edit(String path, String text) {
        page.click("[data-path='" + path + "'] [data-do=edit]");
        page.type("#details input", text, Keys.ENTER);
    }
}
