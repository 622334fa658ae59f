package dev.dicelab.spark;

import org.apache.spark.SparkConf;

/** Spark's settings for the lab. Any that the user has given stands. */
final class Settings {
    private static final String LOOPBACK = "127.0.0.1";

    private Settings() {}

    /** An empty master leaves the one that {@code spark-submit} was given. */
    static SparkConf of(String master) {
        SparkConf conf = new SparkConf()
                .setIfMissing("spark.app.name", "dicelab")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                .setIfMissing("spark.log.level", "WARN");
        if (!master.isEmpty()) {
            conf.setMaster(master);
        }
        if (conf.get("spark.master", "").startsWith("local")) {
            conf.setIfMissing("spark.driver.host", LOOPBACK).setIfMissing("spark.driver.bindAddress", LOOPBACK);
        }
        return conf;
    }
}
