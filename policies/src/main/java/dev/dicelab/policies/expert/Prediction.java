package dev.dicelab.policies.expert;

/** What a position is thought to lead to: a chance to win, and a final score in units of {@link Model#scale}. */
final class Prediction {

    float win;
    float score;

    void set(float newWin, float newScore) {
        win = newWin;
        score = newScore;
    }

    void set(Prediction other) {
        set(other.win, other.score);
    }

    void add(Prediction other, float weight) {
        set(win + weight * other.win, score + weight * other.score);
    }
}
