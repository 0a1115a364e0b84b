<?xml version="1.0" encoding="UTF-8"?>
<!-- Logback's default is to log every request. Gatling's plugin has a logback.xml, hence this name. -->
<configuration>
  <appender name="terminal" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger: %message%n</pattern>
    </encoder>
  </appender>
  <root level="ERROR">
    <appender-ref ref="terminal"/>
  </root>
</configuration>
