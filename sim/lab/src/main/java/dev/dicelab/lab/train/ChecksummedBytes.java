package dev.dicelab.lab.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;

/** A trained player with a checksum after it. It is not compressed, since that would differ from one Java to the next. */
final class ChecksummedBytes {
    private static final int CHECKSUM = 64;

    private ChecksummedBytes() {}

    static byte[] withChecksum(byte[] player) {
        return ArrayUtils.addAll(player, DigestUtils.sha256Hex(player).getBytes(UTF_8));
    }

    static byte[] checked(byte[] stored) throws IOException {
        byte[] player = Arrays.copyOf(stored, Math.max(0, stored.length - CHECKSUM));
        if (!Arrays.equals(withChecksum(player), stored)) {
            throw new IOException("its checksum is wrong");
        }
        return player;
    }
}
