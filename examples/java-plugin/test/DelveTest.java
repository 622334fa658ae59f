import delve.DelveType;
import dev.dicelab.core.conformance.Conformance;

/** The conformance test as an author calls it. The same call can be the body of a JUnit test. */
public final class DelveTest {
    public static void main(String[] args) {
        Conformance.verify(new DelveType(), """
                game: delve
                delves: 3
                goal: 6
                rope: true
                cards:
                  gem: {copies: 6, gold: 2}
                  trap: {copies: 3, trap: true}
                """);
        System.out.println("Delve keeps the contract.");
    }
}
