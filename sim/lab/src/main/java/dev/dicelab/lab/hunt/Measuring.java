package dev.dicelab.lab.hunt;

import dev.dicelab.core.hunt.Build;
import dev.dicelab.lab.hunt.bout.Swings;
import dev.dicelab.lab.results.Discovery;
import dev.dicelab.lab.results.Style;
import dev.dicelab.lab.results.Synergy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The steps of a hunt that go by swing, the most pressing first, so that a budget runs out on what matters least. */
final class Measuring {
    private static final int CALIBRATING_DECKS = 8;

    final ComboHunt combos;
    final Map<Build, Swings> screened = new LinkedHashMap<>();
    final List<Synergy> synergies = new ArrayList<>();
    final List<Style> builds = new ArrayList<>();

    private final Ground ground;
    private final DeckDesign design;
    private final List<List<String>> loops;

    /** No deck that holds one of those sets is measured, since its swing would have no meaning. */
    Measuring(Ground ground, DeckDesign design, List<List<String>> loops) {
        this.ground = ground;
        this.design = design;
        this.loops = loops;
        combos = new ComboHunt(ground, design, loops);
    }

    void run(List<Build> decks, Set<Discovery.Kind> kinds) {
        List<Build> sound =
                decks.stream().filter(deck -> !Subsets.holdsAny(deck, loops)).toList();
        // The last decks are those that owe nothing to the words of the rules.
        ground.calibrate(sound.subList(Math.max(0, sound.size() - CALIBRATING_DECKS), sound.size()));
        screened.putAll(ground.ledger.play(sound, ground::screening));
        ground.setUsual(screened.values());
        Singles singles = new Singles(ground);
        Map<Build, Double> swings = new LinkedHashMap<>();
        screened.forEach((deck, seen) -> swings.put(deck, seen.first().swing()));
        combos.find(swings, singles);
        Solos solos = new Solos(ground);
        StandIns standIns = new StandIns(ground, singles, solos);
        new DominantHunt(ground).find(standIns);
        if (kinds.size() == Discovery.Kind.values().length) {
            new SpikeHunt(ground).find(standIns);
            synergies.addAll(combos.grid());
            builds.addAll(new BuildMap(ground, design, loops).draw(screened));
            new DeadHunt(ground, design, solos, loops).find(singles, new AdditiveFit(design.pool(), swings).surplus);
            solos.findOutclassed();
        }
    }
}
