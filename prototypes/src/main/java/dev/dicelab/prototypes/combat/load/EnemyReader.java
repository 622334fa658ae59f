package dev.dicelab.prototypes.combat.load;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.prototypes.combat.load.effects.EffectsReader;
import dev.dicelab.prototypes.combat.load.effects.Scope;
import dev.dicelab.prototypes.combat.load.effects.Shapes;
import dev.dicelab.prototypes.combat.spec.Effects;
import dev.dicelab.prototypes.combat.spec.Enemy;
import dev.dicelab.prototypes.combat.spec.Health;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.Passive;
import dev.dicelab.prototypes.combat.spec.Share;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one kind of enemy. */
final class EnemyReader {
    private static final int MAX_PHASES = 100;

    static final Key<Setting> NAME = Key.of("name", Shapes.NAME, "What it is called.");

    private static final Key<BigDecimal> BELOW =
            Key.of("below", Shape.share(), "It begins below this share of the enemy's maxHp.");
    private static final Key<Setting> IF = Shapes.condition("It begins only when this holds.");
    private static final Key<Setting> EFFECTS = Shapes.effects("They fire as it begins.");
    private static final Keys PHASE = Keys.of(BELOW, IF, EFFECTS, IntentsReader.ORDER, IntentsReader.INTENTS, NAME);

    private static final Key<Setting> PHASES =
            Key.of("phases", Shape.unreadList(Shape.map(PHASE), 0, MAX_PHASES), "Later parts of the fight, in order.");
    private static final Key<Setting> PASSIVES = PassivesReader.key("Effects that fire by themselves, by name.");
    private static final Key<Boolean> MINION = Key.flag("minion", "Whether the fight is won without killing it.");

    static final Keys KEYS = HealthReader.KEYS.and(
            IntentsReader.ORDER,
            IntentsReader.INTENTS,
            IntentsReader.EXTRA,
            IntentsReader.OPENER,
            PHASES,
            PASSIVES,
            MINION,
            NAME,
            Shapes.DESCRIPTION);

    private final Map<String, Integer> names = new HashMap<>();
    private final EffectsReader effects;
    private final PassivesReader passives;
    private final LimitsReader limits;

    EnemyReader(Names names, EffectsReader effects, PassivesReader passives, LimitsReader limits) {
        names.intents().forEach(name -> this.names.put(name, this.names.size()));
        this.effects = effects;
        this.passives = passives;
        this.limits = limits;
    }

    /** In a file that has not been checked. */
    static List<String> intentNames(Node enemy) {
        Stream<Node> phases = Stream.ofNullable(Trees.children(enemy).get(PHASES.name()))
                .flatMap(list -> Trees.children(list).values().stream());
        return Stream.concat(Stream.of(enemy), phases)
                .flatMap(IntentsReader::names)
                .distinct()
                .toList();
    }

    /** The name is for an enemy that has none of its own. */
    Enemy read(Setting enemy, String name, int kind) {
        IntentsReader intents = new IntentsReader(names, intentNames(enemy.node()), effects, limits);
        Optional<Enemy.Routine> routine = enemy.attempt(intents::routine);
        Health health = enemy.attempt(HealthReader::health).orElse(new Health(1, 1, 0));
        List<Enemy.Phase> phases = new ArrayList<>(List.of(
                new Enemy.Phase(null, null, Effects.NONE, routine.orElse(new Enemy.Routine(Enemy.Order.CYCLE, 0, 0)))));
        PHASES.at(enemy).ifPresent(found -> found.check(list -> addPhases(list, phases, intents)));
        intents.readExtra(enemy);
        passives.read(PASSIVES, enemy, new Passive.OfEnemy(kind));
        return new Enemy(
                Shapes.label(NAME, enemy).orElse(name),
                enemy.path(),
                health,
                HealthReader.start(enemy, effects),
                MINION.in(enemy),
                intents.all(),
                intents.opener(enemy),
                List.copyOf(phases));
    }

    private void addPhases(Setting list, List<Enemy.Phase> phases, IntentsReader intents) {
        if (list.items().size() > MAX_PHASES) {
            throw list.error("an enemy has at most " + MAX_PHASES + " phases");
        }
        for (Setting item : list.items()) {
            item.check(phase -> phases.add(phase(PHASE.check(phase), phases.get(phases.size() - 1), intents)));
        }
    }

    private Enemy.Phase phase(Setting phase, Enemy.Phase before, IntentsReader intents) {
        if (BELOW.at(phase).isEmpty() && IF.at(phase).isEmpty()) {
            phase.report("say when the phase begins, with 'below: 50%' or with 'if'");
        }
        boolean changes = IntentsReader.INTENTS.at(phase).isPresent()
                || IntentsReader.ORDER.at(phase).isPresent();
        return new Enemy.Phase(
                BELOW.find(phase).map(Share::of).orElse(null),
                effects.formulas.condition(IF, phase, Scope.SIDES),
                effects.optional(EFFECTS, phase, Scope.SIDES),
                changes ? intents.routine(phase) : before.routine());
    }
}
