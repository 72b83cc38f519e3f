<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bookonce</groupId>
    <artifactId>bookonce</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>
  <artifactId>bookonce-tests</artifactId>
  <description>End-to-end tests, the simulator and the benchmarks.</description>

  <properties>
    <excludedGroups>localstack,woocommerce</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bookonce</groupId>
      <artifactId>bookonce-local</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-suite-engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-runtime-interface-client</artifactId>
      <version>2.10.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers-localstack</artifactId>
      <version>2.0.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The second compiler and a parallel collector would take their time from the other JVM's tests. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseSerialGC -Xms512m</argLine>
          <systemPropertyVariables>
            <bookonce.version>${project.version}</bookonce.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless -Dtest names the classes: two JVMs each take the next class, and Odoo's tests count as one. -->
    <profile>
      <id>two-jvms</id>
      <activation>
        <property>
          <name>!test</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <forkCount>2</forkCount>
              <includes>
                <include>**/*Test.java</include>
                <include>**/OdooSuite.java</include>
              </includes>
              <excludes>
                <exclude>**/tests/odoo/*Test.java</exclude>
              </excludes>
              <!-- In this order there is enough left for the other JVM when OdooSuite starts. Methods keep JUnit's order. -->
              <runOrder>alphabetical</runOrder>
              <properties>
                <configurationParameters>junit.jupiter.testmethod.order.default=</configurationParameters>
              </properties>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Leaves out what needs moto, a browser, another process or many seeds. See CONTRIBUTING.md. -->
    <profile>
      <id>fast</id>
      <properties>
        <excludedGroups>localstack,woocommerce,slow</excludedGroups>
      </properties>
    </profile>
    <!-- Also runs the table's contract and an end-to-end run on LocalStack. It needs Docker and LOCALSTACK_AUTH_TOKEN. -->
    <profile>
      <id>localstack</id>
      <properties>
        <excludedGroups>woocommerce</excludedGroups>
      </properties>
    </profile>
    <!-- Also runs the platforms' contract on a real WooCommerce, whose orders it deletes. See CONTRIBUTING.md. -->
    <profile>
      <id>woocommerce</id>
      <properties>
        <excludedGroups>localstack</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
