<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>physics-simulation</artifactId>
  <name>Physics testbed: simulation</name>
  <description>The testbed's scenes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-physics</artifactId>
    </dependency>
  </dependencies>
</project>
