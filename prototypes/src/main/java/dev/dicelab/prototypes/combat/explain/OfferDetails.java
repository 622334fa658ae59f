package dev.dicelab.prototypes.combat.explain;

import static java.util.Objects.requireNonNull;

import dev.dicelab.core.batch.Watcher;
import dev.dicelab.core.detail.DetailTable;
import dev.dicelab.core.detail.Notes;
import dev.dicelab.core.detail.Playout;
import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Metric;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Range;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.random.SplitMix;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.observe.ObservedFight;
import dev.dicelab.prototypes.combat.play.Options;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Reward;
import dev.dicelab.prototypes.combat.spec.RunMap;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Events;
import dev.dicelab.prototypes.combat.state.Verb;
import dev.dicelab.prototypes.combat.turn.Fight;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows runs over a map, and notes what they were offered, what they took, and what each thing is worth.
 *
 * <p>Worth is found by experiment. On floors that chance picks, the run is played on from an offer once with each thing
 * in it and once with none, all with the same luck. So how far a run had to come to get the offer, and what the player
 * would have picked, do not enter into it.
 */
final class OfferDetails implements Watcher {
    private static final int REWARDS = 0;
    private static final int SHOP = 1;
    private static final int ANSWERS = 2;
    private static final int TABLES = 3;

    /** Of a longer offer, so many things in a row are tried, from a place that chance picks. */
    private static final int MOST_TRIED = 8;

    /** How many floors of a whole run are picked, on average. */
    private static final int FLOORS_TRIED = 2;

    private static final long LUCK = Seeds.of("worth");

    private final Spec spec;
    private final Notes notes;
    private final Playout playout;
    private final int first;

    /** By table and then by reward; null if it can never be there. */
    private final @Nullable Sums[][] sums = new Sums[TABLES][];

    private final Fight branch;
    private final int[] actions;
    private long game;

    /** Whether the next decision in a shop is the first of that visit. */
    private boolean justStocked;

    /** Those of one thing in one run. */
    private static final class Sums {
        long offers;
        long takes;
        long trials;
        long wins;
        long floors;
    }

    OfferDetails(Spec spec, Notes notes, Playout playout, int firstTable) {
        this.spec = spec;
        this.notes = notes;
        this.playout = playout;
        first = firstTable;
        branch = new ObservedFight(spec);
        actions = new int[Options.most(spec)];
        Arrays.setAll(sums, table -> new Sums[spec.run().rewards().size()]);
        RunMap map = spec.map();
        Stream.concat(
                        map.rooms().stream().flatMap(room -> room.rewards().stream()),
                        spec.inPlay().effects(Effect.Offer.class).map(Effect.Offer::shelf))
                .forEach(shelf -> admit(REWARDS, shelf.rewards()));
        for (RunMap.Room room : map.rooms()) {
            room.stock().forEach(shelf -> admit(SHOP, shelf.rewards()));
            admit(SHOP, room.services());
            admit(ANSWERS, room.choices());
            room.events()
                    .forEach(event -> admit(ANSWERS, map.events().get(event).choices()));
        }
    }

    private void admit(int table, Collection<Integer> rewards) {
        rewards.forEach(reward -> sums[table][reward] = new Sums());
    }

    static List<DetailTable> tables(Spec spec) {
        return List.of(
                table(
                                spec,
                                "rewards",
                                "Rewards. Worth is how much more often a run is won for taking it in place of nothing",
                                "Reward",
                                "Picked",
                                true)
                        .scattered(
                                "Worth against pick rate: traps are low on the right, sleepers high on the left",
                                "Worth",
                                "worth",
                                "pickRate"),
                table(
                                spec,
                                "shop",
                                "The shop. Worth is how much more often a run is won for buying just this in place of nothing",
                                "Ware",
                                "Bought",
                                false)
                        .scattered("Worth at its price, against how often it is bought", "Worth", "worth", "pickRate"),
                table(
                        spec,
                        "answers",
                        "Choices in rooms and events. Worth is how much more often a run is won for it than for nothing",
                        "Choice",
                        "Picked",
                        false));
    }

