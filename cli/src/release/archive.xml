<?xml version="1.0" encoding="UTF-8"?>
<!-- Files stay where they are in the source tree, so that the manual's commands and links hold for a release too. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>zip</format>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>dicelab.jar</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${release.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <!-- Files only: a jar with no licence in it leaves an empty folder. -->
      <includes>
        <include>THIRD-PARTY.txt</include>
        <include>lib/*.jar</include>
        <include>licences/*/*</include>
      </includes>
    </fileSet>
    <!-- The texts that the libraries' jars lack. -->
    <fileSet>
      <directory>${project.basedir}/src/release/licences</directory>
      <outputDirectory>licences</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE*</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>prototypes/*/*.yaml</include>
        <include>policies/scripts/**</include>
        <include>scripts/launch.sh</include>
        <include>scripts/java.options</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../scripts/release</directory>
      <outputDirectory>scripts</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/schemas</directory>
      <outputDirectory>schemas</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
