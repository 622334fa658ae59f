package dev.dicelab.lab.charter;

import dev.dicelab.core.probe.Demand;
import dev.dicelab.core.probe.Facts;
import dev.dicelab.core.probe.Probed;
import dev.dicelab.core.settings.Node;
import dev.dicelab.lab.results.Ruling;
import dev.dicelab.lab.results.Ruling.Call;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was found, before any waiver.
 *
 * @param commands by name, command lines that show more or would mend it
 * @param audit the prototype's row of the audit, if the clause makes one
 */
record Evidence(
        Call found,
        String summary,
        List<Ruling.Reading> figures,
        Facts facts,
        Map<String, String> commands,
        List<Probed.Trait> audit,
        Demand demand) {
    static Evidence of(Call found, String summary, List<Ruling.Reading> figures, Facts facts) {
        return new Evidence(found, summary, figures, facts, Map.of(), List.of(), Demand.UNSTATED);
    }

    static Evidence of(boolean holds, String summary, Facts facts) {
        return of(holds ? Call.PASS : Call.FAIL, summary, List.of(), facts);
    }

    Evidence withCommand(String name, String line) {
        return new Evidence(found, summary, figures, facts, Map.of(name, line), audit, demand);
    }

    Evidence withAudit(List<Probed.Trait> row) {
        return new Evidence(found, summary, figures, facts, commands, row, demand);
    }

    Evidence demanding(String sentence, List<String> keys) {
        return demanding(new Demand(sentence, keys));
    }

    Evidence demanding(Demand asked) {
        return new Evidence(found, summary, figures, facts, commands, audit, asked);
    }

    /** The verdict that this comes to. The waiver is the reason why the clause may fail, if the charter gives one. */
    Ruling ruling(
            String prototype,
            String clause,
            String check,
            @Nullable String waiver,
            Ruling.@Nullable BaseWaiver ofBase) {
        Map<String, Node> values = new LinkedHashMap<>();
        Map<String, String> labels = new LinkedHashMap<>();
        for (Probed.Trait trait : audit) {
            values.put(trait.name(), trait.value());
            labels.put(trait.name(), trait.label());
        }
        boolean waived = waiver != null && found != Call.PASS;
        return new Ruling(
                prototype,
                clause,
                check,
                waived ? Call.WAIVED : found,
                new Ruling.Grounds(
                        summary,
                        waiver == null ? null : new Ruling.Waiver(waiver, found, waived),
                        found == Call.PASS || waived ? null : ofBase,
                        found == Call.PASS || demand.sentence().isEmpty() ? null : demand.sentence(),
                        found == Call.PASS ? List.of() : demand.keys(),
                        figures,
                        facts.values(),
                        values,
                        labels,
                        commands.get("replay"),
                        commands.get("tune")));
    }
}
