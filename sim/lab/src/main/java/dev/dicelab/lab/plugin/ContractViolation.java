package dev.dicelab.lab.plugin;

import java.util.List;
import java.util.stream.Stream;

/** A plug-in threw nothing, but did what the contracts forbid. */
final class ContractViolation extends RuntimeException {
    private final List<String> suspects;

    /** The parties are the game and the policies that were at work. */
    ContractViolation(String problem, Stream<?> parties) {
        super(problem);
        this.suspects = parties.flatMap(
                        party -> Plugin.jarOf(party.getClass().getClassLoader().getName()).stream())
                .distinct()
                .toList();
    }

    /** The names of the parties' jars. There are none if a plug-in's policy played inside one of the product's. */
    List<String> suspects() {
        return suspects;
    }
}
