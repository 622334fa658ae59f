package dev.dicelab.lab.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.Toy;
import dev.dicelab.lab.experiment.Request;
import dev.dicelab.lab.experiment.sweep.Sweep;
import dev.dicelab.lab.experiment.sweep.SweepResult;
import dev.dicelab.lab.experiment.vary.Vary;
import dev.dicelab.lab.json.Json;
import dev.dicelab.lab.study.Study;
import dev.dicelab.testing.Studies;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
    private static final Map<String, Class<? extends KindResult>> KINDS = Map.of("sweep", SweepResult.class);
    private static final String SWEEP = sweep();

    private static String sweep() {
        Request request = new Request(
                "", List.of(Toy.prototype("p: 0.5")), List.of(Toy.policy(1)), null, List.of(), "1", Toy.games(20));
        Sweep sweep = new Sweep(
                Toy.factory(),
                request,
                List.of(Vary.parse("--vary", "a=1,2"), Vary.parse("--vary", "p=0.50,0.6")),
                Setting.option("--pool", "a"));
        return Json.text(Studies.play(Study.of(sweep), 1).envelope());
    }

    private static Results read(String text) {
        return new ResultsFile(new ByteArrayInputStream(text.getBytes(UTF_8)), "r.json", KINDS).results();
    }

    @Test
    void whatIsReadIsWrittenAgainAsItWas() {
        assertThat(SWEEP).contains("\"set\": {\"p\":0.50}");
        assertThat(Json.text(read(SWEEP).envelope())).isEqualTo(SWEEP);
    }

    @Test
    void theOrderOfKeysAndAFieldOfALaterReleaseMakeNoDifference() {
        String moved = SWEEP.replaceFirst("(?s)(\"kind\": \"sweep\",)(.*)(\"warnings\")", "$2 \"later\": [{}], $1 $3");
        assertThat(moved).isNotEqualTo(SWEEP);
        assertThat(Json.text(read(moved).envelope())).isEqualTo(SWEEP);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "games": 20       | "games": 2.5    | r.json:\\d+: experiments.0.cells.0.games: this is not the kind of value.*
            "games": 20       | "plays": 20     | r.json:\\d+: experiments.0.cells.0.games: this key is missing
            "low":            | "least":        | r.json:\\d+: experiments.0.cells.0.metrics.winRate.low: this key is missing
            "axes":           | "axis":         | r.json.*: experiments.0.axes: this key is missing
            "cells": [        | "cells": [null, | r.json:\\d+: experiments.0.cells.0: this item is empty
            "slopes": [       | "slopes": [null, | r.json.*: experiments.0.slopes.0: this item is empty
            "metrics": {      | "metrics": {"a":null, | r.json:\\d+: experiments.0.cells.0.metrics.a: this key is missing
            "seed": "1"       | "title": "1"    | r.json:\\d+: not valid JSON: Duplicate field 'title'
            "kind": "sweep"   | "kind": "roll"  | r.json: a report is drawn from the results of sweep or odds
            "format": 1       | "format": 0     | r.json: there is no format 0
            """)
    void aFaultIsNamedWithItsKey(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(SWEEP.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageMatching(message);
    }
}
