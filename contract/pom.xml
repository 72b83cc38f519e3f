<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bookonce</groupId>
    <artifactId>bookonce</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>
  <artifactId>bookonce-contract</artifactId>
  <description>The records of the feed, the settings and /v1, which the API, the command and the console share.</description>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
