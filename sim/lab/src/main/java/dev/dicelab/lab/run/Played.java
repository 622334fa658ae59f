package dev.dicelab.lab.run;

import dev.dicelab.lab.tally.MeasureRows;
import java.util.ArrayList;
import java.util.List;

/**
 * What a chunk gives.
 *
 * @param tallies by position in the block
 * @param rows by cell of the block, if the job asks for them
 */
public record Played(Tallies tallies, List<MeasureRows> rows) {
    public byte[] bytes() {
        return Bytes.of(out -> {
            tallies.write(out);
            for (MeasureRows ofCell : rows) {
                ofCell.write(out);
            }
        });
    }

    public static Played read(CellBlock block, byte[] bytes) {
        return read(block, Tallies.blank(block), bytes);
    }

    /** The bytes of several chunks with no rows, as those of one. */
    static byte[] joined(CellBlock block, List<byte[]> parts) {
        Tallies sums = Tallies.blank(block);
        parts.forEach(part -> read(block, sums, part));
        return new Played(sums, List.of()).bytes();
    }

    private static Played read(CellBlock block, Tallies into, byte[] bytes) {
        return Bytes.read(bytes, in -> {
            into.merge(in);
            List<MeasureRows> rows = new ArrayList<>();
            while (block.wants(Job.Extra.ROWS) && rows.size() < block.own()) {
                rows.add(MeasureRows.read(in));
            }
            return new Played(into, rows);
        });
    }
}
