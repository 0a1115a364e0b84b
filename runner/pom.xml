<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tare</groupId>
    <artifactId>tare</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>runner</artifactId>
  <description>Built last, so that it measures while nothing is being built.</description>

  <properties>
    <!-- What -Dsuite and the other options set. Empty leaves the choice to the level. -->
    <suite/>
    <workloads/>
    <codecs/>
    <jvmArgs/>
  </properties>

  <dependencies>
    <dependency>
      <!-- Only orders the build: the jar runs in a JVM of its own. -->
      <groupId>tare</groupId>
      <artifactId>jmh-benchmarks</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>harness</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>captures</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-generator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-own</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- Failsafe does not read skipTests by itself. -->
          <skipITs>${skipTests}</skipITs>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>measure</id>
            <phase>verify</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <skip>${runner.skip}</skip>
              <mainClass>tare.runner.Main</mainClass>
              <arguments>
                <argument>${project.basedir}/..</argument>
                <argument>${level.jmh},${level.gatling},${level.captures}</argument>
                <argument>-Dpayload=${payload}</argument>
                <argument>-Deach=${each}</argument>
                <argument>-Dmodel=${model}</argument>
                <argument>-Droot=${root}</argument>
                <argument>-Dpeek=${peek}</argument>
                <argument>-Dsuite=${suite}</argument>
                <argument>-Dworkloads=${workloads}</argument>
                <argument>-Dcodecs=${codecs}</argument>
                <argument>-DjvmArgs=${jvmArgs}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
