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
    <!-- The tests play the games, with the lab and the players. -->
    <dependency>
      <groupId>dev.dicelab</groupId>
      <artifactId>dicelab-lab</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.dicelab</groupId>
      <artifactId>dicelab-policies</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.dicelab</groupId>
      <artifactId>dicelab-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.dicelab</groupId>
      <artifactId>dicelab-lab</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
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
