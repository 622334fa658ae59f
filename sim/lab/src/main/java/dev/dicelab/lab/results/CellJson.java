package dev.dicelab.lab.results;

import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Plot;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.stats.Estimate;
import java.util.List;
import java.util.stream.IntStream;

/** A cell's fields in {@code results.json}, written and read. They are a public contract: add, never rename. */
final class CellJson {
    private final Json json;

    CellJson(Json json) {
        this.json = json;
    }

    void write(CellResult cell) {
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
        legend(cell.metrics());
        json.line(
                "labels",
                line -> line.text("prototype", cell.prototype().label())
                        .texts(
                                "policies",
                                cell.policies().stream()
                                        .map(CellResult.Resolved::label)
                                        .toList()));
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

    static CellResult read(Stored cell) {
        Setting inputs = cell.get("inputs").setting();
        List<String> names = cell.texts("policies");
        List<String> labels = cell.get("labels").texts("policies");
        return new CellResult(
                cell.text("id"),
                cell.text("label"),
                cell.text("game"),
                new CellResult.Resolved(
                        cell.text("prototype"),
                        cell.get("labels").text("prototype"),
                        inputs.get("prototype").mapping()),
                IntStream.range(0, names.size())
                        .mapToObj(seat -> new CellResult.Resolved(
                                names.get(seat),
                                labels.get(seat),
                                inputs.get(Recipe.SEATS.get(seat)).mapping()))
                        .toList(),
                cell.changes("set"),
                cell.count("games"),
                figures(cell, readLegend(cell)),
                cell.has("details") ? readDetails(cell.get("details")) : null);
    }

    private void details(Details details) {
        json.line("notableGames", line -> details.notableGames().forEach(line::count))
                .objects(
                        "distributions",
                        details.distributions(),
                        bars -> json.text("name", bars.name())
                                .text("label", bars.label())
                                .count("width", bars.width())
                                .objects("bars", bars.bars(), bar -> {
                                    json.count("from", bar.from()).count("games", bar.games());
                                    estimate("share", bar.share());
                                }))
                .objects("tables", details.tables(), this::table)
                .count("buildGames", details.buildGames())
                .objects("builds", details.builds(), build -> {
                    json.text("build", build.description()).count("games", build.games());
                    estimate(Metric.WIN_RATE, build.winRate());
                    json.lines("dice", build.dice(), CellJson::die);
                })
                .texts("idleRules", details.idleRules())
                .objects(
                        "stories",
                        details.stories(),
                        story -> json.count("game", story.game())
                                .text("outcome", Setting.word(story.outcome()))
                                .lines("start", story.start(), CellJson::die)
                                .lines(
                                        "scenes",
                                        story.scenes(),
                                        (line, scene) -> line.text("text", scene.text())
                                                .lines("dice", scene.dice(), CellJson::die)));
    }

    private static Details readDetails(Stored details) {
        return new Details(
                details.list(
                        "distributions",
                        bars -> new Details.Bars(
                                bars.text("name"),
                                bars.text("label"),
                                bars.integer("width"),
                                bars.list(
                                        "bars",
                                        bar -> new Details.Bar(
                                                bar.count("from"),
                                                bar.count("games"),
                                                bar.get("share").estimate())))),
                details.list("tables", CellJson::readTable),
                details.list(
                        "builds",
                        build -> new Details.Build(
                                build.text("build"),
                                build.count("games"),
                                build.get(Metric.WIN_RATE).estimate(),
                                build.list("dice", CellJson::readDie))),
                details.count("buildGames"),
                details.counts("notableGames", name -> name),
                details.texts("idleRules"),
                details.list(
                        "stories",
                        story -> new Story(
                                story.count("game"),
                                story.choice("outcome", Outcome.class),
                                story.list("start", CellJson::readDie),
                                story.list(
                                        "scenes",
                                        scene -> new Story.Scene(
                                                scene.text("text"), scene.list("dice", CellJson::readDie))))));
    }

    private void table(Details.Table table) {
        json.text("name", table.name()).text("title", table.title()).text("heading", table.heading());
        legend(table.rows().isEmpty() ? List.of() : table.rows().get(0).figures());
        json.lines(
                        "plots",
                        table.plots(),
                        (line, plot) -> line.text("title", plot.title())
                                .text("axis", plot.axis())
                                .texts("columns", plot.columns()))
                .objects("rows", table.rows(), row -> {
                    json.text("name", row.name()).count("games", row.games());
                    metrics(row.figures());
                });
    }

    private static Details.Table readTable(Stored table) {
        List<Metric> columns = readLegend(table);
        return new Details.Table(
                table.text("name"),
                table.text("title"),
                table.text("heading"),
                table.list("rows", row -> new Details.Row(row.text("name"), row.count("games"), figures(row, columns))),
                table.list("plots", plot -> new Plot(plot.text("title"), plot.text("axis"), plot.texts("columns"))));
    }

    private static void die(Json line, DieView die) {
        line.text("name", die.name())
                .texts("faces", die.faces().stream().map(DieView.Side::text).toList())
                .texts(
                        "looks",
                        die.faces().stream()
                                .map(face -> Setting.word(face.look()))
                                .toList())
                .count("shown", die.shown());
    }

    private static DieView readDie(Stored die) {
        List<String> faces = die.texts("faces");
        List<DieView.Look> looks = die.list("looks", look -> look.setting().choice(DieView.Look.class));
        return new DieView(
                die.text("name"),
                IntStream.range(0, faces.size())
                        .mapToObj(i -> new DieView.Side(faces.get(i), looks.get(i)))
                        .toList(),
                die.integer("shown"));
    }

    private void legend(List<Figure> figures) {
        json.lines(
                "legend",
                figures.stream().map(Figure::metric).toList(),
                (line, metric) -> line.text("name", metric.name())
                        .text("label", metric.label())
                        .text("kind", Setting.word(metric.method()))
                        .flag("share", metric.share())
                        .flag("headline", metric.headline()));
    }

    /** Results do not keep which measures a metric was made from. */
    private static List<Metric> readLegend(Stored owner) {
        return owner.list(
                "legend",
                metric -> new Metric(
                        metric.text("name"),
                        metric.text("label"),
                        metric.choice("kind", Metric.Method.class),
                        -1,
                        -1,
                        metric.flag("share"),
                        metric.flag("headline"),
                        false));
    }

    void metrics(List<Figure> figures) {
        json.object(
                "metrics",
                () -> figures.forEach(figure -> estimate(figure.metric().name(), figure.estimate())));
    }

    static List<Figure> figures(Stored owner, List<Metric> metrics) {
        return metrics.stream()
                .map(metric -> new Figure(
                        metric, owner.get("metrics").get(metric.name()).estimate()))
                .toList();
    }

    void estimate(String name, Estimate estimate) {
        json.line(name, line -> fields(line, estimate));
    }

    static Json fields(Json line, Estimate estimate) {
        return line.number("value", estimate.value())
                .number("low", estimate.low())
                .number("high", estimate.high())
                .text("method", estimate.method());
    }
}
