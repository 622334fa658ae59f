package dev.dicelab.prototypes.combat;

import static dev.dicelab.core.detail.DetailTable.mean;
import static dev.dicelab.core.detail.DetailTable.rate;
import static dev.dicelab.core.detail.DetailTable.ratio;
import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Follows fights and notes what explains them: the course by turn, each card's part, and the dice at the end. */
final class Chronicle implements Watcher {
    private static final int BY_TURN = 0;
    private static final int CARDS = 1;
    private static final int OTHER_DAMAGE = 2;
    private static final int FACES = 3;

    private static final int DRAWN = 0;
    private static final int PLAYED = 1;
    private static final int ETCHED = 2;
    private static final int FIRED = 3;
    private static final int DEALT = 4;

    /** In the order of {@link Herald#BY_VENOM} and the causes below it. */
    private static final List<String> OTHER_CAUSES = List.of("venom", "thorns", "doubles");

    private final Setup setup;
    private final Notes notes;
    /** By column, then card. */
    private final long[][] perCard;

    private final long[] otherDamage = new long[OTHER_CAUSES.size()];
    private long damageThisTurn;
    /** Known from the first choice on, which comes before the first turn can end. */
    private @Nullable Fight fight;

    Chronicle(Setup setup, Notes notes) {
        this.setup = setup;
        this.notes = notes;
        this.perCard = new long[DEALT + 1][setup.cards().size()];
    }

    static List<DetailTable> tables(Setup setup) {
        int numberFaces = setup.dice().number().size();
        return List.of(
                new DetailTable(
                        "byTurn",
                        "By turn, at its end, among the fights that reach it",
                        "Turn",
                        row -> Integer.toString(row + 1),
                        List.of(
                                mean("damage", "Damage dealt"),
                                mean("heroHp", "Hero's HP"),
                                mean("enemyHp", "Enemy's HP"),
                                mean("written", "Faces written"),
                                mean("etched", "Faces etched"))),
                new DetailTable(
                        "cards",
                        "Cards, per fight",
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
                        OTHER_CAUSES::get,
                        List.of(ratio("damageShare", "Share of damage").asShare())),
                new DetailTable(
                        "faces",
                        "The dice at the end",
                        "Face",
                        row -> row < numberFaces ? "number " + (row + 1) : "element " + (row - numberFaces + 1),
                        List.of(rate("blank", "Blank"), rate("base", "Base face"), rate("etched", "Etched"))));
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
            case Herald.TURN_END -> endTurn(requireNonNull(fight), first - 1);
            default -> {}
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

    private void endTurn(Fight now, int row) {
        notes.add(BY_TURN, row, 0, (double) damageThisTurn);
        notes.add(BY_TURN, row, 1, now.hero.hp);
        notes.add(BY_TURN, row, 2, now.enemy.hp);
        notes.add(BY_TURN, row, 3, now.number.written() + now.element.written());
        notes.add(BY_TURN, row, 4, now.number.etchedFaces() + now.element.etchedFaces());
        damageThisTurn = 0;
    }

    @Override
    public void chose(GameState state, int action) {
        fight = (Fight) state;
        if (Actions.verb(action) == Move.PLAY) {
            perCard[PLAYED][Move.card(action)]++;
        } else if (Actions.verb(action) == Move.ETCH) {
            perCard[ETCHED][Move.card(action)]++;
        }
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        Fight ended = (Fight) state;
        double damage = (double) ended.enemy.lost;
        for (int column = DRAWN; column <= DEALT; column++) {
            for (int card = 0; card < ended.cards.length; card++) {
                notes.add(CARDS, card, column, (double) perCard[column][card], damage);
            }
            Arrays.fill(perCard[column], 0);
        }
        for (int cause = 0; cause < otherDamage.length; cause++) {
            notes.add(OTHER_DAMAGE, cause, 0, (double) otherDamage[cause], damage);
        }
        Arrays.fill(otherDamage, 0);
        noteFaces(ended.number, 0);
        noteFaces(ended.element, ended.number.size());
        if (notes.wantsBuild(gameIndex)) {
            notes.build(
                    describe(ended, Move.NUMBER) + " | " + describe(ended, Move.ELEMENT),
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
