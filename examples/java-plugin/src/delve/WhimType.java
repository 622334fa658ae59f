package delve;

import dev.dicelab.core.game.Game;
import dev.dicelab.core.policy.Policy;
import dev.dicelab.core.policy.PolicyType;
import dev.dicelab.core.settings.Setting;

/** {@code policy: whim}, for any game: the first verb in some share of its moves, and otherwise the default action. */
public final class WhimType implements PolicyType {
    @Override
    public String name() {
        return "whim";
    }

    @Override
    public Policy prepare(Setting file, Game game) {
        file.allowBesideHeader("policy", "params");
        int percent = file.get("params").allow("percent").get("percent").integer(0, 100);
        return () -> {
            int[] actions = new int[game.maxActions()];
            return (view, luck) ->
                    luck.nextInt(100) < percent && view.legal(0, actions, 0) > 0 ? actions[0] : view.defaultAction();
        };
    }
}
