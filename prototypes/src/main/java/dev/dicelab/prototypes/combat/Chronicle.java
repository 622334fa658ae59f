package dev.dicelab.prototypes.combat;

import static dev.dicelab.core.detail.DetailTable.mean;
import static dev.dicelab.core.detail.DetailTable.rate;
import static dev.dicelab.core.detail.DetailTable.ratio;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows fights and notes what explains them: the course by turn, each card's part, and the dice at the end. */
final class Chronicle implements Watcher {
    private static final int BY_TURN = 0;
    private static final int CARDS = 1;
    private static final int OTHER_DAMAGE = 2;
    private static final int FACES = 3;
    /** Only a prototype with passives has it. */
    private static final int PASSIVES = 4;

    private static final int DRAWN = 0;
    private static final int PLAYED = 1;
    private static final int ETCHED = 2;
    private static final int FIRED = 3;
    private static final int DEALT = 4;

    /** In the order of {@link Herald#BY_VENOM} and the causes below it; the passives follow. */
    private static final List<String> OTHER_CAUSES =
            List.of("venom", "thorns", "doubles", "its own intents", "its own phases", "rewards");

    private final Setup setup;
    private final Notes notes;
    private final @Nullable RunChronicle run;
    /** By column, then card. */
    private final long[][] perCard;

    private final long[] otherDamage;
    /** The rows of other damage that this prototype can have. */
    private final int[] otherCauses;
    /** By passive. */
    private final long[] fired;

    private long damageThisTurn;
    /** Counted through a whole run, so that a row gets one figure a game. */
    private int turn;

    Chronicle(Setup setup, Notes notes) {
        this.setup = setup;
        this.notes = notes;
        this.run = setup.isRun()
                ? new RunChronicle(setup, notes, PASSIVES + (setup.passives().isEmpty() ? 0 : 1))
                : null;
        this.perCard = new long[DEALT + 1][setup.cards().size()];
        this.fired = new long[setup.passives().size()];
        this.otherDamage = new long[OTHER_CAUSES.size() + fired.length];
        this.otherCauses = IntStream.range(0, otherDamage.length)
                .filter(row -> canHurtTheEnemy(setup, Herald.BY_VENOM - row))
                .toArray();
    }

    private static boolean canHurtTheEnemy(Setup setup, int cause) {
        return switch (cause) {
            case Herald.BY_VENOM, Herald.BY_THORNS, Herald.BY_DOUBLES -> true;
            case Herald.BY_INTENT -> hurt(setup.enemies().stream().flatMap(Enemy::intents), Herald.ENEMY);
            case Herald.BY_PHASE ->
                hurt(
                        setup.enemies().stream()
                                .flatMap(enemy -> enemy.phases().stream())
                                .map(Enemy.Phase::effects),
                        Herald.ENEMY);
            case Herald.BY_REWARD -> hurt(setup.run().rewards().stream().map(RunPlan.Reward::effects), Herald.HERO);
            default -> {
                Passive passive = setup.passives().get(Herald.BY_PASSIVE - cause);
                boolean relic = setup.hero().passives().contains(passive);
                yield ((relic || passive.counter() != null) && hurt(Stream.of(passive.effects()), Herald.HERO))
                        || (!relic && hurt(Stream.of(passive.effects()), Herald.ENEMY));
            }
        };
    }

    private static boolean hurt(Stream<Effects> lists, int owner) {
        return lists.flatMap(effects -> effects.all(Effect.Shift.class))
                .anyMatch(shift -> shift.hurts(Herald.ENEMY, owner));
    }

    static List<DetailTable> tables(Setup setup) {
        List<DetailTable> tables = new ArrayList<>(tablesOfAll(setup));
        if (!setup.passives().isEmpty()) {
            tables.add(new DetailTable(
                    "passives",
                    "Passives, per " + (setup.isRun() ? "run" : "fight"),
                    "Passive",
                    row -> setup.passives().get(row).rule().path(),
                    List.of(mean("fired", "Fired"), rate("firedIn", "Games in which it fired"))));
        }
        if (setup.isRun()) {
            tables.addAll(RunChronicle.tables(setup));
        }
        return tables;
    }

