package dev.dicelab.lab.hunt.bout;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.dicelab.lab.cell.Cell;

/**
 * Some games of a hunt.
 *
 * @param <A> what comes of them
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(Calibration.class),
    @JsonSubTypes.Type(Contrast.class),
    @JsonSubTypes.Type(Hollowing.class),
    @JsonSubTypes.Type(LoopSearch.class),
    @JsonSubTypes.Type(Showing.class)
})
public sealed interface Bout<A> permits Calibration, Contrast, Hollowing, LoopSearch, Showing {
    /** The most games that it plays. */
    long cost();

    Class<A> answer();

    /** The cell's game is {@link Drafted}. */
    A play(Cell cell);
}
