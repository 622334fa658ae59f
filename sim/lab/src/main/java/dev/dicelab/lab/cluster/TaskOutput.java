package dev.dicelab.lab.cluster;

import dev.dicelab.lab.run.Bytes;
import dev.dicelab.lab.tally.Packed;
import java.util.ArrayList;
import java.util.List;

/**
 * What comes back of a task.
 *
 * @param played the bytes of each chunk, up to the first that failed
 * @param failure why that one did; empty if none
 */
record TaskOutput(List<byte[]> played, String failure) {
    byte[] bytes() {
        return Bytes.of(out -> {
            Packed.write(out, played.size());
            for (byte[] chunk : played) {
                Packed.write(out, chunk);
            }
            Packed.write(out, failure);
        });
    }

    static TaskOutput read(byte[] bytes) {
        return Bytes.read(bytes, in -> {
            List<byte[]> played = new ArrayList<>();
            for (int left = Packed.readInt(in); left > 0; left--) {
                played.add(Packed.readBytes(in));
            }
            return new TaskOutput(played, Packed.readText(in));
        });
    }
}
