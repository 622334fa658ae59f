package dev.dicelab.core.dice.piece;

import dev.dicelab.core.dice.notation.RollRule;
import dev.dicelab.core.settings.Faults;
import dev.dicelab.core.settings.Node;
import dev.dicelab.core.settings.Numbers;
import dev.dicelab.core.settings.Setting;
import dev.dicelab.core.settings.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the roll rules of a board file, at any depth and in the file's order. */
final class Boards {
    private static final String TYPE = "DiceRollRule";
    private static final String ROLLS = "diceRolls";

    /** Each rule's odds are worked out as it is read, so their dice together have a limit too. */
    private static final int MAX_DICE = 100_000;

    private final Faults faults;
    private final String fileName;
    private final List<BoardRule> rules = new ArrayList<>();
    private int dice;
    private boolean isBoard;

    private Boards(String fileName, Faults faults) {
        this.faults = faults;
        this.fileName = fileName;
    }

    /** Warnings call the file by its name alone, since results hold no folder. Empty if it is no board file. */
    static Optional<List<BoardRule>> rulesIn(Node root, String fileName, Faults faults) {
        Boards board = new Boards(fileName, faults);
        board.search(root, "");
        return board.isBoard ? Optional.of(board.rules) : Optional.empty();
    }

    private void search(Node node, String pointer) {
        if (node instanceof Node.Mapping && isRule(new Setting(pointer, node), pointer.isEmpty())) {
            isBoard = true;
            new Setting(pointer, node, faults).check(map -> add(map, pointer));
            if (dice > MAX_DICE) {
                throw new Setting(pointer, node)
                        .get(ROLLS)
                        .error("the file is unusually large: its rules have more than " + Numbers.grouped(MAX_DICE)
                                + " dice");
            }
        }
        Trees.children(node)
                .forEach((key, child) ->
                        search(child, pointer + "/" + key.replace("~", "~0").replace("/", "~1")));
    }

    /** Rules of other types roll dice too, but have odds of their own only if they list outcomes. */
    private static boolean isRule(Setting map, boolean alone) {
        Optional<String> type = Trees.text(map.node(), "type");
        return type.filter(TYPE::equalsIgnoreCase).isPresent()
                || map.find(ROLLS)
                        .filter(rolls -> (alone && type.isEmpty())
                                || (Trees.children(rolls.node()).get("outcomes") instanceof Node.Sequence list
                                        && !list.items().isEmpty()))
                        .isPresent();
    }

    private void add(Setting map, String pointer) {
        Setting rolls = map.get(ROLLS);
        RollRule rule = RollRule.read(rolls);
        dice += rule.dice();
        List<String> outcomes = new ArrayList<>();
        for (Setting outcome : rolls.find("outcomes").map(Setting::oneOrMore).orElse(List.of())) {
            outcomes.add(outcome.find("rule")
                    .flatMap(then -> Trees.text(then.node(), "id"))
                    .orElse("outcome " + (outcomes.size() + 1)));
        }
        Optional<String> id = Trees.text(map.node(), "id");
        String place = Stream.concat(id.stream(), Stream.of(pointer))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" at "));
        rules.add(new BoardRule(
                id.orElse(pointer.isEmpty() ? fileName : pointer),
                pointer,
                place.isEmpty() ? fileName : fileName + ": " + place,
                rule,
                outcomes));
    }
}
