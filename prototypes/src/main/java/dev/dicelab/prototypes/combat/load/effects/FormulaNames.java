package dev.dicelab.prototypes.combat.load.effects;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Words;
import dev.dicelab.prototypes.combat.observe.CardVariables;
import dev.dicelab.prototypes.combat.observe.FormulaVariables;
import dev.dicelab.prototypes.combat.observe.TableVariables;
import dev.dicelab.prototypes.combat.observe.UnitVariables;
import dev.dicelab.prototypes.combat.spec.Names;
import dev.dicelab.prototypes.combat.spec.aim.Aim;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a prototype's own formulas can read, each where it means something. */
final class FormulaNames {
    private final Names named;

    // Made on first use.
    private final Map<Set<Topic>, Map<String, Expr>> byTopics = new HashMap<>();
    private final Map<Topic, List<Variable>> byTopic = new HashMap<>();
    private final List<Variable> everywhere;

    FormulaNames(Names named) {
        this.named = named;
        everywhere = Stream.concat(TableVariables.of(named), units(Aim.HERO, Aim.ENEMY))
                .toList();
    }

    private Stream<Variable> units(Aim... aims) {
        return Stream.of(aims).flatMap(aim -> UnitVariables.of(aim, named));
    }

    Map<String, Expr> names(Set<Topic> topics) {
        return byTopics.computeIfAbsent(topics, key -> {
            Map<String, Expr> names = new LinkedHashMap<>();
            Stream.concat(
                            Stream.of(Topic.values()).filter(topics::contains).flatMap(this::variables),
                            everywhere.stream())
                    .forEach(variable -> names.putIfAbsent(variable.name(), new Expr.Read(variable)));
            return names;
        });
    }

    private Stream<Variable> variables(Topic topic) {
        return byTopic.computeIfAbsent(topic, key -> make(key).toList()).stream();
    }

    private Stream<Variable> make(Topic topic) {
        return switch (topic) {
            case SIDES -> units(Aim.SELF, Aim.FOE, Aim.TARGET);
            case INCOMING -> Stream.of(FormulaVariables.INCOMING);
            case AMOUNT -> Stream.of(FormulaVariables.AMOUNT);
            case CARD -> CardVariables.of(named, List.of());
            case DIE -> FormulaVariables.die(named);
            case FACE -> FormulaVariables.FACE.stream();
            case DEALT -> Stream.of(FormulaVariables.DEALT);
            case X -> Stream.of(FormulaVariables.X);
            case PIPS -> Stream.of(FormulaVariables.PIPS);
            case USES -> FormulaVariables.USES.stream();
        };
    }

    /** What to tell someone who wrote a name that is not among those known. */
    String hint(String name, Set<String> known) {
        for (Topic topic : Topic.values()) {
            if (variables(topic).anyMatch(variable -> variable.name().equals(name))) {
                return "it can be read only " + topic.where;
            }
        }
        // "burn" or "Block" alone, without saying whose.
        List<String> lastWords =
                known.stream().map(FormulaNames::lastWord).distinct().toList();
        List<String> meant = Words.likely(name, known)
                .filter(near -> name.contains(".")
                        || !lastWords.contains(name.toLowerCase(Locale.ROOT))
                        || near.equalsIgnoreCase(name))
                .map(List::of)
                .or(() -> Words.likely(lastWord(name), lastWords)
                        .map(word -> known.stream()
                                .filter(full -> lastWord(full).equals(word) && !full.startsWith("target."))
                                .limit(3)
                                .toList()))
                .orElse(List.of());
        return meant.isEmpty()
                ? "docs/reference/mechanics.md lists what a formula can read, and a status must be declared under 'statuses'"
                : "did you mean " + Words.list(meant.stream().map(Words::quote).toList(), "or") + "?";
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
