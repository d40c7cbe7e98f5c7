<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fighter-simulation</artifactId>
  <name>Fighter: simulation</name>
  <description>The fighter's schema, sheets and systems.</description>

  <properties>
    <sheets>src/main/sheets</sheets>
    <baked>fighter-data</baked>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-lockstep</artifactId>
      <scope>test</scope>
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
