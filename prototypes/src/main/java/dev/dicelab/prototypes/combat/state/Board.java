package dev.dicelab.prototypes.combat.state;

import static java.util.Objects.requireNonNull;

import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import org.jspecify.annotations.Nullable;

/** All that changes in a fight or a run. It lies in one array, and is copied in one piece. */
public final class Board {
    public final Spec spec;
    public final Events events;
    public final Turn turn;
    public final ActingCard playing;
    public final Units units;
    public final Unit hero;
    public final Slots slots;
    public final Dice dice;
    public final RunProgress progress;
    public final Deck deck;

    /** For the effects of each side, for the enemies' intents, and for what is rolled as a fight is laid out. */
    public final Luck heroLuck;

    public final Luck enemyLuck;
    public final Luck intentLuck;
    public final Luck startLuck;

    public final Subject subject = new Subject();

    private final long[] cells;
    private final @Nullable Journey journey;

    /** Its column, or -1. */
    private final int gold;

    public static Board of(Spec spec) {
        BoardLayout measured = new BoardLayout(0);
        Board unused = new Board(spec, measured);
        return new Board(unused.spec, new BoardLayout(measured.used()));
    }

    private Board(Spec spec, BoardLayout layout) {
        this.spec = spec;
        cells = layout.cells;
        events = new Events();
        turn = new Turn(layout);
        playing = new ActingCard(layout, spec);
        heroLuck = new Luck(layout, "effects.hero", turn);
        enemyLuck = new Luck(layout, "effects.enemy", turn);
        intentLuck = new Luck(layout, "enemy");
        startLuck = new Luck(layout, "start");
        units = new Units(layout, spec);
        hero = units.hero;
        slots = new Slots(layout, spec.slots());
        dice = new Dice(layout, spec, turn, events);
        progress = new RunProgress(layout, spec);
        journey = spec.hasMap() ? new Journey(layout, spec.map()) : null;
        gold = spec.gold().map(Quantity::column).orElse(-1);
        // Last, so that the room for a larger draw pile need not be copied.
        deck = new Deck(layout, spec);
    }

    public void copyInto(Board other) {
        System.arraycopy(cells, 0, other.cells, 0, deck.end());
        other.dice.changes++;
    }

    /** Only if the prototype has a map. */
    public Journey journey() {
        return requireNonNull(journey);
    }

    /** Whether a run is between two fights. In a row, the table is then laid for the next already. */
    public boolean isBetween() {
        return journey == null ? progress.offer.size() > 0 : journey.isBetween();
    }

    public int gold() {
        return gold < 0 ? 0 : hero.has(gold);
    }

    public void pay(int price) {
        hero.hold(gold, gold() - price);
    }

    public Luck luckOf(Unit unit) {
        return unit == hero ? heroLuck : enemyLuck;
    }

    /** Gives a fight its luck. */
    public void reseed(long seed) {
        heroLuck.start(seed);
        enemyLuck.start(seed);
        intentLuck.start(seed);
        deck.luck.start(seed);
        dice.reseed(seed);
    }

    /** Draws afresh all that the player cannot see. */
    public void forget(long seed) {
        progress.setSeed(seed);
        if (progress.focus() != RunProgress.PRACTISING) {
            progress.setFocus(RunProgress.WHOLE);
        }
        reseed(seed);
        deck.reshufflePile();
        for (Ring ring : dice.rings) {
            if (!ring.isKnown()) {
                ring.drawLanding();
            }
        }
    }

    /** The unit that an owner means. */
    public Unit aimedAt(Aim aim, Unit owner) {
        if (aim == Aim.SELF) {
            return owner;
        }
        if (aim == Aim.FOE) {
            return owner == hero ? units.foe() : hero;
        }
        return aim == Aim.HERO
                ? hero
                : aim == Aim.ENEMY || subject.target == Subject.NO_TARGET ? units.foe() : units.unit(subject.target);
    }
}
