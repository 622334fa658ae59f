package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Face;
import dev.dicelab.prototypes.combat.spec.Limits;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Takes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the dice that a card takes. */
final class TakesReader {
    private static final List<String> KINDS = List.of("any", "even", "odd");
    private static final Shape<Integer> PIPS = Shape.whole(0, Face.MAX_PIPS);

    private static final Key<Integer> DICE =
            Key.of("dice", Shape.whole(1, 50), "How many dice.").byDefault("1, or 2 if they must be equal");
    private static final Key<Setting> FACE = Key.of(
                    "face",
                    Shape.textSuchAs(KINDS).unread(),
                    "What each must show: any, even, odd, a number or a symbol.")
            .byDefault("any");
    private static final Key<Integer> AT_LEAST =
            Key.of("atLeast", PIPS, "The fewest pips that each may show.").orElse(0);
    private static final Key<Integer> AT_MOST =
            Key.of("atMost", PIPS, "The most pips that each may show.").orElse(Face.MAX_PIPS, "no bound");
    private static final Key<Boolean> EQUAL = Key.flag("equal", "Whether they must all show the same.");
    private static final Key<Integer> COUNTDOWN = Key.of(
                    "countdown",
                    Shapes.NUMBER,
                    "It fires only once so many pips have been paid, over any number of turns.")
            .orElse(0, "none");
    private static final Keys KEYS = Keys.of(DICE, FACE, AT_LEAST, AT_MOST, EQUAL, COUNTDOWN);

    static final Key<Setting> KEY = Key.of(
            "takes",
            Shape.anyOf(Shapes.NAME, Shape.map(KEYS)),
            "The dice that pay for it: any, even, odd, a number, a symbol, or a map.");

    private TakesReader() {}

    static Takes read(Setting value, Names names, LimitsReader limits) {
        if (names.slots() > 0 || names.dice().isEmpty()) {
            throw value.error("this needs a pool: a prototype with 'dice' and without 'slots'");
        }
        Setting takes = KEYS.check(Shapes.spelt(value, FACE));
        int least = AT_LEAST.in(takes);
        int most = AT_MOST.in(takes);
        int kind = 0;
        Optional<Setting> face = value.isMap() ? FACE.at(takes) : Optional.of(value);
        if (face.isPresent() && face.get().decimal().isPresent()) {
            least = Math.max(least, PIPS.read(face.get()));
            most = Math.min(most, PIPS.read(face.get()));
        } else if (face.isPresent()) {
            kind = face.get()
                    .indexIn(Stream.concat(KINDS.stream(), names.elements().stream())
                            .toList());
        }
        if (least > most) {
            throw value.error("no die can show at least " + least + " and at most " + most);
        }
        int countdown = COUNTDOWN.in(takes);
        boolean isSymbol = kind >= KINDS.size();
        if (isSymbol && (countdown > 0 || least > 0 || most < Face.MAX_PIPS)) {
            throw value.error("a symbol has no pips to count");
        }
        return new Takes(
                DICE.find(takes).orElse(EQUAL.in(takes) ? 2 : 1),
                least,
                most,
                List.of(Takes.Parity.values()).get(isSymbol ? 0 : kind),
                EQUAL.in(takes),
                isSymbol ? Face.symbol(kind - KINDS.size()) : Face.BLANK,
                countdown,
                countdown > 0 ? limits.nextTally() : Limits.NO_TALLY);
    }
}
