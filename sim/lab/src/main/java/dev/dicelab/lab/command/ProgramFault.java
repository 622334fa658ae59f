package dev.dicelab.lab.command;

/** Something that a program did wrong, or would not do. It is not used again after one. */
final class ProgramFault extends RuntimeException {
    /** The fault came before any game was asked for. */
    static final long NO_GAME = -1;

    enum Kind {
        /** It answered with an error. Other settings may do, so a search can go on. */
        REFUSED,
        /** It crashed or hung. Answers may have been lost with it, so the game at fault may be a later one. */
        STOPPED,
        WRONG
    }

    final Kind kind;
    final long game;

    ProgramFault(Kind kind, long game, String problem) {
        super(problem);
        this.kind = kind;
        this.game = game;
    }

    static ProgramFault of(String problem) {
        return new ProgramFault(Kind.WRONG, NO_GAME, problem);
    }

    ProgramFault in(long index) {
        return new ProgramFault(kind, index, problem());
    }

    String problem() {
        return String.valueOf(getMessage());
    }
}
