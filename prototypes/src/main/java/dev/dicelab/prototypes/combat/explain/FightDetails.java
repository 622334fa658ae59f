package dev.dicelab.prototypes.combat.explain;

import static dev.dicelab.core.detail.DetailTable.mean;
import static dev.dicelab.core.detail.DetailTable.rate;
import static dev.dicelab.core.detail.DetailTable.ratio;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.DieView;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.detail.Playout;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows fights and notes what explains them: the course by turn, each card's part, and the dice at the end. */
public final class FightDetails implements Watcher {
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

    private final Notes notes;
    private final boolean liveFaces;

    /** Whether a turn says enough to have a row: on a map, the same turn falls in different fights. */
    private final boolean byTurn;

    private final @Nullable Watcher run;
    private final @Nullable EnemyDetails enemies;

    /** By count, then card. */
    private final long[][] perCard;

    /** Those of the counts that are columns, and the cards that are rows. */
    private final int[] columns;

    private final int[] cards;

    /** By cause, from {@link Cause#DOUBLES} down. */
    private final long[] otherDamage;

    private final int[] otherCauses;

    /** By passive. */
    private final long[] fired;

    private long damageThisTurn;

    /** Counted through a whole run, so that a row gets one figure a game. */
    private int turn;

    public FightDetails(Spec spec, Notes notes, Playout playout) {
        this.notes = notes;
        byTurn = !spec.hasMap() || spec.run().only() != null;
        liveFaces = spec.hasLiveFaces();
        fired = new long[spec.loudPassives().size()];
        int firstOfRun = PASSIVES + Math.min(1, fired.length);
        run = spec.hasMap()
                ? new MapDetails(spec, notes, playout, firstOfRun)
                : isWholeRun(spec) ? new RunDetails(spec, notes, firstOfRun) : null;
        enemies = EnemyDetails.isFor(spec)
                ? new EnemyDetails(spec, notes, tables(spec).size() - 1)
                : null;
        perCard = new long[DEALT + 1][spec.cards().size()];
        columns = cardColumns(spec).toArray();
        cards = IntStream.range(0, spec.cards().size())
                .filter(card -> spec.hasSlots() || spec.inPlay().cards().contains(card))
                .toArray();
        otherDamage = new long[spec.passives().size() - Cause.FIRST_PASSIVE];
        otherCauses = new OtherDamage(spec).causes;
    }

    static boolean isWholeRun(Spec spec) {
        return spec.isRun() && spec.run().only() == null;
    }

    private static IntStream cardColumns(Spec spec) {
        return IntStream.rangeClosed(DRAWN, DEALT)
                .filter(count -> spec.hasSlots()
                        || (count == ETCHED
                                ? Verb.inPlay(spec).contains("etch")
                                : count != DRAWN || !spec.names().deck().isEmpty()));
    }

    public static List<DetailTable> tables(Spec spec) {
        String game = isWholeRun(spec) ? "run" : "fight";
        List<Metric> ofCards = List.of(
                mean("drawn", "Drawn"),
                mean("played", "Played"),
                mean("etched", "Etched"),
                mean("fired", "Fired"),
                ratio("damageShare", "Share of damage").asShare());
        List<Metric> ofTurns = List.of(
                mean("damage", "Damage dealt"),
                mean("heroHp", "Hero's HP"),
                mean(
                        "enemyHp",
                        (spec.hasCrowds() ? "Enemies' HP" : "Enemy's HP")
                                + (isWholeRun(spec) ? ", whichever fight it is" : "")),
                mean("written", "Faces written"),
                mean("etched", "Faces etched"));
        List<String> faces = spec.ownDice().stream()
                .flatMap(die -> IntStream.rangeClosed(1, die.faces().size()).mapToObj(face -> die.name() + " " + face))
                .toList();
        DetailTable byTurn = new DetailTable(
                "byTurn",
                "By turn, at its end, among the " + game + "s that reach it"
                        + (isWholeRun(spec)
                                ? ". Turns are counted through the whole run, so a row mixes different fights"
                                : ""),
                "Turn",
                row -> Integer.toString(row + 1),
                ofTurns.subList(0, spec.hasLiveFaces() ? 5 : 3));
        List<DetailTable> tables = new ArrayList<>(List.of(
                // At one turn, different runs face different enemies, whose mean HP would describe none of them.
                isWholeRun(spec)
                        ? byTurn.plotted("Damage dealt in each turn of the run", "Damage", "damage")
                                .plotted("The hero's HP at the end of each turn of the run", "HP", "heroHp")
                        : byTurn.plotted("Damage dealt in each turn", "Damage", "damage")
                                .plotted("HP at the end of each turn", "HP", "heroHp", "enemyHp"),
                new DetailTable(
                        "cards",
                        "Cards, per " + game,
                        "Card",
                        row -> spec.cards().get(row).name(),
                        cardColumns(spec).mapToObj(ofCards::get).toList()),
                new DetailTable(
                        "otherDamage",
                        "Damage that is no card's hit",
                        "Source",
                        new OtherDamage(spec)::name,
                        List.of(ofCards.get(DEALT))),
                new DetailTable(
                        "faces",
                        "The dice at the end",
                        "Face",
                        faces::get,
                        List.of(rate("blank", "Blank"), rate("base", "Base face"), rate("etched", "Etched")))));
        if (!spec.loudPassives().isEmpty()) {
            tables.add(new DetailTable(
                    "passives",
                    "Passives, per " + game,
                    "Passive",
                    row -> spec.passives().get(row).rule().path(),
                    List.of(mean("fired", "Fired"), rate("firedIn", "Games in which it fired"))));
        }
        if (spec.hasMap()) {
            tables.addAll(MapDetails.tables(spec));
        } else if (isWholeRun(spec)) {
            tables.addAll(RunDetails.tables(spec));
        }
        if (EnemyDetails.isFor(spec)) {
            tables.add(EnemyDetails.table(spec));
        }
        return tables;
    }

