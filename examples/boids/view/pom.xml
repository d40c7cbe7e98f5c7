<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>boids-view</artifactId>
  <name>Boids: view</name>
  <description>Draws the boid game. It reads the schema, and knows no system.</description>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>boids-schema</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>stage</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
