package dev.dicelab.prototypes.combat.observe;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.play.Resolver;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.stream.IntStream;

/**
 * The damage and Block that each nudge gains, where one die picks, one matches, and no printed amount varies. It is
 * {@link VisibleValues#gain} for that case alone, in which a script would otherwise spend half its time there.
 */
final class PairGains {
    /** Those of damage and of Block. */
    static final int COLUMNS = 2;

    private static final int MAX_PIECES = 100;
    private static final int NUDGES = 4;

    private final Ring picking;
    private final Ring matching;
    private final Resolver resolver;
    private final int elements;
    private final int faces;

    /** What fires, by picked card, then by the matching die's face, then by column. */
    private final double[] fired;

    /** By nudge, then column. */
    private final double[] gains = new double[NUDGES * COLUMNS];

    private long version = -1;

    PairGains(Fight fight, VisibleValues visible) {

        picking = fight.board.dice.rings[0];
        matching = fight.board.dice.rings[1];
        resolver = fight.moves.resolver;
        elements = fight.spec.elements().size();
        int cards = fight.spec.cards().size();
        int[] all = IntStream.concat(
                        IntStream.range(Face.BLANK, elements), IntStream.rangeClosed(Face.WILD, Face.etched(cards - 1)))
                .toArray();
        faces = all.length;
        fired = new double[(cards + 1) * faces * COLUMNS];
        for (int card = Card.NONE; card < cards; card++) {
            for (int face : all) {
                for (int column = 0; column < COLUMNS; column++) {
                    fired[row(card) + place(face) + column] =
                            visible.printed(card, column) * resolver.halvesUnder(card, face) / 2
                                    + visible.printed(Face.card(face), column);
                }
            }
        }
    }

    static boolean serves(Spec spec) {
        return spec.dice().size() == 2
                && spec.dice().get(1).role() == CombatDie.Role.MATCHES
                && spec.cards().stream().allMatch(card -> card.effects().isFixed())
                && spec.cards().size() + spec.elements().size() <= MAX_PIECES;
    }

    private int row(int card) {
        return (card - Card.NONE) * faces * COLUMNS;
    }

    /** The blank comes first, then the elements, wild and the cards. */
    private int place(int face) {
        return (Math.min(face, elements) - Face.BLANK + Face.card(face) - Card.NONE) * COLUMNS;
    }

    record Gain(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            ObservedFight fight = (ObservedFight) view;
            PairGains pair = requireNonNull(fight.pair);
            if (Actions.verb(action) != Verb.NUDGE) {
                return 0;
            }
            if (pair.version != fight.version()) {
                pair.version = fight.version();
                pair.workOut();
            }
            return pair.gains[Verb.place(action) * COLUMNS + column];
        }
    }

    private void workOut() {
        int row = row(resolver.picked(picking.shows()));
        int place = place(matching.shows());
        note(0, row(resolver.picked(picking.nudged(Verb.FORWARD))) + place, row + place);
        note(1, row(resolver.picked(picking.nudged(Verb.BACK))) + place, row + place);
        note(2, row + place(matching.nudged(Verb.FORWARD)), row + place);
        note(3, row + place(matching.nudged(Verb.BACK)), row + place);
    }

    private void note(int nudge, int then, int now) {
        gains[nudge * COLUMNS] = fired[then] - fired[now];
        gains[nudge * COLUMNS + 1] = fired[then + 1] - fired[now + 1];
    }
}
