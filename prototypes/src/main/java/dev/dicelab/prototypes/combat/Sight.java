package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Actions;

/** What the player can work out from the table: the script variables that take some arithmetic. */
final class Sight {
    private static final int TYPES = Effect.Type.values().length;

    private final Fight fight;
    /** By card, then type of effect, after a row of zeros for no card. */
    private final double[] printed;

    Sight(Fight fight) {
        this.fight = fight;
        this.printed = new double[(fight.cards.length + 1) * TYPES];
        int at = TYPES;
        for (Card card : fight.cards) {
            for (Effect.Type type : Effect.Type.values()) {
                printed[at++] = card.effects().printed(type);
            }
        }
    }

    /** The card that an action plays, etches or scrapes off, or {@link Card#NONE}. */
    int card(int action) {
        return switch (Actions.verb(action)) {
            case Move.PLAY, Move.ETCH -> Move.card(action);
            case Move.SCRAPE -> Face.card(fight.ring(Move.die(action)).face(Move.place(action)));
            default -> Card.NONE;
        };
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes this class's table.
    double printed(int card, Effect.Type type) {
        return printed[(card - Card.NONE) * TYPES + type.ordinal()];
    }

    /** The die that an action touches, or -1. */
    int die(int action) {
        return switch (Actions.verb(action)) {
            case Move.ETCH, Move.SCRAPE, Move.NUDGE, Move.REROLL -> Move.die(action);
            default -> -1;
        };
    }

    /** About the face that an etch takes chance from, or that a scrape hands it to. */
    boolean nextIsEtched(int action) {
        Ring ring = fight.ring(Move.die(action));
        return (Actions.verb(action) == Move.ETCH || Actions.verb(action) == Move.SCRAPE)
                && Face.isEtched(ring.face(ring.nearestWritten(Move.place(action), Move.FORWARD)));
    }

    double shown(Effect.Type type) {
        return fight.rolled ? shown(type, fight.number.shownFace(), fight.element.shownFace()) : 0;
    }

    private double shown(Effect.Type type, int numberFace, int elementFace) {
        int picked = fight.picked(numberFace);
        return printed(picked, type) * fight.halves(picked, elementFace) / 2 + printed(Face.card(elementFace), type);
    }

    double gain(int action, Effect.Type type) {
        if (Actions.verb(action) != Move.NUDGE) {
            return 0;
        }
        int face = fight.ring(Move.die(action)).face(fight.options.nudgeTarget(action));
        double after = Move.die(action) == Move.NUMBER
                ? shown(type, face, fight.element.shownFace())
                : shown(type, fight.number.shownFace(), face);
        return after - shown(type);
    }

    double odds(int action) {
        Ring ring = fight.ring(Move.die(action));
        return switch (Actions.verb(action)) {
            case Move.PLAY -> slotOdds(Move.place(action));
            case Move.ETCH -> ring.chanceIfEtched(Move.place(action), Move.card(action));
            case Move.SCRAPE -> ring.chance(Move.place(action));
            default -> 0;
        };
    }

    private double slotOdds(int slot) {
        double odds = 0;
        for (int face = 0; face < fight.number.size(); face++) {
            if (fight.number.face(face) == slot) {
                odds += fight.number.chance(face);
            }
        }
        return odds;
    }

    boolean known(int action) {
        // A play has die 0, the number die, which is the one that picks slots.
        Ring ring = fight.ring(Move.die(action));
        if (!ring.isKnown()) {
            return false;
        }
        int place = Move.place(action);
        int settled = ring.settle(ring.landing);
        return switch (Actions.verb(action)) {
            case Move.PLAY -> settled != Ring.NOWHERE && ring.face(settled) == place;
            case Move.ETCH -> ring.wouldSettle(ring.landing, place, Move.card(action));
            case Move.SCRAPE -> settled == place;
            default -> false;
        };
    }

    /** Plays the shown intent through in the head, with dice at their mean, and adds up its hits. */
    double incoming() {
        Fighter hero = fight.hero;
        Fighter enemy = fight.enemy;
        Effects effects = fight.shownIntent();
        double hp = enemy.hp - enemy.venom;
        double block = 0;
        double strength = enemy.strength;
        double dexterity = enemy.dexterity;
        // The hero's statuses go down by 1 before the enemy acts.
        boolean vulnerable = hero.vulnerable > 1;
        double total = 0;
        for (int i = 0; i < effects.size() && hp > 0; i++) {
            double amount = effects.mean(i);
            switch (effects.get(i).type()) {
                case DAMAGE -> {
                    total += Math.floor((amount + strength) * Fighter.eighths(enemy.weak > 0, vulnerable) / 8);
                    double blocked = Math.min(block, hero.thorns);
                    block -= blocked;
                    hp -= hero.thorns - blocked;
                }
                case BLOCK -> block += Math.floor((amount + dexterity) * (enemy.frail > 0 ? 0.75 : 1));
                case HEAL -> hp = Math.min(enemy.maxHp, hp + amount);
                case STRENGTH -> strength += amount;
                case DEXTERITY -> dexterity += amount;
                case VULNERABLE -> vulnerable |= amount > 0;
                case THORNS, WEAK, FRAIL, VENOM -> {}
            }
        }
        return total;
    }
}
