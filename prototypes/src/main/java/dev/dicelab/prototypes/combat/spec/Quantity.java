package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.List;
import java.util.Locale;

/**
 * What an amount is of: damage, Block, HP, cards drawn, energy or a status.
 *
 * @param column its position among all the quantities of a prototype
 * @param usual whom it goes to unless an effect says otherwise
 * @param min a side never has less
 * @param max a side never has more
 */
public record Quantity(Type type, String word, int column, Aim usual, int min, int max) {
    /** The word of the status that a map pays with. */
    public static final String GOLD = "gold";

    public static final int BLOCK_COLUMN = 1;
    public static final int HP_COLUMN = 2;

    public static final Quantity DAMAGE = builtIn(Type.DAMAGE, 0, Aim.FOE);
    public static final Quantity BLOCK = builtIn(Type.BLOCK, BLOCK_COLUMN, Aim.SELF);
    public static final Quantity HP = builtIn(Type.HEAL, HP_COLUMN, Aim.SELF);
    public static final Quantity DRAW = builtIn(Type.DRAW, 3, Aim.HERO);
    public static final Quantity ENERGY = builtIn(Type.ENERGY, 4, Aim.HERO);

    /** They come first in every prototype, and the statuses follow. */
    public static final List<Quantity> BASIC = List.of(DAMAGE, BLOCK, HP, DRAW, ENERGY);

    public enum Type {
        DAMAGE,
        BLOCK,
        /** What a side has of it is its HP. */
        HEAL,
        DRAW,
        ENERGY,
        STATUS
    }

    private static Quantity builtIn(Type type, int column, Aim usual) {
        return new Quantity(type, Setting.word(type), column, usual, 0, Spec.CEILING);
    }

    /** Whether each side has some of it, to be read, lost and set. */
    public boolean isHeld() {
        return type == Type.STATUS || type == Type.BLOCK || type == Type.HEAL;
    }

    /** Whether it is stacks that help or harm in a fight, as gold and a relic are not. */
    public boolean isStacks() {
        return type == Type.STATUS && usual != Aim.HERO;
    }

    /** Whether its word is an effect. A relic's is not: it comes by {@code gain}, so that its own effects fire. */
    public boolean canBeGiven() {
        return type != Type.STATUS || isStacks() || word.equals(GOLD);
    }

    /** Its name as something that a side has. */
    public String heldWord() {
        return type == Type.HEAL ? "hp" : word;
    }

    /** As it stands in a sentence about the rules. */
    public String title() {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    /** For a status, its position among the statuses. */
    public int status() {
        return column - BASIC.size();
    }
}