    private static List<DetailTable> tablesOfAll(Setup setup) {
        String game = setup.isRun() ? "run" : "fight";
        int numberFaces = setup.dice().number().size();
        return List.of(
                new DetailTable(
                                "byTurn",
                                "By turn, at its end, among the " + game + "s that reach it",
                                "Turn",
                                row -> Integer.toString(row + 1),
                                List.of(
                                        mean("damage", "Damage dealt"),
                                        mean("heroHp", "Hero's HP"),
                                        mean("enemyHp", "Enemy's HP"),
                                        mean("written", "Faces written"),
                                        mean("etched", "Faces etched")))
                        .plotted("Damage dealt in each turn", "Damage", "damage")
                        .plotted("HP at the end of each turn", "HP", "heroHp", "enemyHp"),
                new DetailTable(
                        "cards",
                        "Cards, per " + game,
                        "Card",
                        row -> setup.cards().get(row).name(),
                        List.of(
                                mean("drawn", "Drawn"),
                                mean("played", "Played"),
                                mean("etched", "Etched"),
                                mean("fired", "Fired"),
                                ratio("damageShare", "Share of damage").asShare())),
                new DetailTable(
                        "otherDamage",
                        "Damage that is no card's hit",
                        "Source",
                        row -> row < OTHER_CAUSES.size()
                                ? OTHER_CAUSES.get(row)
                                : setup.passives()
                                        .get(row - OTHER_CAUSES.size())
                                        .rule()
                                        .path(),
                        List.of(ratio("damageShare", "Share of damage").asShare())),
                new DetailTable(
                        "faces",
                        "The dice at the end",
                        "Face",
                        row -> row < numberFaces ? "number " + (row + 1) : "element " + (row - numberFaces + 1),
                        List.of(rate("blank", "Blank"), rate("base", "Base face"), rate("etched", "Etched"))));
    }

    @Override
    public boolean wants(int event) {
        return switch (event) {
            case Herald.DRAW, Herald.FIRE, Herald.HURT, Herald.PASSIVE, Herald.FACES, Herald.TURN_END -> true;
            default -> run != null;
        };
    }

    @Override
    public void on(int event, int first, int second, int third) {
        switch (event) {
            case Herald.DRAW -> perCard[DRAWN][first]++;
            case Herald.FIRE -> perCard[FIRED][first]++;
            case Herald.HURT -> {
                if (first == Herald.ENEMY) {
                    dealt(second, third);
                }
            }
            case Herald.PASSIVE -> fired[first]++;
            case Herald.FACES -> {
                notes.add(BY_TURN, turn, 3, first);
                notes.add(BY_TURN, turn, 4, second);
            }
            case Herald.TURN_END -> endTurn(second, third);
            default -> {}
        }
        if (run != null) {
            run.on(event, first, second, third);
        }
    }

    private void dealt(int hp, int cause) {
        damageThisTurn += hp;
        if (cause >= 0) {
            perCard[DEALT][cause] += hp;
        } else {
            otherDamage[Herald.BY_VENOM - cause] += hp;
        }
    }

    private void endTurn(int heroHp, int enemyHp) {
        notes.add(BY_TURN, turn, 0, damageThisTurn);
        notes.add(BY_TURN, turn, 1, heroHp);
        notes.add(BY_TURN, turn, 2, enemyHp);
        damageThisTurn = 0;
        turn++;
    }

    @Override
    public void chose(GameState state, int action) {
        if (Actions.verb(action) == Move.PLAY) {
            perCard[PLAYED][Move.card(action)]++;
        } else if (Actions.verb(action) == Move.ETCH) {
            perCard[ETCHED][Move.card(action)]++;
        } else if (run != null && Actions.verb(action) == Move.PICK) {
            run.picked(Move.reward(action));
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        Fight ended = (Fight) state;
        long damage = ended.enemy.lost;
        for (int column = DRAWN; column <= DEALT; column++) {
            for (int card = 0; card < ended.cards.length; card++) {
                notes.add(CARDS, card, column, perCard[column][card], damage);
            }
            Arrays.fill(perCard[column], 0);
        }
        for (int cause : otherCauses) {
            notes.add(OTHER_DAMAGE, cause, 0, otherDamage[cause], damage);
        }
        Arrays.fill(otherDamage, 0);
        for (int passive = 0; passive < fired.length; passive++) {
            notes.add(PASSIVES, passive, 0, fired[passive]);
            notes.add(PASSIVES, passive, 1, fired[passive] > 0 ? 1 : 0);
        }
        Arrays.fill(fired, 0);
        turn = 0;
        if (run != null) {
            run.finished(ended.outcome() == Outcome.WIN);
        }
        noteFaces(ended.number, 0);
        noteFaces(ended.element, ended.number.size());
        if (notes.wantsBuild(gameIndex)) {
            notes.build(
                    describe(ended, Move.NUMBER) + " | " + describe(ended, Move.ELEMENT),
                    new TableView(ended).rings().stream().map(DieView::atRest).toList(),
                    ended.outcome() == Outcome.WIN);
        }
    }

    private void noteFaces(Ring ring, int firstRow) {
        for (int i = 0; i < ring.size(); i++) {
            notes.add(FACES, firstRow + i, 0, ring.isBlank(i) ? 1 : 0);
            notes.add(FACES, firstRow + i, 1, Face.isBase(ring.face(i)) ? 1 : 0);
            notes.add(FACES, firstRow + i, 2, Face.isEtched(ring.face(i)) ? 1 : 0);
        }
    }

    private String describe(Fight ended, int die) {
        StringJoiner faces = new StringJoiner(" ");
        for (int i = 0; i < ended.ring(die).size(); i++) {
            faces.add(setup.faceName(die, ended.ring(die).face(i)));
        }
        return faces.toString();
    }
}
