<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tare</groupId>
    <artifactId>tare</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>codecs-catalog</artifactId>
  <description>The workloads, codecs and compressions that Tare measures.</description>

  <dependencies>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>recipe-model</artifactId>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-stock</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
    </dependency>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-generator</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <properties>
    <generated.java>${project.build.directory}/generated-sources/tare</generated.java>
    <generated.schemas>${project.build.directory}/schemas</generated.schemas>
    <flatc.java>${project.basedir}/src/flatc/java</flatc.java>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>${generated.schemas}</directory>
        <targetPath>tare/schemas</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>tare.codecs.generator.GeneratorCommand</mainClass>
          <classpathScope>compile</classpathScope>
          <arguments>
            <argument>--package=tare.codecs.catalog</argument>
            <argument>--java=${generated.java}</argument>
            <argument>tare.model</argument>
          </arguments>
        </configuration>
        <executions>
          <execution>
            <id>generate-codecs</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <arguments combine.children="append">
                <argument>--schemas=${generated.schemas}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <!-- The classes of a message that has been renamed would no longer compile. -->
              <cleanOutputDirectories>true</cleanOutputDirectories>
              <incrementalCompilation>false</incrementalCompilation>
              <sourceDirectories>
                <sourceDirectory>${generated.schemas}</sourceDirectory>
              </sourceDirectories>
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
                <source>${flatc.java}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Rewrites the committed schemas and flatc's output. It needs flatc on the path. -->
      <id>regenerate</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>regenerate</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <arguments combine.children="append">
                    <argument>--schemas=${project.basedir}/../schemas</argument>
                    <argument>--flatc=${flatc.java}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
