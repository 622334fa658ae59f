package dev.dicelab.core.expr;

import dev.dicelab.core.expr.Expr.Binary;
import dev.dicelab.core.expr.Expr.Operator;
import dev.dicelab.core.expr.Expr.Prefix;
import dev.dicelab.core.expr.Expr.Unary;
import dev.dicelab.core.game.Variable;
import dev.dicelab.core.game.View;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Compiles an expression to a class of its own. Each variable's reading sits in a constant of that class, so the JIT
 * inlines it and the expression runs like hand-written code. No text of the user's reaches the class: only numbers,
 * arithmetic and calls to those readings.
 */
public final class ExprCompiler {
    /** Equal expressions share a class, so the cells of a sweep do not each start cold. */
    private static final Map<Expr, Formula> COMPILED = new ConcurrentHashMap<>();

    private static final double SLACK = 1e-9;
    private static final Type SELF = Type.getObjectType(Type.getInternalName(Formula.class) + "Code");
    private static final Type READING = Type.getType(Variable.Reading.class);
    private static final Type COMPILER = Type.getType(ExprCompiler.class);
    private static final String VIEW = View.class.getName();
    private static final Method READ = Method.getMethod("double read(" + VIEW + ", int)");

    private final GeneratorAdapter code;
    private final List<Variable> variables;

    private ExprCompiler(GeneratorAdapter code, List<Variable> variables) {
        this.code = code;
        this.variables = variables;
    }

    public static Formula compile(Expr expr) {
        return COMPILED.computeIfAbsent(expr, ExprCompiler::define);
    }

