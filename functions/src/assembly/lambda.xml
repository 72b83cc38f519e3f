<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>lambda</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <!-- Only the SDK's synchronous clients are used. -->
        <exclude>io.netty:*</exclude>
        <exclude>software.amazon.awssdk:netty-nio-client</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
