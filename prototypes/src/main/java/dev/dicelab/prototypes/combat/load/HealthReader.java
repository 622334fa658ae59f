package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.FormulaReader;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.Stacks;
import java.util.List;

/** Reads what the hero or an enemy enters a fight with. */
final class HealthReader {
    private static final Shape<Integer> POINTS = Shape.whole(1, Spec.MAX_NUMBER);
    private static final String DASH = "(?<=[0-9]) ?[-–] ?(?=[0-9])";

    private static final Key<Setting> HP = Key.of(
            "hp",
            Shape.anyOf(POINTS, Shape.matching("^[0-9]+ ?(\\.\\.|-|–) ?[0-9]+$", "a range such as 40..44")),
            "The HP at the start. A range is rolled.");
    private static final Key<Integer> MAX =
            Key.of("maxHp", POINTS, "The most HP.").byDefault("hp");
    private static final Key<Setting> START = Key.of(
            "start",
            Shape.named("start", () -> Shape.map(EffectsReader.STACKS)),
            "Block and statuses at the start of a fight, each rolled once.");

    static final Keys KEYS = Keys.of(HP, MAX, START);

    private HealthReader() {}

    static Health health(Setting unit) {
        Setting hp = HP.get(unit);
        Setting spelt =
                hp.node() instanceof Node.Scalar scalar ? hp.key(scalar.text().replaceFirst(DASH, "..")) : hp;
        Amount.Between start =
                FormulaReader.range(spelt).orElseGet(() -> new Amount.Between(POINTS.read(hp), POINTS.read(hp)));
        int max = MAX.find(unit).orElse(0);
        if (start.least() == 0) {
            throw hp.expected("a range from 1 up");
        }
        if (max > 0 && start.most() > max) {
            throw hp.error("this is more than maxHp, which is " + max);
        }
        return new Health(start.least(), start.most(), max);
    }

    static List<Stacks> start(Setting unit, EffectsReader effects) {
        return START.attempt(unit, effects::stacks).orElse(List.of());
    }
}
