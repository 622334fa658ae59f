package dev.dicelab.bench.baseline;

import java.util.SplittableRandom;

/** The sample fight under the reference policy, hard-wired. */
public final class FlatFight {
    // By card: ember, blaze, riptide, mist, gust, stone and quake.
    private static final int[] ELEMENT = {0, 0, 1, 1, 2, 3, 3};
    private static final int[] COST = {1, 2, 1, 1, 1, 1, 2};
    private static final int[] DAMAGE = {3, 5, 2, 0, 1, 0, 2};
    private static final int[] BLOCK = {0, 0, 0, 3, 0, 4, 0};
    private static final int RIPTIDE = 2;
    private static final int GUST = 4;
    private static final int QUAKE = 6;
    private static final int[] DECK = {0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6};

    private static final int NONE = -1;
    /** A face of the element die is {@link #NONE}, an element, or this plus a card. */
    private static final int ETCHED = 4;

    private static final int[] ELEMENT_DIE = {NONE, 0, 1, NONE, 2, 3};
    /** The policy never writes on the number die, so each landing always comes to the same slot. */
    private static final int[] SLOT_OF_LANDING = {0, 1, 1, 2, 2, 0};

    public long wins;
    public long turns;
    public long damage;
    public long actions;

    private final SplittableRandom luck;
    private final int[] pile = new int[DECK.length];
    private final int[] discards = new int[DECK.length];
    private final int[] hand = new int[4];
    private final int[] slots = new int[3];
    private final int[] faces = new int[6];
    private int pileSize;
    private int discarded;
    private int handSize;
    private int written;
    private int energy;
    private int enemyHp;
    private int block;
    private int strength;
    private int heroWeak;
    private int enemyWeak;
    private int enemyVulnerable;

    public FlatFight(long seed) {
        luck = new SplittableRandom(seed);
    }

    public void play(int games) {
        for (int game = 0; game < games; game++) {
            fight();
        }
    }

    private void fight() {
        System.arraycopy(DECK, 0, pile, 0, DECK.length);
        System.arraycopy(ELEMENT_DIE, 0, faces, 0, faces.length);
        slots[0] = slots[1] = slots[2] = NONE;
        pileSize = DECK.length;
        written = 4;
        enemyHp = 60;
        discarded = strength = heroWeak = enemyWeak = enemyVulnerable = 0;
        int heroHp = 44;
        int enemyStrength = 0;
        int turn = 0;
        while (heroHp > 0 && turn < 30) {
            turn++;
            block = 0;
            energy = 2 + (slots[0] >>> 31) + (slots[1] >>> 31) + (slots[2] >>> 31);
            draw();
            plan(turn);
            rollAndResolve();
            if (enemyHp <= 0) {
                wins++;
                break;
            }
            while (handSize > 0) {
                discards[discarded++] = hand[--handSize];
            }
            int intent = (turn - 1) % 3;
            int hit = ((intent == 1 ? 3 : 5) + enemyStrength) * (enemyWeak > 0 ? 3 : 4) / 4;
            heroHp -= Math.max(0, hit - block);
            heroWeak = intent == 1 ? 1 : 0;
            enemyStrength += intent >> 1;
            enemyWeak = Math.max(0, enemyWeak - 1);
            enemyVulnerable = Math.max(0, enemyVulnerable - 1);
        }
        turns += turn;
        damage += 60 - Math.max(0, enemyHp);
    }

    /** Taking a card from a random place is as good as a shuffle, and costs a draw only for each card taken. */
    private void draw() {
        handSize = 0;
        while (handSize < hand.length && pileSize + discarded > 0) {
            if (pileSize == 0) {
                System.arraycopy(discards, 0, pile, 0, discarded);
                pileSize = discarded;
                discarded = 0;
            }
            int at = below(pileSize);
            hand[handSize++] = pile[at];
            pile[at] = pile[--pileSize];
        }
    }

    private void plan(int turn) {
        boolean scraped = false;
        for (; ; actions++) {
            if ((turn <= 6 && written < 6 && etch()) || playCard()) {
                continue;
            }
            if (scraped || energy < 2 || written <= 3 || !scrape()) {
                return;
            }
            scraped = true;
        }
    }

