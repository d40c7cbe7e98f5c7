<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dungeon-simulation</artifactId>
  <name>Dungeon: simulation</name>
  <description>The dungeon's level and rules.</description>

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
      <!-- Only so that Maven builds the baker first. -->
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-levels</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>dev.shoal</groupId>
            <artifactId>ecs-levels</artifactId>
            <version>${project.version}</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>bake</id>
            <configuration>
              <arguments combine.self="override">
                <argument>-cp</argument>
                <classpath/>
                <argument>dev.shoal.levels.tool.Tool</argument>
                <argument>bake</argument>
                <argument>src/main/levels/keep.obj</argument>
                <argument>--navmesh</argument>
                <argument>--area=door</argument>
                <argument>--into=${project.build.outputDirectory}/dungeon-data</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
