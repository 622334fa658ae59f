package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the effects that fire only between the fights of a map, and refuses there those that need a fight. */
public final class RunEffectsReader {
    static final Key<Setting> MAX_HP =
            Key.of("maxHp", Shapes.AMOUNT, "Between fights: raises the most HP, and heals as much.");
    private static final Key<Setting> GAIN = Key.of(
            "gain",
            Shape.anyOf(Shapes.NAME, ShelfReader.DRAW),
            "Between fights: the hero gets the card, relic or potion of this name, or all of a draw.");
    private static final Key<Setting> OFFER =
            Key.of("offer", ShelfReader.DRAW, "Between fights: the player may pick one of a draw.");
    static final Keys KEYS = Keys.of(
            Key.of(Quantity.GOLD, Shapes.AMOUNT, "Gold for the hero."),
            MAX_HP,
            GAIN,
            OFFER,
            Key.of("upgrade", Shapes.AMOUNT, "Between fights: the player upgrades so many cards."),
            Key.of("remove", Shapes.AMOUNT, "Between fights: the player takes so many cards out of the deck."),
            Key.of(
                    "etch",
                    Shapes.AMOUNT,
                    "Between fights: the player moves so many cards from the deck onto blank faces."));

    private static final Set<String> OF_FIGHTS = Stream.of(
                    CardEffectsReader.KEYS.names(), EnemyEffectsReader.KEYS.names(), List.of("gainDie"))
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    public final ShelfReader shelves;
    private final Names names;
    private final FormulaReader formulas;
    private final List<Reward.Shelf> offers = new ArrayList<>();

    RunEffectsReader(Names names, FormulaReader formulas) {
        this.names = names;
        this.formulas = formulas;
        shelves = new ShelfReader(names, formulas);
    }

    public List<Reward.Shelf> offers() {
        return List.copyOf(offers);
    }

    /** With a selector, a scrape is no choice of the player's. */
    static boolean reads(String word, Setting value, Scope scope) {
        return KEYS.names().contains(word)
                || (word.equals("scrape") && scope.between() && value.node() instanceof Node.Scalar);
    }

    Effect read(String word, Setting value, Scope scope) {
        if (word.equals(Quantity.GOLD)) {
            throw value.error(
                    "there is gold only in a prototype with a map, relics or potions, or a status of that name");
        }
        if (word.equals(MAX_HP.name())) {
            return grow(1, value, scope);
        }
        requireBetween(value, scope);
        if (word.equals(GAIN.name())) {
            return new Effect.Gain(value.isMap() ? shelves.read(value, false) : shelves.named(value));
        }
        if (word.equals(OFFER.name())) {
            offers.add(shelves.read(value, false));
            return new Effect.Offer(offers.size() - 1, offers.get(offers.size() - 1), value.location());
        }
        Effect.Chore chore = value.key(word).choice(Effect.Chore.class);
        if (chore.isOnDice() && names.dice().isEmpty()) {
            throw value.error("this needs dice, and the prototype has none");
        }
        return new Effect.Ask(chore, formulas.amount(value, scope));
    }

    Effect grow(int sign, Setting amount, Scope scope) {
        requireBetween(amount, scope);
        return new Effect.Grow(sign, formulas.amount(amount, scope));
    }

    private static void requireBetween(Setting value, Scope scope) {
        if (!scope.between()) {
            throw value.error(
                    "this fires only between the fights of a map: in a room, an event, a reward, a relic's own"
                            + " effects, or a passive on fightWon or floor");
        }
    }

    static void refuseOfFights(String word, Setting value, Scope scope) {
        if (scope.between() && OF_FIGHTS.contains(word)) {
            throw value.error("this needs a fight, and fires between fights"
                    + (word.equals("add") ? "; to give a card, write 'gain'" : ""));
        }
    }

    static Effect.Shift checked(Effect.Shift shift, Setting value, Scope scope) {
        Quantity.Type type = shift.quantity().type();
        if (scope.between() && (type == Quantity.Type.DRAW || type == Quantity.Type.ENERGY)) {
            throw value.error("this needs a fight, and fires between fights");
        }
        if (scope.between() && shift.aim() != Aim.SELF && shift.aim() != Aim.HERO) {
            throw value.error("between fights there is no enemy for this to go to; for the hero, write "
                    + (type == Quantity.Type.DAMAGE
                            ? "lose: {hp: " + value.node().text() + "}"
                            : "'to: self'"));
        }
        return shift;
    }
}
