package dev.dicelab.prototypes.combat;

import dev.dicelab.core.expr.Expr;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.settings.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The names that a prototype's own formulas can read, each where it means something. */
final class Glossary {
    private static final Variable AMOUNT = subject("amount", fight -> fight.subject.amount);
    private static final Variable DIE = subject("die", fight -> fight.subject.die);
    private static final List<Variable> FACE = List.of(
            subject("face", fight -> fight.subject.face + 1),
            subject("face.etched", fight -> Face.isEtched(face(fight)) ? 1 : 0),
            subject("face.base", fight -> Face.isBase(face(fight)) ? 1 : 0),
            subject("face.blank", fight -> face(fight) == Face.BLANK ? 1 : 0),
            subject("face.shown", fight -> ring(fight).shown == fight.subject.face ? 1 : 0),
            subject("odds", fight -> ring(fight).chance(fight.subject.face)));

    private final Pieces pieces;
    /** Made on first use: most files have no formula. */
    private final Map<Set<Topic>, Map<String, Expr>> byTopics = new HashMap<>();

    Glossary(Pieces pieces) {
        this.pieces = pieces;
    }

    private static Variable subject(String name, ToDoubleFunction<Fight> reading) {
        return new Variable(name, "", List.of(), (view, owner) -> reading.applyAsDouble((Fight) view));
    }

    private static Ring ring(Fight fight) {
        return fight.ring(fight.subject.die);
    }

    private static int face(Fight fight) {
        return ring(fight).face(fight.subject.face);
    }

    Map<String, Expr> names(Set<Topic> topics) {
        return byTopics.computeIfAbsent(topics, key -> {
            Map<String, Expr> names = new LinkedHashMap<>();
            Stream.of(
                            CombatVariables.TABLE.stream(),
                            Stream.of(Topic.values()).filter(topics::contains).flatMap(this::variables),
                            CombatVariables.side(Target.HERO, pieces),
                            CombatVariables.side(Target.ENEMY, pieces))
                    .flatMap(Function.identity())
                    .forEach(variable -> names.put(variable.name(), new Expr.Read(variable)));
            if (topics.contains(Topic.DIE)) {
                Move.DICE.forEach(die -> names.put(die, new Expr.Constant(Move.DICE.indexOf(die))));
            }
            return names;
        });
    }

    private Stream<Variable> variables(Topic topic) {
        return switch (topic) {
            case SIDES -> Stream.of(Target.SELF, Target.FOE).flatMap(target -> CombatVariables.side(target, pieces));
            case INCOMING -> Stream.of(CombatVariables.INCOMING);
            case AMOUNT -> Stream.of(AMOUNT);
            case CARD -> Stream.concat(CombatVariables.card(pieces, false), CombatVariables.cardNames(pieces, false));
            case DIE -> Stream.of(DIE);
            case FACE -> FACE.stream();
            case USES ->
                Move.VERBS.stream()
                        .map(verb -> new Variable(
                                "uses." + verb, "", List.of(), new Readings.Uses(Move.VERBS.indexOf(verb))));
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
                known.stream().map(Glossary::lastWord).distinct().toList();
        List<String> meant = Words.likely(name, known)
                .filter(near -> name.contains(".")
                        || !lastWords.contains(name.toLowerCase(Locale.ROOT))
                        || near.equalsIgnoreCase(name))
                .map(List::of)
                .or(() -> Words.likely(lastWord(name), lastWords)
                        .map(word -> known.stream()
                                .filter(full -> lastWord(full).equals(word))
                                .limit(3)
                                .toList()))
                .orElse(List.of());
        return meant.isEmpty()
                ? "docs/mechanics.md lists what a formula can read, and a counter must be declared under 'counters'"
                : "did you mean " + Words.list(meant.stream().map(Words::quote).toList(), "or") + "?";
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
