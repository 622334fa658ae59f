package dev.dicelab.prototypes.combat.state;

import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;

/** What lasts from fight to fight: how far the run has come, what is on offer, and the counts of the whole game. */
public final class RunProgress extends Part {
    // What the game is about.
    /** The whole run. */
    public static final int WHOLE = 0;

    /** One fight, to which the run is still on its way. */
    public static final int SEEKING = 1;

    /** That fight, which is now on. A player takes it for a part of the whole run. */
    public static final int STUDYING = 2;

    /** The fight that is on, as a learner's exercise. */
    public static final int PRACTISING = 3;

    private static final int SEED = 0;
    private static final int FLOOR = 1;
    private static final int ENCOUNTER = 2;
    private static final int TAKEN = 3;
    private static final int OUTCOME = 4;
    private static final int STARTING_HP = 5;
    private static final int FOCUS = 6;
    private static final int GAME_SEED = 7;
    private static final int ATTEMPTS = 8;
    private static final int FIGHTS = 9;
    private static final int HP_GIVEN = 10;

    // A fight that is studied alone begins these at 0.
    private static final int TURNS_BEFORE = 11;
    private static final int DAMAGE = 12;
    private static final int USES = 13;
    static final int HEAD = USES + Verb.COUNT;

    private static final Outcome[] OUTCOMES = Outcome.values();

    public final Luck offerLuck;

    /** Empty during a fight. */
    public final Listing offer;

    private final int tallies;
    private final int tallyCells;

    RunProgress(BoardLayout layout, Spec spec) {
        super(layout);
        tallyCells = 2 * spec.space().tallies();
        tallies = more(layout, tallyCells);
        offer = new Listing(
                layout, spec.hasMap() ? spec.map().longestOffer() : spec.run().offer());
        offerLuck = new Luck(layout, "offer");
    }

    public void start(long seed) {
        fill(0, HEAD, 0);
        fill(tallies, tallyCells, 0);
        setSeed(seed);
        take(Reward.NONE);
    }

    public void setSeed(long seed) {
        set(SEED, seed);
    }

    /**
     * Each floor has a seed of its own, so two variants meet the same luck on it whatever came before. The first has
     * the game's, and so its fight is the same as that fight alone.
     */
    public long fightSeed() {
        return floor() == 0 ? bits(SEED) : Seeds.game(bits(SEED), floor());
    }

    /** From 0. In a row, each fight is a floor, and the offer before it belongs to it. */
    public int floor() {
        return get(FLOOR);
    }

    public void nextFloor() {
        add(FLOOR, 1);
    }

    /** That of the fight that is on, or that follows the offer of a row; on a map, otherwise the last. */
    public int encounter() {
        return get(ENCOUNTER);
    }

    public void setEncounter(int encounter) {
        set(ENCOUNTER, encounter);
    }

    /** How many have begun. */
    public int fights() {
        return get(FIGHTS);
    }

    public void countFight() {
        add(FIGHTS, 1);
    }

    public void leaveFight(int turns) {
        add(TURNS_BEFORE, turns);
        take(Reward.NONE);
    }

    public int focus() {
        return get(FOCUS);
    }

    public void setFocus(int focus) {
        set(FOCUS, focus);
    }

    /** Whether the game is about the fight that is on, and no more. */
    public boolean isConfined() {
        return focus() >= STUDYING;
    }

    /** This run is one of a game's attempts to reach a fight. */
    public void seek(long gameSeed, int attempt) {
        set(FOCUS, SEEKING);
        set(GAME_SEED, gameSeed);
        set(ATTEMPTS, attempt);
    }

    public long gameSeed() {
        return bits(GAME_SEED);
    }

    public int attempts() {
        return get(ATTEMPTS);
    }

    /** That fight is reached, and all that is measured starts here. */
    public void study(Unit hero) {
        set(FOCUS, STUDYING);
        set(HP_GIVEN, hero.hp());
        fill(TURNS_BEFORE, HEAD - TURNS_BEFORE, 0);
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

    /** Puts the hero back to that, as far as there is room. */
    public void restoreHp(Unit hero) {
        int hp = Math.min(hero.maxHp(), get(STARTING_HP));
        add(HP_GIVEN, hp - hero.hp());
        hero.setHp(hp);
    }

    /** All HP that enemies have lost: no overkill, and healing not taken off. */
    public long damage() {
        return bits(DAMAGE);
    }

    public void addDamage(int hp) {
        add(DAMAGE, hp);
    }

    /** Ends the offer of a row. */
    public void take(int reward) {
        set(TAKEN, reward);
        offer.clear();
    }

    /** The reward that was picked before this fight of a row, or {@link Reward#NONE}. */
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
