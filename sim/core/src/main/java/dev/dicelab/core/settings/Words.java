package dev.dicelab.core.settings;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Wording shared by error messages: quoting, lists, and the nearest valid word. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 24;
    private static final int MOST_SLIPS = 3;
    /** Gives up early, with -1, which counts where each of many faults is held against thousands of names. */
    private static final LevenshteinDistance FEW_SLIPS = new LevenshteinDistance(MOST_SLIPS);

    private Words() {}

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** "a, b or c", cut short if it is long. */
    public static String list(Collection<String> words, String conjunction) {
        List<String> all = List.copyOf(words);
        if (all.size() > LONGEST_LIST) {
            return String.join(", ", all.subList(0, LONGEST_LIST)) + ", ...";
        }
        if (all.size() < 2) {
            return String.join("", all);
        }
        return String.join(", ", all.subList(0, all.size() - 1)) + " " + conjunction + " " + all.get(all.size() - 1);
    }

    /** The end of a message about an unknown word: the likely one, or else all that are valid. */
    public static String suggest(String word, Collection<String> valid) {
        return likely(word, valid)
                .map(near -> "; did you mean " + quote(near) + "?")
                .orElse(valid.isEmpty() ? "; there are none" : "; expected " + list(valid, "or"));
    }

    /** The valid word that this one is probably a slip for. */
    public static Optional<String> likely(String word, Collection<String> valid) {
        String typed = comparable(word);
        String nearest = "";
        int least = MOST_SLIPS + 1;
        for (String candidate : valid) {
            String known = comparable(candidate);
            int distance = isSwap(typed, known) ? 1 : FEW_SLIPS.apply(typed, known);
            if (distance >= 0 && distance < least) {
                nearest = candidate;
                least = distance;
            }
        }
        return least <= Math.min(MOST_SLIPS, (Math.max(word.length(), nearest.length()) + 2) / 3)
                ? Optional.of(nearest)
                : Optional.empty();
    }

    /** Whether one letter is wrong, missing, extra or swapped with its neighbour. */
    public static boolean isOneSlip(String typed, String known) {
        return isSwap(typed, known) || FEW_SLIPS.apply(typed, known) == 1;
    }

    /** Two neighbours typed in the wrong order are one slip, though they take two edits. */
    private static boolean isSwap(String a, String b) {
        int i = a.length() == b.length() ? Arrays.mismatch(a.toCharArray(), b.toCharArray()) : -1;
        return i >= 0
                && i + 1 < a.length()
                && a.charAt(i) == b.charAt(i + 1)
                && a.charAt(i + 1) == b.charAt(i)
                && a.endsWith(b.substring(i + 2));
    }

    public static List<String> nearest(String word, Collection<String> valid, int count) {
        return valid.stream()
                .map(candidate -> Map.entry(candidate, distance(word, candidate)))
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether two words differ only in letter case, or in the width of their letters. */
    public static boolean same(String a, String b) {
        return narrow(a).equalsIgnoreCase(narrow(b));
    }

    /** With plain letters, digits and signs for the full-width ones that an East Asian keyboard types. */
    public static String narrow(String text) {
        char[] plain = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '\uFF01' && c <= '\uFF5E') {
                plain = plain == null ? text.toCharArray() : plain;
                plain[i] = (char) (c - '\uFF01' + '!');
            }
        }
        return plain == null ? text : new String(plain);
    }

    private static int distance(String a, String b) {
        return LevenshteinDistance.getDefaultInstance().apply(comparable(a), comparable(b));
    }

    private static String comparable(String word) {
        return narrow(word.substring(0, Math.min(word.length(), 100))).toLowerCase(Locale.ROOT);
    }
}
