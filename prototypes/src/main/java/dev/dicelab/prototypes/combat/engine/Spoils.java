package dev.dicelab.prototypes.combat.engine;

import dev.dicelab.core.expr.Calculation;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.View;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.prototypes.combat.spec.Amount;
import dev.dicelab.prototypes.combat.spec.Card;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Quantity;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Cause;
import dev.dicelab.prototypes.combat.state.Deck;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Journey;
import dev.dicelab.prototypes.combat.state.Listing;
import dev.dicelab.prototypes.combat.state.Luck;
import dev.dicelab.prototypes.combat.state.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the hero gains between the fights of a map: draws rewards, hands them over, and notes the choices that follow. */
public final class Spoils {
    private static final int MAX_DEPTH = 20;
    private static final int MAX_CHORES = 1000;

    /** A plan weighs a draw by so many of the ways in which it can fall. */
    private static final int WAYS = 6;

    private final Board board;
    private final View view;
    private final EffectRunner runner;
    private final Reward[] rewards;

    /** By reward, the name of its luck. */
    private final long[] names;

    private final int belt;
    private int depth;

    Spoils(Board board, View view, EffectRunner runner) {
        this.board = board;
        this.view = view;
        this.runner = runner;
        rewards = board.spec.run().rewards().toArray(Reward[]::new);
        names = Stream.of(rewards).mapToLong(reward -> Seeds.of(reward.name())).toArray();
        belt = board.spec.hasMap() ? board.spec.map().belt() : 0;
    }

    void reset() {
        depth = 0;
    }

    void apply(Effect.OnRun effect) {
        Journey journey = board.journey();
        if (effect instanceof Effect.Gain gain) {
            gainFrom(gain.shelf());
        } else if (effect instanceof Effect.Offer offer) {
            if (journey.due.size() == Journey.MAX_DUE) {
                throw new PlayException(
                        offer.location() + ": more than " + Journey.MAX_DUE + " offers would wait at once");
            }
            journey.due.append(offer.id(), 0);
        } else if (effect instanceof Effect.Ask ask) {
            long owed = (long) journey.owed(ask.chore()) + runner.chance.times(ask.count(), board.hero);
            journey.setOwed(ask.chore(), (int) Math.min(MAX_CHORES, owed));
        } else if (effect instanceof Effect.Grow grow) {
            grow(grow.sign() * (long) runner.chance.times(grow.amount(), board.hero));
        }
    }

    private void grow(long by) {
        Unit hero = board.hero;
        int before = hero.maxHp();
        hero.setMaxHp((int) Math.max(1, Math.min(Spec.MAX_NUMBER, before + by)));
        hero.setHp(Math.min(hero.maxHp(), hero.hp() + Math.max(0, hero.maxHp() - before)));
        board.events.tell(Events.GROW, hero.maxHp() - before, 0, 0);
    }

    private void gainFrom(Reward.Shelf shelf) {
        boolean isSure = shelf.chance() == 1
                && shelf.lots().size() == 1
                && shelf.lots().get(0).wares().size() == 1;
        long luck = isSure ? 0 : runner.chance.seed(WAYS);
        for (int slot = 0; slot < shelf.count() && isThere(shelf, luck); slot++) {
            Reward.Ware ware = draw(shelf, luck, slot, null);
            if (ware != null && canHold(ware.reward())) {
                board.events.tell(Events.GAIN, ware.reward(), 0, 0);
                hand(ware.reward());
            }
        }
    }

    /** Adds a shelf's draw to a list, with prices if it is for sale. */
    public void lay(Reward.Shelf shelf, long seed, Listing into, boolean forSale) {
        long luck = SplitMix.key(seed, shelf.luck());
        for (int slot = 0; slot < shelf.count() && isThere(shelf, luck); slot++) {
            Reward.Ware ware = draw(shelf, luck, slot, into);
            if (ware != null) {
                Amount own = rewards[ware.reward()].price();
                into.append(ware.reward(), forSale ? price(own == null ? ware.price() : own, ware.reward(), seed) : 0);
            }
        }
    }

