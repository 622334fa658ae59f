package dev.dicelab.policies.script;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A script, ready to play one prototype. */
final class Script implements Policy {
    private final Game game;
    private final List<Setting> sources;
    private final List<ScriptRule> rules;
    private final double[] parameters;
    private final Step first;

    Script(Game game, List<Setting> sources, List<ScriptRule> rules, List<Double> parameters) {
        this.game = game;
        this.sources = sources;
        this.rules = rules;
        this.parameters = parameters.stream().mapToDouble(Double::doubleValue).toArray();
        this.first = Steps.link(rules);
    }

    @Override
    public Player newPlayer() {
        Step.Desk desk = new Step.Desk(parameters, game.maxActions());
        return (view, luck) -> {
            try {
                return first.decide(view, desk);
            } catch (ArithmeticException e) {
                throw new PlayException(sources.get(desk.rule).location() + ": " + e.getMessage());
            }
        };
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            String verb = game.verbs().get(rules.get(i).verb());
            for (Variable variable : rules.get(i).variables()) {
                if (variable.describesAction() && !variable.verbs().contains(verb)) {
                    warnings.add(sources.get(i).path() + ": " + Words.quote(variable.name()) + " says nothing about a "
                            + Words.quote(verb) + "; it is for " + Words.list(variable.verbs(), "and"));
                }
            }
        }
        return warnings;
    }

    @Override
    public Optional<Set<String>> reads() {
        return Optional.of(rules.stream()
                .flatMap(rule -> rule.variables().stream())
                .map(Variable::name)
                .collect(Collectors.toSet()));
    }

    @Override
    public boolean isDeterministic() {
        return true;
    }
}
