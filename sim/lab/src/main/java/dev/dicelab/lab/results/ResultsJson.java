package dev.dicelab.lab.results;

import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.solve.Solution;
import dev.dicelab.core.solve.Solvable;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.stats.Estimate;
import dev.dicelab.lab.stats.Verdict;
import java.util.List;
import java.util.Map;

/** The fields of {@code results.json} and of {@code --format json}. They are a public contract: add, never rename. */
public final class ResultsJson {
    private final Json json;

    private ResultsJson(Json json) {
        this.json = json;
    }

    public static String of(Results results) {
        return Json.envelope(
                results.version(),
                results.experiments(),
                (json, experiment) -> new ResultsJson(json).experiment(experiment));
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
            json.objects("cards", cards.cards(), this::card);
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
        json.objects("cells", experiment.cells(), this::cell)
                .objects("comparisons", experiment.comparisons(), this::comparison)
                .texts("warnings", experiment.warnings());
    }

    private void cell(CellResult cell) {
        json.text("id", cell.id())
                .text("label", cell.label())
                .text("game", cell.game())
                .text("prototype", cell.prototype().name())
                .texts(
                        "policies",
                        cell.policies().stream().map(CellResult.Resolved::name).toList())
                .settings("set", cell.set())
                .count("games", cell.games());
        metrics(cell.metrics());
        json.object("inputs", () -> {
            json.settings("prototype", cell.prototype().content().entries());
            for (int seat = 0; seat < cell.policies().size(); seat++) {
                json.settings(
                        Recipe.SEATS.get(seat),
                        cell.policies().get(seat).content().entries());
            }
        });
        Details details = cell.details();
        if (details != null) {
            json.object("details", () -> details(details));
        }
    }

    private void details(Details details) {
        json.line("notableGames", line -> details.notableGames().forEach(line::count))
                .objects(
                        "distributions",
                        details.distributions(),
                        bars -> json.text("name", bars.name())
                                .count("width", bars.width())
                                .objects("bars", bars.bars(), bar -> {
                                    json.count("from", bar.from()).count("games", bar.games());
                                    estimate("share", bar.share());
                                }))
                .objects(
                        "tables",
                        details.tables(),
                        table -> json.text("name", table.name()).objects("rows", table.rows(), row -> {
                            json.text("name", row.name()).count("games", row.games());
                            metrics(row.figures());
                        }))
                .count("buildGames", details.buildGames())
                .objects("builds", details.builds(), build -> {
                    json.text("build", build.description()).count("games", build.games());
                    estimate(Metric.WIN_RATE, build.winRate());
                });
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
                        axis -> json.text("path", axis.path()).texts("values", axis.labels()))
                .objects("slopes", sweep.slopes(), slope -> {
                    json.text("path", slope.path());
                    metrics(slope.metrics());
                })
                .objects("pooled", sweep.pooled(), pooled -> {
                    json.text("over", pooled.over()).settings("set", pooled.set());
                    metrics(pooled.metrics());
                });
    }

    private void tune(Findings.OfTune tune) {
        json.settings("set", tune.set())
                .flag("reached", tune.reached())
                .objects(
                        "targets",
                        tune.targets(),
                        target -> json.text("metric", target.measured().metric().name())
                                .number("min", target.low())
                                .number("max", target.high())
                                .flag("reached", target.reached()))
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
                    estimate("rating", standing.rating());
                })
                .objects(
                        "matrix",
                        tournament.pairings(),
                        pairing -> json.text("policy", pairing.policy())
                                .text("against", pairing.against())
                                .line(
                                        Metric.WIN_RATE,
                                        line -> fields(line, pairing.winRate())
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
                    (line, figure) -> fields(line.text("name", figure.name()), figure.bounds())
                            .number("min", figure.min())
                            .number("max", figure.max())
                            .count("games", figure.games())
                            .text("verdict", Setting.word(figure.call())));
        }
        json.fields(evidence.facts().values());
        if (!evidence.audit().isEmpty()) {
            json.line(
                    "audit",
                    line -> evidence.audit().forEach(trait -> line.fields(Map.of(trait.name(), trait.value()))));
        }
        evidence.commands().forEach(json::text);
    }

    private void metrics(List<Figure> figures) {
        json.object(
                "metrics",
                () -> figures.forEach(figure -> estimate(figure.metric().name(), figure.estimate())));
    }

    private void estimate(String name, Estimate estimate) {
        json.line(name, line -> fields(line, estimate));
    }

    private void verdict(String name, Verdict verdict) {
        json.line(name, line -> {
            fields(line, verdict.difference().estimate())
                    .text("verdict", Setting.word(verdict.call()))
                    .count("gamesDiffering", verdict.difference().differing());
            verdict.gamesToSettle().ifPresent(games -> line.count("gamesToSettle", games));
        });
    }

    private static Json fields(Json line, Estimate estimate) {
        return line.number("value", estimate.value())
                .number("low", estimate.low())
                .number("high", estimate.high())
                .text("method", estimate.method());
    }
}
