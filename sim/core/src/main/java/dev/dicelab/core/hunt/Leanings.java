package dev.dicelab.core.hunt;

import java.util.Map;

/** What a {@link Hunter} has learnt: how much it likes each trait of a move, by name. For any other it has its hunch. */
public record Leanings(Map<String, Float> byTrait) {
    public static final Leanings NONE = new Leanings(Map.of());
}
