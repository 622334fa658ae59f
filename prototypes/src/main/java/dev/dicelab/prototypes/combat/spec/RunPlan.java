package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happens between the fights of a run.
 *
 * @param offer in a row of fights, how many different rewards there are to pick from
 * @param rewards with a map, all that can be picked or bought; the named cards come first, in their own order
 * @param map null for a row of fights
 * @param only null unless one fight is studied alone
 */
public record RunPlan(
        boolean keepsHp,
        boolean keepsDeck,
        boolean keepsDice,
        int offer,
        List<Reward> rewards,
        @Nullable RunMap map,
        @Nullable Only only) {
    public static final int MAX_ENCOUNTERS = 100;

    /** In place of a plan, for a prototype that is a single fight. */
    public static final RunPlan NONE = new RunPlan(false, false, false, 0, List.of(), null, null);

    /**
     * The fight that is studied: whichever is on a floor, or the first of some encounters that a run meets.
     *
     * @param floor from 0, or -1
     */
    public record Only(String name, String location, int floor, List<Integer> encounters) {}

    public RunPlan studying(@Nullable Only fight) {
        return new RunPlan(keepsHp, keepsDeck, keepsDice, offer, rewards, map, fight);
    }

    /** The parts of it that can be switched off. */
    public List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        if (keepsHp) {
            rules.add(new Rule("kept HP", "run.keep.hp", "You take your HP into the next fight."));
        }
        if (keepsDeck) {
            rules.add(new Rule("kept deck", "run.keep.deck", "You take your deck into the next fight."));
        }
        if (keepsDice) {
            rules.add(new Rule("kept dice", "run.keep.dice", "You take your dice into the next fight."));
        }
        if (map != null) {
            rules.addAll(map.rules());
        } else if (!rewards.isEmpty()) {
            rules.add(new Rule("rewards", "run.rewards", "Between fights, pick one of the rewards on offer."));
        }
        return rules;
    }
}
