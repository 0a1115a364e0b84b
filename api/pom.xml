<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tare</groupId>
    <artifactId>tare</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>api</artifactId>
  <description>What the service and its clients agree on.</description>

  <dependencies>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-api</artifactId>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-generator</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-own</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <properties>
    <generated.java>${project.build.directory}/generated-sources/tare</generated.java>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-codecs</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>tare.codecs.generator.GeneratorCommand</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>--direct-only</argument>
                <argument>--package=tare.api.call</argument>
                <argument>--java=${generated.java}</argument>
                <argument>--schemas=${project.build.directory}/schemas</argument>
                <argument>tare.codecs.runtime.call.Id</argument>
                <argument>tare.codecs.runtime.call.Ids</argument>
                <argument>tare.codecs.runtime.call.Range</argument>
                <argument>tare.codecs.runtime.call.Faults</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${generated.java}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
