package dev.dicelab.lab.cell;

import dev.dicelab.core.catalog.Layer;
import dev.dicelab.core.catalog.Reference;
import dev.dicelab.core.policy.Blundering;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Node.Mapping;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import dev.dicelab.core.settings.YamlWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A prototype or policy file, resolved.
 *
 * @param name its {@code name}, which may be inherited
 * @param label what tables call it: its own name, or else its file's, so that it is not taken for its parent
 * @param content everything that it says, with nothing left to look up
 * @param notes by the key that named a side file, what was left out of that file
 */
public record Input(Reference reference, String name, String label, Mapping content, Map<String, String> notes) {
    /** Those of a policy that {@code policy.NAME} can reach: its own, and the one that every policy has. */
    public Map<String, Setting> parameters() {
        Map<String, Setting> parameters = new LinkedHashMap<>(Setting.root(content)
                .find(PolicyKeys.PARAMS)
                .map(Setting::entries)
                .orElse(Map.of()));
        parameters.putIfAbsent(Blundering.PARAMETER, Setting.option(Blundering.PARAMETER, "0"));
        return parameters;
    }

    Input with(Mapping other, Map<String, String> otherNotes) {
        return new Input(reference, name, label, other, otherNotes);
    }

    static Input of(Reference reference, List<Layer> layers, Mapping content) {
        Mapping own = layers.get(layers.size() - 1).content();
        String label = name(own, reference);
        if (reference.inline() != null && !own.live().containsKey("name")) {
            label += " "
                    + YamlWriter.inline(Trees.withoutAbsolutePaths(own.entries().getOrDefault("params", own)));
        }
        return new Input(reference, name(content, reference), label, content, Map.of());
    }

    public static String name(Mapping content, Reference reference) {
        return Setting.root(content).find("name").map(Setting::text).orElse(reference.stem());
    }

    public InputException error(String problem) {
        return reference.error(problem);
    }
}
