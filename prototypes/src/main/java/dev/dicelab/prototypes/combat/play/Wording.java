package dev.dicelab.prototypes.combat.play;

import dev.dicelab.core.game.Actions;
import dev.dicelab.prototypes.combat.spec.CombatDie;
import dev.dicelab.prototypes.combat.spec.Effect;
import dev.dicelab.prototypes.combat.spec.Spec;
import dev.dicelab.prototypes.combat.state.Board;
import dev.dicelab.prototypes.combat.state.Ring;
import dev.dicelab.prototypes.combat.state.Unit;
import dev.dicelab.prototypes.combat.state.Verb;
import java.util.Optional;
import java.util.stream.Stream;

/** Actions and enemies in a designer's words. */
public record Wording(Board board, Options options) {

    public String of(int action) {
        Spec spec = board.spec;
        int verb = Actions.verb(action);
        int place = Verb.place(action);
        String word = Verb.WORDS.get(verb);
        return switch (verb) {
            case Verb.PLAY -> "play " + card(action) + where(action);
            case Verb.ETCH -> "etch " + card(action) + " on " + face(place);
            case Verb.SCRAPE -> "scrape " + face(place);
            case Verb.NUDGE ->
                "nudge " + die(place / 2) + (Verb.direction(action) == Verb.FORWARD ? " forward" : " back");
            case Verb.REROLL, Verb.USE -> word + " " + die(place);
            case Verb.SPEND -> "spend " + shown(place);
            case Verb.TARGET -> "target " + enemy(board.units.unit(place));
            case Verb.CHOOSE, Verb.DRINK, Verb.REMOVE, Verb.UPGRADE -> word + " " + card(action);
            case Verb.GO -> "go " + spec.map().rooms().get(Verb.card(action)).name();
            case Verb.PICK, Verb.BUY ->
                word + " " + spec.run().rewards().get(Verb.card(action)).name();
            default -> word;
        };
    }

    /**
     * The verb, with its card and its die, so that two players' moves can be counted side by side. Moves that only carry
     * the turn on have no kind.
     */
    public Optional<String> kindOf(int action) {
        String word = Verb.WORDS.get(Actions.verb(action));
        return switch (Actions.verb(action)) {
            case Verb.PLAY, Verb.CHOOSE -> Optional.of(word + " " + card(action));
            case Verb.ETCH -> Optional.of(word + " " + card(action) + " on " + kindOfDie(action));
            case Verb.SCRAPE, Verb.NUDGE, Verb.REROLL, Verb.USE -> Optional.of(word + " " + kindOfDie(action));
            case Verb.PICK, Verb.SKIP, Verb.DRINK, Verb.GO, Verb.BUY, Verb.REMOVE, Verb.UPGRADE ->
                Optional.of(of(action));
            default -> Optional.empty();
        };
    }

    private String kindOfDie(int action) {
        return "the " + board.spec.dice().get(options.die(action)).kind() + " die";
    }

    private String card(int action) {
        return board.spec.cards().get(Verb.card(action)).name();
    }

    private String where(int action) {
        if (!options.isInstant(Verb.card(action))) {
            return " in slot " + (Verb.place(action) + 1);
        }
        return options.die(action) < 0 ? "" : " with " + shown(options.die(action));
    }

    private String die(int die) {
        return board.spec.dice().get(die).name();
    }

    private String face(int place) {
        Ring ring = board.dice.ofFace(place);
        return die(ring.die) + " " + (place - ring.offset + 1);
    }

    /** What a die shows, after its kind if the pool has several. */
    private String shown(int die) {
        Spec spec = board.spec;
        boolean mixed = spec.dice().stream().map(CombatDie::kind).distinct().count() > 1;
        return (mixed ? spec.dice().get(die).kind() + " " : "") + spec.faceName(die, board.dice.rings[die].shows());
    }

    /** Its name, and a number if a fight can have several of that name. */
    public String enemy(Unit enemy) {
        Spec spec = board.spec;
        String name = spec.enemies().get(enemy.kind()).name();
        boolean several = Stream.concat(
                                spec.encounters().get(board.progress.encounter()).enemies().stream(),
                                spec.inPlay()
                                        .effects(Effect.Summon.class)
                                        .flatMap(summon -> Stream.of(summon.kind(), summon.kind())))
                        .filter(kind -> spec.enemies().get(kind).name().equals(name))
                        .count()
                > 1;
        return several ? name + " " + enemy.number() : name;
    }
}
