package dev.dicelab.lab.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes and reads data in memory, where a failure is a fault in the code and not in a disk. */
public final class Bytes {
    public interface Writing {
        void to(DataOutput out) throws IOException;
    }

    public interface Reading<T> {
        T from(DataInput in) throws IOException;
    }

    private Bytes() {}

    public static byte[] of(Writing writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writing.to(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }

    /** The reading must take every byte. */
    public static <T> T read(byte[] bytes, Reading<T> reading) {
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        try {
            T read = reading.from(new DataInputStream(in));
            if (in.available() > 0) {
                throw new IOException(in.available() + " bytes are left over");
            }
            return read;
        } catch (IOException e) {
            throw new IllegalStateException("bytes were not read as they were written", e);
        }
    }
}
