package dev.dicelab.lab.tally;

import static dev.dicelab.lab.tally.CellTally.GROUPS;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Each measure's exact sum over each group of games. A sweep has hundreds for each of thousands of cells, so a sum is an
 * object only if it is not a whole number of ordinary size.
 */
final class GroupSums {
    /** By measure, then group. */
    private final long[] whole;

    /** By the same position; where there is an entry, it is the whole sum. */
    private final Map<Integer, ExactSum> others = new HashMap<>();

    GroupSums(int measures) {
        whole = new long[measures * GROUPS];
    }

    void add(MeasureRows rows) {
        for (int i = 0; i < whole.length; i++) {
            ExactSum sum = get(i);
            MeasureRows.addSum(
                    sum, new MeasureRows.Column(rows, i / GROUPS), Math.floorMod(i - rows.first(), GROUPS), GROUPS);
            put(i, sum);
        }
    }

    void merge(GroupSums other) {
        for (int i = 0; i < whole.length; i++) {
            ExactSum sum = get(i);
            sum.merge(other.get(i));
            put(i, sum);
        }
    }

    void merge(DataInput in) throws IOException {
        for (int i = 0; i < whole.length; i++) {
            ExactSum sum = get(i);
            sum.merge(in);
            put(i, sum);
        }
    }

    void write(DataOutput out) throws IOException {
        for (int i = 0; i < whole.length; i++) {
            get(i).write(out);
        }
    }

    double sum(int measure, int group) {
        return get(measure * GROUPS + group).doubleValue();
    }

    private ExactSum get(int position) {
        ExactSum sum = others.isEmpty() ? null : others.get(position);
        if (sum == null) {
            sum = new ExactSum();
            sum.addWhole(whole[position]);
        }
        return sum;
    }

    private void put(int position, ExactSum sum) {
        if (sum.isWhole() && (others.isEmpty() || !others.containsKey(position))) {
            whole[position] = sum.whole();
        } else {
            others.put(position, sum);
        }
    }
}
