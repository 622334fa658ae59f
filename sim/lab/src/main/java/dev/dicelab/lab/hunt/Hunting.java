package dev.dicelab.lab.hunt;

import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.lab.cell.Cell;
import dev.dicelab.lab.cell.CellFactory;
import dev.dicelab.lab.cell.LoadedPrototype;
import dev.dicelab.lab.cell.Recipe;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Style;
import dev.dicelab.lab.results.Survey;
import dev.dicelab.lab.results.Synergy;
import dev.dicelab.lab.run.Effort;
import dev.dicelab.lab.run.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One hunt of one prototype, with its inputs checked. */
public final class Hunting {
    /** The chance that luck confirms anything wrongly, unless a charter sets another. */
    public static final double RISK = 0.05;

    private static final int MOST_PIECES = 500;

    static final int USUAL_UNIT = 400;

    /** The usual budget is so many units for each piece, and for thirty more. */
    private static final int UNITS_A_PIECE = 125;

    private static final int SPARE_PIECES = 30;
    private static final int LEAST_UNIT = 4;
    private static final int MOST_UNIT = 100_000;
    private static final int DECKS_A_PIECE = 16;
    private static final int MOST_TIMES_THE_DECKS = 16;

    private final CellFactory factory;
    private final Recipe recipe;
    private final Cell cell;
    private final Drafted game;
    private final int pieces;

    /** What a hunt has found. The grid and the map are empty unless all kinds were asked for. */
    public record Haul(
            List<Discovery> findings,
            Survey survey,
            List<Synergy> synergies,
            List<Style> builds,
            List<String> warnings) {}

    /** Whatever the changes say of a policy is left out: a hunt brings its own players. */
    public Hunting(CellFactory factory, Reference prototype, List<Change> changes) {
        this.factory = factory;
        LoadedPrototype loaded = factory.load(prototype, changes);
        if (!(loaded.game().byMoves() instanceof Drafted drafted)) {
            throw prototype.error("a hunt searches the cards of a fight or a run, and "
                    + loaded.input().label() + " is a game of " + loaded.gameName());
        }
        game = drafted;
        pieces = (int) game.pieces().stream().filter(piece -> !piece.isInborn()).count();
        if (pieces > MOST_PIECES) {
            throw prototype.error("a hunt searches at most " + Numbers.grouped(MOST_PIECES)
                    + " cards, pieces of equipment and rewards, and "
                    + loaded.input().label() + " has "
                    + Numbers.grouped(pieces));
        }
        recipe = new Recipe(
                prototype, Reference.typed("--policy", "random"), null, Recipe.without(changes, Recipe.SEATS), "");
        cell = factory.cell(recipe);
    }

    public Cell cell() {
        return cell;
    }

    public List<String> names() {
        return game.pieces().stream().map(Piece::name).toList();
    }

    private long units() {
        return (long) UNITS_A_PIECE * (pieces + SPARE_PIECES);
    }

    /** The budget that was asked for, if it is enough to look at every piece; or else the usual one. */
    public long budget(Optional<Setting> asked) {
        long least = LEAST_UNIT * units();
        long budget = asked.map(Effort::games).orElse(USUAL_UNIT * units());
        if (budget < least) {
            throw asked.orElseThrow()
                    .error("this is the budget of the whole hunt, and "
                            + cell.prototype().label() + " needs at least " + Numbers.grouped(least)
                            + " games; the default is " + Numbers.grouped(USUAL_UNIT * units()));
        }
        return budget;
    }

    /**
     * Looks for findings of some kinds. A smaller budget shortens every step; a larger one goes half into longer steps,
     * and half into more decks.
     *
     * @param risk the chance that luck confirms anything wrongly
     */
    public Haul run(Runner runner, String seed, long budget, double risk, Set<Discovery.Kind> kinds) {
        double effort = (double) budget / (double) (USUAL_UNIT * units());
        int unit = (int) Math.min(MOST_UNIT, Math.rint(USUAL_UNIT * Math.min(effort, Math.sqrt(effort)) - 0.499));
        Ground ground = new Ground(game, new Ledger(runner, cell, budget), unit, seed, risk);
        LoopHunt loops = new LoopHunt(ground);
        loops.clearStart();
        int wanted = (int) (DECKS_A_PIECE * pieces * Math.min(MOST_TIMES_THE_DECKS, Math.max(1, Math.sqrt(effort))));
        DeckDesign design = new DeckDesign(ground, wanted);
        List<Build> decks = design.builds();
        Set<Build> triedForLoops = loops.screen(
                Stream.concat(
                                design.pool().stream().map(name -> ground.startWith(List.of(name), DeckDesign.COPIES)),
                                decks.stream())
                        .distinct()
                        .toList(),
                wanted);
        Measuring rest = new Measuring(ground, design, loops.traced);
        if (!Set.of(Discovery.Kind.LOOP).containsAll(kinds)) {
            rest.run(decks, kinds);
        }
        List<Discovery> findings = new Exhibits(ground, factory, recipe).all();
        Survey survey = new Survey(
                pieces,
                budget,
                ground.ledger.spent(),
                ground.yardstick().turns(),
                ground.yardstick().hpWorth(),
                ground.usual(),
                rest.screened.size(),
                design.leastMet(rest.screened.keySet(), loops.traced),
                design.triplesMet(rest.screened.keySet()),
                ComboHunt.BAR * ground.usual(),
                rest.combos.sight(),
                (long) loops.glance() * design.leastMet(triedForLoops, List.of()),
                DominantHunt.BAR * ground.usual(),
                ground.ledger.stopped(),
                ground.unsettled.stream().distinct().toList());
        return new Haul(findings, survey, rest.synergies, rest.builds, warnings(ground));
    }

    private static List<String> warnings(Ground ground) {
        List<String> warnings = new ArrayList<>(ground.ledger.warnings);
        if (ground.ledger.stopped() > 0) {
            warnings.add("An error stopped " + Numbers.grouped(ground.ledger.stopped())
                    + " of the tests, whose decks were not judged: " + String.join(". ", ground.ledger.faults()) + ".");
        }
        if (ground.unit < USUAL_UNIT / 4) {
            warnings.add(
                    "With so small a budget the players learn little, so a card may look weak or strong only by how it is played.");
        }
        return warnings;
    }
}
