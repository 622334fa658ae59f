package dev.dicelab.lab.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Whole numbers in as few bytes as they need (zigzag, then seven bits to a byte), and text of any length. */
public final class Packed {
    private Packed() {}

    public static void write(DataOutput out, long value) throws IOException {
        long rest = (value << 1) ^ (value >> 63);
        while ((rest >>> 7) != 0) {
            out.writeByte((int) (rest & 0x7f) | 0x80);
            rest >>>= 7;
        }
        out.writeByte((int) rest);
    }

    public static long readLong(DataInput in) throws IOException {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = in.readUnsignedByte();
            bits |= (long) (next & 0x7f) << shift;
            if (next < 0x80) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw new IOException("a number does not end");
    }

    public static int readInt(DataInput in) throws IOException {
        long value = readLong(in);
        if (value != (int) value) {
            throw new IOException("a number is too large");
        }
        return (int) value;
    }

    public static void write(DataOutput out, byte[] bytes) throws IOException {
        write(out, bytes.length);
        out.write(bytes);
    }

    public static byte[] readBytes(DataInput in) throws IOException {
        byte[] bytes = new byte[readInt(in)];
        in.readFully(bytes);
        return bytes;
    }

    public static void write(DataOutput out, String text) throws IOException {
        write(out, text.getBytes(UTF_8));
    }

    public static String readText(DataInput in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }
}
