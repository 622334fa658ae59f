package dev.dicelab.lab.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.stats.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/** The fields of {@code results.json} and of {@code --format json}. They are a public contract: add, never rename. */
public final class ResultsJson {
    static final String PARTIAL = "partial";

    private final Json json;
    private final CellJson cells;

    private ResultsJson(Json json) {
        this.json = json;
        this.cells = new CellJson(json);
    }

    public static String of(Results results) {
        StringWriter text = new StringWriter();
        try {
            write(text, results);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** As it is made: every cell has its whole prototype, so the text may be far larger than memory. */
    public static void write(Writer out, Results results) throws IOException {
        Json.envelope(
                out,
                results.version(),
                json -> head(json, results),
                results.experiments(),
                (json, experiment) -> new ResultsJson(json).experiment(experiment));
    }

    /** The envelope, and the experiment that had not ended, have {@code "partial": true}. */
    public static void write(Writer out, PartialResults partial) throws IOException {
        Json.envelope(
                out,
                partial.finished().version(),
                json -> head(json.flag(PARTIAL, true), partial.finished()),
                partial.experiments(),
                (json, experiment) -> {
                    new ResultsJson(json).experiment(experiment);
                    if (experiment.equals(partial.unfinished())) {
                        json.flag(PARTIAL, true);
                    }
                });
    }

    private static void head(Json json, Results results) {
        json.text("title", results.title()).text("command", results.command());
        WinBand band = results.band();
        if (band != null) {
            json.line(
                    "band",
                    line -> line.text("charter", band.charter())
                            .text("game", band.game())
                            .number("min", band.min())
                            .number("max", band.max()));
        }
    }

    public static void rule(Json json, Rule rule) {
        json.text("name", rule.name()).text("path", rule.path()).text("sentence", rule.sentence());
    }

    private void experiment(ExperimentResult experiment) {
        json.text("kind", experiment.kind()).text("title", experiment.title()).text("seed", experiment.seed());
        Findings findings = experiment.findings();
        if (findings instanceof Findings.OfAblation ablation) {
            json.objects("rules", ablation.rules(), rule -> rule(json, rule));
        } else if (findings instanceof Findings.OfCards cards) {
            json.texts("policies", cards.policies()).objects("cards", cards.cards(), this::card);
        } else if (findings instanceof Findings.OfSweep sweep) {
            sweep(sweep);
        } else if (findings instanceof Findings.OfTune tune) {
            tune(tune);
        } else if (findings instanceof Findings.OfTournament tournament) {
            tournament(tournament);
        } else if (findings instanceof Findings.OfSolve solved) {
            solve(solved);
        } else if (findings instanceof Findings.OfCheck check) {
            check(check);
        }
        Opinion opinion = experiment.opinion();
        if (opinion != null) {
            json.objects("findings", opinion.findings(), this::finding);
        }
        if (!experiment.habits().isEmpty()) {
            json.objects("habits", experiment.habits(), this::habit);
        }
        json.objects("cells", experiment.cells(), cells::write)
                .objects("comparisons", experiment.comparisons(), this::comparison)
                .texts("warnings", experiment.warnings());
    }

    private void finding(Opinion.Finding finding) {
        json.text("cell", finding.script().comparison().cell().id())
                .text("against", finding.script().comparison().against().id())
                .text("script", Setting.word(finding.script().call()))
                .text("expert", Setting.word(finding.expert().call()))
                .text("verdict", Setting.word(finding.verdict()))
                .text("text", finding.text())
                .text("expertCell", finding.expert().comparison().cell().id())
                .text("scriptMetric", finding.script().metric())
                .text("expertMetric", finding.expert().metric());
    }

    private void habit(Habit habit) {
        json.text("cell", habit.cell()).text("policy", habit.policy()).text("move", habit.move());
        cells.estimate("script", habit.script());
        cells.estimate("expert", habit.expert());
    }

    private void comparison(Comparison comparison) {
        json.text("cell", comparison.cell().id())
                .text("against", comparison.against().id())
                .object("metrics", () -> {
                    for (int i = 0; i < comparison.verdicts().size(); i++) {
                        verdict(
                                comparison.cell().metrics().get(i).metric().name(),
                                comparison.verdicts().get(i));
                    }
                });
    }

    private void card(Findings.CardWorth card) {
        json.text("card", card.card())
                .flag("disagreement", card.disagreement())
                .objects("worth", card.byPolicy(), comparison -> {
                    json.text("policy", comparison.cell().policies().get(0).name())
                            .text("cell", comparison.cell().id());
                    verdict(Metric.WIN_RATE, comparison.winRate());
                });
    }

    private void sweep(Findings.OfSweep sweep) {
        json.objects(
                        "axes",
                        sweep.axes(),
                        axis -> json.text("path", axis.path())
                                .texts("values", axis.labels())
                                .numbers("numbers", axis.numbers()))
                .objects("slopes", sweep.slopes(), slope -> {
                    json.text("path", slope.path());
                    cells.metrics(slope.metrics());
                })
                .objects("pooled", sweep.pooled(), pooled -> {
                    json.text("over", pooled.over())
                            .text("label", pooled.label())
                            .settings("set", pooled.set());
                    cells.metrics(pooled.metrics());
                });
    }

    private void tune(Findings.OfTune tune) {
        json.settings("set", tune.set())
                .flag("reached", tune.reached())
                .objects(
                        "targets",
                        tune.targets(),
                        target -> json.text("metric", target.measured().metric().name())
                                .text("text", target.text())
                                .number("min", target.low())
                                .number("max", target.high())
                                .flag("reached", target.reached()))
                .text("goal", tune.goal())
                .text("confirmSeed", tune.confirmSeed())
                .count("tried", tune.tried())
                .count("invalid", tune.invalid())
                .objects(
                        "files",
                        tune.files(),
                        file -> json.text("for", file.purpose()).text("content", file.content()));
    }

    private void tournament(Findings.OfTournament tournament) {
        json.objects("ratings", tournament.standings(), standing -> {
                    json.text("policy", standing.policy());
                    cells.estimate("rating", standing.rating());
                })
                .objects(
                        "matrix",
                        tournament.pairings(),
                        pairing -> json.text("policy", pairing.policy())
                                .text("against", pairing.against())
                                .line(
                                        Metric.WIN_RATE,
                                        line -> CellJson.fields(line, pairing.winRate())
                                                .text("verdict", Setting.word(pairing.call()))));
    }

    private void solve(Findings.OfSolve solved) {
        json.texts("seats", solved.seats()).lines("banking", solved.banking(), (line, row) -> {
            line.text("aim", Setting.word(row.aim())).count("seat", row.seat());
            if (row.aim() == Solvable.Aim.WINS) {
                line.count("score", row.score()).count("theirScore", row.theirScore());
            }
            line.count("diceLeft", row.diceLeft())
                    .text("dice", row.dice())
                    .number("bustChance", row.bustChance())
                    .number(
                            "bankAt",
                            row.bankAt().stream().asDoubleStream().findFirst().orElse(Double.NaN));
        });
        Solution.Advice advice = solved.advice();
        if (advice != null) {
            json.settings("position", solved.position())
                    .text("against", advice.against())
                    .lines(
                            "moves",
                            advice.moves(),
                            (line, move) -> line.text("action", move.action())
                                    .number("winChance", move.winChance())
                                    .number("turnScore", move.turnScore()));
        }
    }

    private void check(Findings.OfCheck check) {
        json.text("charter", check.charter())
                .number("errorRate", check.errorRate())
                .count("budget", check.budget())
                .lines(
                        "clauses",
                        check.clauses().entrySet(),
                        (line, clause) -> line.text("id", clause.getKey())
                                .text("description", clause.getValue())
                                .flag("checked", !check.unchecked().contains(clause.getKey())))
                .objects(
                        "verdicts",
                        check.rulings(),
                        ruling -> json.text("prototype", ruling.prototype())
                                .text("clause", ruling.clause())
                                .text("check", ruling.check())
                                .text("verdict", Setting.word(ruling.call()))
                                .object("evidence", () -> evidence(ruling)));
    }

    private void evidence(Ruling ruling) {
        Ruling.Evidence evidence = ruling.evidence();
        json.text("summary", evidence.summary());
        if (ruling.waiver() != null) {
            json.line(
                    "waiver",
                    line -> line.text("reason", ruling.waiver())
                            .text("found", Setting.word(evidence.found()))
                            .flag("needed", !ruling.hasIdleWaiver()));
        }
        if (!evidence.figures().isEmpty()) {
            json.lines(
                    "figures",
                    evidence.figures(),
                    (line, figure) -> CellJson.fields(line.text("name", figure.name()), figure.bounds())
                            .number("min", figure.min())
                            .number("max", figure.max())
                            .count("games", figure.games())
                            .text("verdict", Setting.word(figure.call())));
        }
        json.fields(evidence.facts().values());
        if (!evidence.audit().isEmpty()) {
            json.line(
                            "audit",
                            line -> evidence.audit().forEach(trait -> line.fields(Map.of(trait.name(), trait.value()))))
                    .line(
                            "auditLabels",
                            line -> evidence.audit().forEach(trait -> line.text(trait.name(), trait.label())));
        }
        evidence.commands().forEach(json::text);
    }

    private void verdict(String name, Verdict verdict) {
        json.line(name, line -> {
            CellJson.fields(line, verdict.difference().estimate())
                    .text("verdict", Setting.word(verdict.call()))
                    .count("gamesDiffering", verdict.difference().differing());
            verdict.gamesToSettle().ifPresent(games -> line.count("gamesToSettle", games));
        });
    }
}
