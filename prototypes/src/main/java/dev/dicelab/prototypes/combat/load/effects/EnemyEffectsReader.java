package dev.dicelab.prototypes.combat.load.effects;

import static java.util.Objects.requireNonNullElse;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the effects on which enemies there are, and on what they mean to do. */
record EnemyEffectsReader(Names names, FormulaReader formulas) {
    private static final String WAIT = "wait";

    private static final Key<Setting> ENEMY =
            Key.of("enemy", Shapes.NAME, "Its name in the bestiary.").needed();
    private static final Key<Setting> HP = Key.of("hp", Shapes.AMOUNT, "Its HP, in place of its own.");
    private static final Key<Effect.Place> AT = Key.word(
            "at", Effect.Place.LAST, "Its place among the enemies; here is just before the one that calls it.");
    private static final Keys SUMMONED = Keys.of(ENEMY, HP, AT);

    private static final Key<Setting> SUMMON = Key.of(
            "summon", Shape.anyOf(Shapes.NAME, Shape.map(SUMMONED)), "A new enemy enters: one by its name, or a map.");
    private static final Key<Setting> SPLIT = Key.of(
            "split",
            Shape.oneOrMore(Shapes.NAME).unread(),
            "These enemies take the enemy's place, each with the HP that it has left.");
    private static final Key<Recipient> LEAVE = Key.of("leave", Recipient.SHAPE, "Who leaves the fight without dying.");
    static final Key<Setting> INTENT =
            Key.of("intent", Shapes.NAME, "The enemy's next move is the intent of this name, or wait.");

    static final Keys KEYS = Keys.of(SUMMON, SPLIT, LEAVE, INTENT);

    List<Effect> read(String word, Setting value, Scope scope) {
        if (word.equals(SUMMON.name())) {
            Setting summon = SUMMONED.check(Shapes.spelt(value, ENEMY));
            return List.of(new Effect.Summon(
                    kind(ENEMY.in(summon)),
                    HP.at(summon).map(hp -> formulas.amount(hp, scope)).orElse(null),
                    AT.in(summon),
                    false,
                    value.location()));
        }
        if (word.equals(SPLIT.name())) {
            Amount hp = formulas.amount(value.key("enemy.hp"), scope);
            List<Effect> effects = new ArrayList<>(Setting.each(
                    value.oneOrMore(),
                    name -> new Effect.Summon(kind(name), hp, Effect.Place.HERE, true, value.location())));
            effects.add(new Effect.Leave(Aim.ENEMY));
            return effects;
        }
        if (word.equals(LEAVE.name())) {
            Recipient who = LEAVE.shape().read(value);
            if (who.aim() == Aim.HERO) {
                throw value.error("only an enemy can leave");
            }
            return who.around(List.of(new Effect.Leave(who.aim())));
        }
        int name = Shapes.indexOf(
                value, Stream.concat(names.intents().stream(), Stream.of(WAIT)).toList());
        return List.of(new Effect.Interrupt(
                name == names.intents().size() ? Effect.Interrupt.WAIT : name,
                requireNonNullElse(scope.aim(), Aim.ENEMY)));
    }

    private int kind(Setting name) {
        return Shapes.indexOf(name, names.enemies());
    }
}
