package dev.dicelab.lab.cell;

import dev.dicelab.core.batch.Seat;
import dev.dicelab.core.catalog.Catalog;
import dev.dicelab.core.catalog.Kind;
import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.odds.TooLargeException;
import dev.dicelab.core.policy.Blundering;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Change;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Makes the policies of a cell from their files: parameters changed, policies within them looked up, and all checked. */
final class Seating {
    private static final String PARAMS = "params";

    private final Catalog catalog;
    private final Map<String, PolicyType> types = new TreeMap<>();
    private final Map<Map.Entry<Reference, String>, List<Layer>> files = new HashMap<>();

    Seating(Catalog catalog, Iterable<PolicyType> types) {
        this.catalog = catalog;
        types.forEach(type -> this.types.put(type.name(), type));
    }

    private List<Layer> layers(Reference reference, String game) {
        return files.computeIfAbsent(Map.entry(reference, game), key -> catalog.layers(Kind.POLICY, reference, game));
    }

    /** A policy as its files have it. */
    Input unchanged(Reference reference, String game) {
        List<Layer> layers = layers(reference, game);
        return Input.of(reference, layers, Layer.merged(layers));
    }

    /** Its own parameters, and the one that every policy has. */
    static Map<String, Setting> parameters(Input policy) {
        Map<String, Setting> parameters = new LinkedHashMap<>(Setting.root(policy.content())
                .find(PARAMS)
                .map(Setting::entries)
                .orElse(Map.of()));
        parameters.putIfAbsent(Blundering.PARAMETER, Setting.option(Blundering.PARAMETER, "0"));
        return parameters;
    }

    /** With those of the changes that are for this seat, and with any policy that a parameter names written out. */
    Input changed(String seat, Reference reference, String game, List<Change> changes) {
        Input base = unchanged(reference, game);
        Mapping content = base.content();
        Map<String, Path> folders = new HashMap<>();
        for (Layer layer : layers(reference, game)) {
            Trees.children(layer.content().entries().getOrDefault(PARAMS, new Node.Off(false, content.origin())))
                    .keySet()
                    .forEach(name -> folders.put(name, layer.folder()));
        }
        for (Change change : changes) {
            if (change.path().startsWith(seat + ".")) {
                String parameter = change.path().substring(seat.length() + 1);
                Set<String> known = parameters(base).keySet();
                if (!known.contains(parameter)) {
                    throw change.origin()
                            .error(
                                    change.path(),
                                    "policy " + Words.quote(base.label()) + " has no such parameter"
                                            + Words.suggest(parameter, known));
                }
                content = change.at(PARAMS + "." + parameter).applyTo(content);
                folders.put(parameter, change.folder());
            }
        }
        for (Map.Entry<String, Setting> named :
                namedPolicies(Setting.root(content)).entrySet()) {
            Reference inner = Reference.in(named.getValue(), folders.getOrDefault(named.getKey(), Path.of("")));
            content = content.with(
                    PARAMS,
                    Setting.root(content)
                            .get(PARAMS)
                            .mapping()
                            .with(named.getKey(), unchanged(inner, game).content()));
        }
        return new Input(reference, base.name(), base.label(), content);
    }

    private Map<String, Setting> namedPolicies(Setting file) {
        Map<String, Setting> named = new LinkedHashMap<>();
        for (String name : type(file).policyParameters()) {
            file.find(PARAMS).flatMap(params -> params.find(name)).ifPresent(value -> named.put(name, value));
        }
        return named;
    }

    /** Each policy faces the other, if there are two. */
    List<Seat> seats(List<Input> inputs, Workshop.Loaded prototype) {
        try {
            List<Policy> prepared = inputs.stream()
                    .map(input -> prepare(Setting.root(input.content()), prototype))
                    .toList();
            List<Seat> seats = new ArrayList<>();
            for (int seat = 0; seat < inputs.size(); seat++) {
                Policy policy = prepared.get(seat);
                seats.add(new Seat(
                        inputs.get(seat).label(),
                        inputs.size() == 1
                                ? policy
                                : policy.facing(
                                        seat,
                                        prepared.get(1 - seat),
                                        inputs.get(1 - seat).label())));
            }
            return List.copyOf(seats);
        } catch (TooLargeException e) {
            throw new InputException(prototype.input().label() + ": " + e.getMessage(), e);
        }
    }

    private Policy prepare(Setting file, Workshop.Loaded prototype) {
        Catalog.checkHeader(file);
        file.find("game")
                .filter(game -> !game.text().equalsIgnoreCase(prototype.gameName()))
                .ifPresent(game -> {
                    throw game.error("this policy plays " + game.text() + ", but "
                            + prototype.input().label() + " is a game of " + prototype.gameName());
                });
        Map<String, Policy> named = new HashMap<>();
        namedPolicies(file).forEach((name, value) -> {
            Setting inner = Setting.root(value.mapping());
            if (!type(inner).policyParameters().isEmpty()) {
                throw value.error("this cannot be a policy that has another within it");
            }
            named.put(name, prepare(inner, prototype));
        });
        double blunder = file.find(PARAMS)
                .flatMap(params -> params.find(Blundering.PARAMETER))
                .map(share -> share.share().doubleValue())
                .orElse(0.0);
        Policy policy = type(file).prepare(withoutBlunder(file), prototype.game(), named);
        return blunder > 0 ? new Blundering(policy, blunder, prototype.game()) : policy;
    }

    /** So that no kind of policy needs to know of that parameter. */
    private static Setting withoutBlunder(Setting file) {
        return file.find(PARAMS)
                .map(params -> params.mapping().without(Blundering.PARAMETER))
                .map(rest -> Setting.root(
                        rest.entries().isEmpty()
                                ? file.mapping().without(PARAMS)
                                : file.mapping().with(PARAMS, rest)))
                .orElse(file);
    }

    private PolicyType type(Setting file) {
        return file.get("policy").among(types);
    }
}
