package dev.dicelab.spark;

import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** The driver that {@code --spark} starts, which talks to the lab over its standard input and output. */
public final class Attached {
    private Attached() {}

    public static void main(String[] args) throws InterruptedException {
        System.setOut(System.err);
        new Driver(System.in, new FileOutputStream(FileDescriptor.out))
                .serve(conf -> conf.setJars(new String[] {Isolated.ownJar().toString()}));
        System.exit(0);
    }
}