    /** Adds those of some choices whose conditions hold. */
    public void lay(List<Integer> choices, long seed, Listing into) {
        for (int i = 0; i < choices.size(); i++) {
            int choice = choices.get(i);
            Calculation condition = rewards[choice].condition();
            if (condition == null || condition.holds(view, Unit.HERO)) {
                into.append(choice, price(rewards[choice].price(), choice, seed));
            }
        }
    }

    private int price(@Nullable Amount price, int reward, long seed) {
        Luck luck = board.journey().luck;
        luck.start(SplitMix.key(seed, names[reward]));
        return price == null ? 0 : (int) runner.chance.roll(price, board.hero, luck);
    }

    private static boolean isThere(Reward.Shelf shelf, long luck) {
        return (double) (SplitMix.draw(luck, -2) >>> 11) < shelf.chance() * 0x1p53;
    }

    /**
     * Each ware has a draw of its own, by its name, and the lowest wins. So a variant with one more card in the pool
     * is offered the same as before, except where that card wins.
     */
    private Reward.@Nullable Ware draw(Reward.Shelf shelf, long luck, int slot, @Nullable Listing drawn) {
        long own = SplitMix.draw(luck, slot);
        long total = 0;
        for (int i = 0; i < shelf.lots().size(); i++) {
            total += lowest(shelf.lots().get(i), own, drawn) == null
                    ? 0
                    : shelf.lots().get(i).weight();
        }
        long left = SplitMix.below(own, total);
        for (int i = 0; i < shelf.lots().size(); i++) {
            Reward.Ware ware = lowest(shelf.lots().get(i), own, drawn);
            left -= ware == null ? 0 : shelf.lots().get(i).weight();
            if (left < 0) {
                return ware;
            }
        }
        return null;
    }

    private Reward.@Nullable Ware lowest(Reward.Lot lot, long luck, @Nullable Listing drawn) {
        Reward.Ware lowest = null;
        long least = 0;
        for (int i = 0; i < lot.wares().size(); i++) {
            int reward = lot.wares().get(i).reward();
            long key = SplitMix.key(luck, names[reward]);
            if ((lowest == null || key < least)
                    && !isOwned(rewards[reward])
                    && (drawn == null || drawn.find(reward) < 0)) {
                lowest = lot.wares().get(i);
                least = key;
            }
        }
        return lowest;
    }

    private boolean isOwned(Reward reward) {
        Quantity relic = reward.relic();
        return relic != null
                ? board.hero.has(relic.column()) != 0
                : reward.kind().isUnique() && board.deck.gear(reward.card()) > 0;
    }

    private boolean canHold(int reward) {
        return !isOwned(rewards[reward])
                && (rewards[reward].kind() != Reward.Kind.POTION || board.deck.potions() < belt);
    }

    /** Whether the hero has the room and the gold for what is at this position. */
    public boolean canTake(Listing list, int position) {
        return canHold(list.item(position)) && list.price(position) <= board.gold();
    }

    /** Pays for it, and has it. */
    public void take(int reward, int price) {
        board.pay(price);
        hand(reward);
    }

    private void hand(int index) {
        Reward reward = rewards[index];
        if (depth++ == MAX_DEPTH) {
            throw new PlayException(reward.path() + ": rewards give each other in a loop");
        }
        Quantity relic = reward.relic();
        if (relic != null) {
            board.hero.hold(relic.column(), 1);
        } else if (reward.kind() == Reward.Kind.CARD) {
            if (board.deck.isFull()) {
                throw new PlayException(reward.path() + ": a deck can grow by at most "
                        + Numbers.grouped(Deck.MAX_GAINED) + " cards in a run");
            }
            board.deck.own(reward.card());
        } else if (reward.card() != Card.NONE) {
            board.deck.addGear(reward.card(), 1);
        }
        runner.fire(reward.effects(), Card.SINGLE, board.hero, Cause.REWARD);
        depth--;
    }
}
