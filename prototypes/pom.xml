<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dicelab</groupId>
    <artifactId>dicelab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dicelab-prototypes</artifactId>
  <description>The games: rules in Java, variants and studies in YAML.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dicelab</groupId>
      <artifactId>dicelab-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>variants</directory>
        <targetPath>dev/dicelab/prototypes/variants</targetPath>
      </resource>
      <resource>
        <directory>enemies</directory>
        <targetPath>dev/dicelab/prototypes/combat/load/enemies</targetPath>
      </resource>
      <resource>
        <directory>charters</directory>
        <targetPath>dev/dicelab/prototypes/charters</targetPath>
      </resource>
      <resource>
        <directory>studies</directory>
        <targetPath>dev/dicelab/prototypes/studies</targetPath>
      </resource>
    </resources>
  </build>
</project>
