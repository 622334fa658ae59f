package dev.dicelab.prototypes.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.GameType;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.prototypes.race.Positions;
import dev.dicelab.prototypes.race.Race;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** {@code game: match}. */
public final class MatchType implements GameType {
    static final List<String> SEATS = List.of("first", "second");

    private static final List<String> DEFAULT_NAMES = List.of("First", "Second");
    private static final int MAX_NAME_BYTES = 64;
    private static final int DEFAULT_TARGET = 2000;

    private static final Key<String> NAME =
            Key.of("name", Shape.text().readBy(MatchType::seatName), "What it is called.");
    private static final List<Key<Setting>> EACH_SEAT = SEATS.stream()
            .map(seat -> Key.of(seat, Shape.map(Keys.of(NAME, DieCatalog.SIX)), "The " + seat + " seat."))
            .toList();
    private static final Key<Setting> BOTH_SEATS = Key.of("seats", Shape.map(Keys.of(EACH_SEAT)), "The two players.");
    private static final Keys KEYS = Race.keys(DEFAULT_TARGET).and(Scoring.KEY, DieCatalog.OWN, BOTH_SEATS);

    @Override
    public String name() {
        return "match";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Keys declaredPosition() {
        return Positions.KEYS.and(TypedThrow.KEY);
    }

    @Override
    public Game load(Setting file) {
        return read(file);
    }

    static DiceMatch read(Setting file) {
        return file.readAll(MatchType::match);
    }

    private static DiceMatch match(Setting file) {
        KEYS.checkFile(file);
        Optional<Scoring> scoring = file.attempt(Scoring::read);
        // Even random play needs only about one turn for every 100 points of the target.
        Race race = Race.read(
                file, DEFAULT_TARGET, 10, scoring.map(Scoring::opening).orElse(0));
        DieCatalog catalog = new DieCatalog(file);
        List<String> names = new ArrayList<>();
        List<List<MatchDie>> dice = new ArrayList<>();
        for (int i = 0; i < SEATS.size(); i++) {
            Optional<Setting> seat = BOTH_SEATS.find(file).flatMap(EACH_SEAT.get(i)::find);
            names.add(
                    seat.flatMap(NAME::attempt).filter(name -> !name.isEmpty()).orElse(DEFAULT_NAMES.get(i)));
            dice.add(seat.flatMap(DieCatalog.SIX::find)
                    .flatMap(six -> six.attempt(catalog::six))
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
