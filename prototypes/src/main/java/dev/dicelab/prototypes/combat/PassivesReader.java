package dev.dicelab.prototypes.combat;

import dev.dicelab.core.game.Rule;
import dev.dicelab.core.settings.Setting;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the {@code passives} of the hero, of counters and of enemies, and numbers them as it goes. */
final class PassivesReader {
    static final int MAX_PASSIVES = 500;

    private final EffectsReader effects;
    private final List<Passive> all = new ArrayList<>();

    PassivesReader(EffectsReader effects) {
        this.effects = effects;
    }

    List<Passive> all() {
        return List.copyOf(all);
    }

    /** Those of a side, or of a counter if one is given. */
    List<Passive> read(Setting owner, @Nullable Quantity counter) {
        int first = all.size();
        owner.attempt("passives", Setting::entries).orElse(Map.of()).forEach((name, passive) -> {
            if (all.size() == MAX_PASSIVES) {
                throw passive.error("a prototype has at most " + MAX_PASSIVES + " passives");
            }
            passive.attempt(body -> passive(name, body, counter)).ifPresent(all::add);
        });
        return List.copyOf(all.subList(first, all.size()));
    }

    private Passive passive(String name, Setting passive, @Nullable Quantity counter) {
        passive.allow("on", "below", "if", "effects", "perTurn", "perFight", "perRun", "description");
        Passive.Limits limits =
                new Passive.Limits(limit(passive, "perTurn"), limit(passive, "perFight"), limit(passive, "perRun"));
        Map<String, Cue> cues = new LinkedHashMap<>();
        Cue.ALL.forEach(each -> cues.put(each.word, each));
        Optional<Cue> on = passive.get("on").attempt(word -> word.among(cues));
        if (on.isEmpty()) {
            // Whichever event was meant, these are faults under it.
            effects.read(passive.get("effects"), Set.of(Topic.values()));
        }
        Cue cue = on.orElseThrow();
        if (cue != Cue.THRESHOLD && passive.find("below").isPresent()) {
            passive.report(passive.get("below")
                    .error("this goes only with 'on: threshold'; otherwise write 'if: self.hp < ...'"));
        }
        // No intent has been shown when a fight starts.
        Set<Topic> topics = cue == Cue.FIGHT_START
                ? Topic.union(cue.topics, Topic.SIDES)
                : Topic.union(cue.topics, Topic.SIDES, Topic.INCOMING);
        String sentence =
                passive.find("description").map(Setting::text).orElse("On " + cue.word + ", " + name + " fires.");
        return new Passive(
                all.size(),
                new Rule(name, passive.path(), sentence),
                passive.location(),
                cue,
                cue == Cue.THRESHOLD ? passive.get("below").share() : BigDecimal.ZERO,
                counter,
                effects.formulas.optional(passive, "if", topics),
                limits,
                effects.read(passive.get("effects"), topics));
    }

    private static int limit(Setting passive, String key) {
        return passive.integer(key, 0, SetupReader.MAX_NUMBER, Passive.Limits.NONE);
    }
}
