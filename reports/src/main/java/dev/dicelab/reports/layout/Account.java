package dev.dicelab.reports.layout;

import dev.dicelab.reports.page.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a report says of one experiment.
 *
 * @param answers a sentence or two, and any panels that must be read with them
 * @param picture the one chart that shows the answer, if there is one
 * @param basis the line that says what was played
 */
public record Account(
        List<Block> answers, List<Block> picture, String basis, List<String> warnings, List<Block> evidence) {
    /** The answers beside the picture, and then the evidence. */
    public List<Block> blocks() {
        List<Block> text = new ArrayList<>(answers);
        warnings.forEach(warning -> text.add(new Block.Warning(warning)));
        text.add(new Block.Note(basis));
        List<Block> halves = Stream.of(text, picture)
                .filter(half -> !half.isEmpty())
                .<Block>map(half -> new Block.Group(Block.Arrangement.STACK, half))
                .toList();
        return Stream.concat(Stream.of(new Block.Group(Block.Arrangement.PAIR, halves)), evidence.stream())
                .toList();
    }

    /** The sentences alone, for a study's first screen. */
    public List<Block> brief() {
        return Stream.concat(
                        answers.stream().filter(Block.Answer.class::isInstance),
                        warnings.stream().map(Block.Warning::new))
                .toList();
    }
}
