package dev.dicelab.lab.tally;

import dev.dicelab.core.detail.DieView;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes or reads the dice of one tally's builds. Builds share most dice, so one that recurs is given by number. */
final class DieBytes {
    private final Map<DieView, Integer> written = new HashMap<>();
    private final List<DieView> read = new ArrayList<>();

    void write(DataOutput out, List<DieView> dice) throws IOException {
        Packed.write(out, dice.size());
        for (DieView die : dice) {
            int next = written.size();
            int number = written.computeIfAbsent(die, key -> next);
            Packed.write(out, number);
            if (number == next) {
                Packed.write(out, die.name());
                Packed.write(out, die.faces().size());
                for (DieView.Side side : die.sides()) {
                    Packed.write(out, side.text());
                    Packed.write(out, side.look().name());
                }
                Packed.write(out, die.shown());
            }
        }
    }

    List<DieView> read(DataInput in) throws IOException {
        List<DieView> dice = new ArrayList<>();
        for (int left = Packed.readInt(in); left > 0; left--) {
            int number = Packed.readInt(in);
            if (number == read.size()) {
                String name = Packed.readText(in);
                List<DieView.Side> faces = new ArrayList<>();
                for (int sides = Packed.readInt(in); sides > 0; sides--) {
                    faces.add(new DieView.Side(Packed.readText(in), DieView.Look.valueOf(Packed.readText(in))));
                }
                read.add(new DieView(name, List.copyOf(faces), Packed.readInt(in)));
            }
            dice.add(read.get(number));
        }
        return List.copyOf(dice);
    }
}
