<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.micromouse</groupId>
    <artifactId>micromouse-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>org.micromouse.runtime</artifactId>
  <name>Micromouse runtime</name>
  <description>The contour engine, mazes, simulator and robot backends that generated strategies run on.</description>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <optional>true</optional>
    </dependency>
    <!-- Only the serial backend loads it. -->
    <dependency>
      <groupId>com.fazecast</groupId>
      <artifactId>jSerialComm</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
