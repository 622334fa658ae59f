package dev.dicelab.lab.run;

import dev.dicelab.lab.cell.Cell;
import java.util.function.Supplier;

/**
 * A unit of work of an experiment's own, beside chunks and trainings. Its answer follows from the cell and the request.
 *
 * @param games the most that it plays
 * @param here does it in this process
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Errand(Cell cell, byte[] request, long games, Supplier<byte[]> here) {}
