package delve;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;

/** {@code game: delve}. Each reader of a {@link Setting} refuses a bad value with its file, line and key. */
public final class DelveType implements GameType {
    @Override
    public String name() {
        return "delve";
    }

    @Override
    public Game load(Setting prototype) {
        prototype.allowBesideHeader("delves", "goal", "rope", "cards");
        List<Delve.Card> cards = new ArrayList<>();
        prototype.get("cards").entries().forEach((name, card) -> {
            card.allow("copies", "gold", "trap");
            cards.add(new Delve.Card(
                    name,
                    card.get("copies").integer(1, 1000),
                    card.integer("gold", 0, 1000, 0),
                    card.find("trap").map(Setting::bool).orElse(false)));
        });
        if (cards.isEmpty()) {
            throw prototype.get("cards").error("a deck needs a card");
        }
        return new Delve(
                prototype.get("delves").integer(1, 100),
                prototype.get("goal").integer(1, 1_000_000),
                prototype.find("rope").map(Setting::bool).orElse(false),
                List.copyOf(cards));
    }
}
