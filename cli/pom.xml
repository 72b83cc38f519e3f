<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bookonce</groupId>
    <artifactId>bookonce</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>bookonce-cli</artifactId>
  <description>The bookonce command and the console: clients of /v1.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bookonce</groupId>
      <artifactId>bookonce-functions</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