    @Override
    public void began(long gameIndex) {
        if (run != null) {
            run.began(gameIndex);
        }
    }

    @Override
    public boolean wants(int event) {
        return switch (event) {
            case Events.DRAW, Events.FIRE, Events.HURT, Events.PASSIVE, Events.FACES, Events.TURN_END -> true;
            case Events.FIGHT_START, Events.FIGHT_END, Events.OFFER -> run != null || enemies != null;
            case Events.ENTER, Events.EXIT, Events.HARM -> enemies != null;
            default -> event >= Events.DOOR && run != null;
        };
    }

    @Override
    public void on(int event, int first, int second, int third) {
        switch (event) {
            case Events.DRAW -> perCard[DRAWN][first]++;
            case Events.FIRE -> perCard[FIRED][first]++;
            case Events.HURT -> {
                if (first != Unit.HERO) {
                    dealt(second, third);
                }
            }
            case Events.PASSIVE -> fired[first]++;
            case Events.FACES -> {
                if (liveFaces && byTurn) {
                    notes.add(BY_TURN, turn, 3, first);
                    notes.add(BY_TURN, turn, 4, second);
                }
            }
            case Events.TURN_END -> endTurn(second, third);
            default -> {}
        }
        if (run != null) {
            run.on(event, first, second, third);
        }
        if (enemies != null) {
            enemies.on(event, first, second, third);
        }
    }

    private void dealt(int hp, int cause) {
        damageThisTurn += hp;
        if (cause >= 0) {
            perCard[DEALT][cause] += hp;
        } else {
            otherDamage[Cause.DOUBLES - cause] += hp;
        }
    }

    private void endTurn(int heroHp, int enemyHp) {
        if (byTurn) {
            notes.add(BY_TURN, turn, 0, damageThisTurn);
            notes.add(BY_TURN, turn, 1, heroHp);
            notes.add(BY_TURN, turn, 2, enemyHp);
        }
        damageThisTurn = 0;
        turn++;
    }

    @Override
    public void chose(GameState state, int action) {
        int verb = Actions.verb(action);
        if (verb <= Verb.ETCH) {
            perCard[verb == Verb.PLAY ? PLAYED : ETCHED][Verb.card(action)]++;
        } else if (verb == Verb.USE) {
            perCard[PLAYED][Face.card(((Fight) state).board.dice.rings[Verb.place(action)].shows())]++;
        } else if (verb == Verb.DRINK) {
            perCard[PLAYED][Verb.card(action)]++;
        }
        if (run != null) {
            run.chose(state, action);
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        Board board = ((Fight) state).board;
        long damage = board.progress.damage();
        for (int column = 0; column < columns.length; column++) {
            for (int card : cards) {
                notes.add(CARDS, card, column, perCard[columns[column]][card], damage);
            }
            Arrays.fill(perCard[columns[column]], 0);
        }
        for (int row = 0; row < otherCauses.length; row++) {
            notes.add(OTHER_DAMAGE, row, 0, otherDamage[Cause.DOUBLES - otherCauses[row]], damage);
        }
        Arrays.fill(otherDamage, 0);
        for (int passive = 0; passive < fired.length; passive++) {
            notes.add(PASSIVES, passive, 0, fired[passive]);
            notes.add(PASSIVES, passive, 1, fired[passive] > 0 ? 1 : 0);
        }
        Arrays.fill(fired, 0);
        turn = 0;
        if (run != null) {
            run.finished(state, gameIndex);
        }
        if (enemies != null) {
            enemies.finished();
        }
        if (liveFaces) {
            noteFaces(board, gameIndex);
        }
    }

    private void noteFaces(Board board, long gameIndex) {
        for (int place = 0; place < board.dice.faces(); place++) {
            Ring ring = board.dice.ofFace(place);
            int face = ring.face(place - ring.offset);
            notes.add(FACES, place, 0, face == Face.BLANK ? 1 : 0);
            notes.add(FACES, place, 1, Face.isBase(face) ? 1 : 0);
            notes.add(FACES, place, 2, Face.isEtched(face) ? 1 : 0);
        }
        if (notes.wantsBuild(gameIndex)) {
            DiceView view = new DiceView(board);
            notes.build(
                    IntStream.range(0, board.dice.own)
                            .mapToObj(die -> String.join(" ", view.faces(die)))
                            .collect(Collectors.joining(" | ")),
                    view.drawn().stream().map(DieView::atRest).toList(),
                    board.progress.outcome() == Outcome.WIN);
        }
    }
}