    private static DetailTable table(
            Spec spec, String name, String title, String heading, String taken, boolean inSummary) {
        UnaryOperator<Metric> main = metric -> inSummary ? metric.asHeadline() : metric;
        return new DetailTable(
                name,
                title + ". The win rates are only correlations",
                heading,
                row -> spec.run().rewards().get(row).name(),
                List.of(
                        DetailTable.rate("offerRate", "Runs offered it"),
                        main.apply(DetailTable.rate("pickRate", taken + " if offered")),
                        main.apply(DetailTable.change("worth", "Worth")),
                        Metric.ratio("floorsWorth", "Worth, floors", 0, 1).within(Range.ANY),
                        main.apply(DetailTable.rate(
                                "correlatedWinRateIfPicked", "Won if " + taken.toLowerCase(Locale.ROOT))),
                        DetailTable.rate("correlatedWinRateIfPassed", "Won if passed over")));
    }

    @Override
    public void began(long gameIndex) {
        game = gameIndex;
    }

    @Override
    public void on(int event, int reward, int second, int third) {
        if (event == Events.OFFER || event == Events.STOCK) {
            justStocked |= event == Events.STOCK;
            sumsOf(reward, event == Events.STOCK).offers++;
        } else if (event == Events.ROOM) {
            justStocked = false;
        }
    }

    private Sums sumsOf(int reward, boolean sold) {
        return requireNonNull(
                sums[sold ? SHOP : spec.run().rewards().get(reward).kind() == Reward.Kind.CHOICE ? ANSWERS : REWARDS][
                        reward]);
    }

    @Override
    public void chose(GameState state, int action) {
        Fight fight = (Fight) state;
        boolean inShop = fight.turn.isOpen(Verb.BUY);
        if (fight.turn.isOpen(Verb.PICK) || (inShop && justStocked)) {
            justStocked &= !inShop;
            long luck = SplitMix.key(fight.board.progress.fightSeed(), LUCK);
            if (SplitMix.below(luck, spec.floors()) < FLOORS_TRIED) {
                tryEach(fight, inShop, SplitMix.draw(luck, 0));
            }
        }
        if (Actions.verb(action) == Verb.PICK || Actions.verb(action) == Verb.BUY) {
            sumsOf(Verb.card(action), inShop).takes++;
        }
    }

    private void tryEach(Fight fight, boolean inShop, long luck) {
        int count = fight.legal(inShop ? Verb.BUY : Verb.PICK, actions, 0);
        int without = floorsCleared(fight, Verb.action(Verb.SKIP, 0, 0));
        int from = (int) SplitMix.below(luck, count);
        for (int i = from; i < from + Math.min(count, MOST_TRIED); i++) {
            int with = floorsCleared(fight, actions[i % count]);
            Sums own = sumsOf(Verb.card(actions[i % count]), inShop);
            own.trials++;
            own.floors += with - without;
            own.wins += with / spec.floors() - without / spec.floors();
        }
    }

    private int floorsCleared(Fight from, int action) {
        from.copyInto(branch);
        try {
            branch.settle(action);
            playout.finish(branch, game);
        } catch (PlayException e) {
            throw new PlayException(e.getMessage() + "; this came up while trying what would follow "
                    + Words.quote(from.describe(action)) + " on floor " + (from.board.progress.floor() + 1));
        }
        return branch.board.progress.floor() + (branch.outcome() == Outcome.WIN ? 1 : 0);
    }

    @Override
    public void finished(GameState state, long gameIndex) {
        for (int table = 0; table < TABLES; table++) {
            for (int reward = 0; reward < sums[table].length; reward++) {
                Sums own = sums[table][reward];
                if (own != null) {
                    note(first + table, reward, own, state.outcome() == Outcome.WIN);
                }
            }
        }
    }

    private void note(int table, int row, Sums own, boolean won) {
        notes.add(table, row, 0, Math.min(1, own.offers));
        if (own.offers > 0) {
            // The offers of one run are not independent, so each run counts once, with the share that it took.
            notes.add(table, row, 1, (double) own.takes / (double) own.offers);
            notes.add(table, row, own.takes > 0 ? 4 : 5, won ? 1 : 0);
        }
        if (own.trials > 0) {
            notes.add(table, row, 2, own.wins, own.trials);
            notes.add(table, row, 3, own.floors, own.trials);
        }
        own.offers = own.takes = own.trials = own.wins = own.floors = 0;
    }
}
