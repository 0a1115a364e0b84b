<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>shop</artifactId>
  <version>1.0</version>
  <description>A project of its own that uses Tare's direct codecs. Install Tare first.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <version.requirement>Tare requires Java 25 and Maven 3.10, or later. This build runs on Java ${java.version} and Maven ${maven.version}.</version.requirement>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <tare.version>0.1.0-SNAPSHOT</tare.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tare</groupId>
      <artifactId>codecs-runtime</artifactId>
      <version>${tare.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <id>require-versions</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <failFast>true</failFast>
              <rules>
                <requireJavaVersion>
                  <version>[25,)</version>
                  <message>${version.requirement}</message>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>[3.10,)</version>
                  <message>${version.requirement}</message>
                </requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>tare</groupId>
        <artifactId>codecs-maven-plugin</artifactId>
        <version>${tare.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <records>
            <record>com.example.shop.Order</record>
            <record>com.example.shop.v1.FirstOrder</record>
          </records>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
