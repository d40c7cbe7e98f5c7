<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.shoal</groupId>
    <artifactId>shoal</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>examples</artifactId>
  <name>Shoal examples</name>
  <description>What every game needs: ecs-core, and ecs-codegen on the processor path.</description>
  <packaging>pom</packaging>

  <modules>
    <module>outside</module>
    <module>tag</module>
    <module>manual</module>
    <module>boids/schema</module>
    <module>boids/simulation</module>
    <module>stage</module>
    <module>boids/view</module>
    <module>boids/launcher</module>
    <module>brawler/simulation</module>
    <module>brawler/launcher</module>
    <module>fighter/simulation</module>
    <module>fighter/launcher</module>
    <module>physics/simulation</module>
    <module>physics/launcher</module>
    <module>dungeon/simulation</module>
    <module>dungeon/launcher</module>
    <module>navmesh</module>
    <module>rts/simulation</module>
    <module>rts/launcher</module>
    <module>influence/library</module>
    <module>influence/game</module>
    <module>soak</module>
    <module>fleet</module>
    <module>compatibility</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <unpublished>true</unpublished>
    <bake.java>java</bake.java>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <!-- libGDX brings 3.3, which does not know Java 25. -->
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.4.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-core</artifactId>
    </dependency>
    <dependency>
      <!-- Only so that Maven builds the processor first. A game outside this build leaves it out. -->
      <groupId>dev.shoal</groupId>
      <artifactId>ecs-codegen</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <!-- A module with sheets names this plugin, and sets the two properties. -->
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <dependencies>
            <dependency>
              <groupId>dev.shoal</groupId>
              <artifactId>ecs-tables</artifactId>
              <version>${project.version}</version>
            </dependency>
          </dependencies>
          <executions>
            <execution>
              <id>bake</id>
              <phase>process-classes</phase>
              <goals>
                <goal>exec</goal>
              </goals>
              <configuration>
                <executable>${bake.java}</executable>
                <includePluginDependencies>true</includePluginDependencies>
                <arguments>
                  <argument>-cp</argument>
                  <classpath/>
                  <argument>dev.shoal.tables.tool.Tool</argument>
                  <argument>bake</argument>
                  <argument>${sheets}</argument>
                  <argument>--prune</argument>
                  <argument>--into=${project.build.outputDirectory}/${baked}</argument>
                </arguments>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <inherited>false</inherited>
        <configuration>
          <java>
            <includes>
              <include>hello/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.shoal</groupId>
              <artifactId>ecs-codegen</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- When Maven's own JDK is new enough, no toolchain is selected, and plain "java" may be an older one. -->
    <profile>
      <id>maven-on-25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <bake.java>${java.home}/bin/java</bake.java>
      </properties>
    </profile>
  </profiles>
</project>
