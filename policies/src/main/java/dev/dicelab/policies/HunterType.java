package dev.dicelab.policies;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.game.PlayException;
import dev.dicelab.core.hunt.Drafted;
import dev.dicelab.core.hunt.Hunter;
import dev.dicelab.core.hunt.Leanings;
import dev.dicelab.core.hunt.LoopSeeker;
import dev.dicelab.core.hunt.Piece;
import dev.dicelab.core.hunt.Practice;
import dev.dicelab.core.hunt.Yardstick;
import dev.dicelab.core.keys.Key;
import dev.dicelab.core.keys.Keys;
import dev.dicelab.core.keys.Shape;
import dev.dicelab.core.policy.Player;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyKeys;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.random.Seeds;
import dev.dicelab.core.settings.InputException;
import dev.dicelab.core.settings.Setting;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code policy: hunter}: the players of {@code hunt}, so that what they find can be replayed. */
public final class HunterType implements PolicyType {
    private static final Shape<List<Setting>> NAMES =
            Shape.oneOrMore(Shape.text().unread());
    private static final Key<Integer> FIGHTS = Key.of(
                    "fights", Shape.whole(0, 10_000_000), "The games that it learns from.")
            .orElse(4000);
    private static final Key<List<Setting>> KEEN =
            Key.of("keen", NAMES, "Cards that it is to try hard to use.").orElse(List.of(), "none");
    private static final Key<List<Setting>> WITHOUT =
            Key.of("without", NAMES, "Verbs that it must do without.").orElse(List.of(), "none");
    private static final Key<Boolean> LOOPS =
            Key.flag("loops", "Whether it plays by chance and looks for a turn that never ends.");
    private static final Key<Setting> PARAMS = PolicyKeys.params(Keys.of(FIGHTS, KEEN, WITHOUT, LOOPS));
    private static final Keys KEYS = Keys.of(PolicyKeys.KIND, PARAMS);

    /** No seed that can be typed leads to the games that it learns from. */
    private static final long SEED = ~Seeds.of("hunter");

    @Override
    public String name() {
        return "hunter";
    }

    @Override
    public Optional<Keys> declaredKeys() {
        return Optional.of(KEYS);
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        Setting params = PARAMS.orEmpty(KEYS.checkFile(file));
        if (!(game instanceof Drafted drafted)) {
            throw PolicyKeys.KIND.get(file).error("the hunter plays only fights and runs");
        }
        Set<String> without = Set.copyOf(among(WITHOUT.in(params), game.verbs()));
        List<String> keen = among(
                KEEN.in(params), drafted.pieces().stream().map(Piece::name).toList());
        return LOOPS.in(params)
                ? () -> new LoopSeeker(drafted, without)
                : new Practised(drafted, without, keen, FIGHTS.in(params));
    }

    private static List<String> among(List<Setting> names, List<String> known) {
        return names.stream().map(name -> known.get(name.indexIn(known))).toList();
    }

    /** It learns when it is first asked to play. */
    private static final class Practised implements Policy {
        private final Drafted game;
        private final Set<String> without;
        private final List<String> keen;
        private final int fights;
        private @Nullable Leanings learnt;

        Practised(Drafted game, Set<String> without, List<String> keen, int fights) {
            this.game = game;
            this.without = without;
            this.keen = keen;
            this.fights = fights;
        }

        private synchronized Leanings learnt() {
            if (learnt == null) {
                try {
                    Yardstick yardstick = Yardstick.of(game, fights / 8, SEED);
                    learnt = new Practice(game, yardstick, without)
                            .master(keen, fights - Yardstick.games(fights / 8), SEED);
                } catch (PlayException e) {
                    throw new InputException(e.getMessage() + " (while the policy 'hunter' was learning)", e);
                }
            }
            return learnt;
        }

        @Override
        public Player newPlayer() {
            Hunter hunter = new Hunter(game, without);
            hunter.adopt(learnt());
            return hunter;
        }
    }
}
