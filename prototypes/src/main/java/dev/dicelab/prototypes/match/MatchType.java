package dev.dicelab.prototypes.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Race;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code game: match}. */
public final class MatchType implements GameType {
    static final List<String> SEATS = List.of("first", "second");

    private static final List<String> DEFAULT_NAMES = List.of("First", "Second");
    private static final int MAX_NAME_BYTES = 64;

    @Override
    public String name() {
        return "match";
    }

    @Override
    public Game load(Setting file) {
        return read(file);
    }

    static DiceMatch read(Setting file) {
        return file.readAll(MatchType::match);
    }

    private static DiceMatch match(Setting file) {
        file.allowBesideHeader(Stream.concat(Race.KEYS.stream(), Stream.of("scoring", "dice", "seats"))
                .toArray(String[]::new));
        Optional<Scoring> scoring = file.attempt(Scoring::read);
        // Even random play needs only about one turn for every 100 points of the target.
        Race race = Race.read(file, 2000, 10, scoring.map(Scoring::opening).orElse(0));
        DiceBox box = new DiceBox(file);
        List<String> names = new ArrayList<>();
        List<List<MatchDie>> dice = new ArrayList<>();
        for (int i = 0; i < SEATS.size(); i++) {
            String key = SEATS.get(i);
            Optional<Setting> seat = file.find("seats")
                    .flatMap(seats -> seats.allow(SEATS).find(key))
                    .map(found -> found.allow("name", "dice"));
            names.add(seat.flatMap(found -> found.find("name"))
                    .flatMap(name -> name.attempt(MatchType::seatName))
                    .filter(name -> !name.isEmpty())
                    .orElse(DEFAULT_NAMES.get(i)));
            dice.add(seat.flatMap(found -> found.find("dice"))
                    .flatMap(six -> six.attempt(box::six))
                    .orElse(Collections.nCopies(FaceSets.DICE, MatchDie.FAIR)));
        }
        return new DiceMatch(race, scoring.orElseThrow(), List.copyOf(names), List.copyOf(dice));
    }

    private static String seatName(Setting name) {
        if (!(name.node() instanceof Node.Scalar scalar)) {
            throw name.expected("text");
        }
        if (scalar.text()
                .codePoints()
                .anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw name.error("a seat's name cannot have control characters or half a character");
        }
        int bytes = scalar.text().getBytes(UTF_8).length;
        if (bytes > MAX_NAME_BYTES) {
            throw name.error("a seat's name has at most " + MAX_NAME_BYTES + " bytes in UTF-8, and this has " + bytes);
        }
        return scalar.text();
    }
}
