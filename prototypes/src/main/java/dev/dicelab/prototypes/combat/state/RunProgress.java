package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.prototypes.combat.spec.Spec;

/** What lasts from fight to fight: how far the run has come, what is on offer, and the counts of the whole game. */
public final class RunProgress extends Part {
    public static final int NO_REWARD = -1;

    private static final int SEED = 0;
    private static final int ENCOUNTER = 1;
    private static final int TURNS_BEFORE = 2;
    private static final int HP_GIVEN = 3;
    private static final int DAMAGE = 4;
    private static final int TAKEN = 5;
    private static final int OFFERED = 6;
    private static final int OUTCOME = 7;
    private static final int STARTING_HP = 8;
    private static final int USES = 9;

    static final int HEAD = USES + Verb.COUNT;

    private static final Outcome[] OUTCOMES = Outcome.values();

    public final Luck offerLuck;

    private final int tallies;
    private final int offer;

    RunProgress(BoardLayout layout, Spec spec) {
        super(layout);
        tallies = more(layout, 2 * spec.room().tallies());
        offer = more(layout, spec.run().offer());
        offerLuck = new Luck(layout, "offer");
    }

    public void start(long seed) {
        fill(0, HEAD, 0);
        fill(tallies, offer - tallies, 0);
        setSeed(seed);
        take(NO_REWARD);
    }

    public void setSeed(long seed) {
        set(SEED, seed);
    }

    /**
     * Each fight has a seed of its own, so two variants meet the same luck in it however long their earlier fights took.
     * The first has the game's, and so is the same as that fight alone.
     */
    public long fightSeed() {
        return encounter() == 0 ? bits(SEED) : Seeds.game(bits(SEED), encounter());
    }

    /** The fight that is on, or that follows the offer, from 0. */
    public int encounter() {
        return get(ENCOUNTER);
    }

    public void moveOn(int turns) {
        add(ENCOUNTER, 1);
        add(TURNS_BEFORE, turns);
        take(NO_REWARD);
    }

    /** The turns of the fights that are over. */
    public int turnsBefore() {
        return get(TURNS_BEFORE);
    }

    /** The HP that the hero started with, and all that came back only because HP is not kept. */
    public int hpGiven() {
        return get(HP_GIVEN);
    }

    /** Notes the HP that the hero starts with. */
    public void noteStart(Unit hero) {
        set(STARTING_HP, hero.hp());
        set(HP_GIVEN, hero.hp());
    }

    /** Puts the hero back to that. */
    public void restoreHp(Unit hero) {
        add(HP_GIVEN, get(STARTING_HP) - hero.hp());
        hero.setHp(get(STARTING_HP));
    }

    /** All HP that enemies have lost: no overkill, and healing not taken off. */
    public long damage() {
        return bits(DAMAGE);
    }

    public void addDamage(int hp) {
        add(DAMAGE, hp);
    }

    /** How many rewards are on offer; 0 during a fight. */
    public int offered() {
        return get(OFFERED);
    }

    /** In the order drawn. */
    public int onOffer(int position) {
        return get(offer + position);
    }

    public void offer(int reward) {
        set(offer + offered(), reward);
        add(OFFERED, 1);
    }

    /** Ends the offer. */
    public void take(int reward) {
        set(TAKEN, reward);
        set(OFFERED, 0);
    }

    /** The reward that was picked before this fight, or {@link #NO_REWARD}. */
    public int taken() {
        return get(TAKEN);
    }

    public Outcome outcome() {
        return OUTCOMES[get(OUTCOME)];
    }

    @SuppressWarnings("EnumOrdinal") // It is never stored beyond this process.
    public void end(Outcome outcome) {
        set(OUTCOME, outcome.ordinal());
    }

    public long uses(int verb) {
        return bits(USES + verb);
    }

    public void countUse(int verb) {
        add(USES + verb, 1);
    }

    /** How often something has been used in the run: by the hero, or by all enemies together. */
    public int inRun(int tally, Unit unit) {
        return get(tallies + 2 * tally + Math.min(1, unit.id));
    }

    public void tally(int tally, Unit unit) {
        add(tallies + 2 * tally + Math.min(1, unit.id), 1);
    }

    @Override
    int at() {
        return BoardLayout.PROGRESS;
    }
}
