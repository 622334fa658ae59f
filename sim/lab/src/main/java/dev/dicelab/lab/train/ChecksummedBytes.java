package dev.dicelab.lab.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.lab.saved.Fingerprints;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A trained player with a checksum after it. It is not compressed, since that would differ from one Java to the next. */
final class ChecksummedBytes {
    private static final int CHECKSUM = 64;

    private ChecksummedBytes() {}

    static byte[] seal(byte[] player) {
        return ByteBuffer.allocate(player.length + CHECKSUM)
                .put(player)
                .put(Fingerprints.of(player).getBytes(UTF_8))
                .array();
    }

    static byte[] open(byte[] sealed) throws IOException {
        byte[] player = Arrays.copyOf(sealed, Math.max(0, sealed.length - CHECKSUM));
        if (!Arrays.equals(seal(player), sealed)) {
            throw new IOException("its checksum is wrong");
        }
        return player;
    }
}
