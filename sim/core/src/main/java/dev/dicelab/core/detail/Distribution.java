package dev.dicelab.core.detail;

/**
 * A measure to draw a histogram of.
 *
 * @param width how many whole values a bar covers
 */
public record Distribution(String name, String label, int measure, int width) {}
