package dev.dicelab.lab.saved;

/**
 * The games {@code from} up to {@code to}.
 *
 * @param closed whether a run may want to stop at its end, so that it is never joined with the games after it
 */
public record Span(long from, long to, boolean closed) {}
