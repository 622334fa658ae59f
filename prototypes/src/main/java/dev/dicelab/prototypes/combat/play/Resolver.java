package dev.dicelab.prototypes.combat.play;

import dev.dicelab.prototypes.combat.engine.EffectRunner;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Cue;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Rules;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Slots;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** In a fight with slots: what the shown faces make fire, and with which multiplier. */
public final class Resolver {
    /** The dice that pick a card, and those that may match it. The arrays must not be changed. */
    public final int[] pickers;

    public final int[] matchers;

    private final Board board;
    private final Slots slots;
    private final EffectRunner runner;
    private final @Nullable Effects doubles;
    /** By element, the elements that are opposite to it; empty without the wheel. */
    private final BitSet[] opposites;
    /** By card, after an entry for none: its element, and what it counts as on a matching die, which is less than any etched face. */
    private final int[] elements;

    private final int[] gives;
    private final Effects[] effects;
    private final int onMatch;
    private final int onMiss;
    private final int[] shown;

    Resolver(Board board, EffectRunner runner) {
        Spec spec = board.spec;
        this.board = board;
        this.runner = runner;
        slots = board.slots;
        doubles = spec.rules().doubles();
        pickers = inRole(spec, CombatDie.Role.PICKS);
        matchers = inRole(spec, CombatDie.Role.MATCHES);
        boolean bothMatch = spec.rules().resolution() == Rules.Resolution.BOTH_MATCH;
        Set<List<Integer>> pairs = bothMatch ? Set.of() : spec.rules().opposites();
        opposites = Stream.generate(BitSet::new)
                .limit(pairs.isEmpty() ? 0 : spec.elements().size())
                .toArray(BitSet[]::new);
        pairs.forEach(pair -> opposites[pair.get(0)].set(pair.get(1)));
        elements = IntStream.concat(
                        IntStream.of(Card.NO_ELEMENT), spec.cards().stream().mapToInt(Card::element))
                .toArray();
        gives = IntStream.of(elements)
                .map(element -> Math.max(Face.BLANK, element))
                .toArray();
        gives[0] = Integer.MAX_VALUE;
        effects = spec.cards().stream().map(Card::effects).toArray(Effects[]::new);
        onMatch = bothMatch ? Card.SINGLE : Card.DOUBLE;
        onMiss = bothMatch ? 0 : Card.SINGLE;
        shown = new int[board.dice.own];
    }

    private static int[] inRole(Spec spec, CombatDie.Role role) {
        return IntStream.range(0, spec.dice().size())
                .filter(die -> spec.dice().get(die).role() == role)
                .toArray();
    }

    /** Writes what each die shows. */
    public int[] read(int[] faces) {
        for (int die = 0; die < shown.length; die++) {
            faces[die] = board.dice.rings[die].shows();
        }
        return faces;
    }

    /** The faces are read once, so an effect that changes the dice does not change what else fires. */
    void resolve() {
        read(shown);
        for (int die : pickers) {
            int face = shown[die];
            int card = picked(face);
            int halves = card == Card.NONE ? 0 : halves(card, shown);
            if (halves > 0) {
                if (halves == onMatch) {
                    runner.triggers.toAll(Cue.MATCH, card, 0);
                }
                fire(card, halves);
                if (Face.isBase(face)) {
                    slots.empty(face);
                    runner.cards.putAway(card);
                }
            }
        }
        for (int die : matchers) {
            if (Face.isEtched(shown[die])) {
                fire(Face.card(shown[die]), Card.SINGLE);
            }
        }
        if (doubles != null && showsDoubles() && aim()) {
            board.events.tell(Events.BONUS, 0, 0, 0);
            runner.fire(doubles, Card.SINGLE, board.hero, Cause.DOUBLES);
        }
    }

    private void fire(int card, int halves) {
        if (aim()) {
            board.events.tell(Events.FIRE, card, halves, 0);
            board.playing.clearDealt();
            runner.fire(effects[card], halves, board.hero, card);
        }
    }

    /** Turns to the first enemy if an earlier card felled the target. Returns whether the fight goes on. */
    private boolean aim() {
        if (board.units.size() > 2 && !board.units.foe().isAlive()) {
            board.units.faceFront();
        }
        return !board.units.isDecided();
    }

    private boolean showsDoubles() {
        for (int die = 0; die < shown.length; die++) {
            for (int other = 0; other < die; other++) {
                if (shown[die] == shown[other] && Face.isEtched(shown[die])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether anything that would fire goes to one enemy. */
    boolean needsTarget() {
        read(shown);
        for (int die : pickers) {
            int card = picked(shown[die]);
            if (card != Card.NONE && halves(card, shown) > 0 && effects[card].needsTarget()) {
                return true;
            }
        }
        for (int die : matchers) {
            if (Face.isEtched(shown[die]) && effects[Face.card(shown[die])].needsTarget()) {
                return true;
            }
        }
        return doubles != null && showsDoubles() && doubles.needsTarget();
    }

    /** The card that a face of a picking die picks, or {@link Card#NONE}. */
    public int picked(int face) {
        return Math.max(Face.card(face), slots.card(Math.min(face, slots.count)));
    }

    /** The multiplier of a picked card, in halves: the best that any die gives it. At 0 it does not fire. */
    public int halves(int card, int[] faces) {
        int best = matchers.length == 0 ? onMiss : halvesUnder(card, faces[matchers[0]]);
        for (int i = 1; i < matchers.length; i++) {
            best = Math.max(best, halvesUnder(card, faces[matchers[i]]));
        }
        return best;
    }

    /** The same under one face of an element die. */
    public int halvesUnder(int card, int face) {
        int own = elements[card - Card.NONE];
        int given = Math.min(face, gives[Face.card(face) - Card.NONE]);
        int misses = differ(given, own) & differ(given, Face.WILD);
        if (opposites.length > 0 && misses == 1 && own >= 0 && given >= 0 && opposites[own].get(given)) {
            return Card.HALF;
        }
        return onMatch - misses * (onMatch - onMiss);
    }

    /** 1 or 0. A match is about as likely as not, so a branch on it would often be mispredicted. */
    private static int differ(int one, int other) {
        return Math.min(1, Math.abs(one - other));
    }
}
