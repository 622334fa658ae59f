package dev.dicelab.prototypes.combat;

import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Optional;

/** Reads an enemy: the one of a single fight, or an encounter of a run. */
final class EnemyReader {
    private static final int MAX_INTENTS = 1000;
    private static final int MAX_PHASES = 100;

    private final EffectsReader effects;
    private final PassivesReader passives;

    EnemyReader(EffectsReader effects, PassivesReader passives) {
        this.effects = effects;
        this.passives = passives;
    }

    /** The name is for an enemy that has none of its own. */
    Enemy read(Setting enemy, String name) {
        enemy.allow("hp", "maxHp", "order", "intents", "phases", "passives", "name", "description");
        Optional<Enemy.Routine> routine = enemy.attempt(this::routine);
        Health health = enemy.attempt(Health::read).orElse(new Health(1, 1));
        List<Enemy.Phase> phases =
                enemy.attempt("phases", list -> phases(list, health)).orElse(List.of());
        List<Passive> own = passives.read(enemy, null);
        return new Enemy(
                enemy.find("name")
                        .filter(given -> given.node() instanceof Node.Scalar scalar
                                && !scalar.text().isBlank())
                        .map(Setting::text)
                        .orElse(name),
                enemy.path(),
                health,
                routine.orElseThrow(),
                phases,
                own);
    }

    private List<Enemy.Phase> phases(Setting list, Health health) {
        if (list.items().size() > MAX_PHASES) {
            throw list.error("an enemy has at most " + MAX_PHASES + " phases");
        }
        return Setting.each(list.items(), phase -> phase(phase, health));
    }

    private Enemy.Phase phase(Setting phase, Health health) {
        phase.allow("below", "if", "effects", "order", "intents", "name");
        if (phase.find("below").isEmpty() && phase.find("if").isEmpty()) {
            phase.report(phase.error("say when the phase begins, with 'below: 50%' or with 'if'"));
        }
        boolean changes =
                phase.find("intents").isPresent() || phase.find("order").isPresent();
        return new Enemy.Phase(
                phase.find("below")
                        .map(below -> health.threshold(below.share()))
                        .orElse(Integer.MAX_VALUE),
                effects.formulas.optional(phase, "if", EffectsReader.OF_ENEMY),
                phase.find("effects")
                        .map(list -> effects.read(list, EffectsReader.OF_ENEMY))
                        .orElse(Effects.NONE),
                changes ? routine(phase) : null);
    }

    private Enemy.Routine routine(Setting owner) {
        Enemy.Order order =
                owner.find("order").map(word -> word.choice(Enemy.Order.class)).orElse(Enemy.Order.CYCLE);
        Setting list = owner.get("intents");
        List<Enemy.Intent> intents = list.items().stream()
                .map(intent -> intent.allow("effects", "weight", "if", "name"))
                .map(intent -> new Enemy.Intent(
                        intent.integer("weight", 0, SetupReader.MAX_NUMBER, 1),
                        effects.formulas.optional(intent, "if", EffectsReader.OF_ENEMY),
                        effects.read(intent.get("effects"), EffectsReader.OF_ENEMY)))
                .toList();
        if (intents.isEmpty() || intents.size() > MAX_INTENTS) {
            throw list.error("an enemy has 1 to " + MAX_INTENTS + " intents; one that waits has 'effects: []'");
        }
        if (order == Enemy.Order.WEIGHTED && intents.stream().allMatch(intent -> intent.weight() == 0)) {
            throw list.error("at least one intent needs a weight above 0");
        }
        return new Enemy.Routine(order, intents);
    }
}
