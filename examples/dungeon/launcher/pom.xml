<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dungeon-launcher</artifactId>
  <name>Dungeon: launcher</name>
  <description>The dungeon's window and command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-levels</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>dungeon-simulation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>stage</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- It is on the jar's class path only so that a reload can compile the game. -->
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>dungeon</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.shoal.dungeon.launcher.Play</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib</classpathPrefix>
              <useUniqueVersions>false</useUniqueVersions>
            </manifest>
            <manifestEntries>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
