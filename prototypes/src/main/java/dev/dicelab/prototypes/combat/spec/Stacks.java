package dev.dicelab.prototypes.combat.spec;

/** Block or a status that a unit enters a fight with. */
public record Stacks(Quantity quantity, Amount amount) {}
