package dev.dicelab.cli.run;

import dev.dicelab.cli.invocation.ExitCode;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Takes Ctrl-C, or a request to terminate, for as long as it is open. The process then says its last words and ends,
 * without waiting for any game; a second Ctrl-C ends it without them.
 *
 * <p>A shutdown hook would not do, since it can neither hear the second signal nor choose the exit code without cutting
 * other hooks short. The JDK keeps {@code sun.misc.Signal} for this (JEP 260), but the compiler cannot be told not to warn
 * of it, hence the reflection.
 */
public final class Interruption implements AutoCloseable {
    /** Programs such as {@code timeout} send one signal twice: to the process, and to its group. */
    private static final long ECHO_MILLIS = 250;

    private final AtomicBoolean heard = new AtomicBoolean();
    private final List<Map.Entry<Object, Object>> replaced = new ArrayList<>();
    /** Held by whoever writes the command's output. After a signal it is never given back. */
    private final ReentrantLock output = new ReentrantLock(true);

    private volatile Runnable lastWords = () -> {};
    private volatile boolean impatient;

    public Interruption() {
        try {
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            InvocationHandler hearing = this::hear;
            Object handler = Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {handlerType}, hearing);
            for (String name : List.of("INT", "TERM")) {
                Object signal = Class.forName("sun.misc.Signal")
                        .getConstructor(String.class)
                        .newInstance(name);
                replaced.add(Map.entry(signal, handle(signal, handler)));
            }
        } catch (ReflectiveOperationException notOnThisJava) {
            // A signal then ends the process as it ends any other, and saved games are safe all the same.
        }
    }

    /** Returns the handler that the signal had. */
    private static Object handle(Object signal, Object handler) throws ReflectiveOperationException {
        return signal.getClass()
                .getMethod("handle", signal.getClass(), Class.forName("sun.misc.SignalHandler"))
                .invoke(null, signal, handler);
    }

    /** What to do on a signal, from now on. It is done on another thread. */
    public void say(Runnable words) {
        lastWords = words;
    }

    /**
     * The games are over, and the command is about to give its own output. A later signal waits for that; after an
     * earlier one, this never returns.
     */
    void claimOutput() {
        if (heard.get()) {
            end();
        }
        output.lock();
        lastWords = () -> {};
    }

    private @Nullable Object hear(Object proxy, Method method, Object[] args) throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, args);
        }
        if (impatient) {
            Runtime.getRuntime().halt(ExitCode.INTERRUPTED);
        }
        if (!heard.getAndSet(true)) {
            new Thread(this::end, "dicelab-interrupted").start();
            try {
                Thread.sleep(ECHO_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            impatient = true;
        }
        return null;
    }

    @SuppressWarnings("LockNotBeforeTry") // The process ends with the lock held.
    private void end() {
        output.lock();
        try {
            lastWords.run();
        } finally {
            System.exit(ExitCode.INTERRUPTED);
        }
    }

    @Override
    public void close() {
        if (!output.isHeldByCurrentThread()) {
            claimOutput();
        }
        try {
            for (Map.Entry<Object, Object> signal : replaced) {
                handle(signal.getKey(), signal.getValue());
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a signal that could be taken could not be given back", e);
        } finally {
            output.unlock();
        }
        if (heard.get()) {
            // The exit code is the signal's, so the command must not return one.
            end();
        }
    }
}
