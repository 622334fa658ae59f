package dev.dicelab.prototypes.combat.observe;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Dice;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script can read of the dice, and of the die that an action touches. */
final class DiceVariables {
    private static final List<String> WITH_DIE = List.of("play", "etch", "scrape", "nudge", "reroll", "use", "spend");
    private static final List<String> WITH_PLACE = List.of("play", "etch", "scrape");
    private static final List<String> WITH_FACE = List.of("etch", "scrape");

    /** Made once, since variables are equal only if their readings are the same. */
    private static final List<Variable> FIXED = List.of(
            new Variable(
                    CombatDie.NUMBER,
                    "A constant to compare 'die' with.",
                    List.of(),
                    new Variable.Fixed(code(CombatDie.Role.PICKS))),
            new Variable(
                    CombatDie.ELEMENT,
                    "A constant to compare 'die' with.",
                    List.of(),
                    new Variable.Fixed(code(CombatDie.Role.MATCHES))),
            new Variable(
                    "die",
                    "'number' for a die that picks a card, and 'element' for one that matches it.",
                    WITH_DIE,
                    (view, action) -> {
                        Ring ring = ring(view, action);
                        return ring == null ? -1 : code(ring.role);
                    }),
            ofDie("die.written", "How many written faces that die has.", Ring::written),
            ofDie("die.etched", "How many etched faces that die has.", Ring::etched),
            ofDie("die.pips", "The pips that it shows.", Ring::pips),
            new Variable(
                    "face.etched",
                    "Whether the face holds a card.",
                    List.of("scrape"),
                    (view, action) -> Actions.verb(action) == Verb.SCRAPE
                                    && Face.isEtched(visible(view).named(action))
                            ? 1
                            : 0),
            new Variable(
                    "face.pips",
                    "The pips of a face of a pool's die.",
                    List.of("scrape"),
                    (view, action) -> Actions.verb(action) == Verb.SCRAPE && ((Fight) view).spec.hasPool()
                            ? Face.pips(visible(view).named(action))
                            : 0),
            new Variable(
                    "face.blank",
                    "Whether the die shows a blank.",
                    List.of("nudge", "reroll"),
                    (view, action) -> (Actions.verb(action) == Verb.NUDGE || Actions.verb(action) == Verb.REROLL)
                                    && visible(view).shownFor(action) == Face.BLANK
                            ? 1
                            : 0),
            new Variable(
                    "next.etched",
                    "Whether the next written face forward holds a card.",
                    WITH_FACE,
                    (view, action) -> visible(view).odds.isNextEtched(action) ? 1 : 0),
            new Variable(
                    "odds",
                    "Chance that the slot is picked, or that the face shows.",
                    WITH_PLACE,
                    (view, action) -> visible(view).odds.of(action)),
            new Variable(
                    "known",
                    "Whether a visible landing comes to that slot or face.",
                    WITH_PLACE,
                    (view, action) -> visible(view).odds.isKnown(action) ? 1 : 0),
            new Variable(
                    "known.multiplier",
                    "The card's multiplier under a visible landing of the element die; else 1.",
                    List.of("play", "etch"),
                    (view, action) -> visible(view).odds.knownMultiplier(action)),
            new Variable(
                    "copies.here",
                    "How many faces of that die hold this card.",
                    WITH_FACE,
                    (view, action) -> copies(view, action, true)),
            new Variable(
                    "copies.other",
                    "How many faces of the other dice do.",
                    WITH_FACE,
                    (view, action) -> copies(view, action, false)));

    private DiceVariables() {}

    /** What {@code die} is. */
    static int code(CombatDie.Role role) {
        return role == CombatDie.Role.PICKS ? 0 : role == CombatDie.Role.MATCHES ? 1 : 2;
    }

    static Stream<Variable> of(Spec spec) {
        Names names = spec.names();
        boolean isPair = PairGains.serves(spec);
        IntFunction<Variable.Reading> gain = column ->
                isPair && column >= 0 && column < PairGains.COLUMNS ? new PairGains.Gain(column) : new Gain(column);
        List<Variable> all = new ArrayList<>(FIXED);
        NamedSets.ofDice(names)
                .forEach((word, dice) -> all.add(new Variable(
                        "die.is." + word, "Whether the die has this name.", WITH_DIE, new Among(dice, true))));
        Map<String, Integer> columns = new LinkedHashMap<>();
        names.quantities().stream()
                .filter(Quantity::canBeGiven)
                .forEach(quantity -> columns.put(quantity.word(), quantity.column()));
        columns.putIfAbsent("stacks", VisibleValues.STACKS);
        columns.putIfAbsent("pips", VisibleValues.PIPS);
        columns.forEach((word, column) -> all.add(new Variable(
                "shown." + word,
                "After the roll: the printed amount of what the dice show, with its multiplier.",
                List.of(),
                new Shown(column))));
        Variable.Reading damageGained = gain.apply(Quantity.DAMAGE.column());
        all.add(new Variable("gain", "What the nudge adds to shown.damage.", List.of("nudge"), damageGained));
        columns.forEach((word, column) -> all.add(new Variable(
                "gain." + word, "What it adds to any shown amount.", List.of("nudge"), gain.apply(column))));
        Variable.Reading damageExpected = new Expected(Quantity.DAMAGE.column());
        all.add(new Variable(
                "expected", "What the reroll adds to shown.damage, on average.", List.of("reroll"), damageExpected));
        columns.forEach((word, column) -> all.add(new Variable(
                "expected." + word, "The same for any shown amount.", List.of("reroll"), new Expected(column))));
        return all.stream();
    }

    private static VisibleValues visible(View view) {
        return ((ObservedFight) view).visible;
    }

    private static @Nullable Ring ring(View view, int action) {
        Fight fight = (Fight) view;
        int die = fight.options.die(action);
        return die < 0 ? null : fight.board.dice.rings[die];
    }

    private static Variable ofDie(String name, String meaning, ToIntFunction<Ring> count) {
        return new Variable(name, meaning, WITH_DIE, (view, action) -> {
            Ring ring = ring(view, action);
            return ring == null ? 0 : count.applyAsInt(ring);
        });
    }

    private static int copies(View view, int action, boolean onItsDie) {
        Dice dice = ((Fight) view).board.dice;
        int die = ((Fight) view).options.die(action);
        int card = die < 0 ? Card.NONE : visible(view).card(action);
        int copies = 0;
        for (int place = 0; card != Card.NONE && place < dice.faces(); place++) {
            Ring ring = dice.ofFace(place);
            copies += (ring.die == die) == onItsDie && Face.card(ring.face(place - ring.offset)) == card ? 1 : 0;
        }
        return copies;
    }

    /** Whether the die of an action, or else the one that a formula is about, is one of these. */
    record Among(BitSet dice, boolean ofAction) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            Fight fight = (Fight) view;
            int die = ofAction ? fight.options.die(action) : fight.board.subject.die;
            // A spare die is a copy of the first.
            return die >= 0 && dice.get(die < fight.board.dice.own ? die : 0) ? 1 : 0;
        }
    }

    record Shown(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return visible(view).shown(column);
        }
    }

    private record Gain(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return visible(view).gain(action, column);
        }
    }

    private record Expected(int column) implements Variable.Reading {
        @Override
        public double read(View view, int action) {
            return visible(view).expected(action, column);
        }
    }
}
