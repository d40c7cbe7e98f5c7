<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>manual</artifactId>
  <name>Manual</name>
  <description>The code in the manual, compiled and run.</description>

  <properties>
    <sheets>src/main/sheets</sheets>
    <baked>game-data</baked>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-navmesh</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-lockstep</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-net</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
