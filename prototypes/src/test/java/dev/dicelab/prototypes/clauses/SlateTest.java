package dev.dicelab.prototypes.clauses;

import static dev.dicelab.testing.Studies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dicelab.lab.results.KindResult.Answer;
import dev.dicelab.testing.Checked;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-ins against their charters. What is expected of the fights is what the design memo says of them. */
class SlateTest {
    private static final List<String> C9 = List.of("C9.1", "C9.2", "C9.3", "C9.4");
    private static final Checked SLATE = Checked.against("combat", "v01, v09, v10, v26, v27, v28");

    @Test
    void onlyAPlayerWhoCanWriteAFacePassesC9() {
        for (String clause : C9) {
            assertThat(Stream.of("V01", "V09", "V10", "V26").map(name -> SLATE.verdict(name, clause)))
                    .containsExactly("fail", "fail", "pass", "pass");
        }
        assertThat(SLATE.answer()).isEqualTo(Answer.NO);
    }

    @Test
    void aNudgeMeetsTheAmendedC61ButNotTheOriginal() {
        Checked original = Checked.against("combat-original", "v26, v26-reroll");
        assertThat(List.of(
                        SLATE.verdict("V26", "C6.1"),
                        original.verdict("V26 Etch", "C6.1"),
                        original.verdict("V26 with", "C6.1")))
                .containsExactly("pass", "fail", "pass");
    }

    @Test
    void driftIsNotedAsADiscount() {
        JsonNode verdict = SLATE.find("V28", "C6.1");
        assertThat(verdict.at("/evidence/summary").asText()).contains("A drift face made");
        assertThat(SLATE.find("V26", "C6.1").at("/evidence/discounted").asInt(-1))
                .isZero();
    }

    @Test
    void v28MeetsTheWholeCharterAndV26AndV27AllButTheWaivedC7() {
        assertThat(SLATE.experiment()
                        .get("verdicts")
                        .valueStream()
                        .filter(verdict -> verdict.get("prototype").asText().startsWith("V2")
                                && !verdict.get("verdict").asText().equals("pass"))
                        .map(verdict -> verdict.get("prototype").asText().substring(0, 3) + " "
                                + verdict.get("clause").asText() + " "
                                + verdict.get("verdict").asText() + " "
                                + verdict.at("/evidence/waiver/found").asText()))
                .containsExactly("V26 C7 waived fail", "V27 C7 waived fail");
        assertThat(List.of(SLATE.verdict("V27", "additive-v27"), SLATE.verdict("V28", "additive-v28")))
                .containsOnly("pass");
    }

    @Test
    void v26HasSixRulesAndEachOptionalOneAddsOne() {
        assertThat(SLATE.find("V26", "C8.2").at("/evidence/rules"))
                .hasSize(6)
                .allMatch(sentence -> sentence.asText().endsWith("."));
        assertThat(SLATE.find("V28", "C8.2").at("/evidence/count").asInt()).isEqualTo(7);
        JsonNode all = Checked.against(
                        "combat",
                        "{extends: v28, rules: {knownFace: {dice: number}, doubles: {effects: []}, wheel: {opposites: [[fire, water]]}, gate: {enemyHp: 0.5}}}",
                        "games: 1000")
                .find("", "C8.2");
        assertThat(all.get("verdict").asText()).isEqualTo("fail");
        assertThat(all.at("/evidence/count").asInt()).isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource({
        "V01, false, false, roll reroll",
        "V09, true, false, roll reroll",
        "V10, true, true, roll reroll etch scrape",
        "V26, true, true, roll nudge etch scrape"
    })
    void theAuditIsTheMemos(String prototype, boolean keeps, boolean writes, String verbs) {
        JsonNode audit = SLATE.find(prototype, "plays").at("/evidence/audit");
        assertThat(Stream.of("playsCleanly", "keepsFaceState", "playerWritesFace")
                        .map(name -> audit.get(name).asBoolean()))
                .containsExactly(true, keeps, writes);
        assertThat(String.join(" ", texts(audit.get("diceVerbs"), ""))).isEqualTo(verbs);
    }

    @Test
    void theMatchMeetsItsCharterUnlessOneSeatAlwaysThrowsFirst() {
        Checked checked = Checked.against("match", "match, {extends: match, name: Unfair, firstThrower: first}");
        assertThat(checked.experiment()
                        .get("verdicts")
                        .valueStream()
                        .filter(verdict -> !verdict.get("verdict").asText().equals("pass")))
                .containsExactly(checked.find("Unfair", "fair-seats"));
    }
}
