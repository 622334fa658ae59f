package dev.dicelab.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A reader that knows nothing of gathering, as a plug-in's, has its faults told together. */
class FaultsTest {
    private static Setting file(String text) {
        return Setting.root(YamlReader.file(text, "f.yaml"));
    }

    private static int plainReader(Setting file) {
        file.allow("sides", "target", "low", "fair", "mode", "share");
        int sides = file.get("sides").integer(2, 100);
        int target = file.get("target").integer(1, sides);
        if (file.integer("low", 1, 100, 1) > sides) {
            throw file.get("low").error("this is more than the sides");
        }
        file.find("fair").ifPresent(Setting::bool);
        file.find("mode").ifPresent(mode -> mode.indexIn(List.of("fast", "slow")));
        file.find("share").ifPresent(Setting::share);
        return sides * target;
    }

    private static void assertFaults(String text, String message) {
        assertThatThrownBy(() -> file(text).readAll(FaultsTest::plainReader))
                .isInstanceOf(InputException.class)
                .hasMessage(message.strip());
    }

    @Test
    void aValidFileGivesItsValue() {
        assertThat(file("sides: 6\ntarget: 5").readAll(FaultsTest::plainReader)).isEqualTo(30);
    }

    @Test
    void allFaultsComeInTheOrderOfTheLines() {
        assertFaults("share: 60\nmode: other\nfair: maybe\nsides: 1\nlwo: 1", """
                f.yaml:1: target: this key is missing
                f.yaml:1: share: expected a share from 0 to 1, such as 0.5 or 50%, found '60'
                f.yaml:2: mode: 'other' is not known here; expected fast or slow
                f.yaml:3: fair: expected true or false, found 'maybe'
                f.yaml:4: sides: expected a whole number from 2 to 100, found '1'
                f.yaml:5: lwo: unknown key; did you mean 'low'?
                """);
    }

    @Test
    void whatIsWrongOnlyBesideAStandInIsNotTold() {
        assertFaults(
                "sides: six\ntarget: 5\nlow: 4", "f.yaml:1: sides: expected a whole number from 2 to 100, found 'six'");
    }

    @Test
    void aMisspeltKeyIsNotAlsoMissing() {
        assertFaults("sdies: 6\ntarget: 7", """
                f.yaml:1: sdies: unknown key; did you mean 'sides'?
                f.yaml:2: target: expected a whole number from 1 to 6, found '7'
                """);
    }

    @Test
    void wordsThatArePutAroundAnErrorGoWithEachOfItsFaults() {
        InputException both = InputException.together(List.of(new InputException("a"), new InputException("b")));
        assertThat(new InputException("(" + both.getMessage() + ")", both)).hasMessage("(a)\n(b)");
        assertThat(both.map(one -> new InputException(one.getMessage().repeat(2))))
                .hasMessage("aa\nbb");
    }

    @Test
    void aSettingThatIsKeptThrowsAtOnceAfterwards() {
        Setting kept = file("a: x").readAll(root -> root.get("a"));
        assertThatThrownBy(() -> kept.integer(1, 2)).hasMessageStartingWith("f.yaml:1: a: expected a whole number");
    }

    @Test
    void aReadersOwnFailureIsNotHiddenWhenTheFileIsValid() {
        assertThatThrownBy(() -> file("a: 1")
                        .readAll(root -> root.attempt(all -> List.of().get(0))))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
