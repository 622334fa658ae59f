package dev.dicelab.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.apache.commons.io.function.Uncheck;

/** Tells whether a file is as it was written. A checkout may change line ends, so carriage returns do not count. */
final class Checksum {
    private Checksum() {}

    static String of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in);
        }
    }

    static String of(String text) {
        return Uncheck.get(() -> of(new ByteArrayInputStream(text.getBytes(UTF_8))));
    }

    private static String of(InputStream in) throws IOException {
        CRC32C sum = new CRC32C();
        byte[] buffer = new byte[1 << 16];
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            int kept = 0;
            for (int i = 0; i < length; i++) {
                if (buffer[i] != '\r') {
                    buffer[kept++] = buffer[i];
                }
            }
            sum.update(buffer, 0, kept);
        }
        return Long.toHexString(sum.getValue());
    }
}
