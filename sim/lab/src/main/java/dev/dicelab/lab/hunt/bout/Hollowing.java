package dev.dicelab.lab.hunt.bout;

import dev.dicelab.core.game.Actions;
import dev.dicelab.core.game.GameState;
import dev.dicelab.core.game.Outcome;
import dev.dicelab.core.hunt.Build;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Gauges;
import dev.dicelab.core.hunt.Hunter;
import dev.dicelab.core.hunt.Leanings;
import dev.dicelab.core.hunt.Practice;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.lab.cell.Cell;
import java.util.List;
import java.util.Set;

/**
 * Says whether a card's effects make no difference at all. Each fight is played twice with the same moves, once with the
 * card hollow. A player who is keen on the card plays so many of them before learning, and as many after.
 */
public record Hollowing(Build build, String card, Yardstick yardstick, int fights, long seed) implements Bout<Boolean> {
    /** A hollow card asks for no target, which is no difference. */
    private static final String AIM = "target";

    @Override
    public long cost() {
        return 5L * fights;
    }

    @Override
    public Class<Boolean> answer() {
        return Boolean.class;
    }

    @Override
    public Boolean play(Cell cell) {
        Drafted whole = ((Drafted) cell.moves()).with(build);
        Drafted hollow = ((Drafted) cell.moves()).with(build.hollowing(card));
        Practice practice = new Practice(whole, yardstick, Set.of());
        Leanings keen = practice.keenOn(List.of(card));
        return goAlike(whole, hollow, keen, seed)
                && goAlike(whole, hollow, practice.learn(keen, fights, ~seed), seed + 1);
    }

    private boolean goAlike(Drafted whole, Drafted hollow, Leanings plan, long luckOfAll) {
        Hunter hunter = new Hunter(whole, Set.of());
        hunter.adopt(plan);
        RandomStream luck = new RandomStream("hunter");
        Gauges gauges = whole.gauges();
        GameState one = whole.newState();
        GameState other = hollow.newState();
        for (int fight = 0; fight < fights; fight++) {
            long own = Seeds.game(luckOfAll, fight);
            luck.start(own);
            gauges.spar(one, own, yardstick.turns());
            gauges.spar(other, own, yardstick.turns());
            while (one.outcome() == Outcome.PLAYING) {
                int action = hunter.choose(one, luck);
                one.apply(action);
                if (other.outcome() == Outcome.PLAYING && other.allows(action)) {
                    other.apply(action);
                } else if (!whole.verbs().get(Actions.verb(action)).equals(AIM)) {
                    return false;
                }
            }
            if (gauges.dealt(one) != gauges.dealt(other) || gauges.lost(one) != gauges.lost(other)) {
                return false;
            }
        }
        return true;
    }
}
