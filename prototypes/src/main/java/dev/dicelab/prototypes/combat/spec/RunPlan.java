package dev.dicelab.prototypes.combat.spec;

import dev.dicelab.core.game.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * What happens between the fights of a run.
 *
 * @param offer how many different rewards there are to pick from
 */
public record RunPlan(boolean keepsHp, boolean keepsDeck, boolean keepsDice, int offer, List<Reward> rewards) {
    public static final int MAX_ENCOUNTERS = 100;

    /** In place of a plan, for a prototype that is a single fight. */
    public static final RunPlan NONE = new RunPlan(false, false, false, 0, List.of());

    /** A card for the deck, or else effects that fire as the next fight starts. */
    public record Reward(String name, int weight, int card, Effects effects) {}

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
        if (!rewards.isEmpty()) {
            rules.add(new Rule("rewards", "run.rewards", "Between fights, pick one of the rewards on offer."));
        }
        return rules;
    }
}