    /** The most damage times the best odds is the card with the most damage on the blank with the best odds. */
    private boolean etch() {
        int at = strongest(energy);
        if (at == NONE || DAMAGE[hand[at]] == 0) {
            return false;
        }
        int best = 0;
        int mostLandings = 0;
        for (int face = 0; face < 6; face++) {
            int landings = 0;
            while (faces[(face + 6 - landings) % 6] == NONE) {
                landings++;
            }
            if (landings > mostLandings) {
                mostLandings = landings;
                best = face;
            }
        }
        faces[best] = ETCHED + take(at);
        written++;
        return true;
    }

    private boolean playCard() {
        int slot = slots[0] == NONE ? 0 : slots[1] == NONE ? 1 : slots[2] == NONE ? 2 : NONE;
        int at = slot == NONE ? NONE : strongest(energy - 1);
        if (at != NONE) {
            slots[slot] = take(at);
        }
        return at != NONE;
    }

    private boolean scrape() {
        for (int face = 0; face < 6; face++) {
            if (faces[face] != NONE && faces[face] < ETCHED) {
                faces[face] = NONE;
                written--;
                energy--;
                return true;
            }
        }
        return false;
    }

    /** The place in the hand of the card with the most damage within a budget; of equals, the first in the file. */
    private int strongest(int budget) {
        int best = NONE;
        for (int at = 0; at < handSize; at++) {
            int card = hand[at];
            best = Math.max(best, COST[card] <= budget ? DAMAGE[card] << 5 | (7 - card) << 2 | at : NONE);
        }
        return best == NONE ? NONE : best & 3;
    }

    private int take(int at) {
        int card = hand[at];
        hand[at] = hand[--handSize];
        energy -= COST[card];
        return card;
    }

    private void rollAndResolve() {
        int slot = SLOT_OF_LANDING[below(6)];
        int face = writtenFrom(below(6), 1);
        actions += 2;
        if (energy >= 2) {
            int rolledSlot = slot;
            int rolledFace = face;
            int most = shown(slot, face);
            for (int nudge = 0; nudge < 4; nudge++) {
                int otherSlot = nudge < 2 ? (rolledSlot + 1 + nudge) % 3 : rolledSlot;
                int step = nudge == 2 ? 1 : 5;
                int otherFace = nudge < 2 ? rolledFace : writtenFrom((rolledFace + step) % 6, step);
                int after = shown(otherSlot, otherFace);
                if (after > most) {
                    most = after;
                    slot = otherSlot;
                    face = otherFace;
                }
            }
            actions += slot != rolledSlot || face != rolledFace ? 1 : 0;
        }
        int card = slots[slot];
        if (card != NONE) {
            fire(card, multiplier(card, faces[face]));
            slots[slot] = NONE;
            discards[discarded++] = card;
        }
        if (faces[face] >= ETCHED) {
            fire(faces[face] - ETCHED, 1);
        }
    }

    private int writtenFrom(int start, int step) {
        int face = start;
        while (faces[face] == NONE) {
            face = (face + step) % 6;
        }
        return face;
    }

    private int shown(int slot, int face) {
        int card = slots[slot];
        return (card == NONE ? 0 : DAMAGE[card] * multiplier(card, faces[face]))
                + (faces[face] >= ETCHED ? DAMAGE[faces[face] - ETCHED] : 0);
    }

    private static int multiplier(int card, int face) {
        return ELEMENT[card] == (face >= ETCHED ? ELEMENT[face - ETCHED] : face) ? 2 : 1;
    }

    private void fire(int card, int times) {
        if (DAMAGE[card] > 0) {
            enemyHp -= (DAMAGE[card] * times + strength) * (heroWeak > 0 ? 3 : 4) * (enemyVulnerable > 0 ? 3 : 2) / 8;
        }
        block += BLOCK[card] * times;
        enemyWeak += card == RIPTIDE ? times : 0;
        enemyVulnerable += card == GUST ? 2 * times : 0;
        strength += card == QUAKE ? times : 0;
    }

    private int below(int bound) {
        return (int) (((luck.nextLong() >>> 32) * bound) >>> 32);
    }
}
