package dev.dicelab.testing;

import dev.dicelab.core.catalog.BuiltIn;
import dev.dicelab.core.catalog.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that the tests of several modules read, as named from a module at the top of the repository. */
public final class Fixtures {
    public static final String SAMPLES = "../cli/src/test/resources/samples/";
    public static final String FIGHT = SAMPLES + "fight.yaml";
    public static final String REFERENCE = SAMPLES + "reference-policy.yaml";
    public static final String BATTLERS = "../examples/battlers/";
    public static final String ACT = "../examples/act/act.yaml";
    public static final String OWN = "../prototypes/src/test/resources/";
    public static final String DECK = OWN + "battlers/deck.yaml";
    public static final String POOL = OWN + "battlers/pool.yaml";
    public static final String SLOTS = OWN + "battlers/slots.yaml";
    public static final String POOL_MAP = OWN + "battlers/map.yaml";
    public static final String EVERY_MECHANIC = OWN + "mechanics/everything.yaml";
    public static final String EVERY_EXPERIMENT = OWN + "every-experiment.yaml";

    /** The fights in {@link #BATTLERS}. */
    public static final List<String> BATTLER_NAMES = List.of(
            "worm",
            "louse-cultist",
            "nob",
            "sentries",
            "fungi-slime",
            "lagavulin",
            "armoury",
            "band",
            "third-die",
            "summoner");

    private Fixtures() {}

    public static Stream<String> builtInPrototypes() {
        return Studies.factory().catalog().builtIns().stream()
                .filter(builtIn -> builtIn.kind() == Kind.PROTOTYPE)
                .map(BuiltIn::name);
    }

    /** The blocks of code in the README and the manual. */
    public static Stream<String> manualBlocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        try (Stream<Path> pages = Files.walk(Path.of("../docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            pages.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList()) {
                Pattern.compile("(?s)```" + language + "\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(block -> blocks.add(block.group(1)));
            }
        }
        return blocks.stream();
    }
}
