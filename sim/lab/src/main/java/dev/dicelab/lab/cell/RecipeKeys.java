package dev.dicelab.lab.cell;

import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Setting;

/** The keys with which a study or a charter says who plays what. */
public final class RecipeKeys {
    public static final Key<Setting> POLICY = Key.of(Recipe.POLICY, Shape.file(), "Who plays.");
    public static final Key<Setting> OPPONENT =
            Key.of(Recipe.OPPONENT, Shape.file(), "Who sits second in a game of two seats.");
    public static final Key<Setting> SET = Key.of(
            "set",
            Shape.byName(Shape.anything()).unread(),
            "Changes to the prototype or its policies, by a path such as enemy.hp. '@FILE' is that file's content.");

    public static final Keys ALL = Keys.of(POLICY, OPPONENT, SET);

    private RecipeKeys() {}
}
