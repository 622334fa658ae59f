package dev.dicelab.policies.script;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import dev.dicelab.core.grid.Gridded;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.Reason;
import dev.dicelab.core.random.RandomStream;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Words;
import java.util.ArrayList;
import java.util.Arrays;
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
    /** By rule. One whose actions are listed has none. */
    private final RuleFilter[] filters;

    private final Step first;

    Script(Game game, List<Setting> sources, List<ScriptRule> rules, List<Double> parameters) {
        this.game = game;
        this.sources = sources;
        this.rules = rules;
        List<Plan> plans = rules.stream()
                .map(rule -> Planner.plan(rule, game, parameters.size()))
                .toList();
        int tabled = plans.stream().mapToInt(plan -> plan.tabled().size()).max().orElse(0);
        this.parameters = Arrays.copyOf(
                parameters.stream().mapToDouble(Double::doubleValue).toArray(), parameters.size() + tabled + 1);
        this.first = Steps.link(plans);
        this.filters = new RuleFilter[plans.size()];
        if (game instanceof Gridded gridded) {
            View anywhere = game.newState();
            for (int i = 0; i < filters.length; i++) {
                Optional<Gridded.Layout> layout = gridded.layout(plans.get(i).verb());
                if (layout.isPresent()) {
                    filters[i] = new RuleFilter(plans.get(i), layout.get(), anywhere, this.parameters);
                }
            }
        }
    }

    @Override
    public Player newPlayer() {
        Step.Workspace workspace = new Step.Workspace(parameters, filters, game.maxActions());
        return new Player() {
            @Override
            public int choose(View view, RandomStream luck) {
                try {
                    return first.decide(view, workspace);
                } catch (ArithmeticException e) {
                    throw new PlayException(sources.get(workspace.rule).location() + ": " + e.getMessage());
                }
            }

            @Override
            public boolean picksFromLegal() {
                return true;
            }

            @Override
            public int reason() {
                return workspace.rule == Step.DEFAULT_ACTION ? rules.size() : workspace.rule;
            }
        };
    }

    /** A rule goes by its key, as in errors, and by its name if it has one. */
    @Override
    public List<Reason> reasons() {
        List<Reason> reasons = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            Setting rule = sources.get(i);
            Optional<Setting> name = rule.isMap() ? rule.find("name") : Optional.empty();
            reasons.add(new Reason(
                    rule.path() + name.map(own -> ": " + own.text()).orElse(""),
                    rules.get(i).verb()));
        }
        reasons.add(Reason.of("default"));
        return reasons;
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
