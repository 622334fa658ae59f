package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Reads a prototype's {@code run}. */
final class RunReader {
    static final int MAX_ENCOUNTERS = 100;
    private static final int MAX_REWARDS = 1000;
    private static final int MAX_OFFER = 100;
    private static final int DEFAULT_OFFER = 3;

    private RunReader() {}

    /** A list, or a map by name, which lets a file that extends this one change a single encounter. */
    static List<Enemy> encounters(Setting run, EnemyReader reader) {
        Setting encounters = run.allow("encounters", "keep", "offer", "rewards").get("encounters");
        List<Enemy> enemies = new ArrayList<>();
        if (encounters.node() instanceof Node.Mapping) {
            encounters
                    .entries()
                    .forEach((name, enemy) ->
                            enemy.attempt(body -> reader.read(body, name)).ifPresent(enemies::add));
        } else {
            enemies.addAll(Setting.each(encounters.items(), enemy -> reader.read(enemy, "enemy")));
        }
        if (enemies.isEmpty() || enemies.size() > MAX_ENCOUNTERS) {
            throw encounters.error("a run has 1 to " + MAX_ENCOUNTERS + " encounters");
        }
        return List.copyOf(enemies);
    }

    static RunPlan plan(Setting run, List<String> cards, EffectsReader effects) {
        Setting keep = run.get("keep");
        if (!(keep.node() instanceof Node.Mapping)) {
            keep.report(keep.expected("a map such as {hp: true, deck: true, dice: false}"));
        }
        keep.allow("hp", "deck", "dice");
        Predicate<String> kept = key -> keep.find(key).map(Setting::bool).orElse(false);
        List<RunPlan.Reward> rewards = new ArrayList<>();
        run.attempt("rewards", Setting::entries).orElse(Map.of()).forEach((name, reward) -> {
            if (rewards.size() == MAX_REWARDS) {
                throw reward.error("a run has at most " + MAX_REWARDS + " rewards");
            }
            reward.attempt(body -> reward(name, body, cards, effects)).ifPresent(rewards::add);
        });
        return new RunPlan(
                kept.test("hp"),
                kept.test("deck"),
                kept.test("dice"),
                run.integer("offer", 1, MAX_OFFER, DEFAULT_OFFER),
                List.copyOf(rewards));
    }

    private static RunPlan.Reward reward(String name, Setting reward, List<String> cards, EffectsReader effects) {
        reward.allow("card", "effects", "weight", "description");
        if (reward.find("card").isPresent() == reward.find("effects").isPresent()) {
            reward.report(reward.error("a reward has one of 'card: NAME' and 'effects'"));
        }
        return new RunPlan.Reward(
                name,
                reward.integer("weight", 0, SetupReader.MAX_NUMBER, 1),
                reward.find("card").map(card -> FaceReader.card(card, cards)).orElse(Card.NONE),
                reward.find("effects")
                        .map(list -> effects.read(list, Set.of(Topic.SIDES)))
                        .orElse(Effects.NONE));
    }
}
