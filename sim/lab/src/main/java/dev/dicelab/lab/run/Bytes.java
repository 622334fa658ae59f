package dev.dicelab.lab.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;

/** Writes and reads data in memory, where a failure is a fault in the code and not in a disk. */
public final class Bytes {

    private Bytes() {}

    public static byte[] of(IOConsumer<DataOutput> writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Uncheck.accept(writing, new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    /** The reading must take every byte. */
    public static <T> T read(byte[] bytes, IOFunction<DataInput, T> reading) {
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        try {
            T read = reading.apply(new DataInputStream(in));
            if (in.available() > 0) {
                throw new IOException(in.available() + " bytes are left over");
            }
            return read;
        } catch (IOException e) {
            throw new IllegalStateException("bytes were not read as they were written", e);
        }
    }
}
