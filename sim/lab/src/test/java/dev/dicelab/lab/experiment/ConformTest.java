package dev.dicelab.lab.experiment;

import static dev.dicelab.testing.Expected.assertSays;
import static dev.dicelab.testing.Studies.named;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dicelab.core.conformance.Promise;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.Extensions;
import dev.dicelab.testing.PluginJars;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game that breaks the contract is caught by the conformance test. */
class ConformTest {
    private static Conform examined(String fault) {
        try (CellFactory factory =
                CellFactory.discover(new Extensions(List.of(PluginJars.STAKES), false, false, 60), null)) {
            return Conform.of(factory, named("{game: stakes, fault: " + fault + "}"), List.of());
        }
    }

    private static Promise promise(Conform found, String name) {
        return found.promises().stream()
                .filter(promise -> promise.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aGameWhoseLuckSeldomShowsIsNotBlamedForItsImaginedWorlds() {
        assertThat(promise(examined("rare-luck"), "imagines").verdict()).isEqualTo(Promise.Verdict.PASS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lax|actions|allows() and legal() disagree
            same-words|actions|the same describe()
            endless|actions|has not ended after 100,000 moves
            throws|actions|IllegalStateException: six ahead at Stakes.java:
            nan-variable|variables|the variable 'lead' is NaN
            action-variable|variables|depends on the action
            unwritten|measures|measure() did not write it
            offset|measures|from another position
            loser|measures|but the outcome is
            own-luck|repeats|does not come from the seed
            no-reset|repeats|start() does not reset everything
            shy|repeats|listening to the game
            event|repeats|an event that events() lacks
            part-copy|copies|does not play on as its original does
            shared-copy|copies|changes its original
            peek|imagines|keeps something that no variable or event has shown
            same-world|imagines|a search would see the future
            telltale|imagines|a variable shows something hidden
            stuck-rule|rules|still in force
            """)
    void conformNamesThePromiseThatIsBroken(String fault, String name, String evidence) {
        Conform result = examined(fault);
        assertThat(result.isKept()).isFalse();
        assertThat(promise(result, name).verdict()).isEqualTo(Promise.Verdict.FAIL);
        assertSays(promise(result, name).evidence(), evidence);
    }

    @Test
    void aGameThatIgnoresItsSeedIsNotSaidToVary() {
        assertThat(promise(examined("no-seed"), "varies").verdict()).isEqualTo(Promise.Verdict.UNSHOWN);
    }
}
