package dev.dicelab.core.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;

/** Turns a seed text and a game's index into that game's seed. */
public final class Seeds {
    private Seeds() {}

    /** 64-bit FNV-1a over the UTF-8 bytes of the text in Unicode's composed form, then mixed. */
    public static long of(String text) {
        long hash = 0xCBF29CE484222325L;
        for (byte b : Normalizer.normalize(text, Normalizer.Form.NFC).getBytes(UTF_8)) {
            hash = (hash ^ (b & 0xFF)) * 0x100000001B3L;
        }
        return SplitMix.mix(hash);
    }

    /** The seed of one game of a batch. It depends on nothing else, so any thread can play any game. */
    public static long game(long batchSeed, long index) {
        return SplitMix.draw(batchSeed, index);
    }
}
