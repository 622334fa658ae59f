package dev.dicelab.core.batch;

import dev.dicelab.core.policy.Policy;

/** A policy at the table, with the name that errors call it by. */
public record Seat(String name, Policy policy) {}
