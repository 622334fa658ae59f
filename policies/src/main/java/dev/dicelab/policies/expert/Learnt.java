package dev.dicelab.policies.expert;

import dev.dicelab.core.learn.Learner;
import dev.dicelab.core.learn.Sign;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one training has learnt, as it is kept. Weights are filed under the names of their signs, so that they can be put
 * to other rules, and are rounded to 16 bits.
 *
 * @param between for a game of many bouts, what it has learnt of the choices between them. Its bytes follow the others
 */
record Learnt(
        List<Sign> signs,
        Network network,
        float scale,
        List<Learner.Stretch> curve,
        @Nullable Learnt between) {
    private static final int FORMAT = 1;

    /** Far more than any prototype has. It keeps a damaged length from filling the memory. */
    private static final int MOST_SIGNS = 1_000_000;

    byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes))) {
            out.writeByte(FORMAT);
            out.writeFloat(scale);
            out.writeByte(curve.size());
            for (Learner.Stretch stretch : curve) {
                out.writeInt(stretch.games());
                out.writeDouble(stretch.winRate());
                out.writeDouble(stretch.score());
            }
            out.writeInt(signs.size());
            for (Sign sign : signs) {
                out.writeUTF(sign.name());
                out.writeUTF(sign.scale().name());
            }
            for (float[] row : network.rows) {
                for (float weight : row) {
                    out.writeShort(
                            Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight / Network.STEP))));
                }
            }
            if (between != null) {
                out.write(between.bytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** @throws IllegalArgumentException if {@link #bytes} did not make these */
    static Learnt read(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            if (in.readByte() != FORMAT) {
                throw new IOException("it needs a newer dicelab");
            }
            float scale = in.readFloat();
            List<Learner.Stretch> curve = new ArrayList<>();
            for (int left = in.readByte(); left > 0; left--) {
                curve.add(new Learner.Stretch(in.readInt(), in.readDouble(), in.readDouble()));
            }
            List<Sign> signs = new ArrayList<>();
            for (int left = Math.min(MOST_SIGNS, in.readInt()); left > 0; left--) {
                signs.add(new Sign(in.readUTF(), Sign.Scale.valueOf(in.readUTF())));
            }
            Network network = new Network(new Encoding(signs).inputs);
            for (float[] row : network.rows) {
                for (int unit = 0; unit < row.length; unit++) {
                    row[unit] = in.readShort() * Network.STEP;
                }
            }
            byte[] rest = in.readAllBytes();
            return new Learnt(signs, network, scale, curve, rest.length == 0 ? null : read(rest));
        } catch (IOException e) {
            throw new IllegalArgumentException(e instanceof EOFException ? "it is cut short" : e.getMessage(), e);
        }
    }

    /** A sign that it has never met counts for nothing. */
    Model modelFor(List<Sign> wanted) {
        Encoding from = new Encoding(signs);
        Encoding to = new Encoding(wanted);
        Map<Sign, Deque<Integer>> places = new HashMap<>();
        for (int sign = 0; sign < signs.size(); sign++) {
            places.computeIfAbsent(signs.get(sign), key -> new ArrayDeque<>()).add(sign);
        }
        Network fitted = new Network(to.inputs);
        fitted.copy(Encoding.BIAS, network, Encoding.BIAS, 1);
        for (int sign = 0; sign < wanted.size(); sign++) {
            Integer known =
                    places.getOrDefault(wanted.get(sign), new ArrayDeque<>()).poll();
            if (known != null) {
                fitted.copy(to.trend(sign), network, from.trend(known), to.trend(sign + 1) - to.trend(sign));
            }
        }
        fitted.copy(to.inputs, network, from.inputs, Network.OUTPUT_ROWS);
        return new Model(fitted, scale);
    }
}
