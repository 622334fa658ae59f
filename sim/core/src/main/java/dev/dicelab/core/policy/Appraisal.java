package dev.dicelab.core.policy;

/** What a player expects of a legal action: the chance to win after it, and the game's final score. */
public record Appraisal(int action, double winChance, double score) {}