    /** Called by compiled code. */
    static double divide(double dividend, double divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("division by zero");
        }
        return dividend / divisor;
    }

    /** Rounds down as on paper: in binary 0.29 * 100 falls just short of 29, and must still give 29. */
    public static double floor(double value) {
        return Math.floor(value + SLACK);
    }

    /** Called by compiled code. */
    static double ceil(double value) {
        return Math.ceil(value - SLACK);
    }

    /** Called by compiled code. The remainder has the divisor's sign, as in a spreadsheet. */
    static double mod(double dividend, double divisor) {
        return dividend - divisor * floor(divide(dividend, divisor));
    }

    /** Called by compiled code, to fill its constants. */
    static Variable.Reading reading(MethodHandles.Lookup compiled, int index) throws IllegalAccessException {
        return MethodHandles.classDataAt(compiled, "_", Variable.class, index).reading();
    }

    private static Formula define(Expr expr) {
        List<Variable> variables = expr.variables();
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {Type.getInternalName(Formula.class)};
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, SELF.getInternalName(), null, "java/lang/Object", interfaces);
        writeConstants(writer, variables.size());
        writeConstructor(writer);
        GeneratorAdapter code = method(writer, Opcodes.ACC_PUBLIC, "double value(" + VIEW + ", int, double[])");
        new ExprCompiler(code, variables).push(expr);
        finish(code);
        try {
            return (Formula) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(writer.toByteArray(), variables, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a compiled expression did not load", e);
        }
    }

    private static void writeConstants(ClassWriter writer, int count) {
        String lookup = MethodHandles.Lookup.class.getName();
        GeneratorAdapter code = method(writer, Opcodes.ACC_STATIC, "void <clinit>()");
        for (int i = 0; i < count; i++) {
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "v" + i, READING.getDescriptor(), null, null);
            code.invokeStatic(Type.getType(MethodHandles.class), Method.getMethod(lookup + " lookup()"));
            code.push(i);
            code.invokeStatic(COMPILER, Method.getMethod(READING.getClassName() + " reading(" + lookup + ", int)"));
            code.putStatic(SELF, "v" + i, READING);
        }
        finish(code);
    }

    private static void writeConstructor(ClassWriter writer) {
        GeneratorAdapter code = method(writer, 0, "void <init>()");
        code.loadThis();
        code.invokeConstructor(Type.getType(Object.class), Method.getMethod("void <init>()"));
        finish(code);
    }

    private static GeneratorAdapter method(ClassWriter writer, int access, String signature) {
        return new GeneratorAdapter(access, Method.getMethod(signature), null, null, writer);
    }

    private static void finish(GeneratorAdapter code) {
        code.returnValue();
        code.endMethod();
    }

    /** Leaves the expression's value on the stack. */
    private void push(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            code.push(constant.value());
        } else if (expr instanceof Expr.Parameter parameter) {
            code.loadArg(2);
            code.push(parameter.index());
            code.arrayLoad(Type.DOUBLE_TYPE);
        } else if (expr instanceof Expr.Read read) {
            code.getStatic(SELF, "v" + variables.indexOf(read.variable()), READING);
            code.loadArgs(0, 2);
            code.invokeInterface(READING, READ);
        } else if (expr instanceof Unary unary && unary.operator() != Prefix.NOT) {
            push(unary.operand());
            prefix(unary.operator());
        } else if (expr instanceof Binary binary && binary.operator().isArithmetic()) {
            push(binary.left());
            push(binary.right());
            arithmetic(binary.operator());
        } else {
            pushTruth(expr);
        }
    }

    private void prefix(Prefix operator) {
        switch (operator) {
            case NEGATE -> code.visitInsn(Opcodes.DNEG);
            case ABS -> code.invokeStatic(Type.getType(Math.class), Method.getMethod("double abs(double)"));
            case FLOOR -> code.invokeStatic(COMPILER, Method.getMethod("double floor(double)"));
            case CEIL -> code.invokeStatic(COMPILER, Method.getMethod("double ceil(double)"));
            case NOT -> throw new IllegalArgumentException(operator.name());
        }
    }

    private void arithmetic(Operator operator) {
        switch (operator) {
            case ADD -> code.visitInsn(Opcodes.DADD);
            case SUBTRACT -> code.visitInsn(Opcodes.DSUB);
            case MULTIPLY -> code.visitInsn(Opcodes.DMUL);
            case DIVIDE -> code.invokeStatic(COMPILER, Method.getMethod("double divide(double, double)"));
            case MOD -> code.invokeStatic(COMPILER, Method.getMethod("double mod(double, double)"));
            case MIN -> code.invokeStatic(Type.getType(Math.class), Method.getMethod("double min(double, double)"));
            case MAX -> code.invokeStatic(Type.getType(Math.class), Method.getMethod("double max(double, double)"));
            default -> throw new IllegalArgumentException(operator.name());
        }
    }

    private void pushTruth(Expr expr) {
        Label no = code.newLabel();
        Label done = code.newLabel();
        jumpIf(expr, false, no);
        code.push(1.0);
        code.goTo(done);
        code.mark(no);
        code.push(0.0);
        code.mark(done);
    }

    /** Jumps if the expression's truth is as wanted. {@code and} and {@code or} stop as soon as they know. */
    private void jumpIf(Expr expr, boolean wanted, Label target) {
        if (expr instanceof Unary unary && unary.operator() == Prefix.NOT) {
            jumpIf(unary.operand(), !wanted, target);
        } else if (!(expr instanceof Binary binary) || binary.operator().isArithmetic()) {
            jumpIf(new Binary(Operator.UNEQUAL, expr, new Expr.Constant(0)), wanted, target);
        } else if (binary.operator() == Operator.AND || binary.operator() == Operator.OR) {
            boolean decisive = binary.operator() == Operator.OR;
            Label past = code.newLabel();
            jumpIf(binary.left(), decisive, decisive == wanted ? target : past);
            jumpIf(binary.right(), wanted, target);
            code.mark(past);
        } else {
            push(binary.left());
            push(binary.right());
            code.ifCmp(Type.DOUBLE_TYPE, comparison(binary.operator(), wanted), target);
        }
    }

    private static int comparison(Operator operator, boolean wanted) {
        return switch (operator) {
            case LESS -> wanted ? GeneratorAdapter.LT : GeneratorAdapter.GE;
            case AT_MOST -> wanted ? GeneratorAdapter.LE : GeneratorAdapter.GT;
            case GREATER -> wanted ? GeneratorAdapter.GT : GeneratorAdapter.LE;
            case AT_LEAST -> wanted ? GeneratorAdapter.GE : GeneratorAdapter.LT;
            case EQUAL -> wanted ? GeneratorAdapter.EQ : GeneratorAdapter.NE;
            case UNEQUAL -> wanted ? GeneratorAdapter.NE : GeneratorAdapter.EQ;
            default -> throw new IllegalArgumentException(operator.name());
        };
    }
}
